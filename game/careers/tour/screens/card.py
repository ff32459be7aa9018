"""An event's card: what it is, what its stars ask for, and who is waiting."""

from collections.abc import Callable

from pygame import FRect

from game.careers.tour.judging import race_title
from game.careers.tour.screens.conditions import draw_condition
from game.careers.tour.screens.emblems import draw_emblem, kind_of
from game.careers.tour.screens.loading import made_ready
from game.careers.tour.screens.riding import prompt_words
from game.careers.tour.screens.rivals import rivals_kit
from game.careers.tour.screens.visit import Visit
from game.careers.tour.screens.watching import watch_proof
from game.race.loading import Preparation
from game.race.rivalry import said_before
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, HELP, UP_DOWN, Hint
from game.ui.advice import in_the_players_terms
from game.ui.focus import Focusable
from game.ui.layout import split_across, split_down
from game.ui.screen import Screen
from levels.files import BadInputError
from levels.tour.event import STARS
from sprites.canvas import Canvas
from sprites.frame_time import budget_s
from sprites.landscapes import landscape
from sprites.palette import CYAN, GOLD, INK, MIST, PLAYER_KIT, RED, SLATE, STEEL, WHITE, Kit
from sprites.pen import Point
from sprites.portraits.figure import Who, draw_bust
from sprites.portraits.looks import Mood

_WIDTH, _HEIGHT, _BANNER = 1000, 590, 190
_PREPARING_S = 0.005  # of a usual frame


class EventCard(Screen):
    def __init__(self, app: App, visit: Visit, land: str, behind: Callable[[Canvas], object]) -> None:
        super().__init__(app)
        self.visit, self._land, self._behind = visit, land, behind
        self.event, self._stars = visit.contest.event, Focusable()
        won = visit.ladder.stars(self.event)
        self._stars.focus = next((star - 1 for star in range(1, STARS + 1) if star not in won), STARS - 1)
        self._preparation = Preparation(made_ready(app, visit.contest.heats[visit.cup.rounds]))
        self._ride_button, self._watch_button = FRect(), FRect()
        self.uncover()

    def uncover(self) -> None:
        rival = self.event.plan.rival
        self._said = said_before(self.app, rival.name, rival.manner) if rival else None

    def update(self, elapsed_s: float) -> None:
        try:
            self._preparation.work(budget_s(_PREPARING_S, elapsed_s))
        except BadInputError as error:
            self.app.notices.warn(str(error))

    def press(self, action: Action) -> None:
        if action is Action.CONFIRM or (action is Action.RETRY and self.visit.cup.rounds):
            self.app.notices.clear_news()
            self.app.push(self.visit.resume() if action is Action.CONFIRM else self.visit.race())
        elif action is Action.REPLAY:
            watch_proof(self.app, self.visit.contest, self._stars.focus + 1)
        elif self._stars.move_focus(action, STARS):
            self.app.speaker.play("tick")
        else:
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        self._stars.focus_at(place, STARS)
        if clicked and self._watch_button.collidepoint(place):
            self.press(Action.REPLAY)
        elif clicked and self._ride_button.collidepoint(place):
            self.press(Action.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        self._behind(canvas)
        canvas.dim(0.75)
        box = FRect((canvas.width - _WIDTH) / 2, (canvas.height - _HEIGHT) / 2 - 14, _WIDTH, _HEIGHT)
        canvas.panel(box)
        banner, body = split_down(box.inflate(-32, -32), _BANNER, None, gap=18)
        self._draw_banner(canvas, banner)
        story, stars = split_across(body.inflate(-16, 0), None, 440, gap=28)
        self._draw_story(canvas, story)
        self._draw_stars(canvas, stars)
        watch = [Hint(Action.REPLAY, f"Watch star {self._stars.focus + 1}")] if self.visit.has_proofs else []
        ways = [Hint(Action.CONFIRM, "Ride")]
        if self.visit.cup.rounds:
            ways = [Hint(Action.CONFIRM, "Resume"), Hint(Action.RETRY, "Start the cup again")]
        canvas.hints([*ways, Hint(UP_DOWN, "Star"), *watch, HELP, BACK])

    def _draw_banner(self, canvas: Canvas, box: FRect) -> None:
        plan, chapter = self.event.plan, self.visit.ladder.chapter_of(self.event)
        canvas.blit(landscape(self._land, box.size, canvas.scale, False), box.x, box.y)
        faces: list[tuple[Who, Kit, Mood | None]] = [(self.app.settings.rider.looks, PLAYER_KIT, None)]
        if self._said:
            faces.append((self._said.name, rivals_kit(self._said.name, plan.rival), self._said.mood))
        for turn, (who, kit, mood) in enumerate(faces):
            foot = box.right - 100 - 170 * (len(faces) - 1 - turn), box.bottom
            draw_bust(canvas, who, kit, foot, 0.98, mood)
        if self._said:
            canvas.chip("VS", box.right - 210, box.bottom - 84, 50, GOLD, INK, 32, 24)
        name, room = plan.name.upper(), box.width - 490
        width = min(room, canvas.measure(name, 44, "head"))
        canvas.slab(box.x + 50, box.bottom - 92, width + 88, 72, INK)
        where = f"Chapter {chapter.number}  ·  {chapter.name}" if chapter else "Your own event"
        words = f"{kind_of(self.event)}  ·  {where}".upper()
        canvas.chip(
            words, box.x + 96, box.bottom - 104, canvas.measure(words, 14, "head") + 28, WHITE, INK, 24
        )
        draw_emblem(canvas, self.event, (box.x + 58, box.bottom - 56), 42)
        canvas.text(name, box.x + 112, box.bottom - 55, 44, WHITE, "head", max_width=room)

    def _draw_story(self, canvas: Canvas, box: FRect) -> None:
        plan, bottom = self.event.plan, box.bottom
        y = (
            box.y
            + 34
            + canvas.paragraph(in_the_players_terms(self.app, plan.story), box.x, box.y + 14, box.width, 21)
        )
        if self._said:
            bottom -= 84
            self._said.draw(
                canvas, rivals_kit(self._said.name, plan.rival), FRect(box.x, bottom + 8, box.width, 72)
            )
        if plan.cup:
            steps = ["  →  ".join(map(race_title, plan.races))]
        else:
            steps = [prompt_words(self.app, prompt) for prompt in plan.races[0].prompts]
        for number, words in enumerate(steps, 1):
            if y + 23 * len(canvas.wrap(words, box.width - 52, 17)) > bottom + 12:
                break
            canvas.chip("CUP" if plan.cup else str(number), box.x, y, 40, CYAN, INK, 24, 16)
            y += 12 + canvas.paragraph(words, box.x + 52, y, box.width - 52, 17, MIST)

    def _draw_stars(self, canvas: Canvas, box: FRect) -> None:
        *self._stars.boxes, _, self._ride_button = split_down(box, *[72] * STARS, None, 60)
        won = self.visit.ladder.stars(self.event)
        for index, (row, words) in enumerate(
            zip(self._stars.boxes, self.visit.contest.star_words, strict=True)
        ):
            focused = index == self._stars.focus
            canvas.slab_in(row, STEEL if focused else SLATE, shadow=False)
            draw_condition(canvas, row.inflate(-16, 0), words, index + 1 in won, 21, 84, WHITE)
            if focused and self.visit.has_proofs:
                self._watch_button = FRect(row.right - 88, row.y, 88, row.height)
                canvas.chip("WATCH", row.right - 84, row.centery, 68, INK, WHITE, 26, 15)
        button, rounds = self._ride_button, self.visit.cup.rounds
        label = f"RESUME AT RACE {rounds + 1} OF {len(self.event.plan.races)}" if rounds else "RIDE"
        canvas.chip(label, button.x, button.centery, button.width, RED, WHITE, button.height, 34)
