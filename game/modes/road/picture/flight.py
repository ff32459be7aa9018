"""How high the camera flies: over the riders while playback is slow, and otherwise over the route."""

from sprites.world.aerial.camera import HIGH_SIGHTS_M

_SLOW_RATE, _SLOW_MPS = 4.5, 42.0  # it lands at this playback, or if the road passes no faster than this...
_SLOW_RATE_WHEEL_BY_WHEEL = 10.0
_FAR_MPS, _FAR_M = 260.0, 800.0  # ...and takes its greater height past this speed, or gap to the front
_STAYING = 1.22  # times those, before it leaves a height that it has
_FASTEST_RATE = 400.0
_RATE_EASE_S, _SPEED_EASE_S = 0.1, 2.0
_DWELL_S = 0.4  # of slow playback, before it starts down
_MOST_WAIT_S, _MOST_WAIT_WHEEL_BY_WHEEL_S = 1.6, 1.0  # for the scenery below
# The road in sight ahead: on the road, with the other camera there, and while it waits to land
_CLOSE_M, _WIDE_M, _HOVER_M = 28.0, 72.0, 420.0
_PASSING_S, _TURNING_S = 0.8, 2.7  # at least what passes in so long on the screen, or in the race


class Flight:
    def __init__(self) -> None:
        self.rate = 1.0  # of playback
        self.slow = True  # whether it is down, or on its way
        self.other_camera = False
        self.sight_m = self.landing_m = _CLOSE_M  # now, and once it is down
        self._speed_mps = 0.0
        self._slow_s = _MOST_WAIT_S
        self._far = self._wheel_by_wheel = False

    @property
    def passing_mps(self) -> float:
        """How fast the road seems to pass."""
        return self.rate * self._speed_mps

    @property
    def waits(self) -> bool:
        """Whether it is holding back from landing."""
        return self.slow and self._slow_s < _MOST_WAIT_S

    @property
    def up(self) -> bool:
        return self.waits or not self.slow

    def measure(self, raced_s: float, elapsed_s: float, speed_mps: float, wheel_by_wheel: bool) -> None:
        rate = min(_FASTEST_RATE, abs(raced_s) / elapsed_s)
        self.rate += (rate - self.rate) * min(1.0, elapsed_s / _RATE_EASE_S)
        self._speed_mps += (speed_mps - self._speed_mps) * min(1.0, elapsed_s / _SPEED_EASE_S)
        self._wheel_by_wheel = wheel_by_wheel
        most = _SLOW_RATE_WHEEL_BY_WHEEL if wheel_by_wheel else _SLOW_RATE
        most = max(most, _SLOW_MPS / max(4.5, self._speed_mps))
        self.slow = self.rate <= most * (_STAYING if self.slow else 1)
        self._slow_s = self._slow_s + elapsed_s if self.slow else 0.0
        if wheel_by_wheel and self._slow_s > _MOST_WAIT_WHEEL_BY_WHEEL_S:
            self.clear_to_land()

    def clear_to_land(self, at_once: bool = False) -> None:
        """The scenery below is built."""
        if self.slow and (at_once or self._wheel_by_wheel or self._slow_s > _DWELL_S):
            self._slow_s = _MOST_WAIT_S

    def choose_height(self, speed_mps: float, turning: bool, to_the_front_m: float, to_go_m: float) -> None:
        """`turning` is whether the rider needs to see far down the road. It closes in on a finish."""
        close_m = min(_CLOSE_M, 14 + speed_mps, 17 + abs(to_go_m) / 25) if self._wheel_by_wheel else _CLOSE_M
        close_m = max(close_m, _PASSING_S * self.passing_mps, _TURNING_S * speed_mps * turning)
        self.landing_m = _WIDE_M if self.other_camera else min(_WIDE_M, close_m)
        if self.slow:
            self.sight_m = _HOVER_M if self.waits else self.landing_m
        else:
            slack = 1 / _STAYING**2 if self._far else 1
            self._far = self.passing_mps > _FAR_MPS * slack or to_the_front_m > _FAR_M * slack
            self.sight_m = HIGH_SIGHTS_M[self._far != self.other_camera]
