"""`derny tour`: the Tour's events and your stars, and the tools for whoever writes an event."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.options import AsJson, print_json
from game.cli.tables import print_table
from levels.files import BadInputError
from levels.finding import did_you_mean

if TYPE_CHECKING:
    from game.careers.tour.judging import Outcome
    from game.careers.tour.ladder import Ladder
    from levels.tour.event import TourEvent

_WHICH = "Events by id, mode or file; all by default."


def tour(
    which: Annotated[list[str] | None, typer.Argument(metavar="[ID|MODE|FILE]...", help=_WHICH)] = None,
    verify: Annotated[bool, typer.Option("--verify", help="Ride each star's proof.")] = False,
    find: Annotated[bool, typer.Option("--find", help="Search for missing proofs, and store them.")] = False,
    lab: Annotated[bool, typer.Option("--lab", help="Let a simulated person and laziness try.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the Tour's events and your stars."""
    ladder = _ladder()
    events = _chosen(ladder, which or [])
    entries: list[dict[str, Any]] = [
        {
            "id": event.id,
            "name": event.name,
            "mode": event.mode,
            "stars": len(ladder.stars(event)),
            "open": ladder.is_open(event),
            "chapter": chapter.number if (chapter := ladder.chapter_of(event)) else None,
        }
        for event in events
    ]
    sound = True
    for event, entry in zip(events, entries, strict=True):
        if which:
            entry["conditions"] = _conditions(event)
        if verify or find:
            sound &= _prove(event, entry, find, bool(which), as_json)
        if lab:
            sound &= _try_out(event, entry, bool(which) and not as_json)
    if as_json:
        print_json(entries)
    elif lab:
        _print_lab(entries)
    elif not (verify or find):
        _print_events(ladder, events, entries)
        for entry in entries:
            for number, words in enumerate(entry.get("conditions", ()), 1):
                print(f"{entry['id']}, star {number}: {words}")
    if not sound:
        raise typer.Exit(1)


def _ladder() -> Ladder:
    from game.careers.tour.ladder import Ladder
    from saves.settings import load_settings
    from saves.tour import load_progress

    progress, problem = load_progress()
    try:
        progress = progress.with_lessons(load_settings().lessons_passed)
    except BadInputError as error:
        print(error, file=sys.stderr)
    if problem:
        print(f"{problem}. The stars shown are those of its spare copy.", file=sys.stderr)
    return Ladder(progress)


def _chosen(ladder: Ladder, which: list[str]) -> list[TourEvent]:
    from game.careers.tour.ladder import own_events
    from levels.tour import read_event

    own, problems = own_events()
    events = [*ladder.events, *own]
    if not which:
        for problem in problems:
            print(f"Left out: {problem}", file=sys.stderr)
        return events
    chosen = []
    for asked in which:
        if found := [event for event in events if asked in (event.id, event.mode)]:
            chosen += found
        elif Path(asked).suffix:
            chosen.append(read_event(Path(asked)))
        else:
            raise BadInputError(asked, f"no such event; {did_you_mean(asked, (each.id for each in events))}")
    return chosen


def _conditions(event: TourEvent) -> list[str]:
    """Builds the event's races too, and so raises for whatever is wrong with its file."""
    from game.careers.tour.judging import Contest

    return Contest(event).star_words


def _prove(event: TourEvent, entry: dict[str, Any], find: bool, was_named: bool, quietly: bool) -> bool:
    """Returns whether it is sound. A player's own event needs no proofs, unless it was asked about."""
    from game.careers.tour.judging import Contest
    from game.careers.tour.proofs import find_proofs, proven

    entry["verified"] = []
    if not (entry["chapter"] or was_named or event.proofs_path.is_file()):
        return True
    try:
        contest = Contest(event)
        rides = find_proofs(contest) if find else proven(contest)
    except BadInputError as error:
        print(f"Error: {error}", file=sys.stderr)
        return False
    entry["verified"] = sorted(rides)
    for number, words in enumerate([] if quietly else contest.star_words, 1):
        verdict = f"verified ({rides[number].stars[number - 1].reading})" if number in rides else "NO PROOF"
        print(f"{event.id}, star {number}: {words}: {verdict}", flush=True)
    return len(rides) == len(contest.stars)


def _try_out(event: TourEvent, entry: dict[str, Any], in_detail: bool) -> bool:
    from game.careers.tour.judging import Contest
    from game.careers.tour.lab import try_out

    tried = try_out(Contest(event))
    entry["tries_to_first_star"] = tried.tries_to_first_star
    entry["person"] = [sorted(each.won) for each in tried.person]
    entry["lazy"] = {way: sorted(each.won) for way, each in tried.lazy.items()}
    entry["race_s"] = round(max(map(_race_s, tried.person)), 1)
    entry["fair"] = tried.is_fair
    for who, outcome in [*(("person", each) for each in tried.person), *tried.lazy.items()] * in_detail:
        stars = "  ".join(f"{'★' if star.won else '·'} {star.reading:<10}" for star in outcome.stars)
        print(f"{event.id}  {who:<9}  {stars}  {_race_s(outcome):.0f} s  {outcome.attempts[-1].failure}")
    return tried.is_fair


def _race_s(outcome: Outcome) -> float:
    return sum(attempt.seconds for attempt in outcome.attempts)


def _marks(won: Any) -> str:
    return "".join("★" if number in won else "·" for number in (1, 2, 3))


def _print_events(ladder: Ladder, events: list[TourEvent], entries: list[dict[str, Any]]) -> None:
    def lock(event: TourEvent) -> str:
        chapter = ladder.chapter_of(event)
        return f"opens at {chapter.opens_at} stars" if chapter and not ladder.has_opened(chapter) else ""

    rows = [
        (
            str(entry["chapter"] or "own"),
            each.id,
            each.name,
            each.mode,
            _marks(ladder.stars(each)),
            lock(each),
        )
        for each, entry in zip(events, entries, strict=True)
    ]
    headings = (">Chapter", "Event", "Name", "Mode", "Stars", "")
    print_table(f"The Tour: {ladder.won} of {ladder.most} stars", headings, rows)


def _print_lab(entries: list[dict[str, Any]]) -> None:
    rows = [
        (
            entry["id"],
            str(entry["tries_to_first_star"] or "none"),
            _marks({star for won in entry["person"] for star in won}),
            *map(_marks, entry["lazy"].values()),
            f"{entry['race_s']:.0f} s",
            "" if entry["fair"] else "MISSED",
        )
        for entry in entries
    ]
    headings = ("Event", ">Tries", "In five", "No keys", "Only ↑", ">Race clock", "")
    print_table("A simulated person's tries to the first star, and the lazy plays' stars", headings, rows)
