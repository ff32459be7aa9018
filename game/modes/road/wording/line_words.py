"""A stage's intermediate sprints and summits, and their prizes, in words."""

from game.ui.words import counted, ordinal
from sim.road.setup import Line
from sprites.jerseys import JERSEYS
from sprites.palette import Colour


def jersey_at(line: Line) -> str:
    """The classification that is mainly raced for there."""
    return "mountains" if line.kind == "summit" else "points"


def colour_of(line: Line) -> Colour:
    return JERSEYS[jersey_at(line)].colour


def line_noun(line: Line) -> str:
    """As it is written inside a sentence."""
    if line.kind != "summit":
        return line.kind
    return "HC summit" if line.category == "HC" else f"cat. {line.category} summit"


def prize_words(line: Line, place: int) -> str:
    """What a place, from 1, is worth at a line before the finish."""
    points = (line.mountain_points if line.kind == "summit" else line.points)[place - 1 : place]
    prizes = [counted(each, "pt") for each in points] + [
        f"{each} s" for each in line.bonuses_s[place - 1 : place]
    ]
    return ", ".join(prizes)


def offer_words(line: Line, place: int) -> str:
    """The best that is left there, when `place` is the first that is still open."""
    if place > line.scorers:
        return "all taken"
    return prize_words(line, place) if place == 1 else f"{ordinal(place)}: {prize_words(line, place)}"
