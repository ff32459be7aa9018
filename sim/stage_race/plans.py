"""A team's plan for a stage, fitted to what its riders race for."""

from collections.abc import Sequence

from msgspec.structs import replace

from sim.road.odds import Odds
from sim.road.setup import Plan, Racer
from sim.road.staff import staff_plan
from sim.stage_race import tuning


def stage_plan(riders: Sequence[Racer], odds: Odds, hard_tomorrow: bool = False) -> Plan:
    """Starts from the plan that the staff would make for the same road as a one-day race."""
    plan = staff_plan(riders, odds)
    doctrine, leader = plan.doctrine, plan.roles.index("leader")
    by_chance = sorted(range(len(riders)), key=lambda index: -odds.believed(riders[index]).total)
    on_time = [index for index in by_chance if riders[index].aim == "overall" or riders[index].behind_s == 0]
    on_time.sort(key=lambda index: riders[index].behind_s != 0)
    has_the_jersey = any(racer.behind_s == 0 for racer in riders)
    raiders = [] if has_the_jersey else [index for index in by_chance if _raids(riders[index], odds)]

    if leader in raiders or not _controls(riders[leader], riders, odds, hard_tomorrow):
        doctrine = "offensive"
    if on_time and doctrine != "sprint":
        leader = leader if leader in on_time and not has_the_jersey else on_time[0]
    elif doctrine == "offensive" and (
        leader in raiders or (riders[leader].behind_s or 0) > tuning.NO_DANGER_S
    ):
        raiders.append(leader)  # a leader never joins the break, so another takes the title
        leader = next((index for index in by_chance if index not in raiders), leader)

    def role(index: int, planned: str) -> str:
        if index == leader:
            return "leader"
        if index in on_time or (planned == "alternate" and doctrine != "offensive"):
            return "alternate"
        if index in raiders or (planned in ("leader", "alternate", "free") and not has_the_jersey):
            return "free"
        return "lead-out" if planned == "lead-out" and doctrine == "sprint" else "domestique"

    return Plan(doctrine, tuple(role(*each) for each in enumerate(plan.roles)), plan.zones)


def with_his_own_race(plan: Plan, riders: Sequence[Racer], backed: int) -> Plan:
    """The plan with one rider freed from helping, unless a team-mate leads the race.

    If he races for the points and the team leads out a sprint, it is for him.
    """
    if plan.roles[backed] not in ("lead-out", "domestique") or any(racer.behind_s == 0 for racer in riders):
        return plan
    roles, leader = list(plan.roles), plan.roles.index("leader")
    if riders[backed].aim == "points" and plan.doctrine == "sprint":
        roles[backed], roles[leader] = (
            "leader",
            "alternate" if riders[leader].aim == "overall" else "lead-out",
        )
    else:
        roles[backed] = "free"
    return replace(plan, roles=tuple(roles))


def _controls(leader: Racer, riders: Sequence[Racer], odds: Odds, hard_tomorrow: bool) -> bool:
    """Whether the stage is worth the legs of a team's helpers, who must also ride all the others."""
    if odds.reading.finishes.sprint > tuning.SPRINTERS_DAY:
        return True
    if leader.aim == "overall" and (hard_tomorrow or leader.behind_s == 0):
        return False
    return odds.standing(leader, riders) <= tuning.CONTROLS_WITHIN


def _raids(racer: Racer, odds: Odds) -> bool:
    """Whether he needs the break: for the summits, or for a sprint on a day that will not end in one."""
    if racer.aim == "mountains":
        return odds.reading.terrain != "flat" or (racer.jersey == "mountains" and bool(odds.reading.climbs))
    return racer.aim == "points" and odds.reading.finishes.sprint <= tuning.SPRINTERS_DAY
