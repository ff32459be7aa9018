"""The staff's advice before a race, and its chances, in words."""

from game.modes.road.reading.scouting import Finish, Rival
from game.modes.road.reading.start_list import StartList
from sim.road.goal import Goal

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
_REAL_CHANCE = 0.03
_MOST_NAMED = 2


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
