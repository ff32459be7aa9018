"""A simulated person who rides or directs a road race to a plan, with the commands that a player has.

He looks at each tick, or four times a second wheel by wheel, and acts on it one look later.
"""

from math import copysign

from msgspec.structs import replace

from sim.bunch.body import Controls
from sim.bunch.corners import corners_of, next_corner
from sim.bunch.handling import aim_mps
from sim.bunch.legs import reserve
from sim.bunch.throw import with_a_throw
from sim.lab.game_plan import GamePlan, verb_at
from sim.lab.road_styles import way_round_m
from sim.road import state, tuning
from sim.road.attacks import all_in_intensity
from sim.road.orders import Order
from sim.road.race import Command, RoadRace
from sim.road.saddle import MOST_WISH, Bars, Call, Effort
from sim.road.setup import Zone

_LADDER = {
    "sit": Effort(),
    "save": Effort("save"),
    "front": Effort("sit", MOST_WISH),
    "follow": Effort("follow", MOST_WISH),
    "pull": Effort("pull", MOST_WISH),
    "attack": Effort("attack", MOST_WISH),
}
# pace: a power of his own that will last. mark: the rival's wheel.
LADDER_VERBS = (*_LADDER, "pace", "mark")
# wheel: he lets go, and keeps any pace or wheel that he had chosen. call: he tells his train to go.
BARS_VERBS = ("wheel", "train", "call", "sprint")
# Orders to the helpers, and then to the leader. resume goes to everyone.
CAR_VERBS = ("watch", "chase", "save", "protect", "attack", "mark", "resume")

_LOOK_S = 0.25
RUN_IN_S = 2.5  # the game's count of three, before the keys are his
_BRAKES_FROM = 0.5  # share of full braking that the next corner needs
_STEP_W = 5
_ATTACK_ZONE_M = 2000.0  # of the radio's "Now"


class _Planner:
    def __init__(self, race: RoadRace, plan: GamePlan, rival: int | None) -> None:
        """`rival` is the rider whom he marks, by start-list index."""
        self._race, self._plan, self._rival = race, plan, rival
        self._you = race.riders[race.player]
        self._verb, self._next_look_s = "", 0.0
        self._decided: list[Command] = []

    def commands(self) -> list[Command]:
        """For the next step."""
        if self._race.time_s < self._next_look_s or self._you.status > state.STOPPED:
            return []
        self._next_look_s = self._race.time_s + _LOOK_S
        due, self._decided = self._decided, self._decide()
        return due

    @property
    def _to_go_m(self) -> float:
        return float(self._race.contest.distance_m - self._you.distance_m)

    @property
    def _rival_in_the_group(self) -> int | None:
        """The radio's lists offer nobody from another group."""
        together = self._rival is not None and self._race.riders[self._rival].group == self._you.group
        return self._rival if together else None

    def _decide(self) -> list[Command]:
        raise NotImplementedError


class Director(_Planner):
    """In the team car. He gives one order as his leader passes each move of the plan."""

    def _decide(self) -> list[Command]:
        before, self._verb = self._verb, verb_at(self._plan, self._to_go_m, "watch")
        if self._verb in (before, "watch"):
            return []
        riders, own = self._race.riders, self._race.setup.own
        racing = [place for place, index in enumerate(own) if riders[index].status <= state.STOPPED]
        helpers = tuple(place for place in racing if riders[own[place]].role >= state.LEAD_OUT)
        leader, at_m = (own.index(self._you.index),), float(self._you.distance_m)
        if self._verb == "attack":
            return [Order("attack", leader, zone=Zone(at_m, at_m + _ATTACK_ZONE_M))]
        if self._verb == "mark":
            rival = self._rival_in_the_group
            return [] if rival is None else [Order("mark", leader, rival=rival)]
        to = tuple(racing) if self._verb == "resume" else helpers
        return [Order(self._verb, to)] if to else []


class RoadPerson(_Planner):
    """In the saddle. He holds the bars for `BARS_VERBS`, and is on the effort ladder for the others."""

    def __init__(self, race: RoadRace, plan: GamePlan, rival: int | None) -> None:
        super().__init__(race, plan, rival)
        self._corners = corners_of(race.setup.road, race.setup.weather.rain)
        self._effort, self._holds_bars = race.effort, race.holds_bars
        self._run_in_s = 0.0
        self._keys = self._next_keys = Controls(), 0.0  # and for how long he steers

    def commands(self) -> list[Command]:
        race, looks = self._race, self._race.time_s >= self._next_look_s
        if looks:
            self._keys = self._next_keys
        commands = super().commands()
        riding = (
            self._holds_bars and race.holds_bars and self._you.handed and self._you.status == state.RIDING
        )
        self._run_in_s = self._run_in_s + race.step_s if riding else 0.0
        if self._run_in_s < RUN_IN_S:
            return commands
        (keys, steering_s), you = self._keys, race.tables.wheels[self._you.index]
        self._keys = keys, steering_s - race.step_s
        push = with_a_throw(keys.push, you.to_line_m, you.speed_mps, 0.0)  # he sees the line coming
        return [*commands, Controls(push, keys.steer if steering_s > race.step_s / 2 else 0, keys.lock)]

    def _decide(self) -> list[Command]:
        before, self._verb = self._verb, verb_at(self._plan, self._to_go_m, "sit")
        commands: list[Command] = []
        if self._holds_bars != (self._verb in BARS_VERBS):
            self._holds_bars = not self._holds_bars
            commands.append(Bars(self._holds_bars))
        if (effort := self._wanted_effort(self._verb != before)) != self._effort:
            self._effort = effort
            commands.append(effort)
        if self._verb == "call" != before:
            commands.append(Call("go"))
        if self._holds_bars and self._you.handed:
            self._next_keys = self._choose_keys()
        return commands

    def _wanted_effort(self, is_a_new_move: bool) -> Effort:
        race, you, verb, effort = self._race, self._you, self._verb, self._effort
        if verb in _LADDER:
            return _LADDER[verb]
        if verb == "mark":
            rival = self._rival if effort.follow == self._rival else self._rival_in_the_group
            return Effort("sit", effort.place, follow=rival)
        if verb == "pace" and (is_a_new_move or reserve(you) < tuning.LETS_GO):
            stretch = race.tables.stretches[race.tables.groups[you.group].stretch]
            power_w = you.cp_w * all_in_intensity(you, stretch.hard_left_m, self._to_go_m)
            return Effort("sit", power_w=_STEP_W * int(power_w // _STEP_W))
        if effort.rung == "attack":  # which lasts only while ↑ is held on the ladder
            effort = replace(effort, rung="pull")
        if verb in ("train", "call"):
            return replace(effort, power_w=None, follow=race.train[-1] if race.train else None)
        return replace(effort, power_w=None, follow=None) if verb == "sprint" else effort

    def _choose_keys(self) -> tuple[Controls, float]:
        you = self._race.tables.wheels[self._you.index]
        lock, late_m = self._effort.power_w is not None, 2 * _LOOK_S * you.speed_mps
        corner = next_corner(self._corners, you.distance_m, you.speed_mps)
        if corner and corner.braking_needed(you.distance_m + late_m, you.speed_mps) > _BRAKES_FROM:
            return Controls(0 if you.following else -1, 0, lock), 0.0
        if self._verb != "sprint":
            return Controls(lock=lock), 0.0
        aside_m = 0.0 if self._keys[0].steer else way_round_m(self._race)  # he waits to see what a press did
        return Controls(1, int(copysign(bool(aside_m), aside_m))), abs(aside_m) / aim_mps(you.speed_mps)
