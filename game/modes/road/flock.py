"""The riders near the camera as solid bodies, gliding to their places at a speed that the eye can follow."""

from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from game.modes.road.formation import EDGE_M, Riding, form_up
from game.modes.road.situation import Riders
from sim.bunch.crowd import FASTEST_MPS, Mover, move_crowd
from sim.core.kernel import compiled
from sim.core.table import table
from sim.road import state, tuning
from sim.road.view import SEEN, RoadColumns
from sprites.camera import Floats

_NEAR_M = 220.0  # of the watched rider; nobody further can be on the screen
_GONE_M = 60.0  # past the screen's edge: where everyone else is sent
_CALM_S, _KEEN_S = 5.0, 0.3  # how long a change of place takes to show: idle shuffling, and what matters
_MOST_LAG_M = 14.0
_DRIFT_MPS, _HURRY_PER_M = 1.6, 0.3
_PASSING_FROM_M = 11.0  # a rider this far from his place goes round the side
VERGE_M = 5.6  # where a rider who has stopped stands
_TOUCHING_M = 4.0
_CAMERA_PER_S = 1.2
_SETTLING_STEPS = 10  # at a cut


class Frame(NamedTuple):
    """What the camera takes in."""

    reach_m: float  # from the camera to where riders come and go, which is off the screen
    lean_m: float  # how far the camera leans from the watched rider towards the rest of his group


class Flock:
    def __init__(self, riders: int) -> None:
        self._movers = table(Mover, riders)
        self._rows = cast("NDArray[Any]", self._movers)
        self._rows["rank"] = range(riders)
        self._move_crowd = compiled(move_crowd, self._movers, 0.0, 0.0)
        self._random = np.random.default_rng(0)
        self._sides = self._random.permutation(np.linspace(-1, 1, riders))
        self._lags_m = np.zeros(riders)
        self._before_m = np.zeros(riders)
        self._ahead = np.zeros(riders, bool)  # whether a rider who is off the screen would come in ahead
        self.camera_m = 0.0

    @property
    def shown(self) -> Riders:
        return np.flatnonzero(self._rows["shown"])

    @property
    def along_m(self) -> Floats:
        return np.array(self._rows["along_m"])

    @property
    def across_m(self) -> Floats:
        return np.array(self._rows["across_m"])

    def cut_to(self, field: RoadColumns, watched: int, riding: Riding, frame: Frame) -> None:
        """A new shot, with everyone already in place."""
        rows, (reach_m, lean_m) = self._rows, frame
        self._lags_m[:], self._before_m = 0.0, field.distance_m.copy()
        along_m, across_m, company = self._places(field, watched, riding, reach_m)
        along_m -= along_m[watched]
        self.camera_m = self._framing_m(along_m, watched, company, lean_m)
        self._ahead = along_m > self.camera_m
        rows["shown"], rows["wanted"] = False, np.abs(along_m - self.camera_m) < reach_m
        rows["to_along_m"], rows["to_across_m"] = along_m, across_m
        rows["along_m"], rows["across_m"] = along_m, across_m
        rows["hurry_mps"], rows["weight"] = _DRIFT_MPS, 1
        rows["shown"][watched] = True
        for attempt in range(1, _SETTLING_STEPS + 1):
            self._move_crowd(self._movers, 0.03, EDGE_M)
            waiting = ~rows["shown"]
            nudges_m = 0.5 * attempt * self._random.uniform(-1, 1, (2, len(rows)))
            rows["along_m"][waiting] = (along_m + nudges_m[0])[waiting]
            rows["across_m"][waiting] = np.clip(across_m + nudges_m[1], -EDGE_M, EDGE_M)[waiting]

    def follow(
        self, field: RoadColumns, watched: int, riding: Riding, frame: Frame, elapsed_s: float
    ) -> None:
        rows, (reach_m, lean_m) = self._rows, frame
        self._smooth_place_changes(field, watched, elapsed_s)
        along_m, across_m, company = self._places(field, watched, riding, reach_m)
        anchors = company[rows["shown"][company]]
        offsets_m = along_m[anchors] - rows["along_m"][anchors]
        along_m -= np.median(offsets_m) if len(anchors) else along_m[watched]
        wanted_m = self._framing_m(rows["along_m"], watched, anchors, lean_m)
        self.camera_m += (wanted_m - self.camera_m) * min(1.0, _CAMERA_PER_S * elapsed_s)
        watched_m, most_m = rows["along_m"][watched], 1.3 * lean_m
        self.camera_m = float(np.clip(self.camera_m, watched_m - most_m, watched_m + most_m))

        belongs = np.abs(along_m - self.camera_m) < reach_m
        from_camera_m = rows["along_m"] - self.camera_m
        comes_in_ahead = np.where(belongs, self._ahead, along_m > self.camera_m)
        self._ahead = np.where(rows["shown"], from_camera_m > 0, comes_in_ahead)
        rows["shown"] &= belongs | (np.abs(from_camera_m) < reach_m)
        rows["wanted"], waiting = belongs, ~rows["shown"]
        off_screen_m = reach_m + self._random.uniform(0, 4, len(rows))
        edges_m = self.camera_m + np.where(self._ahead, off_screen_m, -off_screen_m)
        rows["along_m"][waiting] = np.where(belongs, edges_m, along_m)[waiting]
        rows["across_m"][waiting] = across_m[waiting]

        late_m = np.abs(along_m - rows["along_m"])
        in_company = np.zeros(len(rows), bool)
        in_company[company] = True
        weaving = (late_m > _PASSING_FROM_M) & (across_m < VERGE_M)
        if np.count_nonzero(weaving & rows["shown"]) <= tuning.ECHELON_RIDERS:  # more than that are a group
            side = -np.sign(riding.echelon) if riding.echelon else np.where(rows["across_m"] < 0, -1, 1)
            across_m = np.where(weaving, EDGE_M * side, across_m)
        rows["to_along_m"], rows["to_across_m"] = along_m, across_m
        rows["hurry_mps"] = np.minimum(FASTEST_MPS - 2, _DRIFT_MPS + _HURRY_PER_M * late_m)
        rows["weight"] = 1 + 2 * (field.mode != state.SIT) + 2 * ~in_company
        rows["weight"][watched] = 6
        self._move_crowd(self._movers, elapsed_s, EDGE_M)

    def _smooth_place_changes(self, field: RoadColumns, watched: int, elapsed_s: float) -> None:
        """At sixty times life, a bunch's ordinary churn would be a blur. So it is smoothed."""
        moved_m = np.nan_to_num(field.distance_m - self._before_m)
        self._before_m = field.distance_m.copy()
        near = np.abs(field.distance_m - field.distance_m[watched]) < 2 * tuning.GROUP_GAP_M
        keen = (field.mode > state.PULL) | (field.status != state.RIDING)
        keen[watched] = True
        fading = np.exp(-elapsed_s / np.where(keen, _KEEN_S, _CALM_S))
        lags_m = (self._lags_m - moved_m + np.median(moved_m[near])) * fading
        self._lags_m = np.clip(lags_m, -_MOST_LAG_M, _MOST_LAG_M)

    def _places(
        self, field: RoadColumns, watched: int, riding: Riding, reach_m: float
    ) -> tuple[Floats, Floats, Riders]:
        """Everyone's place along and across the road, and who is in the watched rider's group."""
        distances_m = field.distance_m + self._lags_m
        if (np.abs(field.distance_m - field.distance_m[watched]) < _TOUCHING_M).sum() > 2:
            # In the thick of it he keeps his true place, however late the others' changes are shown.
            place = np.count_nonzero(field.distance_m > field.distance_m[watched])
            distances_m[watched] = -np.sort(-distances_m)[place] + 1e-6
        from_watched_m = np.nan_to_num(distances_m - distances_m[watched], nan=-np.inf)
        # A report is never mixed with what is seen.
        near = (np.abs(from_watched_m) < _NEAR_M) & ((field.age_s == SEEN) == (field.age_s[watched] == SEEN))
        standing = (field.status == state.STOPPED) | (field.status == state.CRASHED_OUT)
        moving = np.flatnonzero(near & ~standing)
        moving = moving[np.argsort(-distances_m[moving], kind="stable")]
        far_m = _NEAR_M + reach_m + _GONE_M
        along_m = np.where(near, from_watched_m, np.where(from_watched_m > 0, far_m, -far_m))
        across_m = np.where(standing, VERGE_M, EDGE_M)
        if len(moving):
            along_m[moving], across_m[moving] = form_up(
                moving, from_watched_m[moving], field.mode[moving], self._sides[moving], riding, watched
            )
        if standing[watched]:
            return along_m, across_m, np.array([watched])
        groups = np.cumsum(np.diff(from_watched_m[moving], prepend=np.inf) < -tuning.GROUP_GAP_M)
        return along_m, across_m, moving[groups == groups[moving == watched]]

    @staticmethod
    def _framing_m(along_m: Floats, watched: int, company: Riders, lean_m: float) -> float:
        towards_m = float(np.mean(along_m[company])) - along_m[watched] + 2 if len(company) else 0.0
        return float(along_m[watched] + np.clip(towards_m, -lean_m, lean_m))
