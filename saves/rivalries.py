"""What rivals remember, as rivalries.json: a head-to-head for each name."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from levels.files import BadInputError
from saves import migrations
from saves.envelope import Envelope, Json
from saves.folders import data_folder
from saves.locking import locked
from saves.writing import write_atomically
from sim.core.checks import Checked
from sim.rivals.history import Encounter, HeadToHead


class _Stored(Checked, frozen=True):
    riders: dict[str, HeadToHead]


ENVELOPE = Envelope(migrations.RIVALRIES, _Stored, Json(), sealed="rivalries")


def rivalries_file() -> Path:
    return data_folder() / "rivalries.json"


class Rivalries:
    """The file is read when it is first needed. One that does not open is never written over."""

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
        """Adds the new races to the file as it is now, so that what another game has added stands."""
        if not (self._stored and self._unsaved):
            return
        with locked(rivalries_file()):
            known = _read()
            for name, encounter in self._unsaved:
                known[name] = known.get(name, HeadToHead()).after(encounter)
            write_atomically(rivalries_file(), ENVELOPE.pack(_Stored(known)))
        self._known, self._unsaved = known, []

    def _everyone(self) -> dict[str, HeadToHead]:
        if self._known is None:
            self._known = {}
            with suppress(BadInputError):  # `save` reports it
                self._known = _read() if self._stored else {}
        return self._known


def _read() -> dict[str, HeadToHead]:
    present = os.path.lexists(rivalries_file())
    return ENVELOPE.read(rivalries_file()).riders if present else {}
