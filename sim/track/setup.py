"""Everything that decides a track race before it starts."""

from math import pi

from sim.core.checks import Checked, require_between, require_name, require_one_of
from sim.core.rivals import RIVALS
from sim.core.streams import MAX_SEED
from sim.track import tuning

CLASSES = ("A3", "A2", "A1", "S2", "S1", "SS")
WEATHERS = ("fair", "overcast", "storm-coming", "after-storm")
TRIALS = ("kilo", "200m")
UNPACED = ("sprint", "elimination")
BUNCH_MODES = ("keirin", *UNPACED)
TRACK_MODES = (*BUNCH_MODES, *TRIALS)
STRATEGIES = ("lead-out", "sweep", "wheel", "mark")
ROUNDS = ("heat", "semi-final", "final")
FEWEST_RIDERS, MOST_RIDERS = 2, 9
FIELD_SIZES = {"keirin": (FEWEST_RIDERS, MOST_RIDERS), "sprint": (2, 2), "elimination": (3, MOST_RIDERS)}


class Air(Checked, frozen=True):
    altitude_m: float = 0.0
    temperature_c: float = 20.0
    humidity_percent: float = 50.0
    weather: str = "fair"  # it affects only Tension: no wind or rain reaches a velodrome

    def __post_init__(self) -> None:
        require_between("altitude_m", self.altitude_m, -400, 4500)
        require_between("temperature_c", self.temperature_c, -10, 45)
        require_between("humidity_percent", self.humidity_percent, 0, 100)
        require_one_of("weather", self.weather, WEATHERS)


class KeirinRules(Checked, frozen=True):
    pacer_s: float = 8.0  # from the bang until the pacer pulls off
    sprint_m: float = 600.0  # from there to the line

    def __post_init__(self) -> None:
        require_between("pacer_s", self.pacer_s, 5, 10)
        require_between("sprint_m", self.sprint_m, 600, 1200)


class Velodrome(Checked, frozen=True):
    name: str
    lap_m: float
    bend_radius_m: float
    surface: str
    indoor: bool = False
    width_m: float = 8.0
    banking_deg: float | None = None
    city: str | None = None
    air: Air = Air()
    keirin: KeirinRules = KeirinRules()

    def __post_init__(self) -> None:
        require_name("name", self.name)
        if self.city is not None:
            require_name("city", self.city)
        require_between("lap_m", self.lap_m, 130, 600)
        require_between("bend_radius_m", self.bend_radius_m, 13, 55)
        require_one_of("surface", self.surface, tuning.ROLLING_COEFFICIENT)
        require_between("width_m", self.width_m, 6, 11)
        if self.banking_deg is not None:
            require_between("banking_deg", self.banking_deg, 10, 65)
        widest_m = int(10 * self.lap_m / 2 / (pi + tuning.TRANSITION_PER_RADIUS)) / 10
        if self.bend_radius_m > widest_m:
            raise ValueError(
                f"bend_radius_m must be at most {widest_m} for the bends to fit a lap of "
                f"{self.lap_m:g} m, not {self.bend_radius_m}"
            )


class Gear(Checked, frozen=True):
    chainring: int
    sprocket: int

    def __post_init__(self) -> None:
        require_between("chainring", self.chainring, 36, 72)
        require_between("sprocket", self.sprocket, 10, 20)

    def __str__(self) -> str:
        return f"{self.chainring}/{self.sprocket}"

    @property
    def ratio(self) -> float:
        return self.chainring / self.sprocket

    @property
    def rollout_m(self) -> float:
        """How far one turn of the cranks goes."""
        return self.ratio * pi * tuning.WHEEL_DIAMETER_M

    def cadence_rpm(self, speed_mps: float) -> float:
        return 60.0 * speed_mps / self.rollout_m


class Athlete(Checked, frozen=True):
    force_n: float  # on the pedal, fresh and at rest
    cadence_rpm: float  # where that force falls to nothing
    endurance: float  # divides both fatigues' rates and multiplies recovery
    balance: float  # 0 is a pure stayer, 1 a pure sprinter
    training: float  # 0 is a beginner
    mass_kg: float
    drag_area_m2: float  # on a trial bike
    nerves: float  # how far Tension moves him, from 0 to 1

    def __post_init__(self) -> None:
        require_between("force_n", self.force_n, 500, 2500)
        require_between("cadence_rpm", self.cadence_rpm, 150, 320)
        require_between("endurance", self.endurance, 0.5, 2)
        require_between("balance", self.balance, 0, 1)
        require_between("training", self.training, 0, 1)
        require_between("mass_kg", self.mass_kg, 40, 130)
        require_between("drag_area_m2", self.drag_area_m2, 0.15, 0.4)
        require_between("nerves", self.nerves, 0, 1)


class Entrant(Checked, frozen=True):
    name: str
    team: str
    athlete: Athlete
    gear: Gear
    player: bool = False
    habit: str | None = None  # the keirin plan that he is known for

    def __post_init__(self) -> None:
        require_name("name", self.name)
        require_name("team", self.team)
        if self.habit is not None:
            require_one_of("habit", self.habit, STRATEGIES)


class Pact(Checked, frozen=True):
    """An agreement between two entrants of a keirin, given by their indices: one leads the other out.

    Loyalty runs from 0 to 1, and matters only when the computer rides.
    """

    leader: int
    follower: int
    leaders_loyalty: float = 1.0
    followers_loyalty: float = 1.0

    def __post_init__(self) -> None:
        require_between("leaders_loyalty", self.leaders_loyalty, 0, 1)
        require_between("followers_loyalty", self.followers_loyalty, 0, 1)
        if self.leader == self.follower:
            raise ValueError("a pact needs two riders")


class KeirinSetup(Checked, frozen=True):
    """The setup of a keirin, which the sprint and the elimination extend."""

    level: str
    velodrome: Velodrome
    rank: str  # the class of the whole field
    entrants: tuple[Entrant, ...]  # in start number order
    seed: int
    attempt: int = 0  # a retry keeps the field, and draws tactics and start positions anew
    round: str = "heat"
    demo: bool = False  # the computer rides for the player
    rivals: str = RIVALS[0]
    pact: Pact | None = None

    def __post_init__(self) -> None:
        require_one_of("class", self.rank, CLASSES)
        require_between("riders", len(self.entrants), FEWEST_RIDERS, MOST_RIDERS)
        require_between("seed", self.seed, 0, MAX_SEED)
        require_between("attempt", self.attempt, 0, MAX_SEED)
        require_one_of("round", self.round, ROUNDS)
        require_one_of("rivals", self.rivals, RIVALS)
        for index in (self.pact.leader, self.pact.follower) if self.pact else ():
            require_between("a pact's rider", index, 0, len(self.entrants) - 1)


class UnpacedSetup(KeirinSetup, frozen=True, kw_only=True):
    mode: str

    def __post_init__(self) -> None:
        super().__post_init__()
        require_one_of("mode", self.mode, UNPACED)
        if self.pact:
            raise ValueError("only a keirin can have a pact")
        fewest, most = FIELD_SIZES[self.mode]
        require_between("riders", len(self.entrants), fewest, most)


def bunch_setup(
    mode: str, level: str, velodrome: Velodrome, rank: str, entrants: tuple[Entrant, ...], seed: int
) -> KeirinSetup:
    if mode == "keirin":
        return KeirinSetup(level, velodrome, rank, entrants, seed)
    return UnpacedSetup(level, velodrome, rank, entrants, seed, mode=mode)


class Pacing(Checked, frozen=True):
    """How the computer rides a trial. Distances are to the finish."""

    first_effort: float = 1.0  # off the kilo's start; in the 200 m's wind-up
    middle_from_m: float = 800.0
    middle_effort: float = 1.0
    last_from_m: float = 400.0
    last_effort: float = 1.0
    line_m: float = -0.1  # the line that he races on
    automatic: bool = False  # leaves his position to the automatic choice
    lunges: bool = True
    steers: bool = True
    wind_up_laps: int = 0  # passes ridden gently before the one that counts
    dive_from_m: float | None = None  # until here he rides at the fence

    def __post_init__(self) -> None:
        for field in ("first_effort", "middle_effort", "last_effort"):
            require_between(field, getattr(self, field), 0, 1)
        require_between("wind_up_laps", self.wind_up_laps, 0, 10)


class TrialSetup(Checked, frozen=True):
    mode: str
    level: str
    velodrome: Velodrome
    rank: str
    entrant: Entrant
    seed: int = 0  # only a label: nothing in a trial is drawn
    pacing: Pacing | None = None  # with one, the computer rides

    def __post_init__(self) -> None:
        require_one_of("mode", self.mode, TRIALS)
        require_one_of("class", self.rank, CLASSES)
        require_between("seed", self.seed, 0, MAX_SEED)
