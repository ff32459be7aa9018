"""Panels that take turns to be worked out, for a screen that has more of them than a frame has time for."""

from collections.abc import Callable, Hashable, Sequence

from pygame import Surface

from sprites.canvas import Canvas

_Stroke = tuple[Callable[..., object], tuple[object, ...]]


class _Sketch(Canvas):
    """Like the canvas that it is made from, but it only notes what is drawn on it."""

    def __init__(self, canvas: Canvas) -> None:
        vars(self).update(vars(canvas))
        self.strokes: list[_Stroke] = []

    @property
    def surface(self) -> Surface:
        raise TypeError("a panel that takes turns must draw with the canvas's own methods")

    def apply(self, draw: Callable[..., object], *arguments: object) -> None:
        self.strokes.append((draw, arguments))


def _make(surface: Surface, strokes: Sequence[_Stroke]) -> None:
    for draw, arguments in strokes:
        draw(surface, *arguments)


class Turns:
    def __init__(self) -> None:
        self._strokes: dict[int, list[_Stroke]] = {}
        self._subject: Hashable = None
        self._turn = 0

    def draw(
        self, canvas: Canvas, subject: Hashable, panels: Sequence[Callable[[Canvas], object]], is_late: bool
    ) -> None:
        """Draws one panel afresh, and the others as they last were. All are fresh for a new `subject`.

        In a frame that `is_late`, the turn waits.
        """
        if not canvas.is_live:
            self.forget()
            for draw in panels:
                draw(canvas)
            return
        if self._subject != (subject := (subject, canvas.size_px)):
            self._subject, self._strokes = subject, {}
        if not is_late:
            self._turn = (self._turn + 1) % len(panels)
        for number, draw in enumerate(panels):
            if (number == self._turn and not is_late) or number not in self._strokes:
                draw(sketch := _Sketch(canvas))
                self._strokes[number] = sketch.strokes
            canvas.apply(_make, self._strokes[number])

    def forget(self) -> None:
        """For when the panels are hidden, so that they do not come back out of date."""
        self._strokes = {}
