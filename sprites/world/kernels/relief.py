"""The sums behind the land's shape: noise, the pull of the road on the ground, and the distance to it."""

import math

from numpy import float32 as f32

from sprites.world.kernels import tables as t
from sprites.world.kernels.marking import Array

ZERO, ONE = f32(0), f32(1)
BLOCK = 16  # road segments that are looked at, or passed over, together
FAR_M = 60.0  # no distance from the road is told apart beyond this
_HIGHEST_M = f32(320)  # that the ground rises above a road


def noise(places: Array, size_m: float, lattice: Array, values: Array) -> None:
    """Smooth noise from −1 to 1, whose bumps are about `size_m` apart. `lattice` is 128 by 128."""
    for index in range(len(places)):
        x, y = places[index].real / size_m, places[index].imag / size_m
        x, y = 0.8 * x - 0.6 * y + size_m, 0.6 * x + 0.8 * y
        i, j = math.floor(x), math.floor(y)
        u, v = x - i, y - j
        u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
        near = lattice[i & 127, j & 127] * (1 - u) + lattice[i + 1 & 127, j & 127] * u
        far = lattice[i & 127, j + 1 & 127] * (1 - u) + lattice[i + 1 & 127, j + 1 & 127] * u
        values[index] = near + (far - near) * v


def spread(places: Array, knots: Array, found: Array) -> None:
    """Averages what the knots expect at each place, the nearest counting most.

    The rows of `found` are the ground's height, the road's, the four traits, and the total pull.
    """
    for index in range(len(places)):
        x, y = f32(places[index].real), f32(places[index].imag)
        total = f32(1e-20)
        ground = road = first = second = third = fourth = ZERO
        for knot in range(knots.shape[1]):
            east, north = x - knots[0, knot], y - knots[1, knot]
            heading_x, heading_y = knots[t.KNOT_HEADING, knot], knots[t.KNOT_HEADING + 1, knot]
            along, across = east * heading_x + north * heading_y, east * heading_y - north * heading_x
            squared = east * east + north * north
            pull = max(f32(1e-5), ONE - squared * knots[t.KNOT_PER_REACH, knot])
            pull /= squared + knots[t.KNOT_SOFTNESS, knot]
            pull *= pull * knots[t.KNOT_WEIGHT, knot]
            rise = (
                max(across, ZERO) * knots[t.KNOT_RIGHT, knot] - min(across, ZERO) * knots[t.KNOT_LEFT, knot]
            )
            rise = min(_HIGHEST_M, rise + along * knots[t.KNOT_GRADE, knot])
            total += pull
            ground += pull * rise
            road += pull * knots[2, knot]
            first += pull * knots[t.KNOT_TRAITS, knot]
            second += pull * knots[t.KNOT_TRAITS + 1, knot]
            third += pull * knots[t.KNOT_TRAITS + 2, knot]
            fourth += pull * knots[t.KNOT_TRAITS + 3, knot]
        for row, value in enumerate((ground + road, road, first, second, third, fourth)):
            found[row, index] = value / total
        found[6, index] = total


def nearest(
    places: Array, line: Array, half_widths_m: Array, blocks: Array, step_m: float, found: Array
) -> None:
    """For each place, how far it lies beyond the nearest edge of the road, and at which of its points."""
    for index in range(len(places)):
        place, least_m, point = places[index], FAR_M, -1.0
        for block in blocks:
            middle = min(block * BLOCK + BLOCK // 2, len(line) - 1)
            gap, reach_m = place - line[middle], least_m + half_widths_m[middle] + step_m * BLOCK / 2 + 2
            if gap.real * gap.real + gap.imag * gap.imag > reach_m * reach_m:
                continue
            for start in range(block * BLOCK, min(block * BLOCK + BLOCK, len(line) - 1)):
                gap, run = place - line[start], line[start + 1] - line[start]
                share = min(1.0, max(0.0, (gap.real * run.real + gap.imag * run.imag) / (step_m * step_m)))
                x, y = gap.real - run.real * share, gap.imag - run.imag * share
                beyond_m = math.sqrt(x * x + y * y) - half_widths_m[start]
                if beyond_m < least_m:
                    least_m, point = beyond_m, start + share
        found[0, index], found[1, index] = least_m, point
