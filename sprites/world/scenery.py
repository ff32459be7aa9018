"""Everything that the world is made of. To add scenery, write a builder and list it here."""

from sprites.world import roadside, surface
from sprites.world.nature import farming, fields, ground, planting, water
from sprites.world.sites import Layer, TileBuilder
from sprites.world.towns import crowds, houses, streets

# Along the road.
LAYERS = (
    Layer((surface.lay_road,), 48, 4, surface.NEAR_ZOOM, urgent=True),
    Layer((surface.lay_far_road,), 288, 4, 0),
    Layer((roadside.line_road, surface.wear_road), 48, 12, surface.NEAR_ZOOM),
    Layer((streets.lay_streets, houses.line_street, houses.build_landmarks), 48, 46, houses.LEAST_ZOOM),
    Layer((crowds.gather_crowds,), 48, 10, crowds.LEAST_ZOOM),
)

# Over the land, for each level of detail from the coarsest. Nature keeps off `Ground.town`.
TILES: tuple[tuple[TileBuilder, ...], ...] = (
    (
        ground.lay_ground,
        fields.lay_fields,
        water.lay_rivers,
        planting.plant_far,
        farming.place_sights,
        houses.build_back_streets,
    ),
    (ground.lay_ground, planting.plant_near, farming.plant_orchards, farming.plant_hedges),
    (ground.lay_ground, planting.plant_close, farming.plant_rows),
)
