"""The lane race against its known optima, and the experiment of a leader who blocks."""

from collections.abc import Sequence
from statistics import fmean, median

from sim.core.streams import Stream, seeds_from
from sim.lab.measure import Measure, percent
from sim.lanes.coaching import RaceView
from sim.lanes.race import LaneRace, LaneResult
from sim.lanes.rules import BICYCLE_M, MOST_DRAFT, LaneSetup, Rules, speed_to_hold
from sim.lanes.step import copy_for_coaches

_SOLO_WITHIN, _TRAIN_WITHIN = 1.002, 1.01
_DUEL = Rules("Duel", 50, 100_000, 2, 1, 1e8)
_DUELS, _DUEL_S, _DUEL_MPS = 200, 120, 9.0


def best_train_s(rules: Rules) -> float:
    """A train's best time. Each rider leads with what the draft has left him: 100%, 30%, 9% and so on."""
    in_the_wind, left = 0.0, rules.energy
    for _ in range(rules.riders):
        in_the_wind, left = in_the_wind + left, left * MOST_DRAFT
    return rules.distance_m / speed_to_hold(in_the_wind, rules.distance_m)


def full_draft_s(rules: Rules) -> float:
    return rules.distance_m / speed_to_hold(rules.energy / (1 - MOST_DRAFT), rules.distance_m)


def alone_s(coach: str, rules: Rules, seed: int) -> float:
    race = LaneRace(LaneSetup("", rules, (coach,), seed))
    race.ride()
    return race.result().riders[0].time_s or float("nan")


def measure(rules: Rules, results: Sequence[LaneResult], seed: int) -> list[Measure]:
    winners_s = [result.riders[0].time_s for result in results if result.riders[0].time_s]
    return [
        Measure(
            "Solo, alone",
            alone_s("solo", rules, seed),
            "s",
            round(rules.solo_s),
            round(_SOLO_WITHIN * rules.solo_s),
        ),
        Measure(
            "Train, alone",
            alone_s("train", rules, seed),
            "s",
            None,
            round(_TRAIN_WITHIN * best_train_s(rules)),
        ),
        Measure(
            "Fastest winner of a full race",
            min(winners_s, default=float("nan")),
            "s",
            round(full_draft_s(rules)),
        ),
        Measure("Median winner", median(winners_s) if winners_s else float("nan"), "s"),
    ]


class Follower:
    """A coach whose rider always accelerates, and tries to pass.

    He leaves the leader's lane, by the same side each time or by a coin, and then either stays or keeps
    moving across.
    """

    def __init__(self, coin: Stream | None, runs: bool) -> None:
        self._coin = coin
        self._runs = runs
        self._side = 1

    def orders(self, race: RaceView) -> list[tuple[float, int]]:
        leader, me = race.riders
        if me.lane == leader.lane and self._coin:
            self._side = 1 if self._coin.uniform() < 0.5 else -1
        self._side = _inside(me.lane, self._side)
        return [(1.0, self._side if me.lane == leader.lane or self._runs else 0)]


class Leader:
    """A coach whose rider blocks. He guesses that the follower goes the same way again, or waits to see.

    One who waits must speed up with the follower, to keep the 2 m for cutting in, and then brakes.
    """

    def __init__(self, guesses: bool) -> None:
        self._guesses = guesses
        self._side = 1

    def orders(self, race: RaceView) -> list[tuple[float, int]]:
        me, follower = race.riders
        towards = max(-1, min(1, follower.lane - me.lane))
        self._side = _inside(me.lane, towards or self._side)
        if self._guesses:
            return [(0.0, self._side)]
        return [(-1.0 if towards else 1.0, towards)]


def _inside(lane: int, side: int) -> int:
    return side if 1 <= lane + side <= _DUEL.lanes else -side


def seconds_held(leader: Leader, follower: Follower) -> float:
    """How long the leader stays ahead, starting 2 m in front in the same lane."""
    race = LaneRace(LaneSetup("", _DUEL, ("leader", "follower"), 0), [leader, follower])
    front, back = race.riders
    front.lane = back.lane = _DUEL.lanes // 2
    front.speed_mps = back.speed_mps = _DUEL_MPS
    front.distance_m = BICYCLE_M
    copy_for_coaches(race.riders, race.seen)
    while race.time_s < _DUEL_S and front.distance_m > back.distance_m:
        race.step(())
    assert not race.result().faults
    return race.time_s


def duels(seed: int) -> list[Measure]:
    followers = {
        "keeps his way": (False, False),
        "tosses a coin": (True, False),
        "tosses, and runs on": (True, True),
    }
    measures = []
    for guesses, leader in ((True, "guesses"), (False, "waits to see")):
        for follower, (tosses, runs) in followers.items():
            coins = [Stream(each, "duel") if tosses else None for each in seeds_from(seed, _DUELS)]
            held_s = [seconds_held(Leader(guesses), Follower(coin, runs)) for coin in coins]
            measures += [
                Measure(f"Leader {leader}, follower {follower}: held, mean", fmean(held_s), "s"),
                Measure(f"  for all {_DUEL_S} s", percent([each == _DUEL_S for each in held_s]), "%"),
            ]
    return measures
