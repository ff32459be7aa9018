"""What set-up screens share: remembered choices, and sprites built while the player chooses."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from game.race.live import start
from game.race.loading import Preparation
from game.race.mode import Mode, Ride
from game.race.seeds import fresh_seed
from game.race.two_players import draw_score, start_again
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, CHOOSE, HELP, LEFT_RIGHT, Hint
from game.ui.advice import naming_keys
from game.ui.help import HelpPage
from game.ui.layout import MARGIN, begin_page, split_across
from game.ui.menu import Item, Note, cycled
from game.ui.menu_scene import MenuScene
from saves.schema import Choices
from sprites.canvas import Canvas
from sprites.frame_time import budget_s

MENU_WIDTH = 440
_SCORE_NOTE = "Whoever finishes ahead takes a point. Going back to one player clears the score."
_PREPARING_S = 0.005  # of a usual frame


class SetUpScene(MenuScene):
    remembers: type[Choices]  # its section of the settings, which has a `level`
    levels: Sequence[str]

    @abstractmethod
    def new_mode(self) -> Mode[Any]: ...

    @property
    def choices(self) -> Any:
        chosen: Any = self.app.settings.of(self.remembers)
        return chosen if chosen.level in self.levels else replace(chosen, level=type(chosen)().level)

    def option(
        self, label: str, field: str, among: Sequence[Any], show: Callable[[Any], str], note: Note
    ) -> Item:
        def change(step: int) -> None:
            self.choose(**{field: cycled(among, getattr(self.choices, field), step)})

        return Item(label, self.ride, lambda: show(getattr(self.choices, field)), change, note)

    def players_option(self) -> Item:
        note = (
            "The second rides with $second_up, $second_down, $second_left and $second_right, or with a pad."
        )
        return self.option("Players", "players", (1, 2), str, naming_keys(self.app, note))

    def choose(self, **changes: Any) -> None:
        self.app.remember(self.choices, **changes)
        if changes.get("players") == 1:
            start_again(self.app)
        self.rebuild_mode()

    def rebuild_mode(self) -> None:
        """Rebuilds the mode from the choices, and starts on its sprites."""
        self.mode = self.new_mode()
        self._sprites = Preparation(self.mode.prepare(self.app))

    def ride(self) -> None:
        self.start(self.mode)

    def start(self, mode: Mode[Any]) -> None:
        self.app.push(start(Ride(self.app, mode)))

    def uncover(self) -> None:
        """A race may have set a time, or moved him up a level."""
        self.rebuild_mode()

    def update(self, elapsed_s: float) -> None:
        self._sprites.work(budget_s(_PREPARING_S, elapsed_s))

    def help_page(self) -> HelpPage:
        return Ride(self.app, self.mode).help

    def draw_frame(self, canvas: Canvas, title: str, row_height: float) -> float:
        """Draws the heading, the menu with its note, and the hints. Returns the x where the cards begin."""
        for_two = getattr(self.app.settings.of(self.remembers), "players", 1) == 2
        page = begin_page(canvas, title, _SCORE_NOTE if for_two else self.mode.help.summary)
        if for_two:
            draw_score(canvas, self.app)
        menu, cards = split_across(page, MENU_WIDTH, None, gap=MARGIN)
        self.menu.draw_with_note(canvas, menu.x, menu.y, menu.width, row_height)
        enter = Hint(Action.CONFIRM, "Ride" if self.menu.focused.choose == self.ride else "Select")
        canvas.hints([enter, CHOOSE, Hint(LEFT_RIGHT, "Change"), HELP, BACK])
        return cards.x


class SeededSetUp(SetUpScene):
    """For a race that is drawn from a seed. Each ride has a new one."""

    def __init__(self, app: App) -> None:
        super().__init__(app, [])
        self.seed = fresh_seed()

    def ride(self) -> None:
        super().ride()
        self.seed = fresh_seed()
