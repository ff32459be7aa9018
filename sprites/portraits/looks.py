"""What a rider looks like."""

from random import Random
from typing import Literal, NamedTuple

from sprites.palette import Colour, mix, rgb

Mood = Literal["joy", "grin", "smile", "smirk", "grim"]

_SKINS = [rgb(code) for code in ("FAD5B8", "F2BE96", "E5AC7E", "C98D62", "AB714A", "8E5B3C", "6E432E")]
_HAIRS = [rgb(code) for code in ("221A20", "37261F", "5A3823", "8A5428", "C2622A", "E2B860")]
_IRISES = [rgb(code) for code in ("3A2418", "5C3A1E", "3F7A5A", "3C74B4")]
_PLUM = rgb("5A1F3C")
_MOODS: tuple[Mood, ...] = ("smile", "grin", "smirk", "grim")


class Looks(NamedTuple):
    """Sizes are in units of which a head is about 90 tall."""

    skin: Colour
    hair: Colour
    iris: Colour
    style: str  # of his hair
    beard: str
    cap: bool
    freckles: bool
    cheek: float  # half the width of his face, there and at the jaw
    jaw: float
    chin: float  # below his eyes
    nose: float
    eye: float
    spacing: float  # of each eye from the middle
    turn: float  # of his head, to the right
    mood: Mood


def looks_of(name: str) -> Looks:
    chance = Random(name)
    skin = chance.randrange(len(_SKINS))
    fair = skin < 3
    return Looks(
        _SKINS[skin],
        chance.choice(_HAIRS if fair else _HAIRS[:2]),
        chance.choice(_IRISES if fair else _IRISES[:2]),
        style=chance.choice(("crop", "quiff", "curls", "shaved", "mullet")),
        beard=chance.choice(("", "", "", "stubble", "full", "moustache")),
        cap=chance.random() < 0.3,
        freckles=fair and chance.random() < 0.3,
        cheek=chance.uniform(29.5, 33),
        jaw=chance.uniform(24, 31),
        chin=chance.uniform(44, 50),
        nose=chance.uniform(5, 8),
        eye=chance.uniform(3.9, 5.2),
        spacing=chance.uniform(12.8, 14.6),
        turn=chance.choice((-1, 1)) * chance.uniform(1.5, 3.5),
        mood=chance.choice(_MOODS),
    )


def shaded(colour: Colour, share: float) -> Colour:
    return mix(colour, _PLUM, share)
