"""Self-play for the sprint and the elimination: it tunes a legend's judgement, and a person's.

Each race is ridden twice, with every rider's numbers nudged at random one way and then the other. The numbers
move towards the nudges that did better. In the sprint a legend meets his like, the reacting person, and fixed
jumps, of which those that have been winning are tried most often.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from sim.core.rivals import RIVALS
from sim.core.streams import Stream
from sim.core.table import as_array
from sim.track.athletes import among_equals, draw_field
from sim.track.keirin.state import LEAD_OUT
from sim.track.selfplay.quick_race import finish_times_s, ride_to_the_line
from sim.track.selfplay.unpaced_person import PlayedUnpaced, advance_unpaced_with_a_person
from sim.track.setup import CLASSES, UnpacedSetup, Velodrome
from sim.track.unpaced.judgement import DUEL, NOVICE, SURVIVAL, Numbers, Scale, draw_judgement

_STARTS = 200  # for each track
_NUDGE = 0.1  # deviation of each number, as a share of its range
_RATE = (1.5, 0.2)  # how far a number moves for each win that its nudge gains, at first and at last
_NEAR_WIN_S = 0.04  # a near miss counts as part of a win, which steadies the search
_KICKS_M = np.array([100, 150, 200, 240, 280, 320, 360, 400, 460, 700])
_KICK_WINS = {"pro": 0.42, "legend": 0.15}  # of heats; any more has a price...
_LEADER_WINS = (0.46, 0.54)  # ...and so has any other share for the leader, between equals
_PRICE = 10.0  # times the excess, against a rider's own win
_PRICE_RATE = 0.15  # how quickly a price follows the leaders' share
# Small steps from a novice's numbers never find that it pays to wait on a wheel, so the best start here.
_PATIENT = {"off_wheel_m": 150, "stalk_m": 2.7, "noticed_mps": 0.5}
_PROS_SHARE = 0.75  # of the way from a club rider to a legend, in an elimination
_FIELD_SIZE = 6  # of an elimination
_LIKE, _KICKER, _REACTER = range(3)


Generation = Mapping[str, Numbers]  # for each level, for "person", and at the end for each `person_against`


def person_against(level: str) -> str:
    return f"person against {level}"


class _Arena:
    """Races of one mode among equals, and the numbers being tuned, each from 0 to 1 across its range."""

    def __init__(
        self, mode: str, scales: Mapping[str, Scale], tracks: Sequence[Velodrome], random: np.random.Generator
    ) -> None:
        self.random, self._names = random, list(scales)
        novice, _, self._least, most = np.array(list(scales.values())).T
        self._range = most - self._least
        self._novice = (novice - self._least) / self._range
        self.learnt = dict.fromkeys((*RIVALS, "person"), self._novice)
        self._starts = [[_start(mode, track, random) for _ in range(_STARTS)] for track in tracks]

    def generation(self) -> Generation:
        numbers = {who: self._least + shares * self._range for who, shares in self.learnt.items()}
        return {
            who: dict(zip(self._names, each.round(2).tolist(), strict=True)) for who, each in numbers.items()
        }

    def both_ways(
        self, kind: int, level: str, known: Mapping[str, Any], track: int | None = None, **way: Any
    ) -> tuple[Any, list[Any]]:
        """Rides one race twice. Returns the nudges and each ride's riders. `known` moves other numbers."""
        starts = self._starts[self.random.integers(len(self._starts)) if track is None else track]
        start = starts[self.random.integers(_STARTS)]
        contests, riders, sections, order, pairs = (as_array(rows) for rows in start.tables)
        nudges = self.random.normal(size=(len(riders), len(self._names)))
        nudges[2:] = nudges[1]  # a field of rivals changes as one
        field = np.array([self.learnt[level]] * len(riders))
        field[0] = self.learnt[level if kind == _LIKE else "person"]
        ridden = []
        for side in (1, -1):
            rows, people = riders.copy(), as_array(start.people).copy()
            rows["computer"][0], people["reacts"] = kind == _LIKE, kind == _REACTER
            for name, value in way.items():
                people[name] = value
            learnt = (np.clip(field + side * _NUDGE * nudges, 0, 1) - self._novice) * self._range
            for name, more in (*zip(self._names, learnt.T, strict=True), *known.items()):
                rows[name] += more
            tables = contests.copy(), rows, sections, order.copy(), pairs, people
            ride_to_the_line(advance_unpaced_with_a_person, *tables)
            ridden.append(rows)
        return nudges, ridden

    def start(self, who: str, numbers: Numbers) -> None:
        """Starts him from these numbers, and from a novice's for the rest."""
        first = np.array([numbers.get(name, NOVICE[name]) for name in self._names])
        self.learnt[who] = (first - self._least) / self._range

    def learn(self, who: str, step: Any) -> None:
        self.learnt[who] = np.clip(self.learnt[who] + step, 0, 1)


def evolve_duel(tracks: Sequence[Velodrome], seed: int, generations: int, pairs: int) -> Iterator[Generation]:
    """A legend learns to win. A pro learns only for as long as some fixed jump beats him too often."""
    arena = _Arena("sprint", DUEL, tracks, np.random.default_rng(seed))
    for who in ("legend", "person"):
        arena.start(who, _PATIENT)
    kicks_wins = {level: np.full(2 * len(_KICKS_M), 0.5) for level in _KICK_WINS}
    prices = {level: np.zeros(len(tracks)) for level in _KICK_WINS}
    for rate in np.geomspace(*_RATE, generations):
        persons, against_him = _against_the_person(arena, pairs)
        arena.learn("person", 2 * rate * persons)
        for level, wins in kicks_wins.items():
            selfish, worth = level == "legend", np.clip(_PRICE * (wins.max() - _KICK_WINS[level]), 0, 1)
            slope = selfish * against_him + worth * _against_kicks(arena, pairs // 2, level, wins)
            for track, price in enumerate(prices[level]):
                own, leaders, leader_wins = _among_their_like(arena, pairs // 5, level, track)
                slope += (selfish * own - price * leaders) / len(tracks)
                too_many = leader_wins - np.clip(leader_wins, *_LEADER_WINS)
                prices[level][track] += _PRICE_RATE * (2 * _PRICE * too_many - price)
            arena.learn(level, rate * slope)
        yield arena.generation()

    def persons_slope(level: str) -> Any:
        nudges, ridden = arena.both_ways(_REACTER, level, {})
        return _gain(ridden) * nudges[0]

    yield from _practise(arena, generations, pairs, persons_slope)


def _practise(
    arena: _Arena, generations: int, pairs: int, slope: Callable[[str], Any]
) -> Iterator[Generation]:
    """The person learns how to beat each level of finished rivals, in about as many generations again."""
    all_round = arena.learnt["person"]
    for level in RIVALS:
        arena.learnt["person"] = all_round
        for rate in np.geomspace(*_RATE, generations // len(RIVALS)):
            arena.learn("person", 2 * rate * np.mean([slope(level) for _ in range(pairs // 2)], 0))
            arena.learnt[person_against(level)] = arena.learnt["person"]
            yield arena.generation()


def _among_their_like(arena: _Arena, pairs: int, level: str, track: int) -> tuple[Any, Any, float]:
    """The slopes of a rider's own wins and of the leaders' wins, and the leaders' share."""
    own, leaders, share = 0.0, 0.0, 0.0
    for _ in range(pairs):
        nudges, ridden = arena.both_ways(_LIKE, level, {}, track)
        up, down = map(_leader_wins, ridden)
        own += _gain(ridden) * (nudges[0] - nudges[1]) / 2
        leaders += (up - down) * nudges.sum(0)
        share += (up + down) / 2
    return own / pairs, leaders / pairs, share / pairs


def _against_kicks(arena: _Arena, pairs: int, level: str, kicks_wins: Any) -> Any:
    """The slope against fixed jumps. `kicks_wins` is each one's running share of heats, and is updated."""
    slope = np.zeros(len(DUEL))
    for _ in range(pairs):
        kick = arena.random.choice(len(kicks_wins), p=kicks_wins**4 / (kicks_wins**4).sum())
        kick_m = _KICKS_M[kick // 2] * arena.random.uniform(0.92, 1.08)
        nudges, ridden = arena.both_ways(_KICKER, level, {}, kick_m=kick_m, steers=kick % 2)
        slope -= _gain(ridden) * nudges[1]
        kicks_wins[kick] += 0.02 * (max(0.1, sum(map(_first_wins, ridden)) / 2) - kicks_wins[kick])
    return slope / pairs


def _against_the_person(arena: _Arena, pairs: int) -> Any:
    """The person's slope, and a legend's against him. He meets every level, to learn more than a trick."""
    slopes = np.zeros((2, len(DUEL)))
    for level in [*RIVALS, "legend", "legend"] * (pairs // 5):
        nudges, ridden = arena.both_ways(_REACTER, level, {})
        slopes += _gain(ridden) * np.array([nudges[0], -nudges[1] * (level == "legend")])
    return slopes / pairs


def evolve_survival(
    tracks: Sequence[Velodrome], seed: int, generations: int, pairs: int, duel: Generation
) -> Iterator[Generation]:
    """Legends learn to be hard to beat, and a pro is most of the way there. `duel` rides the last sprint."""
    arena = _Arena("elimination", SURVIVAL, tracks, np.random.default_rng(seed))
    # Several of a novice's numbers are at the end of their range, so these two start well inside it.
    arena.learnt["legend"] = arena.learnt["person"] = np.full(len(SURVIVAL), 0.4)

    def slopes(kind: int, level: str) -> Any:
        """The slopes of the person's success: by his numbers in the first row, then by his rivals'."""
        field = [duel[person_against(level)], *[duel[level]] * (_FIELD_SIZE - 1)]
        known = {name: np.array([each[name] for each in field]) - NOVICE[name] for name in DUEL}
        kick_m = arena.random.uniform(40, 160)
        nudges, (up, down) = arena.both_ways(kind, level, known, kick_m=kick_m, steers=True)
        return (_first_lasts(up) - _first_lasts(down)) * nudges

    for rate in np.geomspace(*_RATE, generations):
        legends, persons = np.zeros((2, len(SURVIVAL)))
        for kind, level in [(_KICKER, "legend"), (_REACTER, "legend"), (_REACTER, "club")] * (pairs // 3):
            his, theirs, *_ = slopes(kind, level)
            legends -= (level == "legend") * theirs
            persons += (kind == _REACTER) * his
        arena.learn("legend", 2 * rate * legends / pairs)
        arena.learn("person", 2 * rate * persons / pairs)
        arena.learnt["pro"] = (1 - _PROS_SHARE) * arena.learnt["club"] + _PROS_SHARE * arena.learnt["legend"]
        yield arena.generation()
    yield from _practise(arena, generations, pairs, lambda level: slopes(_REACTER, level)[0])


def _start(mode: str, track: Velodrome, random: np.random.Generator) -> PlayedUnpaced:
    """A race at the gun, in which everyone has a novice's judgement and a legend's throw."""
    seed, rank = int(random.integers(1 << 32)), CLASSES[random.integers(len(CLASSES))]
    field = draw_field(seed, rank, 2 if mode == "sprint" else _FIELD_SIZE, None)
    race = PlayedUnpaced(among_equals(UnpacedSetup("", track, rank, field, seed, rivals="legend", mode=mode)))
    for rider in race.riders:
        draw_judgement(rider, NOVICE, rider.boldness, Stream(seed, "whims", rider.index))
    return race


def _lead_s(riders: Any) -> float:
    """By how much the first row won a heat."""
    first_s, second_s = finish_times_s(riders)
    return float(second_s - first_s)


def _first_wins(riders: Any) -> float:
    return float(0.5 + 0.5 * np.tanh(_lead_s(riders) / (2 * _NEAR_WIN_S)))


def _gain(ridden: list[Any]) -> float:
    return _first_wins(ridden[0]) - _first_wins(ridden[1])


def _leader_wins(riders: Any) -> float:
    return _first_wins(riders) if riders["strategy"][0] == LEAD_OUT else 1 - _first_wins(riders)


def _first_lasts(riders: Any) -> float:
    """What an elimination was worth to the first row: a win, or a little for being in the last two."""
    finish_s = riders["finish_s"]
    return 0.0 if not finish_s[0] else 1.0 if finish_s[0] == finish_s[finish_s > 0].min() else 0.1
