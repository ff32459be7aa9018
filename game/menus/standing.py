"""How far the player has come, for the tiles and the card. It is read in a thread."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.careers.tour.screens.stars import ladder_of
from game.menus import latest, places
from game.menus.latest import Doing
from game.menus.places import Place
from game.menus.records.medals import Slot, medals_won, slots_by_mode
from game.shell.app import App
from game.ui.name import own_name


class Progress(NamedTuple):
    """A count of stars or medals, or else some words."""

    words: str = ""
    won: int = 0
    of: int = 0
    stars: bool = False


class Standing(NamedTuple):
    last: Doing
    progress: Mapping[str, Progress]  # by a tile's label
    doings: Mapping[str, Doing]  # likewise, for each kind of career that is under way
    slots: Mapping[str, Sequence[Slot]]  # likewise, for each mode


def read_standing(app: App) -> Standing:
    ladder, listing, careers = ladder_of(app), app.library.listing(), latest.careers_under_way()
    slots = {places.MODE_PLACES[mode].label: each for mode, each in slots_by_mode(listing).items()}

    def medals(*among: Place) -> Progress:
        counted = [slot for place in among for slot in slots.get(place.label, ())]
        return Progress(won=medals_won(counted), of=len(counted))

    progress = {place.label: medals(place) for place in places.MODE_PLACES.values()}
    progress |= {each.label: medals(*each.within) for each in (places.TRACK, places.ROAD)}
    every = medals(*places.MODE_PLACES.values())
    progress[places.RECORDS.label] = Progress(f"{every.won} of {every.of} medals")
    progress |= {each.label: Progress("Not begun") for each in (places.CAREERS, *places.CAREERS.within)}
    for career in sorted(careers, key=lambda each: each.written_ns):
        progress[career.place.label] = progress[places.CAREERS.label] = Progress(career.brief)
    progress[places.TOUR.label] = Progress(won=ladder.won, of=ladder.most, stars=True)
    progress[places.YOUR_RIDER.label] = Progress(own_name(app) or "No name yet")
    # A career's race is kept as a run too, just before the career is saved. So of equal times the first wins.
    found = filter(
        None, (*careers, latest.next_event(ladder), latest.saved_race(), latest.last_mode(listing))
    )
    last = max(found, key=lambda each: each.written_ns)
    return Standing(last, progress, {career.place.label: career for career in careers}, slots)
