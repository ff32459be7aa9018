"""The built-in coaches. They use the same interface as anybody's, and are compiled only to be quick."""

from sim.lanes.coaches.blocker import coach_blocker
from sim.lanes.coaches.compiled import CompiledCoach
from sim.lanes.coaches.diplomat import Diplomat
from sim.lanes.coaches.paceline import coach_paceline
from sim.lanes.coaches.solo import coach_solo
from sim.lanes.coaches.train import coach_train
from sim.lanes.coaches.wheelsucker import coach_wheelsucker
from sim.lanes.coaching import Coach

_PLANS = {
    "solo": coach_solo,
    "paceline": coach_paceline,
    "train": coach_train,
    "wheelsucker": coach_wheelsucker,
    "blocker": coach_blocker,
}
BUILT_IN = {
    "solo": "Each rider keeps a pace alone, to reach the line empty.",
    "paceline": "All take even turns, and all finish.",
    "train": "Spends its riders one by one, to carry the last to the line.",
    "wheelsucker": "Sits on the best wheel that it can afford, and sprints.",
    "blocker": "Its last rider sits on, and the others get in front of the leaders and brake.",
    "diplomat": "A train that learns who gives shelter, joins them, and shakes off the rest.",
}


def built_in(name: str) -> Coach:
    if name not in BUILT_IN:
        raise ValueError(f"no built-in coach is named {name!r}")
    return Diplomat() if name == "diplomat" else CompiledCoach(_PLANS[name])
