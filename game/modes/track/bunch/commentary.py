"""Words during a bunch race: what has just happened, and a tip on what to do next."""

from collections.abc import Sequence
from typing import NamedTuple

from game.modes.track.bunch.field import StartList
from game.modes.track.bunch.markers import BLOCKED_M
from game.ui.words import finish_words
from sim.bunch.tuning import FOLLOW_WITHIN_M, LENGTH_M, MOST_SHELTER
from sim.core.events import Event
from sim.track.keirin.tuning import SHELTERED
from sim.track.view import RiderView
from sprites.palette import AMBER, GOLD, NAVY, RED, WHITE, Colour

_READY_M = 380.0
_KICK_M = 265.0  # a moment before 250 m, to leave time to react
_WASTED_EFFORT = 0.9


class Callout(NamedTuple):
    """A banner for an event."""

    priority: int  # a later one does not replace it unless its own is as high
    time_s: float
    text: str
    colour: Colour


def usual_callout(field: StartList, event: Event, order: list[int]) -> Callout | None:
    yours, your_doing = event.rider == field.you, event.other == field.you
    who = field.names[event.rider]
    match event.kind:
        case "gun":
            return Callout(1, event.time_s, "BANG! FOLLOW THE DERNY", WHITE)
        case "pacer-off":
            return Callout(2, event.time_s, "DERNY OFF: RACE ON", WHITE)
        case "bell":
            return Callout(2, event.time_s, "BELL: LAST LAP", GOLD)
        case "attack" if not yours:
            return Callout(0, event.time_s, f"{who} KICKS", NAVY)
        case "shoulder" | "head" if yours:
            return Callout(1, event.time_s, f"{event.kind.upper()} FROM {field.names[event.other]}", AMBER)
        case "shoulder" | "head" if your_doing:
            return Callout(1, event.time_s, f"YOU BUMP {who}", AMBER)
        case "wheels" if yours or your_doing:
            return Callout(1, event.time_s, "WHEELS TOUCH", AMBER)
        case "crash" if yours:
            return Callout(4, event.time_s, "YOU ARE DOWN", AMBER)
        case "crash":
            return Callout(3, event.time_s, f"{who} IS DOWN", AMBER)
        case "finish" if field.you is None and event.rider == order[0]:
            return Callout(5, event.time_s, f"{who} WINS", GOLD)
        case "finish" if yours:
            place = order.index(event.rider) + 1
            return Callout(5, event.time_s, finish_words(place), GOLD if place == 1 else RED)
    return None


def keirin_tip(rider: RiderView, others: Sequence[RiderView], to_go_m: float, paced: bool) -> str:
    ahead = [other for other in others if other.distance_m > rider.distance_m + LENGTH_M and not other.fallen]
    nearest = min(ahead, key=lambda other: other.distance_m, default=None)
    if to_go_m < _KICK_M:
        if rider.room_right_m < BLOCKED_M and rider.shelter > 0.9 * MOST_SHELTER:
            return "Boxed in: wait for the door to open, or risk a lean with $right"
        if rider.push > 0:
            return "All the way to the line"
        return "Kick now! $Hold $up, and tap $right to come round"
    if nearest and nearest.distance_m - rider.distance_m > LENGTH_M + FOLLOW_WITHIN_M:
        return "You have lost the wheel: $hold $up to close the gap"
    if rider.push > 0 and paced:
        return "Nobody may pass the derny: $release_up"
    if rider.push > 0 and rider.effort > _WASTED_EFFORT and to_go_m > _READY_M:
        return "Legs last about 15 s flat out: save them for the last 250 m"
    if rider.shelter < SHELTERED:
        if nearest is None:
            return "You are in front, in the wind: let someone past and take his wheel"
        side = "$right" if nearest.offset_m > rider.offset_m else "$left"
        return f"No shelter: tap {side} to get behind that wheel"
    if to_go_m < _READY_M:
        return "Get ready to kick at 250 m: keep the way to your right open"
    return "Sheltered. Hands off, and you follow this wheel"
