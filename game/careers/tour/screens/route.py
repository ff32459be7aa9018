"""The Tour's route: a road through each chapter's land, with its events, their stars and its rival."""

import math
from collections.abc import Iterator
from pathlib import Path

from pygame import FRect

from game.careers.tour.judging import Contest, StarRules
from game.careers.tour.ladder import Ladder, own_events
from game.careers.tour.screens.card import EventCard
from game.careers.tour.screens.conditions import draw_condition
from game.careers.tour.screens.emblems import kind_of
from game.careers.tour.screens.help import TOUR_HELP
from game.careers.tour.screens.route_picture import draw_page, draw_pin, draw_tabs, own_page
from game.careers.tour.screens.stars import ladder_of
from game.careers.tour.screens.visit import Visit
from game.race.fanfare import Honour, celebrate, promotion
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, HELP, LEFT_RIGHT, UP_DOWN, Hint
from game.shell.scene import Scene
from game.ui.advice import in_the_players_terms
from game.ui.layout import MARGIN, begin_page, bottom_of, split_across, split_down
from game.ui.screen import Screen
from game.ui.words import counted
from levels.files import BadInputError, printable
from levels.tour import Chapter, is_event, read_event
from levels.tour.event import STARS, TourEvent
from sprites.canvas import Canvas
from sprites.honours import draw_star
from sprites.palette import AMBER, GOLD, MIST, SLATE, WHITE
from sprites.pen import Point

_OWN_A_PAGE = 6
_TABS_TOP, _TABS_HEIGHT, _DETAILS_HEIGHT = 68, 54, 124
_GLIDE_PER_S = 9.0


class TourRoute(Screen):
    fixed_help = TOUR_HELP

    def __init__(self, app: App, event: TourEvent | None = None, opens_card: bool = False) -> None:
        """An `event` from a dropped file is shown among the player's own."""
        super().__init__(app)
        self.ladder = ladder_of(app)
        self._own, problems = own_events()
        if problems:
            more = f" ({counted(len(problems) - 1, 'more file')} too)" if problems[1:] else ""
            app.notices.mention_once(f"An event is left out{more}. {problems[0]}")
        self._words: dict[str, list[str] | BadInputError] = {}
        self._show(event or self.ladder.next_event or self.ladder.events[-1])
        self._scroll, self._at = float(self._page), float(self._place)  # these two glide after the focus
        self._opens_card, self._age_s = opens_card, 0.0
        self._celebrated = self.ladder
        self._tabs: list[FRect] = []
        self._stops: list[tuple[FRect, TourEvent]] = []
        self._details = FRect()

    @property
    def event(self) -> TourEvent:
        return self._pages[self._page].events[self._place]

    def open_card(self) -> None:
        app, page = self.app, self._pages[self._page]
        if not self.ladder.is_open(self.event):
            app.speaker.play("bump")
            app.notices.tell(
                f"Win {counted(page.opens_at - self.ladder.won, 'more star')} to open this chapter."
            )
            return
        with app.notices.on_failure("This event cannot be ridden."):
            visit = Visit(app, Contest(self.event, app.settings.name), self._come_back)
            app.push(EventCard(app, visit, page.land, self.draw))

    def uncover(self) -> None:
        self.ladder = ladder_of(self.app)

    def close(self) -> None:
        self.app.notices.clear_news()

    def update(self, elapsed_s: float) -> None:
        self._age_s += elapsed_s * self.app.settings.shake
        share = min(1.0, _GLIDE_PER_S * elapsed_s) if self.app.settings.shake else 1.0
        self._scroll = max(self._page - 1.0, min(self._page + 1.0, self._scroll))
        self._scroll += (self._page - self._scroll) * (share if abs(self._page - self._scroll) > 0.001 else 1)
        self._at += (self._place - self._at) * share
        if self._opens_card:
            self._opens_card = False
            self.open_card()
        self._celebrate()

    def press(self, action: Action) -> None:
        if action is Action.CONFIRM:
            self.open_card()
        elif action.horizontal:
            events = [event for page in self._pages for event in page.events]
            self._go_to(events[(events.index(self.event) + action.horizontal) % len(events)])
        elif action.vertical:
            self._turn_to((self._page + action.vertical) % len(self._pages))
        else:
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        under = next((event for box, event in self._stops if box.collidepoint(place)), None)
        if under and under != self.event:
            self._go_to(under)
        if clicked and (under or self._details.collidepoint(place)):
            self.open_card()
        elif clicked and (tab := FRect(place, (1, 1)).collidelist(self._tabs)) >= 0:
            on_own = tab == len(self._tabs) - 1 and tab <= self._page < len(self._pages) - 1
            self._turn_to(self._page + 1 if on_own else tab)

    def drop(self, path: Path) -> Scene | None:
        if not is_event(path):
            return None
        self._show(read_event(path))
        self._opens_card = True
        return self

    def draw(self, canvas: Canvas) -> None:
        begin_page(canvas, "THE TOUR", self._pages[self._page].line)
        total = canvas.text(f"of {self.ladder.most}", canvas.width - MARGIN, 42, 18, MIST, align=1)
        total += canvas.text(str(self.ladder.won), canvas.width - MARGIN - total - 8, 36, 36, GOLD, "head", 1)
        draw_star(canvas, (canvas.width - MARGIN - total - 34, 35), 19)
        tabs = FRect(MARGIN, _TABS_TOP, canvas.width - 2 * MARGIN, _TABS_HEIGHT)
        self._tabs = draw_tabs(canvas, tabs, self.ladder, self._own, self._page)
        top, details_top = _TABS_TOP + _TABS_HEIGHT + 8, bottom_of(canvas) + 4 - _DETAILS_HEIGHT
        self._stops = []
        for index in {math.floor(self._scroll), math.ceil(self._scroll)} & {*range(len(self._pages))}:
            box = FRect(
                round((index - self._scroll) * canvas.width), top, canvas.width, details_top - 8 - top
            )
            page, is_here = self._pages[index], index == self._page
            stops = draw_page(canvas, box, self.ladder, page, self._place if is_here else None)
            if is_here:
                self._stops = list(zip(stops, page.events, strict=True))
                lift = 4 * math.sin(4 * self._age_s) ** 2
                draw_pin(canvas, box, page, self._at, self.app.settings.rider.looks, lift)
        self._details = FRect(MARGIN, details_top, canvas.width - 2 * MARGIN, _DETAILS_HEIGHT)
        self._draw_details(canvas, self._details)
        moves = Hint(LEFT_RIGHT, "Event"), Hint(UP_DOWN, "Chapter")
        canvas.hints([Hint(Action.CONFIRM, "Open"), *moves, HELP, BACK])

    def _show(self, event: TourEvent) -> None:
        """Puts the focus on an event. One of the player's takes the place of any other with its id."""
        if not self.ladder.chapter_of(event) and event not in self._own:
            self._own = [event, *(each for each in self._own if each.id != event.id)]
            self._words.pop(event.id, None)
        self._pages: list[Chapter] = [*self.ladder.chapters] + [
            own_page(self._own[first : first + _OWN_A_PAGE])
            for first in range(0, len(self._own), _OWN_A_PAGE)
        ]
        self._page = next(index for index, page in enumerate(self._pages) if event in page.events)
        self._place = self._pages[self._page].events.index(event)

    def _go_to(self, event: TourEvent) -> None:
        page = self._page
        self.app.notices.clear_news()  # which may be of a closed chapter
        self._show(event)
        if page != self._page:
            self._at = self._place + (-1.0 if self._page > page else 1.0)
        self.app.speaker.play("tick")

    def _turn_to(self, page: int) -> None:
        self._go_to(min(self._pages[page].events, key=lambda event: bool(self.ladder.stars(event))))

    def _come_back(self, event: TourEvent | None) -> None:
        self.app.back_to(self)
        if event:
            self._show(event)
            self._scroll = float(self._page)
            self.open_card()
        self._celebrate()

    def _celebrate(self) -> None:
        before, self._celebrated = self._celebrated, self.ladder
        if before is not self.ladder:
            for honour in _honours(before, self.ladder):
                celebrate(self.app, honour)

    def _draw_details(self, canvas: Canvas, box: FRect) -> None:
        event = self.event
        canvas.panel(box)
        about, stars = split_across(box.inflate(-40, -16), None, 470, gap=24)
        width = canvas.text(
            event.name.upper(), about.x, about.y + 22, 32, WHITE, "head", max_width=about.width - 200
        )
        kind = kind_of(event).upper()
        canvas.chip(
            kind, about.x + width + 16, about.y + 22, canvas.measure(kind, 14, "head") + 24, SLATE, WHITE, 24
        )
        words = self._star_words(event)
        if isinstance(words, BadInputError):
            cause = printable(str(words).removeprefix(f"{event.path}: "))[:220]
            canvas.paragraph(cause, about.x, about.y + 54, about.width, 16, AMBER)
            return
        story = in_the_players_terms(self.app, event.plan.story)
        canvas.paragraph(story, about.x, about.y + 54, about.width, 17, MIST)
        for star, (row, each) in enumerate(
            zip(split_down(stars, *[None] * STARS, gap=3), words, strict=True), 1
        ):
            canvas.slab_in(row, SLATE, shadow=False)
            draw_condition(canvas, row, each, star in self.ladder.stars(event), 16, 12, WHITE)

    def _star_words(self, event: TourEvent) -> list[str] | BadInputError:
        if event.id not in self._words:
            try:
                self._words[event.id] = StarRules(event).star_words
            except BadInputError as error:
                self._words[event.id] = error
        return self._words[event.id]


def _honours(before: Ladder, now: Ladder) -> Iterator[Honour]:
    for chapter in now.chapters:
        if now.has_opened(chapter) and not before.has_opened(chapter):
            yield promotion(str(chapter.number), chapter.name, chapter.line, "A new chapter")
    if now.next_event is None and before.next_event is not None:
        yield Honour("The whole Tour", f"All {now.most} stars", "There is nothing left to prove.", draw_star)
    elif now.stars(now.events[-1]) and not before.stars(now.events[-1]):
        left = f"{counted(now.most - now.won, 'star')} still to win."
        yield Honour("The end of the road", now.events[-1].name, left, draw_star)
