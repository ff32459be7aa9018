"""The criterium in the Tour."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.careers.tour.attempt import Attempt, Heat, Hold, Player, holding
from game.careers.tour.disciplines.bunch import MARGIN, BunchDiscipline, Planned, flag
from game.careers.tour.measures import Measure, as_a_place, place_words, unit, yes_or_no
from levels.circuits import circuit_titles, criterium_setup
from levels.finding import require_listed
from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.corners import corners_in_sight, corners_of
from sim.bunch.legs import reserve
from sim.core.checks import require_between
from sim.core.events import NOBODY
from sim.core.rivals import RIVALS
from sim.criterium.setup import FEWEST_RIDERS, MOST_RIDERS, USUAL_RIDERS, CriteriumSetup
from sim.criterium.state import RIDING, Rider
from sim.lab.criterium_person import VERBS, CriteriumPerson
from sim.lab.game_plan import GamePlan

_ON_A_WHEEL_M = 4.0  # tyre to tyre


class Options(Planned, frozen=True, kw_only=True):
    level: str
    seed: int
    laps: int = 2
    riders: int = USUAL_RIDERS
    rivals: str = RIVALS[0]
    rain: bool | None = None  # the circuit's own weather by default
    rival_number: int = 2  # the start number of the rider who takes the rival's name

    def __post_init__(self) -> None:
        require_listed("circuit", self.level, circuit_titles())
        require_between("riders", self.riders, FEWEST_RIDERS, MOST_RIDERS)
        require_between("rival_number", self.rival_number, 2, self.riders)
        self.check_plans(VERBS)


def _you(attempt: Attempt) -> Rider:
    rider: Rider = attempt.race.riders[0]
    return rider


def _place(attempt: Attempt) -> int | None:
    if not attempt.was_ridden_out:
        return _you(attempt).position
    return attempt.result.player.place if attempt.result.player.time_s else None


def _beats_the_rival(attempt: Attempt) -> bool:
    you, rival = _you(attempt), attempt.race.riders[attempt.heat.options.rival_number - 1]
    return you.position < rival.position and bool(you.finish_s or not attempt.over)


def _at_the_bell(attempt: Attempt, value: float) -> float | None:
    return value if _you(attempt).bell_position else None


def _corners_alone(attempt: Attempt) -> bool:
    """Whether the player is in the tight part of a corner with no wheel close ahead."""
    you, setup = _you(attempt), attempt.setup
    near = corners_in_sight(corners_of(setup.road, setup.conditions.rain), you.distance_m)
    in_a_corner = any(corner.tight_m <= you.distance_m <= corner.open_m for corner in near)
    return in_a_corner and (you.wheel == NOBODY or you.wheel_gap_m > _ON_A_WHEEL_M)


class _Criterium(BunchDiscipline[Options]):
    options, idle, limit_s = Options, (HANDS_OFF,), 3600.0
    ways = {"hands-off": holding(HANDS_OFF), "hold-up": holding(Controls(1))}  # noqa: RUF012
    measures = {  # noqa: RUF012
        "to_go_m": Measure(
            lambda attempt: attempt.setup.finish_m - _you(attempt).distance_m, unit("m"), only="falls"
        ),
        "place": Measure(_place, as_a_place, at_most=place_words),
        "margin_s": MARGIN,
        "finished": flag(lambda attempt: _you(attempt).finish_s, "Finish"),
        "beat_rival": flag(_beats_the_rival, "Beat {rival}"),
        "fell": Measure(lambda attempt: _you(attempt).falls > 0, yes_or_no, "Stay upright", only="rises"),
        "following": flag(lambda attempt: _you(attempt).following),
        "away": flag(lambda attempt: _you(attempt).breakaway, "Stay clear of the bunch"),
        "primes": Measure(
            lambda attempt: _you(attempt).primes,
            at_least=lambda count: "Take a prime" if count == 1 else "Take {} primes",
            only="rises",
        ),
        "bell_place": Measure(
            lambda attempt: _at_the_bell(attempt, _you(attempt).bell_position),
            as_a_place,
            at_most=lambda place: "Lead at the bell" if place == 1 else "Be {} or better at the bell",
            at_least="Be {} or worse at the bell",
        ),
        "bell_reserve": Measure(
            lambda attempt: _at_the_bell(attempt, 100 * _you(attempt).bell_reserve),
            unit("%"),
            at_least="Have {} in reserve at the bell",
        ),
        "reserve": Measure(lambda attempt: 100 * reserve(_you(attempt)), unit("%")),
        "wind_s": Measure(
            lambda attempt: _you(attempt).wind_s, unit("s"), "Spend {} at most in the wind", only="rises"
        ),
        "off_a_wheel_s": Measure(
            _corners_alone,
            unit("s", 1),
            at_most=lambda s: (
                f"Lose the wheel in corners for {s:g} s at most" if s else "Take every corner on a wheel"
            ),
            kept="seconds",
        ),
    }

    def setup(self, options: Options, heat: Heat) -> CriteriumSetup:
        field = options.riders, options.laps, options.rivals
        setup = criterium_setup(
            options.level, options.seed, *field, rain=options.rain, names=[heat.player_name]
        )
        entrants = list(setup.entrants)
        if heat.rival:
            entrants[options.rival_number - 1] = replace(entrants[options.rival_number - 1], name=heat.rival)
        return replace(setup, entrants=tuple(entrants))

    def is_out(self, attempt: Attempt) -> bool:
        return bool(_you(attempt).status != RIDING)

    def verbs(self, heat: Heat) -> Sequence[str]:
        return VERBS

    def riding_to(self, plan: GamePlan) -> Player:
        def play(attempt: Attempt) -> Iterator[Hold]:
            person = CriteriumPerson(attempt.race, plan)
            while True:
                yield 1, person.commands()

        return play


DISCIPLINES = {"criterium": _Criterium()}
