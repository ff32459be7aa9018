"""Reading a file that a person supplied. Whatever is wrong with it, the message names it and the cause."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from sim.core.checks import is_plain_text

T = TypeVar("T")

TEXT_LIMIT_BYTES = 1_000_000
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")  # the control characters that are not white space
_PLAIN_WORDS = {
    "Object ": "",
    "`$.": "`",
    " | null`": "`",
    "`float`": "a number",
    "`int`": "a whole number",
    "`str`": "text in quotes",
    "`bool`": "true or false",
    "`object`": "a [section]",
}


class BadInputError(Exception):
    """A file or an option that cannot be used. The message names it, and says why."""

    def __init__(self, culprit: Path | str, cause: str) -> None:
        super().__init__(f"{culprit}: {cause}")


class NewerError(BadInputError):
    """The file is sound, but from a later release."""


@contextmanager
def blaming(culprit: Path | str) -> Iterator[None]:
    """Reports a ValueError as bad input from this file or option."""
    try:
        yield
    except ValueError as error:
        raise BadInputError(culprit, str(error)) from error


def printable(text: str) -> str:
    """Text from a file or a path, made safe for the screen and the terminal."""
    return "".join(char if is_plain_text(char) else " " for char in text)


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit_bytes + 1)
    except OSError as error:
        raise BadInputError(path, f"cannot be read ({error.strerror})") from error
    if len(content) > limit_bytes:
        raise BadInputError(path, f"is larger than the limit of {limit_bytes / 1e6:g} MB")
    return content


def read_text(path: Path) -> str:
    return decode_text(path, read_bytes(path, TEXT_LIMIT_BYTES))


def decode_text(path: Path, content: bytes) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInputError(path, "is not UTF-8 text: if it is text, save it again as UTF-8") from error
    _refuse_binary(path, text)
    return text


def _refuse_binary(path: Path, text: str) -> None:
    """Raises if the text holds binary data, which a parser's own message would quote."""
    if binary := _BINARY.search(text):
        if not text.strip("\0"):
            raise BadInputError(path, "is damaged: it holds nothing but zero bytes")
        line = text.count("\n", 0, binary.start()) + 1
        raise BadInputError(path, f"is damaged, or is not UTF-8 text: line {line} holds binary data")


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = f"is not valid TOML: {error}"
        if number := re.search(r"at line (\d+)", cause):
            line = text.split("\n")[int(number[1]) - 1].strip()
            cause += f" in {line[:60]!r}. Text goes in quotes, decimals take a point, and true is lower case"
        raise BadInputError(path, cause) from error


def convert(path: Path, content: object, kind: type[T]) -> T:
    """Converts a file's content to the struct `kind`, or raises with the cause in plain words."""
    try:
        return msgspec.convert(content, kind, str_keys=True)
    except msgspec.ValidationError as error:
        cause = str(error)
        for jargon, plain in _PLAIN_WORDS.items():
            cause = cause.replace(jargon, plain)
        raise BadInputError(path, cause) from error
