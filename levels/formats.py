"""The numbered formats of one kind of file, and the migrations that lead from the first to today's."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from levels.files import BadInputError, NewerError

Fields = dict[str, Any]
Migration = Callable[[Fields], None]  # rewrites a file's fields, in place, into the next format


class Format(NamedTuple):
    kind: str  # as `derny check` names it
    migrations: tuple[Migration, ...] = ()  # only ever appended to: the nth reads format n

    @property
    def number(self) -> int:
        """The number of the format that the game writes."""
        return len(self.migrations) + 1

    def readable(self, path: Path | str, stored: object) -> int:
        """Returns the format number that a file gives. Raises if it is invalid or too new."""
        if type(stored) is not int or stored < 1:
            raise BadInputError(path, "format must be a whole number, from 1")
        if stored > self.number:
            raise NewerError(path, f"is from a newer Derny (format {stored}; this one reads {self.number})")
        return stored

    def upgraded(self, path: Path | str, fields: Fields, stored: object) -> Fields:
        """Migrates the fields in place, from the format `stored` to today's, and returns them."""
        for migrate in self.migrations[self.readable(path, stored) - 1 :]:
            try:
                migrate(fields)
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                raise BadInputError(path, f"is not a valid {self.kind} of format {stored}") from error
        return fields
