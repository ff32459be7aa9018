"""Every tuning value of a segment, beyond the handling's in `sim.bunch.road_tuning`."""

from sim.bunch import road_tuning

STEPS_PER_S = 60
LONGEST_M = 1_000_000
START_MPS = 4.0  # a push from the starter
STALLED_S, STALLED_M = 120.0, 20.0  # a rider who gains less than this in so long has abandoned
SAMPLE_S = 0.05  # of a trace, for each...
SAMPLED_M = 25_000.0  # ...so much road or part of it, so that any run fits in memory
SPARSE_FROM_M = 500_000.0  # a longer road takes so much memory itself that it has half as many samples

# The rider of every time that ranks: the road race's typical one, with every attribute at 50
MASS_KG, DRAG_AREA_M2 = road_tuning.MASS_KG, road_tuning.DRAG_AREA_M2
CP_W = 350.0
RESERVE_J = 20_000.0
SPRINT_W = 935.0
SKILL = 0.5  # on cobbles, on gravel and at altitude
PHYSIQUE_RANGES = {  # of any other rider
    "mass_kg": (40, 130),
    "drag_area_m2": (0.1, 0.6),
    **dict.fromkeys(("flat_cp_w", "climbing_cp_w"), (100, 1000)),
    "reserve_j": (2000, 100_000),
    "sprint_w": (200, 4000),
    "recovery": (0, 5),
    **dict.fromkeys(("cobbles", "gravel", "acclimatised"), (0, 1)),
}

# The computer's line
LINE_STIFFNESS = (2.0, 0.5, 8.0)  # what bending costs against length

# Its pacing
PACING_CELL_M = 10.0  # at least...
PACING_CELLS = 3000  # ...and no more cells than this
PACING_SPEEDS, PACING_RESERVES = 40, 25  # that the plan tells apart
FASTEST_MPS = 32.0
SURGE_COST = 0.006  # seconds a second, at one CP from CP: it keeps the effort as smooth as a person's
RESERVE_KEPT = 0.015  # share of the reserve, until the last seconds, so that it never cracks
LAST_EFFORT_S = 1.0
RUNG_SLACK = 0.75  # it changes its effort once the plan differs by this many rungs

# Its braking
# Shares of the grip that it first plans to use. More than all of it can pay, by running wide on the way out.
NERVES = (0.95, 1.1, 1.22)
# Times the nerve, in a corner where it touched the verge and in one where it fell...
BACKING_OFF = (0.96, 0.85)
BACKING_OFF_M = (50.0, 10.0)  # ...from this far before the place to this far after
BRAKE_LEAD_S = (0.15, 0.3)  # it looks this far ahead for its limit, and this much more with the brakes off
QUICKEST_KEY_S = 0.06  # it keeps ↑ and ↓ down, or up, for at least this long
RIDES = (2, 10)  # the least and the most, for each line and nerve...
RIDING_M = 400_000.0  # ...within about this much riding
# On a road up to so long: how many lines and nerves
SEARCHES = ((5000, 3, 3), (40_000, 1, 2), (LONGEST_M, 1, 1))
VERGE_COST_S = 1.0  # for each point of the road passed on the verge, in choosing its best ride

# The estimate of its time, for many riders at once
ESTIMATE_CELL_M, ESTIMATE_NERVE = 25.0, 1.1
# For each share by which he is under his mean speed, he spends his reserve as if to empty it in this long.
ESTIMATE_SPENDS_IN_S = 40.0
ESTIMATE_EASING = 0.1  # share of his CP that he saves, for each share by which he is over that speed

# Medals: how far each is behind the computer, where the line is worth nothing and where it is worth the most
MEDAL_MARGINS = {
    "derny": (0.008, 0.025),
    "gold": (0.025, 0.065),
    "silver": (0.05, 0.14),
    "bronze": (0.15, 0.35),
}
MOST_LINE_WORTH = 0.08  # share of its time
# No margin is more than this share of the next: of the best lazy ride for silver, of silver for gold...
MEDAL_STEPS = {"silver": 0.9, "gold": 0.7, "derny": 0.4}
# A lazy ride counts as at least this far behind, since on a plain slope it is the best ride
LEAST_LAZINESS = 0.002
# No two medals are closer than this. Even on a short straight, it is lost by starting 0.3 s late.
LEAST_MEDAL_GAP_S = 0.1
# The lazy rides are holding ↑, and tapping it and then nothing. On a road up to so long: how many taps
LAZY_TAPS = ((40_000, (0, 1, 2, 3, 4, 5)), (LONGEST_M, (0,)))
LAZY_TAPS_AT_S = (0, 10)

# Reading a ride against the computer's
CORNER_REACH_M = (60.0, 20.0)  # a corner's part of the road takes in this much before it, and this after
STRETCH_M = (30.0, 300.0)  # the shortest stretch between corners that is told apart, and the longest...
STRETCH_SHARE = 0.1  # ...unless this share of the road is more
WORTH_A_CAUSE_S = 0.05
REAL_BRAKING = 0.4  # share of full brakes; a tap of ↓ never reaches it
AFTER_A_FALL_M = 100.0  # time lost this soon after a fall is the fall's, up to the next corner
BLAMED_M = 40.0  # leaving the road this soon after a corner is that corner's doing
NEARLY_EMPTY = 0.35  # share of the computer's reserve at the same place
EARLY_M = 15.0  # before the computer's braking point
OFF_LINE_M = 1.5  # on average
SLOWER = 0.96  # times the computer's speed or power
