"""What rivals remember, as rivalries.json: a head-to-head for each name."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from levels.files import BadInputError, NewerError
from saves import migrations
from saves.career_files import PREVIOUS
from saves.envelope import LIMIT_BYTES, Envelope, Json
from saves.folders import data_folder
from saves.locking import locked
from saves.writing import set_aside, write_atomically
from sim.core.checks import Checked
from sim.rivals.history import Encounter, HeadToHead


class _Stored(Checked, frozen=True):
    riders: dict[str, HeadToHead]


ENVELOPE = Envelope(migrations.RIVALRIES, _Stored, Json(), sealed="rivalries")


def rivalries_file() -> Path:
    return data_folder() / "rivalries.json"


class Rivalries:
    """The file is read when it is first needed. If it is damaged, its spare copy takes its place."""

    def __init__(self, stored: bool = True) -> None:
        """Unless `stored`, the file is neither read nor written."""
        self._stored = stored
        self._known: dict[str, HeadToHead] | None = None
        self._unsaved: list[tuple[str, Encounter]] = []

    def with_rider(self, name: str) -> HeadToHead:
        return self._everyone().get(name, HeadToHead())

    def add(self, race: Mapping[str, Encounter]) -> None:
        """Notes how a race went against each rival, by name. It is not stored until `save`."""
        known = self._everyone()
        known |= {name: self.with_rider(name).after(encounter) for name, encounter in race.items()}
        self._unsaved += race.items()

    def save(self) -> None:
        """Adds the new races to the file as it is now, so that what another game has added stands.

        A damaged file is first copied aside. One that is from a newer Derny, or cannot be read, raises.
        """
        if not (self._stored and self._unsaved):
            return
        with locked(rivalries_file()):
            known, damaged = _read()
            for path in damaged:
                set_aside(path, LIMIT_BYTES)
            for name, encounter in self._unsaved:
                known[name] = known.get(name, HeadToHead()).after(encounter)
            content = ENVELOPE.pack(_Stored(known))
            write_atomically(rivalries_file(), content)
            self._known, self._unsaved = known, []
            with suppress(BadInputError):  # the races are stored, and trying again would count them twice
                write_atomically(rivalries_file().with_suffix(PREVIOUS), content)

    def _everyone(self) -> dict[str, HeadToHead]:
        if self._known is None:
            self._known = {}
            with suppress(BadInputError):  # `save` reports it
                self._known = _read()[0] if self._stored else {}
        return self._known


def _read() -> tuple[dict[str, HeadToHead], list[Path]]:
    """What the file holds, or else its spare copy, and those of the two that were found damaged."""
    damaged: list[Path] = []
    for path in filter(os.path.lexists, (rivalries_file(), rivalries_file().with_suffix(PREVIOUS))):
        try:
            return ENVELOPE.read(path).riders, damaged
        except NewerError:
            raise
        except BadInputError:
            damaged.append(path)
    return {}, damaged
