"""Every tuning value of the descent. A pair runs from the straightest road to the twistiest."""

STEPS_PER_S = 120
GRIP_CHECKS = 4  # places in each step where grip is tried, to bracket its loss
HALVINGS = 60  # of a bracket: more than a float64 can tell apart
LIMIT_PER_OPTIMAL = 4.0  # a rider has abandoned after this many fastest runs...
LIMIT_EXTRA_S = 120.0  # ...and this much more...
LONGEST_LIMIT_S = 1500.0  # ...or this at most
WET_BELOW_FRICTION = 0.5

# The fastest run
GRID_M = 0.05
HUMAN_GRIP = 0.97  # a road that needs more of the grip than this cannot be ridden step by step
DEMO_GRIP = 0.66  # share of the grip to spare, beyond holding the slope, that the demo will use
MEDAL_MARGINS = {"derny": 0.025, "gold": 0.055, "silver": 0.12, "bronze": 0.25}  # over the fastest run

# Drawing a road
FIRST_STRAIGHT_M = 45.0
LAST_STRAIGHT_M = 20.0
WIDEST_HEADING_DEG = 86.0  # off the fall line, so that a road never climbs or meets itself
LEAST_TURN_DEG = (25.0, 55.0)
TIGHTEST_M = (30.0, 8.0)  # radius at a bend's apex
RADIUS_SPREAD = 2.4  # the most open bend, against the tightest
HAIRPIN_CHANCE = (0.0, 0.6)
STRAIGHT_M = (110.0, 38.0)  # on average
GRIP_TO_SPARE = 0.1  # the editor keeps friction this far above the grade
