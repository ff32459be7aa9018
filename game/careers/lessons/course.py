"""The five lessons."""

from typing import Any

from game.careers.lessons.riding import Lesson, NearTheLine, OnTheMountain, OnTheRoad, OnTheTrack, Task
from game.modes.descent.mode import DescentMode, descent_setup
from game.modes.road.mode import RoadMode
from game.modes.track.keirin.mode import KeirinMode
from game.modes.track.options import trial_setup
from game.modes.track.trial.mode import TrialMode
from game.race.mode import Mode
from game.ui.advice import HeldOrTapped
from levels.catalogue import velodromes
from levels.challenges import descents
from levels.courses import courses
from levels.peloton import peloton
from saves.schemas.track import TrialChoices
from sim.descent.view import rider_in
from sim.road import tuning as road_tuning
from sim.road.setup import RoadSetup
from sim.road.weather import weather_of
from sim.track.athletes import PLAYER_NAME, STANDARD_GEAR, draw_field
from sim.track.setup import KeirinSetup
from sim.track.trial import state as trial

_TRACK, _MOUNTAIN, _COAST = "indoor-250", "meadow-lane", "cape-orrin"
_KEIRIN_SEED, _COAST_SEED = 2, 4
_BURIED_RIDER = 6  # he starts deep in the bunch
_KICK_M, _TOO_SOON_M, _TOO_LATE_M = 260.0, 330.0, 150.0
_PAST_THE_BEND_M, _ROLLING_MPS = 80.0, 7.0


def _you(scene: Any) -> Any:
    return scene.race.riders[scene.broadcast.watched]


def _to_go_m(scene: Any) -> float:
    return float(scene.race.contest.distance_m - _you(scene).distance_m)


def _went_too_soon(scene: Any) -> str:
    early = _you(scene).kick_s > 2 and _you(scene).kick_to_go_m > _TOO_SOON_M
    return "Too soon: legs last only about 15 s flat out." * bool(early)


def _missed_the_lunge(scene: Any) -> str:
    causes = {
        trial.NOT_LOADED: "↓ must be held as the count ends.",
        trial.EARLY: "↑ came too early.",
        trial.LATE: "↑ came too late.",
    }
    return causes.get(int(scene.race.rider.start), "")


def _fell(scene: Any) -> str:
    return "Out of grip. Brake sooner and harder, and less in the bend." * bool(scene.race.rider.crashed)


def _in_a_crosswind(scene: Any) -> bool:
    at_m = float(scene.session.exact.distance_m[scene.session.you])
    return bool(scene.broadcast.route.stretch_at(at_m).echelon > road_tuning.ECHELON_WORTH_IT)


def _in_the_echelon(scene: Any) -> bool:
    place = scene.broadcast.situation(scene.session.known).place_of(scene.session.you)
    return _in_a_crosswind(scene) and place <= road_tuning.ECHELON_RIDERS


def _keirin() -> Mode[Any]:
    entrants = draw_field(_KEIRIN_SEED, "A3", 3, STANDARD_GEAR)
    return KeirinMode(KeirinSetup(_TRACK, velodromes()[_TRACK], "A3", entrants, _KEIRIN_SEED))


def _kilo() -> Mode[Any]:
    return TrialMode(trial_setup(PLAYER_NAME, TrialChoices(), _TRACK, velodromes()[_TRACK]), ghost=None)


def _descent() -> Mode[Any]:
    return DescentMode(descent_setup(_MOUNTAIN, descents()[_MOUNTAIN], PLAYER_NAME, assist=False), ghost=None)


def _crosswind() -> Mode[Any]:
    course = courses()[_COAST]
    weather = weather_of("windy", course, _COAST_SEED)
    return RoadMode(
        RoadSetup(
            _COAST,
            course,
            peloton(),
            weather,
            _COAST_SEED,
            0,
            seat="saddle",
            player_rider=_BURIED_RIDER,
            finale_only=True,
            incidents=False,
        )
    )


LESSONS = (
    Lesson(
        "Find the draft",
        "A wheel takes a third off the wind. Let go of the keys, and you follow it.",
        _keirin,
        OnTheTrack,
        (
            Task(
                "Steer out into the wind with $right, and watch your watts",
                lambda s: _you(s).shelter < 0.02,
                1,
            ),
            Task(
                "Now $left into a pale trail, $up to close the gap, and stay there",
                lambda s: _you(s).shelter > 0.25,
                3,
            ),
        ),
        wheels_ahead=2,
    ),
    Lesson(
        "Time the kick",
        "Shelter until about 250 m, and then one effort to the line.",
        _keirin,
        NearTheLine,
        (
            Task(
                "Hands off: follow the wheel until 260 m to go",
                lambda s: _to_go_m(s) < _KICK_M,
                0,
                _went_too_soon,
            ),
            Task(
                "Now! $Hold $up, and tap $right to come round",
                lambda s: _you(s).kick_s > 1,
                0,
                lambda s: "Too late: there is no road left to pass on." * (_to_go_m(s) < _TOO_LATE_M),
            ),
            Task("All the way to the line", lambda s: _you(s).finish_s),
        ),
        wheels_ahead=1,
    ),
    Lesson(
        "Load the kilo start",
        "Rock back on the bicycle, and throw it out of the gate as the gun goes.",
        _kilo,
        OnTheTrack,
        (
            Task(
                "$Hold $down $through the count, and press $up on the gun",
                lambda s: s.race.rider.start == trial.LUNGE,
                0,
                _missed_the_lunge,
            ),
            Task(
                HeldOrTapped("Let go of $down, and hold $up up to 40 km/h", "Ride on, up to 40 km/h"),
                lambda s: s.race.rider.speed_mps > 40 / 3.6,
            ),
        ),
    ),
    Lesson(
        "Brake before the bend",
        "Braking and turning share one grip: slow down early, and ease off into the bend.",
        _descent,
        OnTheMountain,
        (
            Task(
                "Roll down. When the sign above says BRAKE, brake to 30% with $up",
                lambda s: rider_in(s.view).lever > 0.25 and rider_in(s.view).speed_mps > _ROLLING_MPS,
                0,
                _fell,
            ),
            Task(
                "Stay under its speed: $left releases the brake. Keep the arrow inside the circle",
                lambda s: rider_in(s.view).distance_m > s.fall_m + _PAST_THE_BEND_M,
                0,
                _fell,
            ),
        ),
        ground="asphalt",
    ),
    Lesson(
        "Sit in an echelon",
        "An echelon is a slanting line in a crosswind. The road has room for only twelve.",
        _crosswind,
        OnTheRoad,
        (
            Task(
                "A crosswind is coming: press $right twice to fight for the front",
                lambda s: s.saddle.ladder.effort.place == 2,
            ),
            Task("Get into the first twelve, and stay there", _in_the_echelon, 45),
        ),
        ground="asphalt",
        wheels_ahead=2,
    ),
)
