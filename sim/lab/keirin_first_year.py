"""A career's first year, played by simulated persons of different skill, to see whether skill pays."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise, product
from statistics import fmean, median, pstdev
from typing import NamedTuple

from sim.core.engine import TO_THE_END
from sim.core.trace import Trace
from sim.keirin_career import gearing, meetings, pacts, steps, teams, training, tuning
from sim.keirin_career.offers import offers
from sim.keirin_career.progress import your_legs
from sim.keirin_career.state import YOU, Circuit, Focus, KeirinCareer
from sim.lab.measure import Measure, percent
from sim.lab.trial_person import by_eye
from sim.track.keirin.state import WHEEL
from sim.track.names import TEAMS
from sim.track.selfplay.played import Played
from sim.track.setup import TRIALS

_SAMPLE_STEPS = 30  # of the trace by which a pact is judged
_TRUSTWORTHY = 0.45  # below this loyalty, the meeting's screen warns him of a rival
_FOCUS_BY_MONTH: tuple[Focus, ...] = ("force", "cadence") * 2 + ("steady",) * 3 + ("taper",) * 5


class Play(NamedTuple):
    """One way of playing a year. Everyone declines invitations, which score no points."""

    kicks_m: tuple[float, float] | None  # he holds ↑ from somewhere in this range; with None, he reacts
    chooses: bool = False  # his team, training, gears and pacts; or else he takes what comes first


PLAYS = {  # from the worst to the best
    "lazy": Play((-1e6, -1e6)),
    "novice": Play((50.0, 600.0)),
    "skilled": Play(None, chooses=True),
}


def play_a_year(career: KeirinCareer, circuit: Circuit, play: Play) -> int:
    """Plays to the end of the year, and returns its points."""
    while career.stage != "trading":
        if career.stage == "choosing" and play.chooses:
            _enter_and_train(career, circuit)
        elif career.stage == "choosing":
            steps.enter(career, offers(career, circuit)[0])
        elif career.stage != "racing":
            steps.go_on(career, circuit)
        elif career.current_meeting.your_next:
            _ride_your_race(career, circuit, play)
        else:
            steps.ride_the_others(career, circuit)
    return career.you.points


def _enter_and_train(career: KeirinCareer, circuit: Circuit) -> None:
    """Races where his team asks, trains hard early in the year and tapers late, and rides his trials."""
    teams.ask_to_join(career, TEAMS[0])
    steps.enter(
        career,
        next(each for each in offers(career, circuit) if each.request and each.request.level == each.level),
    )
    training.choose_focus(career, _FOCUS_BY_MONTH[career.month - 1])
    for trial in TRIALS if training.can_train(career, circuit) else ():
        time_s = by_eye(training.trial_setup(career, circuit, trial), career.seed + career.months)
        training.enter_your_ride(career, circuit, trial, time_s)


def _ride_your_race(career: KeirinCareer, circuit: Circuit, play: Play) -> None:
    race, deal = career.current_meeting.your_next, career.deal
    assert race is not None
    race.riders.sort(key=lambda number: number != YOU)  # a simulated person rides the first bicycle
    if play.chooses:
        pacts.answer(career, agreed=bool(deal and deal.loyalty >= _TRUSTWORTHY))
        sprint = "wheel" if deal and deal.agreed and not deal.you_lead else "long"
        steps.choose_gear(
            career, gearing.best_gear(your_legs(career), meetings.venue(career, circuit), sprint)
        )
    steps.begin_racing(career, circuit)
    setup = meetings.setup_of(career, circuit, race)
    played = Played(setup)
    played.race.riders[0].strategy = WHEEL  # the plan that suits a young rider's legs
    kick_m = career.stream("kick", *race.riders).uniform(*play.kicks_m) if play.kicks_m else 0.0
    views = [played.race.view()]
    while not played.race.done:
        played.ride(_SAMPLE_STEPS if setup.pact else TO_THE_END, reacts=not play.kicks_m, kick_m=kick_m)
        views.append(played.race.view())
    steps.enter_your_race(career, setup, played.race.result(), Trace.of(views))


def first_years(begin: Callable[[], KeirinCareer], circuit: Circuit) -> dict[str, int]:
    """The points of one career's first year, played in each way."""
    return {name: play_a_year(begin(), circuit, play) for name, play in PLAYS.items()}


def measure(years: Sequence[Mapping[str, int]]) -> list[Measure]:
    points = {name: [year[name] for year in years] for name in PLAYS}

    def promoted(name: str) -> float:
        return percent([each > tuning.UP_ONE_OVER for each in points[name]])

    def outscores(better: str, worse: str) -> float:
        """Over every pair of careers, so that luck has its full say."""
        return percent([ours > theirs for ours, theirs in product(points[better], points[worse])])

    spread = 100 * pstdev(points["skilled"]) / max(1.0, fmean(points["skilled"]))
    return [
        *(Measure(f"First year's points, {name}, median", median(points[name]), "") for name in PLAYS),
        *(
            Measure(f"A {better} first year outscores a {worse} one", outscores(better, worse), "%", low=85)
            for worse, better in pairwise(PLAYS)
        ),
        Measure("Deviation of skilled first years, of their mean", spread, "%", high=30),
        Measure("Lazy first years promoted", promoted("lazy"), "%", high=0),
        Measure("Skilled first years promoted", promoted("skilled"), "%"),
    ]
