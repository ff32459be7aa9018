"""The three zones of sheltered air behind a rider."""

from sim.bunch import tuning
from sim.core.kernel import kernel


@kernel
def shelter_behind(gap_m: float, side_m: float, speed_mps: float, size: float) -> float:
    """The share of drag taken off a rider `gap_m` back (front tyre to front tyre) and `side_m` across.

    Each zone counts by the share of his torso inside it. `size` scales their lengths and widths.
    """
    if abs(side_m) >= (size * tuning.TAIL_WIDTH_M + tuning.TORSO_WIDTH_M) / 2:
        return 0.0
    # Measured back from the saddle ahead, where the wake starts
    near_m = gap_m + tuning.TORSO_FROM_M - tuning.TORSO_TO_M
    far_m = gap_m
    wedge_end_m = size * tuning.WEDGE_LENGTH_M
    core_end_m = wedge_end_m + size * tuning.CORE_LENGTH_S * speed_mps
    tail_end_m = core_end_m + size * tuning.TAIL_LENGTH_S * speed_mps

    sheltered_m2 = 0.0
    start_m, end_m = max(near_m, 0.0), min(far_m, wedge_end_m)
    if end_m > start_m:
        opened = (start_m + end_m) / 2 / wedge_end_m
        width_m = tuning.HIPS_WIDTH_M + opened * (tuning.CORE_WIDTH_M - tuning.HIPS_WIDTH_M)
        sheltered_m2 += (end_m - start_m) * _width_inside(side_m, size * width_m)
    start_m, end_m = max(near_m, wedge_end_m), min(far_m, core_end_m)
    if end_m > start_m:
        sheltered_m2 += (end_m - start_m) * _width_inside(side_m, size * tuning.CORE_WIDTH_M)
    start_m, end_m = max(near_m, core_end_m), min(far_m, tail_end_m)
    if end_m > start_m:
        left = (tail_end_m - (start_m + end_m) / 2) / (tail_end_m - core_end_m)
        sheltered_m2 += left * (end_m - start_m) * _width_inside(side_m, size * tuning.TAIL_WIDTH_M)
    return tuning.MOST_SHELTER * sheltered_m2 / ((far_m - near_m) * tuning.TORSO_WIDTH_M)


@kernel
def _width_inside(side_m: float, zone_width_m: float) -> float:
    left_m = max(side_m - tuning.TORSO_WIDTH_M / 2, -zone_width_m / 2)
    right_m = min(side_m + tuning.TORSO_WIDTH_M / 2, zone_width_m / 2)
    return max(0.0, right_m - left_m)
