"""A tip that stays up long enough to be read, however quickly the advice changes."""

import math

_STAYS_S = 2.0


class SteadyTip:
    def __init__(self) -> None:
        self._words, self._since_s = "", -math.inf

    def shown(self, words: str, time_s: float, speed: float = 1.0, urgent: bool = False) -> str:
        """What to show while the advice is `words`. `time_s` runs at `speed` times the player's time."""
        if words != self._words and (urgent or not self._words or time_s > self._since_s + _STAYS_S * speed):
            self._words, self._since_s = words, time_s
        return self._words
