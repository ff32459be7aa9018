"""The lane race as a PettingZoo parallel environment, one agent for each team. It needs the extra `rl`."""

from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from sim.core.streams import MAX_SEED
from sim.core.table import columns
from sim.lanes.coaching import RaceView
from sim.lanes.race import LaneRace
from sim.lanes.rules import POINTS, TOP_SPEED_MPS, LaneSetup, Rules

Array = NDArray[np.float32]
_OBSERVED = ("lane", "distance_m", "speed_mps", "energy", "racing")


class _Agent:
    """A coach who gives whatever action the environment was handed."""

    action: NDArray[np.float64] | None = None

    def orders(self, race: RaceView) -> NDArray[np.float64] | None:
        return self.action


class LaneEnv(ParallelEnv):  # type: ignore[misc]
    """An action is a row for each of the team's riders: acceleration, and a lane change that is rounded.

    An observation is a row for every rider, the team's own first. The reward is the points just won.
    """

    metadata: ClassVar[dict[str, Any]] = {"name": "derny_lanes_v0", "render_modes": []}
    render_mode = None

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.possible_agents = [f"team_{team}" for team in range(rules.teams)]
        self.agents: list[str] = []
        shape = (rules.teams * rules.riders, len(_OBSERVED))
        self.observation_spaces = {agent: Box(0, 1, shape, np.float32) for agent in self.possible_agents}
        self.action_spaces = {
            agent: Box(-1, 1, (rules.riders, 2), np.float32) for agent in self.possible_agents
        }
        self._most = np.array([rules.lanes, rules.distance_m, TOP_SPEED_MPS, rules.energy, 1])
        self._coaches = {agent: _Agent() for agent in self.possible_agents}
        self._seed = -1

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Box:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: object = None
    ) -> tuple[dict[str, Array], dict[str, dict[str, Any]]]:
        """Starts a race. Without a seed, it uses the one after the last race's."""
        self._seed = (self._seed + 1 if seed is None else seed) % (MAX_SEED + 1)
        self.agents = list(self.possible_agents)
        self.race = LaneRace(
            LaneSetup("", self.rules, tuple(self.agents), self._seed), list(self._coaches.values())
        )
        return self._observe(), {agent: {} for agent in self.agents}

    def step(self, actions: dict[str, Array]) -> tuple[dict[str, Any], ...]:
        for agent, coach in self._coaches.items():
            coach.action = None
            if agent in actions:
                accels_mps2, shifts = np.asarray(actions[agent], np.float64).reshape(self.rules.riders, 2).T
                coach.action = np.column_stack([accels_mps2, np.rint(np.clip(shifts, -1, 1))])
        rewards = dict.fromkeys(self.agents, 0.0)
        for event in self.race.step(()):
            rider = self.race.riders[event.rider]
            if 0 < rider.place <= len(POINTS):
                rewards[self.possible_agents[rider.team]] += POINTS[rider.place - 1]
        observations, over = self._observe(), not any(rider.racing for rider in self.race.riders)
        ends = dict.fromkeys(self.agents, over), dict.fromkeys(self.agents, self.race.done and not over)
        infos: dict[str, Any] = {agent: {} for agent in self.agents}
        self.agents = [] if self.race.done else self.agents
        return observations, rewards, *ends, infos

    def _observe(self) -> dict[str, Array]:
        rows = (columns(self.race.riders, _OBSERVED) / self._most).astype(np.float32)
        return {
            agent: np.roll(rows, -team * self.rules.riders, axis=0) for team, agent in enumerate(self.agents)
        }
