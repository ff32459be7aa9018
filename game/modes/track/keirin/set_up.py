"""Choosing a keirin."""

from game.modes.track.bunch.set_up import BunchSetUp
from game.modes.track.keirin.mode import KeirinMode
from levels.catalogue import velodromes
from saves.schemas.track import KeirinChoices
from sim.track.athletes import draw_field
from sim.track.setup import KeirinSetup


class KeirinSetUp(BunchSetUp):
    remembers = KeirinChoices

    def length(self) -> tuple[str, str]:
        return "AFTER THE DERNY", f"{self.mode.setup.velodrome.keirin.sprint_m:,.0f} m"

    def new_mode(self) -> KeirinMode:
        chosen = self.choices
        entrants = draw_field(self.seed, chosen.rank, chosen.riders, chosen.gear, chosen.players)
        velodrome = velodromes()[chosen.level]
        return KeirinMode(
            KeirinSetup(chosen.level, velodrome, chosen.rank, entrants, self.seed, round=chosen.round)
        )
