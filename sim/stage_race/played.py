"""A stage race with the player's part in it: whom he backs, how he takes part, and how each day went."""

from collections.abc import Mapping, Sequence

from msgspec import field

from sim.core.checks import require_between, require_one_of
from sim.memory import remembered
from sim.road.course import Course
from sim.road.setup import SEATS, Racer, Team, indices_of
from sim.stage_race.ambition import Ambition, OnPaper, Verdict, place_in, verdict_on
from sim.stage_race.itinerary import Itinerary
from sim.stage_race.race import StageRace, new_stage_race
from sim.stored import Stored

_MOST_PLACES = 1000


class Day(Stored):
    """How a stage went for the rider whom the player backed. A rider who was out has no place."""

    place: int | None
    overall: int | None
    played: bool  # and not left to the staff

    def __post_init__(self) -> None:
        for place in (self.place, self.overall):
            require_between("a place", 1 if place is None else place, 1, _MOST_PLACES)


class PlayedRace(Stored):
    level: str
    race: StageRace
    rider: int  # whom the player backs. He may have left the race
    seat: str = SEATS[0]
    finale_only: bool = False
    days: list[Day] = field(default_factory=list)

    def __post_init__(self) -> None:
        require_one_of("seat", self.seat, SEATS)
        if self.rider not in self.own:
            raise ValueError("the player's rider must be in the player's team")
        if len(self.days) != len(self.race.standings.stages):
            raise ValueError("it must have a day for each stage that was ridden")

    @property
    def own(self) -> range:
        """The riders of the player's team."""
        return indices_of(self.race.teams, self.race.player_team)

    @property
    def still_racing(self) -> list[int]:
        """Those of them who are still in the race, the best placed first."""
        own = self.own
        return [rider for rider in self.race.standings.times_s if rider in own]

    @property
    def racer(self) -> Racer:
        return self.race.racers[self.rider]

    @property
    def aim(self) -> str:
        return self.race.chosen_aims.get(self.rider, "stage")

    def back(self, rider: int, courses: Mapping[str, Course]) -> None:
        """Backs a rider who is still in the race, for whatever the staff thinks that he can win."""
        self.rider, self.race.chosen_aims = rider, {}
        self.race_for(self.race.today(courses).racers[rider].aim)

    def race_for(self, aim: str) -> None:
        self.race.chosen_aims = {self.rider: aim}

    def note_the_day(self, played: bool) -> None:
        """Call it once after each stage is entered."""
        finishers = list(self.race.standings.latest_s)
        place = finishers.index(self.rider) + 1 if self.rider in finishers else None
        self.days.append(Day(place, place_in(self.race.standings, "overall", self.rider), played))

    def delegate(self, courses: Mapping[str, Course]) -> None:
        """Has the staff ride the next stage."""
        self.race.today(courses).delegate()
        self.note_the_day(played=False)

    def on_paper(self) -> OnPaper:
        return _on_paper(self.race.itinerary, self.race.teams)

    def stages_that_matter(self) -> list[int]:
        return self.on_paper().stages_that_matter(self.rider, self.aim)

    def ambition(self) -> Ambition:
        """Its target is that of the best on paper among the riders who are judged."""
        ambitions = [self.on_paper().ambition(rider, self.aim) for rider in self._judged]
        return ambitions[0]._replace(target=min(each.target for each in ambitions))

    def verdict(self) -> Verdict:
        return verdict_on(self.race.standings, self.ambition(), self._judged, self.own)

    @property
    def _judged(self) -> list[int]:
        """The player's rider, and from the car, the whole team."""
        return [self.rider, *(self.own if self.seat == "car" else ())]


def new_played_race(
    level: str, itinerary: Itinerary, teams: Sequence[Team], seed: int, team: int | None = None
) -> PlayedRace:
    """The player backs his team's best hope. With none named, his team is the second best on paper."""
    on_paper = _on_paper(itinerary, tuple(teams))
    teams_of = [index for index, each in enumerate(teams) for _ in each.riders]
    if team is None:
        by_chance = list(dict.fromkeys(teams_of[rider] for rider in on_paper.orders["overall"]))
        team = by_chance[min(1, len(teams) - 1)]
    rider, aim = on_paper.best_hope(indices_of(teams, team))
    played = PlayedRace(level, new_stage_race(itinerary, teams, seed, team), rider)
    played.race_for(aim)
    return played


@remembered(2)
def _on_paper(itinerary: Itinerary, teams: tuple[Team, ...]) -> OnPaper:
    return OnPaper(dict(enumerate(racer for team in teams for racer in team.riders)), itinerary.stages)
