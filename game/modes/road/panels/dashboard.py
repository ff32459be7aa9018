"""The panels over a road race's picture: many while it goes in ticks, and few once it is wheel by wheel."""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np
from pygame import FRect

from game.modes.road.news.story import News
from game.modes.road.panels import close_panels, stage_panel, tick_panels
from game.modes.road.panels.gaps import draw_gaps
from game.modes.road.panels.plates import draw_wind
from game.modes.road.panels.profile import ElevationProfile
from game.modes.road.panels.radio_log import draw_radio_log
from game.modes.road.panels.stage_panel import StagePanel
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Situation
from game.modes.road.reading.start_list import StartList
from game.race.marks import draw_to_go
from game.ui.layout import MARGIN, split_across
from game.ui.words import ordinal
from sim.core.events import Event
from sim.core.race import View
from sim.road import state, tuning
from sim.road.orders import Report
from sim.road.setup import FINALE_ONLY_M
from sim.road.view import RoadColumns, field_in
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import AMBER, MIST
from sprites.turns import Turns

_FINALE_PROFILE_M = FINALE_ONLY_M + 3000.0  # the finale, with a lead-in
_STAGE_TOP, _UNDER_THE_WIND = 80, 144
_CLOSE_VIEW_WIDTH = 210  # the picture's own column, on the right


class Layout:
    """Where the cards go in ticks, clear of the road. `choice` and `detail` are each seat's to fill."""

    def __init__(self, canvas: Canvas) -> None:
        bottom = canvas.height - HINT_BAR_HEIGHT - 10
        self.team = FRect(MARGIN, bottom - 200, 330, 200)
        self.choice = FRect(MARGIN, self.team.y - 208, 200, 200)
        self.feed = FRect(MARGIN, self.choice.y - 84, 346, 76)
        left = self.team.right + 8
        foot = FRect(left, bottom - 100, canvas.width - MARGIN - _CLOSE_VIEW_WIDTH - left, 100)
        self.detail, self.profile = split_across(foot, 336, None)
        self.line = FRect(self.profile.x, foot.y - 30, stage_panel.WIDTH, 24)
        self.stage = [
            self.line,
            FRect(MARGIN, _STAGE_TOP, stage_panel.WIDTH, stage_panel.HEIGHT),
        ]  # a stage's
        always = self.team, self.choice, self.feed, self.profile
        self.covered = [box.inflate(-12, -12) for box in always]  # within their cut corners
        self.cards = [*always, self.detail.union(self.detail.move(0, -34))]  # with the pace above it


class Dashboard:
    def __init__(self, route: Route, start_list: StartList, stage: StagePanel | None) -> None:
        self._route, self._list, self._stage = route, start_list, stage
        self._turns = Turns()
        self._whole_profile = ElevationProfile(route.course, 0.0, route.all_lines)
        self._finale_profile = ElevationProfile(
            route.course, route.distance_m - _FINALE_PROFILE_M, route.all_lines
        )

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
        is_late: bool,
    ) -> None:
        field, route, stage = field_in(view), self._route, self._stage
        at_m = float(field.distance_m[watched])
        draw_to_go(canvas, route.distance_m - at_m, 190, tuning.KITE_M)
        if field.wheel_by_wheel[watched]:
            self._turns.forget()
            draw_wind(canvas, MARGIN, 80, route.wind_at(at_m), wind_arrow, route.weather.rain)
            if stage:
                stage.draw_in_brief(canvas, MARGIN, _UNDER_THE_WIND)
                y = _UNDER_THE_WIND + stage_panel.BRIEF_HEIGHT + 6
                stage.draw_next_line(canvas, MARGIN, y, at_m, always=False)
            close_panels.draw_standing(canvas, field, watched, situation, route, events, view.time_s)
            close_panels.draw_gauges(canvas, field, watched, self._list, route)
            return
        layout, caption = Layout(canvas), self._list.caption(field, watched)
        chooses = bool(live and field.saddled[watched])
        if not live:
            news = news[: bisect_right(news, view.time_s, key=lambda item: item.time_s)]

        def draw_race(canvas: Canvas) -> None:
            draw_gaps(canvas, situation, watched, caption)
            draw_wind(canvas, canvas.width - 358, 16, route.wind_at(at_m), wind_arrow, route.weather.rain)
            self._draw_profile(canvas, layout.profile, situation, at_m, caption)

        def draw_team(canvas: Canvas) -> None:
            tick_panels.draw_team(canvas, layout.team, field, situation, watched)
            tick_panels.draw_feed(canvas, layout.feed, news, route.distance_m)

        def draw_rider(canvas: Canvas) -> None:
            if not chooses:
                tick_panels.draw_group(canvas, layout.choice, situation, watched)
            if field.cp_w[watched]:
                full_j, place = self._list.full_reserves_j[watched], _place_words(field, situation, watched)
                tick_panels.draw_legs(canvas, layout.detail, field, watched, full_j, place)

        def draw_stage(canvas: Canvas) -> None:
            if stage:
                stage.draw(canvas, MARGIN, _STAGE_TOP)
                stage.draw_next_line(canvas, layout.line.x, layout.line.y, at_m, always=True)

        self._turns.draw(canvas, (watched, chooses), [draw_stage, draw_race, draw_team, draw_rider], is_late)

    def draw_radio_log(self, canvas: Canvas, reports: Sequence[Report]) -> None:
        draw_radio_log(canvas, Layout(canvas).detail, reports, self._list, self._route)

    def _draw_profile(self, canvas: Canvas, box: FRect, situation: Situation, at_m: float, flag: str) -> None:
        route, y = self._route, box.y + 15
        feature, grade = route.feature_at(at_m), route.stretch_at(at_m).grade
        note = f"{feature.name}, {(feature.to_m - at_m) / 1000:.1f} km left  ·  " if feature else ""
        slope = f"{abs(grade):.0%} {'up' if grade > 0 else 'down'}" if abs(grade) >= 0.015 else "flat"
        canvas.panel(box)
        width = canvas.text(note + slope, box.x + 14, y, 14, AMBER if feature else MIST, "bold")
        if (room := box.width - 44 - width) > 120:
            canvas.text(route.course.name.upper(), box.x + 28 + width, y, 13, MIST, "head", max_width=room)
        inner = FRect(box.x + 16, box.y + 36, box.width - 32, box.height - 43)
        profile = self._finale_profile if at_m >= route.distance_m - FINALE_ONLY_M else self._whole_profile
        profile.draw(canvas, inner)
        profile.draw_groups(canvas, inner, situation, at_m, flag)


def _place_words(field: RoadColumns, situation: Situation, rider: int) -> str:
    """His place in his group. Those who pull count as ahead, since they are drawn so."""
    if (group := situation.group_of(rider)) is None:
        return ""
    riders = situation.groups[group].riders
    if len(riders) == 1 or field.mode[rider] == state.PULL:
        return "Alone" if len(riders) == 1 else "On the front"
    pullers = min(tuning.MOST_IN_ROTATION, int(np.count_nonzero(field.mode[riders] == state.PULL)))
    place = min(len(riders), max(situation.place_of(rider), pullers + 1))
    return f"{ordinal(place)} of {len(riders)}"
