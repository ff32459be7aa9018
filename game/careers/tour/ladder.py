"""The Tour as one player stands in it: the stars won, the chapters open, and what to ride next."""

from collections.abc import Iterable
from typing import NamedTuple

from levels.files import BadInputError
from levels.finding import toml_files
from levels.tour import OWN, Chapter, chapters, read_event
from levels.tour.event import STARS, TourEvent
from saves.tour import Progress, events_folder

MOST_OWN_EVENTS = 60


class Ladder(NamedTuple):
    progress: Progress

    @property
    def chapters(self) -> tuple[Chapter, ...]:
        return chapters()

    @property
    def events(self) -> list[TourEvent]:
        return [event for chapter in self.chapters for event in chapter.events]

    @property
    def won(self) -> int:
        """Stars of events that have since been removed still count. Those of a player's own do not."""
        return sum(len(stars) for event, stars in self.progress.stars.items() if not event.startswith(OWN))

    @property
    def most(self) -> int:
        return max(self.won, STARS * len(self.events))

    @property
    def next_event(self) -> TourEvent | None:
        """The open event past the furthest that has a star, or else the first with the fewest stars.

        So an event that was skipped is not offered ahead of new ones. None once all are won.
        """
        events = self.events
        furthest = max((index for index, each in enumerate(events) if self.stars(each)), default=-1)
        unfinished = [
            each
            for each in (*events[furthest + 1 :], *events)
            if self.is_open(each) and len(self.stars(each)) < STARS
        ]
        return min(unfinished, key=lambda event: len(self.stars(event)), default=None)

    def stars(self, event: TourEvent) -> tuple[int, ...]:
        """Which are won, counted from 1."""
        return self.progress.stars.get(event.id, ())

    def won_in(self, events: Iterable[TourEvent]) -> int:
        return sum(len(self.stars(event)) for event in events)

    def chapter_of(self, event: TourEvent) -> Chapter | None:
        """None for a player's own event."""
        return next((each for each in self.chapters if any(e.id == event.id for e in each.events)), None)

    def has_opened(self, chapter: Chapter) -> bool:
        """A chapter in which a star has been won stays open, whatever it later asks for."""
        return self.won >= chapter.opens_at or self.won_in(chapter.events) > 0

    def is_open(self, event: TourEvent) -> bool:
        chapter = self.chapter_of(event)
        return chapter is None or self.has_opened(chapter)

    def after(self, event: TourEvent) -> TourEvent | None:
        """Where Enter leads from a result: to the next open event that has a star left to win."""
        events = self.events
        ids = [each.id for each in events]
        if event.id not in ids:
            return None
        later = (each for each in events[ids.index(event.id) + 1 :] if self.is_open(each))
        return next((each for each in later if len(self.stars(each)) < STARS), None)


def own_events() -> tuple[list[TourEvent], list[BadInputError]]:
    """The events in the player's folder, and what is wrong with each file that is left out."""
    events, problems = [], []
    files = [path for path in toml_files(events_folder()) if path.is_file()]
    if len(files) > MOST_OWN_EVENTS:
        problems.append(BadInputError(events_folder(), f"only its first {MOST_OWN_EVENTS} events are shown"))
    for path in files[:MOST_OWN_EVENTS]:
        try:
            events.append(read_event(path))
        except BadInputError as error:
            problems.append(error)
    return events, problems
