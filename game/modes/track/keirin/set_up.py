"""Choosing a keirin."""

from game.modes.track.bunch.set_up import BunchSetUp
from game.modes.track.keirin.mode import KeirinMode
from saves.schemas.track import KeirinChoices


class KeirinSetUp(BunchSetUp):
    remembers = KeirinChoices

    def length_fact(self) -> tuple[str, str]:
        return "AFTER THE DERNY", f"{self.mode.setup.velodrome.keirin.sprint_m:,.0f} m"

    def new_mode(self) -> KeirinMode:
        return KeirinMode(self.new_setup("keirin", self.choices.riders))
