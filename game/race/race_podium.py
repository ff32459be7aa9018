"""A single race's podium, from its result."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from pygame import FRect

from game.race.podium import STEPS, Panel, Placed, Podium, Remark
from game.race.regulars import encounter
from game.race.rivalry import Said, said_after
from game.shell.app import App
from game.ui.easing import glide, spring
from game.ui.layout import rows
from game.ui.words import clock, ordinal
from sim.core.race import Placing, Result
from sim.rivals.history import HeadToHead
from sprites.canvas import Canvas
from sprites.honours import METALS, draw_hung_medal
from sprites.palette import GOLD, MIST, SLATE, WHITE

P = TypeVar("P", bound=Placing)
Figures = Sequence[tuple[str, str]]  # each one's name and value

_ROW, _MEDAL_RADIUS = 36, 46


def race_podium(
    app: App,
    result: Result[P],
    placed: Callable[[P], Placed | None],
    manner_of: Callable[[P], str],
    race: str,
    note: str,
    figures: Figures,
    featured: P | None = None,
) -> Podium | None:
    """`placed` gives None for a rider with no place. `race` names it in the title, as in "Stage win".

    The panel has the `figures` of the `featured` rider, who is the player unless another is given.
    The best placed rival speaks of this race alone.
    """
    you, alone = featured or result.player, sum(each.player for each in result.riders) == 1
    shown = [(each, rider) for each in result.riders if (rider := placed(each))]
    if not shown:
        return None
    own_name, own_face = app.settings.name, app.settings.rider.looks
    riders = [
        rider._replace(face=own_face)
        if each.player and (alone or each.name == own_name) and not featured
        else rider
        for each, rider in shown
    ]
    place = you.place if any(each is you for each, _ in shown) else None
    whose = "Your race" if you.player and alone else you.name
    title, panel = title_for(race, place), figures_panel(whose, len(result.riders), place, figures)
    rivals = [(each, rider) for each, rider in shown if not rider.yours]
    if not (rivals and alone and place):
        return Podium(title, note, riders, panel=panel)
    rival, speaker = rivals[0]
    said = said_after(app, rival.name, manner_of(rival), HeadToHead().after(encounter(you, rival)))
    return Podium(title, note, riders, Remark(speaker, said.line, said.mood), panel)


def title_for(race: str, place: int | None) -> str:
    return f"{race} win" if place == 1 else "On the podium" if place and place <= STEPS else f"{race} podium"


def figures_panel(whose: str, riders: int, place: int | None, figures: Figures) -> Panel:
    return Panel(whose, f"{riders} riders", partial(_draw_figures, place, figures))


def with_word_from(said: Said, podium: Podium) -> Podium:
    """The podium with a regular's line in its bubble, and their score on the step, if they were placed."""
    riders = [each._replace(note=said.score) if each.name == said.name else each for each in podium.riders]
    speaker = next((each for each in riders if each.name == said.name), None)
    return podium._replace(riders=riders, remark=Remark(speaker, said.line, said.mood)) if speaker else podium


def time_or_gap(result: Result[Any], placing: Placing) -> str:
    """The winner's time, or a rider's gap to it. Empty for one with no time."""
    won_s = result.riders[0].time_s
    if not (won_s and placing.time_s):
        return ""
    return clock(won_s) if placing.place == 1 else f"+{clock(abs(placing.time_s - won_s))}"


def margin_figure(result: Result[Any], placing: Placing) -> Figures:
    """By how much he won or lost, if there are times to tell."""
    won = placing.place == 1
    other = next(iter(result.riders[won : won + 1]), None)
    if not (other and other.time_s and placing.time_s):
        return []
    gap_s = abs(other.time_s - placing.time_s)
    return [("Won by" if won else "Behind the winner", f"{gap_s:.3f} s" if gap_s < 60 else clock(gap_s, 1))]


def _draw_figures(place: int | None, figures: Figures, canvas: Canvas, box: FRect, age_s: float) -> None:
    """Under the medal, which drops in, the rows arrive one by one."""
    y = box.y + 140
    if place and place <= STEPS:
        middle = box.centerx, y + 4 - 40 * (1 - spring(age_s, 0.5))
        if age_s > 0.5:
            draw_hung_medal(canvas, METALS[place - 1], str(place), middle, _MEDAL_RADIUS)
    else:
        canvas.text(ordinal(place) if place else "–", box.centerx, y - 40, 96, MIST, "head", 0.5)
    for turn, ((name, value), y) in enumerate(rows(figures, box.y + 216, _ROW)):
        if entered := glide(age_s, 0.7 + 0.1 * turn):
            x = box.x + 60 * (1 - entered)
            canvas.slab(x - 2, y - 15, box.width + 4, 31, SLATE, shadow=False)
            width = canvas.text(value, x + box.width - 14, y, 18, GOLD, "head", 1, 150)
            canvas.text(name, x + 14, y, 16, WHITE, max_width=box.width - 36 - width)
