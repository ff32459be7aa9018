"""A run as one file: a line with the format and a checksum, a header line, and the packed body."""

import hashlib
import os
import re
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from levels.files import BadInputError, read_bytes
from saves import run_body
from saves.header import Header, Mark, Summary
from saves.migrations import RUN
from saves.schema import RunSchema
from saves.schemas import SCHEMAS, is_current
from sim.core.race import Result
from sim.core.recording import Recording
from sim.memory import remembered

SUFFIX = ".derny"
FILE_LIMIT_BYTES = run_body.UNPACKED_LIMIT_BYTES

_HEADER_BYTES = (4096, 8192, 200_000, 8_000_000)  # read in turn: for a trial, a keirin, a road, and at most
_FOR_READING = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_LEAVING_NO_DATE = getattr(os, "O_NOATIME", 0)  # or Linux would write to the disk for every file listed
_FIRST_LINE = re.compile(rb"DERNY RUN (\d{1,9}) (\S*)")
_HEADER = msgspec.json.Decoder(Header)
_FIELDS = msgspec.json.Decoder(dict[str, Any])
_RESULTS = {mode: msgspec.json.Decoder(schema.result) for mode, schema in SCHEMAS.items()}

FileStart = tuple[bytes, int]  # at least its first two lines, if it has them, and its whole size


@dataclass(frozen=True)
class Run:
    header: Header
    setup: Any
    recording: Recording[Any]
    content: bytes  # the whole file
    midway: bytes = b""

    @property
    def schema(self) -> RunSchema[Any, Any]:
        return SCHEMAS[self.header.summary.board.mode]

    def csv(self) -> bytes:
        return self.schema.csv(self.setup, self.recording)


def new_run(
    setup: Any,
    recording: Recording[Any],
    marks: tuple[Mark, ...] = (),
    medal: Any = None,
    midway: bytes = b"",
) -> Run:
    if "practice" in marks:
        unranked = replace(recording.result, ranked=False)
        recording = Recording(unranked, recording.commands, recording.events, recording.trace)
    body, schema = run_body.pack(recording, midway), SCHEMAS[recording.result.mode]
    header = Header(
        summary=_summary(schema, setup, recording.result, marks),
        date=datetime.now(UTC),
        marks=("demo", *marks) if schema.is_demo(setup) else marks,
        medal=medal,
        setup=Raw(msgspec.json.encode(setup)),
        result=Raw(msgspec.json.encode(recording.result)),
        body_bytes=len(body),
        body_sha256=hashlib.sha256(body).hexdigest(),
    )
    return Run(header, setup, recording, pack_run(header, body), midway)


def _summary(
    schema: RunSchema[Any, Any], setup: Any, result: Result[Any], marks: tuple[Mark, ...]
) -> Summary:
    """Practice sets no time, so it is on no board and is nobody's ghost."""
    summary = schema.summary(setup, result)
    return replace(summary, timing=None) if "practice" in marks else summary


def pack_run(header: Header, body: bytes) -> bytes:
    """The bytes of a run file."""
    line = msgspec.json.encode(header) + b"\n"
    return f"DERNY RUN {RUN.number} {hashlib.sha256(line).hexdigest()}\n".encode() + line + body


def read_start(path: str | Path) -> FileStart:
    """Buffered reading would double the cost of a long listing."""
    try:
        try:
            file = os.open(path, _FOR_READING | _LEAVING_NO_DATE)
        except PermissionError:  # only its owner may ask for that
            file = os.open(path, _FOR_READING)
        try:
            start = os.read(file, _HEADER_BYTES[0])
            for more in _HEADER_BYTES[1:]:
                if start.find(b"\n", start.find(b"\n") + 1) > 0:
                    break
                start += os.read(file, more)
            return start, os.lseek(file, 0, os.SEEK_END)
        finally:
            os.close(file)
    except OSError as error:
        raise BadInputError(path, f"cannot be read ({error.strerror})") from error


@remembered(32)  # most of a player's timed runs share a few setups
def _decoded_setup(mode: str, setup: bytes) -> Any:
    return msgspec.json.decode(setup, type=SCHEMAS[mode].setup)


def _setup_and_result(header: Header) -> tuple[Any, Result[Any]]:
    """Decodes a header's setup and result. Raises ValueError if its summary or marks disagree."""
    stated = header.summary
    schema = SCHEMAS[stated.board.mode]
    setup = _decoded_setup(stated.board.mode, bytes(header.setup))
    result = _RESULTS[stated.board.mode].decode(header.result)
    schema.check_result(setup, result)
    implied = _summary(schema, setup, result, header.marks)
    if implied.board.models != stated.board.models:
        implied = replace(implied, board=replace(implied.board, models=stated.board.models))
    if implied.rivals and not stated.rivals:  # it was ridden before rivals had levels
        implied = replace(implied, rivals="")
    if implied != stated or (result.mode, result.level) != (stated.board.mode, setup.level):
        raise ValueError("its summary is not that of its setup and result")
    if schema.is_demo(setup) != ("demo" in header.marks):
        raise ValueError("its marks are not those of its setup")
    return setup, result


def read_header(path: str | Path, start: FileStart | None = None) -> Header:
    """Reads and checks a run's header, quickly enough for thousands of files.

    It catches all damage but a changed byte inside the body. `start` is for a caller that has read ahead.
    """
    content, size = start or read_start(path)
    second = content.find(b"\n") + 1
    first, line = content[: second or 100], content[second : content.find(b"\n", second) + 1]
    if size > FILE_LIMIT_BYTES:
        raise BadInputError(path, f"is larger than the limit of {FILE_LIMIT_BYTES / 1e6:g} MB")
    if not (stamp := _FIRST_LINE.match(first)):
        raise BadInputError(path, "is not a Derny run")
    if is_old := (stored := int(stamp[1])) != RUN.number:
        RUN.readable(path, stored)
    if not line.endswith(b"\n"):
        raise BadInputError(path, "is cut short")
    if hashlib.sha256(line).hexdigest().encode() != stamp[2]:
        raise BadInputError(path, "has been edited or damaged: its header does not match its checksum")
    try:
        header = _HEADER.decode(
            msgspec.json.encode(RUN.upgraded(path, _FIELDS.decode(line), stored)) if is_old else line
        )
        if (mode := header.summary.board.mode) not in SCHEMAS:
            raise BadInputError(path, f"is from a newer Derny (a mode named {mode[:20]!r})")
        if header.summary.timing:  # it would rank
            _setup_and_result(header)
    except (ValueError, RecursionError) as error:
        raise BadInputError(path, f"is not a valid run: {error}") from error
    if extra := size - len(first) - len(line) - header.body_bytes:
        raise BadInputError(
            path, "is cut short" if extra < 0 else "has been edited or damaged: it is too long"
        )
    return header


def result_in(path: str | Path, header: Header) -> Result[Any]:
    """A run's result, from its header alone."""
    try:
        return _setup_and_result(header)[1]
    except (ValueError, RecursionError) as error:
        raise BadInputError(path, f"is not a valid run: {error}") from error


def read_checked(path: Path, header: Header) -> bytes:
    """The whole file, if its body is the one that the header describes."""
    content = read_bytes(path, FILE_LIMIT_BYTES)
    if hashlib.sha256(content[len(content) - header.body_bytes :]).hexdigest() != header.body_sha256:
        raise BadInputError(path, "has been edited or damaged: its body does not match its checksum")
    return content


def read_run(path: Path) -> Run:
    header = read_header(path)
    content = read_checked(path, header)
    packed = content[len(content) - header.body_bytes :]
    schema = SCHEMAS[header.summary.board.mode]
    try:
        setup, result = _setup_and_result(header)
        body = run_body.unpack(packed)
        # Another model's commands mean nothing to this one. Ghosts and replays need only the trace.
        commands = run_body.commands_in(body, schema.command) if is_current(header.summary.board) else []
        recording = Recording(result, commands, body.events, run_body.trace_in(body))
        schema.check_body(setup, recording)
    except (ValueError, RecursionError, zlib.error) as error:
        raise BadInputError(path, f"is not a valid run: {error}") from error
    return Run(header, setup, recording, content, body.midway)
