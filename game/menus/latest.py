"""What the player was last doing: whatever wrote a file last. Reading that changes and locks nothing."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from game.careers.tour.ladder import Ladder
from game.careers.tour.screens.opening import go_to_event
from game.menus import places
from game.menus.places import Place
from game.menus.records.words import outcome
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.words import minutes, ordinal
from levels.files import BadInputError
from saves.career_files import CareerFolder
from saves.director_careers import DIRECTOR_CAREERS
from saves.keirin_careers import KEIRIN_CAREERS
from saves.library import Listing
from saves.midway import saved_races
from saves.stage_races import STAGE_RACES
from saves.tour import progress_file
from saves.writing import written_ns
from sim.director_career.state import DirectorCareer
from sim.keirin_career.state import KeirinCareer
from sim.stage_race.played import PlayedRace


class Doing(NamedTuple):
    """Something to go on with."""

    place: Place
    title: str
    line: str
    go_on: Callable[[App], Scene | None] | None = None  # by default, the place's own screen opens
    written_ns: int = 0
    verb: str = "Continue"
    brief: str = ""  # for its tile


def next_event(ladder: Ladder) -> Doing:
    """Until a file has been written there is nothing else to go on with, so a newcomer starts here."""
    event, when_ns = ladder.next_event, written_ns(progress_file())
    if not (event and (chapter := ladder.chapter_of(event))):
        return Doing(places.TOUR, "The Tour", "Every star is yours", None, when_ns, "Ride again")
    line = f"Chapter {chapter.number}, {chapter.name}"
    verb = "Continue" if ladder.won or when_ns else "Start"
    return Doing(
        places.TOUR, f"The Tour: {event.name}", line, partial(go_to_event, event=event), when_ns, verb
    )


def careers_under_way() -> list[Doing]:
    """The latest of each kind that opens."""
    found = (
        next(filter(None, (_career(folder, path) for path in _files(folder))), None) for folder in _WORDS
    )
    return [doing for doing in found if doing]


def saved_race() -> Doing | None:
    for run in saved_races().listing().runs[:1]:
        summary, path = run.header.summary, Path(run.file)
        place = places.MODE_PLACES[summary.board.mode]
        line = f"{summary.rider}’s race is saved midway"
        return Doing(place, f"{place.label}: {summary.venue}", line, partial(_resume, path), written_ns(path))
    return None


def last_mode(listing: Listing) -> Doing | None:
    for run in listing.runs:
        if "demo" not in run.header.marks:
            summary = run.header.summary
            place = places.MODE_PLACES[summary.board.mode]
            title, when_ns = f"{place.label}: {summary.venue}", written_ns(Path(run.file))
            return Doing(place, title, f"Last time: {outcome(run.header)}", None, when_ns, "Ride again")
    return None


def _files(folder: CareerFolder[Any]) -> list[Path]:
    try:
        return folder.files()
    except OSError:
        return []


def _career(folder: CareerFolder[Any], path: Path) -> Doing | None:
    try:
        return _described(folder, path, written_ns(path))._replace(written_ns=folder.played_ns(path))
    except BadInputError:
        return None  # its own list names the file


@lru_cache(8)
def _described(folder: CareerFolder[Any], path: Path, as_of_ns: int) -> Doing:
    return _WORDS[folder](folder.peek(path), path)


def _keirin_career(career: KeirinCareer, path: Path) -> Doing:
    from game.careers.keirin.words import today

    def go_on(app: App) -> Scene | None:
        from game.careers.career_list import open_saved
        from game.careers.keirin.home import CareerHome
        from game.careers.keirin.session import KeirinSession

        file = open_saved(app, KEIRIN_CAREERS, path)
        return CareerHome(KeirinSession(app, file)) if file else None

    place, title, line = places.KEIRIN_CAREER, f"{career.you.name}’s keirin career", today(career)
    if career.stage == "retired":
        return Doing(place, title, line, verb="Begin again", brief="Retired")
    return Doing(place, title, line, go_on, brief=f"Keirin, year {career.year}")


def _stage_race(played: PlayedRace, path: Path) -> Doing:
    def go_on(app: App) -> Scene | None:
        from game.careers.career_list import open_saved
        from game.careers.stage_race.opening import hub_of

        file = open_saved(app, STAGE_RACES, path)
        return hub_of(app, file) if file else None

    race, name = played.race, played.racer.name
    line = f"{name}, {race.team_of(played.rider).name}"
    for place, (rider, behind_s) in enumerate(race.standings.ranking("overall") if played.days else (), 1):
        if rider == played.rider:
            line = f"{name} is {ordinal(place)}" + (
                f", {minutes(behind_s)} behind" if place > 1 else " overall"
            )
    if race.is_over:
        title = f"{race.itinerary.name} is over"
        return Doing(places.STAGE_RACE, title, line, verb="Race again", brief="Stage race over")
    stage = f"{len(played.days) + 1} of {len(race.itinerary.stages)}"
    title = f"{race.itinerary.name}, stage {stage}"
    return Doing(places.STAGE_RACE, title, line, go_on, brief=f"Stage {stage}")


def _director_career(career: DirectorCareer, path: Path) -> Doing:
    from saves.director_words import day_words

    def go_on(app: App) -> Scene:
        from game.careers.director.opening import DirectorLoading

        return DirectorLoading(app, path)

    season = f"season {career.season}"
    title, line = f"Directing {career.yours.name}", f"{day_words(career.day)}, {season}"
    return Doing(places.DIRECTOR_CAREER, title, line, go_on, brief=f"Director, {season}")


def _resume(path: Path, app: App) -> Scene:
    from game.menus.records.opening import resuming
    from game.race.live import start
    from game.race.mode import Ride

    return start(Ride(app, resuming(path)))


_WORDS: dict[CareerFolder[Any], Callable[[Any, Path], Doing]] = {
    KEIRIN_CAREERS: _keirin_career,
    STAGE_RACES: _stage_race,
    DIRECTOR_CAREERS: _director_career,
}
