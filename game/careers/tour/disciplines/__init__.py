"""Each discipline's part in the Tour. A module names the modes that it serves in its `DISCIPLINES`."""

from importlib import import_module
from typing import Any

from game.careers.tour.attempt import Discipline

_MODULES = {  # each is imported only for its own events
    **dict.fromkeys(("keirin", "sprint", "elimination"), "track"),
    **dict.fromkeys(("kilo", "200m"), "trial"),
    **{mode: mode for mode in ("segment", "descent", "lanes", "criterium", "road")},
}
TOUR_MODES = tuple(_MODULES)


def discipline_of(mode: str) -> Discipline[Any]:
    discipline: Discipline[Any] = import_module(f"{__name__}.{_MODULES[mode]}").DISCIPLINES[mode]
    return discipline
