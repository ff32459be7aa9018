"""Where the buildings stand: in rows along the road, in blocks behind those, and alone in the country."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from sprites.world.arrays import Flags, Floats, Places, pick, ramp
from sprites.world.land import Ground, Land
from sprites.world.nature import models
from sprites.world.nature.models import LEAVES, PINES
from sprites.world.nature.water import is_dry
from sprites.world.road import TOWN, VILLAGE
from sprites.world.shapes import Shapes
from sprites.world.sites import CELLS, Stretch, Tile, to_map, ways_on_map
from sprites.world.towns import buildings, props
from sprites.world.towns.buildings import DEPTH_M, TENEMENTS_M, WIDTHS_M, Building
from sprites.world.towns.kerbside import Kerbside, chords, divide
from sprites.world.towns.people import stand_people
from sprites.world.towns.plan import STREET_M, plan_of
from sprites.world.towns.styles import ALPINE, EAVES, GABLE, PAINTS, SACRED, STYLES
from sprites.world.towns.yards import yards_near

LEAST_ZOOM = 0.8

_LEAST_TALL = 0.4  # a building is lowered this far to keep the road in view, and otherwise left out
_ROWS_M = 4.0, 19.0  # from the road's edge to the fronts of the first and second rows
_COTTAGE_M, _CHAPEL_M, _SQUARE_M = 14.5, 18.0, 21.0  # a lot's width says what stands on it


class _Site:
    """Stands buildings and trees in one chunk, in the local style, where they hide no pass of the road."""

    def __init__(self, shapes: Shapes, land: Land, rng: np.random.Generator, lit: bool) -> None:
        self.shapes, self.land, self.rng, self.lit = shapes, land, rng, lit
        self.plan = plan_of(land)

    def headroom(self, places: Places) -> Floats:
        """The greatest height at each place that cannot lean over the road."""
        road = self.land.road
        points = np.minimum(self.plan.points_near(places, 30, 2), len(road.z) - 1)
        gaps = (places[:, None] - road.places[points]).astype(np.complex64)
        gaps_m = np.sqrt(gaps.real**2 + gaps.imag**2) - road.half_widths_m[points]
        return np.asarray(
            np.where(gaps_m < 45, road.z[points] + gaps_m / self.plan.leans[points], np.inf).min(
                1, initial=np.inf
            )
        )

    def build(
        self,
        kinds: Sequence[Building],
        places: Places,
        z: Floats,
        backs: Places,
        sizes: Floats,
        style: int,
    ) -> Flags:
        """Returns which of them there was room for."""
        if not kinds:
            return np.zeros(0, bool)
        tops = np.array([kind.tops for kind in kinds])
        over = places[:, None] - 1j * (backs * sizes)[:, None] * (tops[..., 0] + 1j * tops[..., 1])
        room_m = self.headroom(over.ravel()).reshape(over.shape) - z[:, None]
        talls = np.minimum((room_m / tops[..., 2]).min(1), self.rng.uniform(0.95, 1.2, len(z)))
        fits, numbers = talls > _LEAST_TALL, np.array([kind.model for kind in kinds])
        styles = np.where(numbers == buildings.chapel(self.lit).model, SACRED, style)
        paints = [PAINTS[styles, part, self.rng.integers(6, size=len(z))][fits] for part in range(3)]
        z = z + self.rng.uniform(0, 0.1, len(z))
        self.shapes.place(
            numbers[fits],
            places[fits],
            z[fits],
            backs[fits],
            sizes[fits],
            paints,
            talls[fits],
            least=LEAST_ZOOM,
        )
        return np.asarray(fits)

    def home(self, style: int, width_m: float, has_shop: bool, luck: Random) -> Building:
        form = luck.choice(STYLES[style].forms)
        if width_m == _CHAPEL_M:
            return buildings.chapel(self.lit)
        if width_m == _COTTAGE_M:
            return buildings.cottage(form, luck.randrange(3), self.lit)
        if width_m in TENEMENTS_M:
            return buildings.tenement(EAVES if form == GABLE and width_m > 9 else form, width_m, self.lit)
        return buildings.house(form, WIDTHS_M.index(width_m), has_shop, self.lit)

    def plant(self, places: Places, z: Floats, style: int, size: float = 0.85) -> None:
        if len(places):
            fits = self.headroom(places) > z + 6.5 * size
            kind, paint, turn, grown = self.rng.random((4, int(fits.sum())))
            tree, palette = (models.pine, PINES) if style == ALPINE else (models.broadleaf, LEAVES)
            numbers = pick(models.variants(tree), kind)
            self.shapes.place(
                numbers,
                places[fits],
                z[fits],
                np.exp(6j * turn),
                size * (0.8 + 0.3 * grown),
                [pick(palette, paint)],
                least=LEAST_ZOOM,
            )

    def open_parasols(self, places: Places, z: float, colour: ArrayLike) -> None:
        if len(places):
            self.shapes.place(props.parasol(), places[self.headroom(places) > z + 4], z, paints=[colour])

    def lay_gardens(self, places: Places, z: Floats, backs: Places, sizes: Floats, style: int) -> None:
        if len(places):
            numbers = self.rng.choice([props.garden(variant) for variant in range(3)], len(places))
            self.shapes.place(numbers, places, z, backs, sizes)
            self.plant(places - 1j * backs * sizes * (4.6 + 8.6j), z, style, 0.75)


def line_street(shapes: Shapes, stretch: Stretch) -> Iterator[None]:
    """Terraces, squares and churches in a town; in a village, a shorter row with gardens."""
    settings = stretch.road.setting[stretch.points]
    if not settings.any():
        return
    site = _Site(shapes, stretch.land, stretch.rng, stretch.light.lamps)
    for side in (-1, 1):
        kerbside = Kerbside(stretch, side)
        yield
        for setting, row in (VILLAGE, 0), (TOWN, 0), (TOWN, 1):
            if (settings == setting).any():
                yield from _build_row(site, kerbside, setting, row)
    for point, place in site.plan.fountains:
        if stretch.from_m <= stretch.road.distances_m[point] < stretch.to_m:
            _lay_fountain(site, stretch, point, place)
            yield


def _lay_fountain(site: _Site, stretch: Stretch, point: int, place: complex) -> None:
    """With trees, café tables and strollers round it, as far as the streets leave room."""
    rng, z, style = site.rng, stretch.road.z[point], int(site.plan.styles[point])
    spots: Places = place + 6.2 * np.array(models.ring(8))
    ground = site.land.survey(np.r_[place, spots])
    if ground.clear_m[0] < 4 or ground.shore_m[0] < 1.5 or abs(ground.z[0] - z) > 6:
        return
    site.shapes.place(props.fountain(), place, z, least=2)
    spots = spots[(ground.clear_m[1:] > 5) & (ground.clear_m[1:] < 17) & (site.plan.room(spots) > 0.8)]
    is_tree = rng.random(len(spots)) < 0.4
    site.plant(spots[is_tree], np.full(is_tree.sum(), z), style, 0.75)
    site.open_parasols(spots[~is_tree], z, rng.choice(STYLES[style].trims))
    if ground.clear_m[0] > 6:
        _stroll(site, stretch, place, z)


def _stroll(site: _Site, stretch: Stretch, fountain: complex, z: float) -> None:
    rng = site.rng
    ways, backs = np.exp(6.3j * rng.random((2, 8)))
    places = fountain + rng.uniform(3.1, 4.4, 8) * ways
    stand_people(site.shapes, rng, places, np.full(8, z), backs, stretch.light.rain, cheering=False)


def _build_row(site: _Site, kerbside: Kerbside, setting: int, row: int) -> Iterator[None]:
    front_m, luck = _ROWS_M[row], Random(int(site.rng.integers(2**32)))
    line = kerbside.line(front_m + DEPTH_M / 2)
    ground = site.land.survey(line)
    yield
    usable = (kerbside.setting == setting) & is_dry(site.land, ground) & kerbside.owns(front_m + 2)
    usable &= np.abs(ground.z - kerbside.z) < 8 + 6 * row
    room_m = np.minimum.reduce([site.plan.room(kerbside.line(front_m + out_m)) for out_m in (1, 5, 9)])
    free = usable & kerbside.owns(front_m + DEPTH_M - 1) & (room_m > 0)
    # The first row is level with the street, on footings where the ground falls away.
    levels = ground.z if row else kerbside.z - np.clip(kerbside.z - ground.z - 3, 0, 9)
    style, is_level = int(site.plan.styles[kerbside.points[len(line) // 2]]), float(np.ptp(kerbside.z)) < 9
    yield

    rare = [_SQUARE_M] * (is_level and setting == TOWN and row == 0) + [_CHAPEL_M] * (luck.random() < 0.22)

    def next_width_m() -> float:
        if rare and luck.random() < 0.13:
            return rare.pop()
        return (
            _COTTAGE_M
            if setting == VILLAGE and luck.random() < 0.42
            else luck.choice(TENEMENTS_M if row else WIDTHS_M)
        )

    lots = divide(line, free, next_width_m)
    at, places, backs, sizes = chords(line, lots, kerbside.side)
    widths_m = lots[:, 2]
    z, roofed = levels[at], np.flatnonzero(widths_m != _SQUARE_M)
    places = places + backs * DEPTH_M / 2 * (sizes - 1)  # which keeps their fronts in line
    shop_odds = (0.25, 0.7)[setting == TOWN] * (row == 0)
    kinds = [
        site.home(style, width_m, luck.random() < shop_odds, luck) for width_m in widths_m[roofed].tolist()
    ]
    yield
    built = roofed[site.build(kinds, places[roofed], z[roofed], backs[roofed], sizes[roofed], style)]
    yield
    drops_m = z - ground.z[at]
    perched = built[drops_m[built] > 0.8]
    site.shapes.place(
        buildings.footing(),
        places[perched],
        z[perched],
        backs[perched],
        sizes[perched] * np.minimum(widths_m[perched] / 8, 1),
        tall=drops_m[perched] + 1,
    )
    rural = built[(widths_m[built] == _COTTAGE_M) & (np.abs(drops_m[built]) < 2.5)]
    site.lay_gardens(places[rural], z[rural], backs[rural], sizes[rural], style)
    for lot in np.flatnonzero(widths_m == _SQUARE_M):
        _lay_square(site, kerbside.stretch, places[lot], z[lot], backs[lot] * sizes[lot], style)
        yield

    # Trees and cafés take what is left over, as on the inside of a corner.
    spare = usable & (room_m > 1.5) & (ground.clear_m > front_m + 2)
    spare &= (np.abs(line[:, None] - places[built]) - widths_m[built] / 2).min(1, initial=9) > 2.4
    spare &= np.abs(line[:, None] - places[widths_m == _SQUARE_M]).min(1, initial=99) > _SQUARE_M / 2 + 2
    along_m = np.cumsum(np.abs(np.diff(line, prepend=line[0])) * spare)
    spots = np.flatnonzero(np.diff((along_m + 4.5) // 5.5, prepend=0) > 0)
    is_cafe = (site.rng.random(len(spots)) < 0.45) & (row == 0) & (setting == TOWN)
    is_cafe &= ground.clear_m[spots] > front_m + 4.9  # not where two streets' lots meet
    site.plant(line[spots[~is_cafe]], levels[spots[~is_cafe]], style)
    for spot in spots[is_cafe]:
        tables = line[spot] + kerbside.outwards[spot] * np.array([-1.6 - 1.2j, -0.6 + 1.6j, 1.4 - 0.6j])
        site.open_parasols(tables, levels[spot], luck.choice(STYLES[style].trims))
    yield


def _lay_square(site: _Site, stretch: Stretch, middle: complex, z: float, back: complex, style: int) -> None:
    """A fountain with a café or a market beside it, trees and strollers. `back` is as long as its size."""
    shapes, rng, way, flip = site.shapes, site.rng, back / abs(back), site.rng.choice((-1, 1))

    def at(*spots: complex) -> Places:
        return np.asarray(middle - 1j * back * (flip * np.real(spots) + 1j * np.imag(spots)))

    shapes.place(props.paved_square(), middle, z, way, abs(back))
    shapes.place(props.fountain(), at(-1 + 1j), z, least=2)
    trims = STYLES[style].trims
    if rng.random() < 0.6:
        shapes.place(
            props.parasol(),
            at(4.6 - 2j, 7.8 - 1.4j, 5.4 + 1.4j, 8.2 + 2j, 6 + 4.8j),
            z,
            paints=[rng.choice(trims)],
        )
    else:
        shapes.place(
            props.stall(), at(4 - 2j, 7.8 - 2j, 4 + 3.6j, 7.8 + 3.6j), z, way, paints=[rng.choice(trims, 4)]
        )
    site.plant(at(-8 + 5j, -8 - 0.5j), np.full(2, z), style, 0.75)
    _stroll(site, stretch, at(-1 + 1j)[0], z)


# A block is two cells square. It is four terraces of six houses, back to back, with streets between.
_BLOCK_CELLS = 2
_TERRACES = np.repeat([-18.6j, -8.4j, 8.4j, 18.6j], 6) + np.tile((np.arange(6) - 2.5) * 8, 4)
_TERRACE_BACKS = np.repeat([1j, -1j, 1j, -1j], 6)
_COTTAGES = np.array([complex(x, y) for x in (-18, 0, 18) for y in (-18, 0, 18)])


def build_back_streets(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """On the coarsest tiles: whatever of a town or a village lies behind the rows along the road."""
    if tile.ground.town.max() < 0.2:
        return
    site, luck = _Site(shapes, tile.land, tile.rng, tile.light.lamps), Random(str(tile.seeds))
    road, side = tile.land.road, CELLS + 1
    settled = tile.ground.town.reshape(side, side)
    for row in range(1, CELLS, _BLOCK_CELLS):
        for column in range(1, CELLS, _BLOCK_CELLS):
            if settled[row - 1 : row + 2, column - 1 : column + 2].max() < 0.2:
                continue
            middle, turn = tile.grid[row * side + column], luck.choice((1, 1j))
            points = np.minimum(site.plan.points_near(to_map(middle + _COTTAGES), 200, 16), len(road.z) - 1)
            if len(points):
                style = int(site.plan.styles[points[np.abs(road.places[points] - to_map(middle)).argmin()]])
                is_urban = tile.ground.urban[row * side + column] > 0.3
                yield from (_build_block if is_urban else _build_cottages)(site, middle, turn, style, luck)


def _behind_rows_m(land: Land, ground: Ground) -> Floats:
    """How far each place is beyond what is built along the road."""
    is_town = land.road.setting[ground.point] == TOWN
    return np.asarray(ground.clear_m - np.where(is_town, STREET_M + 2.5, 20))


def _build_block(site: _Site, middle: complex, turn: complex, style: int, luck: Random) -> Iterator[None]:
    grid = middle + turn * _TERRACES
    ground, backs = site.land.survey(to_map(grid)), ways_on_map(grid, turn * _TERRACE_BACKS)
    room_m = np.minimum(_behind_rows_m(site.land, ground), site.plan.room(ground.places))
    firm = is_dry(site.land, ground) & (ground.town > 0.25)
    yield
    is_park = np.repeat(site.rng.random(8) < 0.14, 3)
    homes = firm & (room_m > 5) & ~is_park
    pairs = homes[::2] & homes[1::2] & (site.rng.random(len(homes) // 2) < 0.7)
    singles = np.flatnonzero(homes & ~np.repeat(pairs, 2))
    lots = np.r_[np.stack([singles, singles], 1), 2 * np.flatnonzero(pairs)[:, None] + (0, 1)]
    kinds = [site.home(style, 8.0 * (1 + last - first), False, luck) for first, last in lots.tolist()]
    places, z = ground.places[lots].mean(1), ground.z[lots].mean(1)
    site.build(kinds, places, z, backs[lots[:, 0]], np.ones(len(z)), style)
    yield
    trees = firm & ~homes & (room_m > 1.5)
    site.plant(ground.places[trees], ground.z[trees], style, 1.1)
    yield


def _build_cottages(site: _Site, middle: complex, turn: complex, style: int, luck: Random) -> Iterator[None]:
    rng, count = site.rng, len(_COTTAGES)
    grid = middle + _COTTAGES + rng.uniform(-1.5, 1.5, count) + 1j * rng.uniform(-1.5, 1.5, count)
    ground, backs = (
        site.land.survey(to_map(grid)),
        ways_on_map(grid, turn * np.exp(1j * rng.uniform(-0.15, 0.15, count))),
    )
    room_m = np.minimum(_behind_rows_m(site.land, ground), site.plan.room(ground.places))
    firm = is_dry(site.land, ground) & (ground.town > 0.25)
    yield
    perched = ground.road_z - ground.z > 0.3 * ground.away_m  # it would seem to hang over the valley
    homes = np.flatnonzero(
        firm & ~perched & (room_m > 8) & (rng.random(count) < 0.75 * ramp(ground.town, 0.3, 0.8))
    )
    kinds, sizes = [site.home(style, _COTTAGE_M, False, luck) for _ in homes], np.full(len(homes), 0.95)
    homes = homes[site.build(kinds, ground.places[homes], ground.z[homes], backs[homes], sizes, style)]
    yield
    level = homes[ground.rugged[homes] < 0.7]
    site.lay_gardens(ground.places[level], ground.z[level], backs[level], sizes[: len(level)], style)
    firm[homes] = False
    trees = np.repeat(np.flatnonzero(firm & (room_m > 0)), 2)
    shaken = ground.places[trees] + 3.5 * np.exp(6.3j * rng.random(len(trees)))
    site.plant(shaken, ground.z[trees], style, 1.1)
    yield


def build_landmarks(shapes: Shapes, stretch: Stretch) -> Iterator[None]:
    """Farms, chapels and windmills, each in its yard."""
    road, site = stretch.road, _Site(shapes, stretch.land, stretch.rng, stretch.light.lamps)
    for yard in yards_near(stretch.land, road.place(np.array([stretch.from_m, stretch.to_m]))):
        if yard.point not in stretch.points:
            continue
        if yard.building == "farm":
            kind = buildings.farm(yard.point % 3, site.lit)
        else:
            kind = buildings.chapel(site.lit) if yard.building == "chapel" else buildings.windmill()
        place, z, back, size = (np.array([value]) for value in (yard.place, yard.z, yard.back, yard.size))
        if site.build([kind], place, z, back, size**0.5, site.plan.styles[yard.point])[0]:
            shapes.place(props.yard(), place, z, back, size, least=LEAST_ZOOM)
    yield
