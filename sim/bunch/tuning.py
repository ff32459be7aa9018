"""Every tuning value of riding in a bunch."""

# The solid box of a rider and bicycle
LENGTH_M = 1.8
WIDTH_M = 0.62
SKIN_M = 0.05  # elbow room; wider than two riders can drift in a step, so that boxes never overlap
REACH_M = 25.0  # riders further apart cannot affect each other: longer than the pacer's wake

# Draft. Lengths run back from a rider's front tyre.
MOST_SHELTER = 0.36  # share of the drag force that the first two zones take off
TORSO_FROM_M = 0.45  # the part of a rider that feels the wind
TORSO_TO_M = 1.3
TORSO_WIDTH_M = 0.5
WEDGE_LENGTH_M = 1.2  # first zone: widens from the hips to the second zone
HIPS_WIDTH_M = 0.4
CORE_WIDTH_M = 0.64  # second zone
CORE_LENGTH_S = 0.1  # times the speed
TAIL_WIDTH_M = 0.88  # third zone, fading to nothing
TAIL_LENGTH_S = 0.5  # times the speed

# Pace
EFFORT_RISE_PER_S = 2.0  # full effort in half a second
EFFORT_FALL_PER_S = 6.0  # letting go is quicker than winding up
FOLLOW_WITHIN_M = 5.0  # a wheel further away is not followed
FOLLOW_ASIDE_M = 1.4  # one that has moved a lane aside still is, though it gives no shelter
FOLLOW_SLACK_MPS = 1.2  # unless it is slower by more than a follower closes at
FOLLOW_GAP_M = 0.45  # tyre to tyre
FOLLOW_CLOSING_PER_S = 0.8  # closing speed for each metre of surplus gap
FOLLOW_CLOSING_MPS = 1.0  # a gap is closed steadily, not sprinted shut
FOLLOW_ANTICIPATION = 0.7  # share of the wheel's acceleration copied; keeps a line from concertinaing
SPEED_GAIN_PER_S = 2.5  # acceleration for each m/s short of the wanted speed
EASE_MPS2 = 0.6  # soft back-pedalling, on top of the drag
BACK_PEDAL_MPS2 = 1.6  # the most that following a wheel will brake
SLOWEST_MPS = 6.0  # any slower, and a rider would slip off the banking

# Steering
DRIFT_MPS = 2.2  # top speed across the track
DRIFT_MPS2 = 12.0  # a tap moves a hand's width, and letting go stops within 20 cm
DRIFT_PER_SPEED = 0.3  # a slow bicycle cannot dart sideways
CUT_IN_M = 0.06  # the least clear air in which a line may be crossed
CUT_IN_S = 0.45  # and more of it, for each m/s that the rider behind is faster

# The throw
THROW_WITHIN_M = 14.0  # of the line, a fresh press throws the bicycle
THROW_ROOM_M = 0.7  # but not into a wheel that is nearer than this
THROW_M = 0.24  # how far the tyre goes ahead...
THROW_OUT_S = 0.22  # ...how soon...
THROW_BACK_S = 0.3  # ...and how long he takes to gather it in, and pedal again
LET_GO_S = 0.08  # how long a computer rider takes his finger off the key

# Near crashes
DEFLECT_WITHIN_M = 0.25  # a rider who pushes on this close to a wheel is turned aside
DEFLECT_WITHIN_S = 0.5  # and sooner when closing: the time that a change of line takes
CHECK_GAP_M = 0.08  # where a checked rider ends up
CHECK_MPS2 = 2.5  # braking planned for when there is no way round
SKID_MPS2 = 4.0  # the most that a fixed gear can brake

# Contact. A rider falls when wobble reaches 1.
SHOULDER_WITHIN_M = 0.45  # riders this level meet shoulder to shoulder
HEAD_WITHIN_M = 1.0  # up to here the one behind uses his head; further back only wheels overlap
LEAN_MPS = 0.45  # how fast an equal is leant off his line
GIVE_WAY_MPS = 0.8  # how fast a rider edges off a rear wheel that is moving across
PASSING_MPS = 0.8  # a rider this much faster holds his line instead
BUMP_EVERY_S = 0.9  # a rider needs this long to wind up for another
BUMP_MPS = 0.7  # what the body adds to the bicycle's own sideways speed
BUMP_SLOWING = 0.1  # m/s lost for each m/s of impact, between equals
WOBBLE_PER_MPS = 0.12  # of impact, between equals, before luck
TOUCH_WOBBLE_PER_MPS = 0.45  # of closing speed, on riding into a wheel
FALLEN_WOBBLE = 0.5  # more, on riding into a fallen rider
WORST_LUCK = 3.1  # the rare awkward contact unbalances this many times more
WOBBLE_RECOVERY_PER_S = 0.4
SLIDE_MPS2 = 4.5  # a fallen rider's deceleration
SLIDE_DRIFT_MPS = 1.5  # and his speed down the banking
SLIDE_BELOW_M = 1.1  # he stops this far below the lowest racing line
