"""What `derny bench` measures of the road race."""

import math
import timeit
from collections.abc import Callable
from functools import partial
from itertools import count
from statistics import median
from typing import Any

from msgspec.structs import replace

from game.modes.bench import Bench, Figure, Frames, Steps
from game.modes.options import RaceRequest
from game.modes.road.live import RoadScene
from game.modes.road.mode import RoadMode
from game.modes.road.options import RoadOptions, setup_from
from game.modes.road.showing.playback import AUTO, REAL_TIME
from levels.courses import courses
from levels.peloton import peloton
from saves.folders import data_folder
from saves.schemas.road import Slowdowns
from sim.bunch.conditions import Weather
from sim.lab import road as lab
from sim.stage_race.itinerary import Itinerary, Stage
from sim.stage_race.race import new_stage_race

_FRAMES, _CHECKPOINT_FRAME = 1200, 60
_TIMES_4, _TIMES_16 = REAL_TIME + 1, REAL_TIME + 2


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


def _race(level: str | None = None, demo: bool = False) -> RoadMode:
    return RoadMode(setup_from(RaceRequest(level, 1, demo), RoadOptions(weather="calm")))


def _stage(seat: str | None = None) -> RoadMode:
    """The second of a race, so that every jersey is worn. As in a career, it has checkpoints."""
    itinerary = Itinerary("Bench", (Stage("seven-ridges", "hilly"), Stage("salt-marshes", "flat")))
    race = new_stage_race(itinerary, peloton(), 1, 0)
    race.today(courses()).delegate()
    setup = race.today(courses()).road_setup()
    mode = RoadMode(replace(setup, weather=Weather(), seat=seat or setup.seat))
    mode.saves_to = data_folder() / "stage.derny"
    return mode


def _jump(scene: RoadScene, to_m: float) -> None:
    """Untimed, since no player can: the race runs on undrawn, and the picture then catches up."""
    saving, scene.autosave.saves_on_leaving = scene.autosave.saves_on_leaving, False
    while scene.session.exact.distance_m.max() < to_m:
        scene.app.update(0.1)
        scene.app.back_to(scene)
    scene.autosave.saves_on_leaving = saving
    scene.app.update(1 / 60)
    scene.app.rehearse(scene)


def _arrange(
    scene: RoadScene,
    settings: tuple[int, ...] = (AUTO,),
    skipping: bool = False,
    to_go_m: float = math.inf,
    wide: bool = False,
    to_the_end: bool = False,
) -> Callable[[], bool]:
    """Sets up 20 s of the race, which the playback's `settings` share. Returns whether to go on."""
    session, frames = scene.session, count()
    scene.app.remember(
        Slowdowns(), **dict.fromkeys(("attacks", "team", "race", "road", "radio", "bars"), "ignore")
    )
    if to_go_m < math.inf:
        _jump(scene, session.race.setup.course.distance_m - to_go_m)
    if wide:
        scene.broadcast.change_camera()
    scene.playback.setting = settings[0]

    def goes_on() -> bool:
        frame = next(frames)
        scene.playback.setting = settings[frame * len(settings) // _FRAMES % len(settings)]
        scene.playback.skipping = skipping
        if frame == _CHECKPOINT_FRAME:
            scene.autosave.checkpoint()
        return to_the_end or frame < _FRAMES

    return goes_on


def _frames(key: str, name: str, level: str | None = None, **arrangement: Any) -> Frames:
    return Frames(f"road_{key}", name, partial(_race, level), partial(_arrange, **arrangement))


BENCH = Bench(
    Steps(partial(_race, demo=True), timed=30),
    [
        _frames("x1", "road at ×1, 176 in view", settings=(REAL_TIME,), wide=True),
        _frames("x4", "road at ×4", settings=(_TIMES_4,)),
        _frames("x16", "road at ×16", settings=(_TIMES_16,)),
        _frames("auto", "road, auto"),
        _frames("skipping", "road, skipping", skipping=True),
        _frames("up_and_down", "road, camera up and down", settings=(AUTO, REAL_TIME) * 2),
        _frames("climb", "road, a climb at ×4", "pic-des-aigles", settings=(_TIMES_4,), to_go_m=11_000),
        Frames("road_stage", "a stage, auto", _stage, _arrange),
        Frames("road_stage_x4", "a stage at ×4", _stage, partial(_arrange, settings=(_TIMES_4,))),
        _frames("last_km", "road, last km", to_go_m=1000),
        Frames(
            "road_stage_finish",
            "a stage’s last 4 km, from the car",
            partial(_stage, "car"),
            partial(_arrange, to_go_m=4000, to_the_end=True),
        ),
    ],
    [_race_figure(22, 180, most_ms=250), _race_figure(11, 180), _race_figure(22, 90)],
)
