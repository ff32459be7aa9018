"""What a velodrome's builders share: its shapes so far, its light, and ways to lay things round the oval."""

from typing import Any, Unpack

import numpy as np

from sprites.palette import Colour, rgb
from sprites.velodrome.plan import APRON_EDGE_M, Sky, TrackPlan, oval_of
from sprites.world.arrays import Floats, mixed, pick, ramp
from sprites.world.kernels import tables as t
from sprites.world.light import Light, light_at
from sprites.world.shapes import Look, Shapes
from sprites.world.towns.people import HAIR, POSES, SHIRTS, SKINS, fan

# Orders of painting. The banking never hides anything from above, so these need not follow its height.
GROUND, FLOOR, TRACK, LINES, FITTINGS = -50.0, -40.0, -30.0, -20.0, -10.0
LAMPLIGHT = rgb("FFF6D8")

_LAMPS = Light(0.3 + 0.2j, (1.07, 1.06, 1.04), (0.5, 0.54, 0.72), (104, 96, 60), rgb("141C3C"), lamps=True)
LIGHTS: dict[Sky, Light] = {
    "morning": light_at("morning", rain=False),
    "evening": light_at("evening", rain=False)._replace(sun=0.95 + 0.4j),
    "grey": Light(0.3 + 0.4j, (0.96, 0.99, 1.04), (0.56, 0.6, 0.72), (80, 70, 44), rgb("9CB0C8")),
    "night": _LAMPS,
}
_DARK = 0.17, 0.22, 0.44  # what is left of each colour, far from the lamps
_INFIELD_GLOOM = {"hall": 0.45, "park": 0.74, "crater": 0.5}
_PIECE_M = 1.6  # a curve is laid in straight pieces this long


class Site(Shapes):
    def __init__(self, plan: TrackPlan) -> None:
        super().__init__()
        self.plan, self.oval, self.light = plan, oval_of(plan), LIGHTS[plan.sky]
        self.rng = np.random.default_rng(round(plan.lap_m))  # a track looks the same at every visit
        self.cuts_m = self.oval.cuts(_PIECE_M)

    def lit(self, colour: Any, offsets_m: Any) -> Floats:
        """Colours at these offsets. Lamps are aimed at the track, so the rest fades into the dark."""
        outside = ramp(np.asarray(offsets_m) - self.plan.fence_m, 0, 22) ** 0.6
        inside = _INFIELD_GLOOM[self.plan.setting] * ramp(
            np.asarray(offsets_m), APRON_EDGE_M + 2, APRON_EDGE_M - 6
        )
        return np.asarray(colour * mixed((1, 1, 1), _DARK, np.asarray(self.light.lamps * (outside + inside))))

    def band(
        self,
        inner_m: float,
        outer_m: float,
        colour: Any,
        order: float,
        above_m: tuple[float, float] = (0, 0),
        where: Any = slice(None),
        **look: Unpack[Look],
    ) -> None:
        """A strip round the lap. `where` picks some of its pieces."""
        corners = self.oval.patches(self.cuts_m[:-1], self.cuts_m[1:], inner_m, outer_m, above_m)
        self.add_many(t.FLAT, corners[where], colour, order, **look)

    def line(
        self,
        offset_m: float,
        width_m: float,
        colour: Colour | Floats,
        order: float,
        above_m: float = 0,
        where: Any = slice(None),
        **look: Unpack[Look],
    ) -> None:
        """A line round the lap. Its edges are smooth, so it also hides the steps in a band's."""
        ends_m = np.stack([self.cuts_m[:-1], self.cuts_m[1:]], 1)[where]
        self.strokes(self.oval.points(ends_m, offset_m, above_m), width_m, colour, order, **look)

    def strokes(self, ends: Floats, width_m: float, colour: Any, order: Any, **look: Unpack[Look]) -> None:
        self.add_many(t.LIMB, ends, colour, order, (width_m / 2, width_m / 2, 0), **look)

    def stand(self, model: Any, distances_m: Floats, offsets_m: Any, above_m: Any = 0, **more: Any) -> None:
        """Places models with their backs, which are towards +y, to the outside unless `forward` is given."""
        oval = self.oval
        z = oval.heights(distances_m, offsets_m) + above_m
        more.setdefault("forward", oval.outwards(distances_m))
        self.place(model, oval.places(distances_m, offsets_m), z, **more)

    def people(self, distances_m: Floats, offsets_m: Any, above_m: Any = 0, back: int = 1) -> None:
        """They face the track: `back` is −1 for those inside it."""
        pose, skin, hair, shirt, turn, size = self.rng.random((6, len(distances_m)))
        models = np.array([fan(each, back < 0) for each in range(POSES)])
        choices = (SHIRTS, shirt), (SKINS, skin), (HAIR[:-1], hair)
        self.stand(
            pick(models, pose**1.6),
            distances_m,
            offsets_m,
            above_m + 0.03 * size,
            forward=back * self.oval.outwards(distances_m) * np.exp(0.7j * (turn - 0.5)),
            size=1.1 + 0.2 * size,
            tall=0.8,
            paints=[self.lit(pick(*each), offsets_m) for each in choices],
        )
