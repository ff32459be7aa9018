"""What the staff can tell before a race: the chances in each kind of finish, and how rival teams will ride.

It reads the team's own riders by their dossiers, and everyone else by reputation.
"""

from typing import NamedTuple

from msgspec.structs import replace

from game.modes.road.reading.start_list import StartList
from sim.road import tuning
from sim.road.goal import Goal
from sim.road.odds import Odds
from sim.road.reading import Finishes, read_course
from sim.road.setup import RoadSetup, Temper
from sim.road.staff import odds_of

FINISH_NAMES = {  # as a heading, and inside a sentence
    "sprint": ("Bunch sprint", "a bunch sprint"),
    "hills": ("Short climbs", "a selection on the short climbs"),
    "mountain": ("Long climbs", "a selection on the long climbs"),
    "cobbles": ("Cobbles", "a selection on the cobbles"),
    "gravel": ("Gravel", "a selection on the gravel"),
}
_JOBS = {
    "escape": "The break forms early, and its size is limited. Follow attacks from the flag, or make one.",
    "pull": "Pull when your team has reason to chase, and sit in when a rival has more.",
    "lead-out": "Sit in all day, move up from 7 km to go, and empty yourself on the front.",
}
_WORTH_A_THOUGHT = 0.03  # a selection that is less likely is left out
_HIGH, _LOW = 62, 35  # a temper's score, from which it is marked
_REAL_CHANCE = 0.03
_MOST_NAMED = 2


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


def chance_words(chance: float) -> str:
    return "–" if chance < 0.0005 else f"{chance:.1%}" if chance < 0.0095 else f"{chance:.0%}"


def advice(goal: Goal, finishes: list[Finish], names: StartList) -> str:
    """How to do his job, or which finish to race for."""
    if goal.kind in _JOBS:
        return _JOBS[goal.kind]
    name, rider = names.surnames[goal.rider], goal.rider
    best = max(finishes, key=lambda finish: finish.likelihood * finish.chances[rider])
    chance, where = best.chances[rider], FINISH_NAMES[best.kind][1]
    if chance < _REAL_CHANCE:
        return f"{name} will hardly beat the favourites. The best chance is to be up the road before them."
    if best.kind == "sprint":
        return f"{name} wants {where}, where the chance is {chance:.0%}. Stay sheltered."
    rival = names.surnames[best.favourite]
    return f"{name} wants {where}, where the chance is {chance:.0%}. Make it hard there, and mark {rival}."


def chase_advice(rivals: list[Rival], names: StartList) -> str:
    """Who will do the work."""
    if chasers := _listed([rival for rival in rivals if rival.chases], names):
        return f"Expect {chasers} to lead any chase. Save your helpers until the gap stops falling."
    if bluffers := _listed([rival for rival in rivals if rival.bluffs], names):
        return f"{bluffers} will wait for others, perhaps too long. Be in the break, or chase it yourself."
    return "No rival is keen to chase. Be in the break, or chase it yourself."


def attack_advice(rivals: list[Rival], names: StartList) -> str:
    """Who will attack, and when."""
    if daring := _listed([rival for rival in rivals if rival.contends and rival.dares], names):
        return f"{daring} may attack from far out. Follow at once: chasers who watch each other close no gap."
    return "The favourites should wait until late. Go first, and they may watch each other."


def _listed(rivals: list[Rival], names: StartList) -> str:
    return " and ".join(names.team_names[rival.team] for rival in rivals[:_MOST_NAMED])
