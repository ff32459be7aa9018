"""The columns of the tables that kernels read and write."""

# Kinds of shape. The first six are convex, with three or four corners.
FLAT = 0  # with stepped edges, which meet a neighbour's exactly
RIBBED = 1  # a FLAT with stripes of a second colour
SMOOTH = 2
FACET = 3  # with edges of low contrast, which are smoothed only in a small window
SHADE = 4  # a shadow
DECAL = 5  # lettering
LIMB = 6  # a tapering capsule between two points
SHADE_LIMB = 7
GLOW = 8  # a round pool of lamplight

# A shape's flags
ONE_SIDED = 1  # seen only while its corners run anticlockwise
CAST = 2  # slid along the sun's rays to the ground that its thing stands on
LUMINOUS = 4  # its colour ignores the light
UNSHADED = 8  # shadows painted later do not fall on it
HIDES = 16  # a triangle of ground: what lies wholly under such ground is not painted
STAND_IN = 32  # what takes its place is in its own chunk, so it never waits for finer tiles

# A shape is a row of float32. It starts with four corners (x, y, z), in metres from its thing.
RGB = 12
ALPHA = 15
KIND = 16
ORDER = 17  # a height: shapes are painted from the lowest order up
SIZE = 18  # three values: a limb's two radii, a decal's number, or the stripe at each of three corners
FLAGS = 21
LEAST = 22  # it fades in above this zoom, in layout units to the metre
MOST = 23  # and out above this one, once a shape with that LEAST is solid
LIGHT = 24  # 0 in shade, and 1 in full sun
FACING = 25  # x and y: facing the sun adds to its light
PAINT = 27  # 1 to 4 multiplies its colour by one of its thing's paints
STRIPE_RGB = 28  # 0xRRGGBB
STRIPE_WIDTH = 29  # as a share of their spacing
SWAY = 30  # how far its second and third corners wave, in metres
COLUMNS = 31

# A thing is a row of float64: a run of shapes, placed in the world. It starts with x, y and z.
THING_FORWARD = 3  # x and y of the unit vector that its shapes' y axis points along
THING_SIZE = 5
THING_TALL = 6  # its size upwards
THING_LEAN = 7  # radians to its right
THING_FIRST = 8
THING_COUNT = 9
THING_REACH = 10  # the radius that holds it, on the map
THING_RISE = 11  # how far it reaches above or below z
THING_LEAST = 12  # the zooms at which it fades in and out as a whole
THING_MOST = 13
THING_ALPHA = 14
THING_PAINTS = 15  # four of 0xRRGGBB
THING_HOLDS = 19  # for a thing with no shapes, how many of those after it lie within its bounds
THING_COLUMNS = 20

# A chunk is a row of int64: the address and the number of rows of each of its three tables.
CHUNK_SHAPES = 0
CHUNK_RUNS = 2  # things that are made of its own shapes
CHUNK_THINGS = 4  # things that are made of models
CHUNK_COLUMNS = 6

# A lens is one row of float64. It starts with x, y and z of the point straight under the eye.
LENS_UP = 3  # x and y of the map's direction that points up the screen, times pixels to the metre
LENS_NADIR = 5  # the pixel straight under the eye
LENS_PER_HEIGHT = 7  # 1 / the eye's height
LENS_ZOOM = 8  # layout units to the metre, as far as levels of detail are concerned
LENS_SCALE = 9  # pixels to the layout unit
LENS_WIDTH = 10
LENS_HEIGHT = 11
LENS_TIME = 12
LENS_SUN = 13  # x and y: where the shadow of a point 1 m high falls
LENS_SUNLIT = 15  # three factors for red, green and blue
LENS_SHADED = 18
LENS_SHADOW = 21  # how much of each a shadow takes, of 255
LENS_HAZE = 24
LENS_PX_PER_M = 27
LENS_COVERED = 28  # to its end: the left, top, right and bottom of each box of pixels that need no paint

# A blot is a shape on the screen: a row of float32, starting with four x and then four y.
BLOT_SIZE = 8
BLOT_STRIPE_WIDTH = 11
# These are read through a view of uint32.
BLOT_COLOUR = 12
BLOT_STRIPE_COLOUR = 13
BLOT_ALPHA = 14  # of 256
BLOT_KIND = 15
BLOT_COLUMNS = 16

# A knot is a column of float32: a point of the road that shapes the land. It starts with x, y and z.
KNOT_HEADING = 3
KNOT_GRADE = 5
KNOT_LEFT = 6  # the ground's slope away from the road, on each side
KNOT_RIGHT = 7
KNOT_WEIGHT = 8
KNOT_SOFTNESS = 9  # squared metres, within which its pull stops growing
KNOT_PER_REACH = 10  # 1 / the square of the distance at which its pull ends
KNOT_TRAITS = 11  # four values that are spread over the land as they are
KNOT_ROWS = 15
