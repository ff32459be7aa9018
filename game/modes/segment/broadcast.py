"""A segment's picture and sound."""

import cmath
from collections.abc import Mapping, Sequence

from game.modes.segment import cues, panels
from game.modes.segment.guide import Guide
from game.modes.segment.tips import tip
from game.race import wind
from game.race.banners import draw_banner, draw_tip
from game.race.cockpit import draw_grip, draw_legs
from game.race.corner_cues import Ahead, draw_aim_point, draw_corner_plate, draw_signs
from game.race.mode import Broadcast
from game.race.road_picture import RoadPicture
from game.race.road_sounds import loop_levels
from game.race.steady_tip import SteadyTip
from game.race.timed.ghost import Ghost
from game.shell.app import App
from game.shell.sound.cues import tension_at
from game.ui.advice import in_the_players_terms
from game.ui.layout import bottom_of
from saves.schemas.segment import SegmentChoices
from sim.bunch.road import Floats
from sim.core.events import Event
from sim.core.race import View
from sim.segment.view import SegmentView, rider_in
from sprites.canvas import Canvas
from sprites.palette import AMBER, PLAYER_KIT
from sprites.road_gauges import GRIP_SIZE, LEGS_SIZE
from sprites.world.camera import sight_for
from sprites.world.riders import Rider, Stance
from sprites.world.towns.plan import plan_of

_LABELLED_S = 3.0  # for so long, the gauges at the rider are named
_SOUNDS = {"gate": "beep", "verge": "bump", "crash": "crash", "finish": "cheer"}
_BANNER_S = 2.0
_BANNERS = {"crash": "DOWN!", "empty": "YOUR LEGS ARE EMPTY"}
_SPED_UP_SIGHT = 0.5  # the camera widens by this share of the speed that playback adds
_GHOST_NEAR_M = 1500.0  # it may be in sight on another leg of the road
_RIDER_ZOOM = 28.0  # a rider is drawn at least this big, so that his lean and his tuck show at speed


class SegmentBroadcast(Broadcast):
    kit = PLAYER_KIT
    shows_medals = True

    def __init__(
        self,
        app: App,
        guide: Guide,
        picture: RoadPicture,
        ghost: Ghost | None,
        newcomer: bool,
        practice_from_s: float | None = None,
    ) -> None:
        self._app, self._picture, self._ghost, self._newcomer = app, picture, ghost, newcomer
        self.guide, self._practice_from_s = guide, practice_from_s
        self._crowds: Floats | None = None  # once the world has been drawn
        self._tip = SteadyTip()
        self.speed_up = 1.0  # how much faster than life it is being played

    def follow(self, view: View, elapsed_s: float) -> None:
        you = rider_in(view)
        sight_m = sight_for(you.speed_mps * (1 + _SPED_UP_SIGHT * (self.speed_up - 1)))
        self._picture.follow(you.distance_m, you.speed_mps, elapsed_s, sight_m)

    def catch_up(self) -> None:
        self._picture.cuts.cut()

    def change_camera(self) -> None:
        self._picture.change_camera()

    def player_is_out(self, view: View) -> bool:
        return bool(rider_in(view).finish_s)

    def react(self, event: Event) -> None:
        if sound := _SOUNDS.get(event.kind):
            self._app.speaker.play(sound)

    def tension(self, view: View) -> float:
        length_m = self.guide.road.length_m
        return tension_at(length_m - rider_in(view).distance_m, length_m, finale_m=length_m / 5)

    def ambience(self, view: View) -> Mapping[str, float]:
        you, world = rider_in(view), self._picture.world
        crowd = self._crowds[world.road.point(you.distance_m)] if self._crowds is not None else 0.0
        surface = self.guide.line.surface[self.guide.index(you.distance_m)]
        return loop_levels(cues.cockpit(you), surface, self.guide.rain, float(crowd))

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        guide, you = self.guide, self.guide.rider_in(view)
        time_s, ahead = you.finish_s or view.time_s, cues.look_ahead(guide, you)
        ghost = rider_in(self._ghost.view_at(view.time_s)) if self._ghost else None
        from_s = self._practice_from_s or 0.0
        self._draw_road(canvas, you, ghost, ahead, view.time_s)
        past = [event for event in events if event.time_s <= view.time_s]
        splits = [
            (event.other + 1, event.time_s - from_s, self._gap_s(event.time_s, guide.splits_m[event.other]))
            for event in past
            if event.kind == "gate" and 0 <= event.other < len(guide.splits_m)
        ]
        gap = (self._ghost.label, self._gap_s(time_s, you.distance_m) or 0.0) if self._ghost else None
        panels.draw_place(canvas, guide, you, self.speed_up)
        if guide.conditions.wind_mps:
            heading = complex(self._picture.world.road.heading(you.distance_m))
            wind.draw_plate(canvas, 16, 82, guide.conditions, self._picture.camera, heading)
        has_pace = self.shows_medals and self._practice_from_s is None and not you.fallen
        pace = guide.on_pace(time_s, you.distance_m) if has_pace else None
        panels.draw_clock(canvas, time_s - from_s, gap, pace, splits)
        panels.draw_to_go(canvas, guide, you, ghost.distance_m if ghost else None)
        draw_legs(canvas, 16, bottom_of(canvas) - LEGS_SIZE[1], cues.cockpit(you))
        grip_at = canvas.width - 16 - GRIP_SIZE[0], bottom_of(canvas) - GRIP_SIZE[1]
        draw_grip(canvas, *grip_at, cues.cockpit(you))
        if ahead:
            draw_corner_plate(canvas, *grip_at, ahead)
        news = next((event for event in reversed(past) if event.kind in _BANNERS), None)
        if news and view.time_s - news.time_s < _BANNER_S * self.speed_up and not you.finish_s:
            draw_banner(canvas, _BANNERS[news.kind], AMBER, view.time_s - news.time_s)
        if live and self._newcomer and self._app.settings.tips:
            self._draw_tip(canvas, self._tip_for(you, time_s, ahead), time_s)

    def _tip_for(self, you: SegmentView, time_s: float, ahead: Ahead | None) -> str:
        return tip(self.guide, you, time_s, ahead)

    def _draw_tip(self, canvas: Canvas, words: str, time_s: float) -> None:
        if words := self._tip.shown(words, time_s, self.speed_up):
            draw_tip(canvas, in_the_players_terms(self._app, words))

    def _gap_s(self, time_s: float, distance_m: float) -> float | None:
        return self._ghost.gap_s(time_s, min(distance_m, self.guide.road.length_m)) if self._ghost else None

    def _draw_road(
        self,
        canvas: Canvas,
        you: SegmentView,
        ghost: SegmentView | None,
        ahead: Ahead | None,
        time_s: float,
    ) -> None:
        guide, picture = self.guide, self._picture
        near = ghost and abs(ghost.distance_m - you.distance_m) < _GHOST_NEAR_M
        ghosts = [self._pose(ghost)._replace(ghost=True)] if ghost and near else []
        line = [guide.best_line] if self._app.settings.of(SegmentChoices).shows_line else []
        marks, camera = [*guide.marks, *line, *(ahead.bars if ahead else ())], picture.camera
        size = max(camera.rider_size, _RIDER_ZOOM / camera.zoom)
        picture.draw(canvas, [*ghosts, self._pose(you)], marks, size)
        wind.draw_streaks(canvas, guide.conditions, camera)
        self._crowds = plan_of(picture.world.land).crowds
        at = picture.locate(canvas, you.distance_m, you.offset_m)
        if self._ghost and ghosts and picture.in_sight(canvas, ghosts[0]):
            if abs(picture.locate(canvas, *ghosts[0][:2]) - at) > 70:
                picture.tag_ghost(canvas, ghosts[0], self._ghost.label)
        elif self._ghost and ghost and not you.finish_s:
            gap_s = self._ghost.gap_s(time_s, you.distance_m)
            picture.point_to_ghost(canvas, ghost.distance_m, self._ghost.label, gap_s)
        if not (you.fallen or you.finish_s):
            road, here, aim = picture.world.road, complex(you.x_m, you.y_m), complex(you.aim_x_m, you.aim_y_m)
            draw_signs(canvas, camera, road, guide.corners, cues.cockpit(you), ahead)
            if aim:  # which he has from the first step on
                z = float(road.height(you.distance_m + abs(aim - here)))
                draw_aim_point(canvas, camera, here, complex(you.east, you.north), aim, z)
        cues.draw_at_the_rider(canvas, at, cues.cockpit(you), ahead, time_s < _LABELLED_S)

    def _pose(self, rider: SegmentView) -> Rider:
        road_heading = complex(self._picture.world.road.heading(rider.distance_m))
        shares = {Stance.SEATED: 0.5, Stance.STANDING: rider.standing, Stance.TUCK: rider.tuck}
        stance = Stance.BRAKING if rider.braking > 0.3 else max(shares, key=shares.__getitem__)
        return Rider(
            rider.distance_m,
            rider.offset_m,
            self.kit,
            yaw_rad=cmath.phase(road_heading * complex(rider.east, -rider.north)),
            lean_rad=rider.lean_rad,
            stance=Stance.STANDING if rider.rising else stance,
            crank_turns=rider.crank_turns,
            fallen=bool(rider.fallen) and rider.rising < 0.3,
        )
