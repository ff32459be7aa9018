"""FIT activities and courses."""

from collections.abc import Iterator
from typing import Any

from levels.routes.trail import RouteError, Trail

DEGREES_PER_SEMICIRCLE = 180 / 2**31


def read_fit(content: bytes) -> Trail:
    trail = Trail()
    for record in _records(content):
        latitude, longitude = _number(record, "position_lat"), _number(record, "position_long")
        if latitude is not None and longitude is not None:
            elevation_m = _number(record, "enhanced_altitude", "altitude")
            trail.add(latitude * DEGREES_PER_SEMICIRCLE, longitude * DEGREES_PER_SEMICIRCLE, elevation_m)
    return trail


def _records(content: bytes) -> Iterator[Any]:
    import fitdecode

    try:
        # Devices bend the format in fields that a route does not use, so only the checksum is strict.
        with fitdecode.FitReader(
            content,
            processor=None,
            check_crc=fitdecode.CrcCheck.RAISE,
            error_handling=fitdecode.ErrorHandling.IGNORE,
        ) as frames:
            for frame in frames:
                if frame.frame_type == fitdecode.FIT_FRAME_DATA and frame.name == "record":
                    yield frame
    except Exception as error:  # On damaged bytes the decoder raises much besides its own errors.
        raise RouteError(f"is not a FIT file, or is damaged or cut short ({error})") from error


def _number(record: Any, *fields: str) -> float | None:
    """The first of these fields that holds a number."""
    for field in fields:
        if isinstance(value := record.get_value(field, fallback=None), int | float):
            return value
    return None
