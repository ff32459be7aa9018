"""A rival's manner, read from the traits that the rider's tactics or legs really depend on."""

from sim.criterium.setup import Entrant as CriteriumEntrant
from sim.road.setup import Racer

MANNERS = {  # and what each does in a race
    "front-runner": "Goes early, and stays in front",
    "attacker": "Would rather attack than wait",
    "poacher": "Sits in, and comes late",
    "enforcer": "Fights for every place",
    "worker": "Does the work for others",
    "tactician": "Waits for your mistake",
    "daredevil": "Brakes last",
    "metronome": "Rides one even pace",
}
SPRINTER_FROM, STAYER_UNTIL = 0.6, 0.4  # a track rider's balance

_KEIRIN = {"lead-out": "front-runner", "sweep": "attacker", "wheel": "poacher", "mark": "enforcer"}
_COACHES = {
    "solo": "metronome",
    "paceline": "worker",
    "train": "front-runner",
    "wheelsucker": "poacher",
    "blocker": "enforcer",
    "diplomat": "tactician",
}
_PUSHY = 0.6  # the aggression from which a criterium's sprinter keeps moving up
_MARKED = 65  # of 100: a road rider's trait that stands out


def track_manner(balance: float, habit: str | None = None) -> str:
    """By the habit in a keirin. No other race uses habits, so there leave it out, and the build decides."""
    if habit:
        return _KEIRIN[habit]
    return "poacher" if balance > SPRINTER_FROM else "front-runner" if balance < STAYER_UNTIL else "tactician"


def criterium_manner(entrant: CriteriumEntrant) -> str:
    if entrant.role == "sprinter":
        return "enforcer" if entrant.aggression >= _PUSHY else "poacher"
    return "attacker" if entrant.role == "attacker" else "worker"


def road_manner(racer: Racer) -> str:
    """Aggression sets how often a rider attacks. Failing that, a rider races to a known strength."""
    skills, character = racer.reputation or racer.believed, racer.character
    if character.aggression >= _MARKED:
        return "attacker"
    best = {
        "enforcer" if skills.positioning > skills.sprint else "poacher": skills.sprint,
        "metronome": skills.mountain,
        "front-runner": max(skills.flat, skills.cobbles),
        "tactician": max(skills.tactics, skills.hills),
        "daredevil": skills.descending,
    }
    manner = max(best, key=best.__getitem__)
    return "worker" if best[manner] < _MARKED <= character.teamwork else manner


def coach_manner(coach: str) -> str:
    """Of a lane race's coach. Nothing is known of one from a file."""
    return _COACHES.get(coach, "tactician")
