"""Every colour that carries a meaning, and the kits."""

from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

Colour = tuple[int, int, int]


def rgb(hex_code: str) -> Colour:
    red, green, blue = bytes.fromhex(hex_code)
    return red, green, blue


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour `share` of the way from start to end. Shares outside 0 to 1 carry on past them."""
    red, green, blue = (
        max(0, min(255, round(first + (last - first) * share)))
        for first, last in zip(start, end, strict=True)
    )
    return red, green, blue


INK = rgb("080E1E")  # backdrop
NAVY = rgb("111C38")  # panel
SLATE = rgb("1E2D52")  # a recess, such as the empty part of a bar
STEEL = rgb("3A4C78")  # outline
WHITE = rgb("F5F8FF")  # text
MIST = rgb("A3B3D4")  # labels

RED = rgb("F0283C")  # the player, selection, force fatigue; never a rival
AMBER = rgb("FFB325")  # braking, effort, overload
CYAN = rgb("35DDF0")  # cornering, draft, wind
AZURE = rgb("3B92FF")  # cadence, best power, form
GREEN = rgb("4ADB8B")  # qualified, good legs
VIOLET = rgb("B394FF")  # preparation, rolling resistance

GOLD = rgb("F5D56A")
SILVER = rgb("CBD4E2")
BRONZE = rgb("D08F5E")

WOOD = rgb("F0D09A")
WOOD_DARK = rgb("B57C45")
CONCRETE = rgb("D9D6CC")
ASPHALT = rgb("8A92A3")  # any darker hides tyres
BAND = rgb("62B4E2")

TYRE = rgb("141722")
SHORTS = rgb("1C2032")
SKINS = (rgb("F2BE96"), rgb("C98D62"), rgb("8E5B3C"))


def ink_on(background: Colour) -> Colour:
    """Dark or light, whichever reads better on the background."""
    red, green, blue = background
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else WHITE


PATTERNS = ("band", "hoops", "stripes", "sash", "chevron", "halves", "dots")  # of a jersey, in its trim


@dataclass
class OwnStyle:
    """The player's own pattern and skin, which go with the red kit into every picture."""

    pattern: str = PATTERNS[0]
    skin: Colour = SKINS[1]


OWN_STYLE = OwnStyle()  # change it with `sprites.own_style.dress_the_player`


class Kit(NamedTuple):
    jersey: Colour
    trim: Colour
    helmet: Colour

    @classmethod
    def from_hex(cls, codes: tuple[str, str, str]) -> "Kit":
        """From the hex codes that a team or an entrant stores."""
        return cls(*map(rgb, codes))

    @property
    def skin(self) -> Colour:
        """A skin tone that follows from the jersey, so that a rider looks the same in every picture."""
        return OWN_STYLE.skin if self.helmet == RED else SKINS[sum(self.jersey) % len(SKINS)]

    @property
    def pattern(self) -> str:
        """A rival's follows from the colours, so that a team wears one. A leader's jersey has a band."""
        if self.helmet == RED:
            return OWN_STYLE.pattern
        return PATTERNS[0] if self.trim == self.jersey else PATTERNS[sum(self.jersey) % len(PATTERNS)]


PLAYER_KIT = Kit(RED, WHITE, RED)
RIVAL_KITS = (
    Kit(rgb("2467E8"), WHITE, WHITE),  # blue
    Kit(rgb("FFDD33"), NAVY, rgb("FFDD33")),  # yellow
    Kit(rgb("14A862"), WHITE, WHITE),  # green
    Kit(WHITE, rgb("2467E8"), rgb("2467E8")),  # white
    Kit(rgb("8A4DE8"), WHITE, WHITE),  # purple
    Kit(rgb("262B3D"), WHITE, rgb("B6EA3C")),  # black
    Kit(rgb("5FD8F5"), NAVY, WHITE),  # sky
    Kit(rgb("FFA6DE"), NAVY, rgb("FFA6DE")),  # pink
    Kit(rgb("9BE52E"), NAVY, rgb("262B3D")),  # lime
)


def kit_by_name(name: str) -> Kit:
    """What a rival wears away from a race. In one, kits go by start number or by team."""
    return RIVAL_KITS[crc32(name.encode()) % len(RIVAL_KITS)]
