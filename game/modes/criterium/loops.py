"""The player's own loops: the routes in his library that he has dropped on the criterium's set-up screen."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from levels.circuits import Circuit, circuits, find_circuit, kept_loop
from levels.courses import is_route, map_course
from levels.files import BadInputError
from saves.routes import RouteLibrary


class Dropped(NamedTuple):
    circuit: Circuit
    kept: bool = False  # in the route library, under the name of its level
    problem: str = ""  # why a route is not kept


def read_dropped(path: Path) -> Dropped:
    """Reads a circuit file or a route, and keeps a route. One that cannot be kept can still be raced."""
    circuit = find_circuit(str(path))
    if not is_route(path):
        return Dropped(circuit)
    try:
        return Dropped(kept_loop(RouteLibrary().keep(map_course(str(path)))), kept=True)
    except BadInputError as error:
        return Dropped(circuit, problem=f"The loop is not kept. {error}")


def read_loops(names: Iterable[str]) -> list[Circuit]:
    """Leaves out any route that is gone from the library, or does not open."""
    library, loops = RouteLibrary(), []
    for name in names:
        if name in library and name not in circuits():
            with suppress(BadInputError):
                loops.append(kept_loop(library[name]))
    return loops
