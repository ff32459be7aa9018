"""Who is who on the track: kits and short names."""

from typing import NamedTuple

from pygame import FRect

from saves.settings import Settings
from sim.names import surname
from sim.track.athletes import PLAYER_NAME
from sim.track.setup import Entrant, KeirinSetup
from sprites.canvas import Canvas
from sprites.palette import INK, PLAYER_KIT, RIVAL_KITS, WHITE, Kit
from sprites.portraits.figure import Portrait

SECOND_PLAYER_KIT = RIVAL_KITS[0]  # blue, which no rival then wears


def full_name(settings: Settings, entrant: Entrant) -> str:
    return settings.name if entrant.player and entrant.name == PLAYER_NAME else entrant.name


class StartList(NamedTuple):
    players: tuple[int, ...]  # none in a race that is only watched
    names: tuple[str, ...]
    kits: tuple[Kit, ...]

    @classmethod
    def of(cls, setup: KeirinSetup) -> "StartList":
        players = tuple(index for index, entrant in enumerate(setup.entrants) if entrant.player)
        names = [surname(entrant.name).upper() for entrant in setup.entrants]
        kits = list(RIVAL_KITS)
        if len(players) == 2:
            names[players[0]], names[players[1]] = "PLAYER 1", "PLAYER 2"
            kits.remove(SECOND_PLAYER_KIT)
        for player, kit in zip(players, (PLAYER_KIT, SECOND_PLAYER_KIT), strict=False):
            kits.insert(player, kit)
        return cls(players, tuple(names), tuple(kits[: len(names)]))

    @property
    def you(self) -> int | None:
        """The rider whom the screen calls "you". With two players, there is none."""
        return self.players[0] if len(self.players) == 1 else None

    def tag(self, player: int) -> str:
        return "YOU" if player == self.you else f"P{self.players.index(player) + 1}"

    @property
    def size(self) -> int:
        return len(self.names)

    def portrait(self, settings: Settings, entrant: Entrant, index: int, box: FRect) -> Portrait:
        """The first player has the face from the settings."""
        return Portrait(
            settings.rider.looks if (index,) == self.players[:1] else entrant.name, self.kits[index], box
        )

    def draw_number(self, canvas: Canvas, index: int, x: float, y: float) -> None:
        """Draws a start number in its kit's colour. A player's is white, since his row is coloured."""
        if index in self.players:
            canvas.chip(str(index + 1), x, y, 26, WHITE, INK)
        else:
            canvas.number(index + 1, self.kits[index], x, y)
