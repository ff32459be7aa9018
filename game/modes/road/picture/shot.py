"""One frame of the road race's picture, with all that is marked on it. The panels go over it."""

import cmath
from collections.abc import Iterator
from functools import partial

import numpy as np

from game.modes.road.panels.close_panels import cockpit_of
from game.modes.road.panels.dashboard import Layout
from game.modes.road.picture.markers import Names, draw_names_beside, draw_names_on_the_road
from game.modes.road.picture.picture import Picture
from game.modes.road.picture.signposts import Signposts, draw_groups
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Situation
from game.modes.road.reading.start_list import StartList
from game.race.background import in_background
from game.race.cockpit import Cockpit
from game.race.corner_cues import Ahead, corner_ahead, draw_aim_point, draw_signs
from game.race.field_picture import FieldTags
from game.race.marks import draw_wheel_bracket
from game.race.wind import draw_streaks
from sim.bunch.handling import aim_ahead_m
from sim.core.race import View
from sim.road import state
from sim.road.view import UPRIGHT, RoadColumns, field_in
from sprites.canvas import Canvas


class Shot:
    def __init__(
        self, picture: Picture, route: Route, start_list: StartList, rivals: tuple[int, ...]
    ) -> None:
        self._picture, self._route, self._start_list = picture, route, start_list
        self._names = Names(start_list, rivals)
        self._signposts = Signposts(route)
        self._signposted: Situation | None = None

    def prepare(self, canvas: Canvas) -> Iterator[float]:
        yield from in_background(lambda: (self._route.corners, self._route.outline))
        yield from self._picture.prepare(canvas)

    def draw(
        self,
        canvas: Canvas,
        view: View,
        watched: int,
        followed: int | None,
        situation: Situation,
        holds_bars: bool,
        elapsed_s: float,
    ) -> None:
        picture, field = self._picture, field_in(view)
        riding = field.wheel_by_wheel[watched] == UPRIGHT and field.status[watched] == state.RIDING
        you = cockpit_of(field, watched, self._start_list) if holds_bars and riding else None
        ahead = corner_ahead(self._route.corners, you) if you else None
        picture.move(
            canvas, field, view.time_s, watched, elapsed_s, holds_bars, bool(ahead and ahead.too_fast)
        )
        camera, road = picture.camera, picture.world.road
        tags = picture.draw(canvas, field, ahead.bars if ahead and not field.following[watched] else ())
        if not (picture.is_late and self._signposted):  # new gaps are new words, which are slow to draw
            self._signposted = situation
        names = partial(self._names.among, field, watched, followed, camera.time_s)
        if tags and not picture.finish.is_close:
            layout = Layout(canvas)
            cards = layout.cards + layout.stage * bool(self._route.all_lines)
            tags.panels = [] if field.wheel_by_wheel[watched] else cards
            draw_streaks(canvas, self._route.weather, camera)
            if you:
                self._draw_cues(canvas, tags, field, watched, you, ahead)
            draw_names_on_the_road(tags, names(picture.shown))
            draw_groups(canvas, camera, road, self._signposted, field.distance_m, watched, None)
        elif picture.veiled == 1:
            caption = self._start_list.caption(field, watched)
            draw_groups(
                canvas, camera, road, self._signposted, field.distance_m, watched, caption, self._signposts
            )
        if picture.aloft:
            group, close_view = situation.group_of(watched), picture.close_view
            title = "STOPPED" if group is None else situation.name_of(group).upper()
            box, places = close_view.draw(canvas, field, title, picture.aloft)
            draw_names_beside(canvas, box, places, names(close_view.shown))

    def _draw_cues(
        self,
        canvas: Canvas,
        tags: FieldTags,
        field: RoadColumns,
        rider: int,
        you: Cockpit,
        ahead: Ahead | None,
    ) -> None:
        """The corners' signs, the point that he steers at, and the wheel that he follows."""
        road, camera, shown = self._picture.world.road, self._picture.camera, self._picture.shown
        draw_signs(canvas, camera, road, self._route.corners, you, ahead)
        aim_m = you.distance_m + aim_ahead_m(you.speed_mps)
        here, aim = road.place(
            np.array([you.distance_m, aim_m]), np.array([field.offset_m, field.aim_m])[:, rider]
        )
        heading = complex(road.heading(you.distance_m)) * cmath.rect(1, -field.yaw_rad[rider])
        draw_aim_point(canvas, camera, here, heading, aim, float(road.height(aim_m)))
        for row in np.flatnonzero((shown == field.wheel[rider]) & (field.following[rider] > 0)).tolist():
            draw_wheel_bracket(canvas, tags.beside(row))
