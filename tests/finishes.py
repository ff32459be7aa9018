"""Keirins that a player finishes in a given place, by real commands."""

from functools import cache
from itertools import count

from msgspec.structs import replace

from game.modes.track.unpaced.mode import bunch_mode
from game.race.live import RaceScene
from game.race.mode import Ride, SessionRules
from game.race.sources import RecordedSource
from sim.bunch.body import Controls
from sim.track.keirin.race import Keirin
from sim.track.tuning import STEPS_PER_S
from tests.races import keirin_setup


@cache
def _kicked(seed, round_):
    """A ride on the wheels, with a kick from 260 m: its setup, commands and result."""
    setup = replace(keirin_setup(seed, attempt=1, rivals="club"), round=round_)
    race, you, steps = Keirin(setup), [each.player for each in setup.entrants].index(True), 0
    while race.contest.distance_m - race.riders[you].distance_m > 260 and not race.done:
        race.ride([Controls()], 60)
        steps += 60
    commands = [(steps, (Controls(),)), (40, (Controls(1, 1),)), (100_000, (Controls(1),))]
    for steps, held in commands[1:]:
        race.ride(held, steps)
    return setup, commands, race.result()


def about_to_finish(app, place, round_="heat", rules=None):
    """Pushes the race a second before its winner is home. It is won clearly, and the player is in touch."""

    def is_wanted(yours, margin_s, behind_s):
        return yours == place and margin_s > 0.07 and behind_s < 1

    return about_to_finish_so(app, is_wanted, round_, rules)


def about_to_finish_so(app, is_wanted, round_="heat", rules=None):
    """`is_wanted` is given the player's place, the winner's margin, and how far behind the player is."""
    for seed in count(1):
        setup, commands, result = _kicked(seed, round_)
        won_s, second_s, yours_s = (each.time_s or 999 for each in (*result.riders[:2], result.player))
        if is_wanted(result.player.place, second_s - won_s, yours_s - won_s):
            break
    app.push(scene := RaceScene(Ride(app, bunch_mode(setup), rules=rules or SessionRules(introduces=False))))
    scene.runner.sources = [RecordedSource(commands)]
    scene.runner.ride(steps=round((won_s - 1) * STEPS_PER_S))
    scene.cut()
    return scene
