"""Why the player won or lost, read from the race's own figures."""

from collections.abc import Iterator

from game.race.verdict import Verdict
from game.ui.words import capitalised, ordinal
from sim.bunch.tuning import LENGTH_M
from sim.core.events import NOBODY
from sim.core.race import Result
from sim.core.recording import Recording
from sim.names import surname
from sim.track.keirin.result import KeirinPlacing
from sim.track.keirin.tuning import SHELTERED, TIME_LIMIT_S

EARLY_KICK_M = 340.0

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
_IN_REACH_M = 5.0  # races are often won from this far down at the 200 m line
_DROPPED_M = 22.0
_SPENT = 0.12
_NOTICEABLE_M = 1.5
_LATE_KICK_M = 170.0
_SHED_S = 4.0
_JUMPED_M = 40.0  # between the winner's kick and an answer that is too late


def margin_words(margin_m: float) -> str:
    lengths = f"{max(2, round(margin_m / LENGTH_M))} lengths"
    return next((name for most_m, name in _MARGINS if margin_m <= most_m), lengths)


def shed_s(recording: Recording[KeirinPlacing]) -> float:
    """How long the player kept a rider's pace from another line, and so without his shelter."""
    trace, index = recording.trace, recording.result.player.number - 1
    wheel, shelter, finish_s = (trace.column(name, index)[1:] for name in ("wheel", "shelter", "finish_s"))
    guns_s = [event.time_s for event in recording.events if event.kind == "gun"]
    times_s = trace.times_s
    shed = (
        (wheel != NOBODY) & (shelter < SHELTERED) & (finish_s == 0) & (times_s[1:] > max(guns_s, default=0))
    )
    return float((times_s[1:] - times_s[:-1])[shed].sum())


def verdict(result: Result[KeirinPlacing], shed_s: float = 0.0, places: int = 1) -> Verdict:
    """A player who needed to be in the first `places` is compared with the last rider who was."""
    you, winner = result.player, result.riders[0]
    if you.status == "crashed":
        return _crashed(result, you)
    if you.time_s is None or winner.time_s is None:
        reason = f"You were still riding {TIME_LIMIT_S:.0f} s after the winner."
        return Verdict(reason, "Stay within 5 m of a wheel, and it tows you.")
    if you is winner:
        return _won(you, result.riders[1])
    rival = result.riders[max(1, min(places, you.place - 1)) - 1]
    reason, advice = _lost(you, rival, shed_s)
    lost = "lost" if rival is winner else f"missed {ordinal(rival.place)}"
    return Verdict(f"{reason} You {lost}{_by(rival, you)}.", advice)


def to_spare(result: Result[KeirinPlacing], places: int) -> str:
    """The player's margin over the first rider outside the `places`, if both finished."""
    return "".join(_by(result.player, out).removeprefix(" by ") for out in result.riders[places : places + 1])


def between_players(result: Result[KeirinPlacing]) -> Verdict:
    better, other = (rider for rider in result.riders if rider.player)
    return Verdict(f"{better.name} beats {other.name}{_by(better, other)}.", "$retry for revenge.")


def _by(ahead: KeirinPlacing, behind: KeirinPlacing) -> str:
    """The margin between two riders, as " by a wheel", or nothing unless both finished."""
    if ahead.time_s is None or behind.time_s is None:
        return ""
    return f" by {margin_words((behind.time_s - ahead.time_s) * behind.finish_mps)}"


def _crashed(result: Result[KeirinPlacing], you: KeirinPlacing) -> Verdict:
    where = f"{you.fell_to_go_m:.0f} m from the line"
    if you.blame == you.number:
        advice = "Do not steer into an amber bar again and again."
        return Verdict(f"You made contact {where}, and it was you who fell.", advice)
    culprit = next(rider.name for rider in result.riders if rider.number == you.blame)
    return Verdict(f"You were brought down {where}, and {culprit} is to blame.", "Give a leaning rider room.")


def _won(you: KeirinPlacing, second: KeirinPlacing) -> Verdict:
    kick = f"kicked at {you.kick_to_go_m:.0f} m" if you.kick_to_go_m else "never needed full effort"
    if you.ridden == "lead-out":
        how = f"You led from the front, {kick} and held everyone off"
    elif you.ridden == "wheel":
        how = f"You {kick}, used the shelter until late and came off a wheel"
    elif you.deficit_at_200_m > 0.5:
        how = f"You {kick} and swept round from {you.deficit_at_200_m:.1f} m down at the 200 m line"
    else:
        how = f"You {kick} and had swept to the front by the 200 m line"
    return Verdict(f"{how}, to win{_by(you, second)}.", "Try a higher class, a final or another track.")


def _called(rival: KeirinPlacing) -> str:
    return "the winner" if rival.place == 1 else surname(rival.name)


def _lost(you: KeirinPlacing, rival: KeirinPlacing, shed_s: float) -> tuple[str, str]:
    """The main reason for a defeat, and advice."""
    extra_fatigue, kick_m = you.fatigue_at_200 - rival.fatigue_at_200, you.kick_to_go_m
    if you.deficit_at_200_m > _DROPPED_M and extra_fatigue < _SPENT:
        reason = f"You lost the wheel, and were {you.deficit_at_200_m:.0f} m adrift with 200 m left."
        return reason, "Close a gap with $up before it reaches 5 m."
    if kick_m is None:
        advice = "$Hold $up from about 250 m to go, and steer round with $right."
        return "You only followed wheels, and never kicked.", advice
    tired = _why_tired(you, rival, kick_m, shed_s)
    if extra_fatigue > _SPENT:
        return tired  # whatever else went wrong followed from this
    mistakes = [(_FATIGUE_M * extra_fatigue, *tired), *_positioning_mistakes(you, rival)]
    cost_m, reason, advice = max(mistakes, key=lambda mistake: mistake[0])
    if you.finish_mps > rival.finish_mps and kick_m < _LATE_KICK_M and cost_m < 2 * _NOTICEABLE_M:
        return f"You were closing at the line, but kicked only {kick_m:.0f} m out.", "Go sooner."
    if cost_m > _NOTICEABLE_M:
        return reason, advice
    if (rival.kick_to_go_m or 0) > kick_m + _JUMPED_M and you.finish_mps > rival.finish_mps:
        jumped = f"{capitalised(_called(rival))} jumped at {rival.kick_to_go_m:.0f} m"
        reason = f"{jumped}, and you answered at {kick_m:.0f} m."
        return reason, "Riders look over a shoulder before they go. Go with them, or before."
    faster_kmh = (rival.finish_mps - you.finish_mps) * 3.6
    if faster_kmh > 0:
        reason = (
            f"No big mistake: {_called(rival)}, seed {rival.seeding}, finished {faster_kmh:.1f} km/h faster."
        )
        return reason, "Take that wheel, and come off it late."
    return "No big mistake: you were the faster at the line, which came too soon.", "Go a little sooner."


def _why_tired(you: KeirinPlacing, rival: KeirinPlacing, kick_m: float, shed_s: float) -> tuple[str, str]:
    yours, theirs = f"{you.fatigue_at_200:.0%}", f"{rival.fatigue_at_200:.0%}"
    tired = f"{yours} of your force was gone at 200 m, against {_called(rival)}’s {theirs}"
    if kick_m > EARLY_KICK_M:
        return f"You kicked {kick_m:.0f} m out: {tired}.", "Wait on a wheel for longer."
    if shed_s > _SHED_S:
        advice = "Rivals shift their line to shed you. Go with them, with $left and $right."
        return f"You followed from the wrong line for {shed_s:.0f} s: {tired}.", advice
    if you.wind_m > rival.wind_m:
        return f"You rode {you.wind_m:.0f} m in the wind: {tired}.", "Stay in the pale trail of a wheel."
    return f"Chasing cost you: {tired}.", "Take a wheel as it passes, before a gap opens."


def _positioning_mistakes(you: KeirinPlacing, rival: KeirinPlacing) -> Iterator[tuple[float, str, str]]:
    """Each one's cost in metres, with a reason and advice."""
    reason = f"You were boxed in for {you.boxed_s:.1f} s of your sprint."
    yield _BOXED_M_PER_S * you.boxed_s, reason, "Steer out with $right before a rider comes alongside."

    too_far_m = you.deficit_at_200_m - max(_IN_REACH_M, rival.deficit_at_200_m)
    reason = f"You were {you.deficit_at_200_m:.0f} m behind the leader with 200 m left: too far back."
    yield too_far_m, reason, "Move up earlier, on the wheel of a rider who is going past."

    wide_m = you.wide_m - rival.wide_m
    reason = f"Your high line was {wide_m:.1f} m longer than {_called(rival)}’s."
    yield wide_m, reason, "Pass close, and drop down with $left when the way is clear."
