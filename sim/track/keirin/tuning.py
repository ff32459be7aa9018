"""Every tuning value of the keirin and its tactics. A pair is a range that each rider draws from."""

# The race
PACER_START_MPS = 46 / 3.6  # the paced laps are skipped: the race joins their last seconds
PACER_OFF_MPS = 50 / 3.6
PACER_LEAVING_MPS2 = 1.2  # he opens the throttle to get out of the way...
PACER_LEAVING_S = 2.0
PACER_PARKING_MPS2 = 1.0  # ...and then rolls to a stop on the apron
PACER_APRON_M = -2.5
PACER_WAKE_SIZE = 2.0  # his zones are twice as long and twice as wide
LINE_M = 0.3  # the line that the pacer leads on, and that a leader holds
ROLLING_START_EFFORT = 0.25  # about what following the pacer takes
TIMED_M = 200.0  # the last 200 m are timed
RUN_OUT_S = 1.2  # the race goes on this long after the last finish, for the replay
RUN_OUT_M = 12.0  # finishers ease off this far past the line
TIME_LIMIT_S = 30.0  # after the winner; anyone still riding has abandoned

# Tension, from -1 to 1
WEATHER_TENSION = {"fair": 0.0, "overcast": 0.1, "storm-coming": 0.45, "after-storm": -0.35}
ROUND_TENSION = {"heat": 0.0, "semi-final": 0.2, "final": 0.4}
TENSION_PER_DEGREE = 0.012  # above 20 °C; cold air calms
TENSION_PER_HUMIDITY = 0.004  # for each percent above 50; dry air calms
TENSION_PER_KM = 0.12  # of altitude

# Boldness
BOLDNESS = (0.15, 0.65)  # from 0 to 1, before Tension
BOLDNESS_PER_TENSION = 0.2  # for the most nervous rider
FORCING_BOLDNESS = 0.5  # any bolder, and a boxed-in rider shoulders his way out
FIGHTING_BOLDNESS = 0.56  # any bolder, and he will lean on a rider to get a wheel

# Judgement, at each level of rivals
LOOKS_PER_S = 4  # how often a rider looks round and decides
WHIM = {"club": 0.4, "pro": 0.35, "legend": 0.3}  # deviation of a rider's own leaning in each choice
THROW_ERROR_S = {"club": 0.2, "pro": 0.12, "legend": 0.06}  # deviation of his throw's timing

# Plans
HABIT_WEIGHT = 2.0  # added to the weight of a plan that he is known for

# Reactions. A triple is the least, the usual and the most that an urge can ask for.
LEADERS_EFFORT = (0.41, 0.41, 0.81)  # any less, and races become a crawl
MOVE_UP_MPS = (0.4, 1.15, 2.4)  # faster than the leader, on the way to the front
WHEEL_WORTH_S = (0.0, 2.5, 8.0)
MOVE_UP_EFFORT = 0.8
EARLIEST_KICK_M, LATEST_KICK_M = 560.0, 50.0  # to the line
LOOKING_URGE = 0.25  # he looks over his shoulder when his urge to kick is this near to yes
HOME_LINE_M = (-0.1, LINE_M, 2.3)  # on a clear track
LEAST_SHIFT_M = 0.3  # he changes that line by no less than this...
SHIFT_EVERY_S = 4.0  # ...no more often than this...
SHIFT_UNTIL_M = 100.0  # ...and no nearer the line
PASSENGER_WITHIN_M = 3.0  # of his back wheel
YIELD_MPS = 0.3  # a wheel this much faster is going away
CHASE_MPS = 1.6  # faster than a wheel that is out of reach
CHASE_EFFORT = 0.72
THREAT_WITHIN_M = 6.0  # a rider this close behind...
THREAT_CLOSING_MPS = 0.5  # ...and this much faster is coming past
DAWDLING_MPS = 11.0  # anyone slower is passed, never followed
WHEEL_SEARCH_M = 20.0
WHEEL_COST_PER_SIDE = 2.0  # in metres of gap, for each metre of moving across
MARKED_WHEEL_WORTH_M = 3.0
BLOCK_REACH_M = 1.3  # how far a marker swings up from his wheel
PULL_OUT_M = 0.75  # a sprinter stays in the slipstream until this close...
PULL_OUT_S = 0.8  # ...or this soon to touch
PASSING_ROOM_M = 1.12  # between the lines of a rider and the one he passes
HOLD_LINE_M = 40.0  # nobody drops down the track this close to the line

# Pacts. Distances are to the line.
PACT_MOVE_UP_M = 520.0  # the leader sets off for the front...
PACT_DEFEND_M = 420.0  # ...sprints from here rather than be passed...
PACT_DRIVE_M = 350.0  # ...and from here in any case
PACT_PATIENCE_M = 280.0  # a follower whose leader is still not sprinting looks after himself
PACT_FREE_M = 150.0  # the follower may come past
PACT_NEAR_M = 8.0  # of the front: a wheel there is worth keeping
TEMPTED_BY_A_WHEEL = 0.37  # in full shelter. These are weighed against a loyalty from 0 to 1.
TEMPTED_BY_FATIGUE = 2.5  # times the share of his force that he has lost
TEMPTED_BY_A_PASS = 0.45  # for each m/s by which someone is coming past
TEMPTED_BY_THE_LINE = 0.002  # for each metre that he has been led out
TEMPTED_BY_A_GAP = 0.04  # for each metre behind the front

# How a ride is classed, as real results class wins
LED_OUT_FROM_M = 280.0  # in front by here
OFF_A_WHEEL_WITHIN_M = 130.0  # still sheltered here
SHELTERED = 0.18  # half the most that a wheel gives
KICK_EFFORT = 0.95
REAL_KICK_S = 6.0  # an effort this long was his kick, whatever he did later
NEW_KICK_AFTER_S = 2.0  # a shorter pause is part of the same kick
