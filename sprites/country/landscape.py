"""Painting the ribbon's plots through a camera."""

import cmath
import math
from collections.abc import Iterator
from itertools import accumulate
from typing import cast

import numpy as np
import pygame
from pygame import Surface

from sprites.camera import NORTH_RAD, Projection
from sprites.country.plot_scenery import GROUNDS, PlotScenery, Shape, every_prop
from sprites.country.props import line_across
from sprites.country.ribbon import HALF_WIDTH_M, PLOT_M, Plot, Ribbon
from sprites.palette import WHITE, Colour, mix
from sprites.pen import stamp, stroke, xy
from sprites.scenery.props import lettering
from sprites.weather import WET_GLOOM, dulled

_LETTERS_M = 2.3
_BLEND_PER_FRAME = 0.05


def _flood(surface: Surface, colour: Colour) -> None:
    """Fills a surface by copying a few rows all the way down: four times faster than `Surface.fill`."""
    rows = Surface((surface.width, 8), 0, surface)
    rows.fill(colour)
    surface.fblits((rows, (0, top)) for top in range(0, surface.height, rows.height))


class _PackedPlot:
    """A plot's scenery, packed so that a frame projects it in one multiplication."""

    def __init__(self, plot: Plot, gloom: float, px_per_m: float) -> None:
        scenery = PlotScenery(plot, gloom)
        self.shapes = scenery.shapes
        self.vertices = np.concatenate([shape.points for shape in self.shapes])
        self.starts = list(accumulate((len(shape.points) for shape in self.shapes), initial=0))
        self.places, self.turns = scenery.places, (scenery.facings_rad - NORTH_RAD) / math.tau
        self.pictures = [prop(px_per_m) for prop in scenery.props]
        self.halves_px = np.array([pictures[0].width / 2 for pictures in self.pictures])


class Landscape:
    def __init__(self, ribbon: Ribbon, wet: bool) -> None:
        self._ribbon = ribbon
        self._gloom = WET_GLOOM if wet else 0.0
        self._packed: dict[tuple[Plot, float], _PackedPlot] = {}
        self._ground: tuple[float, ...] | None = None

    def prepare(self, px_per_m: float) -> Iterator[float]:
        props = every_prop(self._gloom)
        for done, prop in enumerate(props, 1):
            prop(px_per_m)
            yield done / len(props)
        for kind in ("finish", "kite", "summit"):
            line_across(kind, px_per_m)

    def draw(self, surface: Surface, projection: Projection) -> None:
        plots, px_per_m = self._ribbon.plots, projection.px_per_m
        earlier, self._packed = self._packed, {}
        for plot in plots:
            key = (plot, px_per_m)
            self._packed[key] = earlier.get(key) or _PackedPlot(plot, self._gloom, px_per_m)
        self._draw_ground(surface, plots[len(plots) // 2])
        self._draw_shapes(surface, projection)
        for plot in plots:
            self._draw_landmarks(surface, projection, plot)
        for packed in self._packed.values():
            _draw_props(surface, projection, packed)

    def _draw_ground(self, surface: Surface, plot: Plot) -> None:
        """Fills the background with one colour, which fades from one kind of country to the next."""
        wanted = dulled(GROUNDS[plot.setting.country], self._gloom)
        before = self._ground or wanted
        self._ground = tuple(
            old + _BLEND_PER_FRAME * (new - old) for old, new in zip(before, wanted, strict=True)
        )
        _flood(surface, cast("tuple[int, int, int]", tuple(map(round, self._ground))))

    def _draw_shapes(self, surface: Surface, projection: Projection) -> None:
        shown = []
        for packed in self._packed.values():
            pixels = projection.pixels(packed.vertices)
            starts = packed.starts[:-1]
            in_view = np.ones(len(starts), bool)
            for axis, side_px in ((pixels.real, surface.width), (pixels.imag, surface.height)):
                in_view &= (np.maximum.reduceat(axis, starts) > -9) & (
                    np.minimum.reduceat(axis, starts) < side_px + 9
                )
            if in_view.any():
                points = pixels.view(np.float64).reshape(-1, 2).tolist()
                for index in np.flatnonzero(in_view).tolist():
                    start, end = packed.starts[index : index + 2]
                    shown.append((packed.shapes[index], points[start:end]))
        for shape, points in sorted(shown, key=lambda each: each[0].layer):
            _draw_shape(surface, shape, points, shape.width_m * projection.px_per_m)

    def _draw_landmarks(self, surface: Surface, projection: Projection, plot: Plot) -> None:
        for landmark in plot.setting.landmarks:
            along_m = landmark.share * PLOT_M
            pixel = projection.pixel(complex(plot.points(np.array([along_m]), 0.0)[0]))
            margin_px = (2 * HALF_WIDTH_M + 1) * projection.px_per_m
            if not surface.get_rect().inflate(margin_px, margin_px).collidepoint(xy(pixel)):
                continue
            rotation_deg = projection.rotation_deg(plot.heading_rad(along_m))
            if landmark.kind == "paint":
                paint = mix(WHITE, (200, 210, 230), self._gloom)
                upright = lettering(landmark.words, paint, 0.6, _LETTERS_M, projection.px_per_m)
                rotation_deg = (rotation_deg + 45) % 90 - 45  # along the road or across it, whichever reads
            else:
                upright = line_across(landmark.kind, projection.px_per_m)
            stamp(surface, pygame.transform.rotozoom(upright, rotation_deg, 1), *xy(pixel))


def _draw_shape(surface: Surface, shape: Shape, points: list[list[float]], width_px: float) -> None:
    colour, width = shape.colour, round(width_px) or 1
    if not shape.width_m:
        pygame.draw.polygon(surface, colour, points)
    elif shape.pairs:
        line = pygame.draw.aaline if shape.smooth else pygame.draw.line
        for start, end in zip(points[::2], points[1::2], strict=True):
            line(surface, colour, start, end, width)
    elif shape.smooth:
        stroke(surface, colour, points, width_px)
    else:
        pygame.draw.lines(surface, colour, False, points, width)


def _draw_props(surface: Surface, projection: Projection, packed: _PackedPlot) -> None:
    corners = projection.pixels(packed.places) - packed.halves_px * (1 + 1j)
    turns = packed.turns + cmath.phase(projection.turn) / math.tau
    surface.fblits(
        [
            (pictures[round(turn * len(pictures)) % len(pictures)], (corner.real, corner.imag))
            for pictures, turn, corner in zip(packed.pictures, turns.tolist(), corners.tolist(), strict=True)
        ]
    )
