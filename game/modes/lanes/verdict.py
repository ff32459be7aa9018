"""The reason for a lane race's result."""

from game.modes.lanes.words import fault_words
from game.race.stakes import FOR_THE_WIN, Stakes
from game.race.verdict import Verdict
from game.ui.words import capitalised, distance_words
from sim.lanes.race import LaneResult
from sim.lanes.rules import LaneSetup

_WASTED_SHARE = 0.01
_SHELTERED_SHARE = 0.22


def verdict(setup: LaneSetup, result: LaneResult, stakes: Stakes = FOR_THE_WIN) -> tuple[str, str]:
    """The reason, and advice. A coach's failure matters more than either."""
    you, places = result.player, stakes.needed.places
    found = Verdict(*_of_the_ride(setup, result, places))
    if you.place > 1 and stakes == FOR_THE_WIN and not setup.demo and (team := _team_win(result)):
        found = Verdict(team, found.reason)
    first_out = result.riders[places : places + 1]
    spare = [f"{out.time_s - you.time_s:.2f} s" for out in first_out if out.time_s and you.time_s]
    reason, advice = stakes.judge(you.place if you.time_s else None, found, "".join(spare))
    if fault := max(result.faults.items(), key=lambda each: each[1].stopped, default=None):
        return reason, fault_words(*fault)
    return reason, f"The orders came from {capitalised(result.player.team)}." if setup.demo else advice


def _team_win(result: LaneResult) -> str:
    """A sentence, if the player's team has more points than any other."""
    you, others = result.player, dict(result.points)
    ours, theirs = others.pop(you.team), max(others.values(), default=None)
    if theirs is None or ours <= theirs:
        return ""
    share = f"{you.points} of them yours" if you.points else "though none was yours"
    return f"Your team won by {ours} points to {theirs}, {share}."


def _of_the_ride(setup: LaneSetup, result: LaneResult, places: int) -> tuple[str, str]:
    """He is compared with the last rider who was in the first `places`."""
    you, energy = result.player, setup.rules.energy
    rival = result.riders[max(1, min(places, you.place - 1)) - 1]
    share, rivals_share = you.draft_share(energy), rival.draft_share(energy)
    drafted = (
        f"{capitalised(you.name)} saved {share:.0%} of the 30% that wheels can"
        if setup.demo
        else f"Wheels saved you {share:.0%} of the 30% that they can"
    )
    compared = f"{drafted}; {capitalised(rival.name)} saved {rivals_share:.0%}."
    if you.place == 1 and you.time_s:
        return f"First over the line. {drafted}.", "Try another coach for your team, or write one."
    if not you.time_s and you.energy > 0:
        return "The time limit passed.", "$Hold $up to get going."
    if not you.time_s:
        reason = f"Empty, {distance_words(result.distance_m - you.reached_m)} from the line. {drafted}."
        return reason, "When the speed that you could hold turns amber, you are going too fast."
    if share < min(_SHELTERED_SHARE, rivals_share - 0.03):
        return compared, "Get onto a wheel early, and tap $up until your shelter shows 30."
    if you.energy > _WASTED_SHARE * energy:
        reason = f"{you.energy / energy:.1%} of the energy was never spent."
        return reason, "Leave the wheel once you could hold 2 m/s more than it in the wind."
    return compared, "Every burst costs more than it gains, except the last. Reach your wheel gently."
