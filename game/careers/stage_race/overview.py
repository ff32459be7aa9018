"""A stage race as its screens read it, whether it is played by itself or in a career."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sim.names import short_names
from sim.rivals.manners import road_manner
from sim.road.setup import JERSEYS
from sim.stage_race.itinerary import Itinerary
from sim.stage_race.played import PlayedRace
from sim.stage_race.standings import Ranked, Standings
from sim.stored import deep_copy
from sprites import jerseys
from sprites.palette import PLAYER_KIT, Kit

STAGE = "stage"  # the latest stage's result, where a classification is asked for


class Entrant(NamedTuple):
    name: str
    team: str
    colours: tuple[str, str, str]
    yours: bool
    manner: str = ""  # of racing, which gives him a voice on the podium
    surname: str = ""  # an overview fills it in, with an initial where two starters share it

    @property
    def kit(self) -> Kit:
        return PLAYER_KIT if self.yours else Kit.from_hex(self.colours)


@dataclass
class Overview:
    """It keeps its own copy of the standings, so that it can be compared with a later one."""

    itinerary: Itinerary
    standings: Standings
    entrants: Mapping[int, Entrant]
    you: int | None  # the rider who is followed

    def __post_init__(self) -> None:
        self.standings = deep_copy(self.standings)
        starters = {rider: self.entrants[rider] for rider in (*self.standings.times_s, *self.standings.out)}
        surnames = short_names([each.name for each in starters.values()])
        self.entrants = {
            rider: each._replace(surname=surname)
            for (rider, each), surname in zip(starters.items(), surnames, strict=True)
        }

    @property
    def ridden(self) -> int:
        return len(self.standings.stages)

    @property
    def is_over(self) -> bool:
        return self.ridden == len(self.itinerary.stages) or not self.standings.times_s

    @cached_property
    def rankings(self) -> dict[str, list[Ranked]]:
        """Each classification and `STAGE`, the leader first. Before the start they are all empty."""
        standings, latest_s = self.standings, self.standings.latest_s
        first_s = next(iter(latest_s.values()), 0.0)
        stage = [Ranked(rider, max(0.0, time_s - first_s)) for rider, time_s in latest_s.items()]
        return {STAGE: stage} | {
            jersey: standings.ranking(jersey) if self.ridden else [] for jersey in JERSEYS
        }

    @cached_property
    def places(self) -> dict[str, dict[int, int]]:
        return {
            name: {each.rider: place for place, each in enumerate(ranking, 1)}
            for name, ranking in self.rankings.items()
        }

    @cached_property
    def leaders(self) -> dict[str, int]:
        return {jersey: self.rankings[jersey][0].rider for jersey in JERSEYS if self.rankings[jersey]}

    @cached_property
    def worn(self) -> dict[int, str]:
        """Each wearer's jersey for the next stage. At the end, only its winner has one."""
        if self.is_over:
            return {rider: jersey for jersey, rider in reversed(self.leaders.items())}
        return {rider: jersey for jersey, rider in self.standings.wearers().items()}

    def value_of(self, ranking: str, rider: int) -> float:
        return self.rankings[ranking][self.places[ranking][rider] - 1].value

    def kit_of(self, rider: int) -> Kit:
        kit = self.entrants[rider].kit
        return jerseys.JERSEYS[self.worn[rider]].worn_over(kit) if rider in self.worn else kit


def overview_of(played: PlayedRace) -> Overview:
    race = played.race
    entrants = [
        Entrant(racer.name, team.name, team.kit, index == race.player_team, road_manner(racer))
        for index, team in enumerate(race.teams)
        for racer in team.riders
    ]
    return Overview(race.itinerary, race.standings, dict(enumerate(entrants)), played.rider)
