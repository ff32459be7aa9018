"""Criterium circuits: the named ones, circuit files, and a lap of a route."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from levels.circuits.closing import close_lap, lap_of_route
from levels.courses import NONE_KEPT, MappedCourse, is_route
from levels.files import BadInputError, blaming
from levels.finding import built_in_name, level_file, level_named_by, numbered_files, read_level, titles_in
from levels.peloton import peloton
from levels.segments.design import Design, build_road
from sim.bunch.conditions import Conditions
from sim.bunch.road import Road
from sim.core.checks import is_visible
from sim.criterium.field import Club, draw_field
from sim.criterium.setup import USUAL_RIDERS, CriteriumSetup, usual_laps

_UNNAMED = "Your loop"


class Circuit(NamedTuple):
    level: str
    lap: Road
    conditions: Conditions = Conditions()
    about: str = ""

    @property
    def name(self) -> str:
        return self.lap.name


@cache
def circuits() -> Mapping[str, Circuit]:
    """The named circuits by level name, in the order of their files' numbers."""
    return {name: _read(name, path) for name, path in numbered_files(Path(__file__).parent).items()}


def circuit_titles() -> Mapping[str, str]:
    return titles_in(Path(__file__).parent)


def find_circuit(name_or_file: str, kept: Mapping[str, MappedCourse] = NONE_KEPT) -> Circuit:
    """Finds a named circuit, or a lap of a route in `kept`, or else reads a file."""
    if name := built_in_name(name_or_file, circuits()):
        return circuits()[name]
    if name := next((name for name in kept if name.casefold() == name_or_file.casefold()), None):
        return kept_loop(kept[name])
    path = level_file(name_or_file, [*circuits(), *kept])
    return (_read_route if is_route(path) else _read)(level_named_by(path), path)


def kept_loop(route: MappedCourse) -> Circuit:
    """A lap of a route from the player's library."""
    with blaming(route.level):
        return _loop(route.level, route.road)


def clubs() -> list[Club]:
    return [Club(team.name, team.kit, [rider.name for rider in team.riders]) for team in peloton()]


def player_names(own_name: str, players: int) -> list[str]:
    return [own_name] if players == 1 else [f"Player {number + 1}" for number in range(players)]


def criterium_setup(
    circuit: str | Circuit,
    seed: int,
    riders: int = USUAL_RIDERS,
    laps: int | None = None,
    rivals: str = "club",
    players: int = 1,
    rain: bool | None = None,
    demo: bool = False,
    names: Sequence[str] = (),
) -> CriteriumSetup:
    """On a circuit, or on the one with this name or file. `laps` and `rain` default to the circuit's own."""
    level, lap, conditions, _ = find_circuit(circuit) if isinstance(circuit, str) else circuit
    return CriteriumSetup(
        level=level,
        lap=lap,
        laps=usual_laps(lap) if laps is None else laps,
        entrants=draw_field(clubs(), riders, seed, names or player_names("You", players)),
        seed=seed,
        conditions=conditions if rain is None else replace(conditions, rain=rain),
        rivals=rivals,
        players=players,
        demo=demo,
    )


def _read(level: str, path: Path) -> Circuit:
    """A circuit's file is a segment's, whose pieces lead back to the line. It is in a town unless it says."""
    design = read_level(path, Design)
    if not design.pieces:
        raise BadInputError(path, "a circuit needs pieces, not legs")
    first, *rest = design.pieces
    design = replace(design, pieces=(replace(first, setting=first.setting or "town"), *rest))
    with blaming(path):
        return Circuit(level, close_lap(build_road(design)), design.conditions, design.about)


def _read_route(level: str, path: Path) -> Circuit:
    from levels.routes import read_trail  # slow to import, and only a route needs it
    from levels.routes.fixes import RouteError
    from levels.routes.road import road_of

    try:
        return _loop(level, road_of(_UNNAMED, read_trail(path))[0])
    except (RouteError, ValueError) as error:
        raise BadInputError(path, str(error)) from error


def _loop(level: str, road: Road) -> Circuit:
    name = " ".join(level.replace("_", " ").split())[:80]
    lap = replace(lap_of_route(road), name=name if is_visible(name) else _UNNAMED)
    return Circuit(level, lap, about="A loop of your own.")
