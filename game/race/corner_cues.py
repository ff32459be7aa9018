"""The corner ahead of a rider on a real road: what it asks, its sign and bars, and the point he steers at."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

from game.race.cockpit import Cockpit
from sim.bunch.corners import Corner, corners_in_sight, next_corner
from sprites.canvas import Canvas
from sprites.palette import AMBER, GREEN, NAVY, WHITE, Colour, ink_on
from sprites.pen import xy
from sprites.road_gauges import GRIP_SIZE, draw_aim, draw_speed_sign, draw_turn
from sprites.world.camera import Camera
from sprites.world.marks import Bars
from sprites.world.road import Roadway

_REACTION_S = 0.3
_BRAKES_AT = 0.85  # share of full braking that a corner needs, where its bars begin...
_KEEPS_BRAKING_AT = 0.75  # ...and once he is braking, so that the cue does not flicker
_SLACK_MPS = 0.3
_BAR_M = 2.5
_SIGN_TOP = 26
_ANY_SPEED_MPS = 25.0  # a corner that allows this much asks for no sign
_SIGN_FROM = 0.7  # of a corner's speed; far under it, no sign is needed
_HAIRPIN_DEG, _HAIRPIN_RADIUS_M = 135, 30.0  # a wider one is only a long bend
_AIM_DOTS = (0.4, 0.6, 0.8)


class Ahead(NamedTuple):
    """The corner that matters most, and what it asks."""

    corner: Corner
    too_fast: bool
    brake_from_m: float  # at this speed
    brake_now: bool
    over: bool = False  # faster than its sign, though on a line that holds

    @property
    def colour(self) -> Colour:
        return AMBER if self.brake_now else WHITE if self.too_fast or self.over else GREEN

    @property
    def bars(self) -> list[Bars]:
        """They run from where he must brake at this speed, so they give way as he slows."""
        count = math.ceil((self.corner.tight_m - self.brake_from_m) / _BAR_M)
        return [Bars(self.corner.tight_m - count * _BAR_M, self.corner.tight_m, AMBER, _BAR_M)] * (
            self.too_fast and count > 0
        )


def corner_ahead(corners: Sequence[Corner], you: Cockpit) -> Ahead | None:
    corner = None if you.fallen or you.finish_s else next_corner(corners, you.distance_m, you.speed_mps)
    if corner is None or not _is_signed(corner, you):
        return None
    if you.distance_m > corner.tight_m:  # from here, the brakes would take grip from the turn
        too_fast = you.wide > 0 and you.speed_mps > corner.safe_mps
        return Ahead(
            corner, too_fast, corner.tight_m, too_fast, you.speed_mps >= corner.safe_mps + _SLACK_MPS
        )
    if you.speed_mps < corner.safe_mps + _SLACK_MPS:
        return Ahead(corner, False, corner.tight_m, False)
    # One over the share that is needed falls in a straight line as he nears the corner.
    far_m = corner.tight_m - 1000
    far, farther = (1 / corner.braking_needed(at_m, you.speed_mps) for at_m in (far_m, far_m - 1))
    share = _KEEPS_BRAKING_AT if you.braking else _BRAKES_AT
    from_m = far_m + (far - 1 / share) / (farther - far) - _REACTION_S * you.speed_mps
    return Ahead(corner, True, from_m, you.distance_m >= from_m)


def _is_signed(corner: Corner, you: Cockpit) -> bool:
    return corner.safe_mps < min(_ANY_SPEED_MPS, you.speed_mps / _SIGN_FROM)


def corner_name(corner: Corner) -> str:
    side = "right" if corner.turn_deg > 0 else "left"
    return (
        f"{side} hairpin"
        if abs(corner.turn_deg) >= _HAIRPIN_DEG and corner.radius_m < _HAIRPIN_RADIUS_M
        else f"{side} {round(abs(corner.turn_deg) / 5) * 5}°"
    )


def draw_corner_plate(canvas: Canvas, x: float, y: float, ahead: Ahead) -> None:
    """It stands on a panel whose top left corner is here."""
    ink = ink_on(ahead.colour)
    canvas.slab(x - 4, y - 44, GRIP_SIZE[0] + 8, 38, ahead.colour)
    draw_turn(canvas, x + 24, y - 25, 24, ahead.corner.turn_deg, ink)
    canvas.text(corner_name(ahead.corner).upper(), x + 44, y - 25, 19, ink, "head", max_width=114)
    canvas.chip(f"{3.6 * ahead.corner.safe_mps:.0f} km/h", x + 164, y - 25, 80, NAVY, WHITE, 26, 17)


def draw_signs(
    canvas: Canvas,
    camera: Camera,
    road: Roadway,
    corners: Sequence[Corner],
    you: Cockpit,
    ahead: Ahead | None,
) -> None:
    """Each corner's speed stands on its outside."""
    for corner in corners_in_sight(corners, you.distance_m):
        if corner.apex_m > you.distance_m and _is_signed(corner, you):
            aside_m = float(road.half_width(corner.apex_m)) + 26 / camera.zoom
            spot = road.place(corner.apex_m, -math.copysign(aside_m, corner.turn_deg))
            place = complex(camera.see(canvas, spot, road.height(corner.apex_m) + 1))
            place = complex(place.real, max(_SIGN_TOP, place.imag))  # it waits at the edge
            other = WHITE if you.speed_mps > corner.safe_mps else GREEN
            draw_speed_sign(
                canvas,
                *xy(place),
                corner.safe_mps,
                ahead.colour if ahead and corner is ahead.corner else other,
            )


def draw_aim_point(
    canvas: Canvas, camera: Camera, here: complex, heading: complex, aim: complex, z: float
) -> None:
    """The point that he steers at, and the arc that leads there. All are on the map; `z` is its height."""
    if abs(chord := aim - here) < 1:
        return
    bow_rad = cmath.phase(heading / chord)
    for share in _AIM_DOTS:
        along = math.sin(share * bow_rad) / math.sin(bow_rad) if abs(bow_rad) > 1e-3 else share
        place = here + chord * along * cmath.rect(1, (1 - share) * bow_rad)
        canvas.disc(WHITE, *xy(complex(camera.see(canvas, place, camera.z + share * (z - camera.z)))), 1.8)
    draw_aim(canvas, *xy(complex(camera.see(canvas, here + chord, z))))
