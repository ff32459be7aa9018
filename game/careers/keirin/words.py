"""A career in words."""

from game.ui.words import ordinal
from levels.keirin_career import circuit
from sim.keirin_career.state import CircuitRider, HistoryLine, KeirinCareer
from sim.track.setup import CLASSES

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
OCCASIONS = {
    "open": "Meeting",
    "sprint": "Invitation Sprint",
    "elimination": "Invitation Elimination",
    "keirin": "Invitation Keirin",
    "grand-prix": "Grand Prix",
    "summit": "Summit of the Gods",
}
GOALS = {
    "win": "Win",
    "podium": "Finish on the podium",
    "final": "Reach the final",
    "heat-3": "Finish your heat in the first three",
    "heat-4": "Finish your heat in the first four",
    "heat-5": "Beat one rider in your heat",
}
A3_SCORE, SCORE_PER_LEVEL = 30, 10  # so that the middle riders of the ranks score 30 to 80


def score(level: float) -> float:
    return A3_SCORE + SCORE_PER_LEVEL * level


def today(career: KeirinCareer) -> str:
    date = f"{MONTHS[career.month - 1]}, year {career.year}"
    return "Retired" if career.stage == "retired" else f"{date}  ·  {CLASSES[career.you.rank]}"


def outcome(entry: HistoryLine) -> str:
    if not entry.level:
        return "Rested"
    return ordinal(entry.place) + (f" in the {entry.round}" if entry.occasion == "open" else "")


def place_name(entry: HistoryLine) -> str:
    return (circuit().track(entry.level).city or "") if entry.level else ""


def head_to_head(rival: CircuitRider) -> str:
    """The player's record against a rival, with his own wins first."""
    return f"{rival.lost_to_you}–{rival.beat_you}" if rival.lost_to_you or rival.beat_you else "Not met"
