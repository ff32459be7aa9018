"""Whole careers, ridden by the demo rider through the real races."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sim.keirin_career import meetings, steps, tuning
from sim.keirin_career.offers import offers
from sim.keirin_career.people import new_career
from sim.keirin_career.progress import entrant
from sim.keirin_career.state import TOP_RANK, YOU, Circuit, KeirinCareer
from sim.lab import keirin_first_year
from sim.lab.measure import Measure, median_of, percent
from sim.track.athletes import draw_field
from sim.track.keirin.result import KeirinResult
from sim.track.selfplay.played import Played
from sim.track.setup import CLASSES, KeirinSetup, TrialSetup, bunch_setup
from sim.track.trial.race import TimeTrial
from sim.track.unpaced.race import bunch_race

_TIMED_ON = "outdoor-400"
_TIMED_RACES = 10
_RISING_YEARS = 10


class CareerSetup(NamedTuple):
    """What one career of the lab is ridden from."""

    circuit: Circuit
    seed: int


class CareerSummary(Struct, frozen=True):
    """The figures of one career."""

    seed: int
    first_year_finals: int
    first_year_goals: int
    first_years: dict[str, int]  # its points, if simulated persons play it
    first_year_in_ss: int | None
    first_nemesis_month: int | None
    years_beside_a_nemesis: int  # of the first ten, those that end with one in the player's rank
    wins: int
    grands_prix: int
    summits: int
    ranks: tuple[int, ...]  # the player's, year by year
    rank_sizes: tuple[int, ...]  # at the end
    rank_levels: tuple[float, ...]
    last_200_s: tuple[float, float]  # of winners in A3 and in SS, at the end


def ride_race(setup: KeirinSetup) -> KeirinResult:
    """Has the computer ride a race, and returns its result."""
    race = bunch_race(replace(setup, demo=True))
    race.ride_out()
    return race.result()


def take_a_step(career: KeirinCareer, circuit: Circuit) -> None:
    """Plays one step: the first meeting offered, the coach's training, and a trade for the weakest."""
    if career.stage == "choosing":
        steps.enter(career, offers(career, circuit)[0])
    elif career.stage == "invited":
        steps.accept(career)
    elif career.stage == "racing" and (race := meetings.next_race(career.current_meeting)):
        if YOU in race.riders:
            steps.begin_racing(career, circuit)
        steps.enter_result(career, ride_race(meetings.setup_of(career, circuit, race)))
    elif career.stage == "debrief":
        steps.go_on(career, circuit)
    else:
        steps.trade(career, career.you.weakest_quality)


def demo_career(seed: int) -> KeirinCareer:
    return new_career(seed, "Demo Rider", "Izu", tuning.USUAL_HEIGHT_CM, tuning.USUAL_WEIGHT_KG)


def load_kernels(circuit: Circuit) -> None:
    track, field = circuit.tracks[_TIMED_ON], draw_field(0, CLASSES[0], 2, None)
    for mode in ("keirin", "sprint"):
        bunch_race(bunch_setup(mode, "", track, CLASSES[0], field, 0))
    TimeTrial(TrialSetup("kilo", "", track, CLASSES[0], field[0]))
    Played(KeirinSetup("", track, CLASSES[0], field, 0))


def ride_career(spec: CareerSetup) -> CareerSummary:
    """Plays a career from its first month to retirement."""
    career, named, beside = demo_career(spec.seed), None, 0
    while career.stage != "retired":
        take_a_step(career, spec.circuit)
        if career.nemesis is not None:
            named = named or career.months + 1
            if career.stage == "trading" and career.year <= _RISING_YEARS:
                beside += career.racers[career.nemesis].rank == career.you.rank
    first = [entry for entry in career.history if entry.year == 1 and entry.occasion == "open"]
    ranks = tuple(year.rank for year in career.years)
    occasions = [entry.occasion for entry in career.history]
    riders = [career.ranked(rank) for rank in range(TOP_RANK + 1)]
    return CareerSummary(
        seed=spec.seed,
        first_year_finals=sum(entry.round == "final" for entry in first),
        first_year_goals=sum(entry.goal_met for entry in first),
        first_year_in_ss=ranks.index(TOP_RANK) + 1 if TOP_RANK in ranks else None,
        first_years=keirin_first_year.first_years(partial(demo_career, spec.seed), spec.circuit),
        first_nemesis_month=named,
        years_beside_a_nemesis=beside,
        wins=sum(entry.round == "final" and entry.place == 1 for entry in career.history),
        grands_prix=occasions.count("grand-prix"),
        summits=occasions.count("summit"),
        ranks=ranks,
        rank_sizes=tuple(map(len, riders)),
        rank_levels=tuple(fmean(career.racers[number].rating for number in rank) for rank in riders),
        last_200_s=(
            _winners_200_s(career, spec.circuit, 0),
            _winners_200_s(career, spec.circuit, TOP_RANK),
        ),
    )


def measure(careers: Sequence[CareerSummary]) -> list[Measure]:
    never = tuning.LAST_AGE
    return [
        Measure(
            "First-year meetings with a final",
            100 * fmean(each.first_year_finals for each in careers) / 12,
            "%",
            high=25,
        ),
        Measure(
            "First-year goals met", 100 * fmean(each.first_year_goals for each in careers) / 12, "%", 35, 85
        ),
        *keirin_first_year.measure([each.first_years for each in careers]),
        Measure(
            "Month that names a nemesis, median",
            median_of([each.first_nemesis_month for each in careers]),
            "",
        ),
        Measure(
            "First ten winters with a nemesis in your rank",
            100 * fmean(each.years_beside_a_nemesis for each in careers) / _RISING_YEARS,
            "%",
            low=50,
        ),
        Measure(
            "First year in SS, median", median(each.first_year_in_ss or never for each in careers), "", 5, 10
        ),
        Measure("Finals won in a career, median", median(each.wins for each in careers), ""),
        Measure("Careers with a Grand Prix", percent([each.grands_prix > 0 for each in careers]), "%"),
        Measure("Careers that reach the Summit", percent([each.summits > 0 for each in careers]), "%", 1, 49),
        Measure(
            "Smallest rank after 25 years",
            min(min(each.rank_sizes) for each in careers),
            "",
            low=tuning.RANK_SIZE,
        ),
        Measure(
            "Ranks in order of strength then",
            percent([list(each.rank_levels) == sorted(each.rank_levels) for each in careers]),
            "%",
            low=90,
        ),
        Measure(
            "A3 winner's last 200 m then", median(each.last_200_s[0] for each in careers), "s", 11.5, 12.9
        ),
        Measure(
            "SS winner's last 200 m then", median(each.last_200_s[1] for each in careers), "s", 10.8, 12.0
        ),
    ]


def _winners_200_s(career: KeirinCareer, circuit: Circuit, rank: int) -> float:
    times_s = []
    for seed in range(_TIMED_RACES):
        field = career.stream("timing", seed).shuffled(career.ranked(rank))[:6]
        entrants = tuple(entrant(career, number) for number in field)
        setup = KeirinSetup(_TIMED_ON, circuit.tracks[_TIMED_ON], CLASSES[rank], entrants, seed)
        times_s.append(ride_race(setup).riders[0].last_200_s)
    return median_of(times_s)
