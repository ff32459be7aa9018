"""Everything that decides a descent before it starts."""

from math import pi

from sim.core.checks import Checked, require_between, require_name
from sim.core.streams import MAX_SEED
from sim.descent import tuning

RANGES = {
    "grade": (0.02, 0.3),
    "friction": (0.1, 1.2),
    "mass_kg": (30, 200),
    "length_m": (200, 4000),
    "twistiness": (0, 1),
}
QUINTIC_PEAK = 1.875  # a quintic turns this many times faster at its middle than on average
_TIGHTEST_M = 3
_MOST_BENDS = 400


class Bend(Checked, frozen=True):
    """One bend. Distances are along the road itself, not its map."""

    start_m: float
    length_m: float
    turn_deg: float  # positive to the right

    def __post_init__(self) -> None:
        require_between("start_m", self.start_m, 0, RANGES["length_m"][1])
        require_between("length_m", self.length_m, 5, RANGES["length_m"][1])
        require_between("turn_deg", self.turn_deg, -200, 200)
        if self.length_m < _TIGHTEST_M * QUINTIC_PEAK * abs(self.turn_deg) * pi / 180:
            raise ValueError(
                f"turn_deg is too sharp for its length_m: the radius must be {_TIGHTEST_M} m or more"
            )

    @property
    def end_m(self) -> float:
        return self.start_m + self.length_m

    @property
    def apex_m(self) -> float:
        return self.start_m + self.length_m / 2


class Challenge(Checked, frozen=True, kw_only=True):
    """A road and its physics. Without `bends`, the road is drawn from the seed, length and twistiness."""

    name: str = "Challenge"
    grade: float  # rise over run
    friction: float
    mass_kg: float
    length_m: float
    twistiness: float = 0.5
    seed: int = 0
    bends: tuple[Bend, ...] | None = None

    def __post_init__(self) -> None:
        require_name("name", self.name)
        if self.grade > 1:
            raise ValueError(f"grade must be from 0.02 to 0.3, not {self.grade:g}: a slope of 10% is 0.1")
        for field, (low, high) in RANGES.items():
            require_between(field, getattr(self, field), low, high)
        require_between("seed", self.seed, 0, MAX_SEED)
        require_between("the number of bends", len(self.bends or ()), 0, _MOST_BENDS)
        end_m = 0.0
        for number, bend in enumerate(self.bends or ()):
            if bend.start_m < end_m - 1e-9:
                raise ValueError(
                    f"bends[{number}] starts at {bend.start_m} m, before the one before has ended"
                )
            end_m = bend.end_m
        if end_m > self.length_m + 1e-9:
            raise ValueError(f"length_m is {self.length_m}, but the bends run to {end_m:g} m")

    @property
    def wet(self) -> bool:
        return self.friction < tuning.WET_BELOW_FRICTION


class DescentSetup(Checked, frozen=True):
    level: str
    challenge: Challenge
    rider: str
    assist: bool = False  # braking points are marked on the road
    demo: bool = False  # the computer has the lever until the player takes it

    def __post_init__(self) -> None:
        require_name("rider", self.rider)
