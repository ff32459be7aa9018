"""The next stage of a race: its setup from the standings, and its result back into them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from math import fsum

from msgspec.structs import replace

from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.road.course import Course
from sim.road.odds import Odds
from sim.road.race import RoadRace
from sim.road.reading import read_course
from sim.road.result import RoadResult
from sim.road.setup import Racer, RoadSetup, Team
from sim.road.staff import staff_plan
from sim.road.weather import draw_weather
from sim.segment.setup import Physique, SegmentSetup
from sim.stage_race import scoring, time_trial, tuning
from sim.stage_race.aims import choose_aims, efforts_in_a_trial
from sim.stage_race.itinerary import Itinerary, Stage
from sim.stage_race.legs import Legs, gives_up, hours_of_strain, next_morning
from sim.stage_race.plans import stage_plan, with_his_own_race
from sim.stage_race.prizes import lines_of
from sim.stage_race.standings import Standings

_HOUR_S = 3600.0
_FORM = (0.8, 1.2)  # that a Racer may have


@dataclass
class Today:
    """A stage that is about to be ridden. Entering its result changes `standings`, and spends it."""

    itinerary: Itinerary
    courses: Mapping[str, Course]
    standings: Standings
    entered: tuple[Team, ...]  # with the riders who are still in the race, as they would start a one-day race
    riders: list[int]  # the numbers that `standings` knows them by, in the same order
    seed: int
    player_team: int | None = None
    chosen_aims: Mapping[int, str] = field(default_factory=dict)  # the player's
    captains: Collection[int] = ()  # each team's first choice for the overall, if it has made one
    backed: Collection[int] = ()  # by the player: they never give up, and help only the race's leader

    def __post_init__(self) -> None:
        self.number = len(self.standings.stages) + 1
        if self.number > len(self.itinerary.stages) or not self.riders:
            raise ValueError("the race is over")

    @property
    def stage(self) -> Stage:
        return self.itinerary.stages[self.number - 1]

    @property
    def course(self) -> Course:
        return self.courses[self.stage.level]

    @property
    def is_staged(self) -> bool:
        """False for a one-day race."""
        return len(self.itinerary.stages) > 1

    @cached_property
    def teams(self) -> tuple[Team, ...]:
        """The teams as they start, with their riders' standing, aims and legs."""
        if not self.is_staged:
            return self.entered
        standing = iter(self._as_they_stand())
        squads = [[next(standing) for _ in team.riders] for team in self.entered]
        indices = {rider: index for index, rider in enumerate(self.riders)}
        chosen = {indices[rider]: aim for rider, aim in self.chosen_aims.items() if rider in indices}
        captains = [indices[rider] for rider in self.captains if rider in indices]
        aims = iter(choose_aims(squads, self.itinerary.stages[self.number - 1 :], chosen, captains))
        return tuple(
            replace(team, riders=tuple(replace(racer, aim=next(aims)) for racer in squad))
            for team, squad in zip(self.entered, squads, strict=True)
        )

    @cached_property
    def racers(self) -> dict[int, Racer]:
        """Each starter as he is in `teams`, by his number."""
        return dict(zip(self.riders, (racer for team in self.teams for racer in team.riders), strict=True))

    def road_setup(self) -> RoadSetup:
        odds = Odds(list(self.racers.values()), read_course(self.course))
        tomorrow = () if self.stage.rest_after else self.itinerary.stages[self.number : self.number + 1]
        hard = any(stage.terrain == "mountain" and not stage.time_trial for stage in tomorrow)
        plan = partial(stage_plan, hard_tomorrow=hard) if self.is_staged else staff_plan
        teams, numbers = [], iter(self.riders)
        for team in self.teams:
            planned = plan(team.riders, odds)
            for index in range(len(team.riders)):
                if next(numbers) in self.backed:
                    planned = with_his_own_race(planned, team.riders, index)
            teams.append(replace(team, plan=planned))
        setup = RoadSetup(
            self.stage.level, self.course, tuple(teams), draw_weather(self.seed), self.seed, self.player_team
        )
        if not self.is_staged:
            return setup
        count, lines = len(self.itinerary.stages), lines_of(self.course)
        return replace(setup, stage=True, stage_number=self.number, stage_count=count, lines=lines)

    def segment_setup(self, rider: int) -> SegmentSetup:
        """The time trial as one starter rides it, with all the legs that he has today."""
        name = self.racers[rider].name
        return time_trial.segment_setup(self.stage.level, self.course, self.seed, name, self._physique(rider))

    def time_trial(self) -> dict[int, tuple[float, ...]]:
        """The computer's clock at each split for every starter, in starting order: the leader goes last."""
        order = list(reversed(self.standings.times_s))
        legs = [self._physique(rider, self.efforts[rider]) for rider in order]
        racers = [self.racers[rider] for rider in order]
        return dict(zip(order, time_trial.splits_s(self.course, self.seed, racers, legs), strict=True))

    @cached_property
    def efforts(self) -> dict[int, float]:
        """The share of his power that the computer has each starter give in a time trial."""
        return dict(zip(self.riders, efforts_in_a_trial(list(self.racers.values()), self.stage), strict=True))

    def enter_road(self, result: RoadResult) -> None:
        racers = self._open()
        scoring.enter_road(self.standings, self.riders, result, self.is_staged)
        days = {}
        for placing in result.riders:
            if time_s := placing.time_s:
                rider = self.riders[placing.number - 1]
                days[rider] = (
                    hours_of_strain(racers[rider], result.terrain, placing.work_j, time_s),
                    placing.falls,
                )
        self._pass_the_night(days)

    def enter_time_trial(self, ridden: Mapping[int, float | None] | None = None) -> None:
        """`ridden` has the time of anyone whom the player rode, or None if he stopped."""
        if strangers := set(ridden or ()) - set(self.riders):
            raise ValueError(f"rider {min(strangers)} is not in this stage")
        clocks_s = {rider: splits_s[-1] for rider, splits_s in self.time_trial().items()} | dict(ridden or {})
        self._open()
        scoring.enter_time_trial(self.standings, clocks_s, self.course.distance_m)
        efforts = self.efforts | dict.fromkeys(ridden or (), 1.0)
        hours = {rider: ((time_s or 0) + tuning.WARM_UP_S) / _HOUR_S for rider, time_s in clocks_s.items()}
        self._pass_the_night(
            {rider: (efforts[rider] * efforts[rider] * each, 0) for rider, each in hours.items()}
        )

    def delegate(self, setup: RoadSetup | None = None) -> None:
        """Has the computer ride the stage, and enters it. `setup` takes the place of `road_setup()`."""
        if self.stage.time_trial:
            self.enter_time_trial()
        else:
            race = RoadRace(setup or self.road_setup())
            race.ride()
            self.enter_road(race.result())

    def _as_they_stand(self) -> list[Racer]:
        standings, first_s = self.standings, min(self.standings.times_s.values())
        # The thousandths keep the order of riders on the same time, so that only the first leads.
        behind_s = {
            rider: time_s - first_s + place / 1000
            for place, (rider, time_s) in enumerate(standings.times_s.items())
        }
        jerseys = {rider: jersey for jersey, rider in standings.wearers().items()}
        legs = [standings.legs.get(rider) or Legs() for rider in self.riders]
        # The road's powers are fitted to the Tour's stages, and a career's form falls as he races,
        # so the field's mean fatigue is counted already.
        counted = fsum([each.fatigue for each in legs]) / len(legs)
        racers = [racer for team in self.entered for racer in team.riders]
        return [
            replace(
                racer,
                form=clamp(racer.form * (his.share + counted), *_FORM),
                behind_s=behind_s[rider] if standings.stages else None,
                tally=replace(standings.tally(rider), young=racer.age < tuning.YOUNG_UNDER),
                jersey=jerseys.get(rider),
            )
            for rider, racer, his in zip(self.riders, racers, legs, strict=True)
        ]

    def _physique(self, rider: int, effort: float = 1.0) -> Physique:
        return time_trial.physique_of(
            self.racers[rider], self.course, Stream(self.seed, "form", rider), effort
        )

    def _open(self) -> dict[int, Racer]:
        """Notes the morning's aims and who is young, before the standings change."""
        if len(self.standings.stages) != self.number - 1:
            raise ValueError(f"stage {self.number} has already been entered")
        racers = self.racers
        self.standings.tallies |= {rider: racer.tally for rider, racer in racers.items() if racer.tally}
        self.standings.aims = {rider: racer.aim for rider, racer in racers.items() if racer.aim != "stage"}
        return racers

    def _pass_the_night(self, days: Mapping[int, tuple[float, int]]) -> None:
        """Takes each rider's strain and falls. Nobody gives up in a jersey, or if the player backs him."""
        standings = self.standings
        if self.number == len(self.itinerary.stages):
            standings.legs = {}
            return
        before, standings.legs = standings.legs, {}
        staying = {*standings.wearers().values(), *self.backed}
        for rider in list(standings.times_s):
            racer, luck = self.racers[rider], Stream(self.seed, "night", rider)
            legs = next_morning(before.get(rider) or Legs(), racer, *days[rider], self.stage.rest_after, luck)
            if rider not in staying and gives_up(legs, racer.aim):
                scoring.withdraw(standings, rider, legs.ailment)
            else:
                standings.legs[rider] = legs
