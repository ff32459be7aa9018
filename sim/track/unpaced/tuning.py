"""Every tuning value of the sprint and the elimination. A pair is a range that each rider draws from."""

RUN_OUT_S = 3.0  # after a heat, to see who won it and to let go of the keys

# The match sprint. Distances are to the line.
SPRINT_M = 750.0  # to the nearest lap, and at least two
HEATS_TO_WIN = 2
ROLL_AWAY_MPS = 7.0
FOLLOWER_BEHIND_M, FOLLOWER_ABOVE_M = 4.0, 1.5
CRAWL_MPS = (7.0, 8.5)
WIND_UP_FROM_M = (470.0, 560.0)
WOUND_UP_MPS = (11.0, 13.0)  # the leader's speed at his kick
WIND_UP_EFFORT = 0.45
COVER_BELOW_M = 1.8  # the leader rides this far under the follower, to watch him
HEIGHT_M = (2.0, 3.5)  # that the follower gains for his dive
KICK_M = (175.0, 290.0)
FOLLOWERS_JUMP_M = 35.0  # the follower kicks this much earlier, for surprise
BOLD_KICK_M = 40.0  # earlier for the boldest than for the most timid
STALK_M = (2.5, 4.5)  # the gap that the follower leaves, to get a run at the leader
STALK_GAIN_PER_S = 0.6
STALK_EFFORT = 0.55
NOTICED_MPS = 2.0  # faster than the leader, before he sees a jump from behind
ANSWER_WITHIN_M = 340.0  # a jump is answered in kind from here; any earlier, his wheel is taken
LED_OUT_S = 4.0  # behind a rival who has been flat out this long...
OFF_HIS_WHEEL_M = 170.0  # ...he waits until here
GONE_LONG_MPS = 15.5  # a leader this fast, or...
GONE_LONG_M = 14.0  # ...this far ahead, is followed and no longer stalked
EASE_OVER_MPS = 0.35  # he eases off when this much faster than he wants to be
EASE_OVER_EFFORT = 0.05

# The elimination
LAPS_BETWEEN = 2
DROPPED_LAPS = 0.5  # this far behind the leader, a rider is out at once
CRUISE_MPS = 12.8
CRUISE_EFFORT = 0.45
WORRY_FROM_M = (130.0, 230.0)  # before each line that counts
SAFE_M = (1.5, 4.0)  # ahead of the last rider; the boldest cuts it finest
WHEEL_WORTH_S = 4.0  # metres of gap that he would cross, for each m/s that a wheel is going forward
LOOK_AHEAD_S = 2.0
ESCAPE_MPS = 2.0  # faster than the rider to beat
LEAVING_MPS2 = 0.9
APRON_M = -1.6
