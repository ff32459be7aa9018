"""From the attempts at an event's races to its stars, and the rules of cups."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.careers.tour.attempt import Attempt, Heat, Placed, require_known
from game.careers.tour.disciplines import TOUR_MODES, discipline_of
from game.careers.tour.measures import Measure, as_a_place, unit, yes_or_no
from game.modes.catalogue import MODES
from game.ui.words import counted, listed
from levels.files import BadInputError
from levels.tour.conditions import Condition, conditions_in
from levels.tour.event import RacePlan, TourEvent
from sim.names import surname
from sim.track.athletes import PLAYER_NAME

_WINNERS_POINTS, _POINTS_A_PLACE = 40, 2  # as in the omnium


class Star(NamedTuple):
    words: str
    won: bool
    reading: str  # the figure that decided it, or that is nearest to doing so


class Scored(NamedTuple):
    rider: Placed
    points: tuple[int, ...]  # in each race so far


class StarRules:
    """What an event's stars ask for, in words. It builds no race. Raises BadInputError for unknown names."""

    def __init__(self, event: TourEvent) -> None:
        self.event, self.plan = event, event.plan
        for race in self.plan.races:
            require_known(event, "mode", [race.mode], TOUR_MODES)
        self.stars = [conditions_in(star) for star in self.plan.stars]
        self.star_words = [self._star_words(star) for star in self.stars]

    def measure(self, condition: Condition) -> Measure[Any]:
        if condition.race or not self.plan.cup:
            mode = self.plan.races[max(0, condition.race - 1)].mode
            measures = discipline_of(mode).every_measure
            require_known(self.event, f"measure in {mode}", [condition.measure], measures)
            return measures[condition.measure]
        if condition.measure not in _CUP_MEASURES:
            cause = f"{condition.measure!r} is no measure of a cup: try {', '.join(_CUP_MEASURES)}"
            raise BadInputError(self.event.path, f"{cause}, or a race's own as race1.{condition.measure}")
        return _CUP_MEASURES[condition.measure]

    def _star_words(self, star: Sequence[Condition]) -> str:
        first, *more = map(self._words, star)
        return listed([first, *(each[0].lower() + each[1:] for each in more)])

    def _words(self, condition: Condition) -> str:
        rival = surname(self.plan.rival.name) if self.plan.rival else "your rival"
        if not (words := self.measure(condition).words(condition, rival)):
            way = "at most" if condition.at_most else "at least"
            raise BadInputError(self.event.path, f"a star cannot ask for {condition.measure} to be {way}")
        if condition.race:
            return f"{race_title(self.plan.races[condition.race - 1])}: {words[0].lower()}{words[1:]}"
        return words


class Contest(StarRules):
    """An event, checked and ready to be tried. Raises BadInputError if it cannot be."""

    def __init__(self, event: TourEvent, player_name: str = PLAYER_NAME) -> None:
        super().__init__(event)
        self.heats = [
            Heat(event, index, discipline_of(race.mode), player_name)
            for index, race in enumerate(self.plan.races)
        ]


class Outcome(NamedTuple):
    """A try at an event: an attempt at each of its races so far."""

    contest: Contest
    attempts: Sequence[Attempt]

    @property
    def knocked_out(self) -> bool:
        return self.contest.plan.cup is not None and self.rounds < sum(each.over for each in self.attempts)

    @property
    def is_over(self) -> bool:
        return self.knocked_out or sum(each.over for each in self.attempts) == len(self.contest.heats)

    @property
    def rounds(self) -> int:
        """How many races the player has come through."""
        return sum(each.over and is_through(each) for each in self.attempts)

    @property
    def table(self) -> list[Scored]:
        """A cup on points, best first. The latest race breaks ties."""
        orders = [each.order for each in self.attempts if each.over]
        riders = {_who(rider): rider for order in reversed(orders) for rider in order}
        points = [Counter({_who(each): _points(n) for n, each in enumerate(order)}) for order in orders]
        table = [Scored(rider, tuple(race[who] for race in points)) for who, rider in riders.items()]
        return sorted(table, key=lambda line: -sum(line.points))

    @property
    def order(self) -> list[Placed]:
        """The event's result. It is empty if the event was not ridden to a finish among others."""
        last, cup = self.attempts[-1], self.contest.plan.cup
        if len(self.attempts) < len(self.contest.heats) or not last.over:
            return []
        if cup == "points":
            return [] if self.knocked_out else [line.rider for line in self.table]
        return [] if last.ended_early or len(last.order) < 2 else last.order

    @property
    def stars(self) -> list[Star]:
        return [
            Star(words, self.is_over and self.meets(star), self._reading(star))
            for star, words in zip(self.contest.stars, self.contest.star_words, strict=True)
        ]

    @property
    def won(self) -> frozenset[int]:
        """The stars that it wins, counted from 1."""
        return frozenset(number for number, star in enumerate(self.stars, 1) if star.won)

    def value(self, condition: Condition) -> float | None:
        if self.contest.plan.cup and not condition.race:
            return self.contest.measure(condition).read(self)
        attempt = self._attempt_of(condition)
        return attempt.value(condition.measure) if attempt else None

    def meets(self, conditions: Sequence[Condition]) -> bool:
        """As things stand. Nothing counts from a race that was lost outright."""
        failed = any(attempt and attempt.failure for attempt in map(self._attempt_of, conditions))
        return not failed and all(each.holds(self.value(each)) for each in conditions)

    def _attempt_of(self, condition: Condition) -> Attempt | None:
        index = condition.race - 1 if self.contest.plan.cup else 0
        return self.attempts[index] if 0 <= index < len(self.attempts) else None

    def _reading(self, star: Sequence[Condition]) -> str:
        """A figure says more than a yes, and a no says nothing until the try is over."""
        figures = [each for each in star if self.contest.measure(each).show is not yes_or_no]
        telling = [*figures, *star] if self.is_over else figures
        unmet = [each for each in telling if not each.holds(self.value(each))]
        unmet.sort(key=lambda each: self.value(each) is None)
        if not (deciding := next(iter(unmet or figures[::-1] or telling), None)):
            return ""
        if (value := self.value(deciding)) is None:
            return "–"
        return self.contest.measure(deciding).show(value if deciding in figures else deciding.holds(value))


def race_title(race: RacePlan) -> str:
    return race.title or MODES[race.mode].title


def place_in(order: Sequence[Placed]) -> int | None:
    return next((place for place, rider in enumerate(order, 1) if rider.player), None)


def is_through(attempt: Attempt) -> bool:
    """Whether a cup goes on after this race."""
    if through := attempt.heat.plan.through:
        return not attempt.failure and attempt.meets(through)
    return not attempt.failure and (attempt.heat.event.plan.cup != "bracket" or _is_a_win(attempt))


def _is_a_win(attempt: Attempt) -> bool:
    """A rider who is alone on the road wins only by reaching the line."""
    if attempt.failure or not attempt.over or place_in(order := attempt.order) != 1:
        return False
    return len(order) > 1 or order[0].time_s is not None


def _who(rider: Placed) -> str:
    return "" if rider.player else rider.name


def _points(riders_ahead: int) -> int:
    return max(1, _WINNERS_POINTS - _POINTS_A_PLACE * riders_ahead)


def _cup_place(outcome: Outcome) -> int | None:
    if outcome.contest.plan.cup == "points" and not outcome.is_over:
        return place_in([line.rider for line in outcome.table])
    return place_in(outcome.order)


def _cup_place_words(place: float) -> str:
    return {1: "Win the cup", 3: "End on the podium"}.get(round(place), f"End in the top {place:.0f}")


_CUP_MEASURES: dict[str, Measure[Outcome]] = {
    "place": Measure(_cup_place, as_a_place, at_most=_cup_place_words),
    "points": Measure(
        lambda outcome: sum(sum(line.points) for line in outcome.table if line.rider.player),
        unit("points"),
        at_least="Score {}",
    ),
    "wins": Measure(
        lambda outcome: sum(map(_is_a_win, outcome.attempts)),
        at_least=lambda wins: f"Win {counted(round(wins), 'race')}",
    ),
    "rounds": Measure(
        lambda outcome: outcome.rounds,
        at_least=lambda rounds: f"Come through {counted(round(rounds), 'round')}",
    ),
}
