"""The track's options on the command line, and the setups that they ask for."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.modes.options import RaceRequest, option, players_option, rivals_option, two_numbers
from levels.catalogue import find_velodrome
from levels.files import BadInputError
from saves.schemas.track import KeirinChoices, TrialChoices
from sim.core.streams import MAX_SEED
from sim.track import setup as track
from sim.track.athletes import STANDARD_GEAR, draw_field, middle_rider


def _gear(text: str) -> track.Gear:
    return track.Gear(*two_numbers(text, "[/xX×]", "51/13"))


@dataclass(frozen=True)
class ClassOption:
    class_: str = option("A3", "The field's class; A3 by default.", choices=track.CLASSES)


@dataclass(frozen=True)
class TrialOptions(ClassOption):
    gear: track.Gear | None = option(None, "Your gear.", parser=_gear, metavar="51/13")


@dataclass(frozen=True)
class RivalsOption(ClassOption):
    rivals: str = rivals_option()


@dataclass(frozen=True)
class SprintOptions(RivalsOption, TrialOptions):
    players: int = players_option()
    balance: int = option(50, "You, from 0 (a pure stayer) to 100 (a pure sprinter).", min=0, max=100)
    round: str = option("heat", "It raises Tension.", choices=track.ROUNDS)
    attempt: int = option(0, "Which retry of this seed.", min=0, max=MAX_SEED)


@dataclass(frozen=True)
class FieldOptions(SprintOptions):
    riders: int = option(
        KeirinChoices().riders,
        "The field, up to 9; 6 by default.",
        min=track.FEWEST_RIDERS,
        max=track.MOST_RIDERS,
    )


def bunch_from(mode: str, request: RaceRequest, options: SprintOptions) -> track.KeirinSetup:
    name, velodrome = find_velodrome(request.level_or(KeirinChoices().level))
    seed, rank, fewest = request.seed(), options.class_, track.FIELD_SIZES[mode][0]
    riders = options.riders if isinstance(options, FieldOptions) else fewest
    if riders < fewest:
        raise BadInputError("--riders", f"must be at least {fewest} for the {mode}")
    field = draw_field(
        seed, rank, riders, options.gear or STANDARD_GEAR, options.players, options.balance / 100
    )
    setup = track.bunch_setup(mode, name, velodrome, rank, field, seed)
    return replace(
        setup, attempt=options.attempt, round=options.round, demo=request.demo, rivals=options.rivals
    )


def trial_from(mode: str, request: RaceRequest, options: TrialOptions) -> track.TrialSetup:
    name, velodrome = find_velodrome(request.level_or(TrialChoices().level))
    choices = TrialChoices(mode, rank=options.class_)
    setup = trial_setup(request.player_name, choices, name, velodrome, options.gear)
    return replace(setup, seed=request.given_seed or 0)


def trial_setup(
    name: str, choices: TrialChoices, level: str, velodrome: track.Velodrome, gear: track.Gear | None = None
) -> track.TrialSetup:
    entrant = track.Entrant(name, "Solo", middle_rider(choices.rank), gear or choices.gear, True)
    return track.TrialSetup(choices.mode, level, velodrome, choices.rank, entrant)
