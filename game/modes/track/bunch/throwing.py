"""What the player's bicycle throw gained or cost."""

from collections.abc import Sequence
from typing import NamedTuple

from game.race.throw_cue import WELL_TIMED_S
from game.ui.words import ordinal
from saves.run_file import Run
from sim.bunch.body import Controls
from sim.bunch.tuning import THROW_M, THROW_OUT_S, THROW_WITHIN_M
from sim.track.keirin.result import KeirinPlacing
from sim.track.setup import KeirinSetup
from sim.track.tuning import SAMPLE_S, STEPS_PER_S
from sim.track.unpaced.race import bunch_race
from sprites.palette import AMBER, GOLD, GREEN, MIST, RED, Colour

_BEFORE_THE_THROW_S = 0.8  # in which he may have let go for it


class Throw(NamedTuple):
    """A throw, against the same race ridden again without it."""

    early_s: float  # before the best moment
    gain_m: float
    place: int
    place_without: int


def throw_of(run: Run) -> Throw | None:
    """The one player's throw at the finish, if he made one."""
    recording, index = run.recording, run.recording.result.player.number - 1
    finishes_s = [each.time_s for each in recording.events if (each.kind, each.rider) == ("finish", index)]
    if not (finishes_s and recording.result.player.time_s):
        return None
    times_s, speed_mps = recording.trace.times_s, recording.result.player.finish_mps
    near = abs(times_s - finishes_s[-1]) < THROW_WITHIN_M / speed_mps + 2 * SAMPLE_S
    reaching_s = times_s[near & (recording.trace.column("reach_m", index) > 0)]
    if not len(reaching_s):
        return None
    threw_s = reaching_s[0] - SAMPLE_S / 2
    split = round((threw_s - _BEFORE_THE_THROW_S) * STEPS_PER_S)
    steps = [held[0] for count, held in recording.commands for _ in range(count)]
    steady = [each._replace(push=steps[split].push) for each in steps[split:]]
    with_s, place = _ride_again(run.setup, index, recording.commands, split, steps[split:])
    without_s, place_without = _ride_again(run.setup, index, recording.commands, split, steady)
    if not (with_s and without_s):
        return None
    return Throw(with_s - threw_s - THROW_OUT_S, (without_s - with_s) * speed_mps, place, place_without)


def _ride_again(
    setup: KeirinSetup,
    index: int,
    commands: Sequence[tuple[int, Sequence[Controls]]],
    steps: int,
    ending: Sequence[Controls],
) -> tuple[float, int]:
    """Rides so many steps of the commands and then another ending. Returns his finishing time and place."""
    race = bunch_race(setup)
    for count, held in commands:
        if steps > 0:
            race.ride(held, min(count, steps))
        steps -= count
    you = race.riders[index]
    for command in ending:
        if not you.finish_s:
            race.ride([command], 1)
    return float(you.finish_s), 1 + sum(bool(0 < rider.finish_s < you.finish_s) for rider in race.riders)


def throw_words(throw: Throw | None, you: KeirinPlacing, ahead: KeirinPlacing | None) -> tuple[str, Colour]:
    """What the throw did, and the colour to say it in. `ahead` finished just before him."""
    if throw is None:
        short_m = (you.time_s - ahead.time_s) * you.finish_mps if you.time_s and ahead and ahead.time_s else 9
        if ahead and 0 < short_m < THROW_M:
            missed = f"You missed {ordinal(ahead.place)} by {_cm(short_m)}"
            return f"None. {missed}, and a good throw gains about 20 cm.", AMBER
        return "None. A fresh press of $up, 4 m from the line, gains about 20 cm.", MIST
    timing = f"{abs(throw.early_s):.2f} s {'early' if throw.early_s > 0 else 'late'}"
    timing = "Well timed" if abs(throw.early_s) <= WELL_TIMED_S else timing
    did = f"{timing}: it {'gained' if throw.gain_m > 0 else 'cost'} {_cm(throw.gain_m)}"
    if throw.place == throw.place_without:
        return f"{did}, and did not change your place.", GREEN if throw.gain_m > 0 else AMBER
    best = min(throw.place, throw.place_without)
    prize = "the race" if best == 1 else f"{ordinal(best)} place"
    return (f"{did}, and won you {prize}.", GOLD) if best == throw.place else (f"{did}, and {prize}.", RED)


def _cm(length_m: float) -> str:
    return f"{max(1, round(abs(length_m) * 100))} cm"
