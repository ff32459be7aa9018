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
BOLDNESS_PER_TENSION = 0.45  # for the most nervous rider
BOLD_KICK = 0.3  # the boldest rider kicks this share earlier than the most timid
FORCING_BOLDNESS = 0.5  # any bolder, and a boxed-in rider shoulders his way out
THINK_STEPS = 30  # riders look round four times a second

# Plans. Distances are to the line.
STRATEGY_WEIGHTS = (0.4, 0.18, 0.29, 0.13)  # lead out, sweep, wheel, mark, for an even balance
STAYERS_LEAD = 1.2  # how strongly a stayer prefers leading out, and a sprinter a wheel
HABIT_WEIGHT = 2.0  # added to the weight of a plan that he is known for
LEAD_MOVE_M = (545.0, 665.0)  # where a lead-out rider sets off for the front
LONG_RACE_MOVE = 0.85  # share of a sprint's length beyond 600 m by which a lead-out goes earlier
LONG_RACE_KICK = (0.3, 0.25, 0.15, 0.15)  # and by which each strategy kicks earlier
LEAD_KICK_M = (235.0, 335.0)
SWEEP_KICK_M = (290.0, 390.0)
WHEEL_KICK_M = (50.0, 95.0)
KICK_PER_DEFICIT = (0.0, 7.0, 4.0, 4.0)  # metres earlier for each metre behind the leader
CLASS_REACH = (1.0, 1.2)  # scales every kick, in the lowest and the highest class: better legs go longer
MISJUDGEMENT = (0.2, 0.05)  # deviation of the kick's timing, in the lowest and the highest class
EARLIEST_KICK_M = 460.0  # being far behind or under threat brings no kick further out than this

# Reactions
MOVE_UP_MPS = 1.15  # faster than the leader, on the way to the front
MOVE_UP_EFFORT = 0.8
WIND_UP_M = 260.0  # a leader raises the pace over this distance before his kick...
WIND_UP_EFFORT = (0.41, 0.54)  # ...between these efforts
YIELD_UNTIL_M = 380.0  # before here, a place is not worth a fight...
YIELD_BOLDNESS = 0.58  # ...except to a rider bolder than this
YIELD_MPS = 0.3  # a wheel this much faster is going away
LIFT_EFFORT = 0.48  # of a leader who is being passed
DEFEND_WITHIN_M = 100.0  # of his kick, a leader answers an attack at once
CHASE_MPS = 1.6  # faster than a wheel that is out of reach
CHASE_EFFORT = 0.72
THREAT_WITHIN_M = 6.0  # a rider this close behind...
THREAT_CLOSING_MPS = 0.5  # ...and this much faster is coming past
JUMP_EARLY_M = 40.0  # the boldest rider kicks this much early rather than be boxed in
DAWDLING_MPS = 11.0  # anyone slower is passed, never followed
WHEEL_SEARCH_M = 20.0
WHEEL_COST_PER_SIDE = 2.0  # in metres of gap, for each metre of moving across
WHEEL_WORTH_PER_MPS = (0.0, 2.5, 4.0, 3.0)  # the same, for each m/s that a wheel is going forward
MARKED_WHEEL_WORTH_M = 3.0
BLOCK_FROM_M = 380.0
BLOCK_REACH_M = 1.3  # how far a marker swings up from his wheel
PULL_OUT_M = 0.75  # a sprinter stays in the slipstream until this close...
PULL_OUT_S = 0.8  # ...or this soon to touch
PASSING_ROOM_M = 1.12  # between the lines of a rider and the one he passes
HOLD_LINE_M = 40.0  # nobody drops down the track this close to the line

# How a ride is classed, as real results class wins
LED_OUT_FROM_M = 280.0  # in front by here
OFF_A_WHEEL_WITHIN_M = 130.0  # still sheltered here
SHELTERED = 0.18  # half the most that a wheel gives
KICK_EFFORT = 0.95
REAL_KICK_S = 6.0  # an effort this long was his kick, whatever he did later
NEW_KICK_AFTER_S = 2.0  # a shorter pause is part of the same kick
