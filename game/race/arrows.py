"""A person's arrows, while a race on a road plays faster than life."""

from sim.bunch import road_tuning
from sim.bunch.body import Controls


class SpedUpKeys:
    """A tap is still a tap, and steers as far as usual. Brakes that have come on stay on."""

    def __init__(self) -> None:
        self._push = 0
        self._pushed_s = self._steering = 0.0
        self._as_a_tap = False

    def as_meant(self, controls: Controls, speed: float, step_s: float, braking: bool) -> Controls:
        """The keys of one step, at this playback speed."""
        push, share = controls.push, min(1.0, 1 / speed)  # of a step, on his own clock
        if push != self._push:
            self._push, self._pushed_s, self._as_a_tap = push, 0.0, share < 1
        elif self._as_a_tap and self._pushed_s < road_tuning.TAP_S and not (braking and push < 0):
            push = 0
        self._pushed_s += share * step_s
        due, self._steering = divmod(self._steering + share, 1)
        return controls._replace(push=push, steer=controls.steer if due else 0)
