"""A team's plan for a stage, fitted to what its riders race for."""

from collections.abc import Sequence

from sim.road.odds import Odds
from sim.road.setup import Plan, Racer
from sim.road.staff import staff_plan
from sim.stage_race import tuning


def stage_plan(riders: Sequence[Racer], odds: Odds) -> Plan:
    """Starts from the plan that the staff would make for the same road as a one-day race."""
    plan = staff_plan(riders, odds)
    doctrine, roles, leader = plan.doctrine, list(plan.roles), plan.roles.index("leader")
    sprinters_day = odds.reading.finishes.sprint > tuning.SPRINTERS_DAY
    by_chance = sorted(range(len(riders)), key=lambda index: -odds.believed(riders[index]).total)
    on_time = [index for index in by_chance if riders[index].aim == "overall"]
    on_time.sort(key=lambda index: riders[index].behind_s != 0)
    has_the_jersey = any(racer.behind_s == 0 for racer in riders)

    if not sprinters_day and odds.standing(riders[leader], riders) > tuning.CONTROLS_WITHIN:
        doctrine = "offensive"
    raiders = [] if has_the_jersey else [index for index in by_chance if _raids(riders[index], odds)]
    if on_time and doctrine != "sprint" and leader not in on_time:
        roles[leader], leader = "domestique" if has_the_jersey else "free", on_time[0]
    elif not on_time and doctrine == "offensive" and (riders[leader].behind_s or 0) > tuning.NO_DANGER_S:
        raiders.append(leader)
    if leader in raiders:  # a leader never joins the break
        doctrine = "offensive"
        leader = next((index for index in [*on_time, *by_chance] if index not in raiders), leader)

    for index in range(len(riders)):
        if index == leader:
            roles[index] = "leader"
        elif index in on_time:
            roles[index] = "alternate"
        elif index in raiders:
            roles[index] = "free"
        elif (has_the_jersey and roles[index] == "free") or (
            doctrine != "sprint" and roles[index] == "lead-out"
        ):
            roles[index] = "domestique"
        elif doctrine == "offensive" and roles[index] == "alternate":
            roles[index] = "domestique" if has_the_jersey else "free"
    return Plan(doctrine, tuple(roles), plan.zones)


def _raids(racer: Racer, odds: Odds) -> bool:
    """Whether he needs the break: for the summits, or for a sprint on a day that will not end in one."""
    if racer.aim == "mountains":
        return odds.reading.terrain != "flat" or (racer.jersey == "mountains" and bool(odds.reading.climbs))
    return racer.aim == "points" and odds.reading.finishes.sprint <= tuning.SPRINTERS_DAY
