"""Finds a yard by the road for each farm, chapel and windmill, so that nothing else is put there."""

from collections.abc import Iterator
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from sprites.world.arrays import Flags, Places
from sprites.world.land import Land
from sprites.world.nature.cover import cover_of
from sprites.world.nature.water import is_dry
from sprites.world.road import COUNTRY, is_cobbled
from sprites.world.towns.plan import plan_of

_PART_POINTS = 48  # each part of the road this long may have one
_OUTLINE = np.array([0, -17 - 13j, 17 - 13j, 17 + 15j, -17 + 15j])  # its middle and corners
_SETBACK_M = 8  # from the road's edge to its hedge
_MARGIN_M = 3.5


class Yard(NamedTuple):
    building: Literal["farm", "chapel", "windmill"]
    point: int  # of the road, where its drive starts
    place: complex
    z: float
    back: complex  # the way from the road
    size: float


_yards: WeakKeyDictionary[Land, dict[int, Yard | None]] = WeakKeyDictionary()


def find_yards(land: Land) -> Iterator[None]:
    """Looks along the whole road ahead of time, so that no frame has to."""
    for part in range(len(land.road.z) // _PART_POINTS):
        if _yard_of(land, part):
            yield


def yards_near(land: Land, places: Places) -> list[Yard]:
    parts = set((plan_of(land).points_near(places, 45, 16) // _PART_POINTS).tolist())
    return [yard for part in sorted(parts) if (yard := _yard_of(land, part))]


def in_yard(land: Land, places: Places, margin_m: float = _MARGIN_M) -> Flags:
    """Or between one and the road."""
    inside = np.zeros(len(places), bool)
    for yard in yards_near(land, places):
        spots, corner = 1j * (places - yard.place) / yard.back, _OUTLINE[3] * yard.size
        inside |= (
            (np.abs(spots.real) < corner.real + margin_m)
            & (spots.imag < corner.imag + margin_m)
            & (spots.imag > -corner.imag - _SETBACK_M)
        )
    return inside


def _yard_of(land: Land, part: int) -> Yard | None:
    found = _yards.setdefault(land, {})
    if part not in found:
        found[part] = _site(land, part)
    return found[part]


def _site(land: Land, part: int) -> Yard | None:
    """Now and then a farm, and a chapel, or among cobbles a windmill, near a hill's top."""
    road, rng = land.road, np.random.default_rng((land.seed, part))
    is_top = part in plan_of(land).last_ramps // _PART_POINTS
    if not is_top and rng.random() > 0.2:
        return None
    points = np.arange(part * _PART_POINTS + 9, min((part + 1) * _PART_POINTS - 9, len(road.z)))
    if not len(points := points[(road.setting[points] == COUNTRY) & ~road.shares[points]]):
        return None
    is_farm = not is_top and rng.random() > 0.2
    size, points = 1.0 if is_farm else 0.7, np.repeat(rng.choice(points, 8 if is_top else 2), 2)
    backs = road.headings[points] * np.resize((1j, -1j), len(points))
    places = road.places[points] + backs * (road.half_widths_m[points] + _SETBACK_M + 13 * size)
    ground = land.survey((places[:, None] - 1j * size * backs[:, None] * _OUTLINE).ravel())
    fit = is_dry(land, ground) & (ground.clear_m > 6) & (road.setting[ground.point] == COUNTRY)
    fit &= is_top | ((cover_of(land, ground).wood < 0.3) & (ground.town < 0.2))
    z = ground.z.reshape(-1, len(_OUTLINE))
    slopes_m = np.where(fit.reshape(z.shape).all(1), np.abs(z - road.z[points, None]).max(1), np.inf)
    best = slopes_m.argmin()
    if slopes_m[best] > (22 if is_top else 4):
        return None
    point = int(points[best])
    among_cobbles = is_cobbled(road.surface[max(0, point - 300) : point + 300]).any()
    level = float(np.clip(z[best].max(), road.z[point] - 3, road.z[point] + 1))
    return Yard(
        "farm" if is_farm else "windmill" if among_cobbles else "chapel",
        point,
        places[best],
        level,
        backs[best],
        size,
    )
