"""What can be seen of a rider in a peloton. A race adds its own columns to these."""

from sim.core.events import NOBODY

# Fields of `Member` that may be interpolated, and those that may not
SMOOTH = (
    *("distance_m", "speed_mps", "x_m", "y_m", "elevation_m", "east", "north", "offset_m", "aim_m"),
    *("across_mps2", "standing", "tuck", "crank_turns", "reach_m", "power_w", "reserve_j", "shelter"),
    *("grip_along", "grip_across"),
)
FLAGS = ("rung", "wheel", "following", "boxed", "fallen", "rising", "dropped")


def member_ranges(riders: int, length_m: float) -> dict[str, tuple[float, float]]:
    """What a file may hold of a `Member`, in a trace or a snapshot, on a road so long."""
    farthest_m = 2 * length_m + 2000
    return {
        **dict.fromkeys(("wheel", "chosen", "head", "blame"), (NOBODY, riders - 1)),
        **dict.fromkeys(("distance_m", "before_m"), (-1000, length_m + 2000)),
        **dict.fromkeys(("x_m", "y_m"), (-farthest_m, farthest_m)),
        **dict.fromkeys(("offset_m", "aim_m", "aimed_m", "lane_m", "back_x_m", "back_y_m"), (-100, 100)),
        **dict.fromkeys(("push", "pushed", "steer", "grade", "slant", "reach_m"), (-1, 1)),
        **dict.fromkeys(("east", "north", "grip_along", "grip_across"), (-1.01, 1.01)),
        **dict.fromkeys(("standing", "tuck", "rising", "shelter", "on_line"), (0, 1)),
        **dict.fromkeys(("legs_w", "power_w"), (0, 1e4)),
        **dict.fromkeys(("holding_w", "pace_w"), (-1e5, 1e5)),  # downhill, a speed can take less than nothing
        **dict.fromkeys(("reserve_j", "rising_s", "falls", "crank_turns"), (0, 1e8)),
        **dict.fromkeys(("across_mps2", "brake_mps2", "turn_per_m"), (-50, 50)),
        "speed_mps": (0, 100),
        "elevation_m": (-1000, 7000),
        "slope_cos": (0, 1),
        "traction_mps2": (0, 10),
        "nerve": (0, 2),
        "rung": (0, 9),
    }
