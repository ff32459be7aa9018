"""What riding on a real road sounds like."""

from game.race.cockpit import COASTING_W, Cockpit
from sim.bunch.road import ASPHALT, GRAVEL


def loop_levels(you: Cockpit, surface: int, rain: bool, crowd: float) -> dict[str, float]:
    """`crowd` is how deep the people stand here, from 0 to 1."""
    surface = GRAVEL if you.off_road_m > 0 else surface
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
        "freewheel": 0.2 * rolling * (you.power_w < COASTING_W),
        "rain": 0.2 * rain,
        "crowd": 0.6 * min(1.0, crowd),
    }
