"""The reason for a lane race's result."""

from game.modes.lanes.words import distance_words, fault_words
from sim.lanes.race import LaneResult
from sim.lanes.rules import LaneSetup

_WASTED_SHARE = 0.01
_SHELTERED_SHARE = 0.22


def verdict(setup: LaneSetup, result: LaneResult) -> tuple[str, str]:
    """The reason, and advice. A coach's failure matters more than either."""
    reason, advice = _of_the_ride(setup, result)
    if fault := max(result.faults.items(), key=lambda each: each[1].stopped, default=None):
        return reason, fault_words(*fault)
    return reason, f"The orders came from {result.player.team}." if setup.demo else advice


def _of_the_ride(setup: LaneSetup, result: LaneResult) -> tuple[str, str]:
    you, winner, energy = result.player, result.riders[0], setup.rules.energy
    share, winners_share = you.draft_share(energy), winner.draft_share(energy)
    drafted = f"Wheels saved {you.name if setup.demo else 'you'} {share:.0%} of the 30% that they can"
    compared = f"{drafted}; {winner.name} saved {winners_share:.0%}."
    if you is winner and you.time_s:
        return f"First over the line. {drafted}.", "Try another coach for your team, or write one."
    if not you.time_s and you.energy > 0:
        return "The time limit passed.", "$Hold $up to get going."
    if not you.time_s:
        reason = f"Empty, {distance_words(result.distance_m - you.reached_m)} from the line. {drafted}."
        return reason, "When the speed that you could hold turns amber, you are going too fast."
    if share < min(_SHELTERED_SHARE, winners_share - 0.03):
        return compared, "Get onto a wheel early, and tap $up until your shelter shows 30."
    if you.energy > _WASTED_SHARE * energy:
        reason = f"{you.energy / energy:.1%} of the energy was never spent."
        return reason, "Leave the wheel once you could hold 2 m/s more than it in the wind."
    return compared, "Every burst costs more than it gains, except the last. Reach your wheel gently."
