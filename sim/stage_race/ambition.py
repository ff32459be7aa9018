"""What the player races for over a whole stage race: a place that fits his rider, and its grade."""

from collections.abc import Collection, Mapping, Sequence
from math import fsum, inf
from typing import NamedTuple

from msgspec.structs import replace

from sim.road.goal import Grade, grade_of_share
from sim.road.setup import JERSEYS, Racer
from sim.stage_race.aims import Forecast, ratings_of
from sim.stage_race.itinerary import Stage
from sim.stage_race.standings import Standings
from sim.stage_race.today import Today
from sim.stage_race.tuning import LOSS_S, YOUNG_UNDER

# A rider who is this high on paper should end this high: in a classification, or in his best stage.
_TARGETS = {
    "overall": ((3, 3), (6, 5), (15, 10), (30, 20), (60, 40), (inf, 70)),
    **dict.fromkeys(("points", "mountains"), ((3, 3), (6, 5), (inf, 10))),  # which rank only the scorers
    "stage": ((10, 3), (40, 5), (inf, 10)),
}
# A team's aim is the first of these in which it has a rider this high on paper.
_HOPES = (("overall", 12), ("points", 6), ("overall", 30))
_HOPES_FOR_THE_PODIUM = 5  # with fewer rivals than this expected ahead of him
_MATTERS_FROM = 0.05  # of the time at stake in all the road stages: so hills count in a short race
_SUITS_WITHIN = 15  # places on paper, from those in the kind of stage that suits him most


class Ambition(NamedTuple):
    aim: str  # one of AIMS
    on_paper: int  # his place before the start
    target: int  # in that classification, or in his best stage


class Verdict(NamedTuple):
    ambition: Ambition
    rider: int  # who is judged
    place: int | None  # in the classification of his aim, or in his best stage if that was in the first ten
    jerseys: Mapping[str, int]  # that the team won, and who won each
    stage_wins: int  # the team's
    grade: Grade

    @property
    def is_met(self) -> bool:
        return self.place is not None and self.place <= self.ambition.target


class OnPaper:
    """A race as the public expects it to go, before its start."""

    def __init__(self, racers: Mapping[int, Racer], stages: Sequence[Stage]) -> None:
        self._racers, self._stages = racers, stages
        fresh = [replace(racer, behind_s=None, tally=None) for racer in racers.values()]
        prospects = dict(zip(racers, Forecast(fresh, stages).public, strict=True))
        overall = sorted(racers, key=lambda rider: prospects[rider].lost_s)
        self.orders = {  # of each classification
            "overall": overall,
            "points": sorted(overall, key=lambda rider: -prospects[rider].points),
            "mountains": sorted(overall, key=lambda rider: -prospects[rider].mountain_points),
            "young": [rider for rider in overall if racers[rider].age < YOUNG_UNDER],
        }

    def ambition(self, rider: int, aim: str) -> Ambition:
        place = min(self._stage_places(rider)) if aim == "stage" else self.orders[aim].index(rider) + 1
        return Ambition(aim, place, next(target for most, target in _TARGETS[aim] if place <= most))

    def best_hope(self, team: Collection[int]) -> tuple[int, str]:
        """The rider whom a team should back, and his aim."""
        for aim, within in _HOPES:
            for rider in self.orders[aim][:within]:
                if rider in team:
                    return rider, aim
        return min(team, key=lambda rider: min(self._stage_places(rider))), "stage"

    def stages_that_suit(self, rider: int) -> list[int]:
        """The indices of the stages in which he has his best chances."""
        places = self._stage_places(rider)
        return [index for index, place in enumerate(places) if place <= min(places) + _SUITS_WITHIN]

    def stages_that_matter(self, rider: int, aim: str) -> list[int]:
        """The indices of the stages on which his aim is won or lost."""
        if aim == "stage":
            return self.stages_that_suit(rider)
        road = {stage.terrain for stage in self._stages if not stage.time_trial}
        climbing = {"mountain"} & road or {"hilly"}
        at_stake_s = fsum([LOSS_S[stage.terrain] for stage in self._stages if not stage.time_trial])
        weighty = {terrain for terrain in road if LOSS_S[terrain] >= _MATTERS_FROM * at_stake_s}
        terrains = {
            "overall": climbing | {"cobbles", "gravel"} | weighty - {"flat"},
            "points": {"flat"} & road or road - {"mountain"},
            "mountains": climbing,
        }[aim]
        return [
            index
            for index, stage in enumerate(self._stages)
            if (aim == "overall" if stage.time_trial else stage.terrain in terrains)
        ]

    def _stage_places(self, rider: int) -> list[int]:
        """His place on paper in each stage."""
        reputed = [(ratings_of(racer.reputed), racer.hype) for racer in self._racers.values()]
        his, hype = reputed[list(self._racers).index(rider)]
        kinds = [(stage.terrain, stage.time_trial) for stage in self._stages]
        return [1 + sum(each[kind] + more > his[kind] + hype for each, more in reputed) for kind in kinds]


def main_rival(today: Today, rider: int) -> int | None:
    """Whom a rider races for the overall, by the gaps so far and the stages that are left.

    That is the favourite, while he may hope for the podium, and otherwise the man who should end just ahead.
    """
    forecast = Forecast(list(today.racers.values()), today.itinerary.stages[today.number - 1 :])
    lost_s = {each: prospects.lost_s for each, prospects in zip(today.racers, forecast.public, strict=True)}
    teams = dict(zip(today.riders, (team for team in today.entered for _ in team.riders), strict=True))
    rivals = sorted((each for each in lost_s if teams[each] is not teams[rider]), key=lost_s.__getitem__)
    ahead = [each for each in rivals if lost_s[each] < lost_s[rider]]
    return ahead[-1] if len(ahead) >= _HOPES_FOR_THE_PODIUM else next(iter(rivals), None)


def place_in(standings: Standings, aim: str, rider: int) -> int | None:
    """His place in that classification, or for the stage, his best in any stage's first ten."""
    if aim == "stage":
        return min((first.index(rider) + 1 for first in standings.stages if rider in first), default=None)
    return standings.place_in(aim, rider)


def verdict_on(
    standings: Standings, ambition: Ambition, judged: Sequence[int], team: Collection[int]
) -> Verdict:
    """Grades the best of the `judged` riders. What his team won can only raise the grade.

    | The team won                           | At least |
    |----------------------------------------|----------|
    | Overall, or the jersey that he aimed at | A        |
    | Another jersey, or two stages           | B        |
    | One stage                               | C        |
    """
    places = {rider: place for rider in judged if (place := place_in(standings, ambition.aim, rider))}
    rider = min(places, key=places.__getitem__, default=judged[0])
    share = ambition.target / places[rider] if places else 0.0
    if ambition.aim == "stage":
        share = min(share, 1.0)  # a hunter of stages has an A only for a win
    leaders = {jersey: ranking[0].rider for jersey in JERSEYS if (ranking := standings.ranking(jersey))}
    jerseys = {jersey: leader for jersey, leader in leaders.items() if leader in team}
    wins = sum(first[0] in team for first in standings.stages if first)
    won = "overall" in jerseys or ambition.aim in jerseys or places.get(rider) == 1
    at_least: Grade = "A" if won else "B" if jerseys or wins > 1 else "C" if wins else "D"
    grade = min(grade_of_share(share), at_least)
    return Verdict(ambition, rider, places.get(rider), jerseys, wins, grade)
