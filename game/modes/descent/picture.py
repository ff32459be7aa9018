"""The descent in the world: the rider and his fall, his ghost, and what is painted on the road."""

import math
from collections.abc import Iterator

import numpy as np

from game.modes.descent.plan import WIDTH_M, sight_m, splits_m, world_for
from game.race.road_picture import RoadPicture
from game.shell.app import App
from sim.core.resistance import GRAVITY_MPS2
from sim.descent.analysis import braking_zones_m
from sim.descent.setup import Challenge, DescentSetup
from sim.descent.view import DescentView
from sprites.canvas import Canvas
from sprites.palette import GOLD, TYRE
from sprites.world.marks import Bars, Line, Mark, Path
from sprites.world.riders import Rider, Stance

_RIDER_SIZE = 1.3  # times the camera's own enlargement, since he has the road to himself
_GHOST_ASIDE_M = -2.2
_TUCKS_FROM_MPS = 7.0
# The fall is a stylised slide to the outside of the bend
_SLIDE_S = 0.45
_SLIDE_OUT_M = WIDTH_M / 2
_DOWN_AFTER = 0.55  # share of the slide
_SPIN_RAD, _FALLING_LEAN_RAD = 1.9, 0.9
_ROLL_OUT_S = 0.8


def prepare_picture(app: App, road: Challenge, distance_m: float) -> Iterator[float]:
    yield 0  # a set-up screen may have moved on before any of this is needed
    picture = RoadPicture(app, world_for(road))
    speed_mps = 12.0 if distance_m else 0.0
    yield from picture.prepare(app.canvas, distance_m, speed_mps, sight_m(road, distance_m, speed_mps))


class DescentPicture:
    def __init__(self, app: App, setup: DescentSetup) -> None:
        self._road = road = setup.challenge
        self.scene = RoadPicture(app, world_for(road))
        self.since_end_s = math.inf  # since the crash or the finish
        self._marks: list[Mark] = [
            Line(0, words="START"),
            *(Line(at_m, words=f"SPLIT {split}") for split, at_m in enumerate(splits_m(road)[:-1], 1)),
            Line(road.length_m, GOLD, "FINISH", chequered=True, gantry=True),
            *(Bars(*zone_m) for zone_m in (braking_zones_m(road) if setup.assist else ())),
        ]

    def follow(self, rider: DescentView, elapsed_s: float) -> None:
        at_m, speed_mps = self._pose(rider).distance_m, rider.speed_mps
        ended = self.since_end_s < math.inf  # and the camera closes in on him
        sight = sight_m(self._road, at_m, speed_mps)
        self.scene.follow(at_m, 0 if ended else speed_mps, elapsed_s, None if ended else sight)

    def draw(
        self,
        canvas: Canvas,
        rider: DescentView,
        ghost: DescentView | None,
        ghost_label: str,
        gap_s: float | None,
    ) -> None:
        you, marks = self._pose(rider), self._marks
        ghosts = [self._riding(ghost)._replace(offset_m=_GHOST_ASIDE_M, ghost=True)] if ghost else []
        if rider.crashed and self.since_end_s:
            slide = [self._sliding(rider, share)[:2] for share in np.linspace(0, self._slide_share(), 10)]
            distances_m, offsets_m = np.array(slide).T
            marks = [*marks, Path(distances_m, offsets_m, TYRE, 0.3, 0.7)]
        self.scene.draw(canvas, [*ghosts, you], marks, _RIDER_SIZE * self.scene.camera.rider_size)
        for pose in ghosts:
            if self.scene.in_sight(canvas, pose):
                self.scene.tag_ghost(canvas, pose, ghost_label)
            elif gap_s and not (rider.crashed or rider.finish_s):
                self.scene.point_to_ghost(canvas, pose.distance_m, ghost_label, gap_s)
        self.scene.tag_player(canvas, you)

    def _slide_share(self) -> float:
        return 1 - math.exp(-self.since_end_s / _SLIDE_S)

    def _pose(self, rider: DescentView) -> Rider:
        if rider.crashed:
            return self._sliding(rider, self._slide_share())
        if rider.finish_s and self.since_end_s < math.inf:
            rolled_m = rider.speed_mps * _ROLL_OUT_S * (1 - math.exp(-self.since_end_s / _ROLL_OUT_S))
            return Rider(rider.distance_m + rolled_m)
        return self._riding(rider)

    def _riding(self, rider: DescentView) -> Rider:
        lean_rad = math.atan(rider.lateral_n / (self._road.mass_kg * GRAVITY_MPS2))
        coasting = Stance.TUCK if rider.speed_mps > _TUCKS_FROM_MPS else Stance.SEATED
        return Rider(rider.distance_m, lean_rad=lean_rad, stance=Stance.BRAKING if rider.lever else coasting)

    def _sliding(self, rider: DescentView, share: float) -> Rider:
        inwards = math.copysign(1, rider.bend_per_m)
        return Rider(
            rider.distance_m + rider.speed_mps * _SLIDE_S * share,
            -inwards * _SLIDE_OUT_M * share**2,
            yaw_rad=inwards * _SPIN_RAD * share**2,
            lean_rad=inwards * _FALLING_LEAN_RAD,
            stance=Stance.BRAKING,
            fallen=share > _DOWN_AFTER,
        )
