"""Why the player won or lost, read from the race's own figures."""

from game.race.verdict import Verdict
from sim.bunch.tuning import LENGTH_M
from sim.core.race import Result
from sim.track.keirin.result import KeirinPlacing
from sim.track.keirin.tuning import TIME_LIMIT_S

# Up to so many metres, a margin is called...
_MARGINS = (
    (0.06, "a tyre"),
    (0.24, "a quarter of a wheel"),
    (0.48, "half a wheel"),
    (0.8, "a wheel"),
    (1.3, "half a length"),
    (2.6, "a length"),
)

# Rough worth of each mistake in metres at the line, to find the one that cost most.
_BOXED_M_PER_S = 1.6
_FATIGUE_M = 40.0  # for all of a rider's force
_DEFICIT_SHARE = 1.0
_IN_REACH_M = 5.0  # races are often won from this far down at the 200 m line
_DROPPED_M = 22.0
_SPENT = 0.12
_NOTICEABLE_M = 1.5
_EARLY_KICK_M = 340.0
_LATE_KICK_M = 170.0


def margin_words(margin_m: float) -> str:
    return next((name for most_m, name in _MARGINS if margin_m <= most_m), None) or (
        f"{max(2, round(margin_m / LENGTH_M))} lengths"
    )


def verdict(result: Result[KeirinPlacing]) -> Verdict:
    you, winner = result.player, result.riders[0]
    if you.status == "crashed":
        return _crashed(result, you)
    if you.time_s is None or winner.time_s is None:
        return Verdict(
            f"You were still riding {TIME_LIMIT_S:.0f} s after the winner.",
            "Stay within 5 m of a wheel, and it tows you.",
        )
    if you is winner:
        return _won(you, result.riders[1])
    margin_m = (you.time_s - winner.time_s) * you.finish_mps
    reason, advice = _lost(you, winner)
    return Verdict(f"{reason} You lost by {margin_words(margin_m)}.", advice)


def between_players(result: Result[KeirinPlacing]) -> Verdict:
    better, other = (rider for rider in result.riders if rider.player)
    by = ""
    if better.time_s and other.time_s:
        by = f" by {margin_words((other.time_s - better.time_s) * other.finish_mps)}"
    return Verdict(f"{better.name} beats {other.name}{by}.", "R for revenge.")


def _crashed(result: Result[KeirinPlacing], you: KeirinPlacing) -> Verdict:
    if you.blame == you.number:
        return Verdict(
            f"You made contact {you.fell_to_go_m:.0f} m from the line, and it was you who fell.",
            "Do not steer into an amber bar again and again.",
        )
    culprit = next(rider for rider in result.riders if rider.number == you.blame)
    return Verdict(
        f"You were brought down {you.fell_to_go_m:.0f} m from the line, and {culprit.name} is to blame.",
        "Give a leaning rider room.",
    )


def _won(you: KeirinPlacing, second: KeirinPlacing) -> Verdict:
    by = ""
    if you.time_s is not None and second.time_s is not None:
        by = f" by {margin_words((second.time_s - you.time_s) * second.finish_mps)}"
    kick = f"kicked at {you.kick_to_go_m:.0f} m" if you.kick_to_go_m else "never needed full effort"
    if you.ridden == "lead-out":
        how = f"You led from the front, {kick} and held everyone off"
    elif you.ridden == "wheel":
        how = f"You {kick}, used the shelter until late and came off a wheel"
    elif you.deficit_at_200_m > 0.5:
        how = f"You {kick} and swept round from {you.deficit_at_200_m:.1f} m down at the 200 m line"
    else:
        how = f"You {kick} and had swept to the front by the 200 m line"
    return Verdict(f"{how}, to win{by}.", "Try a higher class, a final or another track.")


def _lost(you: KeirinPlacing, winner: KeirinPlacing) -> Verdict:
    if you.deficit_at_200_m > _DROPPED_M and you.fatigue_at_200 - winner.fatigue_at_200 < _SPENT:
        reason = f"You lost the wheel, and were {you.deficit_at_200_m:.0f} m adrift with 200 m left."
        return Verdict(reason, "Close a gap with $up before it reaches 5 m.")
    if you.kick_to_go_m is None:
        return Verdict(
            "You only followed wheels, and never kicked.",
            "$Hold $up from about 250 m to go, and steer round with $right.",
        )
    yours, winners = f"{you.fatigue_at_200:.0%}", f"{winner.fatigue_at_200:.0%}"
    tired = f"{yours} of your force was gone at 200 m, against the winner’s {winners}"
    if you.kick_to_go_m > _EARLY_KICK_M:
        spent = Verdict(f"You kicked {you.kick_to_go_m:.0f} m out: {tired}.", "Wait on a wheel for longer.")
    elif you.wind_m > winner.wind_m:
        spent = Verdict(
            f"You rode {you.wind_m:.0f} m in the wind: {tired}.", "Stay in the pale trail of a wheel."
        )
    else:
        spent = Verdict(f"Chasing cost you: {tired}.", "Take a wheel as it passes, before a gap opens.")
    if you.fatigue_at_200 - winner.fatigue_at_200 > _SPENT:
        return spent  # whatever else went wrong followed from this
    wide_m = you.wide_m - winner.wide_m
    costs_m = [
        (_FATIGUE_M * (you.fatigue_at_200 - winner.fatigue_at_200), spent),
        (
            _BOXED_M_PER_S * you.boxed_s,
            Verdict(
                f"You were boxed in for {you.boxed_s:.1f} s of your sprint.",
                "Steer out with $right before a rider comes alongside.",
            ),
        ),
        (
            _DEFICIT_SHARE * (you.deficit_at_200_m - max(_IN_REACH_M, winner.deficit_at_200_m)),
            Verdict(
                f"You were {you.deficit_at_200_m:.0f} m behind the leader with 200 m left: too far back.",
                "Move up earlier, on the wheel of a rider who is going past.",
            ),
        ),
        (
            wide_m,
            Verdict(
                f"Your high line was {wide_m:.1f} m longer than the winner’s.",
                "Pass close, and drop down with $left when the way is clear.",
            ),
        ),
    ]
    cost_m, worst = max(costs_m, key=lambda cost: cost[0])
    if you.finish_mps > winner.finish_mps and you.kick_to_go_m < _LATE_KICK_M and cost_m < 2 * _NOTICEABLE_M:
        return Verdict(
            f"You were closing at the line, but kicked only {you.kick_to_go_m:.0f} m out.", "Go sooner."
        )
    if cost_m > _NOTICEABLE_M:
        return worst
    faster_kmh = (winner.finish_mps - you.finish_mps) * 3.6
    if faster_kmh > 0:
        reason = f"No big mistake: the winner, seed {winner.seeding}, finished {faster_kmh:.1f} km/h faster."
        return Verdict(reason, "Take his wheel, and come off it late.")
    return Verdict(
        "No big mistake: you were the faster at the line, which came too soon.", "Go a little sooner."
    )
