"""A line of advice for the player's position in the race."""

from game.modes.road.broadcast import RoadBroadcast
from game.modes.road.session import RoadSession
from sim.bunch import road_tuning
from sim.road import state, tuning
from sim.road.saddle import Effort
from sim.road.view import RoadColumns, field_in

_OPENING_IN_THE_CAR = "Your staff runs the plan. $confirm opens the radio, and $skip skips to the next event."
_OPENING = "You are the rider in the white ring. Sit in to save your legs; $skip skips to the next event."


def tip(session: RoadSession, broadcast: RoadBroadcast, effort: Effort, opening: bool) -> str:
    field, you, route = field_in(session.known), session.you, broadcast.route
    if session.race.setup.demo or field.status[you] > state.STOPPED:
        return ""
    if not field.saddled[you]:
        return _OPENING_IN_THE_CAR if opening else ""
    at_m = float(field.distance_m[you])
    to_go_m = route.distance_m - at_m
    reserve = field.reserve_j[you] / broadcast.start_list.full_reserves_j[you]
    if field.wheel_by_wheel[you]:
        return _in_the_last_km(field, you, to_go_m, route.stretch_at(at_m).grade > tuning.CLIMBING)
    situation = session.situation
    group = situation.group_of(you)
    if group is None:
        return "You have stopped. The team cars will shelter you on the way back."
    buried = situation.place_of(you) > tuning.ECHELON_RIDERS and effort.place < 2
    if reserve < road_tuning.BACK_FROM_EMPTY and (
        situation.groups[group].size > 1 or effort.rung == "attack"
    ):
        return "Your reserve is gone. It refills only while your effort is under the white mark."
    if buried and route.stretch_at(at_m).echelon > tuning.ECHELON_WORTH_IT:
        return "You are in the gutter. Press $right to fight your way into the first twelve."
    if buried and to_go_m < 1.5 * tuning.LEAD_OUT_M[0] and group <= situation.main:
        return "Press $right to be near the front for the last kilometre."
    if effort.rung == "pull" and field.glycogen[you] < 0.5 and group == situation.main:
        return "Pulling burns your fuel, and with it your power. $down sits in."
    return _OPENING if opening else ""


def _in_the_last_km(field: RoadColumns, you: int, to_go_m: float, climbing: bool) -> str:
    if to_go_m < tuning.LAUNCH_S[1] * field.speed_mps[you] + 20:
        boxed_in = field.shut[you] == 3  # on both sides
        return "Boxed in: find a gap with $left $right" if boxed_in else "Now: $hold $up to the line!"
    if climbing:
        return "A burst of $up lifts the pace: make your reserve last to the line."
    if field.wheel[you] < 0:
        return "You are in the wind. Steer onto a wheel, and let go."
    return "Stay on a wheel that is going forward. A burst of $up gains places; kick at about 250 m."
