"""Every tuning value of the velodrome and of sprinters' legs."""

STEPS_PER_S = 120
SAMPLE_S = 0.05  # of a trace

# The bicycle
WHEEL_DIAMETER_M = 0.662
CRANK_M = 0.165
CHAIN_EFFICIENCY = 0.996
TRIAL_BIKE_KG = 2.0
KEIRIN_BIKE_KG = 7.0  # with the rider's equipment and the wheels' inertia
KEIRIN_DRAG = 1.28  # spoked wheels, drop bars and armour, against a trial bike's drag area

# The track
ROLLING_COEFFICIENT = {"wood": 0.0016, "concrete": 0.0032, "asphalt": 0.0048}
BANKING_DESIGN_MPS = 85 / 3.6  # a bend is banked for the lean at this speed...
BANKING_SHORT_DEG = 16.0  # ...less this much
STRAIGHT_BANKING_SHARE = 0.28  # 12.5° on a track banked 45°
TRANSITION_PER_RADIUS = 1.0  # length over which a bend tightens
FINISH_ALONG_STRAIGHT = 0.85  # the line lies near the end of the home straight
INNER_EDGE_M = 0.2  # below the measuring line
LOWEST_LINE_M = 0.1  # the pedal must clear the blue band
FENCE_ROOM_M = 0.5  # between the highest line and the fence
SECTION_M = 0.5  # spacing of the table of curvature and banking

# Legs. Each fatigue feeds on itself and then levels off: a sprint is good for about 15 s.
BEGINNER_BOW = -0.15  # bow of the force-cadence curve: convex...
TRAINED_BOW = 0.2  # ...to concave
FORCE_FATIGUE_LIMIT = 0.57  # share of the force that can be lost
FORCE_FATIGUE_PER_S = 0.28
CADENCE_FATIGUE_LIMIT = 0.27  # share of the top cadence that can be lost
CADENCE_FATIGUE_PER_S = 0.28
FATIGUE_ONSET = 0.06  # how tired fresh legs act, so that fatigue can start
RECOVERY_PER_S = 0.14  # of the fatigue, at rest
RECOVERY_BELOW_EFFORT = 0.57  # times the endurance; any harder, and nothing comes back
SPRINTER_FORCE = 0.1  # what a pure sprinter gains in force, and a pure stayer loses
SPRINTER_CADENCE = 0.033
STAYER_ENDURANCE = 0.28  # what a pure stayer gains in endurance, and a pure sprinter loses
BEST_POWER_BAND = 0.14  # within this share of the best cadence, power is within 2% of its peak

# The middle rider of the lowest and highest class; the others lie evenly between.
CLASS_FORCE_N = (1410.0, 1600.0)  # on the pedal, at rest
CLASS_CADENCE_RPM = (240.0, 252.0)  # where the force falls to nothing
CLASS_ENDURANCE = (1.05, 1.08)
CLASS_MASS_KG = (75.0, 86.0)
CLASS_DRAG_AREA_M2 = (0.236, 0.255)  # seated on a trial bike
CLASS_TRAINING = (0.2, 1.0)

# How riders of one class differ, as standard deviations
SPREAD_BUILD = 0.055  # share of mass; force and drag area follow it
SPREAD_FORCE = 0.037  # shares of the class's figure, on top of the build
SPREAD_CADENCE = 0.016
SPREAD_ENDURANCE = 0.03
SPREAD_DRAG = 0.022
SPREAD_BALANCE = 0.17  # from an even balance of 0.5
PLAN_CHANCES = (0.33, 0.27, 0.27, 0.13)  # in a keirin: lead out, sweep, wheel and mark, for an even balance
STAYERS_LEAD = 1.2  # how strongly a stayer prefers leading out, and a sprinter a wheel
