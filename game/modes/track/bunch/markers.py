"""Marks round the riders: the players' tags, the wheel followed, blocked sides, and what rivals are doing."""

from collections.abc import Sequence

from game.modes.track.bunch.field import StartList
from game.modes.track.tags import Tags
from game.race.marks import draw_mark, draw_shut_side, draw_wheel_bracket
from sim.bunch import tuning as bunch
from sim.core.events import NOBODY
from sim.track.keirin.tuning import SHELTERED
from sim.track.view import RiderView
from sprites.palette import AMBER, CYAN, MIST, WHITE, Colour
from sprites.pen import xy
from sprites.velodrome import Posture, RiderPose

BLOCKED_M = 0.3  # less room than this, and a side is shut
_WARNING_M = (1.0, 14.0)  # behind
_WARNING_MPS = 0.6
_FURTHEST_WARNING_M = 3.0  # drawn no further back, so that it stays on the screen
_ALONGSIDE_M = 1.4
_STATES = {Posture.LOOKING: ("LOOKING", WHITE), Posture.SPENT: ("SPENT", MIST)}
_MOST_STATES = 2  # are named, of the nearest rivals


def wheel_words(you: RiderView, followed: RiderView, name: str) -> tuple[str, Colour]:
    """A rider keeps a wheel's pace from another line too, but without its shelter."""
    wide = you.shelter < SHELTERED and abs(you.offset_m - followed.offset_m) > bunch.WIDTH_M / 2
    return (f"WIDE OF {name}", AMBER) if wide else (f"FOLLOWING {name}", CYAN)


class Markers:
    """Draws one frame's marks. `tags` has a pose for each of the bodies, which are where they truly are."""

    def __init__(self, tags: Tags, field: StartList, bodies: Sequence[RiderView]) -> None:
        self.tags, self._field, self._bodies = tags, field, bodies

    def draw_marks(self, watched: int) -> None:
        """Draws what lies on the track, and so goes under the panels."""
        tags, you = self.tags, self._bodies[watched]
        at = tags.beside(tags.riders[watched])
        if watched not in self._field.players:
            tags.canvas.disc(WHITE, *xy(at(0, 0)), 1.05 * abs(at(1, 0) - at(0, 0)), 2)
        if not self._is_guided(you):
            return
        for side, room_m in ((-1, you.room_left_m), (1, you.room_right_m)):
            if room_m < BLOCKED_M:
                draw_shut_side(tags.canvas, at, side)
        if you.wheel != NOBODY:
            draw_wheel_bracket(tags.canvas, tags.beside(tags.riders[int(you.wheel)]))
        if rival := self._coming_past(watched):
            beside = tags.beside(rival)
            for tip_m in 1.25, 1.5:
                chevron = (tip_m - 0.2, -0.2), (tip_m, 0), (tip_m - 0.2, 0.2)
                draw_mark(tags.canvas, AMBER, beside, chevron)

    def draw_labels(self, watched: int) -> None:
        """Draws the words for those marks, and for what rivals are doing."""
        you = self._bodies[watched]
        if self._is_guided(you):
            if (index := int(you.wheel)) != NOBODY:
                name = self._field.names[index] if index < self._field.size else "THE DERNY"
                self.draw_label(index, *wheel_words(you, self._bodies[index], name))
            if rival := self._coming_past(watched):
                side = 1 if rival.offset_m > you.offset_m else -1
                self.tags.label(rival, f"ON YOUR {'RIGHT' if side > 0 else 'LEFT'}", AMBER, side)
        if self._is_racing(you):
            self._draw_states(you)

    def draw_tags(self) -> None:
        """Each player's is on the outside, unless only the inside is clear."""
        for player in self._field.players:
            you = self._bodies[player]
            alongside = (
                body for body in self._bodies if abs(body.distance_m - you.distance_m) < _ALONGSIDE_M
            )
            sides_m = [body.offset_m - you.offset_m for body in alongside]
            side = -1 if max(sides_m) > 0 and min(sides_m) == 0 else 1
            self.tags.player(self.tags.riders[player], self._field.tag(player), side)

    def draw_label(self, index: int, words: str, colour: Colour) -> None:
        self.tags.label(self.tags.riders[index], words, colour)

    def _is_racing(self, you: RiderView) -> bool:
        return not (you.gone or you.finish_s or self.tags.shot.whole)

    def _is_guided(self, you: RiderView) -> bool:
        return self._is_racing(you) and len(self._field.players) < 2

    def _draw_states(self, you: RiderView) -> None:
        showing = [
            (abs(body.distance_m - you.distance_m), index)
            for index, body in enumerate(self._bodies[: self._field.size])
            if self.tags.riders[index].posture in _STATES
            and not (index in self._field.players or body.gone or body.finish_s)
        ]
        for _, index in sorted(showing)[:_MOST_STATES]:
            rider = self.tags.riders[index]
            self.tags.label(rider, *_STATES[rider.posture], side=1)

    def _coming_past(self, watched: int) -> RiderPose | None:
        """Where to warn of the nearest rider who is closing from behind on another line."""
        you, poses = self._bodies[watched], self.tags.riders
        closing = [
            (you.distance_m - rider.distance_m, index)
            for index, rider in enumerate(self._bodies[: self._field.size])
            if _WARNING_M[0] < you.distance_m - rider.distance_m < _WARNING_M[1]
            and rider.speed_mps - you.speed_mps > _WARNING_MPS
            and not rider.out_s
            and abs(rider.offset_m - you.offset_m) > bunch.WIDTH_M / 2
        ]
        if not closing:
            return None
        rival = poses[min(closing)[1]]
        furthest_m = poses[watched].distance_m - _FURTHEST_WARNING_M
        return rival._replace(distance_m=max(rival.distance_m, furthest_m))
