"""A rival's line before or after a race, chosen from `lines.toml` by what really happened."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

from levels.finding import read_level
from sim.rivals.history import HeadToHead
from sim.rivals.pronouns import THEY, Pronouns

_Book = dict[str, dict[str, dict[str, list[str]]]]  # by manner, before or after, and occasion

_NARROW_S, _WIDE_S = 0.1, 5.0
_A_RUN = 3  # races in a row
_LONGEST_PLACE = 24  # letters, in a line


def line_before(name: str, manner: str, history: HeadToHead, you: Pronouns = THEY) -> str:
    return _line(name, manner, "before", occasion_before(history), history, you)


def line_after(name: str, manner: str, history: HeadToHead, you: Pronouns = THEY) -> str:
    """The history must include the race that has just ended."""
    return _line(name, manner, "after", occasion_after(history), history, you)


def occasion_before(history: HeadToHead) -> str:
    """What is most on the rival's mind. "Won" and "lost" are the rival's."""
    if history.last is None:
        return "strangers"
    level = history.wins == history.losses > 1
    return _remarkable(history) or ("level" if level else _outcome(history))


def occasion_after(history: HeadToHead) -> str:
    if history.last is None:
        raise ValueError("the history holds no race to speak of")
    if abs(history.ended_streak) >= _A_RUN and not history.last.incident:
        return "run-ended" if history.last.won else "revenge"
    wide = (history.last.margin_s or 0) >= _WIDE_S
    return _remarkable(history) or _outcome(history) + "-widely" * wide


def score(history: HeadToHead) -> str:
    """Such as "You lead 3–1"."""
    if not history.races:
        return "First meeting"
    state = (
        "Level at"
        if history.wins == history.losses
        else "You lead"
        if history.wins > history.losses
        else "You trail"
    )
    return f"{state} {history.wins}–{history.losses}"


@cache
def book() -> _Book:
    return read_level(Path(__file__).with_name("lines.toml"), _Book)


def _outcome(history: HeadToHead) -> str:
    return "lost" if history.streak > 0 else "won"


def _remarkable(history: HeadToHead) -> str:
    """An incident, a close finish or a run of results, if the last race had one."""
    if history.last and history.last.incident:
        return history.last.incident
    if history.last and 0 < (history.last.margin_s or 0) < _NARROW_S:
        return f"{_outcome(history)}-narrowly"
    if abs(history.streak) >= _A_RUN:
        return "keeps-losing" if history.streak > 0 else "keeps-winning"
    return ""


def _line(name: str, manner: str, when: str, occasion: str, history: HeadToHead, you: Pronouns) -> str:
    """Each race moves on to the next line that fits, so that the same result brings other words."""
    facts, lines = _facts(history, you), []
    for voice in (manner, "anyone"):
        for line in book()[voice][when].get(occasion, ()):
            with suppress(KeyError):  # it needs a fact that is not known
                lines.append(line.format_map(facts))
    return lines[(crc32(name.encode()) + history.races) % len(lines)]


def _facts(history: HeadToHead, you: Pronouns) -> dict[str, object]:
    facts: dict[str, object] = {
        "streak": abs(history.streak),
        "ended": abs(history.ended_streak),
        "races": history.races,
        "mine": history.losses,
        "them": you.them,
    }
    if history.last and history.last.where and len(history.last.where) <= _LONGEST_PLACE:
        facts["where"] = history.last.where
    if history.last and (margin_s := history.last.margin_s or 0) >= 0.001:
        facts["margin"] = f"{margin_s:.3f} s" if margin_s < _NARROW_S else f"{margin_s:.0f} seconds"
    return facts
