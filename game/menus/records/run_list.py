"""A screen that lists stored runs, and the menu of what can be done with one."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from game.menus.records.help import RECORDS_HELP
from game.menus.records.opening import race_or_watch, watch
from game.menus.records.words import board_title
from game.modes.catalogue import MODES
from game.race.replay import export
from game.shell.app import App
from game.shell.hints import BACK
from game.ui.menu import Item
from game.ui.menu_scene import MenuScene
from game.ui.table_scene import TableScene
from game.ui.words import day_and_time
from levels.files import BadInputError
from saves.library import ListedRun, Listing
from saves.run_file import Run
from sprites.canvas import Canvas
from sprites.palette import MIST, WHITE

_MENU_WIDTH = 380


class RunListScene(TableScene[ListedRun]):
    fixed_help = RECORDS_HELP

    def __init__(self, app: App) -> None:
        super().__init__(app)
        listing = app.library.listing()
        if listing.problems:
            others = len(listing.problems) - 1
            more = f" So are {others} more: `derny records` names them." if others else ""
            app.notices.warn(f"{listing.problems[0]}. It is left as it is.{more}")
        self.show(listing)

    @abstractmethod
    def show(self, listing: Listing) -> None: ...

    def extra_choices(self) -> Sequence[tuple[str, Callable[[], None]]]:
        return ()

    def uncover(self) -> None:
        self.show(self.app.library.listing())

    def choose(self, item: ListedRun) -> None:
        if run := self.read(item):
            self.app.push(RunMenu(self, run, item.file))

    def read(self, stored: ListedRun) -> Run | None:
        try:
            return self.app.library.read(stored)
        except BadInputError as error:
            self.app.notices.warn(f"{error}. It is left as it is.")
            return None


class RunMenu(MenuScene):
    def __init__(self, over: RunListScene, run: Run, file: str) -> None:
        app = over.app

        def closing(act: Callable[[], None]) -> Callable[[], None]:
            def choose() -> None:
                act()
                app.pop()

            return choose

        items = [Item("Watch", lambda: app.swap(watch(app, run)))]
        if run.header.summary.timing and MODES[run.schema.mode].against(app, run):
            items.append(Item("Race this ghost", lambda: app.swap(race_or_watch(app, run))))
        items += [Item(label, closing(act)) for label, act in over.extra_choices()]
        super().__init__(app, [*items, Item("Export CSV", closing(lambda: export(app, run)))])
        self._over = over
        self._header = run.header
        self._file = file

    def draw(self, canvas: Canvas) -> None:
        self._over.draw(canvas)
        canvas.dim()
        x, top, header = canvas.width / 2, canvas.height / 2 - 80, self._header
        canvas.card(x - 480, top - 116, 960, 50 * len(self.menu.items) + 230)
        canvas.text(board_title(header.summary), x, top - 76, 32, WHITE, "head", 0.5, 920)
        canvas.text(f"{header.summary.rider}, {day_and_time(header.date)}", x, top - 38, 18, MIST, align=0.5)
        self.menu.draw(canvas, x - _MENU_WIDTH / 2, top, _MENU_WIDTH, 50)
        bottom = self.menu.boxes[-1].bottom
        sharing = "To challenge a friend" if header.summary.timing else "To show a friend"
        canvas.text(f"{sharing}, send this file:", x, bottom + 36, 15, MIST, align=0.5)
        canvas.paragraph(self._file, x, bottom + 58, 920, 15, WHITE, align=0.5)
        canvas.hints([*self.menu.hints, BACK])
