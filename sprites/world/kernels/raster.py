"""Fills shapes on the screen, in order.

A pixel's spare top byte holds how much shadow it already has, so overlapping shadows never double.
"""

import math

from numpy import float32 as f32
from numpy import int32 as i32
from numpy import uint32 as u32

from sprites.world.kernels import tables as t
from sprites.world.kernels.marking import Array, Number, helper, take_next
from sprites.world.kernels.project import BANDS, KEY_BITS

ZERO: Number = f32(0)
ONE: Number = f32(1)
HALF, FAR = f32(0.5), f32(1e9)
_OVERLAP = f32(0.01)  # pixels, so that rounding leaves no pinhole between neighbours


@helper
def _blend(old: Number, new: Number, cover: Number) -> Number:
    """`cover` is of 256. Each multiplication does two channels."""
    pairs = u32(0xFF00FF)
    low, high = u32(old & pairs), u32(old >> 8 & pairs)
    low = u32(u32(low << 8) + u32(u32(u32(new & pairs) - low) * u32(cover)))
    high = u32(u32(high << 8) + u32(u32(u32(new >> 8 & pairs) - high) * u32(cover)))
    return u32(u32(low >> 8 & pairs) | u32(high & u32(0xFF00FF00)))


@helper
def _shade(old: Number, tint: Number, cover: Number) -> Number:
    had = u32(old >> 24)
    now = min(u32(had + u32(cover)), u32(255))
    more = u32(now - had)
    more = u32(more + (u32(more * u32(had * u32((tint >> 16 & 255) * 5))) >> 18))  # or seams would show
    loss = u32(u32(u32(old >> 16 & 255) * u32(tint >> 16 & 255) * more) & 0xFF0000)
    loss |= u32(u32(u32(old >> 8 & 255) * u32(tint >> 8 & 255) * more) >> 8 & 0xFF00)
    loss |= u32(u32(u32(old & 255) * u32(tint & 255) * more) >> 16)
    return u32(u32(old & 0xFFFFFF) - loss | u32(now << 24))


@helper
def _brighten(old: Number, cover: Number) -> Number:
    """Lamplight multiplies red most and blue not at all, and tells most where the sun does not reach."""
    cover = u32(u32(cover * u32((old >> 24) + 40)) >> 8)
    red, green = u32(old >> 16 & 255), u32(old >> 8 & 255)
    red = min(u32(red + (u32(red * cover) >> 7)), u32(255))
    green = min(u32(green + (u32(green * cover) >> 8) + (cover >> 4)), u32(255))
    return u32(u32(old & 0xFF0000FF) | u32(red << 16) | u32(green << 8))


@helper
def _edge(blot: Array, a: int, b: int, winding: Number) -> Number:
    """An edge as x = start + slope * y, twice: as a limit on the left, and as one on the right."""
    rise = (blot[4 + b] - blot[4 + a]) * winding
    slope = (blot[b] - blot[a]) * winding / (rise if abs(rise) > f32(0.01) else ONE)
    start = blot[a] - slope * blot[4 + a]
    left = start - _OVERLAP if rise < f32(-0.01) else -FAR
    return left, start + _OVERLAP if rise > f32(0.01) else FAR, slope


@helper
def _outline(blot: Array) -> Number:
    winding = (
        ONE if (blot[2] - blot[0]) * (blot[7] - blot[5]) > (blot[6] - blot[4]) * (blot[3] - blot[1]) else -ONE
    )
    a, b = _edge(blot, 0, 1, winding), _edge(blot, 1, 2, winding)
    return a, b, _edge(blot, 2, 3, winding), _edge(blot, 3, 0, winding)


@helper
def _span(edges: Number, y: Number) -> Number:
    """Where a convex outline starts and ends at this height, found without a branch."""
    a, b, c, d = edges
    left = max(max(a[0] + a[2] * y, b[0] + b[2] * y), max(c[0] + c[2] * y, d[0] + d[2] * y))
    return left, min(min(a[1] + a[2] * y, b[1] + b[2] * y), min(c[1] + c[2] * y, d[1] + d[2] * y))


@helper
def _fill(row: Array, start: int, end: int, colour: Number) -> None:
    """Most runs are short, and overlapping stores beat a general loop on those."""
    if end - start > 16:
        for x in range(u32(start), u32(end)):
            row[x] = colour
    elif end - start >= 4:
        for step in (0, 4, 8, 12):
            at = u32(min(start + step, end - 4))
            row[at] = row[at + u32(1)] = row[at + u32(2)] = row[at + u32(3)] = colour
    elif end > start:
        row[u32(start)] = row[u32((start + end) >> 1)] = row[u32(end - 1)] = colour


@helper
def _run(row: Array, start: int, end: int, colour: Number, alpha: Number) -> None:
    if alpha == 256:
        _fill(row, start, end, colour)
    else:
        for x in range(u32(start), u32(max(start, end))):
            row[x] = _blend(row[x], colour, alpha)


@helper
def _flat(frame: Array, edges: Number, top: Number, bottom: Number, colour: Number, alpha: Number) -> None:
    for y in range(u32(max(0, int(top + HALF))), u32(max(0, min(len(frame), int(bottom + HALF))))):
        left, right = _span(edges, f32(y) + HALF)
        _run(frame[y], max(0, int(left + HALF)), min(frame.shape[1], int(right + HALF)), colour, alpha)


@helper
def _ribbed(
    frame: Array, blot: Array, inks: Array, edges: Number, top: Number, bottom: Number, shades: Array
) -> None:
    """Stripes, from a table of the colours across one. They melt together before they grow too fine."""
    ux, uy, vx, vy = blot[1] - blot[0], blot[5] - blot[4], blot[2] - blot[0], blot[6] - blot[4]
    du, dv = blot[t.BLOT_SIZE + 1] - blot[t.BLOT_SIZE], blot[t.BLOT_SIZE + 2] - blot[t.BLOT_SIZE]
    area = ux * vy - uy * vx
    per_x, per_y = (du * vy - dv * uy) / area, (dv * ux - du * vx) / area
    per_px: Number = max(f32(0.008), math.sqrt(per_x * per_x + per_y * per_y))
    width, alpha = blot[t.BLOT_STRIPE_WIDTH], inks[t.BLOT_ALPHA]
    clear: Number = min(ONE, max(ZERO, f32(2) - f32(7) * per_px))
    if not clear > 0:
        even = _blend(inks[t.BLOT_COLOUR], inks[t.BLOT_STRIPE_COLOUR], u32(256 * width))
        _flat(frame, edges, top, bottom, even, alpha)
        return
    for index in range(128):
        inside: Number = (width * HALF - abs(f32(index - 64)) * f32(1 / 128)) / per_px * f32(0.8) + HALF
        cover: Number = width + (min(ONE, max(ZERO, inside)) - width) * clear
        shades[index] = _blend(inks[t.BLOT_COLOUR], inks[t.BLOT_STRIPE_COLOUR], u32(i32(cover * f32(256))))
    step = u32(int(per_x * 2.0**32))
    for y in range(max(0, int(top + HALF)), min(len(frame), int(bottom + HALF))):
        left, right = _span(edges, f32(y) + HALF)
        start, row = max(0, int(left + HALF)), frame[u32(y)]
        end = max(start, min(frame.shape[1], int(right + HALF)))
        turns = blot[t.BLOT_SIZE] + per_x * (f32(start) - blot[0]) + per_y * (f32(y) - blot[4])
        phase = u32(int(turns * 2.0**32))
        for x in range(u32(start), u32(end)):
            row[x] = shades[phase >> 25] if alpha == 256 else _blend(row[x], shades[phase >> 25], alpha)
            phase = u32(phase + step)


@helper
def _smooth(
    frame: Array, edges: Number, top: Number, bottom: Number, colour: Number, alpha: Number, shadow: bool
) -> None:
    """Takes two lines through each row, with exact cover along them."""
    width, weight = frame.shape[1], f32(alpha) * HALF
    for y in range(u32(max(0, int(top))), u32(max(0, min(len(frame), int(bottom + ONE))))):
        upper, lower, row = f32(y) + f32(0.25), f32(y) + f32(0.75), frame[y]
        l0, r0 = _span(edges, upper) if top <= upper <= bottom else (FAR, -FAR)
        l1, r1 = _span(edges, lower) if top <= lower <= bottom else (FAR, -FAR)
        x, end = max(0, int(min(l0, l1))), min(width, int(max(r0, r1) + ONE))
        solid_from, solid_to = max(x, int(max(l0, l1) + ONE)), min(end, int(min(r0, r1)))
        while x < end:
            if x == solid_from and x < solid_to:
                if shadow:
                    for i in range(u32(x), u32(solid_to)):
                        row[i] = _shade(row[i], colour, alpha)
                else:
                    _run(row, x, solid_to, colour, alpha)
                x = solid_to
                if x == end:
                    break
            a, b = f32(x), f32(x + 1)
            cover = u32(weight * (max(ZERO, min(r0, b) - max(l0, a)) + max(ZERO, min(r1, b) - max(l1, a))))
            old = row[u32(x)]
            row[u32(x)] = _shade(old, colour, cover) if shadow else _blend(old, colour, cover)
            x += 1


@helper
def _limb(frame: Array, blot: Array, colour: Number, alpha: Number, shadow: bool) -> None:
    """A capsule that tapers from one radius to the other. Squared distances save the square root."""
    x0, y0, y1, r0, r1 = blot[0], blot[4], blot[5], blot[t.BLOT_SIZE], blot[t.BLOT_SIZE + 1]
    weight = f32(alpha) * min(ONE, (r0 + r1) * f32(0.7))
    r0, r1 = max(r0, f32(0.7)), max(r1, f32(0.7))
    dx, dy, reach, sharpness = blot[1] - x0, y1 - y0, max(r0, r1) + f32(0.3), ONE / (r0 + r1)
    inverse, per_y = ONE / (dx * dx + dy * dy + f32(1e-4)), ONE / (dy if abs(dy) > 0.01 else f32(0.01))
    for y in range(max(0, int(min(y0, y1) - reach + HALF)), min(len(frame), int(max(y0, y1) + reach + HALF))):
        py, row = f32(y) + HALF - y0, frame[u32(y)]
        a = dx * min(ONE, max(ZERO, (py - reach) * per_y))
        b = dx * min(ONE, max(ZERO, (py + reach) * per_y))
        start, end = max(0, int(x0 + min(a, b) - reach + HALF)), max(0, int(x0 + max(a, b) + reach + HALF))
        px = f32(start) + HALF - x0
        for x in range(u32(start), u32(min(len(row), end))):
            along = min(ONE, max(ZERO, (px * dx + py * dy) * inverse))
            ex, ey, radius = px - along * dx, py - along * dy, r0 + (r1 - r0) * along
            inside = (radius * radius - ex * ex - ey * ey) * sharpness + HALF
            cover = u32(i32(weight * min(ONE, max(ZERO, inside))))
            row[x] = _shade(row[x], colour, cover) if shadow else _blend(row[x], colour, cover)
            px += ONE


@helper
def _disc(frame: Array, x0: Number, y0: Number, radius: Number, colour: Number, alpha: Number) -> None:
    outer, inner, sharpness = (radius + HALF) ** 2, (radius - HALF) ** 2, f32(alpha) * HALF / radius
    for y in range(max(0, int(y0 - radius)), min(len(frame), int(y0 + radius + ONE))):
        row, down = frame[u32(y)], (f32(y) + HALF - y0) ** 2
        wide, solid = math.sqrt(max(ZERO, outer - down)), math.sqrt(max(ZERO, inner - down))
        start, end = max(0, int(x0 - wide + HALF)), max(0, min(len(row), int(x0 + wide + HALF)))
        solid_from = min(end, max(start, int(x0 - solid + HALF)))
        solid_to = min(end, max(solid_from, int(x0 + solid + HALF)))
        _run(row, solid_from, solid_to, colour, alpha)
        for first, last in (start, solid_from), (solid_to, end):
            for x in range(u32(first), u32(last)):
                cover = (outer - down - (f32(x) + HALF - x0) ** 2) * sharpness
                row[x] = _blend(row[x], colour, u32(min(f32(alpha), max(ZERO, cover))))


@helper
def _glow(frame: Array, x0: Number, y0: Number, radius: Number, alpha: Number) -> None:
    inverse = ONE / (radius * radius)
    for y in range(max(0, int(y0 - radius)), min(len(frame), int(y0 + radius))):
        room = max(ZERO, ONE - (f32(y) - y0) * (f32(y) - y0) * inverse)
        half, row = radius * math.sqrt(room), frame[u32(y)]
        for x in range(u32(max(0, int(x0 - half))), u32(max(0, min(len(row), int(x0 + half))))):
            px = f32(i32(x)) - x0
            fade = room - px * px * inverse
            row[x] = _brighten(row[x], u32(i32(f32(alpha) * fade * fade)))


@helper
def _decal(
    frame: Array,
    blot: Array,
    edges: Number,
    top: Number,
    bottom: Number,
    colour: Number,
    alpha: Number,
    mask: Array,
) -> None:
    """Lettering, stretched over a parallelogram."""
    ux, uy, vx, vy = blot[1] - blot[0], blot[5] - blot[4], blot[3] - blot[0], blot[7] - blot[4]
    area, tall, wide = ux * vy - uy * vx, f32(mask.shape[0] - 1.01), f32(mask.shape[1] - 1.01)
    for y in range(max(0, int(top)), min(len(frame), int(bottom)) if abs(area) > 4 else 0):
        left, right = _span(edges, f32(y) + HALF)
        for x in range(max(0, int(left)), min(frame.shape[1], int(right))):
            px, py = f32(x) - blot[0], f32(y) - blot[4]
            u = wide * min(ONE, max(ZERO, (px * vy - py * vx) / area))
            v = tall * min(ONE, max(ZERO, (py * ux - px * uy) / area))
            i, j = u32(v), u32(u)
            u, v = u - f32(j), v - f32(i)
            upper = f32(mask[i, j]) * (ONE - u) + f32(mask[i, j + 1]) * u
            lower = f32(mask[i + 1, j]) * (ONE - u) + f32(mask[i + 1, j + 1]) * u
            frame[y, x] = _blend(frame[y, x], colour, u32((upper + (lower - upper) * v) * f32(alpha) / 256))


@helper
def _gather(
    blots: Array, keys: Array, order: Array, band: int, top_px: int, picks: Array, picked: Array
) -> int:
    """Copies the blots that touch a band to `picked`, in order and measured from its top, and counts them."""
    count = 0
    for index in order:
        picks[u32(count)] = index
        count += keys[index] >> 2 * KEY_BITS + band & 1
    for row in range(count):
        blot, copy = blots[picks[row]], picked[row]
        for column in range(t.BLOT_COLUMNS):
            copy[column] = blot[column]
        for column in range(4, 8):
            copy[column] -= f32(top_px)
    return count


def paint(
    picture: Array,
    blots: Array,
    keys: Array,
    order: Array,
    masks: Array,
    backdrop: int,
    next_band: Array,
    picked: Array,
    picked_inks: Array,
    spare: Array,
) -> None:
    """Takes bands that no other thread has, and paints them. A negative `backdrop` keeps what is there.

    The last three are this thread's own to work in. `picked_inks` is `picked`, seen as integers.
    """
    rows = (len(picture) + BANDS - 1) // BANDS
    for _ in range(BANDS):
        band = take_next(next_band)
        if band >= BANDS:
            return
        frame = picture[band * rows : (band + 1) * rows]
        for y in range(len(frame) if backdrop >= 0 else 0):
            _fill(frame[y], 0, frame.shape[1], u32(backdrop))
        for index in range(_gather(blots, keys, order, band, band * rows, spare, picked)):
            blot, inks = picked[index], picked_inks[index]
            kind, colour, alpha = inks[t.BLOT_KIND], inks[t.BLOT_COLOUR], inks[t.BLOT_ALPHA]
            if kind == t.LIMB and blot[t.BLOT_SIZE] > 4 and blot[0] == blot[1] and blot[4] == blot[5]:
                _disc(frame, blot[0], blot[4], max(blot[t.BLOT_SIZE], blot[t.BLOT_SIZE + 1]), colour, alpha)
            elif kind == t.LIMB:  # each use is compiled apart, so that no loop holds a branch
                _limb(frame, blot, colour, alpha, False)
            elif kind == t.SHADE_LIMB:
                _limb(frame, blot, colour, alpha, True)
            elif kind == t.GLOW:
                _glow(frame, blot[0], blot[4], blot[t.BLOT_SIZE], alpha)
            else:
                top, bottom = min(blot[4], blot[5], blot[6], blot[7]), max(blot[4], blot[5], blot[6], blot[7])
                edges = _outline(blot)
                if kind == t.FLAT:
                    _flat(frame, edges, top, bottom, colour, alpha)
                elif kind == t.RIBBED:
                    _ribbed(frame, blot, inks, edges, top, bottom, spare)
                elif kind == t.DECAL:
                    _decal(frame, blot, edges, top, bottom, colour, alpha, masks[int(blot[t.BLOT_SIZE])])
                else:
                    _smooth(frame, edges, top, bottom, colour, alpha, kind == t.SHADE)
