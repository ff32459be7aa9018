"""Invented names for the towns and mountains of drawn courses. The lists are fixed, as the courses are."""

from typing import NamedTuple

from sim.core.streams import Stream


class Region(NamedTuple):
    """A place's name there is one of the stems and one of the endings."""

    stems: str
    endings: str


HEARTLAND = Region(
    "Bel Bris Cam Chal Cler Cor Dam Fer Flor Gar Jon Lan Lus Mar Mer Mor Nan Per Quer Ros Sal Sor Tal Tour "
    "Val Var Ver Vil",
    "ac ances ange ay cy elle enne eron essac eux ieres igny illac ois oux uzon",
)
LOWLANDS = Region(
    "Aal Berne Dender Elver Haver Kalle Lange Meule Molen Oster Roose Steen Veld Wolver Zande Zwal",
    "beke broek dam donk gem hout kerke lare rode schoot voorde zele",
)
HILL_TOWNS = Region(
    "Bel Camp Castell Cerr Font Lucc Mont Murl Pian Pogg Querc Rad Sarn Torr Vall Vign",
    "alto ano arello asca ecchio ella ereto etta ignano ino ola ona",
)
_SUMMITS = ("Mont", "Col de", "Alpe de", "Pic de", "Plateau de", "Lac de")


def two_towns(region: Region, stream: Stream) -> tuple[str, str]:
    """Two names that share neither stem nor ending."""
    stems, endings = (stream.shuffled(parts.split()) for parts in region)
    return stems[0] + endings[0], stems[1] + endings[1]


def summit_above(town: str, stream: Stream) -> str:
    return f"{_SUMMITS[stream.below(len(_SUMMITS))]} {town}"
