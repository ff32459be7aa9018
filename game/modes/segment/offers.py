"""What can be chosen: the named segments, or the stretches of one route or course."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.modes.segment.words import size_words
from levels.courses import map_course
from levels.files import BadInputError
from levels.segments import DAILY, Segment, daily_segment, find_segment, segments, stretch_of, whole_course
from levels.segments.highlights import BEST_OF_DESCENT, highlights
from saves.header import Board
from saves.routes import RouteLibrary
from saves.schemas.segment import segment_board
from sim.bunch.road import centre_line
from sim.segment.setup import SegmentSetup
from sprites.outline import Outline, Span

NAMED = ""  # the name of the group of named segments


class Offer(NamedTuple):
    """A segment as the menus list it."""

    segment: Segment
    title: str
    kind: str
    outline: Outline
    board: Board

    @property
    def rise_m(self) -> float:
        return self.outline.elevation_m(self.outline.length_m) - self.outline.elevation_m(0)

    @property
    def size(self) -> str:
        return size_words(self.outline.length_m, self.rise_m)

    @property
    def span_m(self) -> Span:
        return self.segment.span_m or (0.0, self.outline.length_m)


class SegmentGroup(NamedTuple):
    """The segments that are listed together: the named ones, or those of one road."""

    name: str  # a route's or a course's level name, or NAMED
    offers: Sequence[Offer]
    whole: Offer | None = None  # the road that they are cut from
    problem: str = ""  # why a dropped route could not be kept

    @property
    def title(self) -> str:
        return self.whole.segment.road.name if self.whole else "Named segments"

    @property
    def default(self) -> Offer:
        return self.offers[0]

    def stretch(self, from_m: float, to_m: float) -> Offer:
        """Any part of its whole road."""
        assert self.whole
        known = (
            offer
            for offer in self.offers
            if max(abs(offer.span_m[0] - from_m), abs(offer.span_m[1] - to_m)) < 1
        )
        return next(known, None) or _stretch(self.whole.segment, from_m, to_m, "your pick")


def offer_of(segment: Segment, title: str | None = None, kind: str | None = None) -> Offer:
    board = segment_board(SegmentSetup(segment.level, segment.road, segment.conditions))
    return Offer(
        segment, title or segment.road.name, kind or segment.kind, Outline(centre_line(segment.road)), board
    )


def named_group() -> SegmentGroup:
    return _named_group(date.today())


def open_group(name: str) -> SegmentGroup:
    return named_group() if name == NAMED else _group_of(whole_course(map_course(name, RouteLibrary())))


def import_route(path: Path) -> SegmentGroup:
    """Reads a route and keeps it in the library. One that cannot be kept can still be ridden."""
    route, problem = map_course(str(path)), ""
    try:
        route = RouteLibrary().keep(route)
    except BadInputError as error:
        problem = f"The route is not kept. {error}"
    return _group_of(whole_course(route))._replace(problem=problem)


def read_offer(path: Path) -> Offer:
    """Reads a segment file."""
    return offer_of(find_segment(str(path)))


@lru_cache(1)
def _named_group(day: date) -> SegmentGroup:
    return SegmentGroup(
        NAMED, [*map(offer_of, segments().values()), offer_of(daily_segment(day), kind=DAILY)]
    )


def _group_of(whole: Segment) -> SegmentGroup:
    """Its best descent comes first: in the road's own direction if it has one, since a real ride went so."""
    found = highlights(whole.road)
    if descents := [each for each in found if each.kind in ("descent", BEST_OF_DESCENT)]:
        found.remove(first := min(descents, key=lambda each: each.to_m < each.from_m))
        found.insert(0, first)
    offers = [
        _stretch(whole, each.from_m, each.to_m, each.kind + ", in reverse" * (each.to_m < each.from_m))
        for each in found
    ]
    everything = offer_of(whole, "The whole road", "start to finish")
    return SegmentGroup(whole.level, [*offers, everything], everything)


def _stretch(whole: Segment, from_m: float, to_m: float, kind: str) -> Offer:
    title = f"km {from_m / 1000:.1f} to {to_m / 1000:.1f}"
    return offer_of(stretch_of(whole, from_m / 1000, to_m / 1000), title, kind)
