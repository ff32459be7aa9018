"""The title menu, with a field circling behind the derny."""

import math
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from pygame import FRect

from game.careers.director.opening import DirectorLoading
from game.careers.keirin.opening import open_careers
from game.careers.lessons.menu import LessonList
from game.menus.help import GAME_HELP
from game.menus.records.boards import RecordsScene
from game.menus.records.opening import race_or_watch, resuming
from game.menus.records.replays import ReplaysScene
from game.modes.catalogue import MODES
from game.modes.track.plan import plan_of
from game.race.live import start
from game.race.mode import Ride
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import CHOOSE, HELP, SELECT, Hint
from game.shell.scene import Scene
from game.ui.help import HelpPage
from game.ui.menu import Item, draw_pointer
from game.ui.menu_scene import MenuScene
from game.ui.settings import SettingsScene
from levels.catalogue import velodromes
from saves.run_file import read_run
from sprites.canvas import Canvas
from sprites.palette import CYAN, INK, MIST, PLAYER_KIT, RED, RIVAL_KITS, WHITE
from sprites.title import draw_veil, draw_wordmark
from sprites.velodrome import DernyPose, RiderPose, draw_race, locate, whole_track

_PARADE_MPS = 15.0
_TILT_DEG = 24
# Metres behind the derny, offset and kit. The riders are drawn oversize, and spaced to match.
_PARADE = (
    (7.5, 1.2, RIVAL_KITS[0]),
    (14.0, 1.2, RIVAL_KITS[1]),
    (20.5, 1.2, RIVAL_KITS[2]),
    (27.0, 1.4, RIVAL_KITS[4]),
    (23.5, 4.6, RIVAL_KITS[5]),
    (17.0, 4.6, PLAYER_KIT),
)
_OTHER_ROWS: dict[int, tuple[Any, ...]] = {  # by their places among the modes' rows
    20: (
        "Lessons",
        LessonList,
        "Five short rides: the draft, the kick, the start, the bend and the echelon.",
        "NEW TO IT?",
    ),
    30: ("Keirin career", open_careers, "From a 16-year-old in A3 to the Summit of the Gods."),
    80: ("Director’s career", DirectorLoading, "Run a road team for years. The staff plans, and you decide."),
    1000: ("Records", RecordsScene, "Your best times on every track, and where they were won."),
    1010: ("Replays", ReplaysScene, "Watch any race that you have ridden, or export it."),
    1020: ("Settings", SettingsScene, "Your name, sound, keys, game speed, the camera and tips."),
}
_MENU_TOP = 216
_ROW = 29
_OPEN_ROW = 122  # the focused item, with its note


class TitleScene(MenuScene):
    def __init__(self, app: App) -> None:
        def row(label: str, screen: Callable[[App], Scene], note: str, badge: str = "") -> Item:
            return Item(label, lambda: app.push(screen(app)), note=note, badge=badge)

        placed = [
            (each.place, row(each.label, spec.set_up_screen, each.note))
            for spec in MODES.values()
            if (each := spec.menu_row)
        ]
        placed += [(place, row(*details)) for place, details in _OTHER_ROWS.items()]
        items = [item for _, item in sorted(placed, key=lambda pair: pair[0])]
        items.append(Item("Quit", app.quit, note="Your runs and settings are saved as you go."))
        super().__init__(app, items)
        self._velodrome = velodromes()["indoor-250"]
        self._time_s = 0.0

    def update(self, elapsed_s: float) -> None:
        self._time_s += elapsed_s

    def press(self, action: Action) -> None:
        """One Esc too many must not close the game, so the first only points at Quit."""
        if action is Action.BACK and self.menu.focused is not self.menu.items[-1]:
            self.menu.focus = len(self.menu.items) - 1
        else:
            super().press(action)

    def help_page(self) -> HelpPage:
        return GAME_HELP

    def drop(self, path: Path) -> Scene:
        for spec in MODES.values():
            if screen := spec.open_dropped(self.app, path):
                return screen
        run = read_run(path)
        return start(Ride(self.app, resuming(path))) if run.midway else race_or_watch(self.app, run)

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.12, "derny": 0.05}

    def draw(self, canvas: Canvas) -> None:
        self._draw_parade(canvas)
        draw_veil(canvas)
        draw_wordmark(canvas, 50, 50)
        canvas.text("Hold the wheel. Pick your moment.", 50, 190, 20, MIST)
        self._draw_menu(canvas)
        note = f"{self._velodrome.name}, {self._velodrome.lap_m:.0f} m"
        canvas.hints(
            [CHOOSE, SELECT, HELP, Hint(Action.FULLSCREEN, "Fullscreen"), Hint(Action.BACK, "Quit")],
            note,
        )

    def _draw_parade(self, canvas: Canvas) -> None:
        plan = plan_of(self._velodrome)
        camera = whole_track(plan, (436, 16, canvas.width - 452, canvas.height - 60), _TILT_DEG, 42)
        derny_m = self._time_s * _PARADE_MPS - 4
        surge_m = 3.5 * math.sin(self._time_s * 0.45)
        riders = [
            RiderPose(
                derny_m - behind_m + (surge_m if offset_m > 3 else 0),
                offset_m,
                kit,
                crank_phase=self._time_s * 1.9 + behind_m,
                wake_m=9,
                wake_strength=0.8,
            )
            for behind_m, offset_m, kit in _PARADE
        ]
        draw_race(canvas, plan, camera, riders, DernyPose(derny_m, 1.2))
        x, y = locate(plan, camera, riders[-1].distance_m, riders[-1].offset_m)
        out_x, out_y = locate(plan, camera, riders[-1].distance_m, riders[-1].offset_m + 1)
        canvas.you(
            x,
            y,
            14,
            (out_x - x, out_y - y) if 90 < y < canvas.height - 110 and x < canvas.width - 100 else -1,
        )

    def _draw_menu(self, canvas: Canvas) -> None:
        y = float(_MENU_TOP)
        self.menu.boxes = []
        for item in self.menu.items:
            focused = item is self.menu.focused
            self.menu.boxes.append(FRect(24, y, 340, _OPEN_ROW if focused else _ROW))
            if focused:
                canvas.slab(24, y + 52, 330, 62)
                canvas.slab(34, y, 330, 52, RED)
                canvas.text(item.label.upper(), 60, y + 26, 34, WHITE, "head", max_width=256)
                draw_pointer(canvas, 331, y + 26, 1, 10)
                canvas.paragraph(item.note, 52, y + 73, 280, 16)
            else:
                canvas.text(item.label.upper(), 52, y + _ROW / 2 - 1, 22, WHITE, "head")
                if item.badge and not self.app.settings.lessons_passed:
                    canvas.chip(item.badge, 146, y + _ROW / 2 - 1, 92, CYAN, INK, 20, 14)
            y = self.menu.boxes[-1].bottom
