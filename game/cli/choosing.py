"""From `derny play`'s options to a mode. Of the settings, only the player's name is used, so that a command
rides the same race on any machine."""

from msgspec.structs import replace

from game.descent.mode import DescentMode, descent_setup
from game.keirin.mode import KeirinMode
from game.race.mode import Mode
from game.seeds import fresh_seed
from game.trial.mode import TrialMode, own_setup
from levels.catalogue import find_velodrome
from levels.challenges import RANDOM, USUAL_RULES, find_descent, random_road
from levels.files import BadInputError
from saves.settings import Settings, load_settings
from sim.track.athletes import STANDARD_GEAR, draw_field
from sim.track.setup import Gear, KeirinSetup
from sim.track.trial.medals import with_gear

_DEFAULTS = Settings()


def keirin(
    level: str | None,
    seed: int | None,
    rank: str,
    riders: int,
    round_: str,
    attempt: int,
    gear: Gear | None,
    demo: bool,
) -> Mode:
    name, velodrome = find_velodrome(_DEFAULTS.keirin.level if level is None else level)
    seed = fresh_seed() if seed is None else seed
    entrants = draw_field(seed, rank, riders, gear or STANDARD_GEAR)
    return KeirinMode(KeirinSetup(name, velodrome, rank, entrants, seed, attempt, round_, demo))


def trial(mode: str, level: str | None, seed: int | None, rank: str, gear: Gear | None, demo: bool) -> Mode:
    name, velodrome = find_velodrome(_DEFAULTS.trial.level if level is None else level)
    setup = replace(own_setup(Settings(name=_players_name()), mode, name, velodrome, rank), seed=seed or 0)
    return TrialMode(with_gear(setup, gear) if gear else setup, demo=demo, own_gear=gear is not None)


def descent(level: str | None, seed: int | None, assist: bool, demo: bool) -> Mode:
    """A level is an exact road, whatever the seed."""
    if level is None and seed is not None:
        name, challenge = RANDOM, random_road(USUAL_RULES, seed)
    else:
        name, challenge = find_descent(_DEFAULTS.descent.level if level is None else level)
    return DescentMode(descent_setup(name, challenge, _players_name(), assist, demo))


def _players_name() -> str:
    try:
        return load_settings().name
    except BadInputError:
        return _DEFAULTS.name
