"""Who is who in a keirin: kits and short names."""

from sim.track.setup import KeirinSetup
from sprites.canvas import Canvas
from sprites.palette import INK, PLAYER_KIT, RIVAL_KITS, WHITE


class Field:
    def __init__(self, setup: KeirinSetup) -> None:
        entrants = setup.entrants
        self.size = len(entrants)
        self.player = next(index for index, entrant in enumerate(entrants) if entrant.player)
        self.names = [entrant.name.split()[-1].upper() for entrant in entrants]
        self.kits = list(RIVAL_KITS[: self.size - 1])
        self.kits.insert(self.player, PLAYER_KIT)

    def draw_number(self, canvas: Canvas, index: int, x: float, y: float) -> None:
        """The player's row is red already, so his number is white."""
        if index == self.player:
            canvas.chip(str(index + 1), x, y, 26, WHITE, INK)
        else:
            canvas.number(index + 1, self.kits[index], x, y)
