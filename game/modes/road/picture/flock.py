"""Where each rider is drawn.

A rider who is ridden wheel by wheel is drawn where he is. One in ticks is known only every few seconds, so
he glides to his place as a solid body. The faster the playback, the more his group's churn is smoothed.
"""

import numpy as np

from game.modes.road.reading.situation import Riders
from game.race.field_picture import Poses
from sim.road import state, tuning
from sim.road.view import FALLEN, IN_TICKS, SEEN, RoadColumns
from sprites.world.arrays import Flags, Floats, ramp
from sprites.world.kernels.crowd import ACROSS, ALONG, WIDTH_M
from sprites.world.kernels.loading import load
from sprites.world.road import Roadway

_GLIDING_M = 150.0, 42.0  # from the watched rider, on the road and aloft: anyone further is simply in place
_COMPANY_M = 30.0
_SURGE_MPS = 4.0  # a move that differs from a rider's speed by more is a jump, and is glided
_GAINS_PER_S = 2.2, 0.7  # of the pull to his place: when it matters, and in idle shuffling aloft
_DRIFT_MPS, _HURRY_PER_M, _FASTEST_MPS, _ACROSS_MPS = 1.2, 0.55, 16.0, 1.6
_EASING_PER_S, _SETTLING_PER_S = 7.0, 5.0
_LONGEST_STEP_S = 1 / 40
_VERGE_M = 0.7  # beyond the road's edge, where a rider who has stopped stands
_RIDER_M2 = 2.4  # of road for each, where a view does not place them
_OLDER_HALF_WIDTH_M = 4.7
_CRANK_TURNS_PER_S = 1.5
_COASTING_GRADE = -0.09  # as drawn


class Flock:
    """`along_m` is each rider's front tyre, and is infinite if he is unaccounted for."""

    def __init__(self, road: Roadway, riders: int) -> None:
        self._road = road
        random = np.random.default_rng(0)
        self._sides, self._cranks = random.permutation(np.linspace(-1, 1, riders)), random.random(riders)
        self._cadences = _CRANK_TURNS_PER_S * (0.9 + 0.2 * self._cranks)
        self._places, self._wanted, self._velocities = np.zeros((3, 2, riders))
        self._known = np.zeros(riders, bool)

    @property
    def along_m(self) -> Floats:
        return np.where(self._known, self._places[ALONG], -np.inf)

    @property
    def across_m(self) -> Floats:
        return np.asarray(self._places[ACROSS])

    def group_of(self, rider: int) -> Riders:
        """Those who are drawn with him, from the back."""
        order = np.flatnonzero(self._known)
        order = order[np.argsort(self._places[ALONG, order])]
        groups = np.cumsum(np.diff(self._places[ALONG, order], prepend=-np.inf) > tuning.GROUP_GAP_M)
        return np.asarray(order[groups == groups[order == rider]])

    def cut_to(self, field: RoadColumns, watched: int, aloft: float, half_width_m: float) -> None:
        """Puts everyone in place at once."""
        self._wanted, halves_m = self._aim(field, aloft, half_width_m)
        self._places, self._velocities = self._wanted.copy(), 0 * self._wanted
        for _ in range(4):
            self._part(field, watched, self._known, halves_m, aloft, 12)

    def follow(
        self,
        field: RoadColumns,
        watched: int,
        aloft: float,
        half_width_m: float,
        raced_s: float,
        elapsed_s: float,
    ) -> None:
        """`aloft` is 1 on the close view's straight road, of this half width, and 0 on the real one."""
        before, places = self._wanted, self._places
        wanted, halves_m = self._wanted, _ = self._aim(field, aloft, half_width_m)
        exact, moved = field.wheel_by_wheel != IN_TICKS, wanted - before

        # His group carries him. At slow playback, so do his own moves within it.
        company = self._known & (np.abs(wanted[ALONG] - wanted[ALONG, watched]) < _COMPANY_M)
        shares = np.sort(moved[ALONG, company])
        carried_m, most_m = shares[len(shares) // 2], _SURGE_MPS * abs(raced_s)
        own_m = np.clip(moved[ALONG], field.speed_mps * raced_s - most_m, field.speed_mps * raced_s + most_m)
        lively = min(1 - aloft, 3 * elapsed_s / max(abs(raced_s), 1e-9))
        own = np.where(company & ~exact & (field.status == state.RIDING), lively, 1 - aloft)
        places[ALONG] += carried_m + own * (own_m - carried_m)
        places[ACROSS] += own * np.clip(moved[ACROSS], -most_m, most_m)

        # Out of sight, he is in his place, or waits at the edge to come in.
        reach_m = _GLIDING_M[0] + (_GLIDING_M[1] - _GLIDING_M[0]) * aloft
        if abs(wanted[ALONG, watched] - places[ALONG, watched]) > 2 * reach_m:
            places[:] = wanted
        from_m, to_m = (each[ALONG] - places[ALONG, watched] for each in (places, wanted))
        waiting_m = np.copysign(np.maximum(reach_m - 0.1, to_m * np.sign(from_m)), from_m)
        far = np.abs(from_m) > reach_m
        places[ALONG, far] += (np.where(to_m * np.sign(from_m) < -reach_m, to_m, waiting_m) - from_m)[far]
        places[ACROSS, far] = wanted[ACROSS, far]

        keen = (field.mode > state.PULL) | (field.status != state.RIDING) | ~company
        keen[watched] = True
        gains = _GAINS_PER_S[0] + (_GAINS_PER_S[1] - _GAINS_PER_S[0]) * aloft * ~keen
        steps = int(elapsed_s / _LONGEST_STEP_S) + 1
        for _ in range(steps):
            self._glide(gains, exact & (aloft < 1), elapsed_s / steps)
            self._part(field, watched, self._known & ~far, halves_m, aloft, 5)
        pedalling = np.where(exact, field.grip_along > -0.02, self._grades() > _COASTING_GRADE)
        hard = (field.mode == state.ATTACK) | (field.mode == state.SPRINT)
        turning_s = min(elapsed_s, abs(raced_s))
        self._cranks += turning_s * self._cadences * (1 + 0.3 * hard) * (pedalling & (field.speed_mps > 0.5))

    def poses(self, field: RoadColumns, riders: Riders, straight: bool) -> Poses:
        """What a tick does not say of a rider's pose follows from the road and from what he is doing."""
        exact, mode = field.wheel_by_wheel[riders], field.mode[riders]
        along_m, speeds_mps = self._places[ALONG, riders], field.speed_mps[riders]
        bends_per_m = self._road.read(self._road.bends_per_m, along_m) * (not straight)
        tucked = (self._grades()[riders] < _COASTING_GRADE) & (np.abs(bends_per_m) < 0.01)
        swerves_rad = np.arctan2(self._velocities[ACROSS, riders], np.maximum(speeds_mps, 8))
        return Poses(
            along_m,
            self._places[ACROSS, riders],
            np.where(exact, field.yaw_rad[riders], swerves_rad),
            np.where(exact, field.across_mps2[riders], np.clip(speeds_mps**2 * bends_per_m, -6, 6)),
            field.grip_along[riders],
            np.maximum(field.standing[riders], (mode == state.ATTACK) | (mode == state.SPRINT)),
            np.where(exact, field.tuck[riders], tucked),
            self._cranks[riders],
            field.reach_m[riders],
            1.0 * ((exact == FALLEN) | (field.status[riders] == state.CRASHED_OUT)),
            field.rising[riders],
        )

    def _aim(self, field: RoadColumns, aloft: float, half_width_m: float) -> tuple[Floats, Floats]:
        """Everyone's place, and how far from the middle he may be."""
        self._known = np.isfinite(field.distance_m)
        along_m, across_m = np.where(self._known, field.distance_m, -1e5), field.offset_m
        true_m = self._road.half_width(along_m)
        halves_m = true_m + (half_width_m - true_m) * aloft - WIDTH_M / 2
        in_ticks, reported = field.wheel_by_wheel == IN_TICKS, field.age_s != SEEN
        across_m = across_m * (halves_m + WIDTH_M / 2) / true_m
        if not (in_ticks.all() or field.aim_m.any()):  # an older run's last kilometre
            across_m *= np.minimum(1, true_m / _OLDER_HALF_WIDTH_M)
        # Neither a report nor an older run leaves room for everyone, or says where across the road he is.
        unplaced = np.flatnonzero(reported if across_m[in_ticks & ~reported].any() else in_ticks)
        if len(unplaced):
            order = unplaced[np.argsort(-along_m[unplaced], kind="stable")]
            rows_m = np.cumsum(_RIDER_M2 / (2 * halves_m[order] + WIDTH_M))
            along_m[order] = behind_m = np.minimum.accumulate(along_m[order] + rows_m) - rows_m
            around = np.searchsorted(-behind_m, 3 - behind_m) - np.searchsorted(-behind_m, -3 - behind_m)
            across_m[order] = self._sides[order] * halves_m[order] * ramp(around, 2, 15)
        halted = in_ticks & ((field.status == state.STOPPED) | (field.status == state.CRASHED_OUT))
        halves_m = halves_m + (WIDTH_M / 2 + _VERGE_M) * halted
        across_m = np.where(
            in_ticks, np.clip(across_m + np.copysign(99, across_m) * halted, -halves_m, halves_m), across_m
        )
        return np.array([along_m, across_m]), np.where(in_ticks, halves_m, np.inf)

    def _grades(self) -> Floats:
        points = self._road.point(self._places[ALONG] - 8)
        return np.asarray(
            (self._road.z[np.minimum(points + 8, len(self._road.z) - 1)] - self._road.z[points]) / 16
        )

    def _glide(self, gains: Floats, exact: Flags, step_s: float) -> None:
        late = self._wanted - self._places
        most = np.minimum(_FASTEST_MPS, _DRIFT_MPS + _HURRY_PER_M * np.abs(late))
        most[ACROSS] = _ACROSS_MPS
        self._velocities += _EASING_PER_S * step_s * (np.clip(gains * late, -most, most) - self._velocities)
        self._velocities[:, exact] = np.clip(_SETTLING_PER_S * late[:, exact], -_FASTEST_MPS, _FASTEST_MPS)
        self._places += step_s * self._velocities

    def _part(
        self, field: RoadColumns, watched: int, solid: Flags, halves_m: Floats, aloft: float, rounds: int
    ) -> None:
        """The watched rider and attackers give way least, and those who are wheel by wheel not at all."""
        riders = np.flatnonzero(solid)
        riders = riders[np.argsort(self._places[ALONG, riders])]
        gives = np.where(field.mode > state.PULL, 0.3, 1.0)
        gives[watched] = 0.15
        gives *= (field.wheel_by_wheel == IN_TICKS) | (aloft == 1)
        along_m, across_m = self._places[:, riders]
        bends_per_m = self._road.bends_per_m[self._road.point(along_m)] * (1 - aloft)
        halves_m = np.maximum(halves_m[riders], np.abs(across_m) - 0.05)
        squeezes = np.maximum(0.4, 1 - bends_per_m * across_m)
        crowd = np.array([along_m, np.clip(across_m, -halves_m, halves_m), halves_m, gives[riders], squeezes])
        load().part(crowd, rounds)
        self._places[:, riders] = crowd[: ACROSS + 1]
