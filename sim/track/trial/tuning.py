"""Every tuning value of the time trials."""

# The events
KILO_M = 1000.0
KILO_SPLIT_M = 125.0
FLYING_M = 200.0
FLYING_SPLIT_M = 50.0
COUNTDOWN_S = 3
ROLL_ON_M = 10.0  # a flying rider joins the track this far past the 200 m line
ROLL_ON_MPS = 12.5
ROLL_ON_EFFORT = 0.3
KILO_LIMIT_S = 180.0  # anyone still riding has abandoned
FLYING_LIMIT_S = 1800.0  # about a hundred laps
RUN_OUT_S = 1.2

# The standing start
LUNGE_MPS = 1.8  # the body thrown forward out of the gate
LOADED_AT_S = -0.1  # ↓ must be held at this moment...
LUNGE_UNTIL_S = 0.2  # ...and ↑ pressed afresh by this one
LUNGE_GRACE_S = 1.0  # for this long, a ↓ that is still held does not undo the start

# Effort
EFFORT_PER_S = 1.0  # slow enough to pick a level by tapping
BALANCE_MPS = 6.0  # a flying rider who is any slower keeps the pedals turning...
BALANCE_EFFORT = 0.15  # ...at this effort

# Positions: standing, seated, tucked
POSITION_FORCE = (1.07, 1.0, 0.94)
POSITION_DRAG = (1.3, 1.0, 0.79)
BEGINNER_DRAG = 0.2  # more in every position, with no training: a trial bike takes practice to fit
POSITIONS_PER_S = 2.5  # from standing to tucked takes 0.8 s
AUTO_STANDS_BELOW_MPS = 8.0  # automatic is cautious: it sits down early...
AUTO_TUCKS_BELOW_G = 0.75  # ...and sits up for a bend that pulls harder than this

# Lean
CENTRE_HEIGHT_M = 0.95  # of the rider and bicycle's centre of mass
GYRATION_M = 0.36  # radius of gyration about the vertical
LEAN_LAG_S = 0.1

# The line
START_LINE_M = 0.1
PUSH_MPS = 0.05  # drift up the track in a bend that pulls 1 g; it grows with the square
BAND_M = -0.2  # below here is the blue band, laid with foam pads...
BAND_DRAG_N_PER_M = 30.0  # ...which drag more the deeper a rider goes
LOWEST_M = -0.6
PILOT_SLACK_M = 0.06  # how far the computer lets its line wander before it corrects
COPY_SLACK_M = 0.02  # the same, when it copies a player's ride...
CUE_M = 0.25  # ...from cues this far apart

# Medals
# Gold is the computer's best ride this much further up the track, from a short lap to a long one.
GOLD_LAPS_M = (166.0, 500.0)
GOLD_HIGHER_M = {"kilo": (0.13, 0.13), "200m": (0.19, 0.12)}
MEDAL_MARGINS = {"silver": 0.025, "bronze": 0.08}  # shares over its best time
