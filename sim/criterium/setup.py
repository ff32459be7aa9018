"""Everything that decides a criterium before it starts."""

from sim.bunch.conditions import Conditions
from sim.bunch.road import Road, centre_line, repeat_lap
from sim.core.checks import Checked, require_between, require_kit, require_name, require_one_of
from sim.core.rivals import RIVALS
from sim.core.streams import MAX_SEED
from sim.criterium import tuning
from sim.memory import remembered

ROLES = ("sprinter", "attacker", "helper")
FEWEST_RIDERS, USUAL_RIDERS, MOST_RIDERS = 12, 30, 60
MOST_LAPS, LONGEST_M = 30, 30_000
LAP_M = (300, 10_000)
NARROWEST_M = 4.0


class Entrant(Checked, frozen=True):
    name: str
    team: str
    kit: tuple[str, str, str]  # jersey, trim and helmet, as hex codes
    role: str
    mass_kg: float  # with the bicycle
    drag_area_m2: float
    cp_w: float
    reserve_j: float
    sprint_w: float
    aggression: float = 0.5

    def __post_init__(self) -> None:
        require_name("name", self.name)
        require_name("team", self.team)
        require_kit(self.kit)
        require_one_of("role", self.role, ROLES)
        for field, low, high in (
            ("mass_kg", 45, 130),
            ("drag_area_m2", 0.15, 0.6),
            ("cp_w", 100, 600),
            ("reserve_j", 5000, 50_000),
            ("sprint_w", 700, 2500),
            ("aggression", 0, 1),
        ):
            require_between(field, getattr(self, field), low, high)


class CriteriumSetup(Checked, frozen=True):
    level: str
    lap: Road  # from the line round to it again
    laps: int
    entrants: tuple[Entrant, ...]  # the players first
    seed: int
    conditions: Conditions = Conditions()
    rivals: str = RIVALS[0]
    players: int = 1
    demo: bool = False  # the computer rides for the players

    def __post_init__(self) -> None:
        check_lap(self.lap)
        require_between("laps", self.laps, 1, most_laps(self.lap))
        require_between("the number of riders", len(self.entrants), FEWEST_RIDERS, MOST_RIDERS)
        require_between("seed", self.seed, 0, MAX_SEED)
        require_between("players", self.players, 0, 2)
        require_one_of("rivals", self.rivals, RIVALS)

    @property
    def road(self) -> Road:
        """A lap for the grid to stand on, the race's laps, and one more to roll out on."""
        return _unrolled(self.lap, self.laps + 2)

    @property
    def start_m(self) -> float:
        """Where the line is on `road`, at the start. Riders' distances are along `road`."""
        return self.lap.length_m

    @property
    def finish_m(self) -> float:
        return (self.laps + 1) * self.lap.length_m

    @property
    def prime_laps(self) -> range:
        """The laps, counted from 1, that end in a prime."""
        return range(1, self.laps - 1, tuning.PRIME_EVERY_LAPS)


def usual_laps(lap: Road) -> int:
    return max(1, round(tuning.RACE_M / lap.length_m))


def most_laps(lap: Road) -> int:
    return min(MOST_LAPS, int(LONGEST_M / lap.length_m))


def check_lap(lap: Road) -> None:
    """Raises ValueError unless a bunch can race on it."""
    line = centre_line(lap)
    require_between("the lap's length in metres", round(lap.length_m), *LAP_M)
    require_between("the lap's least width", float(line.width_m.min()), NARROWEST_M, 25)
    if line.x_m[-1] or line.y_m[-1] or line.elevation_m[-1] != line.elevation_m[0]:
        raise ValueError("a lap must end where it starts")
    _unrolled(lap, 2)  # which checks the join


_unrolled = remembered(4)(repeat_lap)
