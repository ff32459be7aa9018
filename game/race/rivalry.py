"""Rivals on screen: what one says before and after a race, and remembering how it went."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.shell.app import App
from levels.rivals.lines import line_after, line_before, score
from saves.rivalries import Rivalries
from sim.rivals.history import Encounter, HeadToHead
from sprites.canvas import Canvas
from sprites.palette import Kit
from sprites.portraits.looks import Mood
from sprites.portraits.speech import draw_remark


class Said(NamedTuple):
    """A rival's line, with the head-to-head in words and the face that goes with it."""

    name: str
    line: str
    score: str
    mood: Mood

    def draw(self, canvas: Canvas, kit: Kit, box: FRect) -> None:
        draw_remark(canvas, self.name, self.name, kit, self.line, box, self.score, self.mood)


def said_before(app: App, name: str, manner: str, history: HeadToHead | None = None) -> Said:
    """A career passes its own history. Without one, it is what `remember` has kept."""
    history = history or app.rivalries.with_rider(name)
    line = line_before(name, manner, history, app.settings.rider.pronouns)
    return Said(name, line, score(history), "grim" if history.streak > 0 else "smirk")


def said_after(app: App, name: str, manner: str, history: HeadToHead | None = None) -> Said:
    """The race must be in the history already."""
    history = history or app.rivalries.with_rider(name)
    line = line_after(name, manner, history, app.settings.rider.pronouns)
    return Said(name, line, score(history), "glum" if history.streak > 0 else "grin")


def remember(app: App, race: Mapping[str, Encounter]) -> None:
    """Keeps how one race went against each of these rivals. Call it once for each race."""
    app.rivalries.add(race)
    app.saver.save(Rivalries, "What your rivals remember", app.rivalries.save)
