"""The title menu, with a field circling behind the derny."""

from collections.abc import Callable, Mapping
from pathlib import Path

from pygame import FRect

from game.careers.director.opening import DirectorLoading
from game.careers.keirin.opening import open_careers
from game.careers.lessons.menu import LessonList
from game.careers.stage_race.opening import StageRaceSetUp
from game.menus.help import GAME_HELP
from game.menus.records.boards import RecordsScene
from game.menus.records.opening import race_or_watch, resuming
from game.menus.records.replays import ReplaysScene
from game.modes.catalogue import MODES
from game.modes.spec import MenuRow
from game.modes.track.plan import plan_of
from game.race.live import start
from game.race.mode import Ride
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import CHOOSE, HELP, SELECT, Hint
from game.shell.scene import Scene
from game.ui.menu import Item, draw_pointer
from game.ui.menu_scene import MenuScene
from game.ui.settings import SettingsScene
from levels.catalogue import velodromes
from saves.run_file import read_run
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import CYAN, INK, MIST, RED, WHITE
from sprites.parade import Parade
from sprites.title import draw_veil, draw_wordmark

_OTHER_ROWS: dict[Callable[[App], Scene], MenuRow] = {  # beside those of the modes, by the screen each opens
    LessonList: MenuRow(
        20, "Lessons", "Five short rides: the draft, the kick, the start, the bend and the echelon."
    ),
    open_careers: MenuRow(30, "Keirin career", "From a 16-year-old in A3 to the Summit of the Gods."),
    StageRaceSetUp: MenuRow(75, "Stage race", "Four days or three weeks, with four jerseys to race for."),
    DirectorLoading: MenuRow(
        80, "Director’s career", "Run a road team for years. The staff plans, and you decide."
    ),
    RecordsScene: MenuRow(1000, "Records", "Your best times on every track, and where they were won."),
    ReplaysScene: MenuRow(1010, "Replays", "Watch any race that you have ridden, or export it."),
    SettingsScene: MenuRow(1020, "Settings", "Your name, sound, keys, game speed, the camera and tips."),
}
_MENU_TOP = 216
_ROW = 29
_OPEN_ROW = 122  # the focused item, with its note


class TitleScene(MenuScene):
    fixed_help = GAME_HELP

    def __init__(self, app: App) -> None:
        def item(screen: Callable[[App], Scene], row: MenuRow) -> Item:
            badge = "NEW TO IT?" if screen is LessonList else ""
            return Item(row.label, lambda: app.push(screen(app)), note=row.note, badge=badge)

        rows = [*_OTHER_ROWS.items()]
        rows += [(spec.set_up_screen, spec.menu_row) for spec in MODES.values() if spec.menu_row]
        items = [item(screen, row) for screen, row in sorted(rows, key=lambda pair: pair[1].place)]
        items.append(Item("Quit", app.quit, note="Your runs and settings are saved as you go."))
        super().__init__(app, items)
        self._velodrome = velodromes()["indoor-250"]
        self._parade = Parade(plan_of(self._velodrome))

    def update(self, elapsed_s: float) -> None:
        self._parade.update(elapsed_s)

    def press(self, action: Action) -> None:
        """One Esc too many must not close the game, so the first only points at Quit."""
        if action is Action.BACK and self.menu.focused is not self.menu.items[-1]:
            self.menu.focus = len(self.menu.items) - 1
        else:
            super().press(action)

    def drop(self, path: Path) -> Scene:
        for spec in MODES.values():
            if screen := spec.open_dropped(self.app, path):
                return screen
        run = read_run(path)
        return start(Ride(self.app, resuming(path))) if run.midway else race_or_watch(self.app, run)

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.12, "derny": 0.05}

    def draw(self, canvas: Canvas) -> None:
        self._parade.draw(canvas)
        draw_veil(canvas)
        draw_wordmark(canvas, 50, 50)
        canvas.text("Hold the wheel. Pick your moment.", 50, 190, 20, MIST)
        self._draw_menu(canvas)
        note = f"{self._velodrome.name}, {self._velodrome.lap_m:.0f} m"
        window_hints = [Hint(Action.FULLSCREEN, "Fullscreen"), Hint(Action.BACK, "Quit")]
        canvas.hints([CHOOSE, SELECT, HELP, *window_hints], note)

    def _draw_menu(self, canvas: Canvas) -> None:
        y = float(_MENU_TOP)
        row = min(
            _ROW, (canvas.height - HINT_BAR_HEIGHT - _MENU_TOP - _OPEN_ROW) / (len(self.menu.items) - 1)
        )
        self.menu.boxes = []
        for item in self.menu.items:
            focused = item is self.menu.focused
            self.menu.boxes.append(FRect(24, y, 340, _OPEN_ROW if focused else row))
            if focused:
                canvas.slab(24, y + 52, 330, 62)
                canvas.slab(34, y, 330, 52, RED)
                canvas.text(item.label.upper(), 60, y + 26, 34, WHITE, "head", max_width=256)
                draw_pointer(canvas, 331, y + 26, 1, 10)
                canvas.paragraph(item.note, 52, y + 73, 280, 16)
            else:
                canvas.text(item.label.upper(), 52, y + row / 2 - 1, 22, WHITE, "head")
                if item.badge and not self.app.settings.lessons_passed:
                    canvas.chip(item.badge, 146, y + row / 2 - 1, 92, CYAN, INK, 20, 14)
            y = self.menu.boxes[-1].bottom
