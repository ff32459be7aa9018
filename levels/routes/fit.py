"""FIT activities and courses."""

import struct
from collections.abc import Iterator
from io import BytesIO
from math import isnan, nan
from typing import Any

import fitdecode

from levels.routes.fixes import Break, EndsEarlyError, Fix, RouteError, without_unused_space

DEGREES_PER_SEMICIRCLE = 180 / 2**31
# Hours of recording. Decoding is slow, so a ride on a home trainer is not read to its end.
FIRST_FIX_WITHIN_BYTES = 1_000_000
HEADER = struct.Struct("<B3sI4s")  # its own size, versions, the size of the data, and the signature
SIGNATURE, CHECKSUM_BYTES = b".FIT", 2
PADDING = b"\0\xff"  # unused space, as a disk or a flash chip leaves it
LAST_WRITE_BYTES = 512  # a device that loses power may spoil this much at the end


def read_fit(content: bytes) -> Iterator[Fix]:
    pending, has_position = Break.NONE, False
    for frame, read_bytes in _frames(content):
        if frame.frame_type == fitdecode.FIT_FRAME_HEADER:
            pending = max(pending, Break.SEGMENT)
        elif frame.frame_type == fitdecode.FIT_FRAME_DATA and frame.name == "event":
            pending = max(pending, _timer_break(_values(frame)))
        elif frame.frame_type == fitdecode.FIT_FRAME_DATA and frame.name == "record":
            fix, pending = _fix(_values(frame), pending), Break.NONE
            has_position = has_position or not (isnan(fix.latitude_deg) or fix[:2] == (0, 0))
            yield fix
        if not has_position and read_bytes > FIRST_FIX_WITHIN_BYTES:
            limit_mb = FIRST_FIX_WITHIN_BYTES / 1e6
            raise RouteError(f"has no route in it: there is no position in its first {limit_mb:g} MB")


def _values(message: Any) -> dict[str, Any]:
    """The valid fields, without those that apps add under names of their own choosing.

    The decoder copies `altitude` to `enhanced_altitude`, so that name can come twice. The device's own wins.
    """
    values: dict[str, Any] = {}
    for field in message.fields:
        if field.value is None:
            continue
        if field.field_def is None:
            values.setdefault(field.name, field.value)
        elif not field.field_def.is_dev:
            values[field.name] = field.value
    return values


def _fix(record: dict[str, Any], break_before: Break) -> Fix:
    latitude, longitude, elevation_m, time_s, odometer_m = (
        value if isinstance(value := record.get(name), int | float) else nan
        for name in ("position_lat", "position_long", "enhanced_altitude", "timestamp", "distance")
    )
    latitude_deg, longitude_deg = latitude * DEGREES_PER_SEMICIRCLE, longitude * DEGREES_PER_SEMICIRCLE
    return Fix(latitude_deg, longitude_deg, elevation_m, time_s, odometer_m, break_before)


def _timer_break(event: dict[str, Any]) -> Break:
    """The break in the ride that a timer event marks, if any."""
    if event.get("event") != "timer" or not str(event.get("event_type")).startswith("stop"):
        return Break.NONE
    # A device with no wheel sensor also pauses by itself in a tunnel.
    return Break.LAP if event.get("timer_trigger") == "auto" else Break.STOP


def _frames(content: bytes) -> Iterator[tuple[Any, int]]:
    """The frames of each FIT file in the content, which may chain several, with the bytes read so far."""
    if not _starts_file(content, 0):
        raise RouteError("is not a FIT file")
    start = 0
    while _starts_file(content, start):
        end = _closed_end(content, start)
        stream = BytesIO(content[start:end] if end else _with_open_end(content[start:]))
        # Devices bend the format in fields that a route does not use, so only the checksum is strict.
        checksum = fitdecode.CrcCheck.RAISE if end else fitdecode.CrcCheck.DISABLED
        lenient = fitdecode.ErrorHandling.IGNORE
        try:
            for frame in fitdecode.FitReader(
                stream, processor=None, check_crc=checksum, error_handling=lenient
            ):
                yield frame, start + stream.tell()
        except Exception as error:  # On damaged bytes the decoder raises much besides its own errors.
            if end or start + stream.tell() < len(content.rstrip(PADDING)) - LAST_WRITE_BYTES:
                raise RouteError(f"is a damaged FIT file ({error})") from error
        if not end:
            raise EndsEarlyError("is cut short")
        start = end


def _starts_file(content: bytes, start: int) -> bool:
    return content[start : start + HEADER.size][8:] == SIGNATURE


def _closed_end(content: bytes, start: int) -> int | None:
    """Where the file ends, or None if the device never wrote its true size and its checksum."""
    header_bytes, _, data_bytes, _ = HEADER.unpack_from(content, start)
    end: int = start + header_bytes + data_bytes + CHECKSUM_BYTES
    if end > len(content):
        return None
    if end == len(content) or _starts_file(content, end):
        return end
    # What follows is either padding, or records that came after the size was last written.
    is_padded = end - CHECKSUM_BYTES < len(content.rstrip(PADDING)) <= end
    return end if data_bytes and (is_padded or fitdecode.utils.compute_crc(content[start:end]) == 0) else None


def _with_open_end(content: bytes) -> bytes:
    """The file with the greatest size in its header, so that the decoder reads every record there is."""
    header_bytes, versions, _, _ = HEADER.unpack_from(content)
    content = without_unused_space(content)
    return HEADER.pack(header_bytes, versions, 2**32 - 1, SIGNATURE) + content[HEADER.size :]
