"""Words during a bunch race: what has just happened, and a tip on what to do next."""

from collections.abc import Sequence

from game.modes.track.bunch.field import StartList
from game.modes.track.bunch.markers import BLOCKED_M
from game.modes.track.bunch.rivals import known_for
from game.modes.track.bunch.sprint_gauge import SprintGauge
from game.race.banners import Callout
from game.race.stakes import Stakes
from sim.bunch.tuning import FOLLOW_WITHIN_M, LENGTH_M, MOST_SHELTER
from sim.core.events import NOBODY, Event
from sim.core.maths import clamp
from sim.names import surname
from sim.track.keirin.tuning import SHELTERED
from sim.track.setup import KeirinSetup, UnpacedSetup
from sim.track.view import RiderView
from sprites.palette import AMBER, GOLD, NAVY, RED, WHITE

_READY_M = 380.0
_KICK_M = 265.0  # a moment before 250 m, to leave time to react
_LAST_CHANCE_M = 170.0  # however little sprint is left
_SPARE_M = 15.0
_WASTED_EFFORT = 0.9
_SHIFTING_MPS = 0.2
_IN_SIGHT_M = 12.0


def usual_callout(field: StartList, event: Event, order: list[int], stakes: Stakes) -> Callout | None:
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
            blow = "HEAD-BUTTS" if event.kind == "head" else "SHOULDERS"
            return Callout(1, event.time_s, f"{field.names[event.other]} {blow} YOU", AMBER)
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
            return Callout(5, event.time_s, stakes.on_the_line(place), stakes.colour(place, RED))
    return None


def bunch_tip(
    setup: KeirinSetup,
    bodies: Sequence[RiderView],
    index: int,
    gauge: SprintGauge,
    to_go_m: float,
    paced: bool,
) -> str:
    """The tip for rider `index`. While he is `paced`, the last body is the derny."""
    rider, others = bodies[index], bodies if paced else bodies[: len(setup.entrants)]
    ahead = [each for each in others if each.distance_m > rider.distance_m + LENGTH_M and not each.gone]
    nearest = min(ahead, key=lambda other: other.distance_m, default=None)
    in_reach = to_go_m < clamp(gauge.left_m + _SPARE_M, _LAST_CHANCE_M, _KICK_M)
    if in_reach or (rider.push > 0 and to_go_m < _KICK_M):
        if rider.room_right_m < BLOCKED_M and rider.shelter > 0.9 * MOST_SHELTER:
            return "Boxed in: wait for the door to open, or risk a lean with $right"
        if rider.push > 0:
            return "All the way, and be ready to throw at the line"
        return "Kick now! $Hold $up, and tap $right to come round"
    if nearest and nearest.distance_m - rider.distance_m > LENGTH_M + FOLLOW_WITHIN_M:
        if rider.push > 0:
            return "Closing the gap: $release_up once you are on the wheel"
        return "You have lost the wheel: $hold $up to close the gap"
    if rider.push > 0 and paced:
        return "Nobody may pass the derny: $release_up"
    if rider.push > 0 and rider.effort > _WASTED_EFFORT and to_go_m > _READY_M:
        return "Your sprint is draining away: save it for the last 250 m"
    if rider.shelter < SHELTERED:
        if nearest is None:
            return "You are in front, in the wind: let someone past and take that wheel"
        side = "$right" if nearest.offset_m > rider.offset_m else "$left"
        if rider.wheel != NOBODY and abs(nearest.drift_mps) > _SHIFTING_MPS:
            return f"That wheel is shifting to shed you: go with it, with {side}"
        return f"No shelter: tap {side} to get behind that wheel"
    for entrant, other in zip(setup.entrants, bodies, strict=False):
        if other.looking and abs(other.distance_m - rider.distance_m) < _IN_SIGHT_M:
            return f"{surname(entrant.name)} looks round, about to go. Be ready for that wheel"
    if gauge.following_costs:
        return "Following is costing you: stay only if that wheel is taking you to the front"
    if to_go_m < _READY_M:
        return "Get ready: kick once the white mark is inside your sprint"
    if 0 <= rider.wheel < len(setup.entrants) and (followed := setup.entrants[int(rider.wheel)]).habit:
        if not (paced or isinstance(setup, UnpacedSetup)):
            habit = known_for(setup, followed).name.lower()
            return f"You are behind {surname(followed.name)}, who usually {habit}"
    return "Sheltered. Hands off, and you follow this wheel"
