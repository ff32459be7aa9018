"""FIT activities and courses."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any, BinaryIO

import fitdecode

from levels.routes.trail import RouteError, Trail

DEGREES_PER_SEMICIRCLE = 180 / 2**31
# Hours of recording. Decoding is slow, so a ride on a home trainer is not read to its end.
FIRST_FIX_WITHIN_BYTES = 1_000_000


def read_fit(content: bytes) -> Trail:
    trail, stream = Trail(), BytesIO(content)
    for frame in _frames(stream):
        if frame.frame_type == fitdecode.FIT_FRAME_DATA and frame.name == "record":
            _add_position(trail, frame)
        if not trail.points and stream.tell() > FIRST_FIX_WITHIN_BYTES:
            limit_mb = FIRST_FIX_WITHIN_BYTES / 1e6
            raise RouteError(f"has no route in it: there is no position in its first {limit_mb:g} MB")
    return trail


def _add_position(trail: Trail, record: Any) -> None:
    latitude, longitude = _number(record, "position_lat"), _number(record, "position_long")
    if latitude is not None and longitude is not None:
        elevation_m = _number(record, "enhanced_altitude", "altitude")
        trail.add(latitude * DEGREES_PER_SEMICIRCLE, longitude * DEGREES_PER_SEMICIRCLE, elevation_m)


def _frames(stream: BinaryIO) -> Iterator[Any]:
    try:
        # Devices bend the format in fields that a route does not use, so only the checksum is strict.
        with fitdecode.FitReader(
            stream,
            processor=None,
            check_crc=fitdecode.CrcCheck.RAISE,
            error_handling=fitdecode.ErrorHandling.IGNORE,
        ) as frames:
            yield from frames
    except Exception as error:  # On damaged bytes the decoder raises much besides its own errors.
        raise RouteError(f"is not a FIT file, or is damaged or cut short ({error})") from error


def _number(record: Any, *fields: str) -> float | None:
    """The first of these fields that holds a number."""
    for field in fields:
        if isinstance(value := record.get_value(field, fallback=None), int | float):
            return value
    return None
