"""Self-play: an evolution strategy that tunes a legend's judgement, and a person's way of racing him.

Each race is ridden twice, with the riders' weights nudged at random one way and then the other. The weights
move towards the nudges that did better. A rider's own nudge is judged by his own win, and a nudge that the
whole field shares is judged by the standards.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.bunch.body import HANDS_OFF
from sim.core.table import as_array, table
from sim.track.athletes import among_equals, draw_field
from sim.track.keirin.judgement import Weights, read_weights
from sim.track.keirin.race import Keirin
from sim.track.keirin.result import as_ridden
from sim.track.keirin.state import WHEEL
from sim.track.keirin.tuning import WHIM
from sim.track.selfplay import novice
from sim.track.selfplay.person import Person, advance_with_a_person
from sim.track.selfplay.played import Played
from sim.track.selfplay.quick_race import STEPS_PER_S, finish_times_s, ride_to_the_line
from sim.track.selfplay.standards import (
    DRAWN,
    KICKER,
    KIND_OF,
    KINDS,
    LEAST,
    MIXED,
    MOST,
    NOVICES,
    REACTING,
    STANDARDS,
    what_happened,
)
from sim.track.setup import KeirinSetup, Velodrome

RIDERS = 6
_STARTS = 400  # fields at the gun, for each arena and kind of race
_PAIRS = 40  # of races in a generation, for each arena and kind
_NUDGE = 0.3  # deviation of each weight
_HALF_AND_HALF = 0.7  # of the shared nudge and of his own, which together keep that deviation
_RATE = (4.0, 1.0)  # how far a weight moves for each win that its nudge gains, at first and at last
_SHRINK = 0.001  # back to the novice's, times the rate, so that weights that do not matter stay small
_NEAR_WIN_S = 0.06  # finishing this far behind is worth 1/e of a win
_OWN_WAY = 0.3  # more, for winning in the way that he planned
_SELFISH = 0.1875  # what a rider's own win is worth, against the standards' prices
_PRICE_RATE = 0.5  # a standard's price rises by this times the miss, in each generation...
_SURCHARGE = 20.0  # ...and has this times the recent miss on top, which stops it from swinging
_MEMORY = 0.12  # share of "recent" that is the last generation
_PRACTICE = 0.15  # share of the generations, at the end, in which only the person learns
_SETTLED = 0.2  # share of the generations, before those, over which the weights are averaged
_KICKS_M, _KICK_SPREAD_M = np.arange(100, 551, 75), 37
_FIRST, USED = read_weights(novice.WEIGHTS), np.isfinite(read_weights(novice.WEIGHTS, unused=np.nan))


class Generation(NamedTuple):
    legend: Weights
    person: Weights


class Arena:
    """The races of one class on one track, with their own prices. Kicks that have won are tried most."""

    def __init__(self, track: Velodrome, rank: str, random: np.random.Generator) -> None:
        self._random = random
        self._starts = [[_start(track, rank, random, kind) for _ in range(_STARTS)] for kind in KINDS]
        self._kicks_wins = np.full(len(_KICKS_M), 0.15)
        self._prices = np.zeros((2, len(STANDARDS)))  # for falling short, and for going over
        self._missed_by = np.zeros_like(self._prices)

    @property
    def worths(self) -> Any:
        """What each standard's event is now worth to the field."""
        short, over = np.maximum(0, self._prices + _SURCHARGE * self._missed_by)
        return short - over

    def slopes(self, legend: Weights, person: Weights, kinds: Sequence[int]) -> Weights:
        """Races a generation, and returns the way in which each of the two should move."""
        slopes, shares = np.zeros((2, *legend.shape)), np.zeros(len(STANDARDS))
        worths = self.worths
        for kind in [*kinds] * _PAIRS:
            shared, *own = USED * self._random.normal(size=(1 + RIDERS, *legend.shape))
            field, nudges = np.array([legend] * RIDERS), _HALF_AND_HALF * _NUDGE * (shared + own)
            field[:, :, 0] += self._random.normal(0, WHIM["legend"], field.shape[:2])
            rivals = slice({DRAWN: 0, MIXED: NOVICES}.get(kind, 1), None)
            if kind == MIXED:
                field[:NOVICES], nudges[:NOVICES] = field[:NOVICES] - legend + _FIRST, 0
            if kind == REACTING:
                field[0], nudges[0] = person, _NUDGE * own[0]
            events, rewards = self.race_both_ways(kind, field, nudges)
            shares += events.mean(0) / _PAIRS
            gains = rewards[0] - rewards[1]
            slopes[0] += worths @ (events[0] - events[1]) * shared
            slopes[0] += _SELFISH * np.tensordot(gains[rivals], own[rivals], 1)
            slopes[1] += (kind == REACTING) * gains[0] * own[0]
        missed_by = np.array([LEAST - shares, shares - MOST])
        self._missed_by += _MEMORY * (missed_by - self._missed_by)
        self._prices = np.maximum(0, self._prices + _PRICE_RATE * missed_by)
        return slopes / (2 * _PAIRS)

    def race_both_ways(self, kind: int, field: Weights, nudges: Weights) -> tuple[Any, Any]:
        random, chances = self._random, self._kicks_wins**2 + 0.001
        start, kick = (
            self._starts[kind][random.integers(_STARTS)],
            random.choice(len(chances), p=chances / chances.sum()),
        )
        people = table(Person, 1)
        people[0].reacts, people[0].steers = kind == REACTING, random.random() < 0.75
        people[0].kick_m = _KICKS_M[kick] + random.uniform(-_KICK_SPREAD_M, _KICK_SPREAD_M)
        events, rewards = zip(
            *(_outcome(start, _ride(start, field + side * nudges, people)) for side in (1, -1)), strict=True
        )
        if kind == KICKER:
            self._kicks_wins[kick] += 0.01 * ((rewards[0][0] + rewards[1][0]) / 2 - self._kicks_wins[kick])
        return np.array(events) * (kind == KIND_OF), rewards


def evolve(meetings: Sequence[tuple[Velodrome, str]], seed: int, generations: int) -> Iterator[Generation]:
    """Each meeting is a track and a class. The person's weights are the legend's, plus his own."""
    random = np.random.default_rng(seed)
    arenas = [Arena(track, rank, random) for track, rank in meetings]
    learnt = np.zeros((2, *_FIRST.shape))
    history: list[Weights] = []
    practice = round(_PRACTICE * generations)
    rates = [*np.geomspace(*_RATE, generations - practice), *np.geomspace(*_RATE, practice) / 2]
    for generation, rate in enumerate(rates):
        together = generation < generations - practice
        if generation == generations - practice:  # The weights swing with the prices, so take their mean.
            learnt = np.mean(history[round(-_SETTLED * generations) :], 0)
        legend, person = _FIRST + learnt.cumsum(0)
        dearness = np.mean([np.linalg.norm(arena.worths) for arena in arenas])
        slopes = np.mean(
            [arena.slopes(legend, person, KINDS if together else [REACTING] * 3) for arena in arenas], 0
        )
        slopes[0] /= max(1.0, dearness / 2)  # high prices change the way that it moves, and not its speed
        steps = rate * (slopes - _SHRINK * learnt)
        steps[0] *= together
        learnt = learnt + steps
        history.append(learnt)
        yield Generation(legend, person)


def _start(track: Velodrome, rank: str, random: np.random.Generator, kind: int) -> Keirin:
    seed = int(random.integers(1 << 32))
    setup = KeirinSetup("", track, rank, draw_field(seed, rank, RIDERS, None), seed, rivals="legend")
    played = kind in (KICKER, REACTING)
    if kind != DRAWN:
        setup = replace(among_equals(setup), demo=not played)
    race = Played(setup).race if played else Keirin(setup)
    paced_steps = int(track.keirin.pacer_s - 1) * STEPS_PER_S  # nothing is decided behind the pacer
    race.ride([HANDS_OFF] if played else [], paced_steps, STEPS_PER_S)
    return race


def _ride(start: Keirin, judgements: Weights, people: Any) -> Any:
    """The riders at the end of a copy of the race."""
    contests, riders, sections, order, pairs, _ = (as_array(rows) for rows in start.tables)
    tables = contests.copy(), riders.copy(), sections, order.copy(), pairs, judgements, people.copy()
    ride_to_the_line(advance_with_a_person, *tables)
    return tables[1][:RIDERS]


def _outcome(start: Keirin, riders: Any) -> tuple[Any, Any]:
    """What happened, and each rider's reward. A near miss counts as part of a win, which steadies both."""
    times_s = finish_times_s(riders)
    wins = np.exp((times_s.min() - times_s) / _NEAR_WIN_S)
    wins /= wins.sum()
    events = what_happened(riders, wins, np.argsort(-as_array(start.riders)["distance_m"][:RIDERS]))
    winner = riders[wins.argmax()]
    if winner.computer and as_ridden(winner) == min(WHEEL, winner.strategy):  # a marker comes off a wheel
        wins[winner.index] *= 1 + _OWN_WAY
    return events, wins
