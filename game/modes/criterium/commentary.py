"""Words during a criterium: what has just happened, and a tip on what to do next."""

from collections.abc import Sequence

from game.modes.criterium.situation import Situation
from game.modes.criterium.start_list import StartList
from game.modes.criterium.venue import Venue
from game.modes.criterium.way_past import clear_lane_m
from game.race.banners import Callout
from game.race.corner_cues import Ahead
from game.race.stakes import FOR_THE_WIN, Stakes
from game.ui.words import ordinal
from sim.bunch.peloton.tuning import WHEEL_SHELTER
from sim.core.events import NOBODY, Event
from sprites.palette import AMBER, GOLD, NAVY, WHITE

_SHOWN_S, _FINISH_SHOWN_S = 2.6, 6.0
_OPENING = (  # each until so many seconds
    (6.0, "Hands off, you follow the wheel ahead, and brake when it does."),
    (13.0, "To move up on a straight, $hold $up, and steer your dot into the clear."),
    (19.0, "Near the front, corners cost least. The back sprints out of every one."),
)
_KICK_M, _READY_M, _MOVE_UP_M = 210.0, 420.0, 1600.0
_SPRINT_MPS = 16.0
_WARNING_S = 1.2  # before the braking bars
_FRONT, _LOW_RESERVE = 8, 0.35
_PRESSING = 1.3  # times his critical power


def callout(
    now: Situation, names: StartList, events: Sequence[Event], stakes: Stakes = FOR_THE_WIN
) -> Callout | None:
    """The banner to show now, if any."""
    shown: Callout | None = None
    for event in reversed(events):
        age_s = now.time_s - event.time_s
        if age_s > _FINISH_SHOWN_S:
            break
        lasts_s = _FINISH_SHOWN_S if event.kind in ("finish", "out") else _SHOWN_S
        if 0 <= age_s < lasts_s and (found := _callout(now, names, event, stakes)):
            shown = found if not shown or found.priority > shown.priority else shown
    return shown


def _callout(now: Situation, names: StartList, event: Event, stakes: Stakes) -> Callout | None:
    rider, at_s, a_players = event.rider, event.time_s, event.rider in names.players
    who, place = names.tag(rider), int(now.field.position[rider])
    match event.kind:
        case "bell":
            return Callout(3, at_s, "BELL: LAST LAP", GOLD)
        case "prime":
            return Callout(2, at_s, f"{names.does(rider, 'TAKE')} THE PRIME", GOLD if a_players else WHITE)
        case "gate" if event.other + 1 in now.setup.prime_laps:
            return Callout(1, at_s, "PRIME: FIRST OVER THE LINE NEXT TIME", GOLD)
        case "attack" if not a_players:
            mate = "YOUR MATE " if names.you is not None and rider in names.mates[0] else ""
            return Callout(0, at_s, mate + names.does(rider, "ATTACK"), NAVY)
        case "crash":
            return Callout(
                5 if a_players else 2 if event.other in names.players else 1, at_s, _fall(names, event), AMBER
            )
        case "out" if a_players:
            return Callout(
                6, at_s, f"LAPPED: {who} {'ARE' if rider == names.you else 'IS'} PULLED OUT", AMBER
            )
        case "finish" if rider == names.you:
            return Callout(7, at_s, stakes.on_the_line(place), stakes.colour(place))
        case "finish" if place == 1:
            return Callout(7 if a_players else 4, at_s, f"{who} WINS", GOLD)
        case "finish" if a_players:
            return Callout(6, at_s, f"{who} IS {ordinal(place)}", WHITE)
    return None


def _fall(names: StartList, event: Event) -> str:
    if event.other not in (NOBODY, event.rider):
        return f"{names.does(event.other, 'BRING')} {names.tag(event.rider)} DOWN"
    return "YOU ARE DOWN" if event.rider == names.you else f"{names.tag(event.rider)} IS DOWN"


def kick_m(venue: Venue) -> float:
    """How far out to sprint: never before the last corner that a sprinter would have to brake for."""
    slow = (corner.open_m for corner in venue.own_corners if corner.safe_mps < _SPRINT_MPS)
    return min([_KICK_M, *(venue.lap_m - open_m for open_m in slow if open_m < venue.lap_m)])


def tip(now: Situation, venue: Venue, ahead: Ahead | None) -> str:
    """For a newcomer who rides alone, as rider 0."""
    field, you, to_go_m, group = now.field, now.cockpit(0), now.to_go_m(0), now.group_of(0)
    place = int(field.position[0])
    following = field.following[0]
    pressing = you.power_w > _PRESSING * you.cp_w
    if not group:
        return ""
    if you.fallen:
        return "You get back on by yourself. Chase, or $retry retries."
    if ahead and ahead.brake_now:
        return "Nobody brakes for you off a wheel: hold $down from the amber bars."
    nearing = ahead and ahead.too_fast and ahead.brake_from_m - you.distance_m < _WARNING_S * you.speed_mps
    if nearing and pressing and field.wheel[0] != NOBODY:
        return "Corner! $Release_up, and you brake with the wheel ahead."
    if field.boxed[0]:
        if clear_lane_m(now, venue.world.road, 0) is None:
            return "Boxed in. Follow for now, and pass where the road is straight and open."
        return "Boxed in. Steer your dot to the green arrows with $left or $right."
    if to_go_m < kick_m(venue):
        return "Sprint! $Hold $up, and steer for clear road."
    if you.rung == 0 and not following:
        return "You are not pedalling. Tap $up."
    if opening := next((words for until_s, words in _OPENING if now.time_s < until_s), ""):
        return opening
    if group.name == "DROPPED":
        return "Dropped. $Hold $up on the straights to get back on a wheel."
    if to_go_m < _READY_M:
        if kick_m(venue) < _KICK_M:
            return "Get ready: take the last corner on a wheel, and sprint out of it."
        return "Get ready: keep a side open, and go with 200 m left."
    if group.name != "BUNCH":
        alone = len(group.riders) == 1
        return "You are away! Tap $down to a pace that will last." if alone and pressing else ""
    if to_go_m < _MOVE_UP_M and place > _FRONT and you.reserve > _LOW_RESERVE:
        return "Too far back to win. On a straight, $hold $up and go up the side."
    if not following and pressing and you.reserve < 2 * _LOW_RESERVE:
        return "Save your reserve for the sprint: $release_up behind a wheel."
    if place == 1 and field.shelter[0] < WHEEL_SHELTER / 2:
        return "You are towing them. Tap $down, and take a wheel as it comes by."
    return ""
