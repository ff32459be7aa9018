"""Many riders in the world, posed from a view's columns, with tags that never hide each other.

    bunch = bunch_of(world.road, Poses(...), paints_of(kits), size)
    world.draw(canvas, camera, bunch, marks, size)
    tags = FieldTags(canvas, camera, world.road, bunch, size)
    tags.panels += ...                                   # the boxes of whatever covers the picture
    tags.player(0, "YOU", RED)
    tags.label(7, "ALINCK ATTACKS", AMBER)

Tags over any other picture come from `game.race.tags.TagRoom`, which takes places on the canvas.
"""

from typing import NamedTuple

import numpy as np
from pygame import FRect

from game.race.marks import Beside
from game.race.tags import TagRoom
from sim.bunch.tuning import THROW_M
from sim.core.resistance import GRAVITY_MPS2
from sprites.canvas import Canvas
from sprites.palette import Colour
from sprites.world.arrays import Flags, Floats
from sprites.world.camera import Camera
from sprites.world.riders import Bunch, Stance
from sprites.world.road import Roadway

TYRE_M, _BODY_M = 0.86, 0.36  # from a life-size rider's middle to his front tyre, and to his side
_BACK_M = 0.85  # the height at which his back seems to lean
_BRAKING_GRIP, _UPRIGHT_AGAIN = -0.22, 0.3
_ABREAST_M, _FALL_OFF = 3.0, 0.6  # a tag clears those this near along the road, and the rest less and less


class Poses(NamedTuple):
    """A view's columns of these names, for the riders who are to be drawn."""

    distance_m: Floats  # of his front tyre, without his throw
    offset_m: Floats
    yaw_rad: Floats  # of his heading from the road's, positive to the right
    across_mps2: Floats
    grip_along: Floats
    standing: Floats
    tuck: Floats
    crank_turns: Floats
    reach_m: Floats
    fallen: Floats
    rising: Floats


def bunch_of(
    road: Roadway, poses: Poses, paints: Floats, size: float, saluting: Flags | bool = False
) -> Bunch:
    """However much a rider is enlarged, his front tyre is in its true place."""
    back_m = TYRE_M * size - poses.reach_m
    bends_per_m = road.read(road.bends_per_m, poses.distance_m)
    along_m = back_m * np.cos(poses.yaw_rad) / np.maximum(0.3, 1 - bends_per_m * poses.offset_m)
    stances = np.full(len(back_m), Stance.SEATED.value)  # each that follows overrides those before it
    stances[poses.tuck > 0.5] = Stance.TUCK
    stances[poses.grip_along < _BRAKING_GRIP] = Stance.BRAKING
    stances[(poses.standing > 0.5) | (poses.rising > 0)] = Stance.STANDING
    stances[poses.reach_m > THROW_M / 3] = Stance.THROW
    stances[saluting] = Stance.SALUTE
    return Bunch(
        poses.distance_m - along_m,
        poses.offset_m - back_m * np.sin(poses.yaw_rad),
        paints,
        poses.yaw_rad + bends_per_m * along_m / 2,  # his frame is a chord of the bend
        np.arctan(poses.across_mps2 / GRAVITY_MPS2),
        stances,
        poses.crank_turns,
        (poses.fallen > 0) & (poses.rising < _UPRIGHT_AGAIN),
        np.zeros(len(stances), bool),
    )


class FieldTags(TagRoom):
    """Each stands beside the bunch, with a line to its rider, who is given by his row in the `Bunch`."""

    def __init__(self, canvas: Canvas, camera: Camera, road: Roadway, bunch: Bunch, size: float) -> None:
        self._bunch, self._zoom, self._metre = bunch, camera.zoom, size * camera.zoom
        super().__init__(canvas, _BODY_M * self._metre)
        at_m, headings = bunch.distance_m, road.heading(bunch.distance_m)
        spots = road.read(road.places, at_m) - 1j * headings * bunch.offset_m
        self.places: list[complex] = camera.see(canvas, spots, road.height(at_m) + 1).tolist()
        self._leans: list[float] = (_BACK_M * self._metre * np.sin(bunch.lean_rad) * ~bunch.fallen).tolist()
        self._rights: list[complex] = np.conjugate(headings / camera.up).tolist()

    def beside(self, row: int) -> Beside:
        """Places points by metres ahead of his middle and to his right, enlarged as he is."""
        right = self._rights[row] * self._metre * complex(np.exp(1j * self._bunch.yaw_rad[row]))
        return lambda ahead_m, right_m: self.places[row] + right * complex(right_m, -ahead_m)

    def player(
        self, row: int, words: str, jersey: Colour, side: int = 1, worn: str | None = None
    ) -> FRect | None:
        """Returns its box, if he is in the picture."""
        return self.tag_player(
            self._body(row), side * self._rights[row], words, jersey, self._clear(row, side), worn
        )

    def label(self, row: int, words: str, colour: Colour, side: int = -1, worn: str | None = None) -> None:
        self.tag(self._body(row), side * self._rights[row], words, colour, self._clear(row, side), worn)

    def _body(self, row: int) -> complex:
        return self.places[row] + self._leans[row] * self._rights[row]

    def _clear(self, row: int, side: int) -> float:
        """How far the bunch reaches beside him. It changes smoothly, so that a tag never jumps."""
        at_m, offsets_m = self._bunch.distance_m, self._bunch.offset_m
        beyond_m = np.maximum(0, np.abs(at_m - at_m[row]) - _ABREAST_M)
        return self._zoom * float((side * (offsets_m - offsets_m[row]) - _FALL_OFF * beyond_m).max())
