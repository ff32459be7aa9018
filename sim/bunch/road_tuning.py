"""Every tuning value of a rider on a road: his legs, his tyres and his handling.

A pair runs from a skill of 0 to one of 1, unless it says otherwise. CP is critical power, and W′ the reserve.
"""

DRIVETRAIN = 0.975
SEA_LEVEL_C = 15.0  # the standard atmosphere: 1.225 kg/m³, and thinner higher up

# Legs
SPRINT_WHEN_EMPTY = 0.45  # share of the power above CP that the last of W′ still gives
BACK_FROM_EMPTY = 0.25  # a dropped rider stays at CP until his reserve is back to this
CRACKED_CP = 0.9  # share of CP that is left meanwhile, to one whom the player has ridden until he was empty
FULL_CLIMB = 0.05  # the grade from which his CP is all his climbing one
# CP lost for each km of altitude and each km² (Bassett et al. 1999), by a lowlander and once acclimatised
UNACCLIMATISED = (0.046, 0.0072)
ACCLIMATISED = (0.02, 0.011)

# Surfaces
ASPHALT_ROLLING = 0.004
COBBLES_ROLLING = (0.0075, 0.0315)  # from one star under a master to five under a novice
COBBLES_STARS_SHARE = 0.42  # of that range; the rest is the rider's
GRAVEL_ROLLING = (0.025, 0.005)
DRY_FRICTION = (0.7, 0.64, 0.62, 0.6, 0.58, 0.56, 0.5)  # asphalt, cobbles by their stars, and gravel
WET_FRICTION = (0.45, 0.42, 0.41, 0.4, 0.39, 0.38, 0.42)
USABLE_FRICTION = 0.99  # a tyre starts to creep just short of its limit
STEEPEST = 0.3  # grade. Any steeper is a fault in the heights, and wet cobbles would not hold a bicycle

# Effort: ↑ climbs a ladder, and a tap of ↓ comes down it
EFFORTS = (0.0, 0.6, 0.85, 1.0, 1.15, 1.3, 1.5, 1.8, 2.2, 3.0)  # times CP; the last is flat out
STEADY_RUNG = 3
TAP_S = 0.21  # a key that is down for longer is being held: ↑ repeats, and ↓ brakes
REPEAT_S = 0.12  # between rungs, while ↑ is held
FEATHER_S = 0.4  # after braking he freewheels for this long, and a tap of ↓ is more braking, not less effort
POWER_W_PER_S = 3000.0  # how fast the legs follow
MOST_THRUST = 0.36  # share of his weight: lowest gear, out of the saddle
SLOWEST_MPS = 0.8  # whoever cannot ride this fast pushes his bicycle
PUSHING_MPS2 = 0.5
PEDAL_LEAN_MPS2 = (3.8, 4.57)  # sideways: he eases from 21° of lean, and at 25° a pedal would strike
PEDAL_GRIP = (0.72, 0.92)  # and likewise between these shares of the grip, so as not to drive himself wide
SPUN_OUT_MPS = (17.0, 20.0)  # top gear runs out between these, and he tucks instead

# Brakes
NOTHING_TO_EASE = 0.5  # ↓ brakes at once when gear or lean leave him less than this share of his effort
BRAKE_MPS2 = 5.0  # any more would lift the back wheel
BRAKE_ON_MPS3 = 14.0
BRAKE_OFF_MPS3 = 40.0
BRAKE_GRIP = 0.9  # the most of the grip that he gives the brakes, so that he can still steer

# Steering: the keys move an aim point across the road, and the bicycle arcs towards it
AIM_MPS = (2.5, 6.0)  # across the road, at least and at most...
AIM_PER_SPEED = 0.6  # ...and between, this share of his speed: a slow bicycle cannot dart sideways
AIM_AHEAD_S = 1.0
AIM_AHEAD_M = 5.0  # at least
AIM_MARGIN_M = 0.5  # from the edge of the road
KERB_MARGIN_M = 0.35  # by which the arc clears the edges...
KERB_CHECKS = (0.6, 0.35)  # ...at these shares of the way to the aim point; the nearest has the last word
LEAN_LAG_S = 0.12
TIGHTEST_TURN_M = 2.5
MOST_ASKED = 1.15  # share of the grip that he will ask for in a turn
WIDE_MPS2 = 0.3  # he is running wide when he gets this much less turn than he asks for...
WIDE_AHEAD_S = (0.4, 0.7, 1.0)  # ...and cannot be on the road after one of these times

# Leaving the road
VERGE_M = 1.0  # he falls beyond it
VERGE_ROLLING = 0.2  # grass and gutter
SLIDE_OUTWARDS = 2.0  # the rough stops a slide away from the road this much sooner than one along it
GETTING_UP_S = 3.0  # the least time from the end of a slide to riding again
RUNNING_BACK_MPS2 = 3.0  # the hardest that he starts and stops on foot

# Pose
TUCKED_DRAG = 0.8  # share of the drag area that is left
TUCK_FROM_MPS = 11.0  # when he is not pedalling
STAND_FROM_THRUST = 0.115  # share of his weight on the back tyre's push
POSE_PER_S = 3.0
CADENCE_RPM = (92.0, 72.0)  # seated and standing
ROLLOUT_M = (2.2, 10.2)  # of the lowest gear and the highest

# The best line, and the typical rider that its speeds are planned for
LINE_SPACING_M = 4.0  # about
LINE_MARGIN_M = 0.35  # from the edges
LINE_ROUNDS = 24
PLANNED_BRAKING = 0.95  # share of what the brakes can give
MASS_KG = 76.0  # with the bicycle
DRAG_AREA_M2 = 0.295

# Corners, as they are shown to a rider
CORNER_MPS = 27.0  # a bend that can be taken at this speed is no corner
CORNER_TURN_RAD = 0.35
CORNER_SMOOTHING_M = 10.0
SAFE_GRIP = 0.85  # share of the grip that a corner's safe speed uses
SIGHT_M = 100.0
