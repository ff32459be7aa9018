"""What `derny bench` measures of the road race."""

import timeit
from collections.abc import Callable
from functools import partial
from itertools import count
from statistics import median

from msgspec.structs import replace

from game.modes.bench import Bench, Figure, Frames, Steps
from game.modes.options import RaceRequest
from game.modes.road.live import RoadScene
from game.modes.road.mode import RoadMode
from game.modes.road.options import RoadOptions, setup_from
from game.modes.road.playback import AUTO, REAL_TIME
from levels.courses import courses
from levels.peloton import peloton
from sim.lab import road as lab

_FRAMES = 1200


def _race_ms(teams: int, km: int) -> float:
    """A whole flat race, from its setup to its result: the median of nine."""
    flat = next(course for course in courses().values() if course.distance_m >= 180_000)
    kept = round(1000 * km / flat.stretch_m)
    stretches = {name: getattr(flat, name)[:kept] for name in ("headings_deg", "twistiness", "surfaces")}
    course = replace(flat, elevations_m=flat.elevations_m[: kept + 1], **stretches)
    setups = lab.setups({"": course}, peloton()[:teams], 1, 10)
    times_s = [timeit.timeit(partial(lab.ride, setup), "gc.enable()", number=1) for setup in setups]
    return 1000 * median(times_s[1:])


def _race_figure(teams: int, km: int, most_ms: float | None = None) -> Figure:
    name, words = f"road_{teams}_teams_{km}_km_ms", f"Road race, {teams} teams of 8, {km} km"
    return Figure(name, words, "ms", partial(_race_ms, teams, km), high=most_ms)


def _flat_race(demo: bool = False) -> RoadMode:
    return RoadMode(setup_from(RaceRequest(None, 1, demo), RoadOptions(weather="calm")))


def _arrange(
    scene: RoadScene, setting: int = AUTO, skipping: bool = False, last_km: bool = False
) -> Callable[[], bool]:
    """Sets up 20 s from the saddle, with the field together. Returns the test of whether to go on."""
    while last_km and not scene.session.exact.wheel_by_wheel.any():
        scene.app.update(1)
    scene.playback.setting, frames = setting, count()
    scene.app.update(1 / 60)  # headless, nothing has compiled the picture's kernels behind a menu
    scene.app.draw()

    def goes_on() -> bool:
        scene.playback.skipping = skipping
        return next(frames) < _FRAMES

    return goes_on


BENCH = Bench(
    Steps(partial(_flat_race, demo=True), timed=30),
    [
        Frames("road_x1", "road at ×1", _flat_race, partial(_arrange, setting=REAL_TIME)),
        Frames("road_auto", "road, auto", _flat_race, _arrange),
        Frames("road_skipping", "road, skipping", _flat_race, partial(_arrange, skipping=True)),
        Frames("road_last_km", "road, last km", _flat_race, partial(_arrange, last_km=True)),
    ],
    [_race_figure(22, 180, most_ms=300), _race_figure(11, 180), _race_figure(22, 90)],
)
