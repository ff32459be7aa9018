"""The panels over a road race's picture."""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np
from pygame import FRect

from game.modes.road import panels
from game.modes.road.gaps import draw_gaps
from game.modes.road.profile import ElevationProfile
from game.modes.road.route import Route
from game.modes.road.saddle_panels import draw_legs
from game.modes.road.situation import Situation
from game.modes.road.start_list import StartList
from game.modes.road.story import News
from game.race.marks import draw_to_go
from game.ui.layout import MARGIN, split_across, split_down
from game.ui.words import ordinal
from sim.core.events import Event
from sim.core.race import View
from sim.road import state, tuning
from sim.road.orders import Report
from sim.road.setup import FINALE_ONLY_M
from sim.road.view import RoadColumns, field_in
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.country.overlays import draw_wind
from sprites.palette import AMBER, INK, MIST, NAVY, RED, WHITE

_TOWER_ROWS = 6
_FINALE_PROFILE_M = FINALE_ONLY_M + 3000.0  # the finale, with a lead-in


class Layout:
    """Where the cards go. `choice` and `detail` are each seat's to fill."""

    def __init__(self, canvas: Canvas) -> None:
        bottom, right = canvas.height - HINT_BAR_HEIGHT - 10, canvas.width - MARGIN
        foot = FRect(MARGIN, bottom - 200, right - MARGIN, 200)
        self.team, self.choice, rest = split_across(foot, 330, 200, None)
        above, self.profile = split_down(rest, 100, None)
        self.detail, self.feed = split_across(above, None, None)
        self.last_km_legs = FRect(right - 347, bottom - 100, 347, 100)
        self.last_km_feed = FRect(MARGIN, bottom - 76, 340, 76)


class Dashboard:
    def __init__(self, route: Route, start_list: StartList) -> None:
        self.route, self.start_list, self.watched = route, start_list, 0
        self._whole_profile = ElevationProfile(route.course)
        self._finale_profile = ElevationProfile(route.course, route.distance_m - _FINALE_PROFILE_M)

    def draw(
        self,
        canvas: Canvas,
        view: View,
        watched: int,
        situation: Situation,
        news: Sequence[News],
        events: Sequence[Event],
        wind_arrow: complex,
        live: bool,
    ) -> None:
        field, layout, self.watched = field_in(view), Layout(canvas), watched
        close = bool(field.wheel_by_wheel[watched])
        at_m = float(field.distance_m[watched])
        if not live:
            news = news[: bisect_right(news, view.time_s, key=lambda item: item.time_s)]
        draw_to_go(canvas, self.route.distance_m - at_m, 190, tuning.KITE_M)
        if close:
            self._draw_tower(canvas, field, events)
            panels.draw_feed(canvas, layout.last_km_feed, news, self.route.distance_m)
        else:
            caption = self._caption(field, watched)
            draw_gaps(canvas, situation, watched, caption)
            panels.draw_team(canvas, layout.team, field, situation, watched)
            panels.draw_feed(canvas, layout.feed, news, self.route.distance_m)
            self._draw_profile(canvas, layout.profile, situation, at_m, caption)
            if not (live and field.saddled[watched]):
                panels.draw_group(canvas, layout.choice, situation, watched)
        x = canvas.width - (172 if close else 358)  # beside the playback's plate, if any
        draw_wind(canvas, x, self.route.wind_at(at_m), wind_arrow, self.route.weather.rain)
        if field.cp_w[watched]:
            box = layout.last_km_legs if close else layout.detail
            full_j = self.start_list.full_reserves_j[watched]
            draw_legs(canvas, box, field, watched, full_j, self._place_words(field, situation))

    def draw_radio_log(self, canvas: Canvas, reports: Sequence[Report]) -> None:
        panels.draw_radio_log(canvas, Layout(canvas).detail, reports, self.start_list, self.route)

    def _caption(self, field: RoadColumns, rider: int) -> str:
        return "YOU" if field.saddled[rider] else self.start_list.surnames[rider].upper()

    def _place_words(self, field: RoadColumns, situation: Situation) -> str:
        """The watched rider's place in his group. Those who pull count as ahead, since they are drawn so."""
        if (group := situation.group_of(self.watched)) is None:
            return ""
        riders = situation.groups[group].riders
        if len(riders) == 1 or field.mode[self.watched] == state.PULL:
            return "Alone" if len(riders) == 1 else "On the front"
        pullers = min(tuning.MOST_IN_ROTATION, int(np.count_nonzero(field.mode[riders] == state.PULL)))
        place = min(len(riders), max(situation.place_of(self.watched), pullers + 1))
        return f"{ordinal(place)} of {len(riders)}"

    def _draw_profile(self, canvas: Canvas, box: FRect, situation: Situation, at_m: float, flag: str) -> None:
        route, y = self.route, box.y + 15
        feature, grade = route.feature_at(at_m), route.stretch_at(at_m).grade
        note = f"{feature.name}, {(feature.to_m - at_m) / 1000:.1f} km left  ·  " if feature else ""
        slope = f"{abs(grade):.0%} {'up' if grade > 0 else 'down'}" if abs(grade) >= 0.015 else "flat"
        canvas.panel(box)
        width = canvas.text(note + slope, box.x + 14, y, 14, AMBER if feature else MIST, "bold")
        canvas.text(route.course.name.upper(), box.x + 28 + width, y, 13, MIST, "head", max_width=200)
        inner = FRect(box.x + 16, box.y + 36, box.width - 32, box.height - 43)
        profile = self._finale_profile if at_m >= route.distance_m - FINALE_ONLY_M else self._whole_profile
        profile.draw(canvas, inner)
        profile.draw_groups(canvas, inner, situation, at_m, flag)

    def _draw_tower(self, canvas: Canvas, field: RoadColumns, events: Sequence[Event]) -> None:
        """The running order: the first few, and the watched rider. Finishers stay as they crossed."""
        finishers = (event.rider for event in sorted(events[-400:]) if event.kind == "finish")
        home = [rider for rider in finishers if field.status[rider] == state.FINISHED]
        racing = np.flatnonzero((field.status <= state.STOPPED) & np.isfinite(field.distance_m))
        order = home + racing[np.argsort(-field.distance_m[racing], kind="stable")].tolist()
        places = list(range(min(_TOWER_ROWS, len(order))))
        if self.watched in order[_TOWER_ROWS:]:
            places[-1] = order.index(self.watched)
        for row, place in enumerate(places):
            rider, y = order[place], 96 + row * 31
            canvas.slab(16, y - 14, 230, 28, RED if rider == self.watched else NAVY)
            canvas.text(str(place + 1), 38, y, 18, WHITE, "head", 0.5)
            self.start_list.draw_number(canvas, rider, 58, y)
            canvas.text(self._caption(field, rider), 97, y, 17, WHITE, "head", max_width=88)
            if place < len(home):
                canvas.chip(ordinal(place + 1), 192, y, 44, WHITE, INK, 18, 13)
            elif place:
                behind_m = min(self.route.distance_m, field.distance_m[order[0]]) - field.distance_m[rider]
                canvas.digits(f"{max(0.0, behind_m):.0f}", 220, y, 16, align=1)
                canvas.label("m", 223, y + 2, colour=WHITE)
