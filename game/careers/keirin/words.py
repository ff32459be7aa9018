"""A career in words."""

from game.ui.words import counted, ordinal
from levels.keirin_career import circuit
from sim.keirin_career.ranks import promotion_marks
from sim.keirin_career.state import (
    SUMMIT,
    TOP_RANK,
    CircuitRider,
    Duty,
    Focus,
    HistoryLine,
    KeirinCareer,
    Meeting,
    MeetingRace,
    News,
    Request,
)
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
FOCUSES: dict[Focus, str] = {
    "steady": "Steady",
    "force": "The gym",
    "cadence": "The rollers",
    "endurance": "Long miles",
    "taper": "Taper",
}
DUTIES: dict[Duty, str] = {
    "city": "Race in its city",
    "bell": "Lead at the bell",
    "lead-out": "Lead out a team-mate",
}
_REPUTATIONS = (
    (0.7, "Known to keep a promise"),
    (0.45, "Keeps a promise, mostly"),
    (0.0, "Not to be trusted"),
)
A3_SCORE, SCORE_PER_LEVEL = 30, 10  # so that the middle riders of the ranks score 30 to 80


def score(level: float) -> float:
    return A3_SCORE + SCORE_PER_LEVEL * level


def date_of(when: KeirinCareer | HistoryLine | News) -> str:
    return f"{MONTHS[when.month - 1]}, year {when.year}"


def today(career: KeirinCareer) -> str:
    return "Retired" if career.stage == "retired" else f"{date_of(career)}  ·  {CLASSES[career.you.rank]}"


def outcome(entry: HistoryLine) -> str:
    if not entry.level:
        return "Rested"
    return ordinal(entry.place) + (f" in the {entry.round}" if entry.occasion == "open" else "")


def city_of(level: str) -> str:
    """A track's city, or nothing for a track that the circuit lacks."""
    return (circuit().track(level).city or "") if level in (*circuit().tracks, SUMMIT) else ""


def race_name(meeting: Meeting, race: MeetingRace, article: str = "the ") -> str:
    """As `heat 2` or `the final`. A race with a number takes no article."""
    if meeting.occasion != "open":
        return f"{article}race"
    alike = [each for each in meeting.races if each.round == race.round]
    return f"{race.round} {alike.index(race) + 1}" if len(alike) > 1 else article + race.round


def request_words(career: KeirinCareer, request: Request) -> str:
    if request.kind == "city":
        return f"Race at {city_of(request.level)}"
    if request.kind == "lead-out":
        return f"Lead out {career.racers[request.mate].name} in your heat"
    return "Lead at the bell, in any race"


def reputation(rival: CircuitRider, loyalty: float) -> str:
    """What is known of a rival's word: what has passed between you, or else what the circuit says."""
    if rival.trust < 0:
        return "Remembers that you broke a pact"
    if rival.betrayals:
        return f"Has broken {counted(rival.betrayals, 'pact')} with you"
    return next(words for least, words in _REPUTATIONS if loyalty >= least)


def points_needed(career: KeirinCareer) -> str:
    """How far the year's points are from the next rank that they could bring."""
    you = career.you
    for up, over in enumerate(promotion_marks(you.rank), 1):
        if you.points <= over and you.rank + up <= TOP_RANK:
            return f"{over + 1 - you.points} more for {CLASSES[you.rank + up]}"
    return "The best nine ride the Grand Prix" if you.rank == TOP_RANK else "Promotion is safe"


def head_to_head(rival: CircuitRider) -> str:
    """The player's record against a rival, with his own wins first."""
    return f"{rival.record.wins}–{rival.record.losses}" if rival.record.races else "Not met"
