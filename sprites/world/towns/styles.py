"""How a town is built and painted, and the names that are written about it."""

from typing import NamedTuple

import numpy as np

from sprites.palette import INK, NAVY, WHITE, rgb
from sprites.world.arrays import Floats, colours

EAVES, GABLE, HIPPED = range(3)  # what a roof shows to the street


class Style(NamedTuple):
    """Each palette has six colours."""

    walls: Floats
    roofs: Floats
    trims: Floats  # shutters, doors and awnings
    forms: tuple[int, ...]  # of roof, as often as each is built


STYLES = (
    Style(  # plaster, under tile and slate
        colours("F4DCB0 F0B894 E4E6EA F0CC78 C0D8CC ECC0BC"),
        colours("C87458 D08C64 5C5C8C B86C5C 54587C D89068"),
        colours("1F9E94 D88A20 2F62C8 27548C 1F9E94 8A4DE8"),
        (EAVES, EAVES, EAVES, HIPPED),
    ),
    Style(  # the south: ochre and terracotta
        colours("F8D890 F4BC78 FCECCC F0A880 F8E0B0 E8C8A0"),
        colours("D89468 C07858 E0B080 A87460 C8A080 9890A0"),
        colours("3C8F5C 2FA0B8 D88A20 3C8F5C 5878C0 2C7064"),
        (EAVES, HIPPED, HIPPED, EAVES),
    ),
    Style(  # the north: brick gables
        colours("C8785C B86850 F4ECDC D89470 A86858 E8D0A8"),
        colours("4C5474 B86C54 444C64 C88060 585878 946054"),
        colours("2C7064 27548C E8B030 2C7064 3B7BE0 384060"),
        (GABLE, GABLE, GABLE, EAVES),
    ),
    Style(  # whitewash and pastels, under slate
        colours("FCFCF4 B8DCF0 FCE8A8 FCFCF4 F8C8D0 C0ECD4"),
        colours("48587C 3C6C80 505078 C89070 44648C D0A078"),
        colours("2F62C8 2FA0B8 F0A828 27548C E070A8 1F9E94"),
        (EAVES, GABLE, HIPPED, EAVES),
    ),
    Style(  # chalets
        colours("C89460 F8F0E0 B07C50 D8A870 F0E4CC A87048"),
        colours("8C7468 585C70 A08068 4C5060 786058 A86850"),
        colours("3C8F5C D88A20 2C7064 784830 3C8F5C 27548C"),
        (GABLE, GABLE, GABLE, HIPPED),
    ),
    Style(colours("F8F0E0 " * 6), colours("50608C 5C9C94 " * 3), colours("885838 " * 6), (EAVES,)),  # chapels
)
LOWLAND, ALPINE, SACRED = (0, 1, 2, 3), 4, 5
PAINTS = np.array([style[:3] for style in STYLES])  # by style, part and choice

STONE, LAMP = rgb("F0E4D0"), rgb("FFD678")
SHOPS = "CAFÉ ORSA", "FORNO", "LUMETTA", "LIBRI", "HOTEL SAREL", "GELATI", "DELMARRA", "QUARZO", "CICLI"
CHEERS = "ALLEZ", "HOP HOP", "DRAVIK", "FORZA", "VENGA", "JARARUZ", "PELHOLM", "ALLEZ TEO", "TORMONT"
SPONSORS = (  # each with its board's colour and its ink
    ("VELOMAR", rgb("2467E8"), WHITE),
    ("KESTO", rgb("FFD23C"), INK),
    ("NORVANE", rgb("12A098"), WHITE),
    ("ORSA", WHITE, NAVY),
    ("LUMETTA", rgb("8A4DE8"), WHITE),
    ("IBERLUX", rgb("FF9A2E"), INK),
    ("SUNDA AIR", rgb("7CD8F4"), NAVY),
    ("PELLAM", rgb("F8F0D8"), rgb("2C7C4C")),
)
