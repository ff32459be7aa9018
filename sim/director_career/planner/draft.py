"""A programme being worked on: who can race where, what a place is worth, and putting riders in and out."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from sim.director_career import form, tuning
from sim.director_career.planner.brief import Brief, aptitude, claim
from sim.director_career.programme import Objective, PlaceReason, Programme

_WINDOW = len(tuning.PREPARATION)


def window_before(first: int) -> int:
    """The days of preparation for a race that starts on day `first`, as a bit mask."""
    return ((1 << _WINDOW) - 1) << first >> _WINDOW


def camp_span(first: int) -> int:
    """The days of a camp that starts on day `first`, as a bit mask."""
    return ((1 << len(tuning.CAMP)) - 1) << first


class Draft:
    """Queries and edits a programme, in place. Ties between riders go to the lowest index."""

    def __init__(self, brief: Brief, programme: Programme) -> None:
        self.brief, self.programme = brief, programme
        self.entries, self.roles, self.races = programme.entries, programme.roles, brief.races
        self._spans = {race: self.races[race].span for race in self.entries}
        self._busy = dict.fromkeys(brief.riders, 0)
        self.days = dict.fromkeys(brief.riders, 0)
        for race, entry in self.entries.items():
            for rider in entry.places:
                self._busy[rider] |= self._spans[race]
                self.days[rider] += self.races[race].days
        self.reserve_windows()

    @cached_property
    def aptitudes(self) -> dict[int, dict[int, float]]:
        """Each rider's aptitude for each race, by race and then by rider."""
        riders = self.brief.riders.items()
        return {
            race: {rider: aptitude(known.aptitudes, self.races[race]) for rider, known in riders}
            for race in self.entries
        }

    def claims(self, race: int) -> dict[int, float]:
        """Each rider's claim to lead a race, the best first."""
        riders = self.brief.riders.items()
        claims = {rider: claim(known.aptitudes, self.races[race]) for rider, known in riders}
        return dict(sorted(claims.items(), key=lambda item: (-item[1], item[0])))

    def worthy_leaders(self, race: int, rivals: Iterable[int]) -> list[int]:
        """The riders whom none of `rivals` outclasses, the best first. A tier that the player set stands."""
        claims = self.claims(race)
        least = max((claims[rider] for rider in rivals), default=0.0) - tuning.OUTCLASSED
        return [
            rider
            for rider in claims
            if claims[rider] >= least or (self.roles[rider].yours and self.roles[rider].terrain)
        ]

    @property
    def open_races(self) -> list[int]:
        return [race for race in self.entries if self.is_open(race)]

    def reserve_windows(self) -> None:
        """Recomputes each rider's days of preparation and of camps."""
        self.windows = dict.fromkeys(self.brief.riders, 0)
        for rider, race in form.peaks(self.programme):
            self.windows[rider] |= window_before(self.races[race].first)
        self.camps = dict.fromkeys(self.brief.riders, 0)
        for rider, first in self.programme.camps:
            self.camps[rider] |= camp_span(first)

    def is_open(self, race: int) -> bool:
        """Whether the race's entry may still change."""
        return self.races[race].first >= self.brief.open_from and not self.entries[race].forfeit

    def vacancies(self, race: int) -> int:
        return self.races[race].starters - len(self.entries[race].places)

    def is_fit(self, rider: int, race: int) -> bool:
        return self.brief.riders[rider].out_until <= self.races[race].first

    def is_in_camp(self, rider: int, race: int) -> bool:
        return bool(self.camps[rider] & self._spans[race])

    def is_available(self, rider: int, race: int) -> bool:
        """Whether neither an injury, a camp nor the player keeps him out of the race."""
        barred = rider in self.entries[race].absent or self.is_in_camp(rider, race)
        return not barred and self.is_fit(rider, race)

    def can_race(self, rider: int, race: int) -> bool:
        return not self._busy[rider] & self._spans[race] and self.is_available(rider, race)

    def is_preparing(self, rider: int, race: int) -> bool:
        return bool(self.windows[rider] & self._spans[race])

    def limit(self, rider: int) -> float:
        return self.roles[rider].limit

    def suits(self, rider: int, race: int) -> bool:
        """Whether he can ride the race at no cost to his limit or his preparation."""
        within = self.days[rider] + self.races[race].days <= self.limit(rider)
        return within and self.can_race(rider, race) and not self.is_preparing(rider, race)

    def objective(self, rider: int, race: int) -> Objective | None:
        return next(
            (each for each in self.programme.objectives if (each.rider, each.race) == (rider, race)), None
        )

    def is_key_race(self, race: int) -> bool:
        """Whether the player has made it a key race for any rider."""
        return any(each.yours and each.race == race for each in self.programme.objectives)

    def is_protected(self, rider: int, race: int) -> bool:
        """Whether a decision of the player's keeps the rider in the race."""
        objective = self.objective(rider, race)
        return self.entries[race].places.get(rider) == "imposed" or bool(objective and objective.yours)

    def is_movable(self, rider: int, race: int) -> bool:
        """Whether the staff may take this starter out of the race."""
        imposed = self.entries[race].places[rider] == "imposed"
        return self.is_open(race) and not imposed and self.objective(rider, race) is None

    def races_of(self, rider: int) -> list[int]:
        return [race for race, entry in self.entries.items() if rider in entry.places]

    def clashes(self, rider: int, race: int) -> list[int]:
        """The rider's other races that overlap this one."""
        return [
            other
            for other in self.races_of(rider)
            if other != race and self._spans[other] & self._spans[race]
        ]

    def leader(self, race: int) -> int | None:
        """Returns the planned leader, or in a C race a rider of its terrain. If None, the briefing picks."""
        entry = self.entries[race]
        objectives = sorted(self.programme.objectives, key=lambda each: not each.yours)
        planned = [each.rider for each in objectives if (each.race, each.duty) == (race, "leader")]
        if entry.priority == "C":
            worthy = self.worthy_leaders(race, entry.places)
            planned += [rider for rider in worthy if self.roles[rider].terrain == self.races[race].terrain]
        return next((rider for rider in planned if rider in entry.places), None)

    def score(self, rider: int, race: int) -> float:
        """How good a pick he is: his aptitude, less penalties for too many days or a spoilt preparation."""
        entry = self.entries[race]
        days = self.days[rider] + self.races[race].days * (rider not in entry.places)
        return (
            self.aptitudes[race][rider]
            - tuning.PRESSURE[entry.priority] * (days - self.roles[rider].target)
            - tuning.OVERRUN * max(0.0, days - self.limit(rider))
            - tuning.IN_A_WINDOW * self.is_preparing(rider, race)
        )

    def best_first(self, riders: Iterable[int], race: int) -> list[int]:
        return sorted(riders, key=lambda rider: (-self.score(rider, race), rider))

    def candidates(self, race: int) -> list[int]:
        return self.best_first((rider for rider in self.brief.riders if self.can_race(rider, race)), race)

    def put(self, rider: int, race: int, why: PlaceReason) -> None:
        self.entries[race].places[rider] = why
        self._busy[rider] |= self._spans[race]
        self.days[rider] += self.races[race].days

    def take(self, rider: int, race: int) -> PlaceReason:
        """Takes the rider out of the race, and returns why he was in it."""
        self._busy[rider] &= ~self._spans[race]
        self.days[rider] -= self.races[race].days
        return self.entries[race].places.pop(rider)

    def seat(self, rider: int, race: int, why: Literal["imposed", "objective"]) -> bool:
        """Puts a rider in a race, displacing the staff's picks. Returns False if it cannot."""
        entry, clashes = self.entries[race], self.clashes(rider, race)

        def gives_way(other: int, its_race: int) -> bool:
            if why == "imposed":
                return self.is_open(its_race) and not self.is_protected(other, its_race)
            return self.is_movable(other, its_race)

        if rider in entry.places:
            entry.places[rider] = "imposed" if entry.places[rider] == "imposed" else why
            return True
        weakest_last = self.best_first((other for other in entry.places if gives_way(other, race)), race)
        weakest_last.sort(
            key=lambda other: (not self.objective(other, race), entry.places[other] == "last resort")
        )
        if (
            not self.is_available(rider, race)
            or not all(gives_way(rider, other) for other in clashes)
            or not (self.vacancies(race) or weakest_last)
        ):
            return False
        for other in clashes:
            self.take(rider, other)
        if not self.vacancies(race):
            self.take(weakest_last[-1], race)
        self.put(rider, race, why)
        return True

    def fill(self, race: int, why: PlaceReason) -> bool:
        """Fills the race's vacancies with the best candidates, and returns whether it is complete."""
        if self.vacancies(race):
            for rider in self.candidates(race)[: self.vacancies(race)]:
                self.put(rider, race, why)
        return not self.vacancies(race)

    def forfeit(self, race: int) -> None:
        for rider in list(self.entries[race].places):
            self.take(rider, race)
        self.entries[race].forfeit = True
        self.reserve_windows()

    def projection(self, riders: Iterable[int]) -> form.FormProjection:
        """Projects these riders' form from today to the year's end."""
        out_until = {rider: self.brief.riders[rider].out_until for rider in riders}
        days = form.loads(self.programme, self.races, out_until, self.brief.today, tuning.DAYS)
        projection = form.project([self.brief.riders[rider].body for rider in out_until], days)
        for row, rider in enumerate(out_until):
            if (sore_days := self.brief.riders[rider].sore_until - self.brief.today) > 0:
                projection.form[row, :sore_days] -= tuning.SORENESS
        return projection

    def overloads(self, riders: Iterable[int]) -> dict[int, float]:
        """Returns those of the riders who face too long an overload, each with its length in days."""
        riders = list(riders)
        projection, found = self.projection(riders), {}
        for row, (rider, longest) in enumerate(
            zip(riders, projection.longest_overloads.tolist(), strict=True)
        ):
            if behind := self.brief.riders[rider].overloaded_days:
                ahead = int((projection.accumulated[row] < tuning.OVERLOAD).argmax())
                longest = max(longest, behind + ahead - 1)
            if longest > tuning.OVERLOAD_DAYS:
                found[rider] = longest
        return found
