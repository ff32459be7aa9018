"""The road race's options on the command line, and the setup that they ask for."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from game.modes.options import RaceRequest, option
from levels.courses import open_course
from levels.files import BadInputError
from levels.peloton import peloton
from saves.routes import RouteLibrary
from saves.schemas.road import RoadChoices
from sim.road.course import Course
from sim.road.setup import SEATS, WEATHERS, RoadSetup, Team
from sim.road.weather import weather_of

_MOST_NAMES = 22


@dataclass(frozen=True)
class RoadOptions:
    seat: str = option(SEATS[0], "Your place in a road race.", choices=SEATS)
    team: str | None = option(None, "Your road team; the first by default.", metavar="NAME")
    rider: str | None = option(None, "Your road rider; the leader by default.", metavar="NAME")
    weather: str = option(WEATHERS[0], "A road race's weather.", choices=WEATHERS)
    finale_only: bool = option(False, "Take over a road race at 30 km to go, or a little sooner.")


def course_with_notes(level: str) -> tuple[str, Course]:
    name, course, notes = open_course(level, RouteLibrary())
    if notes:
        print(f"{level}: {' '.join(notes)}", file=sys.stderr)
    return name, course


def setup_from(request: RaceRequest, options: RoadOptions) -> RoadSetup:
    name, course = course_with_notes(request.level_or(RoadChoices().level))
    if not course.has_elevation:
        print(f"{request.level} has no elevation, so it is raced as flat.", file=sys.stderr)
    if options.rider is not None and options.seat == "car":
        raise BadInputError("--rider", "is for the saddle: from the car you direct the whole team")
    seed, teams = request.seed(), peloton()
    team, place = team_and_rider(teams, options.team, options.rider)
    setup = RoadSetup(name, course, teams, weather_of(options.weather, course, seed), seed, team)
    return replace(
        setup, player_rider=place, seat=options.seat, finale_only=options.finale_only, demo=request.demo
    )


def team_and_rider(
    teams: Sequence[Team], team: str | None, rider: str | None, prefix: str = "--"
) -> tuple[int, int | None]:
    """The index of the team that `team` or `rider` names, or 0, and the rider's place in it.

    An error puts `prefix` before the word "team" or "rider": an option has dashes, and a file's field none.
    """
    names = [each.name for each in teams]
    among = range(len(teams)) if team is None else [_named(f"{prefix}team", team, names)]
    if rider is None:
        return among[0], None
    riders = [(n, p) for n in among for p in range(len(teams[n].riders))]
    return riders[_named(f"{prefix}rider", rider, [teams[n].riders[p].name for n, p in riders])]


def _named(field: str, wanted: str, names: list[str]) -> int:
    """The index of a whole name, or of the only one that has `wanted` as a part."""
    part = wanted.replace("-", " ").casefold()
    plain = [name.replace("-", " ").casefold() for name in names]
    fitting = [plain.index(part)] if part in plain else [n for n, name in enumerate(plain) if part in name]
    if len(fitting) != 1:
        among = [names[index] for index in fitting] or names
        some = ", ".join(among[:_MOST_NAMES]) + (", ..." if len(among) > _MOST_NAMES else "")
        fits = "several" if fitting else "no name"
        raise BadInputError(f"{field} {wanted[:40]!r}", f"fits {fits}; try {some}")
    return fitting[0]
