"""The packed part of a run file: the commands, the events and the trace."""

import math
import zlib
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
import numpy as np
from msgspec import Meta, Raw, Struct

from saves.header import LONGEST_S
from sim.core.events import NOBODY, Event
from sim.core.race import Columns
from sim.core.recording import MOST_SAMPLES, Recording
from sim.core.trace import Trace

UNPACKED_LIMIT_BYTES = 256_000_000
_MOST_EVENTS = 2_000_000
_NO_BYTES, _SO_MANY_BYTES = b"\xc4\x00", b"\xc6"  # in MessagePack; the second is followed by a count

StepCount = Annotated[int, Meta(ge=1)]


class RunBody(Struct, frozen=True, kw_only=True):
    commands: Raw
    events: Annotated[list[Event], Meta(max_length=_MOST_EVENTS)]
    columns: Annotated[tuple[str, ...], Meta(min_length=1, max_length=200)]
    smooth: Annotated[int, Meta(ge=0)]
    bodies: Annotated[int, Meta(ge=1, le=1000)]
    times: Annotated[bytes, Meta(min_length=8, max_length=8 * MOST_SAMPLES)]
    midway: bytes = b""  # the state of a race that can be resumed
    values: bytes  # last, so that `pack` can append them


def pack(recording: Recording[Any], midway: bytes = b"") -> bytes:
    """Compresses a recording. Samples are grouped by column and by byte of significance, to pack well.

    The values go from numpy straight to zlib, which both let the frames' thread run meanwhile. Copying tens
    of megabytes into the message would hold the interpreter for longer than a frame.
    """
    trace = recording.trace
    shape = len(trace.columns.names), next(trace.blocks()).shape[1], len(trace.times_s)
    body = RunBody(
        commands=Raw(msgspec.msgpack.encode(recording.commands)),
        events=recording.events,
        columns=trace.columns.names,
        smooth=trace.columns.smooth,
        bodies=shape[1],
        times=trace.times_s.astype("<f8").tobytes(),
        values=b"",
        midway=midway,
    )
    size = (4 * math.prod(shape)).to_bytes(4)
    start = msgspec.msgpack.encode(body).removesuffix(_NO_BYTES) + _SO_MANY_BYTES + size
    packer = zlib.compressobj(3)
    pieces = [packer.compress(start), *map(packer.compress, _planes(trace, shape))]
    return b"".join([*pieces, packer.flush()])


def _planes(trace: Trace, shape: tuple[int, int, int]) -> Iterator[memoryview]:
    """The first byte of every value in single precision, then the second, and so on.

    Each overwrites the last, so use it before taking the next.
    """
    plane = np.empty(shape, np.uint8)  # by column, body and sample
    for byte in range(4):
        done = 0
        for block in trace.blocks():
            plane[..., done : done + len(block)] = block.astype("<f4", "C").view(np.uint8)[..., byte::4].T
            done += len(block)
        yield plane.data


def unpack(packed: bytes) -> RunBody:
    unpacker = zlib.decompressobj()
    content = unpacker.decompress(packed, UNPACKED_LIMIT_BYTES)
    if unpacker.unconsumed_tail:
        raise ValueError(f"it unpacks to more than the limit of {UNPACKED_LIMIT_BYTES / 1e6:g} MB")
    body = msgspec.msgpack.decode(content, type=RunBody)
    if not all(
        abs(event.time_s) < LONGEST_S and min(event.rider, event.other) >= NOBODY for event in body.events
    ):
        raise ValueError("an event is out of range")
    return body


def commands_in(body: RunBody, command: Any) -> list[tuple[int, tuple[Any, ...]]]:
    kind: Any = list[tuple[StepCount, tuple[command, ...]]]
    commands: list[tuple[int, tuple[Any, ...]]] = msgspec.msgpack.decode(body.commands, type=kind)
    return commands


def trace_in(body: RunBody) -> Trace:
    times_s = np.frombuffer(body.times, "<f8")
    if not (np.all(np.abs(times_s) < LONGEST_S) and np.all(np.diff(times_s) >= 0)):
        raise ValueError("its trace's times are out of order")
    if len(body.values) != 4 * len(body.columns) * body.bodies * len(times_s):
        raise ValueError("its trace is the wrong size")
    values = np.empty((len(body.columns), body.bodies * len(times_s)))
    planes = np.frombuffer(body.values, np.uint8).reshape(4, *values.shape)
    for number, column in enumerate(values):  # one at a time, since a road race's are tens of megabytes
        floats = planes[:, number].T.copy().view("<f4")[:, 0]
        if not np.isfinite(floats).all():
            raise ValueError("its trace holds a value that is not a number")
        column[:] = floats
    return Trace(Columns(body.columns, body.smooth), times_s, values.reshape(len(values), body.bodies, -1).T)
