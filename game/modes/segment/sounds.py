"""What a segment sounds like."""

from game.modes.segment.guide import Guide
from sim.bunch.road import ASPHALT, GRAVEL
from sim.segment.view import SegmentView

EFFECTS = {"gate": "beep", "verge": "bump", "crash": "crash", "finish": "cheer"}


def loop_levels(guide: Guide, you: SegmentView, crowd: float) -> dict[str, float]:
    """`crowd` is how deep the people stand here, from 0 to 1."""
    at = guide.index(you.distance_m)
    surface = GRAVEL if you.off_road_m > 0 else guide.line.surface[at]
    rolling = 0.0 if you.rising else min(1.0, you.speed_mps / 14)
    under, level = (
        ("tyres", 0.22)
        if surface == ASPHALT
        else ("gravel", 0.45)
        if surface == GRAVEL
        else ("cobbles", 0.65)
    )
    return {
        under: level * rolling,
        "wind": min(0.8, (you.speed_mps / 24) ** 2),
        "brakes": 0.45 * you.braking * rolling,
        "skid": 0.4 * rolling * bool(you.wide or you.fallen),
        "freewheel": 0.2 * rolling * (you.power_w < 20),
        "rain": 0.2 * guide.rain,
        "crowd": 0.6 * min(1.0, crowd),
    }
