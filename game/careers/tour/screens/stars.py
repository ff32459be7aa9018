"""The stars of an open game. Any that cannot be written yet are kept, and tried again."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from game.careers.tour.ladder import Ladder
from game.shell.app import App
from levels.files import BadInputError
from levels.tour.event import TourEvent
from saves.tour import Progress, add_progress, load_progress

_KNOWN: WeakKeyDictionary[App, Progress] = WeakKeyDictionary()


def ladder_of(app: App) -> Ladder:
    """Reads the file, to take in another game's stars: call it as a screen opens, and not in each frame."""
    stored, problem = load_progress()
    if problem and app not in _KNOWN:
        app.notices.warn(f"{problem}. The file is kept, and the Tour goes on from its spare copy.")
    _KNOWN[app] = stored.merged(_KNOWN.get(app, stored)).with_lessons(app.settings.lessons_passed)
    return Ladder(_KNOWN[app])


def award(app: App, event: TourEvent, won: frozenset[int]) -> Ladder:
    before = ladder_of(app).progress
    _KNOWN[app] = progress = before.with_stars(event.id, won)
    if progress != before:
        app.saver.save(Progress, "A star", lambda: add_progress(_KNOWN[app]))
    else:
        with suppress(BadInputError):  # only the file's date matters: home continues whatever is newest
            add_progress(progress)
    return Ladder(progress)
