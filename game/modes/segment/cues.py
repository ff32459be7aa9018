"""What is shown at the rider and on the road, so that his eyes need never leave it."""

import cmath
import math
from typing import NamedTuple

from game.modes.segment.guide import Guide
from game.race.road_picture import RoadPicture
from sim.bunch.corners import Corner, corners_in_sight, next_corner
from sim.segment.view import SegmentView
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, GREEN, INK, NAVY, RED, WHITE, Colour
from sprites.pen import xy
from sprites.road_gauges import NEAR_THE_LIMIT, draw_aim, draw_arc_gauge, draw_speed_sign, draw_turn
from sprites.world.marks import Bars

_REACTION_S = 0.3
_BRAKES_AT = 0.85  # share of full braking that a corner needs, where its bars begin...
_KEEPS_BRAKING_AT = 0.75  # ...and once he is braking, so that the cue does not flicker
_SLACK_MPS = 0.3
_BAR_M = 2.5
_SIGN_TOP = 26
_ANY_SPEED_MPS = 25.0  # a corner that allows this much asks for no sign
_SIGN_FROM = 0.7  # of a corner's speed; far under it, no sign is needed
_LOW_RESERVE = 0.15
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


def look_ahead(guide: Guide, you: SegmentView) -> Ahead | None:
    corner = None if you.fallen or you.finish_s else next_corner(guide.corners, you.distance_m, you.speed_mps)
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


def _is_signed(corner: Corner, you: SegmentView) -> bool:
    return corner.safe_mps < min(_ANY_SPEED_MPS, you.speed_mps / _SIGN_FROM)


def reserve_colour(you: SegmentView) -> Colour:
    return (
        RED if you.dropped or you.reserve < _LOW_RESERVE else AMBER if you.power_w > 1.02 * you.cp_w else CYAN
    )


def grip_colour(you: SegmentView) -> Colour:
    """Red is trouble. All of the grip, on a line that stays on the road, is amber."""
    return RED if you.wide or you.off_road_m > 0 else AMBER if you.grip > NEAR_THE_LIMIT else WHITE


def draw_signs(
    canvas: Canvas, picture: RoadPicture, guide: Guide, you: SegmentView, ahead: Ahead | None
) -> None:
    """Each corner's speed stands on its outside."""
    for corner in corners_in_sight(guide.corners, you.distance_m):
        if corner.apex_m > you.distance_m and _is_signed(corner, you):
            aside_m = float(guide.line.width_m[guide.index(corner.apex_m)]) / 2 + 26 / picture.camera.zoom
            place = picture.locate(canvas, corner.apex_m, -math.copysign(aside_m, corner.turn_deg))
            place = complex(place.real, max(_SIGN_TOP, place.imag))  # it waits at the edge
            other = WHITE if you.speed_mps > corner.safe_mps else GREEN
            draw_speed_sign(
                canvas,
                *xy(place),
                corner.safe_mps,
                ahead.colour if ahead and corner is ahead.corner else other,
            )


def draw_aim_point(canvas: Canvas, picture: RoadPicture, you: SegmentView) -> None:
    """The point that he steers at, and the arc that leads there."""
    here, heading, camera = complex(you.x_m, you.y_m), complex(you.east, you.north), picture.camera
    chord = complex(you.aim_x_m, you.aim_y_m) - here
    if abs(chord) < 1 or you.aim_x_m == you.aim_y_m == 0:  # before the first step
        return
    z = float(picture.world.road.height(you.distance_m + abs(chord)))
    bow_rad = cmath.phase(heading / chord)
    for share in _AIM_DOTS:
        along = math.sin(share * bow_rad) / math.sin(bow_rad) if abs(bow_rad) > 1e-3 else share
        place = here + chord * along * cmath.rect(1, (1 - share) * bow_rad)
        canvas.disc(WHITE, *xy(complex(camera.see(canvas, place, camera.z + share * (z - camera.z)))), 1.8)
    draw_aim(canvas, *xy(complex(camera.see(canvas, here + chord, z))))


def draw_at_the_rider(
    canvas: Canvas, at: complex, you: SegmentView, ahead: Ahead | None, labelled: bool
) -> None:
    """His reserve is on his left and his grip on his right. Beyond are his speed and the corner's."""
    x, y = xy(at)
    if you.fallen or you.finish_s:
        canvas.you(x, y, 26)
        return
    draw_arc_gauge(canvas, x, y, -1, you.reserve, reserve_colour(you))
    draw_arc_gauge(canvas, x, y, 1, you.grip, grip_colour(you))
    if labelled:
        canvas.you(x, y, 36)
        canvas.chip("RESERVE", x - 76, y + 40, 62, NAVY, CYAN, 17, 12)
        canvas.chip("GRIP", x + 14, y + 40, 42, NAVY, WHITE, 17, 12)
    else:
        canvas.slab(x + 44, y + 1, 68, 26, RED)
        canvas.digits(f"{3.6 * you.speed_mps:.0f}", x + 76, y + 14, 21, WHITE, 1)
        canvas.text("km/h", x + 79, y + 17, 11, WHITE)
    if ahead:
        top = y - (41 if labelled else 27)
        canvas.slab(x + 50, top, 128 if ahead.brake_now else 68, 26, ahead.colour)
        canvas.digits(f"{3.6 * ahead.corner.safe_mps:.0f}", x + 82, top + 13, 21, INK, 1)
        draw_turn(canvas, x + 98, top + 13, 18, ahead.corner.turn_deg, INK)
        if ahead.brake_now:
            canvas.text("BRAKE", x + 114, top + 13, 20, INK, "head")
