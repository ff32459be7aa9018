"""What changed between two overviews of a race, most important first."""

from collections.abc import Iterator
from typing import NamedTuple

from game.careers.stage_race import words
from game.careers.stage_race.overview import STAGE, Overview
from game.ui.words import counted, listed, minutes, ordinal
from sprites.jerseys import JERSEYS

_OUT_NAMED = 2  # of other teams' riders


class News(NamedTuple):
    text: str
    jersey: str | None = None  # that it is about
    yours: bool = False


def news_of(before: Overview, after: Overview) -> list[News]:
    news = [
        *_your_day(before, after),
        *_jerseys(before, after),
        *_winners(before, after),
        *_gone(before, after),
    ]
    if not after.is_over and after.itinerary.stages[after.ridden - 1].rest_after:
        news.append(News("A rest day follows, and everyone recovers a little."))
    return news


def _your_day(before: Overview, after: Overview) -> Iterator[News]:
    if after.you is None or (now := after.places["overall"].get(after.you)) is None:
        return
    you, name = after.you, after.entrants[after.you].surname
    place, gap_s = after.places[STAGE][you], after.value_of(STAGE, you)
    did = "won" if place == 1 else f"was {ordinal(place)} in"
    yield News(f"{name} {did} stage {after.ridden}{f', at {minutes(gap_s)}' * bool(gap_s)}.", yours=True)
    was = before.places["overall"].get(you, now)
    moved = (
        f" That is {'up' if now < was else 'down'} {counted(abs(was - now), 'place')}." if was != now else ""
    )
    if after.is_over:
        gap = f", at {minutes(after.value_of('overall', you))}" if now > 1 else ""
        yield News(f"{name} ends {ordinal(now)} overall{gap}.", yours=True)
    else:
        yield News(f"{name} {words.standing(after, 'overall', you)}.{moved}", yours=True)
    for jersey in ("points", "mountains"):
        had = before.value_of(jersey, you) if you in before.places[jersey] else 0
        if (rank := after.places[jersey].get(you)) and (won := int(after.value_of(jersey, you) - had)) > 0:
            yield News(f"{name} scored {won}, and is {ordinal(rank)} {words.IN[jersey]}.", jersey, yours=True)


def _jerseys(before: Overview, after: Overview) -> Iterator[News]:
    for jersey, rider in after.leaders.items():
        holder = before.leaders.get(jersey)
        entrant = after.entrants[rider]
        noun = f"the {JERSEYS[jersey].name} jersey"
        if after.is_over:
            yield News(f"{entrant.name} wins {noun}.", jersey, entrant.yours)
        elif holder != rider:
            lead = noun if after.worn.get(rider) == jersey else f"the lead for {noun}"
            taken = "" if holder is None else f" from {after.entrants[holder].surname}"
            yours = entrant.yours or (holder is not None and after.entrants[holder].yours)
            yield News(f"{entrant.name} takes {lead}{taken}.", jersey, yours)
        elif jersey == "overall" or entrant.yours:
            yield News(
                f"{entrant.name} keeps {noun if after.worn.get(rider) == jersey else 'the lead'}.",
                jersey,
                entrant.yours,
            )


def _winners(before: Overview, after: Overview) -> Iterator[News]:
    """Of the stages before the latest, which has a card of its own."""
    stages = enumerate(after.standings.stages[before.ridden : -1], before.ridden + 1)
    winners = {number: after.entrants[first[0]] for number, first in stages if first}
    if winners:
        named = [f"{each.surname} ({number})" for number, each in winners.items()]
        text = (
            f"Earlier stages went to {listed(named)}."
            if len(named) < 7
            else f"The staff rode {len(named) + 1} stages."
        )
        yield News(text, yours=any(each.yours for each in winners.values()))


def _gone(before: Overview, after: Overview) -> Iterator[News]:
    gone = [rider for rider in before.standings.times_s if rider in after.standings.out]
    others = [rider for rider in gone if not after.entrants[rider].yours]
    for rider in (*(rider for rider in gone if rider not in others), *others[:_OUT_NAMED]):
        entrant, was = after.entrants[rider], before.places["overall"].get(rider, 0)
        place = f", who was {ordinal(was)}," if 0 < was <= 20 else ""
        yield News(f"{entrant.name}{place} {words.out_words(after, rider)}.", yours=entrant.yours)
    if more := len(others[_OUT_NAMED:]):
        yield News(f"{counted(more, 'other')} left, and {len(after.standings.times_s)} riders remain.")


def stage_winner(overview: Overview) -> int | None:
    return next((each.rider for each in overview.rankings[STAGE]), None)
