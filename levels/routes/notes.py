"""The sentences that say what was mended or left out."""

from collections.abc import Sequence

from levels.routes.elevation import STEEPEST_GRADE, Flaw

_PLACES_NAMED = 3
_FLAWS = {
    Flaw.DROPOUT: "Filled in the elevation {}, where the altimeter had no reading.",
    Flaw.HUMP: "Levelled a spike, tunnel or bridge {}.",
    Flaw.RESET: "Took out a jump in the elevation {}.",
}

ENDS_EARLY = "The file ends early, so it is read as far as it goes."


def repeat(length_m: float) -> str:
    return f"Left out {_km(length_m)} km that the file holds twice."


def strays(count: int, length_m: float) -> str:
    return f"Left out {count:,} stray {_points(count)}, which added {_km(length_m)} km."


def at_zero(count: int) -> str:
    return f"Left out {count:,} {_points(count)} at 0°, 0°, where the receiver had no position."


def wandering(length_m: float) -> str:
    return f"Left out {_km(length_m)} km that the receiver wandered while the rider was at rest."


def driven(first_m: float, last_m: float) -> str:
    ends = [f"the {end} {_km(part_m)} km" for end, part_m in (("first", first_m), ("last", last_m)) if part_m]
    return f"Left out {' and '.join(ends)}, which went too fast for a bicycle."


def gaps(length_m: float, places_m: Sequence[float]) -> str:
    return f"Left out {_km(length_m)} km {_at(places_m)}, where the ride stopped and went on elsewhere."


def straights(length_m: float, places_m: Sequence[float]) -> str:
    return f"Kept {_km(length_m)} km with no points as straight road, {_at(places_m)}."


def rescaled(counted_m: float, mapped_m: float) -> str:
    return f"Used the file’s own distance, {_km(counted_m)} km, where its positions give {_km(mapped_m)} km."


def elevation(flaw: Flaw, places_m: Sequence[float]) -> str:
    return _FLAWS[flaw].format(_at(places_m))


def lap_closed(drift_m: float) -> str:
    return f"Evened out {abs(drift_m):,.0f} m of height, so that the lap ends where it begins."


def eased(place_m: float) -> str:
    return f"Eased the slopes over {STEEPEST_GRADE:.0%}, the first {_at([place_m])}."


def _at(places_m: Sequence[float]) -> str:
    places = list(dict.fromkeys(map(_km, sorted(places_m))))
    if len(places) > _PLACES_NAMED:
        places[_PLACES_NAMED - 1 :] = [f"{len(places) - _PLACES_NAMED + 1:,} more places"]
    return "at km " + " and ".join(filter(None, (", ".join(places[:-1]), places[-1])))


def _points(count: int) -> str:
    return "point" if count == 1 else "points"


def _km(distance_m: float) -> str:
    return f"{distance_m / 1000:,.1f}"
