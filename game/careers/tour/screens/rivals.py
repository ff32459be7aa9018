"""An event's named rival: a kit for the route, and what the two of them remember."""

from game.careers.tour.judging import Outcome
from game.race.rivalry import Said, remember, said_after
from game.shell.app import App
from levels.tour.event import Rival
from sim.rivals.history import Encounter
from sprites.palette import Kit, kit_by_name


def rivals_kit(name: str, rival: Rival | None) -> Kit:
    """The one that the event gives its rival, or else one that follows from the name."""
    if rival and rival.kit and rival.name == name:
        return Kit.from_hex(rival.kit)
    return kit_by_name(name)


def meet_the_rival(app: App, outcome: Outcome) -> Said | None:
    """Remembers a try in which the two were placed against each other, and returns what the rival says."""
    rival, last = outcome.contest.plan.rival, outcome.attempts[-1]
    if not (rival and outcome.is_over):
        return None
    order = outcome.order or ([] if last.failure else last.order)
    pair = [each for each in order if each.player or each.name == rival.name]
    if len(pair) != 2 or not any(each.player for each in pair):
        return None
    first, second = pair
    timed = outcome.contest.plan.cup != "points"
    margin_s = abs(second.time_s - first.time_s) if timed and first.time_s and second.time_s else None
    fell = not last.ended_early and last.result.player.status == "crashed"
    remember(app, {rival.name: Encounter(first.player, margin_s, incident="you-fell" if fell else "")})
    return said_after(app, rival.name, rival.manner)
