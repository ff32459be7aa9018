"""Turns things in the world into blots on the screen, and sorts those by height.

The eye looks straight down, so what is higher is nearer, and each corner is only scaled by its height.
"""

import math

from numpy import float32 as f32
from numpy import uint32 as u32

from sprites.world.kernels import tables as t
from sprites.world.kernels.marking import Array, Number, helper, table_at

ZERO, ONE = f32(0), f32(1)
DEEPEST_M = 760.0  # nothing looks further down than this, which bounds the land in view
SOLID = 1.2  # a shape is solid from this many times its least zoom
_FADING, _GONE = 1.24, 1.32  # and fades between these multiples of its most
_SMOOTH_FACETS_BELOW = 1.25  # pixels to the layout unit, at full detail
_HAZY = 0.62  # the scale of ground so far down that no facet needs smoothing
_KEYS_PER_M, KEY_BITS = 1000, 11  # sorting takes two passes of this many bits
BUCKETS = 1 << KEY_BITS
BANDS = 8  # the screen is painted in bands, each of which stays in the processor's cache
DEPTH_STEP = 14  # layout units between the points at which the height of solid ground is noted
_HIGHEST_LAYER = 15


@helper
def scale_at(rise_m: Number, per_height: Number) -> Number:
    """How much bigger something looks, this far above the rider. `per_height` is 1 / the eye's height.

    Depths fall away faster than in a true lens, so that valleys look deep while people do not stretch.
    """
    rise = max(f32(rise_m), f32(-DEEPEST_M)) * f32(per_height)
    above, below = max(rise, ZERO), max(-rise, ZERO)
    return (ONE + above + below) / ((ONE + below) * (ONE + below) + below * below)


@helper
def _is_covered(left: Number, top: Number, right: Number, bottom: Number, lens: Array) -> bool:
    covered = False
    for box in range(t.LENS_COVERED, len(lens), 4):
        covered |= (
            left > lens[box] and top > lens[box + 1] and right < lens[box + 2] and bottom < lens[box + 3]
        )
    return covered


@helper
def _in_view(thing: Array, lens: Array, covered: float, depths: Array) -> bool:
    rise = thing[2] - lens[2]
    far = scale_at(rise - thing[t.THING_RISE], lens[t.LENS_PER_HEIGHT])
    near = scale_at(rise + thing[t.THING_RISE], lens[t.LENS_PER_HEIGHT])
    if near * lens[t.LENS_ZOOM] < thing[t.THING_LEAST]:
        return False
    if covered == 1 and far * lens[t.LENS_ZOOM] > _GONE * thing[t.THING_MOST]:
        return False
    x, y, up_x, up_y = thing[0] - lens[0], thing[1] - lens[1], lens[t.LENS_UP], lens[t.LENS_UP + 1]
    across, down = x * up_y - y * up_x, -x * up_x - y * up_y
    reach = thing[t.THING_REACH] * lens[t.LENS_PX_PER_M]
    left = lens[t.LENS_NADIR] + min((across - reach) * far, (across - reach) * near)
    right = lens[t.LENS_NADIR] + max((across + reach) * far, (across + reach) * near)
    top = lens[t.LENS_NADIR + 1] + min((down - reach) * far, (down - reach) * near)
    bottom = lens[t.LENS_NADIR + 1] + max((down + reach) * far, (down + reach) * near)
    if right < 0 or bottom < 0 or left > lens[t.LENS_WIDTH] or top > lens[t.LENS_HEIGHT]:
        return False
    if _is_covered(left, top, right, bottom, lens):
        return False
    per_px, highest = 1 / (DEPTH_STEP * lens[t.LENS_SCALE]), rise + thing[t.THING_RISE] + _HIGHEST_LAYER
    for row in range(max(0, int(top * per_px)), min(len(depths), int(bottom * per_px) + 2)):
        for column in range(max(0, int(left * per_px)), min(depths.shape[1], int(right * per_px) + 2)):
            if depths[u32(row), u32(column)] < highest:
                return True
    return False


@helper
def _hide_under(blot: Array, order: Number, step: Number, depths: Array) -> None:
    """Notes a solid triangle's order at each point of the coarse grid that it covers."""
    left, right = min(blot[0], blot[1], blot[2]) / step, max(blot[0], blot[1], blot[2]) / step
    top, bottom = min(blot[4], blot[5], blot[6]) / step, max(blot[4], blot[5], blot[6]) / step
    for row in range(max(0, math.ceil(top)), min(len(depths), math.floor(bottom) + 1)):
        y0, y1, y2 = blot[4] - f32(row) * step, blot[5] - f32(row) * step, blot[6] - f32(row) * step
        for column in range(max(0, math.ceil(left)), min(depths.shape[1], math.floor(right) + 1)):
            x0, x1, x2 = (
                blot[0] - f32(column) * step,
                blot[1] - f32(column) * step,
                blot[2] - f32(column) * step,
            )
            inside = max(x0 * y1 - y0 * x1, x1 * y2 - y1 * x2, x2 * y0 - y2 * x0) <= 0
            at = u32(row), u32(column)
            depths[at] = max(depths[at], order if inside else f32(-1e9))


@helper
def _lit(red: Number, green: Number, blue: Number, light: Number, haze: Number, view: Array) -> Number:
    colour = 0
    for channel, own in enumerate((red, green, blue)):
        if light >= 0:
            shaded = view[t.LENS_SHADED + channel]
            own *= shaded + (view[t.LENS_SUNLIT + channel] - shaded) * light
        colour = colour << 8 | min(255, int(own + (view[t.LENS_HAZE + channel] - own) * haze))
    return u32(colour)


@helper
def _ink(shape: Array, thing: Array, view: Array, scale: Number, inks: Array) -> None:
    """Colours a blot by its paint, the light that falls on it, and the haze above it."""
    kind, flags = int(shape[t.KIND]), int(shape[t.FLAGS])
    depth = max(ZERO, ONE - scale)
    haze = depth * depth * depth * f32(0.52)
    if kind in (t.SHADE, t.SHADE_LIMB):
        colour = 0
        for channel in range(3):
            colour = colour << 8 | int(view[t.LENS_SHADOW + channel] * shape[t.LIGHT] * (ONE - haze))
        inks[t.BLOT_COLOUR] = colour
        return
    red, green, blue = shape[t.RGB], shape[t.RGB + 1], shape[t.RGB + 2]
    if shape[t.PAINT]:
        paint, share = int(thing[t.THING_PAINTS - 1 + int(shape[t.PAINT])]), f32(1 / 255)
        red *= f32(paint >> 16) * share
        green *= f32(paint >> 8 & 255) * share
        blue *= f32(paint & 255) * share
    light = -ONE
    if not flags & t.LUMINOUS:
        forward_x, forward_y = f32(thing[t.THING_FORWARD]), f32(thing[t.THING_FORWARD + 1])
        east = shape[t.FACING] * forward_y + shape[t.FACING + 1] * forward_x
        north = shape[t.FACING + 1] * forward_y - shape[t.FACING] * forward_x
        sun_x, sun_y = view[t.LENS_SUN], view[t.LENS_SUN + 1]
        away = (east * sun_x + north * sun_y) / math.sqrt(sun_x * sun_x + sun_y * sun_y)
        light = min(f32(1.1), max(ZERO, shape[t.LIGHT] - f32(0.6) * away))
    inks[t.BLOT_COLOUR] = _lit(red, green, blue, light, haze, view) | (
        0xFF000000 if flags & t.UNSHADED else 0
    )
    if kind == t.RIBBED:
        stripe = int(shape[t.STRIPE_RGB])
        red, green, blue = f32(stripe >> 16), f32(stripe >> 8 & 255), f32(stripe & 255)
        inks[t.BLOT_STRIPE_COLOUR] = _lit(red, green, blue, light, haze, view)


@helper
def _project(
    shapes: Array,
    things: Array,
    lens: Array,
    view: Array,
    opacity: float,
    covered: float,
    blots: Array,
    inks: Array,
    keys: Array,
    depths: Array,
    count: int,
) -> int:
    """Adds what is in view to the `count` blots so far, and returns the new count.

    `covered` is 1, not 0, once finer scenery has taken this one's place.
    """
    zoom, px_per_m = view[t.LENS_ZOOM], view[t.LENS_PX_PER_M]
    up_x, up_y, per_height = view[t.LENS_UP], view[t.LENS_UP + 1], view[t.LENS_PER_HEIGHT]
    smooths_facets = px_per_m / zoom < _SMOOTH_FACETS_BELOW
    per_band, number = f32(1 / math.ceil(lens[t.LENS_HEIGHT] / BANDS)), 0
    while number < len(things):
        thing = things[number]
        number += 1
        if not _in_view(thing, lens, covered, depths):
            number += int(thing[t.THING_HOLDS])
            continue
        x0, y0, z0 = f32(thing[0] - lens[0]), f32(thing[1] - lens[1]), f32(thing[2] - lens[2])
        size, tall = f32(thing[t.THING_SIZE]), f32(thing[t.THING_TALL])
        forward_x, forward_y = f32(thing[t.THING_FORWARD]) * size, f32(thing[t.THING_FORWARD + 1]) * size
        sine = f32(math.sin(thing[t.THING_LEAN])) if thing[t.THING_LEAN] else ZERO
        cosine = math.sqrt(ONE - sine * sine)
        nearest = scale_at(z0 + f32(thing[t.THING_RISE]), per_height) * zoom * size
        least, most = f32(thing[t.THING_LEAST]) * size, f32(thing[t.THING_MOST]) * size
        first = int(thing[t.THING_FIRST])
        for row in range(first, min(first + int(thing[t.THING_COUNT]), first + len(keys) - count)):
            shape, blot = shapes[u32(row)], blots[u32(count)]
            if nearest < shape[t.LEAST]:
                continue
            kind, flags = int(shape[t.KIND]), int(shape[t.FLAGS])
            near, far = ZERO, f32(1e9)
            for corner in range(4):
                x, y, z = shape[3 * corner], shape[3 * corner + 1], shape[3 * corner + 2]
                x, z = x * cosine + z * sine, (z * cosine - x * sine) * tall
                x, y = x0 + x * forward_y + y * forward_x, y0 + y * forward_y - x * forward_x
                drop = z if flags & t.CAST else ZERO
                scale = scale_at(z0 + z - drop, per_height)
                x, y = (x + view[t.LENS_SUN] * drop) * scale, (y + view[t.LENS_SUN + 1] * drop) * scale
                blot[corner] = view[t.LENS_NADIR] + x * up_y - y * up_x
                blot[4 + corner] = view[t.LENS_NADIR + 1] - x * up_x - y * up_y
                near, far = max(near, scale), min(far, scale)
            margin = ZERO
            if kind >= t.LIMB:
                blot[t.BLOT_SIZE] = shape[t.SIZE] * size * px_per_m * near
                blot[t.BLOT_SIZE + 1] = shape[t.SIZE + 1] * size * px_per_m * near
                margin = max(blot[t.BLOT_SIZE], blot[t.BLOT_SIZE + 1]) + ONE
            else:
                area = (blot[2] - blot[0]) * (blot[7] - blot[5]) - (blot[6] - blot[4]) * (blot[3] - blot[1])
                if abs(area) < 0.05 or (area > 0 and flags & t.ONE_SIDED):
                    continue
                for each in range(3):
                    blot[t.BLOT_SIZE + each] = shape[t.SIZE + each]
                blot[t.BLOT_STRIPE_WIDTH] = shape[t.STRIPE_WIDTH]
            top = min(blot[4], blot[5], blot[6], blot[7]) - margin
            bottom = max(blot[4], blot[5], blot[6], blot[7]) + margin
            left = min(blot[0], blot[1], blot[2], blot[3]) - margin
            right = max(blot[0], blot[1], blot[2], blot[3]) + margin
            if right < 0 or left > view[t.LENS_WIDTH] or bottom < 0 or top >= view[t.LENS_HEIGHT]:
                continue
            if _is_covered(left, top, right, bottom, view):
                continue
            arriving = (near * zoom * size / (max(least, shape[t.LEAST]) + f32(1e-6)) - ONE) * f32(
                1 / (SOLID - 1)
            )
            leaving = (far * zoom * size / min(most, shape[t.MOST]) - f32(_FADING)) * f32(
                1 / (_GONE - _FADING)
            )
            replaced = ONE if flags & t.STAND_IN and shape[t.MOST] <= most else f32(covered)
            shown = min(ONE, arriving) * (ONE - replaced * min(ONE, max(ZERO, leaving)))
            alpha = int(shown * shape[t.ALPHA] * f32(thing[t.THING_ALPHA] * opacity * 256) + f32(0.5))
            if alpha < 3:
                continue
            if shape[t.SWAY]:
                wave = math.sin(lens[t.LENS_TIME] * 7 + (thing[0] + shape[0]) * 3)
                blot[1] += shape[t.SWAY] * px_per_m * near * wave
                blot[2] += shape[t.SWAY] * px_per_m * near * wave
            ink = inks[u32(count)]
            _ink(shape, thing, view, (near + far) * f32(0.5), ink)
            if kind == t.FACET:
                kind = t.SMOOTH if smooths_facets and near > _HAZY else t.FLAT
            ink[t.BLOT_ALPHA], ink[t.BLOT_KIND] = alpha, kind
            if flags & t.HIDES and alpha == 256:
                _hide_under(blot, z0 + shape[t.ORDER], f32(DEPTH_STEP) * view[t.LENS_SCALE], depths)
            key = int((z0 + shape[t.ORDER]) * f32(_KEYS_PER_M)) + BUCKETS * BUCKETS * 3 // 4
            bands = (2 << min(BANDS - 1, int(bottom * per_band))) - (1 << max(0, int(top * per_band)))
            keys[u32(count)] = min(BUCKETS * BUCKETS - 1, max(0, key)) | bands << 2 * KEY_BITS
            count += 1
    return count


@helper
def _sort(keys: Array, order: Array, spare: Array, starts: Array) -> None:
    """Lists the keys' indices in `order`, from the lowest key up. Equal keys keep their order."""
    for index in range(len(keys)):
        order[index] = index
    for shift in (0, KEY_BITS):
        for bucket in range(len(starts)):
            starts[bucket] = 0
        for key in keys:
            starts[(key >> shift & BUCKETS - 1) + 1] += 1
        for bucket in range(BUCKETS):
            starts[bucket + 1] += starts[bucket]
        for index in order:
            bucket = keys[index] >> shift & BUCKETS - 1
            spare[starts[bucket]] = index
            starts[bucket] += 1
        order, spare = spare, order


def lay_out(
    chunks: Array,
    fades: Array,
    model_shapes: Array,
    model_things: Array,
    lens: Array,
    view: Array,
    depths: Array,
    blots: Array,
    inks: Array,
    keys: Array,
    order: Array,
    spare: Array,
    buckets: Array,
) -> int:
    """Makes a blot of each shape in view, lists them in `order`, and counts them.

    It takes all the chunks in one call, so that the second core can do it without the interpreter.
    `fades` has each chunk's opacity, and how far it is covered. `view` is the lens in float32. `depths` is a
    coarse picture of the ground so far, so give the highest ground first.
    """
    count = 0
    for half in range(2 * len(chunks)):
        chunk, opacity, covered = chunks[half // 2], fades[half // 2, 0], fades[half // 2, 1]
        if half % 2:
            shapes, column = model_shapes, t.CHUNK_THINGS
        else:
            shapes = table_at(chunk[t.CHUNK_SHAPES], chunk[t.CHUNK_SHAPES + 1], model_shapes)
            column = t.CHUNK_RUNS
        things = table_at(chunk[column], chunk[column + 1], model_things)
        count = _project(shapes, things, lens, view, opacity, covered, blots, inks, keys, depths, count)
    _sort(keys[:count], order[:count], spare[:count], buckets)
    return count
