"""What rivals remember, as rivalries.json: a head-to-head for each name."""

from collections.abc import Mapping
from pathlib import Path

from saves import migrations
from saves.envelope import Envelope, Json
from saves.folders import data_folder
from saves.spare_copy import add_to, copies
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
        """Adds the new races to the file as it is now, so that what another game has added stands."""
        if self._stored and self._unsaved:
            self._known, self._unsaved = add_to(rivalries_file(), ENVELOPE, self._with_unsaved).riders, []

    def _with_unsaved(self, stored: list[_Stored]) -> _Stored:
        known = stored[0].riders if stored else {}
        for name, encounter in self._unsaved:
            known[name] = known.get(name, HeadToHead()).after(encounter)
        return _Stored(known)

    def _everyone(self) -> dict[str, HeadToHead]:
        """What is wrong with the file is left for `save` to report."""
        if self._known is None:
            stored = next(copies(rivalries_file(), ENVELOPE, {}), None) if self._stored else None
            self._known = stored.riders if stored else {}
        return self._known
