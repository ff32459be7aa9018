"""What `derny bench` measures of a segment."""

import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import Any, cast

import numpy as np

from game.modes.bench import Bench, Figure, Frames, Steps, peak_mb
from game.modes.segment.ghosts import REAL_RIDE
from game.modes.segment.kernels import KERNELS
from game.modes.segment.mode import SegmentMode
from game.modes.segment.offers import import_route, open_group
from game.modes.segment.scenes import SegmentScene
from game.race.live import start
from game.race.mode import Ride
from game.shell.app import App
from game.shell.window import start_display
from levels.segments import Segment, segments
from sim.bunch.road import MOST_POINTS, Floats, pack_road
from sim.core.engine import EngineRace
from sim.segment import tuning

_CLIMB_FRAMES = 3000
_VISITS, _FRAMES_A_VISIT = 25, 10
_LAST_S = 30.0  # of the ride, which are left after the last visit
_METRES_A_DEGREE, _RECORDED_MPS = 111_195, 7.0


def _descent() -> SegmentMode:
    return SegmentMode(segments()["the-ladder"], "You", demo=True, ghost="gold")


def _long_climb() -> SegmentMode:
    climb = max(open_group("pic-des-aigles").offers, key=lambda offer: (offer.kind == "climb", offer.rise_m))
    return SegmentMode(climb.segment, "You", demo=True, ghost="gold")


def _for_a_while(scene: SegmentScene) -> Callable[[], bool]:
    frames = count()
    return lambda: next(frames) < _CLIMB_FRAMES


def _winding(length_m: float, step_m: float) -> tuple[Floats, Floats, Floats]:
    """The east, north and height of a road that winds over passes."""
    along_m = np.arange(0, length_m + 1, step_m)
    headings_rad = 0.9 * np.sin(along_m / 70) * np.sin(along_m / 1900) + np.sin(along_m / 7000)
    east_m, north_m = (step_m * np.cumsum(part(headings_rad)) for part in (np.cos, np.sin))
    return east_m, north_m, 900 + 600 * np.sin(along_m / 8000)


def _warm_app() -> App:
    """As in the game, another process bears the compiler's time and memory."""
    start_display(headless=True)
    app = App(None, headless=True)
    app.warm_up.queue([KERNELS])
    app.warm_up.start(KERNELS, then=app.library.listing)
    while app.warm_up.progress(KERNELS) < 1:
        time.sleep(0.1)
    return app


def _to_the_start(app: App, mode: SegmentMode) -> SegmentScene:
    app.push(start(Ride(app, mode)))
    while not isinstance(scene := app.scenes[-1], SegmentScene):
        app.update(1 / 60)
    app.draw()
    return scene


def _ready_s() -> float:
    """From the file of a 200 km ride, with a point for each second, to the first frame of all of it."""
    app, noon = _warm_app(), datetime(2026, 6, 7, 12, tzinfo=UTC)
    points = (
        f'<trkpt lat="{north_m / _METRES_A_DEGREE:.7f}" lon="{east_m / _METRES_A_DEGREE:.7f}">'
        f"<ele>{up_m:.1f}</ele><time>{(noon + timedelta(seconds=second)).isoformat()}</time></trkpt>"
        for second, (east_m, north_m, up_m) in enumerate(zip(*_winding(200_000, _RECORDED_MPS), strict=True))
    )
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "ride.gpx")).write_text(
            f"<gpx><trk><trkseg>{''.join(points)}</trkseg></trk></gpx>", "utf-8"
        )
        began_s = time.process_time()
        whole = import_route(file).offers[-1].segment
        _to_the_start(app, SegmentMode(whole, "You", ghost=REAL_RIDE))
        return time.process_time() - began_s


def _longest_road_mb() -> float:
    """The longest road that there can be, with the most points, is ridden to its results.

    It is drawn at places all along it, which together build many times the scenery that is kept.
    """
    spacing_m = tuning.LONGEST_M / (MOST_POINTS - 1)
    app, road = _warm_app(), pack_road("The longest", spacing_m, *_winding(tuning.LONGEST_M, spacing_m))
    scene = _to_the_start(app, mode := SegmentMode(Segment("longest", road), "You", demo=True, ghost="gold"))
    race = cast("EngineRace[Any]", scene.race)
    for visit in range(1, _VISITS + 1):
        while race.time_s < (mode.guide.computer.time_s - _LAST_S) * visit / _VISITS:
            race.ride((), round(scene.race.sample_s / scene.race.step_s))
            scene.runner.step()
        for _ in range(_FRAMES_A_VISIT):
            app.update(1 / 60)
            app.draw()
    scene.finish()
    app.draw()
    return peak_mb()


BENCH = Bench(
    Steps(_descent),
    [
        Frames("segment", "segment, a descent", _descent),
        Frames("segment_climb", "segment, a quickened climb", _long_climb, _for_a_while),
    ],
    [
        Figure("route_ready_s", "A 200 km route, ready to ride", "s", _ready_s, high=5),
        Figure("longest_road_mb", "Peak memory on a 1,000 km road", "MB", _longest_road_mb, high=450),
    ],
)
