"""A criterium in the world, from one camera: the riders, the line, and the marks and tags round them."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from pygame import FRect

from game.modes.criterium.camera import BEHIND_M, ROOM, SIGHT_IN_THE_WHEELS_M, SIGHT_M, CircuitCamera
from game.modes.criterium.situation import Situation
from game.modes.criterium.start_list import StartList
from game.modes.criterium.venue import Venue
from game.modes.criterium.way_past import WayPast
from game.race import wind
from game.race.cockpit import reserve_colour
from game.race.corner_cues import Ahead, corner_ahead, draw_aim_point, draw_signs
from game.race.cuts import Cuts
from game.race.field_picture import TYRE_M, FieldTags, Poses, bunch_of
from game.race.finish import Finish, close_in, finish_at
from game.race.marks import draw_ghost_pointer, draw_mark, draw_wheel_bracket
from saves.settings import Settings
from sim.bunch.handling import aim_ahead_m
from sim.core.events import NOBODY
from sim.criterium.state import ATTACKING, LEADING_OUT, RIDING
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, INK, NAVY, WHITE, Colour
from sprites.world.arrays import Floats
from sprites.world.camera import Camera
from sprites.world.marks import Line, Mark

_RIDER_ZOOM, _SIZES = 18.0, (1.3, 1.75)  # a rider is drawn this big, if that enlarges him within these
_ROUND_THE_ENDS_M = 200.0  # the world's road goes on this far past each end of the lap
_IN_THE_WHEELS_M = 22.0  # with a rider this near ahead, the camera comes in
_SIGHT_IN_THE_WHEELS_S = 2.9  # but still shows this much of the road at his speed...
_ATTACK_M, _PAST_AN_ATTACK_M = 44.0, 8.0  # ...and anyone who attacks this near, with some road beyond him
_CHASERS_M = 20.0  # it shows those this near behind a leader
_PANELS_WIDTH, _PANELS_HEIGHT = 380, 96  # at the screen's edges, which a pointer keeps inside
_POINTER_SIZE = 208, 24
_HALF_ROOM, _HALF_SHIFT = 380.0, 130.0  # half a screen is seen between its panel and the middle
_MOST_NUDGES = 40  # of a pointer, from under a panel
_LINE_ZOOM = 38.0
_BOARD_CHANGES_M = 50.0  # past the line
_SPRINT_M, _MOST_NAMED = 330.0, 3


def next_corner(venue: Venue, now: Situation, rider: int) -> Ahead | None:
    """On a wheel he is braked for it, so it asks nothing of him."""
    ahead = corner_ahead(venue.corners, now.cockpit(rider))
    if ahead and ahead.corner.tight_m - now.round_the_lap_m(rider) > now.to_go_m(rider):
        return None
    if ahead and (now.field.following[rider] or now.setup.demo or rider >= now.setup.players):
        return Ahead(ahead.corner, False, ahead.corner.tight_m, False)
    return ahead


def sight_in_the_wheels_m(now: Situation, rider: int) -> float:
    """How much road he needs to see, to be ready for a corner and to answer an attack."""
    field = now.field
    ahead_m = field.distance_m - field.distance_m[rider]
    attacking = (field.status == RIDING) & (field.task == ATTACKING) & (ahead_m < _ATTACK_M)
    by_speed_m = _SIGHT_IN_THE_WHEELS_S * float(field.speed_mps[rider])
    by_attack_m = float(ahead_m[attacking].max(initial=0)) + _PAST_AN_ATTACK_M
    return min(SIGHT_M, max(SIGHT_IN_THE_WHEELS_M, by_speed_m, by_attack_m))


class Picture:
    def __init__(self, venue: Venue, start_list: StartList) -> None:
        self._venue, self._list, self._world = venue, start_list, venue.world
        self._chase = CircuitCamera(self._world.road)
        self.cuts = Cuts(self._world)
        self.camera = CircuitCamera(self._world.road).follow(0.0, 0.0)
        self._followed: Sequence[int] = (0,)
        self._half, self.finish = 0, Finish()
        self.ways_past = {player: WayPast(self._world.road, player) for player in start_list.players}

    def follow(
        self, now: Situation, riders: Sequence[int], elapsed_s: float, north_up: bool, half: int = 0
    ) -> None:
        """Keeps these riders in view, on the whole screen, or on its left (−1) or right (1) half."""
        self._followed, at_m = riders, now.field.distance_m[list(riders)]
        gaps_m = (now.field.distance_m - at_m.max())[now.field.shown > 0]
        in_the_wheels = ((gaps_m > 1) & (gaps_m < _IN_THE_WHEELS_M)).any()
        chasers_m = 0.0 if in_the_wheels else -gaps_m[gaps_m > -_CHASERS_M].min(initial=0)
        sight_m = sight_in_the_wheels_m(now, riders[0]) if in_the_wheels else SIGHT_M
        sight_m = min(sight_m, max(SIGHT_IN_THE_WHEELS_M - 6, now.to_go_m(riders[0]) + 8))
        apart_m = float(np.ptp(at_m))
        behind_m = max(BEHIND_M, min(chasers_m + 3, 2 * BEHIND_M))
        self._half, room = half, (_HALF_ROOM, ROOM[1]) if half else ROOM
        self.camera = self._chase.follow(
            float(at_m.min()), elapsed_s, sight_m + apart_m / 2, behind_m, north_up, room
        )
        self.camera = self.camera._replace(shift=self.camera.shift - half * _HALF_SHIFT)
        for way in self.ways_past.values():
            way.follow(now, elapsed_s)

    def close_in(self, now: Situation, settings: Settings) -> None:
        """Brings the camera that `follow` has placed in on the finish."""
        field, road = now.field, self._world.road
        to_line_s = max(now.to_go_m(each) / max(1.0, field.speed_mps[each]) for each in self._followed)
        self.finish = finish_at(now.time_s, field.finish_s, self._followed, to_line_s)

        def place_of(rider: int) -> complex:
            at_m = self._near_the_camera(field.distance_m[[rider]] - _SIZES[0] * TYRE_M)
            return complex(road.place(at_m, field.offset_m[[rider]])[0])

        if not self._half:
            self.camera = close_in(self.camera, self.finish, place_of, _SIZES[0], settings)

    def stand_at_the_line(self, now: Situation) -> None:
        road, self._followed = self._world.road, (now.leader,)
        self.camera = Camera(
            complex(road.place(-1.5)), float(road.height(0.0)), complex(road.heading(0.0)), _LINE_ZOOM, -3.0
        )

    def draw(self, canvas: Canvas, now: Situation, panels: Sequence[FRect], cues: bool) -> None:
        """Tags keep clear of `panels`. `cues` are the marks that help a player to ride."""
        camera, road, field = self.camera, self._world.road, now.field
        rows = np.flatnonzero(field.shown)
        at_m = self._near_the_camera(field.distance_m[rows])
        yaws_rad = np.angle(road.heading(at_m) * (field.east[rows] - 1j * field.north[rows]))
        poses = Poses(
            at_m, field.offset_m[rows], yaws_rad, *(getattr(field, name)[rows] for name in Poses._fields[3:])
        )
        size = min(_SIZES[1], max(_SIZES[0], _RIDER_ZOOM / camera.zoom)) if cues else 1.0
        bunch = bunch_of(road, poses, self._list.paints[rows], size, rows == self.finish.saluting)
        riding = [each for each in self._followed if cues and now.is_racing(each) and not field.fallen[each]]
        corners = {rider: next_corner(self._venue, now, rider) for rider in riding}
        marks: list[Mark] = [
            self._line(now),
            *(bar for each in corners.values() if each for bar in each.bars),
        ]
        self.cuts.build_for(canvas, camera)
        self._world.draw(canvas, camera, bunch if len(rows) else (), marks, size)
        wind.draw_streaks(canvas, self._venue.conditions, camera)

        if self.finish.is_close and not self._half:
            return
        tags = FieldTags(canvas, camera, road, bunch, size)
        tags.panels += panels
        row_of = {rider: row for row, rider in enumerate(rows.tolist())}
        for rider in riding[:1]:
            seen_to_m = now.round_the_lap_m(rider) + min(now.to_go_m(rider), 0.8 * ROOM[1] / camera.zoom)
            signed = [corner for corner in self._venue.corners if corner.apex_m < seen_to_m]
            draw_signs(canvas, camera, road, signed, now.cockpit(rider), corners[rider])
            self._point_to_groups(tags, now, rider, row_of)
        for rider in riding:
            self._draw_cues(tags, now, rider, row_of)
        for player in self._list.players:
            if player in row_of:
                self._tag_player(tags, now, player, row_of[player], corners.get(player))
        for rider, (words, colour) in self._labels(now, cues).items():
            if rider in row_of:
                tags.label(row_of[rider], words, colour)

    def _near_the_camera(self, distances_m: Floats) -> Floats:
        """Race distances as the world's, on the camera's side of the line where the road runs on that far."""
        lap_m, camera_m = self._venue.lap_m, self.camera.distance_m
        near_m = camera_m + (distances_m - camera_m + lap_m / 2) % lap_m - lap_m / 2
        return np.where(np.abs(near_m - lap_m / 2) < lap_m / 2 + _ROUND_THE_ENDS_M, near_m, near_m % lap_m)

    def _line(self, now: Situation) -> Line:
        """Its gantry is the lap board."""
        lap_m, setup = self._venue.lap_m, now.setup
        done = math.floor((now.field.distance_m[self._followed[0]] - _BOARD_CHANGES_M) / lap_m)
        left = setup.laps - max(0, done)
        words = "FINISH" if left <= 0 else "LAST LAP" if left == 1 else f"{left} LAPS TO GO"
        words, colour = ("PRIME", GOLD) if done in setup.prime_laps else (words, WHITE)
        return Line(lap_m * round(self.camera.distance_m / lap_m), colour, words, chequered=True, gantry=True)

    def _draw_cues(self, tags: FieldTags, now: Situation, rider: int, row_of: dict[int, int]) -> None:
        field, road = now.field, self._world.road
        if rider not in row_of:
            return
        wheel = int(field.wheel[rider])
        if field.following[rider] and wheel != NOBODY and wheel in row_of:
            draw_wheel_bracket(tags.canvas, tags.beside(row_of[wheel]))
        elif field.boxed[rider]:
            draw_mark(tags.canvas, AMBER, tags.beside(row_of[rider]), [(1.05, -0.4), (1.05, 0.4)])
        if rider in self._list.players and not now.setup.demo:
            self.ways_past[rider].draw(tags.canvas, self.camera, now)
            at_m = now.round_the_lap_m(rider)
            aim_m = at_m + aim_ahead_m(float(field.speed_mps[rider]))
            here, aim = road.place(
                np.array([at_m, aim_m]), np.array([field.offset_m[rider], field.aim_m[rider]])
            )
            heading = complex(field.east[rider], field.north[rider])
            draw_aim_point(tags.canvas, self.camera, here, heading, aim, float(road.height(aim_m)))

    def _tag_player(
        self, tags: FieldTags, now: Situation, player: int, row: int, ahead: Ahead | None
    ) -> None:
        """Under the tag is his reserve, and any call to brake, so that his eyes stay on the road."""
        jersey, canvas = self._list.kits[player].jersey, tags.canvas
        box = tags.player(row, self._list.tag(player), jersey, -1 if player else 1)
        if box and now.is_racing(player):
            you = now.cockpit(player)
            canvas.rect(INK, box.x - 2, box.bottom, box.width - 3, 8)
            canvas.bar(box.x - 1, box.bottom + 1, box.width - 5, 6, you.reserve, reserve_colour(you))
            box.height += 8
            if ahead and ahead.brake_now:
                canvas.chip("BRAKE", box.x - 8, box.bottom + 14, 74, AMBER, INK, 24, 19)
                box.height += 26

    def _labels(self, now: Situation, cues: bool) -> dict[int, tuple[str, Colour]]:
        """The riders who matter now, those who matter most first."""
        field, names = now.field, self._list
        labels: dict[int, tuple[str, Colour]] = {}
        if not cues:  # on the line, the order is for the photo to tell
            return {
                rider: (names.tag(rider), NAVY)
                for rider in np.argsort(field.position)[:_MOST_NAMED].tolist()
                if rider not in names.players
            }
        for rider in self._followed:
            labels[rider] = names.tag(rider), GOLD
        for player, mates in enumerate(names.mates):
            whose = "" if player == names.you else f"{names.tag(player)} "
            for mate in mates:
                labels[mate] = whose + ("LEAD-OUT" if field.task[mate] == LEADING_OUT else "MATE"), WHITE
        racing = np.flatnonzero((field.status == RIDING) & (field.task == ATTACKING))
        for rider in racing[:_MOST_NAMED].tolist():
            labels.setdefault(rider, (names.does(rider, "ATTACK"), AMBER))
        named = _MOST_NAMED if now.to_go_m(now.leader) < _SPRINT_M else 1
        for rider in np.flatnonzero(field.position <= named).tolist():
            labels.setdefault(rider, (f"{field.position[rider]:.0f}  {names.tag(rider)}", NAVY))
        return {rider: label for rider, label in labels.items() if rider not in names.players}

    def _point_to_groups(self, tags: FieldTags, now: Situation, rider: int, row_of: dict[int, int]) -> None:
        """Points to the front of the race and to the bunch, when they are out of sight."""
        own, at_m = now.group_of(rider), float(now.field.distance_m[rider])
        if not own or now.to_go_m(now.leader) <= 0:
            return
        ahead = now.bunch if own.name == "DROPPED" else now.groups[0]
        behind = now.bunch if own.name in ("BREAK", "CHASE") else None
        for group, way in ((ahead, 1), (behind, -1)):
            if group and group is not own:
                nearest, own_end_m = (
                    (group.riders[-1], own.head_m) if way > 0 else (group.riders[0], own.tail_m)
                )
                if nearest in row_of and not tags.sees(tags.places[row_of[nearest]]):
                    gap_s = now.seconds(float(now.field.distance_m[nearest]) - own_end_m)
                    self._point(tags, at_m % now.lap_m, way, group.name, gap_s)

    def _point(self, tags: FieldTags, from_m: float, way: int, name: str, gap_s: float) -> None:
        """Beside the place where the road leaves the middle of the picture."""
        road, screen = self._world.road, tags.screen
        room = screen.inflate(-2 * _PANELS_WIDTH * (not self._half), -2 * _PANELS_HEIGHT)
        along_m = from_m + way * np.arange(0, 90, 0.25)
        places = self.camera.see(tags.canvas, road.read(road.places, along_m), self.camera.z)
        xs, ys = np.clip(places.real, room.left, room.right), np.clip(places.imag, room.top, room.bottom)
        at = int(np.argmax(np.append((places != xs + 1j * ys)[:-1], True)))
        right = (complex(road.heading(along_m[at])) / self.camera.up).conjugate()
        aside = float(road.half_width(along_m[at])) * self.camera.zoom + 20
        middle = complex(xs[at], ys[at]) - right * aside - _POINTER_SIZE[0] / 2 * right.real
        box = FRect((0, 0), _POINTER_SIZE).move_to(center=(middle.real, middle.imag)).clamp(screen)
        for _ in range(_MOST_NUDGES):
            if box.collidelist(tags.panels) >= 0:
                box.y += math.copysign(8, screen.centery - 60 - box.y)
        draw_ghost_pointer(tags.canvas, name, gap_s, complex(*box.center), -1j * right * way)
        tags.boxes.append(box)


def prepare_lap(canvas: Canvas, venue: Venue) -> Iterator[float]:
    """Builds what is seen from the grid."""
    return venue.world.prepare(
        canvas, CircuitCamera(venue.world.road).follow(-12.0, 0.0, SIGHT_IN_THE_WHEELS_M)
    )
