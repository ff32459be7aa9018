"""The velodrome and the riders of a track event, which its bunch races and its trials describe alike."""

from msgspec.structs import replace

from game.careers.tour.attempt import Heat
from levels.catalogue import velodromes
from levels.finding import require_listed
from sim.core.checks import Checked, require_between, require_name, require_one_of
from sim.core.streams import MAX_SEED
from sim.track.athletes import STANDARD_GEAR, draw_field, middle_rider
from sim.track.setup import CLASSES, MOST_RIDERS, Entrant, Gear, Velodrome


class FieldOptions(Checked, frozen=True, kw_only=True, rename={"class_": "class"}):
    """The races of a cup have the same riders if they give the same seed, class and number."""

    level: str
    seed: int = 0
    class_: str = "A3"
    riders: int | None = None  # the mode's usual number by default
    your_class: str | None = None  # if it is not the field's
    balance: int = 50  # yours, from 0 (a pure stayer) to 100 (a pure sprinter)
    gear: tuple[int, int] = (STANDARD_GEAR.chainring, STANDARD_GEAR.sprocket)
    rival: int | None = None  # the start number of the event's rival; the lowest that is free by default
    rival_balance: int | None = None
    rival_name: str | None = None  # for one round of a bracket, in place of the event's rival

    def __post_init__(self) -> None:
        require_between("seed", self.seed, 0, MAX_SEED)
        require_one_of("class", self.class_, CLASSES)
        require_one_of("your_class", self.your_class or self.class_, CLASSES)
        require_between("riders", 1 if self.riders is None else self.riders, 1, MOST_RIDERS)
        require_between("balance", self.balance, 0, 100)
        require_between("rival_balance", self.rival_balance or 0, 0, 100)
        if self.rival_name is not None:
            require_name("rival_name", self.rival_name, 28)


def velodrome_of(options: FieldOptions) -> Velodrome:
    require_listed("velodrome", options.level, velodromes())
    return velodromes()[options.level]


def field_of(options: FieldOptions, heat: Heat, usual_riders: int) -> tuple[Entrant, ...]:
    """The field that the seed draws, with the player's legs and the rival as the event asks."""
    field = list(
        draw_field(options.seed, options.class_, options.riders or usual_riders, Gear(*options.gear))
    )
    you = next(index for index, entrant in enumerate(field) if entrant.player)
    yours = replace(middle_rider(options.your_class or options.class_), balance=options.balance / 100)
    field[you] = replace(field[you], athlete=yours)

    others = [index + 1 for index in range(len(field)) if index != you]
    if options.rival is not None and options.rival not in others:
        raise ValueError(
            f"rival must be another rider's start number, and you are number {you + 1} of {len(field)}"
        )
    if others:
        index = (options.rival or others[0]) - 1
        rival = replace(field[index], name=options.rival_name or heat.rival or field[index].name)
        if options.rival_balance is not None:
            rival = replace(rival, athlete=replace(rival.athlete, balance=options.rival_balance / 100))
        namesakes = [each for each in others if field[each - 1].name == rival.name]
        for number in namesakes:  # a cup tells riders apart by name
            field[number - 1] = replace(field[number - 1], name=field[index].name)
        field[index] = rival
    return tuple(field)
