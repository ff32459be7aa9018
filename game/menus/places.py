"""Where home leads. A screen is named, not imported, so that launching costs only what is shown."""

import pkgutil
from collections.abc import Callable
from typing import NamedTuple

from game.modes.catalogue import MODES
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.posters import Cup, Faces, OnRoad, OnTrack, Poster, bunch
from sprites.palette import AMBER, CYAN, GOLD, GREEN, PLAYER_KIT, RIVAL_KITS, VIOLET, Colour, rgb

Opener = Callable[[App], Scene]


class Place(NamedTuple):
    label: str
    tagline: str
    note: str
    colour: Colour
    poster: Poster
    opens: Opener | None = None
    shows_you: bool = False  # the player's rider stands in front of the picture
    within: tuple["Place", ...] = ()  # the tiles behind one that opens no screen of its own


def screen(name: str) -> Opener:
    """Opens what is named as `module:attribute`."""

    def opened(app: App) -> Scene:
        opener: Opener = pkgutil.resolve_name(name)
        return opener(app)

    return opened


def _modes_of(section: str, colour: Colour) -> dict[str, Place]:
    return {
        name: Place(tile.label, tile.tagline, tile.note, colour, tile.poster, spec.set_up_screen)
        for name, spec in MODES.items()
        if (tile := spec.tile).section == section
    }


_TRACK_MODES, _ROAD_MODES = _modes_of("Track", CYAN), _modes_of("Road", GREEN)
MODE_PLACES = _TRACK_MODES | _ROAD_MODES

REPLAYS = screen("game.menus.records.replays:ReplaysScene")
SETTINGS = screen("game.ui.settings:SettingsScene")

_RIVALS = ("Ivo Dravik", RIVAL_KITS[1]), ("Amara Okoro", RIVAL_KITS[6])
_TEAM = ("Jonas Weller", PLAYER_KIT), ("Marco Bellini", PLAYER_KIT), ("Sam Okoro", PLAYER_KIT)

KEIRIN_CAREER = Place(
    "Keirin career",
    "Ride a life on the track",
    "From a 16-year-old in A3 to the Summit of the Gods.",
    VIOLET,
    OnTrack("stayers-250", 60, 19, ((-6, 3), (7.5, 2.6), (4.5, 3.9), (5, 1.2), (6.5, 5)), aside_m=1.2),
    screen("game.careers.keirin.opening:open_careers"),
    shows_you=True,
)
STAGE_RACE = Place(
    "Stage race",
    "Four jerseys to race for",
    "Four days or three weeks with the same riders, in the saddle or the team car.",
    VIOLET,
    OnRoad("eagles-nest", 850, 8.5, bunch(8, 2, 1.6, 4.4), -11, aside_m=7, lens=105),
    screen("game.careers.stage_race.opening:StageRaceSetUp"),
)
DIRECTOR_CAREER = Place(
    "Director’s career",
    "Run a road team",
    "Season after season. The staff plans, and you decide.",
    VIOLET,
    Faces(rgb("2467E8"), _TEAM),
    screen("game.careers.director.opening:DirectorLoading"),
)
YOUR_RIDER = Place(
    "Your rider",
    "Name, face and kit",
    "Make the rider whom you are in every race, on every podium and in the Tour.",
    VIOLET,
    Faces(rgb("8C60F0")),
    screen("game.ui.own_rider:RiderScene"),
    shows_you=True,
)

TOUR = Place(
    "Tour",
    "Three stars in each event",
    "",
    AMBER,
    OnRoad("bald-mountain", 734, 8, ((4, 0), (-3, 0.6), (-7, -0.7), (-12, 0.3)), -11, aside_m=6.5, lens=105),
    screen("game.careers.tour.screens.opening:open_tour"),
)
TRACK = Place(
    "Track",
    "Keirin, sprints and the clock",
    "Five races on the boards and the concrete",
    CYAN,
    OnTrack("boards-166", 40, 24, ((1, 3.4), (3, 1.5), (0, 1.2), (-1.8, 2.8), (-3.2, 1.0)), aside_m=1.8),
    within=tuple(_TRACK_MODES.values()),
)
ROAD = Place(
    "Road",
    "Crits, classics and descents",
    "In a bunch, or alone against the clock",
    GREEN,
    OnRoad("port-elm", 265, 13, bunch(24, 3)),
    within=tuple(_ROAD_MODES.values()),
)
CAREERS = Place(
    "Careers",
    "A life, a team, a stage race",
    "Each is saved after every step",
    VIOLET,
    Faces(rgb("8C60F0"), _RIVALS),
    shows_you=True,
    within=(KEIRIN_CAREER, STAGE_RACE, DIRECTOR_CAREER, YOUR_RIDER),
)
RECORDS = Place(
    "Records",
    "Medals, ghosts and bests",
    "",
    GOLD,
    Cup(rgb("1E8CB0")),
    screen("game.menus.records.grid:RecordsGrid"),
)
HOME = TOUR, TRACK, ROAD, CAREERS, RECORDS

EVERY_PLACE = (*HOME, *(each for place in HOME for each in place.within))
