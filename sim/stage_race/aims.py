"""What each rider can still win, as his staff sees it on the morning of a stage.

A staff projects each classification to the end of the race: its own riders by their dossiers, and everyone
else by his reputation.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from msgspec.structs import replace

from sim.core.maths import how_far, lerp
from sim.memory import remembered
from sim.road.course import TERRAINS
from sim.road.odds import rating
from sim.road.reading import Finishes
from sim.road.setup import Attributes, Racer, Tally
from sim.stage_race import tuning
from sim.stage_race.itinerary import Stage

_Kind = tuple[str, bool]  # of a stage: its terrain, and whether it is a time trial
_Ratings = dict[_Kind, float]
_FINISHES = dict(zip(TERRAINS, Finishes._fields, strict=True))
_CLIMBING: _Kind = ("mountain", False)


class Prospects(NamedTuple):
    """Where a rider should stand at the end of the race."""

    lost_s: float  # to a rider who is on no time now, and is the best in every stage
    points: float
    mountain_points: float


class Forecast:
    """One field's prospects over the stages that are left."""

    def __init__(self, racers: Sequence[Racer], left: Sequence[Stage]) -> None:
        self._left = Counter((stage.terrain, stage.time_trial) for stage in left)
        reputed = [(ratings_of(racer.reputed), racer.hype) for racer in racers]
        self._field = {kind: sorted(each[kind] + hype for each, hype in reputed) for kind in self._left}
        self.public = [self._prospects(racer, *each) for racer, each in zip(racers, reputed, strict=True)]

    def believed(self, racer: Racer) -> Prospects:
        return self._prospects(racer, ratings_of(racer.believed), 0)

    def _prospects(self, racer: Racer, ratings: _Ratings, hype: int) -> Prospects:
        tally, losses_s = racer.tally or Tally(), [racer.behind_s or 0.0]
        points, summit_points = float(tally.points), 0.0
        for (terrain, time_trial), count in self._left.items():
            field, his = self._field[terrain, time_trial], ratings[terrain, time_trial] + hype
            loss_s = tuning.TIME_TRIAL_LOSS_S if time_trial else tuning.LOSS_S[terrain]
            losses_s.append(count * loss_s * (field[-1] - his))
            place = len(field) - bisect_right(field, his)
            prizes = tuning.SPRINT_POINTS if time_trial else tuning.FINISH_POINTS[terrain]
            likely = range(max(0, place - tuning.PLACES_ASTRAY), place + tuning.PLACES_ASTRAY + 1)
            points += count * sum(prizes[likely.start : likely.stop]) / len(likely)
            summit_points += 0 if time_trial else count * tuning.SUMMIT_POINTS_A_STAGE[terrain]
        share = how_far(tuning.HUNTS_SUMMITS, ratings[_CLIMBING] + hype)
        return Prospects(fsum(losses_s), points, tally.mountain_points + share * summit_points)


def choose_aims(
    teams: Sequence[Sequence[Racer]],
    left: Sequence[Stage],
    chosen: Mapping[int, str],
    captains: Collection[int] = (),
) -> list[str]:
    """Each rider's aim. `left` begins with today's stage, and riders are start-list indices.

    The `chosen` aims stand. A team gives the overall to its captain, if any, while he is in contention.
    """
    racers = [racer for team in teams for racer in team]
    forecast, aims = Forecast(racers, left), list[str]()
    everyone = range(len(racers))
    young = {index for index in everyone if (racers[index].tally or Tally()).young}
    on_time = _Contest(forecast.public, lambda each: each.lost_s, everyone)
    among_the_young = _Contest(forecast.public, lambda each: each.lost_s, young)
    for_points = _Contest(forecast.public, lambda each: -each.points, everyone)
    # Nobody lets a contender go up the road, so he is no rival for the summits that are left.
    hunting = [
        each._replace(mountain_points=(racers[index].tally or Tally()).mountain_points)
        if on_time.place(index, each) <= tuning.OVERALL_WITHIN
        else each
        for index, each in enumerate(forecast.public)
    ]
    for_summits = _Contest(hunting, lambda each: -each.mountain_points, everyone)
    for team in teams:
        own = {index: forecast.believed(racer) for index, racer in enumerate(team, len(aims))}
        given = {index: chosen[index] for index in own if index in chosen}
        places = {index: on_time.place(index, each) for index, each in own.items() if index not in given}
        contenders = [index for index, place in places.items() if place <= tuning.OVERALL_WITHIN]
        if contenders and "overall" not in given.values():
            given[min(contenders, key=lambda index: (index not in captains, own[index].lost_s))] = "overall"
        for index, place in places.items():
            best_young = index in young and among_the_young.place(index, own[index]) <= tuning.YOUNG_WITHIN
            if place <= min(tuning.SECOND_WITHIN, len(teams)) or best_young:
                given[index] = "overall"
        hunts = [
            (contest.place(index, each), index, aim)
            for aim, contest in (("points", for_points), ("mountains", for_summits))
            for index, each in own.items()
            if contest.hunts(index, each)
        ]
        for _, index, aim in sorted(hunts):
            if index not in given and aim not in given.values():
                given[index] = aim
        aims += [given.get(index, "overall" if racers[index].behind_s == 0 else "stage") for index in own]
    return aims


def efforts_in_a_trial(racers: Sequence[Racer], stage: Stage) -> list[float]:
    """The share of his power that each gives in a time trial. Those with nothing to gain save their legs."""
    forecast = Forecast([replace(racer, behind_s=None) for racer in racers], [stage])
    on_the_day = _Contest(forecast.public, lambda each: each.lost_s, range(len(racers)))
    return [
        1.0
        if racer.aim == "overall"
        or on_the_day.place(index, forecast.believed(replace(racer, behind_s=None))) <= tuning.TRIES_WITHIN
        else tuning.EASY_EFFORT
        for index, racer in enumerate(racers)
    ]


class _Contest:
    """One classification as the public expects it to end. The least `merit` wins."""

    def __init__(
        self, public: Sequence[Prospects], merit: Callable[[Prospects], float], entrants: Collection[int]
    ) -> None:
        self.merit = merit
        self._merits = {index: merit(public[index]) for index in entrants}
        self._order = sorted(self._merits.values())

    def place(self, index: int, his: Prospects) -> int:
        """Where a rider would end with these prospects, in place of his reputed ones."""
        return 1 + bisect_left(self._order, self.merit(his)) - (self._merits[index] < self.merit(his))

    def hunts(self, index: int, his: Prospects) -> bool:
        near = self.merit(his) < tuning.HUNTS_WITHIN * self._order[0]
        return near and self.place(index, his) <= tuning.HUNTERS


@remembered(2048)
def ratings_of(attributes: Attributes) -> _Ratings:
    """How good a rider is, from 0 to 100, in each kind of stage."""
    ratings = {}
    for terrain, finish in _FINISHES.items():
        climbing = attributes.mountain if terrain == "mountain" else attributes.hills
        ratings[terrain, False] = rating(attributes, finish)
        ratings[terrain, True] = lerp((attributes.flat, climbing), tuning.CLIMBING_IN_A_TRIAL[terrain])
    return ratings
