"""What a tile's picture shows, as data. `game.menus.painting` draws it with the game's own renderers."""

from typing import NamedTuple

from sprites.palette import Colour, Kit

Spots = tuple[tuple[float, float], ...]  # each rider's metres ahead and to the right; the player is first


class OnTrack(NamedTuple):
    velodrome: str
    at_m: float
    zoom: float  # layout units to the metre
    riders: Spots
    derny_ahead_m: float | None = None
    ghosts: bool = False  # the others are
    aside_m: float = 0.6  # how far right of the riders the picture's middle is


class OnRoad(NamedTuple):
    level: str  # a segment's or a circuit's
    at_m: float
    zoom: float
    riders: Spots
    turn_deg: float = 0  # of the picture, from the road running straight up it
    ghosts: bool = False
    lanes: int = 0
    aside_m: float = 0  # how far right of the road the picture's middle is
    lens: float = 660  # the camera's focal length: a short one sees down into a valley


class Faces(NamedTuple):
    colour: Colour
    riders: tuple[tuple[str, Kit], ...] = ()  # two at the back, and perhaps one in front


class Cup(NamedTuple):
    colour: Colour


Poster = OnTrack | OnRoad | Faces | Cup


def bunch(riders: int, abreast: int, width_m: float = 1.15, length_m: float = 3.0) -> Spots:
    """Riders in loose rows, each with this much room, and the player in the second."""
    rows = riders / abreast
    spots = [
        (
            length_m * (rows / 2 - rider / abreast) + 0.5 * (rider * 0.618 % 1),
            width_m * (rider % abreast - (abreast - 1) / 2) + 0.5 * (rider * 0.414 % 1 - 0.5),
        )
        for rider in range(riders)
    ]
    return spots.pop(abreast + 1), *spots
