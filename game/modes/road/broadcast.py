"""A road race's picture and sound."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from pygame import FRect

from game.modes.road import panels
from game.modes.road.gaps import draw_gaps
from game.modes.road.markers import draw_markers
from game.modes.road.picture import Picture
from game.modes.road.profile import ElevationProfile
from game.modes.road.route import Route
from game.modes.road.saddle_panels import draw_legs
from game.modes.road.situation import Situation
from game.modes.road.start_list import StartList
from game.modes.road.story import Story
from game.race.marks import draw_to_go
from game.race.mode import Broadcast
from game.shell.app import App
from game.ui.layout import MARGIN, split_across, split_down
from game.ui.words import ordinal
from sim.core.events import Event
from sim.core.race import View
from sim.road import state, tuning
from sim.road.goal import goal_of
from sim.road.orders import Report
from sim.road.setup import FINALE_ONLY_M, RoadSetup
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


class RoadBroadcast(Broadcast):
    def __init__(self, app: App, setup: RoadSetup) -> None:
        self._app = app
        self.route = Route(setup)
        self.start_list = StartList(setup)
        self.picture = Picture(app, self.route, self.start_list)
        self._whole_profile = ElevationProfile(setup.course)
        self._finale_profile = ElevationProfile(setup.course, self.route.distance_m - _FINALE_PROFILE_M)
        self.watched = goal_of(setup).rider
        self.story = Story(self.route, self.start_list)
        self._undrawn_s = 0.0
        self._situation_at: tuple[float, Situation] | None = None

    def prepare(self, canvas: Canvas) -> Iterator[float]:
        return self.picture.prepare(canvas)

    def follow(self, view: View, elapsed_s: float) -> None:
        """The picture moves when it is drawn, so that a race that nobody watches costs nothing."""
        self._undrawn_s += elapsed_s

    def watch_next(self, step: int) -> None:
        own = self.start_list.own
        self.watched = own[(own.index(self.watched) + step) % len(own)] if self.watched in own else own[0]

    def change_camera(self) -> None:
        self.picture.change_camera()

    def watch_group(self, view: View, step: int) -> None:
        """`step` is 1 for the next group up the road. In it, the team's best-seeded rider is watched."""
        situation = self.situation(view)
        here = situation.group_of(self.watched)
        number = situation.main if here is None else here - step
        if 0 <= number < len(situation.groups):
            riders, own = situation.groups[number].riders.tolist(), self.start_list.own
            self.watched = min(riders, key=lambda rider: (rider not in own, self.start_list.seedings[rider]))

    def situation(self, view: View) -> Situation:
        """The groups on the road. They are cached for as long as they cannot change."""
        field = field_in(view)
        moment = view.time_s // (0.25 if field.last_km.any() else tuning.TICK_S)
        if self._situation_at is None or self._situation_at[0] != moment:
            self._situation_at = moment, Situation(field, self.start_list, self.story.passages)
        return self._situation_at[1]

    def player_is_out(self, view: View) -> bool:
        return bool(field_in(view).status[self.watched] > state.STOPPED)

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        field, layout = field_in(view), Layout(canvas)
        if not np.isfinite(field.distance_m[self.watched]):  # the team has lost track of him
            self.watched = self.start_list.own[0]
        watched, situation = self.watched, self.situation(view)
        self.picture.move(canvas, field, view.time_s, watched, self._undrawn_s)
        self._undrawn_s = 0.0
        self.picture.draw(canvas, field)
        draw_markers(canvas, self.picture, field, self.start_list, watched)
        self.picture.draw_wipe(canvas)

        at_m, news = float(field.distance_m[watched]), self.story.news
        if not live:
            news = news[: bisect_right(news, view.time_s, key=lambda item: item.time_s)]
        draw_to_go(canvas, self.route.distance_m - at_m, 190, tuning.KITE_M)
        if self.picture.to_scale:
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
        x = canvas.width - (172 if self.picture.to_scale else 358)  # beside the playback's plate, if any
        draw_wind(canvas, x, self.route.wind_at(at_m), self.picture.wind_arrow(), self.route.weather.rain)
        if field.cp_w[watched]:
            box = layout.last_km_legs if self.picture.to_scale else layout.detail
            full_j = self.start_list.full_reserves_j[watched]
            draw_legs(canvas, box, field, watched, full_j, self._place_words(field, situation))

    def draw_radio_log(self, canvas: Canvas, reports: Sequence[Report]) -> None:
        panels.draw_radio_log(canvas, Layout(canvas).detail, reports, self.start_list, self.route)

    def react(self, event: Event) -> None:
        speaker, involved = self._app.speaker, self.watched in (event.rider, event.other)
        if event.kind == "kite":
            speaker.play("bell")
        elif event.kind == "crash" and event.rider in self.picture.shown:
            speaker.play("crash", 1.0 if involved else 0.4)
        elif event.kind in ("shoulder", "head", "wheels", "puncture") and involved:
            speaker.play("bump")
        elif event.kind == "finish" and involved:
            speaker.play("cheer")

    def ambience(self, view: View) -> Mapping[str, float]:
        field = field_in(view)
        at_m = float(np.nan_to_num(field.distance_m[self.watched]))
        air_mps = abs(self.route.wind_at(at_m) - field.speed_mps[self.watched])
        excitement = max(0.0, 1 - abs(self.route.distance_m - at_m) / 1500)
        return {
            "wind": min(0.45, air_mps**2 / 1100),
            "crowd": max(0.75 * excitement**2, 0.2 * (self.route.feature_at(at_m) is not None)),
            "rain": 0.4 * self.route.weather.rain,
        }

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
