"""What the staff can tell before a race: the chances in each kind of finish, and how rival teams will ride.

It reads the team's own riders by their dossiers, and everyone else by reputation.
"""

from typing import NamedTuple

from msgspec.structs import replace

from game.modes.road.reading.start_list import StartList
from sim.road import tuning
from sim.road.odds import Odds
from sim.road.reading import Finishes, read_course
from sim.road.setup import RoadSetup, Temper
from sim.road.staff import odds_of

_WORTH_A_THOUGHT = 0.03  # a selection that is less likely is left out
_HIGH, _LOW = 62, 35  # a temper's score, from which it is marked


class Finish(NamedTuple):
    """One way that the race may end."""

    kind: str  # a field of `Finishes`
    likelihood: float
    favourite: int  # the best rival in it
    favourites_chance: float
    chances: dict[int, float]  # of each of the team's riders, if it comes to this


class Rival(NamedTuple):
    team: int
    best: int  # its best-seeded rider
    chance: float  # of all its riders
    contends: bool  # whether it has reason to work for him
    defends: bool  # the overall lead
    guards: bool  # a place overall
    temper: Temper

    @property
    def chases(self) -> bool:
        return self.defends or (self.contends and self.temper.patience < _HIGH)

    @property
    def bluffs(self) -> bool:
        return self.contends and not self.defends and self.temper.patience >= _HIGH

    @property
    def dares(self) -> bool:
        return self.temper.daring >= _HIGH

    @property
    def work_words(self) -> str:
        if self.defends:
            return "Defends the lead"
        if not self.contends:
            return "Guards its place" if self.guards else "Will not chase"
        if self.chases:
            return "Chases early" if self.temper.patience <= _LOW else "Will chase"
        return "Bluffs, then chases"

    @property
    def attack_words(self) -> str:
        if self.defends and not self.contends:
            return "Only to defend"
        if not self.contends:
            return "Keen on the break" if self.dares else "May try the break"
        return (
            "May go from far"
            if self.dares
            else "Mostly late"
            if self.temper.daring <= _LOW
            else "In the finale"
        )


def finishes_of(setup: RoadSetup) -> list[Finish]:
    """The likeliest first."""
    reading, racers, own, finishes = read_course(setup.course), setup.racers, setup.own, []
    rivals = [rider for rider in range(len(racers)) if rider not in own] or [*own]
    for kind, likelihood in reading.finishes._asdict().items():
        if likelihood >= _WORTH_A_THOUGHT or kind == "sprint":
            certain = Finishes(*(float(each == kind) for each in Finishes._fields))
            odds = Odds(racers, replace(reading, finishes=certain))
            hopes = {rider: odds.believed(racers[rider]).total for rider in own}
            field = sum(hopes.values()) + sum(odds.public[rider] for rider in rivals if rider not in own)
            chances = {rider: hope / field for rider, hope in hopes.items()}
            favourite = max(rivals, key=odds.public.__getitem__)
            finishes.append(Finish(kind, likelihood, favourite, odds.public[favourite] / field, chances))
    return sorted(finishes, key=lambda finish: -finish.likelihood)


def chance_of(finishes: list[Finish], rider: int) -> float:
    """His chance of the win, over all the kinds of finish."""
    weighted = sum(finish.likelihood * finish.chances[rider] for finish in finishes)
    return weighted / sum(finish.likelihood for finish in finishes)


def rivals_of(setup: RoadSetup, names: StartList) -> list[Rival]:
    """The team of the overall leader, and then the others by their best rider's seeding."""
    public, racers, rivals = odds_of(setup).public, setup.racers, []
    for index, team in enumerate(setup.teams):
        if index != setup.player_team:
            riders = (names.teams == index).nonzero()[0].tolist()
            best = min(riders, key=names.seedings.__getitem__)
            contends = bool(names.seedings[best] <= tuning.CONTENDERS)
            defends = any(racers[rider].behind_s == 0 for rider in riders)
            guards = any(racers[rider].aim == "overall" for rider in riders)
            chance = sum(public[rider] for rider in riders)
            rivals.append(Rival(index, best, chance, contends, defends, guards, team.temper))
    return sorted(rivals, key=lambda rival: (not rival.defends, names.seedings[rival.best]))
