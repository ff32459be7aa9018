"""The road race of a Tour event, from its `[race.setup]`."""

from msgspec import field
from msgspec.structs import replace

from game.careers.tour.disciplines.bunch import Planned
from game.modes.road.options import team_and_rider
from levels.courses import NAMED_COURSES, open_course
from levels.finding import require_listed
from levels.peloton import peloton
from saves.schemas.road import Slowdowns
from sim.bunch.conditions import Weather
from sim.core.checks import require_between, require_one_of
from sim.lab.road_person import BARS_VERBS, CAR_VERBS, LADDER_VERBS
from sim.road.reading import read_course
from sim.road.setup import SEATS, WEATHERS, RoadSetup
from sim.road.staff import seedings
from sim.road.weather import weather_of
from sim.stage_race.itinerary import Itinerary, Stage
from sim.stage_race.standings import Standings
from sim.stage_race.today import Today

_STAGES = 7  # of the race whose last stage an event is
_OUT_OF_IT_S, _A_SEEDING_S = 240.0, 25.0  # the others are so far behind the last who is named, and more


class Options(Planned, frozen=True, kw_only=True):
    level: str
    seed: int
    seat: str = SEATS[0]
    team: str | None = None
    rider: str | None = None  # the team's leader by default
    weather: str | Weather = "calm"
    handover_m: int = Slowdowns().handover_m  # to go, where the game hands over the bars
    playback: float | None = None  # the fastest that it plays by itself
    overall: dict[str, float] = field(default_factory=dict)  # seconds behind; it makes the race a last stage

    def __post_init__(self) -> None:
        require_listed("built-in or drawn course", self.level, NAMED_COURSES)
        require_one_of("seat", self.seat, SEATS)
        if isinstance(self.weather, str):
            require_one_of("weather", self.weather, WEATHERS)
        require_between("handover_m", self.handover_m, 0, Slowdowns().handover_m)
        if self.playback is not None:
            require_between("playback", self.playback, 1, 150)
        if self.seat == "car" and self.rider is not None:
            raise ValueError("rider is for the saddle: from the car you direct a team")
        for name, behind_s in self.overall.items():
            require_between(f"the overall time of {name[:40]}", behind_s, 0, 36_000)
        self.check_plans(CAR_VERBS if self.seat == "car" else (*LADDER_VERBS, *BARS_VERBS))


def rider_named(name: str) -> int:
    """A rider's index in the start list."""
    names = [racer.name for team in peloton() for racer in team.riders]
    require_listed("rider of the peloton", name, names)
    return names.index(name)


def road_setup(options: Options) -> RoadSetup:
    """Nobody punctures, or falls by chance: no try is lost to a draw."""
    setup = _one_day(options)
    if options.overall:
        stage = last_stage(options).road_setup()
        setup = replace(stage, weather=setup.weather, player_rider=setup.player_rider)
    return replace(setup, seat=options.seat, incidents=False)


def last_stage(options: Options) -> Today:
    """The last day of a stage race, with the riders of `overall` at the head of its standings."""
    setup = _one_day(options)
    times_s = {rider_named(name): behind_s for name, behind_s in options.overall.items()}
    rest_s = max(times_s.values()) + _OUT_OF_IT_S
    times_s = {rider: rest_s + _A_SEEDING_S * rank for rider, rank in enumerate(seedings(setup))} | times_s
    order = sorted(times_s, key=times_s.__getitem__)
    standings = Standings({rider: times_s[rider] for rider in order}, [[] for _ in range(_STAGES - 1)])
    itinerary = Itinerary("The Tour", (Stage(setup.level, read_course(setup.course).terrain),) * _STAGES)
    courses, riders = {setup.level: setup.course}, sorted(order)
    aims = dict.fromkeys(map(rider_named, options.overall), "overall")
    return Today(itinerary, courses, standings, setup.teams, riders, setup.seed, setup.player_team, aims)


def _one_day(options: Options) -> RoadSetup:
    level, course, _ = open_course(options.level)
    team, place = team_and_rider(peloton(), options.team, options.rider, prefix="")
    weather = options.weather
    if isinstance(weather, str):
        weather = weather_of(weather, course, options.seed)
    return RoadSetup(level, course, peloton(), weather, options.seed, team, player_rider=place)
