"""Every tuning value of a peloton, beyond one rider's in `sim.bunch.road_tuning`."""

# What a rider heeds
SIGHT_M = 16.0
NEIGHBOURS = 18  # the most riders ahead
STRING_GAP_M = 12.0  # a longer gap ends a string of riders

# Shelter, as shares of the drag that are taken off
WHEEL_SHELTER = 0.36
DEEP_SHELTER = 0.17  # more, in a crowd...
CROWD = (3.0, 9.0)  # ...from this many riders upwind to this many
CROWD_WIDTH_M = 1.9  # either side of him
WAKE_LENGTH_S = (0.08, 0.75)  # times the air speed: it is whole as far as the first, and gone by the second
WAKE_WIDTH_M = (0.62, 0.1)  # either side: this, and this for each metre of gap
WIND_ON_THE_ROAD = 0.7  # share of a crosswind that turns a wake, at a rider's height
MOST_WAKE_SLANT = 0.5  # metres across for each metre back

# Following
FOLLOW_WITHIN_M = 9.0  # tyre to tyre
FOLLOW_GAP = (0.25, 0.055)  # metres, and seconds at his speed
# Far back he cannot see the road, so he leaves more room in corners, and brakes where those in front coast.
BLIND_PLACES = (4.0, 18.0)  # from the first, and fully from the second
WARY_GAP_S = 0.09  # for each share of its grip that the wheel is using to turn or brake
WARY_BRAKING_MPS2 = 1.0
ASIDE_COST = 3.0  # in choosing a wheel, a metre across counts as so many along
OVERLAP_M = 0.2  # wheels that overlap by more are alongside
OVERLAP_COST_M = 12.0  # he drops in behind a rider alongside only if there is no other wheel
FOLLOW_SLACK_MPS = 1.5  # he does not wait for a wheel on another line that is slower by this
CLOSING_PER_S = 0.5  # closing speed for each metre of surplus gap...
CLOSING_MPS = (-0.7, 1.6)  # ...within these
ANTICIPATION = 0.7  # share of the wheel's acceleration that he copies
SPEED_GAIN_PER_S = 1.5  # acceleration for each m/s short of the wanted speed
FOLLOWING_EFFORT = 1.9  # times CP: the most that a player spends with his hands off
SOFT_BRAKING_MPS2 = 1.0  # the most, for a rider on another line
ON_THE_WHEEL_M = 0.55  # this near the middle of a wake, he keeps to the wheel's line...
LOOSE_S = 0.6  # ...unless he has steered this recently

# Not hitting anyone
LEAST_GAP_M = 0.1
APPROACH_MPS2 = 1.5  # he plans to shed a closing speed at this rate...
APPROACH_S = 0.5  # ...and to take at least this long over the last of a gap
SAFETY_GAIN_PER_S = 5.0
ELBOW_ROOM_M = 0.1
ALONGSIDE_M = 0.6  # of clear air between two riders' wheels, within which they mind each other's sway
SWAY = (5.0, 4.5)  # sideways acceleration allowed for each metre of room, and denied for each m/s of closing
CUT_IN = (0.2, 0.8)  # clear air needed to cross a line: metres, and seconds at the closing speed
RIGHT_OF_WAY_M = 0.6  # a rider who is this far ahead of a neighbour may go for his line
NOSE_AHEAD_M = 0.35  # of two who want one line, a rider who is this far behind yields...
YIELD_WITHIN_M = 1.05  # ...when they are this near, side to side...
YIELD_MPS = 0.8  # ...by going this much slower
STANDING_MPS = 0.6  # anyone slower is no wheel to follow
STOPPED_MPS = 2.0  # anyone slower is a hazard to the whole road...
PAST_A_HAZARD_MPS = 6.5  # ...and is passed no faster than this

# Keeping brakes in hand. Each pair is where that begins, and where it is whole.
WEAK_BRAKES_MPS2 = (3.7, 3.3)  # the most that he can slow
FAR_BACK_PLACES = (30.0, 36.0)  # braking has grown on its way there, so he also needs room...
POOR_HOLD_MPS2 = (5.9, 5.6)  # ...wherever his tyres could slow him less than on dry, level asphalt
BRAKING_GAP_S = 0.13  # he leaves this much room...
BRAKING_GAIN_PER_S = 3.0  # ...and matches speeds this promptly, so that braking dies away down a line
CALM_BRAKING = 0.6  # share of that most which he uses by choice; the rest is for not hitting anyone

# Corners
LINE_STIFFNESS = 2.0
LINE_NERVE = 1.0  # share of the grip that a nerve of 1 plans on, on the best line...
LANE_NERVE = 0.9  # ...and holding a lane
LANE_SMOOTHING_M = 14.0  # even holding a lane, he rounds a corner off over this distance
CORNER_BRAKING = 0.45  # share of the grip
CORNER_LEAD_S = 0.3
STRAIGHT_S, STRAIGHT_MPS = 2.5, 3.0  # a straight: for this long ahead, he could go this much faster
OFF_LINE_M = 3.0  # this far from the best line, he has none of its speed
FINDING_THE_LINE_PER_S = 0.3
SHARED_LINE = 0.75  # the most of it that he has beside another rider
ALARMING_GRIP = 1.02  # times his nerve: he brakes when a turn asks for more of the grip
TO_THE_LINE_MPS = 1.2  # how fast the head of a string moves across to it

# Contact. A rider falls when his wobble reaches 1.
EDGE_M = 0.15  # the barrier or the verge stops his tyres this far from the road's edge
WOBBLE_PER_MPS = (0.15, 0.11, 0.3)  # of impact: side to side, into a wheel, and into the edge
HARMLESS_MPS = 0.3  # between two riders
FALLEN_WOBBLE = 0.1  # more, on riding into a fallen rider...
TRIPPING_MPS = 1.5  # ...faster than this
SCRAPING = 1.5  # speed lost against the edge, for each m/s of impact
HEARD_MPS = 0.8  # a harder knock is an event
NEARLY_PARALLEL = 0.13  # the sine of the angle between two riders, beyond which they need more width...
CROSSWISE_M = 1.55  # ...by this times the excess
KNOCKED_AT_MPS = 5.0  # a slower rider is turned no more by a knock than one at this speed
STEPPING_MPS = 0.8  # sideways, on foot
PARTING_ROUNDS = 6

# A computer rider's choice of lane. Worths are in m/s.
LANE_M = 0.85
LOOK_AHEAD_M, LOOK_AHEAD_S = 8.0, 1.5
MOST_GAIN_MPS = 2.0  # he plans on no more than this above his present speed
EASING = 0.8  # times CP: with less he is passing nobody
ECHELON_SLANT = 0.15  # of a wake, beyond which a wheel straight ahead is no shelter
SHELTER_WORTH_MPS = 0.7
CHANGE_COST_MPS = 0.15
WAY_OUT_WORTH_MPS = 1.2  # to a rider who is boxed in, of moving towards the open road
CORNERING_MPS2 = 2.0  # he changes no lane while he turns harder than this
CLAIM_GAP_M = 0.15  # he rides this close to a wheel that he wants and has not yet got
SWINGING_OFF_M = 1.3
