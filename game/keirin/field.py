"""Who is who in a keirin: kits and short names."""

from typing import NamedTuple

from sim.track.setup import KeirinSetup
from sprites.canvas import Canvas
from sprites.palette import INK, PLAYER_KIT, RIVAL_KITS, WHITE, Kit


class Field(NamedTuple):
    player: int
    names: tuple[str, ...]
    kits: tuple[Kit, ...]

    @classmethod
    def of(cls, setup: KeirinSetup) -> "Field":
        player = [entrant.player for entrant in setup.entrants].index(True)
        names = tuple(entrant.name.split()[-1].upper() for entrant in setup.entrants)
        return cls(player, names, (*RIVAL_KITS[:player], PLAYER_KIT, *RIVAL_KITS[player : len(names) - 1]))

    @property
    def size(self) -> int:
        return len(self.names)

    def draw_number(self, canvas: Canvas, index: int, x: float, y: float) -> None:
        """The player's row is red already, so his number is white."""
        if index == self.player:
            canvas.chip(str(index + 1), x, y, 26, WHITE, INK)
        else:
            canvas.number(index + 1, self.kits[index], x, y)
