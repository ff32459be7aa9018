"""Choosing a lesson."""

from functools import partial

from game.app import App
from game.lessons.course import LESSONS
from game.lessons.riding import Lesson, begin
from game.ui.menu import Item
from game.ui.menu_scene import MenuScene
from sprites.canvas import Canvas
from sprites.palette import GREEN, INK


class LessonList(MenuScene):
    def __init__(self, app: App) -> None:
        items = [Item(each.name, partial(self._ride, each), note=each.moral) for each in LESSONS]
        super().__init__(app, [*items, Item("Done", app.pop, note="No lesson is needed for any race.")])

    def draw(self, canvas: Canvas) -> None:
        self.draw_centred(canvas, "LESSONS", "Each is ridden, in a minute or less")
        for lesson, box in zip(LESSONS, self.menu.boxes, strict=False):
            if lesson.name in self.app.settings.lessons_passed:
                canvas.chip("PASSED", box.right - 136, box.centery, 84, GREEN, INK, 24, 16)

    def _ride(self, lesson: Lesson) -> None:
        self.app.push(begin(self.app, LESSONS[LESSONS.index(lesson) :]))
