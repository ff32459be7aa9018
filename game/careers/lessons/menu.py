"""Choosing a lesson."""

from functools import partial
from typing import Any

from pygame import FRect

from game.careers.lessons.catalogue import LESSONS
from game.careers.lessons.riding import Lesson, begin
from game.shell.app import App
from game.shell.hints import BACK, HELP
from game.ui.advice import in_the_players_terms
from game.ui.layout import MARGIN, TOP, begin_page, content_box
from game.ui.menu import Item
from game.ui.menu_scene import MenuScene
from game.ui.side_menu import MENU_WIDTH, RIGHT
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, GREEN, INK, MIST, PLAYER_KIT, RIVAL_KITS, WHITE
from sprites.photo_finish import draw_finisher, draw_strip


class LessonList(MenuScene):
    def __init__(self, app: App) -> None:
        items = [Item(each.name, partial(self._ride, each)) for each in LESSONS]
        super().__init__(app, [*items, Item("Back", app.pop, note="No lesson is needed for any race.")])
        self.uncover()

    def uncover(self) -> None:
        self.menu.focus = next((n for n, each in enumerate(LESSONS) if not self._passed(each)), len(LESSONS))

    def draw(self, canvas: Canvas) -> None:
        begin_page(canvas, "LESSONS", "Each is ridden, in a minute or less")
        self.menu.draw_with_note(canvas, MARGIN, TOP, MENU_WIDTH + 60, 54)
        for lesson, box in zip(LESSONS, self.menu.boxes, strict=False):
            if self._passed(lesson):
                canvas.chip("PASSED", box.right - 122, box.centery, 72, GREEN, INK, 22, 14)
        shown = LESSONS[min(self.menu.focus, len(LESSONS) - 1)]
        self._draw_lesson(canvas, content_box(canvas, RIGHT + 60), shown)
        passed = sum(map(self._passed, LESSONS))
        canvas.hints([*self.menu.hints, HELP, BACK], f"{passed} of {len(LESSONS)} passed")

    def _draw_lesson(self, canvas: Canvas, box: FRect, lesson: Lesson[Any]) -> None:
        x, width = box.x + 24, box.width - 48
        canvas.panel(box)
        draw_strip(canvas, lesson.ground, x, box.y + 24, width, 220)
        kits = [*RIVAL_KITS[: lesson.wheels_ahead], PLAYER_KIT]
        for place, kit in enumerate(kits):
            wheel_x = box.centerx + 200 * (len(kits) / 2 - place)
            draw_finisher(canvas, kit, place + 1, wheel_x, box.y + 228, 190)
        canvas.text(lesson.name.upper(), x, box.y + 290, 38, WHITE, "head")
        y = box.y + 366 + canvas.paragraph(lesson.summary, x, box.y + 336, width, 21, AMBER)
        for number, task in enumerate(lesson.tasks, 1):
            canvas.chip(str(number), x, y, 32, CYAN, INK, 26, 18)
            words = in_the_players_terms(self.app, task.words)
            y += 18 + canvas.paragraph(words, x + 46, y, width - 46, 20, MIST)

    def _passed(self, lesson: Lesson[Any]) -> bool:
        return lesson.name in self.app.settings.lessons_passed

    def _ride(self, lesson: Lesson[Any]) -> None:
        self.app.push(begin(self.app, LESSONS[LESSONS.index(lesson) :]))
