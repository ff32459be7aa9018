"""The lane race's fixed rules, and the parameters that a level sets."""

from itertools import count

from sim.core.checks import Checked, require_between, require_name
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.streams import MAX_SEED

BICYCLE_M = 2.0
DRAFT_ENDS_M = 5.0
MOST_DRAFT = 0.3
MOST_ACCEL_MPS2 = 1.0
TOP_SPEED_MPS = 25.0
POINTS = (5, 3, 1)
TOUCHING_M = BICYCLE_M - 1e-7  # so that a rider held at 2 m, to within rounding, overlaps nobody

MOST_RIDERS = 100
_TIME_LIMIT = 2.0  # times a lone rider's best
_LONGEST_S = 90_000
_MOST_RIDER_STEPS = 2_000_000  # what a run file can hold


@kernel
def draft(gap_m: float) -> float:
    """The share of energy saved, this far behind the rider in front."""
    return clamp((DRAFT_ENDS_M - gap_m) / 10.0, 0.0, MOST_DRAFT)


@kernel
def speed_to_hold(energy: float, to_go_m: float) -> float:
    """The steady speed, in the wind, that spends this energy exactly at the line: each metre costs v^1.5."""
    squared = (max(energy, 0.0) / max(to_go_m, 1e-9)) * (max(energy, 0.0) / max(to_go_m, 1e-9))
    if squared >= TOP_SPEED_MPS * TOP_SPEED_MPS * TOP_SPEED_MPS:
        return TOP_SPEED_MPS
    speed_mps = 11.0
    for _ in range(60):  # Newton's cube root, which gives the same bits on every machine
        step_mps = (speed_mps - squared / (speed_mps * speed_mps)) / 3.0
        speed_mps -= step_mps
        if abs(step_mps) < 1e-7:
            break
    return speed_mps


class Rules(Checked, frozen=True):
    name: str
    lanes: int
    distance_m: float
    teams: int
    riders: int  # in each team
    energy: float  # each rider's
    step_s: int = 1

    def __post_init__(self) -> None:
        require_name("name", self.name)
        require_between("teams", self.teams, 1, 10)
        require_between("riders", self.riders, 1, 10)
        require_between("lanes", self.lanes, 2, 2 * MOST_RIDERS)
        require_between("distance_m", self.distance_m, 50, 1_000_000)
        require_between("energy", self.energy, 1, 1e9)
        field = self.teams * self.riders
        if self.lanes <= field:
            raise ValueError(f"lanes must be more than the {field} riders (teams × riders), not {self.lanes}")
        if self.step_s not in (1, 10):
            raise ValueError(f"step_s must be 1 or 10, not {self.step_s}")
        if self.time_limit_s > _LONGEST_S:
            raise ValueError(
                "energy is too little for distance_m: a lone rider would need over "
                f"{_LONGEST_S / _TIME_LIMIT:,.0f} s"
            )
        if field * self.time_limit_s / self.step_s > _MOST_RIDER_STEPS:
            raise ValueError("the race is too large: lower distance_m, teams or riders, or set step_s to 10")

    @property
    def solo_s(self) -> float:
        """A lone rider's best time, from a flying start."""
        return self.distance_m / speed_to_hold(self.energy, self.distance_m)

    @property
    def time_limit_s(self) -> float:
        return _TIME_LIMIT * self.solo_s + 2 * TOP_SPEED_MPS / MOST_ACCEL_MPS2


class LaneSetup(Checked, frozen=True):
    level: str
    rules: Rules
    coaches: tuple[str, ...]  # a name for each team, which may be fewer than the rules allow
    seed: int
    player: str | None = None  # the player's name, if there is one: he is the first team's last rider
    demo: bool = False  # the coach gives that rider's orders too

    def __post_init__(self) -> None:
        require_between("the number of coaches", len(self.coaches), 1, self.rules.teams)
        require_between("seed", self.seed, 0, MAX_SEED)
        for name in (*self.coaches, self.player or "Nobody"):
            require_name("a name", name, 80)

    @property
    def size(self) -> int:
        return len(self.coaches) * self.rules.riders

    @property
    def players_rider(self) -> int:
        return self.rules.riders - 1

    @property
    def team_names(self) -> list[str]:
        return number_duplicates(self.coaches)

    @property
    def rider_names(self) -> list[str]:
        names = [f"{team} {number}" for team in self.team_names for number in range(1, self.rules.riders + 1)]
        if self.player and not self.demo:
            names[self.players_rider] = self.player
        return names


def number_duplicates(names: tuple[str, ...]) -> list[str]:
    """The names with duplicates numbered, so that no two are alike: a second `train` becomes `train (2)`."""
    given: list[str] = []
    for name in names:
        numbered = (f"{name} ({number})" for number in count(2))
        free = (each for each in numbered if each not in given and each not in names)
        given.append(next(free) if name in given else name)
    return given
