"""A time trial's picture and sound."""

import math
from collections.abc import Mapping, Sequence
from math import inf

from game.modes.track import panels, poses
from game.modes.track.broadcast import TrackBroadcast, track_ambience
from game.modes.track.dashboard import draw_dashboard
from game.modes.track.tags import Tags
from game.modes.track.trial import commentary
from game.modes.track.trial import panels as trial_panels
from game.race.banners import draw_banner, draw_tip
from game.race.timed.ghost import Ghost
from game.shell.app import App
from game.shell.sound.cues import tension_at
from game.ui.advice import in_the_players_terms
from sim.core.events import Event
from sim.core.race import View
from sim.track.setup import TrialSetup
from sim.track.trial import state, tuning
from sim.track.trial.course import Pass, best_of, course_of
from sim.track.trial.tuning import KILO_M
from sim.track.view import RiderView, riders_in
from sprites.canvas import Canvas
from sprites.palette import CYAN, PLAYER_KIT
from sprites.velodrome import RiderPose, draw_race

_GHOST_RUN_OUT_S = 1.0
_POINTER_M = -2.5, 11.0  # where the tag of a ghost that is out of sight behind, or ahead, is left
_GAP_FROM_M = 2.0  # out of the gate, a gap in time means nothing yet
_SOUNDS = {"beep": "beep", "gun": "gun", "bell": "bell", "gate": "tick", "finish": "cheer"}  # by event


class TrialBroadcast(TrackBroadcast):
    def __init__(self, app: App, setup: TrialSetup, ghost: Ghost | None, most_passes: float = inf) -> None:
        self._setup, self._most_passes = setup, most_passes
        self._ghost = ghost
        self._course = course_of(setup.mode, setup.velodrome.lap_m)
        super().__init__(app, setup.velodrome, -self._course.finish_m())

    def follow(self, view: View, elapsed_s: float) -> None:
        (rider,) = riders_in(view)
        distance_m = self._start_m + rider.distance_m
        self._camera.follow(distance_m, rider.offset_m, rider.speed_mps, self._to_finish_m(rider), elapsed_s)

    def _to_finish_m(self, rider: RiderView) -> float:
        length_m = self._course.length_m
        return self._course.next_start_m(rider.distance_m - length_m) + length_m - rider.distance_m

    def player_is_out(self, view: View) -> bool:
        return bool(riders_in(view)[0].finish_s)

    def react(self, event: Event) -> None:
        if sound := _SOUNDS.get(event.kind):
            self._app.speaker.play(sound)

    def tension(self, view: View) -> float:
        return tension_at(self._to_finish_m(riders_in(view)[0]), KILO_M, finale_m=200)

    def ambience(self, view: View) -> Mapping[str, float]:
        (rider,) = riders_in(view)
        return track_ambience(rider, self._to_finish_m(rider))

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        (rider,) = riders_in(view)
        flying, passes = self._course.flying, self._course.passes_by(events, view.time_s)
        current = next((one for one in passes if not one.complete), None)
        shot = self._camera.aimed(canvas, self._app.settings.allowed_camera)
        posed = [poses.pose(rider, self._plan, self._start_m, PLAYER_KIT, 0)]
        if self._ghost:
            latest = current or (passes[-1] if passes else None)
            posed.append(self._ghost_pose(self._ghost, rider, view.time_s, latest))
        draw_race(canvas, self._plan, shot, posed)
        tags = Tags(canvas, self._plan, shot, posed)
        tags.panels += [*trial_panels.boxes(canvas), *([] if shot.whole else [panels.map_box(canvas)])]
        self._draw_tags(tags, timed=current is not None)

        self._draw_timing(canvas, rider, view.time_s, passes, current)
        trial_panels.draw_position_and_line(canvas, rider)
        draw_dashboard(canvas, rider, drafting=False)
        if not shot.whole:
            panels.draw_map(canvas, self._plan, posed)
        counting = not flying and (view.time_s < 0 or rider.start == state.LOADED)
        if counting:
            trial_panels.draw_start_cue(canvas, self._app, view.time_s, int(rider.start))
        elif banner := commentary.banner(rider, view.time_s, events, passes, flying):
            words, colour, age_s = banner
            draw_banner(canvas, in_the_players_terms(self._app, words), colour, age_s)
        advising = live and self._app.settings.tips and not (self._setup.pacing or counting or rider.finish_s)
        if advising and (tip := self._tip(rider, passes, current)):
            draw_tip(canvas, in_the_players_terms(self._app, tip, rider.push > 0))

    def _tip(self, rider: RiderView, passes: list[Pass], current: Pass | None) -> str | None:
        if current:
            return commentary.timed_tip(rider)
        if len(passes) >= self._most_passes:
            return None
        to_line_m = self._course.next_start_m(rider.distance_m) - rider.distance_m
        return commentary.wind_up_tip(rider, to_line_m, self._plan.fence_m, bool(passes))

    def _ghost_pose(self, ghost: Ghost, rider: RiderView, time_s: float, latest: Pass | None) -> RiderPose:
        """The ghost's pose. It starts each pass with the player, and waits at the line in between."""
        elapsed_s, from_m = 0.0, self._course.next_start_m(rider.distance_m)
        if latest:
            over_s = max(ghost.timing.time_s, latest.splits_s[-1]) if latest.complete else math.inf
            if not self._course.flying or time_s - latest.from_s < over_s + _GHOST_RUN_OUT_S:
                elapsed_s, from_m = time_s - latest.from_s, latest.from_m
        (body,) = riders_in(ghost.view_at(elapsed_s))
        pose = poses.pose(body, self._plan, self._start_m + from_m - ghost.timing.from_m, PLAYER_KIT, 0)
        return pose._replace(ghost=True, wake_m=0)

    def _draw_tags(self, tags: Tags, timed: bool) -> None:
        you, ghost = tags.riders[0], tags.riders[-1]
        tags.player(you, "YOU", 1)
        if self._ghost and tags.in_sight(ghost):
            tags.label(ghost, self._ghost.label.upper(), CYAN)
        elif self._ghost and timed:
            lead_m = ghost.distance_m - you.distance_m
            towards = ghost._replace(distance_m=you.distance_m + _POINTER_M[lead_m > 0], offset_m=0)
            tags.label(towards, f"GHOST {abs(lead_m):.0f} m {'AHEAD' if lead_m > 0 else 'BEHIND'}", CYAN)

    def _draw_timing(
        self, canvas: Canvas, rider: RiderView, time_s: float, passes: list[Pass], current: Pass | None
    ) -> None:
        course, ghost = self._course, self._ghost
        shown = current or best_of(passes)
        clock_s = time_s - current.from_s if current else shown.splits_s[-1] if shown else 0.0
        ridden_m = rider.distance_m - current.from_m if current else course.length_m
        if not course.flying:
            laps = max(0, math.ceil((tuning.KILO_M - rider.distance_m) / self._plan.lap_m - 1e-3))
            panels.draw_laps_to_go(canvas, laps, clock_s, course.length_m - ridden_m)
        elif current:
            number = str(passes.index(current) + 1)
            panels.draw_lap_board(canvas, number, "TIMED PASS", clock_s, course.length_m - ridden_m)
        else:
            to_line_m = self._course.next_start_m(rider.distance_m) - rider.distance_m
            caption = "BEST PASS" if shown else "WIND-UP"
            panels.draw_lap_board(canvas, str(len(passes) + 1), caption, clock_s, to_line_m, "TO LINE")
        if ghost:
            gap_s = ghost.gap_s(clock_s, ridden_m) if current and ridden_m > _GAP_FROM_M else None
            trial_panels.draw_live_gap(canvas, ghost.label, ghost.timing.time_s, gap_s)
        if shown:
            theirs = ghost.timing.splits_s if ghost else ()
            trial_panels.draw_splits(canvas, 124 if ghost else 84, course.split_m, shown.splits_s, theirs)
