"""A simulated person in the lane race: he picks a wheel, sits on it, and leaves it for the line.

He gives the keys' orders, of a whole metre a second or one lane, from what the screen showed 0.4 s before.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sim.bunch.body import Sign
from sim.core.trace import blend
from sim.lanes.race import LaneCommand, LaneRace
from sim.lanes.rules import BICYCLE_M, DRAFT_ENDS_M, MOST_DRAFT, LaneSetup, speed_to_hold
from sim.lanes.view import LaneColumns, field_in

LATE_S = 0.4

_CLOSING_PER_S, _CLOSING_MPS = 0.3, 1.5
_ON_THE_WHEEL_M = 3.0  # from here he holds ↑, and the automatic braking keeps him on it
_SLOWER_MPS, _SIGHT_S = 0.5, 3.0  # a rider this much slower, and this near, is in his way
_GATHERING_S, _GATHERING_MPS2 = 15.0, 0.7  # the start, and how a train speeds up in it
_CREDIT = 1.06  # he follows a wheel at up to this many times the speed that he can afford on it


class Style(NamedTuple):
    team: int = 0  # whose line he joins
    spare_mps: float = 2.0  # he goes once he could hold this much more than the wheel, in the wind...
    go_m: float = 0.0  # ...or with this far to go
    side: Sign = 1  # on which he prefers to pass
    kept: float = 0.005  # share of a full tank that he means to have left
    launch_s: float = 4.0  # he holds ↑ from the gun for so long
    joins_m: float = 2.0  # how far behind a wheel he aims, until he has it


class Person:
    def __init__(self, setup: LaneSetup, style: Style) -> None:
        self._rules, self._style, self._you = setup.rules, style, setup.players_rider
        self._teams = np.arange(setup.size) // setup.rules.riders
        self._going = False
        self._last = LaneCommand()

    def decide(self, time_s: float, seen: LaneColumns) -> LaneCommand:
        """He allows for his own lateness, by carrying everyone on at the speed that he saw."""
        field = seen._replace(
            distance_m=seen.distance_m + LATE_S * seen.speed_mps,
            lane=np.rint(seen.next_lane),
            energy=seen.energy - LATE_S * seen.speed_mps * seen.speed_mps * np.sqrt(seen.speed_mps),
        )
        you, style = self._you, self._style
        ahead = self._next_ahead(field, field.lane[you])
        if ahead is None or self._gap_m(field, ahead) > _ON_THE_WHEEL_M:
            field.speed_mps[you] += LATE_S * self._last.accel
        to_go_m = self._rules.distance_m - field.distance_m[you]
        energy = field.energy[you] - style.kept * self._rules.energy
        alone_mps, wheel = speed_to_hold(energy, to_go_m), self._wheel(field)
        if wheel is not None and to_go_m < self._rules.distance_m / 2:
            self._going |= to_go_m < style.go_m or alone_mps > field.speed_mps[wheel] + style.spare_mps
        most_mps = _CREDIT * speed_to_hold(energy / (1 - MOST_DRAFT), to_go_m)
        settled = time_s > 2 * _GATHERING_S
        if self._going or wheel is None or (settled and field.speed_mps[wheel] > most_mps):
            self._last = self._ride_alone(field, alone_mps)
        else:
            self._last = self._follow(field, wheel, time_s < _GATHERING_S)
        if time_s < style.launch_s:
            self._last = self._last._replace(accel=1)
        return self._last

    def _wheel(self, field: LaneColumns) -> int | None:
        """The end of the line behind his chosen team's last rider, or the wheel that he has in that line."""
        others = [rider for rider in np.flatnonzero(field.on_the_road).tolist() if rider != self._you]
        chosen = [rider for rider in others if self._teams[rider] == self._style.team]
        if not chosen:
            return None
        wheel = chosen[-1]
        for rider in sorted([*others, self._you], key=lambda rider: -field.distance_m[rider]):
            gap_m = field.distance_m[wheel] - field.distance_m[rider]
            if field.lane[rider] == field.lane[wheel] and 0 < gap_m < DRAFT_ENDS_M:
                if rider == self._you:
                    break
                wheel = rider
        return int(wheel)

    def _follow(self, field: LaneColumns, wheel: int, gathering: bool) -> LaneCommand:
        """While the teams gather, everyone is speeding up, and his own team comes to his lane."""
        gap_m, lanes = self._gap_m(field, wheel), int(field.lane[wheel] - field.lane[self._you])
        if not lanes and 0 < gap_m < _ON_THE_WHEEL_M:
            return LaneCommand(1)
        room_m = gap_m - self._style.joins_m
        if gathering and self._style.team == 0:
            room_m, lanes = room_m - BICYCLE_M * bool(lanes), 0
        closing_mps = np.clip(_CLOSING_PER_S * room_m, -_CLOSING_MPS, _CLOSING_MPS)
        wanted_mps = field.speed_mps[wheel] + closing_mps + _GATHERING_MPS2 * gathering
        joins = abs(lanes) > 1 or gap_m > BICYCLE_M
        return LaneCommand(
            _sign(round(wanted_mps - field.speed_mps[self._you])), _sign(lanes) if joins else 0
        )

    def _ride_alone(self, field: LaneColumns, could_mps: float) -> LaneCommand:
        """He keeps just under the speed that he could hold, and goes round anyone slower."""
        spare_mps, lane = could_mps - field.speed_mps[self._you], field.lane[self._you]
        accel: Sign = 1 if spare_mps > 0.7 else -1 if spare_mps < -0.15 else 0
        if not self._is_blocked(field, lane, could_mps):
            return LaneCommand(accel)
        ways = [way for way in (self._style.side, -self._style.side) if self._is_open(field, lane + way)]
        ways.sort(key=lambda way: self._is_blocked(field, lane + way, could_mps))
        return LaneCommand(accel, _sign(ways[0]) if ways else 0)

    def _is_blocked(self, field: LaneColumns, lane: float, speed_mps: float) -> bool:
        if (ahead := self._next_ahead(field, lane)) is None:
            return False
        faster_mps = speed_mps - field.speed_mps[ahead]
        return bool(
            faster_mps > _SLOWER_MPS and self._gap_m(field, ahead) < BICYCLE_M + _SIGHT_S * faster_mps
        )

    def _is_open(self, field: LaneColumns, lane: float) -> bool:
        beside = np.abs(field.distance_m - field.distance_m[self._you]) < BICYCLE_M
        return (
            1 <= lane <= self._rules.lanes and not (beside & field.on_the_road & (field.lane == lane)).any()
        )

    def _next_ahead(self, field: LaneColumns, lane: float) -> int | None:
        ahead = field.on_the_road & (field.lane == lane) & (field.distance_m > field.distance_m[self._you])
        return min(np.flatnonzero(ahead).tolist(), key=lambda rider: field.distance_m[rider], default=None)

    def _gap_m(self, field: LaneColumns, rider: int) -> float:
        return float(field.distance_m[rider] - field.distance_m[self._you])


def _sign(number: float) -> Sign:
    return 1 if number > 0 else -1 if number < 0 else 0


def orders(race: LaneRace, style: Style) -> Iterator[tuple[int, LaneCommand]]:
    """Each order that he gives, for one step. The caller rides it before it asks for the next."""
    person, before = Person(race.setup, style), race.view()
    while not race.done:
        now = race.view()
        seen = field_in(blend(before, now, now.time_s - LATE_S))
        seen = seen._replace(next_lane=field_in(now).lane)  # a change of lane is drawn early in its step
        yield (
            1,
            person.decide(now.time_s, seen)
            if race.riders[race.setup.players_rider].racing
            else LaneCommand(),
        )
        before = now
