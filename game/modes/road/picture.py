"""The road and its riders, as the camera sees them.

Until the last kilometre the ground is a treadmill: however fast the race is played, it rolls by at about a
bicycle's speed, and takes on the look of whatever part of the course the race has reached. In the last
kilometre it is the road itself, to scale, and riders are where the bunch model has them.
"""

import cmath
import math
from collections.abc import Iterator

import numpy as np

from game.modes.road.flock import VERGE_M, Flock, Frame
from game.modes.road.formation import Riding
from game.modes.road.route import Route
from game.modes.road.situation import Riders
from game.modes.road.start_list import StartList
from game.shell.app import App
from sim.bunch.tuning import LENGTH_M
from sim.core.maths import towards
from sim.road import state
from sim.road.view import FALLEN, IN_TICKS, SEEN, RoadColumns
from sprites.cache import in_stages
from sprites.camera import Camera, Points
from sprites.canvas import Canvas
from sprites.country import peloton
from sprites.country.landscape import Landscape
from sprites.country.peloton import CLOSE, WIDE
from sprites.country.ribbon import PLOT_M, Ribbon, Setting
from sprites.country.wind import draw_gusts
from sprites.weather import draw_rain
from sprites.wipe import WIPE_S, draw_wipe

_LONGEST_GLIDE_S = 0.25  # a picture that has not been drawn for longer starts afresh
_CRANK_TURNS_PER_S = 1.5
_RESHAPING_PER_S = 0.35
_LEAN_M = {WIDE: 12.0, CLOSE: 2.5}
_FURTHEST_AHEAD_M, _SURE_AHEAD_M = 1200.0, 700.0  # of the course; only what is sure is signposted
_OFF_SCREEN_M = 3.0


class Picture:
    def __init__(self, app: App, route: Route, start_list: StartList) -> None:
        self._app = app
        self._route = route
        self._start_list = start_list
        self._ribbon = Ribbon(self._setting_of)
        self._landscape = Landscape(self._ribbon, route.weather.rain)
        self._flock: Flock | None = None  # it needs a kernel, which `prepare` may not wait for
        self._other_camera = False
        self.to_scale = False
        self.shown: Riders = np.zeros(0, np.intp)
        self.along_m, self.across_m = np.zeros((2, start_list.size))
        self._cranks = np.random.default_rng(2).random(start_list.size)
        self._cadences = _CRANK_TURNS_PER_S * (0.9 + 0.2 * self._cranks)
        self._riding = Riding(0.0, 0.0, 0.0)
        self._watched = -1
        self._time_s = self._rolled_m = self._camera_m = self._true_m = self._laid_m = self._wipe_s = 0.0
        self._rate = self._shrink = 1.0
        self._blown = self._wind = 0j
        self._shot = WIDE

    def prepare(self, canvas: Canvas) -> Iterator[float]:
        jobs = []
        for shot in (WIDE, CLOSE):
            px_per_m = shot.zoom * canvas.scale
            jobs.append(self._landscape.prepare(px_per_m))
            jobs.append(peloton.prepare(self._start_list.kits, shot.facing_deg, px_per_m))
        return in_stages(jobs)

    def change_camera(self) -> None:
        self._other_camera ^= True

    def cut(self) -> None:
        """The next frame is a new shot."""
        self.shown = self.shown[:0]

    def move(self, canvas: Canvas, field: RoadColumns, time_s: float, watched: int, elapsed_s: float) -> None:
        to_scale = bool(field.wheel_by_wheel[watched] != IN_TICKS)
        shot = CLOSE if to_scale != self._other_camera else WIDE
        stale = elapsed_s > _LONGEST_GLIDE_S or self._watched < 0
        cut = stale or (to_scale, shot) != (self.to_scale, self._shot) or watched not in self.shown
        self._frozen = not elapsed_s
        if cut and not stale:
            self._wipe_s = WIPE_S * self._app.settings.shake
        elif elapsed_s:
            self._wipe_s -= elapsed_s
            self._rate += (abs(time_s - self._time_s) / elapsed_s - self._rate) * min(1.0, 8 * elapsed_s)
        moving_s = 0.0 if stale or time_s == self._time_s else elapsed_s * min(1.0, self._rate)
        self._time_s, self._watched, self.to_scale, self._shot = time_s, watched, to_scale, shot
        self._true_m, speed_mps = float(field.distance_m[watched]), float(field.speed_mps[watched])
        reach_m = (canvas.width / 2 if shot is WIDE else 0.68 * canvas.height) / shot.zoom + _OFF_SCREEN_M
        self._reshape(speed_mps, moving_s, cut)
        if cut:
            self._ribbon.plots.clear()
            self._laid_m = -math.inf
        if to_scale:
            self._place_to_scale(field, watched, reach_m)
        else:
            self._place_on_the_treadmill(field, watched, reach_m, moving_s, cut)
        self._ribbon.cover(self._camera_m - reach_m - PLOT_M / 2, self._camera_m + reach_m + PLOT_M / 2)
        hard = (field.mode == state.ATTACK) | (field.mode == state.SPRINT)
        self._cranks += moving_s * self._cadences * (1 + 0.35 * hard) * (field.speed_mps > 0)
        self._camera = self._aim_camera(canvas, reach_m)
        self._blown += self._wind_on_screen() * shot.zoom * moving_s

    def draw(self, canvas: Canvas, field: RoadColumns) -> None:
        projection, surface = self._camera.projection(canvas.scale), canvas.surface
        self._landscape.draw(surface, projection)
        along_m = self.along_m[self.shown]
        pixels = self.places(self.shown) * canvas.scale
        rotations_deg = np.degrees(self._camera.up_rad - self._ribbon.headings_rad(along_m))
        at_the_verge = (field.status == state.CRASHED_OUT) & (self.across_m > VERGE_M - 0.3)
        down = ((field.wheel_by_wheel == FALLEN) | at_the_verge)[self.shown]
        for index in np.flatnonzero(down):
            kit = self._start_list.kit_of(self.shown[index])
            peloton.draw_fallen(surface, kit, pixels[index], rotations_deg[index], projection.px_per_m)
        self._draw_spotlight(canvas)
        up = self.shown[~down]
        look = peloton.Look(self._start_list.kits, self._shot.facing_deg, projection.px_per_m)
        teams = self._start_list.teams[up]
        peloton.draw(surface, look, teams, pixels[~down], rotations_deg[~down], self._cranks[up])
        if wind := self._wind_on_screen():
            draw_gusts(canvas, self._blown, wind / abs(wind), self._route.weather.wind_mps)
        if self._route.weather.rain:
            draw_rain(canvas, self._riding.clock_s)
        if field.age_s[self._watched] != SEEN:
            canvas.dim(0.4)

    def draw_wipe(self, canvas: Canvas) -> None:
        if not self._frozen:
            draw_wipe(canvas, self._wipe_s)

    def locate(self, rider: int, ahead_m: float = 0, across_m: float | None = None) -> complex:
        """A rider's place on the canvas. `across_m` is from the road's middle, and his own by default."""
        offset_m = self.across_m[rider] if across_m is None else across_m
        point = self._ribbon.points(np.array([self.along_m[rider] + ahead_m]), offset_m)[0]
        return self._camera.projection(1).pixel(complex(point))

    def places(self, riders: Riders) -> Points:
        points = self._ribbon.points(self.along_m[riders], self.across_m[riders])
        return self._camera.projection(1).pixels(points)

    def wind_arrow(self) -> complex:
        """The wind's direction on the screen, as a unit step."""
        wind = self._wind_on_screen()
        return wind / abs(wind) if wind else 0j

    def _wind_on_screen(self) -> complex:
        return self._wind * (1 if self._shot is WIDE else -1j)

    def _reshape(self, speed_mps: float, moving_s: float, at_once: bool) -> None:
        most, route = 2.0 if at_once else _RESHAPING_PER_S * moving_s, self._route
        self._riding = Riding(
            towards(self._riding.pace, route.pace_at(self._true_m, speed_mps), most),
            towards(self._riding.echelon, route.echelon_at(self._true_m), 2 * most),
            self._riding.clock_s + moving_s,
        )
        self._wind += (route.wind_at(self._true_m) - self._wind) * min(1.0, 6 * most)

    def _place_to_scale(self, field: RoadColumns, watched: int, reach_m: float) -> None:
        self.along_m, self.across_m = field.distance_m - LENGTH_M / 2, field.offset_m
        self._camera_m = float(self.along_m[watched])
        near = np.abs(self.along_m - self._camera_m) < reach_m + PLOT_M / 2
        self.shown = np.flatnonzero((field.wheel_by_wheel != IN_TICKS) & near)

    def _place_on_the_treadmill(
        self, field: RoadColumns, watched: int, reach_m: float, moving_s: float, cut: bool
    ) -> None:
        flock = self._flock = self._flock or Flock(self._start_list.size)
        speed_mps, rate = float(field.speed_mps[watched]), max(1.0, self._rate)
        ground_mps = peloton.ground_speed(speed_mps, rate)
        frame = Frame(reach_m, _LEAN_M[self._shot])
        self._rolled_m += ground_mps * moving_s
        self._shrink = speed_mps * rate / ground_mps if ground_mps else 1.0
        if cut:
            flock.cut_to(field, watched, self._riding, frame)
            self._shrink = 1.0
        elif moving_s:
            flock.follow(field, watched, self._riding, frame, moving_s)
        self.shown, self.along_m, self.across_m = flock.shown, self._rolled_m + flock.along_m, flock.across_m
        self._camera_m = self._rolled_m + flock.camera_m

    def _setting_of(self, number: int) -> Setting:
        """The camera faces along the road, so for a player who wants it still, the road is straight."""
        setting = self._true_setting_of(number)
        return setting if self._app.settings.turning else setting._replace(bend_per_m=0)

    def _true_setting_of(self, number: int) -> Setting:
        if self.to_scale:
            return self._route.setting(number, number * PLOT_M, (number + 1) * PLOT_M, True)
        # Where the race will be, at this playback, when this plot's far end reaches the watched rider
        ahead_m = ((number + 1) * PLOT_M - self.along_m[self._watched]) * self._shrink
        to_m = self._true_m + min(ahead_m, _FURTHEST_AHEAD_M)
        from_m = max(self._laid_m, to_m - 1.5 * PLOT_M * self._shrink) if ahead_m < _SURE_AHEAD_M else to_m
        self._laid_m = max(self._laid_m, to_m)
        return self._route.setting(number, min(from_m, to_m), to_m, False)

    def _aim_camera(self, canvas: Canvas, reach_m: float) -> Camera:
        focus, heading_rad = self._ribbon.chord(self._camera_m, 0.8 * reach_m)
        low = 0.41 if self._shot is WIDE else 0.66 if self.to_scale else 0.42
        anchor = canvas.width / 2, low * canvas.height
        return Camera(focus, heading_rad + self._shot.turn_rad, self._shot.zoom, anchor)

    def _draw_spotlight(self, canvas: Canvas) -> None:
        place = self.locate(self._watched)
        along = self.locate(self._watched, 1) - place
        peloton.draw_spotlight(canvas, place, math.degrees(-cmath.phase(along)) - 90, self._shot.zoom)
