"""Races for tests to ride."""

from msgspec.structs import replace

from levels.catalogue import velodromes
from saves.run_file import new_run
from sim.bunch.motion import place_on_lap
from sim.core.recording import replay_commands
from sim.track.athletes import STANDARD_GEAR, draw_field, middle_rider
from sim.track.keirin.race import Keirin
from sim.track.setup import Entrant, KeirinSetup, TrialSetup
from sim.track.trial.race import TimeTrial
from sim.track.trial.state import TrialControls


def keirin_setup(seed=1, level="outdoor-400", rank="A3", riders=6, player=True, **changes):
    entrants = draw_field(seed, rank, riders, STANDARD_GEAR if player else None)
    return KeirinSetup(level, velodromes()[level], rank, entrants, seed, **changes)


def staged(*places, level="outdoor-400", athletes=None, seed=1, at_m=200.0):
    """Human riders put at (metres ahead, offset, speed), with the pacer long gone."""
    setup = keirin_setup(seed, level, riders=max(2, len(places)), player=False)
    athletes = athletes or [middle_rider("A3")] * len(setup.entrants)
    entrants = tuple(
        replace(entrant, athlete=athlete, gear=STANDARD_GEAR, player=True)
        for entrant, athlete in zip(setup.entrants, athletes, strict=True)
    )
    race = Keirin(replace(setup, entrants=entrants))
    race.contest.time_s, race.contest.steps, race.contest.pacer_off = 20.0, 2400, True
    far_behind = [(-70.0, 0.3, 14.0)] * (len(entrants) - len(places))
    for rider, place in zip(race.riders, [*places, *far_behind, (-100.0, -2.5, 0.0)], strict=True):
        ahead_m, rider.offset_m, rider.speed_mps = place
        rider.distance_m = at_m + ahead_m
        rider.keep_mps = rider.speed_mps
        place_on_lap(race.contest, rider)
    return race


def trial_setup(mode="kilo", level="indoor-250", rank="A3", name="You", gear=STANDARD_GEAR):
    return TrialSetup(
        mode, level, velodromes()[level], rank, Entrant(name, "Solo", middle_rider(rank), gear, True)
    )


def trial_run(start_steps=0, marks=(), **details):
    """A ride that holds ↑ from so many steps after the countdown begins. A 200 m stops after one pass."""
    setup = trial_setup(**details)
    commands = [(1 + start_steps, (TrialControls(),)), (4500, (TrialControls(up=True),))]
    commands.append((10**6, (TrialControls(up=True, stop=True),)))
    return new_run(setup, replay_commands(TimeTrial(setup), commands), marks)
