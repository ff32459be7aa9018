"""Every tuning value of the sprint and the elimination. A pair is a range that each rider draws from."""

RUN_OUT_S = 3.0  # after a heat, to see who won it and to let go of the keys

# The match sprint. Distances are to the line.
SPRINT_M = 750.0  # to the nearest lap, and at least two
HEATS_TO_WIN = 2
ROLL_AWAY_MPS = 7.0
FOLLOWER_BEHIND_M, FOLLOWER_ABOVE_M = 4.0, 1.2
CRAWL_MPS = (7.0, 8.5)
WIND_UP_EFFORT = 0.55
COVER_BELOW_M = 1.8  # the leader rides this far under the follower, to watch him
BOLD_KICK_M = 40.0  # earlier for the boldest than for the most timid
LOOKING_S = 1.2  # he looks over his shoulder for this long before he goes
STALK_GAIN_PER_S = 0.6
STALK_EFFORT = 0.6
JUMPING_EFFORT = 0.75  # a rider is seen to be jumping from here
BRISK_MPS = 12.0  # a slower leader is dawdling
GONE_LONG_MPS = 15.5  # a leader this fast, or...
GONE_LONG_M = 14.0  # ...this far ahead, is followed and no longer stalked
ON_THE_WHEEL_M = 1.5  # from this gap he stops chasing, and follows
CHASE_MPS = 3.0  # the most that he closes at
PASSING_ROOM_M = 0.75  # between his line and his rival's, since every centimetre wider is further
FLAT_OUT = 2.0  # as a limit on his effort, it is none
ANTICIPATION_S = 0.5  # he matches the speed that his rival will have this much later
EASE_OVER_MPS = 0.35  # he eases off when this much faster than he wants to be
EASE_OVER_EFFORT = 0.1

# The elimination
EVERY_SECOND_LAP_FROM_M, EVERY_LAP_FROM_M = 200.0, 333.0  # of lap; on a shorter one, every third
DROPPED_LAPS = 0.5  # this far behind the leader, a rider is out at once
CRUISE_MPS = 12.8
CRUISE_EFFORT = 0.45
WHEEL_WORTH_S = 4.0  # metres of gap that he would cross, for each m/s that a wheel is going forward
WAY_OUT_M = 1.0  # on this line, nobody passes so close as to box him in
CLOSE_CALL_M = 0.5  # this level with the rider to beat, he throws his bicycle
LEAVING_MPS2 = 0.9  # how an eliminated rider slows
HELD_UP_MPS2, FOOT_DOWN_MPS2 = 2.7, 6.0  # with someone in his way: at speed, and as he parks
APRON_M = -1.6  # the line on which an eliminated rider slows...
PARKING_MPS, PARKED_M = 5.0, -2.5  # ...until, this slow, he moves in to this one...
PARKING_ROOM_M = 12.0  # ...where it is clear for this far
