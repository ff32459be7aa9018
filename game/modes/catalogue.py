"""The one list of modes. Everything outside their folders finds them here."""

from typing import Any

from game.modes.criterium.spec import CRITERIUM
from game.modes.descent.spec import DESCENT
from game.modes.lanes.spec import LANES
from game.modes.road.spec import ROAD
from game.modes.segment.spec import segment_spec
from game.modes.spec import ModeSpec
from game.modes.track.spec import ELIMINATION, FLYING_200, KEIRIN, KILO, SPRINT

_SPECS: list[ModeSpec[Any, Any]] = [
    KEIRIN,
    SPRINT,
    ELIMINATION,
    KILO,
    FLYING_200,
    CRITERIUM,
    segment_spec(ROAD),
    DESCENT,
    ROAD,
    LANES,
]

MODES = {spec.name: spec for spec in _SPECS}
