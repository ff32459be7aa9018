"""Everything that the world is made of. To add scenery, write a builder and list it here."""

from sprites.world import ground, surface
from sprites.world.sites import Layer, TileBuilder

# Along the road. Villages, towns and crowds belong here, each as a layer that reads `Roadway.setting`.
LAYERS = (
    Layer((surface.lay_road,), 48, 4, surface.NEAR_ZOOM, urgent=True),
    Layer((surface.lay_far_road,), 288, 4, 0),
)

# Over the land, for each level of detail from the coarsest. Nature keeps off `Ground.town`.
TILES: tuple[tuple[TileBuilder, ...], ...] = (
    (ground.lay_ground,),
    (ground.lay_ground,),
    (ground.lay_ground,),
)
