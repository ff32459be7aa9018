"""What a Tour event can ask of a road race. From the car, "you" are the team's leader."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.careers.tour.attempt import Attempt
from game.careers.tour.disciplines.bunch import MARGIN, flag
from game.careers.tour.disciplines.road_setup import last_stage, rider_named
from game.careers.tour.measures import Measure, as_a_place, place_words, unit, yes_or_no
from game.ui.words import counted, minutes
from sim.bunch.legs import reserve
from sim.core.table import as_array
from sim.road import state, tuning
from sim.road.state import Group, Rider
from sim.road.wheels.state import Wheeler

_CLEAR_S = 10.0  # ahead of the bunch, for a group to be a break


def you(attempt: Attempt) -> Rider:
    rider: Rider = attempt.once("you", lambda: attempt.race.riders[attempt.race.player])
    return rider


def _wheels(attempt: Attempt) -> Wheeler:
    body: Wheeler = attempt.race.tables.wheels[you(attempt).index]
    return body


def _riders(attempt: Attempt) -> NDArray[Any]:
    return as_array(attempt.race.riders)


def _groups(attempt: Attempt) -> list[Group]:
    """Those still on the road, from the front."""
    return [attempt.race.tables.groups[index] for index in range(attempt.race.contest.groups)]


def _group(attempt: Attempt) -> Group:
    group: Group = attempt.race.tables.groups[you(attempt).group]
    return group


def _gap_s(ahead: Group, behind: Group) -> float:
    return float(ahead.front_m - behind.front_m) / max(1.0, float(behind.speed_mps))


def place_of(attempt: Attempt, rider: int) -> int:
    """Among those who have finished, and then on the road."""
    riders = _riders(attempt)
    finishes_s, at_m = riders["finish_s"], riders["shown_m"]
    if finishes_s[rider]:
        return 1 + int(np.count_nonzero((finishes_s > 0) & (finishes_s < finishes_s[rider])))
    ahead = (finishes_s > 0) | ((at_m > at_m[rider]) & (riders["status"] != state.CRASHED_OUT))
    return 1 + int(np.count_nonzero(ahead))


def _place(attempt: Attempt) -> int | None:
    """In the day's race. From the car, it is that of the team's best rider."""
    yours = attempt.setup.own if attempt.setup.seat == "car" else [you(attempt).index]
    if attempt.was_ridden_out:
        finishers = (each for each in attempt.race.result().riders if each.time_s)
        return next((each.place for each in finishers if each.number - 1 in yours), None)
    return min(place_of(attempt, rider) for rider in yours)


def _beats_the_rival(attempt: Attempt) -> bool:
    if not attempt.heat.rival:
        return False
    rival = attempt.race.riders[rider_named(attempt.heat.rival)]
    return (_place(attempt) or len(attempt.race.riders)) < place_of(attempt, rival.index)


def _in_the_echelon(attempt: Attempt) -> bool:
    stretch = attempt.race.tables.stretches[_group(attempt).stretch]
    return bool(stretch.echelon > tuning.ECHELON_WORTH_IT and you(attempt).place < tuning.ECHELON_RIDERS)


def _is_in_the_break(attempt: Attempt) -> bool:
    """In the first group, with company, and clear of the first that is a bunch."""
    first, *others = _groups(attempt) or [_group(attempt)]
    bunch = next((group for group in others if group.riders >= tuning.BUNCH_RIDERS), None)
    in_it = you(attempt).group == 0 and 1 < first.riders < tuning.BUNCH_RIDERS
    return bool(in_it and bunch is not None and _gap_s(first, bunch) >= _CLEAR_S)


def _is_caught(attempt: Attempt) -> bool:
    """Whether the day's break is over, and none of it has finished."""
    return bool(attempt.race.contest.break_over and not _riders(attempt)["breakaway"].any())


def _caught_to_go_m(attempt: Attempt) -> float | None:
    return _to_go_m(attempt) if _is_caught(attempt) else None


def _to_go_m(attempt: Attempt) -> float:
    return float(attempt.setup.course.distance_m - you(attempt).distance_m)


def _mates(attempt: Attempt) -> int:
    riders, rider = _riders(attempt), you(attempt)
    beside = (riders["group"] == rider.group) & (riders["status"] == state.RIDING)
    return int(np.count_nonzero(beside & (riders["team"] == rider.team))) - 1


def _last_km(attempt: Attempt, figure: float) -> float | None:
    return figure if _wheels(attempt).contested else None


def overall_times_s(attempt: Attempt) -> dict[int, float]:
    """The final classification in order, with the day's bonuses. It is empty until a stage is over."""

    def enter() -> dict[int, float]:
        today = last_stage(attempt.heat.options)
        today.enter_road(attempt.race.result())
        return today.standings.times_s

    return attempt.once("overall", enter) if attempt.was_ridden_out and attempt.setup.stage else {}


def _overall_lead_s(attempt: Attempt) -> float | None:
    """Over the best of the others, or negative if one of them is ahead."""
    times_s = dict(overall_times_s(attempt))
    own_s = times_s.pop(you(attempt).index, None)
    return None if own_s is None else min(times_s.values()) - own_s


def _wins_overall(attempt: Attempt) -> bool | None:
    first = next(iter(overall_times_s(attempt)), None)
    return None if first is None else first == you(attempt).index


def _in_km(metres: float) -> str:
    return f"{metres:,.0f} m" if metres < 1000 else f"{metres / 1000:.1f} km".replace(".0 ", " ")


MEASURES: dict[str, Measure[Attempt]] = {
    "to_go_m": Measure(_to_go_m, _in_km, only="falls"),
    "place": Measure(_place, as_a_place, at_most=place_words),
    "margin_s": MARGIN,
    "finished": flag(lambda attempt: you(attempt).finish_s, "Finish"),
    "beat_rival": flag(_beats_the_rival, "Beat {rival}"),
    "fell": Measure(lambda attempt: you(attempt).falls > 0, yes_or_no, "Stay upright", only="rises"),
    # On the road
    "road_place": Measure(
        lambda attempt: place_of(attempt, you(attempt).index),
        as_a_place,
        at_most=lambda place: "Be first on the road" if place == 1 else "Be {} or better",
    ),
    "behind_s": Measure(
        lambda attempt: _gap_s(attempt.race.tables.groups[0], _group(attempt)),
        minutes,
        at_most="Be within {} of the front",
    ),
    "in_front_group": flag(lambda attempt: you(attempt).group == 0, "Be in the front group"),
    "in_break": flag(_is_in_the_break, "Reach the break"),
    "in_echelon": flag(_in_the_echelon, "Be in the echelon"),
    "group_place": Measure(lambda attempt: you(attempt).place + 1, as_a_place),
    "group_size": Measure(lambda attempt: _group(attempt).riders, at_most="Cut it to {} riders"),
    "mates": Measure(
        _mates, at_least=lambda count: f"Keep {counted(round(count), 'team-mate')} in the group"
    ),
    # Legs
    "reserve": Measure(lambda attempt: 100 * reserve(you(attempt)), unit("%"), at_least="Keep {} in reserve"),
    "least_reserve": Measure(
        lambda attempt: 100 * reserve(you(attempt)),
        unit("%"),
        at_least="Never go under {} reserve",
        kept="least",
    ),
    "pulled_s": Measure(
        lambda attempt: you(attempt).mode == state.PULL and _group(attempt).riders > 1,
        minutes,
        "Pull for {} at most",
        "Pull for {}",
        kept="seconds",
    ),
    "place_wish": Measure(lambda attempt: attempt.race.effort.place),
    "own_pace": flag(lambda attempt: attempt.race.effort.power_w),
    # The last kilometre
    "kite_place": Measure(
        lambda attempt: attempt.result.player.kite_place if attempt.was_ridden_out else None,
        as_a_place,
        "Be {} or better at 1 km",
        "Be {} or worse at 1 km",
    ),
    "led_out_to_m": Measure(
        lambda attempt: _last_km(attempt, _wheels(attempt).led_out_to_m) or None,
        unit("m"),
        at_most="Be led out to {}",
    ),
    "own_finish": Measure(
        lambda attempt: attempt.race.holds_bars or _to_go_m(attempt) > tuning.KITE_M,
        yes_or_no,
        at_least="Hold the bars for the last km",
        kept="least",
    ),
    # From the car
    "orders": Measure(
        lambda attempt: attempt.race.radio.air.orders,
        at_most=lambda count: f"Give only {counted(round(count), 'order')}",
        only="rises",
    ),
    "chasing": flag(lambda attempt: (_riders(attempt)["effort_order"] == state.CHASE).any()),
    "caught": flag(_is_caught, "Catch the break"),
    "caught_to_go_m": Measure(
        _caught_to_go_m, _in_km, "Catch the break inside the last {}", "Catch the break by {} to go", "most"
    ),
    # A last stage
    "stage_win": flag(lambda attempt: attempt.was_ridden_out and _place(attempt) == 1, "Take the stage"),
    "overall_win": Measure(_wins_overall, yes_or_no, at_least="Win the jersey"),
    "overall_lead_s": Measure(_overall_lead_s, unit("s"), at_least="Win the jersey by {}"),
}
