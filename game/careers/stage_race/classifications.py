"""The classifications in full, one to a page. After a stage, the first page says what changed."""

from collections.abc import Sequence

from pygame import FRect

from game.careers.stage_race import words
from game.careers.stage_race.boards import draw_board
from game.careers.stage_race.help import STAGE_RACE_HELP
from game.careers.stage_race.news import news_of, stage_winner
from game.careers.stage_race.overview import STAGE, Overview
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, HELP, LEFT_RIGHT, UP_DOWN, Hint
from game.ui.focus import Focusable
from game.ui.layout import MARGIN, begin_page, split_across, split_down
from game.ui.screen import Screen
from game.ui.table import Column, Table
from game.ui.words import moved_words, ordinal
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS, draw_jersey
from sprites.palette import GOLD, INK, MIST, NAVY, RED, STEEL, WHITE
from sprites.pen import Point
from sprites.portraits.figure import draw_portrait

_NEWS, _OUT = "news", "out"
_TITLES = {
    _NEWS: "What changed",
    STAGE: "Stage",
    **{key: each.title for key, each in JERSEYS.items()},
    _OUT: "Out",
}
_RULES = {
    STAGE: "A rider within a second of the one ahead, or 3 s on a flat stage, gets the same time.",
    "overall": "The least time over all stages, less the bonuses won at sprints and finishes.",
    "points": "Points are won at each finish, most of all on the flat, and at the intermediate sprint.",
    "mountains": "Points are won on each summit. The harder the climb, the more it gives.",
    "young": "The overall, among the riders who are under 26.",
    _OUT: "A rider who crashes out, misses the time cut or withdraws does not start again.",
}
_SIDE_WIDTH = 330


class Classifications(Screen):
    fixed_help = STAGE_RACE_HELP

    def __init__(
        self, app: App, overview: Overview, before: Overview | None = None, page: str = "overall"
    ) -> None:
        super().__init__(app)
        self._overview, self._before = overview, before
        self._pages = [name for name in _TITLES if before or name != _NEWS]
        self._news = news_of(before, overview) if before else []
        self._tabs = Focusable()  # its focus is the page that is shown
        self._show(self._pages.index(_NEWS if before else page))

    @property
    def page(self) -> str:
        return self._pages[self._tabs.focus]

    def press(self, action: Action) -> None:
        if action.horizontal:
            self._show((self._tabs.focus + action.horizontal) % len(self._pages))
        elif action is Action.SKIP:
            self._to_your_next_rider()
        elif action in (Action.CONFIRM, Action.BACK):
            self.app.pop()
        elif not self.table.press(action):
            return
        self.app.speaker.play("tick")

    def point(self, place: Point, clicked: bool) -> None:
        if clicked and self._tabs.focus_at(place, len(self._pages)):
            self._show(self._tabs.focus)
        elif clicked and self.page == _NEWS:
            self.app.pop()
        else:
            self.table.point(place)

    def draw(self, canvas: Canvas) -> None:
        overview, count = self._overview, len(self._overview.itinerary.stages)
        when = f"After stage {overview.ridden} of {count}" if overview.ridden else "Before the start"
        tabs, box = split_down(
            begin_page(canvas, overview.itinerary.name.upper(), "Final" if overview.is_over else when),
            32,
            None,
        )
        self._draw_tabs(canvas, tabs)
        hints = [Hint(Action.CONFIRM, "Go on"), Hint(LEFT_RIGHT, "Page")]
        if self.page == _NEWS:
            self._draw_news(canvas, box)
        else:
            table, side = split_across(box, None, _SIDE_WIDTH)
            self._draw_table(canvas, table)
            self._draw_side(canvas, side)
            hints += [Hint(UP_DOWN, "Scroll"), Hint(Action.SKIP, "Your riders")]
        canvas.hints([*hints, HELP, BACK])

    def _show(self, index: int) -> None:
        self._tabs.focus, overview = index, self._overview
        riders = [each.rider for each in overview.rankings.get(self.page, ())]
        last = (
            Column("WHY", 16)
            if self.page == _OUT
            else Column("POINTS" if self.page in ("points", "mountains") else "TIME", 10, 1, True)
        )
        if self.page == _OUT:
            riders = sorted(
                overview.standings.out, key=lambda rider: -overview.standings.left_on.get(rider, 0)
            )
        columns = [
            Column("STAGE" if self.page == _OUT else "PLACE", 6, 0.5, True),
            Column("", 3),
            Column("RIDER", 24, bold=True),
            Column("TEAM", 20),
            Column("", 21 - last.width),
            last,
        ]
        self.table = Table(columns, riders, self._cells)
        self.table.players_row = riders.index(overview.you) if overview.you in riders else -1

    def _to_your_next_rider(self) -> None:
        table = self.table
        rows = [row for row, rider in enumerate(table.items) if self._overview.entrants[rider].yours]
        table.focus = next((row for row in (*(row for row in rows if row > table.focus), *rows)), table.focus)

    def _cells(self, row: int, rider: int) -> Sequence[str]:
        overview, entrant = self._overview, self._overview.entrants[rider]
        note = "You" if rider == overview.you else "Yours" if entrant.yours else ""
        if self.page == _OUT:
            stage = str(overview.standings.left_on.get(rider, "–"))
            return stage, "", entrant.name, entrant.team, note, words.out_words(overview, rider).capitalize()
        was = self._before.places[self.page].get(rider) if self._before and self.page != STAGE else None
        moved = f"{moved_words(was - row - 1)}  " if was and was != row + 1 else ""
        return (
            str(row + 1),
            "",
            entrant.name,
            entrant.team,
            moved + note,
            words.figure(overview, self.page, rider),
        )

    def _draw_tabs(self, canvas: Canvas, box: FRect) -> None:
        self._tabs.boxes = split_across(box, *[None] * len(self._pages), gap=2)
        for name, tab in zip(self._pages, self._tabs.boxes, strict=True):
            shown, icon = name == self.page, 12 * (name in JERSEYS)
            canvas.slab(tab.x, tab.y, tab.width, tab.height, WHITE if shown else NAVY, shadow=False)
            width = canvas.text(
                _TITLES[name].upper(),
                tab.centerx + icon,
                tab.centery,
                18,
                INK if shown else MIST,
                "head",
                0.5,
                tab.width - 50,
            )
            if icon:
                draw_jersey(canvas, name, tab.centerx - width / 2 - 4, tab.centery, 22)

    def _draw_table(self, canvas: Canvas, box: FRect) -> None:
        table, overview = self.table, self._overview
        if not table.items:
            canvas.text(
                "Nobody yet." if not overview.is_over else "Nobody.", *box.center, 22, MIST, align=0.5
            )
            return
        table.draw(canvas, box)
        for rider, row in zip(table.items[table.first_shown :], table.boxes, strict=False):
            x, y = row.x + 14 + 0.098 * (row.width - 38), row.centery - 1.5
            if rider in overview.worn:
                draw_jersey(canvas, overview.worn[rider], x, y, 22)
            else:
                canvas.slab(x - 9.5, y - 9, 19, 18, MIST, shadow=False)
                canvas.slab(x - 8, y - 8, 16, 16, overview.entrants[rider].kit.jersey, shadow=False)

    def _draw_side(self, canvas: Canvas, box: FRect) -> None:
        """The focused rider, with his place in every classification, and this one's rule."""
        overview, (card, rule) = self._overview, split_down(box, None, 124)
        canvas.panel(rule, "THE RULE")
        canvas.paragraph(_RULES[self.page], rule.x + 14, rule.y + 46, rule.width - 28, 16, MIST)
        canvas.panel(card)
        if not self.table.items:
            return
        rider, left = self.table.focused, card.x + MARGIN
        entrant = overview.entrants[rider]
        draw_portrait(
            canvas, entrant.name, overview.kit_of(rider), FRect(left, card.y + 16, card.width - 32, 176)
        )
        canvas.text(entrant.name, left, card.y + 218, 28, WHITE, "head", max_width=card.width - 32)
        wins = [
            str(number) for number, first in enumerate(overview.standings.stages, 1) if first[:1] == [rider]
        ]
        won = f"  ·  won {'stages' if wins[1:] else 'stage'} {', '.join(wins)}" if wins else ""
        canvas.text(entrant.team + won, left, card.y + 246, 16, MIST, max_width=card.width - 32)
        placed = [jersey for jersey in JERSEYS if rider in overview.places[jersey]]
        for row, jersey in enumerate(placed):
            y = card.y + 286 + 36 * row
            draw_jersey(canvas, jersey, left + 12, y, 24)
            canvas.text(JERSEYS[jersey].title, left + 34, y, 17, MIST)
            canvas.text(ordinal(overview.places[jersey][rider]), card.right - 108, y, 20, WHITE, "head", 1)
            canvas.text(words.figure(overview, jersey, rider), card.right - MARGIN, y, 17, MIST, align=1)

    def _draw_news(self, canvas: Canvas, box: FRect) -> None:
        overview = self._overview
        left, overall, card = split_across(box, 390, 390, None)
        winners, stage = split_down(left, 132, None)
        canvas.panel(winners)
        if (winner := stage_winner(overview)) is not None:
            entrant, x = overview.entrants[winner], winners.x + 146
            draw_portrait(canvas, entrant.name, entrant.kit, FRect(winners.x + 10, winners.y + 10, 122, 112))
            canvas.chip(
                f"WINS STAGE {overview.ridden}",
                x,
                winners.y + 30,
                132,
                RED if entrant.yours else GOLD,
                WHITE if entrant.yours else INK,
                24,
                16,
            )
            canvas.text(entrant.name, x, winners.y + 70, 30, WHITE, "head", max_width=winners.right - x - 12)
            canvas.text(entrant.team, x, winners.y + 102, 17, MIST, max_width=winners.right - x - 12)
        draw_board(canvas, stage, overview, STAGE, title=f"STAGE {overview.ridden}")
        draw_board(canvas, overall, overview, "overall", self._before)
        canvas.panel(card, "WHAT CHANGED")
        y, width = card.y + 54, card.width - 70
        for news in self._news:
            if y + 24 * len(canvas.wrap(news.text, width, 18)) > card.bottom:
                break
            if news.jersey:
                draw_jersey(canvas, news.jersey, card.x + 28, y, 24)
            else:
                canvas.slab(card.x + 20, y - 7, 16, 14, RED if news.yours else STEEL, shadow=False)
            y += 14 + canvas.paragraph(
                news.text, card.x + 52, y, width, 18, WHITE if news.yours or news.jersey else MIST
            )
