"""A stage's panel: a classification as it stands on the road, the next line, and the last one's result."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Situation
from game.modes.road.reading.start_list import StartList
from game.modes.road.reading.virtual import (
    ROWS,
    Row,
    gaps_on_the_road,
    placed_so_far,
    rows_of,
    scoring_so_far,
)
from game.modes.road.wording.goal_words import margin_words
from game.modes.road.wording.line_words import colour_of, jersey_at, line_noun, offer_words, prize_words
from game.shell.actions import Action
from game.ui.layout import rows
from game.ui.words import minutes, moved_words, ordinal
from sim.core.events import Event
from sim.core.race import View
from sim.road.setup import Line, RoadSetup
from sim.road.view import field_in
from sim.stage_race.goal import Stake
from sim.stage_race.on_the_road import before, virtual
from sim.stage_race.standings import ON_TIME
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS, draw_jersey
from sprites.palette import AMBER, GREEN, INK, MIST, NAVY, RED, WHITE

WIDTH, HEIGHT, BRIEF_HEIGHT = 252, 88, 26
_ROW, _HEAD = 20, 24
_READ_EVERY_S, _RESULT_S = 0.5, 5.0  # of the player's time
_NEAR_M = 3000.0  # from here, a line's countdown is in its colour
_FRESH_S = 600.0  # of the race: an older result was skipped past


class _Shown(NamedTuple):
    """A row as it is drawn."""

    place: str
    jersey: str | None  # that he wears
    name: str
    figure: str
    ours: bool
    climbed: int = 0
    is_danger: bool = False


class StagePanel:
    def __init__(self, setup: RoadSetup, route: Route, start_list: StartList, stake: Stake | None) -> None:
        self._setup, self._route, self._list, self._stake = setup, route, start_list, stake
        self._morning = before(setup)
        self.jersey = stake.jersey if stake else "overall"  # whose classification is shown
        self._title, self._brief, self._rows = "", "", tuple[_Shown, ...]()
        self._emblem, self._read_for = self.jersey, tuple[object, ...]()
        self._taken: Counter[Line] = Counter()  # the places that have gone at each line
        self._clock_s, self._scored, self._result_until_s = 0.0, 0, 0.0

    def show_next(self) -> None:
        order = [*JERSEYS]
        self.jersey, self._result_until_s = order[(order.index(self.jersey) + 1) % len(order)], 0.0

    def update(
        self, view: View, watched: int, situation: Situation, events: Sequence[Event], elapsed_s: float
    ) -> None:
        """It reads the race twice a second, so that its figures can be read however fast that is played."""
        self._clock_s += elapsed_s
        if self._read_for == (now := (self.jersey, watched, self._clock_s // _READ_EVERY_S)):
            return
        self._read_for, field = now, field_in(view)
        crossed = scoring_so_far(self._setup, events, view.time_s)
        scored = [event for event in crossed if event.other < len(self._route.lines)]
        latest = [event for event in scored if event.other == scored[-1].other]
        fresh = len(scored) > self._scored and view.time_s - latest[0].time_s < _FRESH_S
        if fresh and (len(scored) - len(latest) + ROWS > self._scored or watched in self._own_in(scored)):
            self._result_until_s = self._clock_s + _RESULT_S
        self._scored, self._taken = len(scored), Counter(self._setup.lines[event.other] for event in scored)
        you = watched if field.saddled[watched] else None
        if latest and self._clock_s < self._result_until_s:
            self._show_result(self._setup.lines[latest[0].other], [event.rider for event in latest], you)
            return
        gaps_s = gaps_on_the_road(self._setup, field, situation, view.time_s, events)
        placed = placed_so_far(self._setup, field, events)
        now_standing = virtual(self._setup, gaps_s.tolist(), crossed, placed)
        values = {
            rider: value for rider, value in now_standing.ranking(self.jersey) if rider in self._list.own
        }
        best = next(iter(values), watched)
        best = watched if values.get(watched) == values.get(best) else best
        at_stake = self._stake and self._stake.jersey == self.jersey
        rider = self._stake.rider if self._stake and at_stake else best
        found = rows_of(self._morning, now_standing, self.jersey, rider, self._list.own, placed)
        self._emblem, self._title = self.jersey, f"{JERSEYS[self.jersey].title} on the road".upper()
        self._rows = tuple(self._standing(row, you) for row in found)
        self._brief = self._standing_in_brief(found, rider)

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        key = canvas.key_name(Action.DASHBOARD)
        names = tuple(row._replace(place="", figure="", climbed=0) for row in self._rows)  # seldom changed
        canvas.still(_draw_card, (x, y, WIDTH, HEIGHT), self._emblem, self._title, key, names)
        for row, middle in rows(self._rows, y + _HEAD + 1, _ROW):
            _draw_figures(canvas, x, middle, row)

    def draw_in_brief(self, canvas: Canvas, x: float, y: float) -> None:
        """On one plate, for a player whose eyes are on the road."""
        if self._brief:
            canvas.slab(x - 2, y, WIDTH + 4, BRIEF_HEIGHT)
            draw_jersey(canvas, self._emblem, x + 19, y + BRIEF_HEIGHT / 2)
            canvas.text(self._brief, x + 35, y + BRIEF_HEIGHT / 2, 16, WHITE, "head", max_width=WIDTH - 42)

    def draw_next_line(self, canvas: Canvas, x: float, y: float, at_m: float, always: bool) -> None:
        """The countdown, on a plate whose top left is at (x, y). Unless `always`, only when it is near."""
        line = self._route.line_after(at_m)
        if line is None or not ((near := (left_m := line.at_m - at_m) < _NEAR_M) or always):
            return
        canvas.still(_draw_line_plate, (x, y, WIDTH, 24), line, self._taken[line] + 1, near)
        figure, unit = (f"{round(left_m, -1):.0f}", "m") if left_m < 995 else (f"{left_m / 1000:.1f}", "km")
        canvas.digits(figure, x + WIDTH - 32, y + 12, 18, INK if near else WHITE, 1)
        canvas.text(unit, x + WIDTH - 29, y + 13, 13, INK if near else MIST)

    def _own_in(self, scored: Sequence[Event]) -> list[int]:
        """The team's riders who have scored since the last reading."""
        return [event.rider for event in scored[self._scored :] if event.rider in self._list.own]

    def _show_result(self, line: Line, scorers: list[int], you: int | None) -> None:
        """The first three, of whom the last gives way to the team's best."""
        ours = [rider for rider in scorers if rider == you] or [
            each for each in scorers if each in self._list.own
        ]
        shown = sorted([*dict.fromkeys((scorers[0], *ours[:1], *scorers))][:ROWS], key=scorers.index)
        self._emblem = jersey_at(line)
        self._title = f"At the {line_noun(line)}".upper()
        best = (ours or scorers)[0]
        place = scorers.index(best) + 1
        self._brief = f"{self._list.surnames[best]} {ordinal(place)}: {prize_words(line, place)}"
        places = {rider: scorers.index(rider) + 1 for rider in shown}
        self._rows = tuple(
            self._row(rider, str(place), prize_words(line, place), you) for rider, place in places.items()
        )

    def _standing_in_brief(self, found: list[Row], rider: int) -> str:
        """His place, against the leader, or against the danger if he leads."""
        his = [row for row in found if row.rider == rider]
        others = [row for row in found if row.rider != rider]
        if not (his and others):
            return "The only one ranked" if his else "Not ranked yet"
        leads = found[0] is his[0]
        other = next((row for row in others if row.is_danger and leads), others[0])
        margin, name = his[0].value - other.value, self._list.surnames[other.rider]
        against = (
            f"{margin_words(self.jersey, margin)} {'up on' if leads else 'behind'}"
            if margin
            else "level with"
        )
        return f"{'=' * his[0].is_shared}{ordinal(his[0].place)}, {against} {name}"

    def _standing(self, row: Row, you: int | None) -> _Shown:
        if self.jersey not in ON_TIME:
            figure = margin_words(self.jersey, row.value)
        elif self._morning.stages and row.place == 1 and not row.is_shared:
            figure = "Leads"
        else:
            figure = f"+{minutes(row.value)}"
        shown = self._row(row.rider, f"{'=' * row.is_shared}{row.place}", figure, you)
        return shown._replace(climbed=row.climbed, is_danger=row.is_danger)

    def _row(self, rider: int, place: str, figure: str, you: int | None) -> _Shown:
        names = self._list
        name = "YOU" if rider == you else names.surnames[rider].upper()
        return _Shown(place, names.jerseys.get(rider), name, figure, rider in names.own)


def _draw_card(
    canvas: Canvas, x: float, y: float, emblem: str, title: str, key: str, names: tuple[_Shown, ...]
) -> None:
    canvas.card(x, y, WIDTH, HEIGHT)
    draw_jersey(canvas, emblem, x + 19, y + 13, 17)
    canvas.text(title, x + 33, y + 13, 13, JERSEYS[emblem].colour, "head", max_width=WIDTH - 84)
    width = max(20, canvas.measure(key, 11, "head") + 10)
    canvas.chip(key, x + WIDTH - 14 - width, y + 13, width, MIST, INK, 14, 11)
    for row, middle in rows(names, y + _HEAD + 1, _ROW):
        _draw_name(canvas, x, middle, row)
    if not names:
        canvas.text("Nobody is ranked yet", x + 14, y + 52, 15, MIST)


def _draw_name(canvas: Canvas, x: float, y: float, row: _Shown) -> None:
    if row.ours:
        canvas.slab(x + 6, y - _ROW / 2 + 0.5, WIDTH - 12, _ROW - 1, RED, shadow=False)
    left = x + 44 + canvas.text(row.name, x + 40, y, 15, WHITE, "head", max_width=84)
    if row.jersey:
        draw_jersey(canvas, row.jersey, left + 8, y, 16)
    if row.is_danger:
        canvas.chip("!", left + 18 * bool(row.jersey), y, 15, AMBER, INK, 14, 13)


def _draw_figures(canvas: Canvas, x: float, y: float, row: _Shown) -> None:
    canvas.text(row.place, x + 23, y, 15, WHITE, "head", 0.5, 28)
    right = x + WIDTH - 20 - canvas.text(row.figure, x + WIDTH - 14, y, 15, WHITE, "head", 1, 84)
    if row.climbed:
        colour = WHITE if row.ours else GREEN if row.climbed > 0 else MIST
        canvas.text(moved_words(row.climbed), right, y, 12, colour, "bold", 1)


def _draw_line_plate(canvas: Canvas, x: float, y: float, line: Line, place: int, near: bool) -> None:
    canvas.slab(x - 2, y, WIDTH + 4, 24, colour_of(line) if near else NAVY)
    width = canvas.text(line_noun(line).upper(), x + 14, y + 12, 15, INK if near else colour_of(line), "head")
    canvas.text(
        offer_words(line, place), x + 20 + width, y + 13, 13, INK if near else MIST, max_width=158 - width
    )
