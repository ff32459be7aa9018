"""The five lessons: their scenes, their races and their tasks."""

from typing import Any

from msgspec.structs import replace

from game.careers.lessons.riding import Lesson, LessonScene, Task
from game.modes.descent.mode import DescentMode, descent_setup
from game.modes.descent.scenes import DescentScene
from game.modes.road.live import RoadScene
from game.modes.road.mode import RoadMode
from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.keirin.mode import KeirinMode
from game.modes.track.options import trial_setup
from game.modes.track.trial.mode import TrialMode
from game.race.mode import Ride
from game.ui.advice import HeldOrTapped
from levels.catalogue import velodromes
from levels.challenges import descents
from levels.courses import courses
from levels.peloton import peloton
from saves.schemas.track import TrialChoices
from sim.bunch.body import HANDS_OFF
from sim.descent.race import Brake, Descent
from sim.descent.view import rider_in
from sim.road import tuning as road_tuning
from sim.road.setup import RoadSetup
from sim.road.weather import weather_of
from sim.track.athletes import PLAYER_NAME, STANDARD_GEAR, draw_field
from sim.track.keirin.race import Keirin
from sim.track.keirin.state import Rider
from sim.track.setup import KeirinSetup
from sim.track.trial import state as trial
from sim.track.view import RiderView, riders_in

_TRACK, _MOUNTAIN, _COAST = "indoor-250", "meadow-lane", "cape-orrin"
_KEIRIN_SEED, _COAST_SEED = 2, 1
_BURIED_RIDER = 6  # he starts deep in the bunch
_NEAR_THE_LINE_M, _KICK_M, _TOO_SOON_M, _TOO_LATE_M = 390.0, 260.0, 330.0, 150.0  # to go
_PAST_THE_BEND_M, _ROLLING_MPS = 80.0, 7.0
_BAD_STARTS = {
    trial.NOT_LOADED: "↓ must be held as the count ends.",
    trial.EARLY: "↑ came too early.",
    trial.LATE: "↑ came too late.",
}


class OnTheTrack(LessonScene):
    race: Keirin
    broadcast: BunchBroadcast

    @property
    def you(self) -> Rider:
        return self.race.riders[self.broadcast.watched]

    @property
    def to_go_m(self) -> float:
        return self.race.contest.distance_m - self.you.distance_m


class NearTheLine(OnTheTrack):
    """A keirin that opens near its end. The laps before are ridden unseen, with hands off."""

    def __init__(self, ride: Ride) -> None:
        super().__init__(ride)
        while self.to_go_m > _NEAR_THE_LINE_M:
            self.recorder.step([HANDS_OFF])
        self.cut()


class OnTheMountain(LessonScene, DescentScene):
    def __init__(self, ride: Ride) -> None:
        super().__init__(ride, waits=False)
        unbraked = Descent(ride.mode.setup)
        while not unbraked.done:
            unbraked.step([Brake(0.0)])
        self.fall_m = rider_in(unbraked.view()).distance_m  # where a rider who never brakes falls


class OnTheRoad(LessonScene, RoadScene):
    pass


def _went_too_soon(scene: NearTheLine) -> str:
    early = scene.you.kick_s > 2 and scene.you.kick_to_go_m > _TOO_SOON_M
    return "Too soon: your sprint would not reach the line." if early else ""


def _went_too_late(scene: NearTheLine) -> str:
    return "Too late: there is no road left to pass on." if scene.to_go_m < _TOO_LATE_M else ""


def _fell(scene: OnTheMountain) -> str:
    crashed = rider_in(scene.recorder.latest).crashed
    return "Out of grip. Brake sooner and harder, and less in the bend." if crashed else ""


def _in_the_echelon(scene: OnTheRoad) -> bool:
    session, broadcast = scene.session, scene.broadcast
    stretch = broadcast.route.stretch_at(float(session.exact.distance_m[session.you]))
    place = broadcast.situation(session.known).place_of(session.you)
    return stretch.echelon > road_tuning.ECHELON_WORTH_IT and place <= road_tuning.ECHELON_RIDERS


def _kilo_rider(scene: LessonScene) -> RiderView:
    return riders_in(scene.recorder.latest)[0]


def _keirin() -> KeirinMode:
    entrants = draw_field(_KEIRIN_SEED, "A3", 3, STANDARD_GEAR)
    return KeirinMode(KeirinSetup(_TRACK, velodromes()[_TRACK], "A3", entrants, _KEIRIN_SEED))


def _kilo() -> TrialMode:
    return TrialMode(trial_setup(PLAYER_NAME, TrialChoices(), _TRACK, velodromes()[_TRACK]), ghost=None)


def _descent() -> DescentMode:
    return DescentMode(descent_setup(_MOUNTAIN, descents()[_MOUNTAIN], PLAYER_NAME, assist=False), ghost=None)


def _crosswind() -> RoadMode:
    course = courses()[_COAST]
    weather = weather_of("windy", course, _COAST_SEED)
    setup = RoadSetup(_COAST, course, peloton(), weather, _COAST_SEED, 0, finale_only=True, incidents=False)
    return RoadMode(replace(setup, seat="saddle", player_rider=_BURIED_RIDER))


_DRAFT = Lesson[OnTheTrack](
    "Find the draft",
    "A wheel takes a third off the wind. Let go of the keys, and you follow it.",
    _keirin,
    OnTheTrack,
    (
        Task(
            "Steer out into the wind with $right, and watch your gauge",
            lambda s: s.you.shelter < 0.02,
            for_s=1,
        ),
        Task(
            "Now $left into a pale trail, $up to close the gap, and stay there",
            lambda s: s.you.shelter > 0.25,
            for_s=3,
        ),
    ),
    wheels_ahead=2,
)
_KICK = Lesson[NearTheLine](
    "Time the kick",
    "Shelter until about 250 m, and then one effort to the line.",
    _keirin,
    NearTheLine,
    (
        Task("Hands off: follow the wheel until 260 m to go", lambda s: s.to_go_m < _KICK_M, _went_too_soon),
        Task("Now! $Hold $up, and tap $right to come round", lambda s: s.you.kick_s > 1, _went_too_late),
        Task(
            "All the way. At the line, a fresh press of $up throws the bicycle", lambda s: s.you.finish_s > 0
        ),
    ),
    wheels_ahead=1,
)
_START = Lesson[LessonScene](
    "Load the kilo start",
    "Rock back on the bicycle, and throw it out of the gate as the gun goes.",
    _kilo,
    LessonScene,
    (
        Task(
            "$Hold $down $through the count, and press $up on the gun",
            lambda s: _kilo_rider(s).start == trial.LUNGE,
            lambda s: _BAD_STARTS.get(int(_kilo_rider(s).start), ""),
        ),
        Task(
            HeldOrTapped("Let go of $down, and hold $up up to 40 km/h", "Ride on, up to 40 km/h"),
            lambda s: _kilo_rider(s).speed_mps > 40 / 3.6,
        ),
    ),
)
_BEND = Lesson[OnTheMountain](
    "Brake before the bend",
    "Braking and turning share one grip: slow down early, and ease off into the bend.",
    _descent,
    OnTheMountain,
    (
        Task(
            "Roll down. When the sign above says BRAKE, brake to 30% with $up",
            lambda s: rider_in(s.view).lever > 0.25 and rider_in(s.view).speed_mps > _ROLLING_MPS,
            _fell,
        ),
        Task(
            "Stay under its speed: $left releases the brake. Keep the arrow inside the circle",
            lambda s: rider_in(s.view).distance_m > s.fall_m + _PAST_THE_BEND_M,
            _fell,
        ),
    ),
    ground="asphalt",
)
_ECHELON = Lesson[OnTheRoad](
    "Sit in an echelon",
    "An echelon is a slanting line in a crosswind. The road has room for only twelve.",
    _crosswind,
    OnTheRoad,
    (
        Task(
            "A crosswind is coming: press $right twice to fight for the front",
            lambda s: s.saddle.ladder.effort.place == 2,
        ),
        Task("Get into the first twelve, and stay there", _in_the_echelon, for_s=45),
    ),
    ground="asphalt",
    wheels_ahead=2,
)

LESSONS: tuple[Lesson[Any], ...] = (_DRAFT, _KICK, _START, _BEND, _ECHELON)
