"""The finish as a picture: who salutes, and the camera that closes on the line and then on the winner.

All of it follows from one view, so a replay has it too, wherever it is scrubbed to.
"""

import cmath
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pygame import FRect

from saves.settings import Settings
from sim.core.maths import smoothstep
from sim.core.race import View
from sprites.canvas import Canvas
from sprites.palette import GOLD, INK, WHITE, Kit
from sprites.portraits.figure import Who, draw_portrait
from sprites.world.camera import Camera

SHOWN_S = 3.0  # the least that a winner is seen for, beyond the line
IN_REACH_S = 2.5  # a winner who was further ahead is not panned to
_CLOSE = 0.7  # it is reached past the line, so that a cut never hides the finish

_SITS_UP_S, _SALUTE_S = 0.3, 6.0  # after the line
_CLEAR_S = 0.02  # about half a wheel. With less, nobody knows who has won until the photo
_CLOSES_FROM_S, _CLOSING_S, _PANNING_S = -0.5, 1.3, 0.9
_OPENS_FROM_S, _OPENING_S = 5.0, 1.0
_RIDER_ZOOM = 80.0  # canvas units to a metre of the rider
_SWING_RAD = 0.5
_CAPTION_WIDTH, _CAPTION_HEIGHT = 340, 64


class Finish(NamedTuple):
    """The default is a race that is not at its finish."""

    followed: int = 0
    winner: int | None = None
    salutes: bool = False
    closeness: float = 0.0  # of the camera, from 0 to 1
    panned: float = 0.0  # from the followed rider to the winner

    @property
    def is_close(self) -> bool:
        """Whether the camera is so near that tags would only be in the way."""
        return self.closeness > _CLOSE

    @property
    def saluting(self) -> int | None:
        return self.winner if self.salutes else None


def finish_at(time_s: float, finishes_s: ArrayLike, followed: Sequence[int], to_line_s: float) -> Finish:
    """`finishes_s` has 0 for a rider who is not home.

    The camera waits for the last of the `followed` riders, who is `to_line_s` from the line until he is home.
    """
    home_s = np.asarray(finishes_s, float)
    home_s = np.where((home_s > 0) & (home_s <= time_s), home_s, np.inf)
    last = max(followed, key=lambda rider: home_s[rider])
    past_s = time_s - home_s[last] if np.isfinite(home_s[last]) else -max(0.0, to_line_s)
    closeness = smoothstep((past_s - _CLOSES_FROM_S) / _CLOSING_S)
    closeness *= 1 - smoothstep((past_s - _OPENS_FROM_S) / _OPENING_S)
    won_s, second_s = np.sort(np.append(home_s, np.inf))[:2]
    if not np.isfinite(won_s):
        return Finish(last, closeness=closeness)
    salutes = bool(_SITS_UP_S < time_s - won_s < _SALUTE_S and second_s - won_s > _CLEAR_S)
    panned = smoothstep(past_s / _PANNING_S) if home_s[last] - won_s < IN_REACH_S else 0.0
    return Finish(last, int(home_s.argmin()), salutes, closeness, panned)


def close_in(
    camera: Camera, finish: Finish, place_of: Callable[[int], complex], rider_size: float, settings: Settings
) -> Camera:
    """The camera, as far as it has closed in. `place_of` gives a rider's middle on the map.

    It zooms with a longer lens and no more detail, so that nothing has to be built. It swings round only if
    the player's camera turns, and with shake off it cuts in place of moving.
    """
    share, panned = finish.closeness, finish.panned
    if not settings.shake:
        share, panned = float(finish.is_close), float(panned > 0)
    if not share:
        return camera
    target = place_of(finish.followed)
    if panned and finish.winner is not None:
        target += panned * (place_of(finish.winner) - target)
    turns = settings.shake and settings.allowed_camera == "heading-up"
    closer = max(1.0, _RIDER_ZOOM / rider_size / camera.zoom) ** share
    near = camera._replace(
        place=camera.place + share * (target - camera.place),
        up=camera.up * cmath.rect(1, _SWING_RAD * share * turns),
        zoom=camera.zoom * closer,
        focal_length=camera.focal_length * closer,
        detail=camera.detail / closer,
    )
    wanted = (1 - share) * (camera.shift + _from_the_nadir(camera, target)) - 20j * share
    return near._replace(shift=wanted - _from_the_nadir(near, target))


def face_of(settings: Settings, name: str, is_you: bool) -> Who:
    return settings.rider.looks if is_you else name


def draw_winner(canvas: Canvas, finish: Finish, who: Who, kit: Kit, name: str, words: str = "WINNER") -> None:
    """The winner's caption, while the camera is on a salute."""
    if not (finish.salutes and (share := finish.panned * finish.closeness)):
        return
    box = FRect(0, 0, _CAPTION_WIDTH, _CAPTION_HEIGHT)
    box.midbottom = canvas.width / 2, canvas.height - 88 + 170 * (1 - share) ** 2
    canvas.slab(box.x + 50, box.y, box.width - 50, box.height)
    draw_portrait(canvas, who, kit, FRect(box.x, box.y, 72, box.height), "joy")
    canvas.chip(words, box.x + 82, box.y + 16, canvas.measure(words, 14, "head") + 20, GOLD, INK, 18)
    canvas.text(name, box.x + 82, box.y + 44, 24, WHITE, "head", max_width=box.width - 104)


def rolled_on(view: View, for_s: float) -> View:
    """A race's last view, so much later, with everyone still at his speed."""
    values, column = view.values.copy(), view.columns.names.index
    values[:, column("distance_m")] += for_s * values[:, column("speed_mps")]
    if {"crank_turns", "cadence_rpm"} <= {*view.columns.names}:
        values[:, column("crank_turns")] += for_s * values[:, column("cadence_rpm")] / 60
    return view._replace(time_s=view.time_s + for_s, values=values)


def _from_the_nadir(camera: Camera, place: complex) -> complex:
    return -1j * ((place - camera.place) / camera.up * camera.zoom).conjugate()
