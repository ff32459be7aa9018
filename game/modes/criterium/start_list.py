"""Who is who in a criterium: short names, kits and team-mates."""

from sim.criterium.setup import CriteriumSetup
from sim.names import short_names
from sprites.palette import AZURE, PLAYER_KIT, RED, WHITE, Kit
from sprites.world.riders import paints_of

_PLAYER_KITS = PLAYER_KIT, Kit(AZURE, WHITE, AZURE)
_MATE_KITS = Kit(WHITE, RED, RED), Kit(WHITE, AZURE, AZURE)


class StartList:
    """Each list is indexed by rider. The players come first."""

    def __init__(self, setup: CriteriumSetup) -> None:
        entrants = setup.entrants
        self.size, self.players = len(entrants), range(setup.players)
        self.you = 0 if setup.players == 1 else None  # the rider whom the screen calls "you"
        self.surnames = short_names([entrant.name for entrant in entrants])
        self.kits = [Kit.from_hex(entrant.kit) for entrant in entrants]
        self.mates = [
            [mate for mate in range(setup.players, self.size) if entrants[mate].team == entrants[player].team]
            for player in self.players
        ]
        for player, mates in enumerate(self.mates):
            self.surnames[player], self.kits[player] = entrants[player].name, _PLAYER_KITS[player]
            for mate in mates:
                self.kits[mate] = _MATE_KITS[player]
        self.paints = paints_of(self.kits)

    def tag(self, rider: int) -> str:
        """In capitals: YOU, P1, P2 or a surname."""
        if rider in self.players:
            return "YOU" if rider == self.you else f"P{rider + 1}"
        return self.surnames[rider].upper()

    def does(self, rider: int, verb: str) -> str:
        """YOU ATTACK, or ALINCK ATTACKS."""
        return f"{self.tag(rider)} {verb}{'' if rider == self.you else 'S'}"
