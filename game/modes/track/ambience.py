"""What a rider hears on a velodrome."""

from sim.track.view import RiderView


def track_ambience(rider: RiderView, to_go_m: float) -> dict[str, float]:
    """The crowd rises towards the line, and the wind with the drag."""
    excitement = max(0.0, min(1.0, 1 - to_go_m / 500))
    return {"crowd": 0.2 + 0.6 * excitement**2, "wind": min(0.6, rider.air_n / 110)}
