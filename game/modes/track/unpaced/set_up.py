"""Choosing a sprint or an elimination."""

from game.modes.track.bunch.mode import BunchMode
from game.modes.track.bunch.set_up import BunchSetUp
from game.modes.track.unpaced.help import HELP
from game.modes.track.unpaced.mode import bunch_mode
from game.ui.menu import Item, cycled
from saves.schemas.track import UnpacedChoices
from sim.track.setup import FIELD_SIZES, UNPACED
from sim.track.unpaced.start import laps_of


class UnpacedSetUp(BunchSetUp):
    remembers = UnpacedChoices

    def items(self) -> list[Item]:
        ride, track, rank, riders, *rest = super().items()
        note = "A duel, or last rider out."
        race = self.option("Race", "mode", UNPACED, lambda mode: HELP[mode].title, note)
        field = Item("Riders", self.ride, lambda: str(self._riders), self._change_riders, riders.note)
        return [ride, race, track, rank, field, *rest]

    def length_fact(self) -> tuple[str, str]:
        return "LAPS", str(laps_of(self.mode.setup))

    def new_mode(self) -> BunchMode:
        return bunch_mode(self.new_setup(self.choices.mode, self._riders))

    @property
    def _riders(self) -> int:
        fewest, most = FIELD_SIZES[self.choices.mode]
        return int(max(fewest, min(most, self.choices.riders)))

    def _change_riders(self, step: int) -> None:
        fewest, most = FIELD_SIZES[self.choices.mode]
        if fewest < most:
            self.choose(riders=cycled(range(fewest, most + 1), self._riders, step))
