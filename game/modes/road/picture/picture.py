"""The road and its riders, as the camera sees them.

While playback is slow it is the real road, to scale. As it quickens the camera climbs, until it sees the
route in relief, and a close view of the watched rider's group slides in beside it.
"""

import time
import zlib
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from pygame import FRect

from game.modes.road.picture.close_view import CloseView, card_of
from game.modes.road.picture.flight import Flight
from game.modes.road.picture.flock import Flock
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Riders
from game.modes.road.reading.start_list import StartList
from game.modes.road.wording.line_words import colour_of, line_noun
from game.race.background import in_background
from game.race.field_picture import TYRE_M, FieldTags, bunch_of
from game.race.finish import Finish, close_in
from game.race.road_picture import is_north_up, world_of
from game.shell.app import App
from sim.bunch.road import centre_line
from sim.core.maths import clamp, towards
from sim.road import tuning
from sim.road.setup import RoadSetup
from sim.road.view import SEEN, RoadColumns
from sprites.canvas import Canvas
from sprites.frame_time import Lateness, budget_s
from sprites.palette import AMBER, RED, WHITE
from sprites.weather import draw_rain
from sprites.world.aerial.camera import AHEAD, HIGH_SIGHTS_M, FlyingCamera, relief_share, zoom_for
from sprites.world.marks import Line, Mark, Words
from sprites.world.riders import paints_of
from sprites.world.world import World

_LONGEST_GLIDE_S = 0.25  # a picture that has not been drawn for longer starts afresh
_LONGEST_STRIDE_S = 60.0  # of the race, in one frame
_BUILDING_ENDS_S = 0.0038  # into a frame at 720p, which leaves time for a last piece and the panels' strokes
_PAINTED_KM, _PAINTED_M = (100, 50, 30, 20, 10, 5, 3, 2), (500, 300, 200, 150, 100, 50)
_SLIDE_S = 0.25
_SIZES, _ALONE_ZOOM, _ALONE_M = (1.12, 2.6), 24.0, 14.0  # a rider who is alone is enlarged to look so near
_EASING_PER_S, _SETTLED_S = 2.5, 1000.0
_STEADY_S = 2.2  # the camera faces the mean of the road that passes in this time, each way
# Scenery has at most the detail of a zoom, which falls for quick playback and again for many riders.
_DETAIL_ZOOMS, _QUICK, _MANY = (11.5, 9.15, 7.0), 2.5, 50
_LEANS_M = -55.0, 22.0
_TOP, _FOOT = 76, 140  # the panels in ticks
_ALOFT_SHIFT, _TICKS_SHIFT = 30 - 50j, -30j  # to clear the panels


class Picture:
    """Nothing is built until it is first prepared or drawn."""

    def __init__(self, app: App, setup: RoadSetup, route: Route, start_list: StartList) -> None:
        self._app, self._setup, self._route, self._start_list = app, setup, route, start_list
        self._paints = paints_of(map(start_list.kit_of, range(start_list.size)))
        self._marks = _marks_of(route)
        self.flight = Flight()
        self.shown: Riders = np.zeros(0, np.intp)  # on the road, or in the close view
        self.aloft = 0.0  # how far the close view has slid in
        self.veiled = 0.0  # how far the relief has taken the world's place
        self.size, self.finish = _SIZES[0], Finish()
        self._time_s: float | None = None
        self._lean_m, self._shift, self._detail_zoom = 0.0, 0j, _DETAIL_ZOOMS[0]
        self._ticks = 0.0  # that this frame has paid for, which leaves it less for building
        self._lateness = Lateness()
        self.is_late = False  # whether this frame is running late; `draw` sets it

    @cached_property
    def world(self) -> World:
        seed = zlib.crc32(self._route.course.name.encode())
        return world_of(centre_line(self._setup.road), seed, "noon", self._route.weather.rain)

    @cached_property
    def flock(self) -> Flock:
        return Flock(self.world.road, self._start_list.size)

    @cached_property
    def close_view(self) -> CloseView:
        return CloseView(self.world, self.flock, self._paints)

    @cached_property
    def _flying(self) -> FlyingCamera:
        return FlyingCamera(self.world.road)

    @property
    def landed(self) -> bool:
        return self.flight.slow and not self.veiled

    def prepare(self, canvas: Canvas) -> Iterator[float]:
        yield from in_background(lambda: self.world)
        yield from self.world.prepare(canvas, self._flying.settled(0, self.flight.sight_m))
        for _ in self.world.relief.prepare(canvas, self._flying.settled(0, HIGH_SIGHTS_M[0])):
            yield 1

    def change_camera(self) -> None:
        self.flight.other_camera ^= True

    def cut(self) -> None:
        """The next frame is a new shot."""
        self._time_s = None

    def move(
        self,
        canvas: Canvas,
        field: RoadColumns,
        time_s: float,
        watched: int,
        elapsed_s: float,
        bars: bool,
        turning: bool,
    ) -> None:
        """`bars` is whether the player holds them, and `turning` whether he has a corner to brake for."""
        flight, exact = self.flight, bars or bool(field.wheel_by_wheel[watched])
        cut, raced_s = self._time_s is None or elapsed_s > _LONGEST_GLIDE_S, time_s - (self._time_s or 0.0)
        at_m, speed_mps = float(field.distance_m[watched]), float(field.speed_mps[watched])
        if cut and exact:  # he is cut to on the road, whatever was skipped
            flight.measure(_SETTLED_S, _SETTLED_S, speed_mps, exact)
        elif elapsed_s and self._time_s is not None:
            flight.measure(raced_s, elapsed_s, speed_mps, exact)
        if cut or not self.veiled:
            flight.clear_to_land(at_once=True)
        if cut:
            self._flying.cut()
        self._ticks = abs(time_s // tuning.TICK_S - (time_s - raced_s) // tuning.TICK_S)
        self._time_s, easing_s = time_s, _SETTLED_S if cut else elapsed_s
        turning |= self._route.stretch_at(at_m).grade < tuning.DESCENT_BELOW
        flight.choose_height(
            speed_mps, turning, float(np.nanmax(field.distance_m)) - at_m, self._route.distance_m - at_m
        )
        self.aloft = towards(self.aloft, float(flight.up and (cut or self.veiled == 1)), easing_s / _SLIDE_S)

        strip, calm = self.close_view.strip, max(self.aloft, float(not flight.slow))
        strip.move(at_m, flight.passing_mps, easing_s)
        if cut or abs(raced_s) > _LONGEST_STRIDE_S:
            self.flock.cut_to(field, watched, calm, strip.half_width_m)
        elif elapsed_s or raced_s:
            self.flock.follow(field, watched, calm, strip.half_width_m, raced_s, elapsed_s)
        if self.aloft:
            self.close_view.move(watched, easing_s)

        self._fly(watched, exact, elapsed_s, easing_s)
        if cut and self.veiled:
            self.world.relief.cut_to(canvas, self.camera)
        elif cut:
            self.world.cut_to(canvas, self.camera)

    def draw(self, canvas: Canvas, field: RoadColumns, marks: Sequence[Mark] = ()) -> FieldTags | None:
        """Returns the room for tags on the riders who are `shown`, if the road is what is seen."""
        camera, world, tags = self.camera, self.world, None
        if self.aloft == 1:
            canvas.covered.append(card_of(canvas, 1).inflate(-12, -12))
        if self.veiled < 1:
            along_m = self.flock.along_m
            near = np.flatnonzero(np.abs(along_m - camera.distance_m) < 2 * tuning.SIGHT_M)
            points = world.road.point(along_m[near])
            off_centre = camera.see(canvas, world.road.places[points], world.road.z[points]) - camera.nadir(
                canvas
            )
            self.shown = near[np.abs(off_centre) < 0.62 * abs(complex(canvas.width, canvas.height))]
            poses = self.flock.poses(field, self.shown, straight=False)
            bunch = bunch_of(
                world.road, poses, self._paints[self.shown], self.size, self.shown == self.finish.saluting
            )
            bunch = bunch._replace(ghost=field.age_s[self.shown] != SEEN)
            world.draw(
                canvas,
                camera,
                bunch,
                [*self._marks, *marks],
                self.size,
                builds=self.landed and not self._ticks,
            )
            if not self.veiled:
                tags = FieldTags(canvas, camera, world.road, bunch, self.size)
                bars = FRect(0, 0, canvas.width, _TOP), FRect(0, canvas.height - _FOOT, canvas.width, _FOOT)
                tags.panels += [*canvas.covered, *bars] if canvas.covered else []
        if self.veiled:
            self.world.relief.draw(canvas, camera, self.veiled)
        if self.veiled == 1:
            self.shown = self.close_view.shown
            if world.light.rain:
                draw_rain(canvas, camera.time_s)
        taken_s = time.perf_counter() - self._app.frame_began_s
        taking_off = self.flight.up and self.veiled < 1  # quick ticks, with the whole world still drawn
        self.is_late = canvas.is_live and self._lateness.is_late(taken_s, is_heavy=taking_off)
        return tags

    def build_ahead(self, canvas: Canvas) -> None:
        """Spends what riding and drawing have left of the frame on what the camera will come to."""
        flight, camera, streamer = self.flight, self.camera, self.world.streamer
        usual_s = _BUILDING_ENDS_S * canvas.scale
        until_s = self._app.frame_began_s + max(usual_s, budget_s(usual_s, canvas.elapsed_s))
        if flight.slow and not self.landed:
            landing = self._flying.settled(camera.distance_m + 0.7 * flight.passing_mps, flight.landing_m)
            if streamer.build_ahead(canvas, landing, until_s):
                flight.clear_to_land()
            else:
                return  # the landing comes first
        elif flight.slow:
            streamer.work_until(until_s)
        elif self._ticks == 2:  # a slow frame, while skipping
            return
        bound_for = camera._replace(zoom=min(camera.zoom, zoom_for(max(flight.sight_m, HIGH_SIGHTS_M[0]))))
        self.world.relief.build_ahead(canvas, camera, bound_for, until_s)

    def wind_arrow(self) -> complex:
        """The wind's direction for a rider who points up the screen, as a unit step."""
        heading = complex(self.world.road.heading(self.camera.distance_m)) / self.camera.up
        wind = -1j * self._route.wind_at(self.camera.distance_m) * (1 if self.veiled else heading.conjugate())
        return wind / abs(wind) if wind else 0j

    def _fly(self, watched: int, exact: bool, elapsed_s: float, easing_s: float) -> None:
        """Moves the camera. The other camera takes in as much of the watched rider's group as it can."""
        flight, settings, along_m = self.flight, self._app.settings, self.flock.along_m
        self._flying.north_up = is_north_up(settings)
        from_him_m, lean_m, share = along_m - along_m[watched], 0.0, min(1.0, _EASING_PER_S * easing_s)
        if flight.other_camera and not flight.up:
            group = from_him_m[self.flock.group_of(watched)]
            lean_m = clamp((group[0] + group[-1]) / 2 - AHEAD * flight.sight_m, *_LEANS_M)
        self._lean_m += share * (lean_m - self._lean_m)
        self._shift += share * ((_ALOFT_SHIFT if flight.up else 0j if exact else _TICKS_SHIFT) - self._shift)
        at_m, steady_m = float(along_m[watched]) + self._lean_m, _STEADY_S * min(flight.passing_mps, 60)
        camera = self._flying.follow(at_m, flight.sight_m, steady_m, self._shift, elapsed_s)
        self._detail_zoom += share * (
            _DETAIL_ZOOMS[(flight.rate > _QUICK) + (len(self.shown) > _MANY)] - self._detail_zoom
        )
        self.camera = camera._replace(detail=min(camera.detail, self._detail_zoom / camera.zoom))
        self.veiled = relief_share(self.camera)
        alone = np.count_nonzero(np.abs(from_him_m) < _ALONE_M) == 1
        self.size += share * (clamp(alone * _ALONE_ZOOM / self.camera.zoom, *_SIZES) - self.size)
        if self.landed:
            self.camera = close_in(self.camera, self.finish, self._place_of, self.size, settings)

    def _place_of(self, rider: int) -> complex:
        middle_m = self.flock.along_m[rider] - TYRE_M * self.size
        return complex(self.world.road.place(middle_m, self.flock.across_m[rider]))


def _marks_of(route: Route) -> list[Mark]:
    end_m = route.distance_m
    unmarked = [climb for climb in route.reading.climbs if climb.to_m < end_m - 200]
    summits = [climb for climb in unmarked if all(abs(line.at_m - climb.to_m) > 1 for line in route.lines)]
    return [
        Line(0, WHITE, "START", gantry=True),
        *(Words(end_m - 1000 * km, f"{km} KM", size=1.3) for km in _PAINTED_KM if 1000 * km < end_m),
        *(Words(end_m - metres, str(metres), size=1.3) for metres in _PAINTED_M),
        *(Line(climb.to_m, AMBER, "SUMMIT", gantry=True) for climb in summits),
        *(Line(line.at_m, colour_of(line), line_noun(line).upper(), gantry=True) for line in route.lines),
        *(
            Words(line.at_m - metres, str(metres), colour_of(line), 1.3)
            for line in route.lines
            for metres in _PAINTED_M[::2]
        ),
        Line(end_m - tuning.KITE_M, RED, "1 KM", gantry=True),
        Line(end_m, WHITE, "FINISH", chequered=True, gantry=True),
    ]
