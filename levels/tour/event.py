"""An event of the Tour, as its file gives it. Its discipline checks the race's setup and the measures."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from levels.tour.conditions import conditions_in
from sim.core.checks import Checked, require_between, require_kit, require_name, require_one_of
from sim.rivals.manners import MANNERS

STARS = 3
CUPS = ("bracket", "points")
MOST_RACES = 6
_MOST_PROMPTS = _MOST_LEGS = _MOST_FAILURES = 8
_LONGEST_LINE, _LONGEST_STORY = 90, 220


class Failure(Checked, frozen=True):
    """A way to lose at once, with no star."""

    when: str
    say: str

    def __post_init__(self) -> None:
        conditions_in(self.when)
        require_name("say", self.say, _LONGEST_LINE)


class Prompt(Checked, frozen=True):
    """One thing to do in a lesson. Its words name keys as `$up`, and may say `$Hold`."""

    say: str
    until: str
    for_s: float = 0.0  # how long `until` must hold without a break, on the race clock
    tapped: str | None = None  # other words, for a player who taps and does not hold
    fails: tuple[Failure, ...] = ()  # while this prompt shows

    def __post_init__(self) -> None:
        require_name("say", self.say, _LONGEST_LINE)
        require_name("tapped", self.tapped or self.say, _LONGEST_LINE)
        conditions_in(self.until)
        require_between("for_s", self.for_s, 0, 3600)
        require_between("the number of fails", len(self.fails), 0, _MOST_FAILURES)


class Leg(Checked, frozen=True):
    """A part of the opening, which is ridden unseen in one of the discipline's named ways."""

    ride: str
    until: str

    def __post_init__(self) -> None:
        conditions_in(self.until)


class RacePlan(Checked, frozen=True):
    mode: str
    setup: dict[str, Any] = msgspec.field(default_factory=dict)
    title: str = ""  # in a cup
    opening: tuple[Leg, ...] = ()
    prompts: tuple[Prompt, ...] = ()
    ends: str | None = None  # it is judged as soon as this holds, and otherwise at the finish
    fails: tuple[Failure, ...] = ()
    through: str | None = None  # in a cup, what it takes to go on; in a bracket, a win by default

    def __post_init__(self) -> None:
        require_name("title", self.title or "untitled", 24)
        require_between("the number of legs in the opening", len(self.opening), 0, _MOST_LEGS)
        require_between("the number of prompts", len(self.prompts), 0, _MOST_PROMPTS)
        require_between("the number of fails", len(self.fails), 0, _MOST_FAILURES)
        for text in self.condition_texts():
            if any(each.race for each in conditions_in(text)):
                raise ValueError(f"only a cup's stars may name a race, and not {text[:60]!r}")

    def condition_texts(self) -> Iterator[str]:
        yield from (each.until for each in self.opening)
        yield from (each.until for each in self.prompts)
        yield from (each.when for prompt in self.prompts for each in prompt.fails)
        yield from (each.when for each in self.fails)
        yield from (text for text in (self.ends, self.through) if text is not None)


class Rival(Checked, frozen=True):
    name: str
    manner: str = "tactician"  # which gives the rival things to say
    kit: tuple[str, str, str] | None = None  # jersey, trim and helmet, for the route and the card

    def __post_init__(self) -> None:
        require_name("name", self.name, 28)
        require_one_of("manner", self.manner, MANNERS)
        require_kit(self.kit or ())


class EventPlan(Checked, frozen=True):
    name: str
    story: str
    stars: tuple[str, ...]
    race: RacePlan | tuple[RacePlan, ...]
    tip: str = ""  # after a try that wins no star
    chapter: int = 0  # these two place a built-in event, and are ignored in a player's own
    place: int = 0
    rival: Rival | None = None
    cup: str | None = None
    format: int = 1

    def __post_init__(self) -> None:
        require_name("name", self.name, 28)
        require_name("story", self.story, _LONGEST_STORY)
        require_name("tip", self.tip or "none", _LONGEST_STORY)
        if len(self.stars) != STARS:
            raise ValueError(f"stars must list {STARS} conditions, not {len(self.stars)}")
        if self.cup is not None:
            require_one_of("cup", self.cup, CUPS)
            require_between("the number of a cup's races", len(self.races), 2, MOST_RACES)
        elif len(self.races) != 1:
            raise ValueError('an event has one [race], unless it says cup = "bracket" or cup = "points"')
        for condition in (each for star in self.stars for each in conditions_in(star)):
            if condition.race > (len(self.races) if self.cup else 0):
                raise ValueError(f"stars name race{condition.race}, which is not a race of a cup here")

    @property
    def races(self) -> tuple[RacePlan, ...]:
        return self.race if isinstance(self.race, tuple) else (self.race,)


class TourEvent(NamedTuple):
    id: str  # under which its stars are stored
    path: Path
    plan: EventPlan

    @property
    def name(self) -> str:
        return self.plan.name

    @property
    def mode(self) -> str:
        """Of its first race."""
        return self.plan.races[0].mode

    @property
    def is_lesson(self) -> bool:
        return bool(self.plan.races[0].prompts)

    @property
    def proofs_path(self) -> Path:
        return self.path.with_suffix(".proofs.json")
