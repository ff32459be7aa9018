"""A goal that fits a rider's role, and its grade."""

from typing import Literal, NamedTuple

from sim.road.result import RoadResult
from sim.road.setup import FINALE_ONLY_M, RoadSetup
from sim.road.staff import plan_for, seedings

Grade = Literal["A", "B", "C", "D"]
_PLACES = ((3, 3), (6, 5), (15, 10), (30, 20), (60, 40))  # seeded this high, he should finish this high
_OUTSIDERS_PLACE = 70
_ESCAPE_SHARE, _PULLING_SHARE, _LEAD_OUT_M = 0.12, 0.1, 700.0
_TASKS = {"escape": ("escape", "attacking"), "pull": ("pulling", "lead-out"), "lead-out": ("lead-out",)}
_GRADES: tuple[tuple[Grade, float], ...] = (("A", 2.0), ("B", 1.0), ("C", 0.4))  # from this share of the goal


class Goal(NamedTuple):
    rider: int  # by his place in the start list
    kind: str  # "place", or else one of the tasks
    target: float  # a place, or metres

    def achieved(self, result: RoadResult) -> float:
        """What he achieved: his place (0 if he did not finish), or his metres at the goal's task."""
        placing = result.of(self.rider)
        if self.kind == "place":
            return placing.place if placing.time_s else 0
        day = next(day for day in result.team_days if day.number == placing.number)
        return sum(day.tasks[task].distance_m for task in _TASKS[self.kind] if task in day.tasks)

    def grade(self, result: RoadResult) -> Grade:
        """The grade for the share of the goal that he achieved. A win is always an A."""
        achieved, placing = self.achieved(result), result.of(self.rider)
        if placing.place == 1 and placing.time_s:
            return "A"
        share = (
            (self.target / achieved if achieved else 0) if self.kind == "place" else achieved / self.target
        )
        return grade_of_share(share)


def grade_of_share(share: float) -> Grade:
    return next((grade for grade, least in _GRADES if share >= least), "D")


def goal_of(setup: RoadSetup) -> Goal:
    """The goal of the player's rider, or of the team's leader if the player is in the car."""
    roles = plan_for(setup, setup.player_team or 0).roles
    place = roles.index("leader") if setup.player_rider is None or setup.seat == "car" else setup.player_rider
    rider, ridden_m = setup.own[place], setup.course.distance_m
    if setup.finale_only:
        ridden_m = min(ridden_m, FINALE_ONLY_M)
    if roles[place] == "lead-out":
        return Goal(rider, "lead-out", _LEAD_OUT_M)
    if roles[place] in ("free", "domestique"):
        kind, share = ("escape", _ESCAPE_SHARE) if roles[place] == "free" else ("pull", _PULLING_SHARE)
        return Goal(rider, kind, 1000.0 * max(0.1, round(share * ridden_m / 1000)))
    seeding = seedings(setup)[rider]
    return Goal(rider, "place", next((place for most, place in _PLACES if seeding <= most), _OUTSIDERS_PLACE))
