"""The scenery of one plot of road: its fields, verges, paving, barriers, trees and people."""

import math
import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from sprites.camera import Points
from sprites.country import props
from sprites.country.ribbon import HALF_WIDTH_M, PLOT_M, Plot
from sprites.palette import ASPHALT, AZURE, GRASS, GRAVEL, NAVY, WHITE, Colour, mix, rgb
from sprites.scenery.props import SPECTATOR_LOOKS, Prop, spectator, tree
from sprites.scenery.wild import grass, pine, rock
from sprites.weather import dulled

FIELDS, FURROWS, VERGE, PAVING, TEXTURE, PAINT = range(6)
GROUNDS = {"farm": GRASS, "town": rgb("C9C3B6"), "woods": rgb("6FA858"), "alpine": rgb("9DB286")}
_ROOFS = tuple(map(rgb, ("C8744E", "D9956A", "7C8496", "B5654A")))
_SLOPES = {"woods": rgb("3F7F4E"), "alpine": rgb("A5A39F")}
_WHEAT, _STUBBLE, _PASTURE = rgb("E6C56C"), rgb("EDD488"), rgb("5E9E54")
_CROPS = (_WHEAT, rgb("94C05C"), rgb("CDD674"), _STUBBLE, _PASTURE, rgb("B08A62"), rgb("A99BD8"))
_PAVINGS = {"asphalt": ASPHALT, "cobbles": rgb("A09C9A"), "gravel": rgb("E2D8BE")}
_FIELD_M = (6.9, 34.0)  # from the middle of the road
_LOOKS = 4
_TREE_RADII_M = (1.5, 1.9)
_HEDGE_RADIUS_M = 0.8


class Shape(NamedTuple):
    layer: int
    colour: Colour
    points: Points
    width_m: float = 0  # 0 fills it
    smooth: bool = False
    pairs: bool = False  # separate lines, from each even point to the next


def every_prop(gloom: float) -> list[Prop]:
    looks = range(_LOOKS)
    return [
        props.bale,
        *(partial(props.cow, look) for look in looks),
        *(partial(tree, look, radius_m) for look in looks for radius_m in (*_TREE_RADII_M, _HEDGE_RADIUS_M)),
        *(partial(pine, look, radius_m, gloom) for look in looks for radius_m in _TREE_RADII_M),
        *(partial(rock, look, radius_m, gloom) for look in looks for radius_m in (0.5, 1.2)),
        *(partial(grass, look, gloom) for look in looks),
        *(partial(spectator, look, gloom) for look in range(SPECTATOR_LOOKS)),
    ]


class PlotScenery:
    """Lays out a plot's shapes and props. The plot's number is the seed, so it always looks the same."""

    def __init__(self, plot: Plot, gloom: float) -> None:
        self._plot = plot
        self._gloom = gloom
        self._rng = random.Random(plot.number)
        self.shapes: list[Shape] = []
        self._placed_props: list[tuple[Prop, float, float]] = []
        for side in (-1, 1):
            if plot.setting.country == "farm":
                self._farm(side)
            elif plot.setting.country == "town":
                self._town(side)
            else:
                self._hillside(side)
            self._verge(side)
        self._road()
        self.props = [prop for prop, _, _ in self._placed_props]
        along_m, offsets_m = np.array([place for _, *place in self._placed_props]).T
        self.places = plot.points(along_m, offsets_m)
        self.facings_rad = plot.heading_rad(PLOT_M / 2) - np.sign(offsets_m) * math.pi / 2  # towards the road

    def _add(self, layer: int, colour: Colour, points: Points, width_m: float = 0, **style: bool) -> None:
        self.shapes.append(Shape(layer, dulled(colour, self._gloom), points, width_m, **style))

    def _band(self, layer: int, colour: Colour, left_m: float, right_m: float) -> None:
        self._add(layer, colour, np.concatenate([self._plot.edge(left_m), self._plot.edge(right_m)[::-1]]))

    def _across(self, layer: int, colour: Colour, along_m: list[float], ends_m: tuple[float, float]) -> None:
        points = self._plot.points(np.repeat(along_m, 2), np.tile(ends_m, len(along_m)))
        self._add(layer, colour, points, 0.08, pairs=True)

    def _scatter(
        self, count: int, side: int, reach_m: tuple[float, float], make: Callable[[int], Prop]
    ) -> None:
        rng = self._rng
        for slot in range(count):
            along_m = (slot + rng.random()) * PLOT_M / count
            self._placed_props.append((make(rng.randrange(_LOOKS)), along_m, side * rng.uniform(*reach_m)))

    def _farm(self, side: int) -> None:
        rng, (near_m, far_m) = self._rng, _FIELD_M
        crop = rng.choices(_CROPS, (3, 3, 3, 2, 3, 2, 0.6))[0]
        along_m = np.array([0.6, 6, 12, PLOT_M - 0.6])
        outline = self._plot.points(np.append(along_m, along_m[::-3]), side * np.repeat(_FIELD_M, (4, 2)))
        self._add(FIELDS, crop, outline)
        if crop == _PASTURE:
            self._scatter(3, side, (9.5, 15), lambda look: partial(props.cow, look))
        else:
            rows_m = np.arange(1.2, PLOT_M - 1, 0.9).tolist()
            self._across(FURROWS, mix(crop, (50, 60, 50), 0.15), rows_m, (side * near_m, side * far_m))
        if crop in (_WHEAT, _STUBBLE):
            self._scatter(3, side, (8.5, 17), lambda _: props.bale)
        if rng.random() < 0.6:
            for offset_m in np.arange(near_m + 0.5, 22, 1.15).tolist():
                bush = partial(tree, rng.randrange(_LOOKS), _HEDGE_RADIUS_M)
                self._placed_props.append((bush, rng.uniform(0, 0.3), side * offset_m))
        self._scatter(
            rng.randrange(3), side, (8, 9), lambda look: partial(tree, look, rng.choice(_TREE_RADII_M))
        )

    def _town(self, side: int) -> None:
        """Two houses, each a shadow, and a roof with a lit side and a shaded one."""
        rng = self._rng
        for from_m in (0.5, PLOT_M / 2 + 0.4):
            ends_m = np.array([from_m, from_m + rng.uniform(6.4, 8.2)])
            near_m, roof = rng.uniform(9, 10.5), rng.choice(_ROOFS)
            far_m = near_m + rng.uniform(7, 9)
            ridge_m = (near_m + far_m) / 2
            for layer, colour, shift_m, eaves_m in (
                (FIELDS, mix(GROUNDS["town"], NAVY, 0.25), -0.5, (near_m + 0.6 * side, far_m + 0.6 * side)),
                (FURROWS, mix(roof, NAVY, 0.2 * (side < 0)), 0, (near_m, ridge_m)),
                (FURROWS, mix(roof, NAVY, 0.2 * (side > 0)), 0, (ridge_m, far_m)),
            ):
                corners = self._plot.points(ends_m[[0, 1, 1, 0]] + shift_m, side * np.repeat(eaves_m, 2))
                self._add(layer, colour, corners)
            self._across(
                VERGE,
                mix(roof, NAVY, 0.3),
                np.arange(from_m, float(ends_m[1]), 0.9)[1:].tolist(),
                (side * near_m, side * far_m),
            )
        self._scatter(2, side, (21, 24), lambda look: partial(tree, look, _TREE_RADII_M[1]))
        self._scatter(1, side, (8, 8.2), lambda look: partial(tree, look, _HEDGE_RADIUS_M))

    def _hillside(self, side: int) -> None:
        """A slope with rocks, pines and contour lines, which lie closer where it is steeper."""
        rng, setting, gloom = self._rng, self._plot.setting, self._gloom
        ground, (near_m, far_m) = GROUNDS[setting.country], _FIELD_M
        terraces = max(1, min(3, round(abs(setting.grade) / 0.03)))
        offsets_m = side * np.array([near_m - 1.4, 7.5, 9.5, 12, 15, 19, far_m])
        for terrace in range(terraces):
            depth_m = 0.5 * PLOT_M / terraces
            foot_m, brow_m = (
                (terrace + 0.1) * PLOT_M / terraces
                + np.array([start_m + rng.uniform(0, 0.35) * depth_m for _ in offsets_m])
                for start_m in (0, depth_m)
            )
            band = self._plot.points(np.append(foot_m, brow_m[::-1]), np.append(offsets_m, offsets_m[::-1]))
            self._add(FIELDS, mix(ground, _SLOPES[setting.country], rng.uniform(0.25, 0.6)), band)
        alpine = setting.country == "alpine"
        self._scatter(
            7 if alpine else 2,
            side,
            (7.6, 13),
            lambda look: partial(rock, look, rng.choice((0.5, 1.2)), gloom),
        )
        for count, reach_m in ((rng.randrange(3, 7), (8.3, 11)), (5, (11.5, 20))):
            pines = count // 4 if alpine else count
            self._scatter(
                pines, side, reach_m, lambda look: partial(pine, look, rng.choice(_TREE_RADII_M), gloom)
            )
        if side > 0 and not setting.fenced:  # a parapet, on the valley's side
            blocks = self._plot.points(
                np.array([0.4, 2.4, 3.4, 5.4] * 3) + np.repeat([0, 6, 12], 4), HALF_WIDTH_M + 0.7
            )
            self._add(PAINT, rgb("E4E2DC"), blocks, 0.3, smooth=True, pairs=True)

    def _verge(self, side: int) -> None:
        rng, setting, gloom = self._rng, self._plot.setting, self._gloom
        self._scatter(
            0 if setting.country == "town" else 2, side, (6.1, 6.4), lambda look: partial(grass, look, gloom)
        )
        people = round(26 * setting.crowd * rng.uniform(0.6, 1)) + (3 if rng.random() < 0.25 else 0)
        for row in range(2 if people > 14 else 1):
            self._scatter(
                people // (1 + row),
                side,
                (5.8 + 0.8 * row, 6.1 + 0.9 * row),
                lambda _: partial(spectator, rng.randrange(SPECTATOR_LOOKS), gloom),
            )
        if setting.fenced:
            rail = self._plot.edge(side * (HALF_WIDTH_M + 0.35))
            for panel in range(0, len(rail) - 1, 2):
                colour = (WHITE, AZURE, NAVY)[panel // 2]
                self._add(PAINT, colour, rail[panel : panel + 3], 0.3, smooth=True)

    def _road(self) -> None:
        plot, paving, half_m = self._plot, self._plot.setting.paving, HALF_WIDTH_M
        colour = _PAVINGS[paving]
        shoulder = GRAVEL if paving == "asphalt" else rgb("A88E66")
        for side in (-1, 1):
            self._add(VERGE, shoulder, plot.edge(side * (half_m + 0.22)), 0.56, smooth=True)
        self._band(PAVING, colour, -half_m, half_m)
        if paving == "asphalt":
            for side in (-1, 1):
                self._add(PAINT, rgb("DDE1E8"), plot.edge(side * (half_m - 0.04)), 0.12, smooth=True)
            dashes = plot.points(np.array([1, 3.2, 7, 9.2, 13, 15.2]), 0.0)
            self._add(PAINT, mix(colour, WHITE, 0.45), dashes, 0.1, smooth=True, pairs=True)
        elif paving == "cobbles":
            self._cobbles(mix(colour, NAVY, 0.22))
        else:
            for offset_m in (-3.3, -1.7, 1.7, 3.3):
                self._add(TEXTURE, mix(colour, WHITE, 0.4), plot.edge(offset_m), 0.5)
            rng = self._rng
            stones = np.array(
                [(rng.uniform(0, PLOT_M - 0.2), rng.uniform(-half_m, half_m)) for _ in range(70)]
            )
            grit = plot.points((stones[:, :1] + (0, 0.14)).ravel(), np.repeat(stones[:, 1], 2))
            self._add(TEXTURE, mix(colour, NAVY, 0.28), grit, 0.1, pairs=True)

    def _cobbles(self, joint: Colour) -> None:
        """Cobbles, in rows across the road. The joints along it are staggered, as in brickwork."""
        courses_m = np.arange(0, PLOT_M + 0.1, 0.75)
        self._across(TEXTURE, joint, courses_m[:-1].tolist(), (-HALF_WIDTH_M, HALF_WIDTH_M))
        along_m = np.repeat(courses_m, 2)[1:-1]
        stagger_m = np.resize([0, 0, 0.47, 0.47], len(along_m))
        for offset_m in np.arange(-HALF_WIDTH_M + 0.24, HALF_WIDTH_M - 0.4, 0.94).tolist():
            self._add(TEXTURE, joint, self._plot.points(along_m, offset_m + stagger_m), 0.05)
