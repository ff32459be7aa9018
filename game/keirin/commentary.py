"""Words during a keirin: what has just happened, and a tip on what to do next."""

from collections.abc import Sequence
from typing import NamedTuple

from game.keirin.field import Field
from game.ui.words import ordinal
from sim.core.events import Event
from sim.track.keirin.tuning import SHELTERED
from sim.track.view import RiderView
from sprites.palette import AMBER, GOLD, NAVY, RED, WHITE, Colour

_SHOWN_S = 2.0
_READY_M = 380.0
_KICK_M = 200.0
_KICK_PER_DEFICIT = 12.0
_WASTED_EFFORT = 0.9


class Callout(NamedTuple):
    weight: int  # a weightier one is not pushed off by a later, lighter one
    time_s: float
    text: str
    colour: Colour


def callout(field: Field, events: Sequence[Event], time_s: float, order: list[int]) -> Callout | None:
    recent = (_put_in_words(field, e, order) for e in events if 0 <= time_s - e.time_s < _SHOWN_S)
    return max((words for words in recent if words), default=None)


def _put_in_words(field: Field, event: Event, order: list[int]) -> Callout | None:
    yours, your_doing = event.rider == field.player, event.other == field.player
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
        case "crash":
            return Callout(3 + yours, event.time_s, "YOU ARE DOWN" if yours else f"{who} IS DOWN", AMBER)
        case "finish" if yours:
            place = order.index(field.player) + 1
            words = "YOU WIN!" if place == 1 else f"YOU FINISH {ordinal(place)}"
            return Callout(5, event.time_s, words, GOLD if place == 1 else RED)
    return None


def tip(rider: RiderView, to_go_m: float, deficit_m: float, paced: bool, boxed_in: bool) -> str:
    kick_m = min(_READY_M - 60, _KICK_M + _KICK_PER_DEFICIT * deficit_m)
    if to_go_m < kick_m:
        if boxed_in:
            return "Boxed in: hold → to lean your way out, or wait for the gap"
        return "All the way to the line" if rider.push > 0 else "Kick now! Hold ↑, and → to come round"
    if rider.push > 0 and (paced or rider.effort > _WASTED_EFFORT):
        return (
            "Nobody may pass the derny: let go of ↑"
            if paced
            else "Legs last about 15 s flat out: use them late"
        )
    if rider.shelter < SHELTERED:
        return "You are in the wind: find a wheel and steer in behind it"
    if to_go_m < _READY_M:
        return "Get ready: keep the way to your right open"
    return "Sheltered. Hands off, and you follow this wheel"
