"""The envelope round what a file holds: its format's number and, if only the game may write it, a seal.

A seal is a checksum, which shows whether the file has been edited or damaged.

    format = 2                      format = 1
    seal = "<SHA-256 of career>"    name = "Zoë"
    [career] ...                    volume_percent = 70 ...

A run, which is not text, has its number and seal on its first line.
"""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import msgspec
import tomli_w

from levels.files import BadInputError, convert, decode_text, parse_toml, read_bytes
from levels.formats import Fields, Format

T = TypeVar("T")

LIMIT_BYTES = 32_000_000


class Syntax(Protocol):
    """A text format, and how to seal it. A seal ignores white space, so line endings do no harm."""

    def write(self, document: Fields) -> bytes: ...

    def seal(self, fields: object) -> str: ...

    def read(self, path: Path, text: str, sealed: str) -> tuple[Fields, str]:
        """The document, and the seal that its part named `sealed` should have."""


class Toml:
    def write(self, document: Fields) -> bytes:
        return tomli_w.dumps(document).encode()

    def seal(self, fields: object) -> str:
        return hashlib.sha256(json.dumps(fields, sort_keys=True, default=str).encode()).hexdigest()

    def read(self, path: Path, text: str, sealed: str) -> tuple[Fields, str]:
        document = parse_toml(path, text)
        return document, self.seal(document.get(sealed))


class Json:
    """The syntax for files that are large or often saved, since it is many times faster than TOML."""

    def write(self, document: Fields) -> bytes:
        return msgspec.json.encode(document)

    def seal(self, fields: object) -> str:
        return hashlib.sha256(msgspec.json.format(msgspec.json.encode(fields), indent=-1)).hexdigest()

    def read(self, path: Path, text: str, sealed: str) -> tuple[Fields, str]:
        try:
            as_written = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
            return msgspec.json.decode(text), self.seal(as_written.get(sealed))
        except (ValueError, RecursionError) as error:
            raise BadInputError(path, f"has been edited or damaged: {error}") from error


@dataclass(frozen=True)
class Envelope(Generic[T]):
    """Writes and reads one kind of file: checks its seal, migrates it and converts it to `schema`."""

    format: Format
    schema: type[T]
    syntax: Syntax
    sealed: str = ""  # the name of the sealed part; with none, the fields stand beside `format`

    def pack(self, value: T) -> bytes:
        fields: dict[str, Any] = msgspec.to_builtins(value, str_keys=True)
        fields = {name: each for name, each in fields.items() if each is not None}  # TOML has no null
        if self.sealed:
            fields = {"seal": self.syntax.seal(fields), self.sealed: fields}
        return self.syntax.write({"format": self.format.number, **fields})

    def unpack(self, path: Path, content: bytes) -> T:
        document, seal = self.syntax.read(path, decode_text(path, content), self.sealed)
        stored = self.format.readable(path, document.pop("format", 1))
        if self.sealed:
            if self.sealed not in document or document.get("seal") != seal:
                raise BadInputError(path, "has been edited or damaged: it does not match its seal")
            document = document[self.sealed]
        return convert(path, self.format.upgraded(path, document, stored), self.schema)

    def read(self, path: Path) -> T:
        return self.unpack(path, read_bytes(path, LIMIT_BYTES))
