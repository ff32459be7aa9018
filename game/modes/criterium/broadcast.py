"""A criterium's picture and sound."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Surface

from game.modes.criterium import panels
from game.modes.criterium.commentary import callout, tip
from game.modes.criterium.picture import Picture, next_corner
from game.modes.criterium.situation import Situation
from game.modes.criterium.start_list import StartList
from game.modes.criterium.venue import venue_of
from game.race import wind
from game.race.banners import draw_banner, draw_tip
from game.race.confetti import draw_confetti
from game.race.finish import draw_winner, face_of
from game.race.mode import Broadcast
from game.race.road_picture import is_north_up
from game.race.road_sounds import loop_levels
from game.race.steady_tip import SteadyTip
from game.race.throw_cue import CUE_M, cue_words, draw_cue
from game.shell.app import App
from game.shell.sound.cues import tension_at
from game.ui.advice import in_the_players_terms
from saves.settings import CAMERAS
from sim.core.events import Event
from sim.core.race import View
from sim.criterium.setup import CriteriumSetup
from sim.memory import remembered
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import INK

_PARTED_M, _TOGETHER_M = 30.0, 16.0  # two players get half the screen each, until they are this close again
_ROAR_M = 260.0  # from the line
_FELT_WIND_MPS = 2.0
_SOUNDS = {"bell": "bell", "crash": "crash", "prime": "cheer", "attack": "tick"}
_BUMPS = ("shoulder", "wheels", "verge")


@remembered(1)
def _half_screen(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32)


class CriteriumBroadcast(Broadcast):
    def __init__(self, app: App, setup: CriteriumSetup, newcomer: bool) -> None:
        self._app, self._setup, self._newcomer = app, setup, newcomer
        self.venue, self.names = venue_of(setup.lap, setup.conditions), StartList(setup)
        self.pictures = [Picture(self.venue, self.names) for _ in self.names.players]
        self.watched, self.parted = 0, False
        self._now: Situation | None = None
        self._tip = SteadyTip()

    def follow(self, view: View, elapsed_s: float) -> None:
        self._now = now = Situation(self._setup, view)
        north_up = is_north_up(self._app.settings)
        pair = [player for player in self.names.players if now.field.shown[player]]
        followed = pair if pair and self.watched in self.names.players else [self.watched]
        if not now.field.shown[followed[0]] and now.field.shown.any() and not now.field.finish_s[followed[0]]:
            followed = [now.leader]
        apart_m = abs(now.field.distance_m[followed[0]] - now.field.distance_m[followed[-1]])
        self.parted = bool(apart_m > (_TOGETHER_M if self.parted else _PARTED_M))
        for picture, rider in zip(self.pictures, self.names.players, strict=True):
            picture.follow(
                now, [rider] if self.parted else followed, elapsed_s, north_up, (1 - 2 * rider) * self.parted
            )
            picture.close_in(now, self._app.settings)

    def watch_next(self, step: int) -> None:
        """Up the order, or down it."""
        if now := self._now:
            order = [rider for rider in now.field.position.argsort().tolist() if now.field.shown[rider]]
            at = order.index(self.watched) + step if self.watched in order else 0
            self.watched = order[at % len(order)] if order else self.watched

    def catch_up(self) -> None:
        for picture in self.pictures:
            picture.cuts.cut()

    def change_camera(self) -> None:
        self._app.change_camera(CAMERAS[:2])

    def player_is_out(self, view: View) -> bool:
        return not any(map(Situation(self._setup, view).is_racing, self.names.players))

    def react(self, event: Event) -> None:
        speaker, players = self._app.speaker, self.names.players
        involved = event.rider in players or (event.other in players and event.kind != "gate")
        if sound := _SOUNDS.get(event.kind):
            speaker.play(sound, 1.0 if involved or event.kind == "bell" else 0.5)
        elif involved and event.kind in (*_BUMPS, "finish", "out"):
            speaker.play("bump" if event.kind in _BUMPS else "cheer" if event.kind == "finish" else "beep")

    def tension(self, view: View) -> float:
        to_go_m = Situation(self._setup, view).to_go_m(self.watched)
        return tension_at(to_go_m, self._setup.finish_m, finale_m=500)

    def ambience(self, view: View) -> Mapping[str, float]:
        now = Situation(self._setup, view)
        you = now.cockpit(self.watched)
        from_the_line_m = min(you.distance_m, now.lap_m - you.distance_m)
        crowd = 0.3 + max(0.0, 1 - from_the_line_m / _ROAR_M) * (
            0.7 if now.laps_to_go(self.watched) <= 1 else 0.35
        )
        return loop_levels(you, self.venue.surface_at(you.distance_m), self._setup.conditions.rain, crowd)

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        now, names, watched = Situation(self._setup, view), self.names, self.watched
        self._draw_pictures(canvas, now)
        progress = panels.draw_progress(canvas, now, names, watched)
        panels.draw_race_map(canvas, now, self.venue, names)
        if self._setup.conditions.wind_mps >= _FELT_WIND_MPS and not self.parted:
            heading = complex(now.field.east[watched], now.field.north[watched])
            wind.draw_plate(
                canvas,
                16,
                progress.bottom + 6,
                self._setup.conditions,
                self.pictures[0].camera,
                heading or 1j,
            )
        if names.you is None:
            for player in names.players:
                panels.draw_player(canvas, now, names, player, next_corner(self.venue, now, player))
        else:
            panels.draw_legs(canvas, now, watched)
            panels.draw_grip(canvas, now, watched, next_corner(self.venue, now, watched))
        if now.leader in names.players and (won_s := now.field.finish_s[now.leader]) and not self._setup.demo:
            draw_confetti(
                canvas, FRect(0, 0, canvas.width, canvas.height - HINT_BAR_HEIGHT), now.time_s - won_s + 0.5
            )
        if (winner := (finish := self.pictures[0].finish).saluting) is not None and not self.parted:
            name = self._setup.entrants[winner].name
            face = face_of(self._app.settings, name, winner == names.you)
            draw_winner(canvas, finish, face, names.kits[winner], name)
        if news := callout(now, names, events, self.stakes):
            size = 44 if news.priority >= 7 else 24 if news.priority <= 1 else 28
            draw_banner(canvas, news.text, news.colour, now.time_s - news.time_s, size)
        if live and not self._setup.demo:
            self._draw_help(canvas, now)

    def draw_on_the_line(self, canvas: Canvas, view: View, won: View) -> None:
        now = Situation(self._setup, view)
        self.pictures[0].stand_at_the_line(now)
        self.pictures[0].draw(canvas, now, (), cues=False)

    def _draw_pictures(self, canvas: Canvas, now: Situation) -> None:
        covered = panels.covered(canvas, self.names.you is None)
        if not self.parted:
            self.pictures[0].draw(canvas, now, covered, cues=True)
            return
        width_px, middle = (canvas.surface.width + 1) // 2, canvas.width / 2
        half = Canvas(
            _half_screen((width_px, canvas.surface.height)), canvas.scale, elapsed_s=canvas.elapsed_s
        )
        for picture, left in zip(self.pictures, (middle, 0), strict=True):
            picture.draw(half, now, [box.move(-left, 0) for box in covered], cues=True)
            canvas.blit(half.surface, left, 0)
        canvas.rect(INK, middle - 3, 0, 6, canvas.height)

    def _draw_help(self, canvas: Canvas, now: Situation) -> None:
        """The cue for a throw, or else a newcomer's tip."""
        field, app = now.field, self._app
        throwing = [each for each in self.names.players if now.is_racing(each) and now.to_go_m(each) < CUE_M]
        for player in throwing:
            thrown = bool(field.reach_m[player])
            words = in_the_players_terms(app, cue_words(thrown, not field.following[player]))
            width, words = (400, words) if self.names.you is not None else (280, "THROW on the gold")
            left = canvas.width - 16 - width if player == 0 else 16
            box = FRect(left, canvas.height / 2 - 70, width, 64)
            draw_cue(canvas, box, float(field.speed_mps[player]), now.to_go_m(player), thrown, words)
        if self._newcomer and app.settings.tips and self.names.you is not None and not throwing:
            words = self._tip.shown(tip(now, self.venue, next_corner(self.venue, now, 0)), now.time_s)
            if words and now.is_racing(0):
                draw_tip(canvas, in_the_players_terms(app, words))
