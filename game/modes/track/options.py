"""The track's options on the command line, and the setups that they ask for."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.modes.options import RaceRequest, option, two_numbers
from levels.catalogue import find_velodrome
from levels.files import BadInputError
from saves.schemas.track import KeirinChoices, TrialChoices
from sim.core.streams import MAX_SEED
from sim.track.athletes import STANDARD_GEAR, draw_field, middle_rider
from sim.track.setup import (
    CLASSES,
    FEWEST_RIDERS,
    FIELD_SIZES,
    MOST_RIDERS,
    ROUNDS,
    Entrant,
    Gear,
    KeirinSetup,
    TrialSetup,
    Velodrome,
    bunch_setup,
)


def _gear(text: str) -> Gear:
    return Gear(*two_numbers(text, "[/xX×]", "51/13"))


@dataclass(frozen=True)
class ClassOption:
    class_: str = option("A3", "The field's class; A3 by default.", choices=CLASSES)


@dataclass(frozen=True)
class TrialOptions(ClassOption):
    gear: Gear | None = option(None, "Your gear.", parser=_gear, metavar="51/13")


@dataclass(frozen=True)
class SprintOptions(TrialOptions):
    players: int = option(1, "The second rides with WASD.", min=1, max=2)
    round: str = option("heat", "It raises Tension.", choices=ROUNDS)
    attempt: int = option(0, "Which retry of this seed.", min=0, max=MAX_SEED)


@dataclass(frozen=True)
class FieldOptions(SprintOptions):
    riders: int = option(
        KeirinChoices().riders, "The field; 6 by default.", min=FEWEST_RIDERS, max=MOST_RIDERS
    )


def bunch_from(mode: str, request: RaceRequest, options: SprintOptions) -> KeirinSetup:
    name, velodrome = find_velodrome(request.level_or(KeirinChoices().level))
    seed, rank, fewest = request.seed(), options.class_, FIELD_SIZES[mode][0]
    riders = options.riders if isinstance(options, FieldOptions) else fewest
    if riders < fewest:
        raise BadInputError("--riders", f"must be at least {fewest} for the {mode}")
    field = draw_field(seed, rank, riders, options.gear or STANDARD_GEAR, options.players)
    setup = bunch_setup(mode, name, velodrome, rank, field, seed)
    return replace(setup, attempt=options.attempt, round=options.round, demo=request.demo)


def trial_from(mode: str, request: RaceRequest, options: TrialOptions) -> TrialSetup:
    name, velodrome = find_velodrome(request.level_or(TrialChoices().level))
    choices = TrialChoices(mode, rank=options.class_)
    setup = trial_setup(request.player_name, choices, name, velodrome, options.gear)
    return replace(setup, seed=request.given_seed or 0)


def trial_setup(
    name: str, choices: TrialChoices, level: str, velodrome: Velodrome, gear: Gear | None = None
) -> TrialSetup:
    entrant = Entrant(name, "Solo", middle_rider(choices.rank), gear or choices.gear, True)
    return TrialSetup(choices.mode, level, velodrome, choices.rank, entrant)
