"""The picture and sound that every velodrome race shares."""

from collections.abc import Iterator

from game.modes.track.camera import TrackCamera
from game.modes.track.plan import plan_of
from game.race.mode import Broadcast
from game.shell.app import App
from saves.settings import CAMERAS
from sim.core.maths import clamp
from sim.track.setup import Velodrome
from sim.track.view import RiderView
from sprites.canvas import Canvas
from sprites.velodrome import prepare_race


class TrackBroadcast(Broadcast):
    def __init__(self, app: App, velodrome: Velodrome, start_m: float, at_night: bool = False) -> None:
        """`start_m` is the start's place on the lap."""
        self._app, self._start_m = app, start_m
        self._plan = plan_of(velodrome, at_night)
        self._camera = TrackCamera(self._plan)

    def prepare(self, canvas: Canvas) -> Iterator[float]:
        return prepare_race(self._plan)

    def change_camera(self) -> None:
        self._app.change_camera(CAMERAS)


def track_ambience(rider: RiderView, to_go_m: float) -> dict[str, float]:
    """The levels of the crowd, which rises towards the line, and of the wind, which rises with the drag."""
    return {"crowd": 0.2 + 0.6 * clamp(1 - to_go_m / 500, 0, 1) ** 2, "wind": min(0.6, rider.air_n / 110)}
