"""From `derny play`'s options to a mode. Of the settings, only the player's name is used, so that a command
rides the same race on any machine."""

import sys
from pathlib import Path

from msgspec.structs import replace

from game.cli.coaches import find_coach
from game.modes.descent.mode import DescentMode, descent_setup
from game.modes.lanes.mode import LaneMode
from game.modes.road.mode import RoadMode
from game.modes.track.trial.mode import TrialMode, own_setup
from game.modes.track.unpaced.mode import bunch_mode
from game.race.mode import Mode
from game.race.seeds import fresh_seed
from levels.catalogue import find_velodrome
from levels.challenges import RANDOM, USUAL_RULES, find_descent, random_road
from levels.courses import open_course
from levels.files import BadInputError
from levels.lanes import find_lanes
from levels.peloton import peloton
from saves.settings import Settings, load_settings
from sim.lanes.rules import LaneSetup
from sim.road.setup import RoadSetup
from sim.road.weather import weather_of
from sim.track.athletes import STANDARD_GEAR, draw_field
from sim.track.setup import FIELD_SIZES, Gear, bunch_setup
from sim.track.trial.medals import with_gear

_MOST_NAMES = 22
_DEFAULTS = Settings()


def bunch(
    mode: str,
    level: str | None,
    seed: int | None,
    rank: str,
    riders: int | None,
    players: int,
    round_: str,
    attempt: int,
    gear: Gear | None,
    demo: bool,
) -> Mode:
    name, velodrome = find_velodrome(_DEFAULTS.keirin.level if level is None else level)
    seed = fresh_seed() if seed is None else seed
    fewest, most = FIELD_SIZES[mode]
    riders = riders or min(most, _DEFAULTS.keirin.riders)
    if riders < fewest:
        raise BadInputError("--riders", f"must be at least {fewest} for the {mode}")
    setup = bunch_setup(
        mode, name, velodrome, rank, draw_field(seed, rank, riders, gear or STANDARD_GEAR, players), seed
    )
    return bunch_mode(replace(setup, attempt=attempt, round=round_, demo=demo))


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


def road(
    level: str | None,
    seed: int | None,
    seat: str | None,
    team: str | None,
    rider: str | None,
    weather: str | None,
    finale_only: bool,
    demo: bool,
) -> Mode:
    name, course, notes = open_course(_DEFAULTS.road.level if level is None else level)
    if not course.has_elevation:
        print(f"{level} has no elevation, so it is raced as flat.", file=sys.stderr)
    if notes:
        print(f"{level}: {' '.join(notes)}", file=sys.stderr)
    seed, teams = fresh_seed() if seed is None else seed, peloton()
    number = None if team is None else _named("--team", team, [each.name for each in teams])
    place = None
    if rider is not None:
        if seat == "car":
            raise BadInputError("--rider", "is for the saddle: from the car you direct the whole team")
        riders = [
            (n, p) for n, each in enumerate(teams) if number in (None, n) for p in range(len(each.riders))
        ]
        number, place = riders[_named("--rider", rider, [teams[n].riders[p].name for n, p in riders])]
    setup = RoadSetup(name, course, teams, weather_of(weather or "drawn", course, seed), seed, number or 0)
    return RoadMode(
        replace(setup, player_rider=place, seat=seat or "saddle", finale_only=finale_only, demo=demo)
    )


def lanes(level: str | None, seed: int | None, coaches: list[str], demo: bool) -> Mode:
    name, rules = find_lanes(_DEFAULTS.lanes.level if level is None else level)
    if len(coaches) > rules.teams:
        raise BadInputError(
            "--coach", f"is given {len(coaches)} times, and {name} has room for {rules.teams} teams"
        )
    entrants = [find_coach(coach) for coach in coaches or _DEFAULTS.lanes.coaches[: rules.teams]]
    setup = LaneSetup(
        name,
        rules,
        tuple(each.name for each in entrants),
        fresh_seed() if seed is None else seed,
        _players_name(),
        demo,
    )
    return LaneMode(setup, [each.hire() for each in entrants])


def saved_road(path: Path) -> Mode:
    return RoadMode.resuming(path)


def _named(option: str, wanted: str, names: list[str]) -> int:
    """A whole name, or any part that fits only one."""
    part = wanted.replace("-", " ").casefold()
    plain = [name.replace("-", " ").casefold() for name in names]
    fitting = (
        [plain.index(part)] if part in plain else [index for index, name in enumerate(plain) if part in name]
    )
    if len(fitting) != 1:
        among = [names[index] for index in fitting] or names
        some = ", ".join(among[:_MOST_NAMES]) + ", ..." * (len(among) > _MOST_NAMES)
        raise BadInputError(
            f"{option} {wanted[:40]!r}", f"fits {'several' if fitting else 'no name'}; try {some}"
        )
    return fitting[0]


def _players_name() -> str:
    try:
        return load_settings().name
    except BadInputError:
        return _DEFAULTS.name
