"""Messages that stay over any screen for a few seconds."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from levels.files import BadInputError, printable
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import AMBER, INK, WHITE

_WARNING_S = 8.0
_NEWS_S = 5.0
_MOST_WIDTH = 760
_SIZE = 15


class Notices:
    def __init__(self) -> None:
        self.text = ""
        self._is_warning = self._outlasts_its_screen = True
        self._left_s = 0.0
        self._mentioned: set[str] = set()

    @property
    def showing(self) -> bool:
        return self._left_s > 0

    def warn(self, text: str) -> None:
        """Shows a warning, and also writes it to standard error."""
        if text != self.text:
            print(text, file=sys.stderr)
        self.tell(text)
        self._is_warning, self._outlasts_its_screen, self._left_s = True, True, _WARNING_S

    def mention_once(self, text: str) -> None:
        """For a fault that lasts and loses nothing. It is cleared as news is, and is not shown again."""
        if text not in self._mentioned:
            self._mentioned.add(text)
            self.warn(text)
            self._outlasts_its_screen = False

    @contextmanager
    def on_failure(self, consequence: str) -> Iterator[None]:
        """Turns a file's failure into a warning, so that the game goes on."""
        try:
            yield
        except BadInputError as error:
            self.warn(f"{consequence} {error}")

    def tell(self, text: str) -> None:
        self.text = printable(text[:600])
        self._is_warning, self._outlasts_its_screen, self._left_s = False, False, _NEWS_S

    def clear_news(self) -> None:
        """Hides the message, unless `warn` gave it."""
        if not self._outlasts_its_screen:
            self._left_s = 0.0

    def update(self, elapsed_s: float) -> None:
        self._left_s -= elapsed_s

    def draw(self, canvas: Canvas) -> None:
        if self.showing:
            lines = canvas.wrap(self.text, _MOST_WIDTH, _SIZE)
            width = max((canvas.measure(line, _SIZE) for line in lines), default=0)
            height = 20 + len(lines) * _SIZE * 1.35
            left, top = (canvas.width - width) / 2, canvas.height - HINT_BAR_HEIGHT - height - 10
            canvas.card(left - 20, top, width + 40, height, colour=AMBER if self._is_warning else WHITE)
            canvas.paragraph(self.text, left, top + 20, _MOST_WIDTH, _SIZE, INK)
