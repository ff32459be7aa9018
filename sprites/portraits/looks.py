"""What a rider looks like: the choices that make a face, and the face that suits a name."""

from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from sprites.palette import Colour, mix, rgb
from sprites.portraits.given_names import EITHER, is_a_womans, plain_given_name

Mood = Literal["joy", "grin", "smile", "smirk", "grim", "glum"]

SKIN_TONES = tuple(map(rgb, ("FAD5B8", "F2BE96", "E5AC7E", "C98D62", "AB714A", "8E5B3C", "6E432E")))
HAIR_COLOURS = {
    "black": rgb("221A20"),
    "dark": rgb("37261F"),
    "brown": rgb("5A3823"),
    "chestnut": rgb("8A5428"),
    "ginger": rgb("C2622A"),
    "blond": rgb("E2B860"),
    "silver": rgb("B9BCC6"),
    "blue": rgb("2F7FD8"),
    "pink": rgb("F27BB8"),
}
EYE_COLOURS = {"dark": rgb("3A2418"), "brown": rgb("5C3A1E"), "green": rgb("3F7A5A"), "blue": rgb("3C74B4")}
LENSES = {  # each fades from one colour to another
    "fire": (rgb("FF7A2E"), rgb("FFD84A")),
    "ice": (rgb("3B5BFF"), rgb("35DDF0")),
    "violet": (rgb("8A3DE8"), rgb("FF8AD0")),
}
_SHORT_HAIR = ("crop", "quiff", "shaved", "mullet")
_LONG_HAIR = ("ponytail", "bob", "braids", "bun", "long")
HAIR_STYLES = (*_SHORT_HAIR, "curls", *_LONG_HAIR)
BEARDS = ("none", "stubble", "moustache", "full")
HATS = ("none", "helmet", "cap")
GLASSES = ("none", *LENSES)

_NATURAL_HAIR = tuple(HAIR_COLOURS)[:6]
_FAIR_TONES = 3
_PLUM = rgb("5A1F3C")
_AT_REST: tuple[Mood, ...] = ("smile", "grin", "smirk", "grim")


class Looks(NamedTuple):
    """Sizes are in units of which a head is about 90 tall."""

    woman: bool
    skin: Colour
    hair: Colour
    iris: Colour
    style: str  # of the hair
    beard: str
    hat: str
    glasses: str
    glasses_up: bool  # on the forehead or the helmet
    freckles: bool
    cheek: float  # half the width of the face, there and at the jaw
    jaw: float
    chin: float  # below the eyes
    nose: float
    eye: float
    spacing: float  # of each eye from the middle
    turn: float  # of the head, to the right
    mood: Mood

    def feeling(self, mood: Mood | None) -> "Looks":
        """Glasses go up, since a mood is in the eyes."""
        return self._replace(mood=mood, glasses_up=True) if mood else self

    def bareheaded(self) -> "Looks":
        """As on a podium, where only a cap is worn."""
        return self._replace(hat="none" if self.hat == "helmet" else self.hat, glasses="none")


def is_a_woman(name: str) -> bool:
    """Judged by the given name. If that could be anyone's, the whole name decides."""
    given = plain_given_name(name)
    return Random(f"{name}?").random() < 0.6 if given in EITHER else is_a_womans(given)


@lru_cache(1024)
def looks_of(name: str) -> Looks:
    return looks_from(name, is_a_woman(name))


def looks_from(seed: str | int, woman: bool) -> Looks:
    chance = Random(seed)
    skin = chance.randrange(len(SKIN_TONES))
    fair = skin < _FAIR_TONES
    beard = chance.choice(("none", "none", *BEARDS))
    return Looks(
        woman,
        SKIN_TONES[skin],
        HAIR_COLOURS[chance.choice(_NATURAL_HAIR[: None if fair else 2])],
        chance.choice(list(EYE_COLOURS.values())[: None if fair else 2]),
        style=chance.choice(("curls", *(_LONG_HAIR if woman else _SHORT_HAIR))),
        beard="none" if woman else beard,
        hat=chance.choice(("none", "none", "helmet", "helmet", "cap")),
        glasses=chance.choice(("none", "none", *GLASSES)),
        glasses_up=chance.random() < 0.5,
        freckles=chance.random() < 0.3 and fair,
        cheek=chance.uniform(29.5, 33) - woman,
        jaw=chance.uniform(24, 31) - 4 * woman,
        chin=chance.uniform(44, 50) - 3 * woman,
        nose=chance.uniform(5, 8) - woman,
        eye=chance.uniform(3.9, 5.2) + 0.5 * woman,
        spacing=chance.uniform(12.8, 14.6),
        turn=chance.choice((-1, 1)) * chance.uniform(1.5, 3.5),
        mood=chance.choice(_AT_REST),
    )


def shaded(colour: Colour, share: float) -> Colour:
    return mix(colour, _PLUM, share)
