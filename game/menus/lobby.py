"""What home shares with the screens behind its tiles: the pictures, and the player's standing."""

from __future__ import annotations

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from importlib import import_module
from typing import TYPE_CHECKING

from game.menus.pictures import Pictures
from game.menus.places import EVERY_PLACE, Place
from game.shell.app import App

if TYPE_CHECKING:
    from game.menus.standing import Standing

_READER = ThreadPoolExecutor(1)
_FIRST_WAIT_S = 0.15  # enough for the first frame to be whole, unless there are thousands of runs
_WAY_TO_THE_TOUR = (  # imported one a frame, each before those that need it, so that Enter need not wait
    "sprites.world.world",
    "game.race.live",
    "game.modes.descent.scenes",
    "game.modes.segment.scenes",
    "game.modes.criterium.scenes",
    "game.modes.lanes.scene",
    "game.modes.road.live",
    "game.careers.tour.screens.route",
    "game.careers.tour.disciplines.track",
)


class Lobby:
    def __init__(self, app: App) -> None:
        self._app = app
        self.pictures = Pictures()
        self.standing: Standing | None = None  # as it was last read
        self.focus_in: dict[str, int] = {}  # the tile that was last chosen behind each of home's
        self._reading: Future[Standing] | None = None
        self._to_import = list(_WAY_TO_THE_TOUR)
        self._past_first_frame = False  # which starts the other processes, and so imports nothing
        if wait([self._read()], _FIRST_WAIT_S).done:
            self.standing_now()

    def update(self, elapsed_s: float, shown: Iterable[Place]) -> None:
        if self._read().done():
            self.standing = self._read().result()
            if self._to_import and self._past_first_frame:  # and never while the reader may be importing too
                import_module(self._to_import.pop(0))
        self._past_first_frame = True
        self.pictures.update(elapsed_s)
        if (warm_up := self._app.warm_up).started:
            self.pictures.order((place.poster for place in (*shown, *EVERY_PLACE)), warm_up.world_is_cached)

    def outdate(self) -> None:
        """The player has been somewhere that may have changed his standing."""
        self._reading = None

    def standing_now(self) -> Standing:
        """Waits for it, if need be."""
        self.standing = self._read().result()
        return self.standing

    def _read(self) -> Future[Standing]:
        self._reading = self._reading or _READER.submit(_read_standing, self._app)
        return self._reading


def _read_standing(app: App) -> Standing:
    from game.menus.standing import read_standing  # which imports every career's state

    return read_standing(app)
