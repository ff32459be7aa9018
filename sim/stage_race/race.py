"""A stage race that is played by itself. It is stored as it stands, and checks itself when it is loaded."""

from collections.abc import Mapping, Sequence

from msgspec import field
from msgspec.structs import replace

from sim.core.checks import require_between, require_one_of
from sim.core.streams import MAX_SEED, Stream
from sim.road.course import Course
from sim.road.setup import AIMS, MOST_TEAMS, Racer, Team, indices_of
from sim.stage_race.itinerary import Itinerary
from sim.stage_race.standings import Standings
from sim.stage_race.today import Today
from sim.stored import Stored


class StageRace(Stored):
    """A rider is his index among all the riders of `teams`, which never change."""

    itinerary: Itinerary
    teams: tuple[Team, ...]
    seed: int
    player_team: int | None
    standings: Standings
    chosen_aims: dict[int, str] = field(default_factory=dict)  # of the riders whom the player backs

    def __post_init__(self) -> None:
        standings, everyone = self.standings, set(range(len(self.racers)))
        require_between("the number of teams", len(self.teams), 1, MOST_TEAMS)
        require_between("seed", self.seed, 0, MAX_SEED)
        require_between("player_team", self.player_team or 0, 0, len(self.teams) - 1)
        require_between("the number of stages ridden", len(standings.stages), 0, len(self.itinerary.stages))
        if sorted([*standings.times_s, *standings.out]) != sorted(everyone):
            raise ValueError("each rider must be either in the race or out of it")
        named = [
            *(standings.crashed, standings.left_on, standings.latest_s, standings.tallies, standings.legs),
            *(standings.aims, self.chosen_aims, *standings.stages),
            *(leaders.values() for leaders in standings.leaders),
        ]
        if not everyone.issuperset(rider for riders in named for rider in riders):
            raise ValueError("its standings name a rider who is in none of its teams")
        for aim in self.chosen_aims.values():
            require_one_of("aim", aim, AIMS)

    @property
    def racers(self) -> list[Racer]:
        return [racer for team in self.teams for racer in team.riders]

    @property
    def is_over(self) -> bool:
        return len(self.standings.stages) == len(self.itinerary.stages) or not self.standings.times_s

    def team_of(self, rider: int) -> Team:
        return [team for team in self.teams for _ in team.riders][rider]

    def today(self, courses: Mapping[str, Course]) -> Today:
        """The next stage. Its `player_team` is None if none of the player's riders is left."""
        racers, teams, riders, yours = self.racers, list[Team](), list[int](), None
        for index, team in enumerate(self.teams):
            racing = [rider for rider in indices_of(self.teams, index) if rider in self.standings.times_s]
            if racing:
                yours = len(teams) if index == self.player_team else yours
                teams.append(replace(team, riders=tuple(racers[rider] for rider in racing), plan=None))
                riders += racing
        seed = Stream(self.seed, "stage", len(self.standings.stages)).below(MAX_SEED)
        return Today(
            self.itinerary,
            courses,
            self.standings,
            tuple(teams),
            riders,
            seed,
            yours,
            self.chosen_aims,
            backed=tuple(self.chosen_aims),
        )


def new_stage_race(
    itinerary: Itinerary, teams: Sequence[Team], seed: int, player_team: int | None = None
) -> StageRace:
    starters = sum(len(team.riders) for team in teams)
    return StageRace(
        itinerary, tuple(teams), seed, player_team, Standings(dict.fromkeys(range(starters), 0.0))
    )
