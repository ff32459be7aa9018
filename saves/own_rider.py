"""The rider whom the player makes, as the settings store it."""

from collections.abc import Sequence
from random import Random
from typing import Any

from sim.core.checks import Checked, require_between, require_one_of
from sim.rivals.pronouns import PRONOUNS, SHE, THEY, Pronouns
from sprites.palette import PATTERNS
from sprites.portraits import looks
from sprites.portraits.looks import Looks

FEATURES = ("masculine", "feminine")
CHOICES: dict[str, Sequence[Any]] = {
    "pronoun": tuple(PRONOUNS),
    "features": FEATURES,
    "shape": range(1, 11),
    "skin": range(1, len(looks.SKIN_TONES) + 1),
    "freckles": (False, True),
    "hair": looks.HAIR_STYLES,
    "hair_colour": tuple(looks.HAIR_COLOURS),
    "eyes": tuple(looks.EYE_COLOURS),
    "beard": looks.BEARDS,
    "hat": looks.HATS,
    "glasses": looks.GLASSES,
    "pattern": PATTERNS,
}


class OwnRider(Checked, frozen=True):
    """Until the player chooses, a helmet and glasses leave room to be anyone."""

    pronoun: str = "they"
    features: str = FEATURES[1]
    shape: int = 1  # of the face
    skin: int = 3  # from the lightest
    freckles: bool = False
    hair: str = "crop"
    hair_colour: str = "brown"
    eyes: str = "brown"
    beard: str = "none"
    hat: str = "helmet"
    glasses: str = "ice"
    pattern: str = PATTERNS[0]

    def __post_init__(self) -> None:
        for field, choices in CHOICES.items():
            if isinstance(choices, range):
                require_between(field, getattr(self, field), choices[0], choices[-1])
            elif field != "freckles":
                require_one_of(field, getattr(self, field), choices)

    @property
    def pronouns(self) -> Pronouns:
        return PRONOUNS[self.pronoun]

    @property
    def looks(self) -> Looks:
        return looks.looks_from(self.shape, self.features == "feminine")._replace(
            skin=looks.SKIN_TONES[self.skin - 1],
            hair=looks.HAIR_COLOURS[self.hair_colour],
            iris=looks.EYE_COLOURS[self.eyes],
            style=self.hair,
            beard=self.beard,
            hat=self.hat,
            glasses=self.glasses,
            glasses_up=False,
            freckles=self.freckles,
            mood="smile",
        )


def drawn_rider(chance: Random, pronoun: str) -> OwnRider:
    """A rider by chance, whose features go with the pronoun."""
    fields = {field: chance.choice(choices) for field, choices in CHOICES.items()}
    fields["pronoun"] = pronoun
    if PRONOUNS[pronoun] is not THEY:
        fields["features"] = FEATURES[PRONOUNS[pronoun] is SHE]
    if fields["features"] == "feminine":
        fields["beard"] = "none"
    return OwnRider(**fields)
