"""Choosing a sprint or an elimination."""

from msgspec.structs import replace

from game.modes.track.bunch.mode import BunchMode
from game.modes.track.bunch.set_up import BunchSetUp
from game.modes.track.unpaced.help import HELP
from game.modes.track.unpaced.mode import bunch_mode
from game.ui.menu import Item, cycled
from levels.catalogue import velodromes
from saves.schemas.track import UnpacedChoices
from sim.track.athletes import draw_field
from sim.track.setup import FIELD_SIZES, UNPACED, bunch_setup
from sim.track.unpaced.start import laps_of


class UnpacedSetUp(BunchSetUp):
    remembers = UnpacedChoices

    def items(self) -> list[Item]:
        ride, track, rank, riders, *rest = super().items()
        race = self.option(
            "Race", "mode", UNPACED, lambda mode: HELP[mode].title, "A duel, or last rider out."
        )
        field = Item("Riders", self.ride, lambda: str(self._riders), self._change_riders, riders.note)
        return [ride, race, track, rank, field, *rest]

    def length(self) -> tuple[str, str]:
        return "LAPS", str(laps_of(self.mode.setup))

    def new_mode(self) -> BunchMode:
        chosen = self.choices
        entrants = draw_field(self.seed, chosen.rank, self._riders, chosen.gear, chosen.players)
        setup = bunch_setup(
            chosen.mode, chosen.level, velodromes()[chosen.level], chosen.rank, entrants, self.seed
        )
        return bunch_mode(replace(setup, round=chosen.round))

    @property
    def _riders(self) -> int:
        fewest, most = FIELD_SIZES[self.choices.mode]
        return int(max(fewest, min(most, self.choices.riders)))

    def _change_riders(self, step: int) -> None:
        fewest, most = FIELD_SIZES[self.choices.mode]
        if fewest < most:
            self.choose(riders=cycled(range(fewest, most + 1), self._riders, step))
