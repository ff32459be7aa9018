"""Every tuning value of the criterium, beyond the peloton's in `sim.bunch.peloton.tuning`.

An effort is a multiple of a rider's critical power (CP), and a reserve is a share of his W′.
"""

STEPS_PER_S = 30
SAMPLE_S = 0.1  # of a trace
THINK_STEPS = 10
USUAL_MPS = 12.5  # by which a rider turns metres into seconds
RACE_M = 3700.0  # about five minutes; it sets the usual number of laps

# The start is rolling, in rows, from the line.
START_MPS = 9.0
ROW_M = 2.6
MOST_ABREAST = 3
GRID_LANE_M = 1.3

# The judges
LAPPED_WITHIN_M = 70.0  # a rider is pulled out when the leader is this near to lapping him
STANDING_S = 10.0  # or when he has stood for this long with a clear road
ROLL_OUT_M = 150.0  # a finisher leaves the road this far past the line
ROLL_OUT_EFFORT = 0.3
RUN_OUT_S = 2.5  # the race goes on this long after the last finish
TIME_LIMIT_S = 90.0  # after the winner; anyone still riding has abandoned
SLOWEST_MPS = 1.0  # only so that every race ends
PRIME_EVERY_LAPS = 2  # from the first, until the bell

# Legs: the mean for each role, in the order of ROLES, and how far a rider's own differ, as a deviation
MASS_KG = (80.0, 77.0, 78.0)  # with the bicycle
DRAG_AREA_M2 = (0.29, 0.285, 0.29)
CP_W = (395.0, 385.0, 375.0)
RESERVE_J = (27_000.0, 24_000.0, 21_000.0)
SPRINT_W = (1300.0, 1080.0, 920.0)
SPREAD = (0.03, 0.025, 0.06, 0.05)  # of build, CP, reserve and sprint
RECOVERY = 2.6  # times Skiba's rate: these riders live on short efforts
PLAYERS_EDGE = 1.0  # deviations by which a player is stronger than the mean sprinter, since he leads a team
SKILL = 0.6  # on cobbles and gravel

# Judgement, for `club`, `pro` and `legend`
NERVE = (0.81, 0.84, 0.88)
NERVE_SPREAD = (0.06, 0.05, 0.04)  # a club rider is timid on the whole, but some overdo it
KICK_S = (10.0, 17.0, 24.0)  # before the line, which pays to be first through the last corners...
KICK_SPREAD_S = 3.0  # ...give or take
PLACES_PER_ROLE = 2.0  # further back for an attacker, and twice that for a helper
THROW_ERROR_S = (0.2, 0.12, 0.06)
WANTED_PLACE = (12, 7, 4)  # that a sprinter fights for on the last lap
RASHNESS = (0.6, 0.25, 0.0)  # effort in a break, beyond what would last
ALERTNESS = (0.45, 0.45, 0.6)  # how often, in a second, an attacker goes with a move that he sees
LATE_ALERTNESS = (0.4, 0.8, 2.5)  # the same for anyone, on the last lap

# Riding in the bunch
TEMPO = (1.15, 0.8)  # on the front when he would rather not be: at first, and...
PATIENCE_S = 30.0  # ...after this long
LETTING_GO = 1.25
HOLDING = (1.65, 2.2)  # to keep a wheel: on the front, and...
LAST_WHEELS = 22  # ...this far back, if he has half of his reserve
MOVE_UP_MPS, MOVE_UP_EFFORT = 2.0, 1.8
MOVE_UP_RESERVE = (0.5, 0.6)  # that he needs to start a move: near the finish, and far from it
MOVE_UP_COST = 0.1  # he gives it up this far below that
MOVE_UP_S = 7.0
MOVE_UP_AGAIN_S = (3.0, 25.0)  # between moves: near the finish, and far from it
PLACE_SLACK = 3  # he moves up when he is this far behind the place that he wants
EARLY_PLACES = (11.0, 9.0, 7.0)  # that each role wants, far from the finish
LAST_LAP_S = 70.0
TURN_S = 9.0  # on the front of a chase or a break
SHORT_TURN_S = 6.0  # of a rider whose job it is not
REST_S = 15.0
SPENT = 0.3  # a helper with less in reserve stops work

# Attacks
ATTACKS_PER_S = (0.003, 0.006, 0.006)  # for an attacker at each level, times 0.5 + his aggression
PRIME_KEENNESS = 4.0  # times as many...
PRIME_FROM_S = 20.0  # ...this soon before a prime
ATTACK_RESERVE, ATTACK_PLACES = 0.55, 12
ATTACK_S, ATTACK_EFFORT = 9.0, 2.3
LAST_ATTACK_S = 30.0  # before the line
FOLLOW_WITHIN_M = 10.0
JUMPING_PLACES, JUMPING_MPS = 3, 1.0  # an attack is seen from this near the front, and this much faster
SPARE_S = 12.0  # he paces a long effort to last this long past the line
BREAK_SHARE = 0.25  # of the field: a larger group is the bunch
TURN_EXTRA = 0.22  # effort on the front, for resting on the wheels

# The chase and the lead-out
CHASE_EFFORT = (1.2, 1.95)  # when there is time to spare, and when there is none
CHASE_S_PER_S = 0.02  # of lead, for each second left, at which there is none
CHASING_RESERVE = (0.65, 0.4, 0.0)  # with which each role joins an urgent chase
DRIVING_PLACES = 5  # the riders at the front whose effort he judges the pace by
CONTENT = 0.2  # he lets a rider lead whose effort is no further than this below his own
VOLUNTEERING = 0.3  # the chance, at each look, that he goes to the front from near it...
WORKING_PLACES = 22  # ...which is none from this far back
LEAD_OUT_S, LEAD_OUT_EFFORT = 50.0, 1.9
LEAD_OUT_ENDS_S = 25.0  # a helper paces his lead-out as if the line were this much nearer
CONTENDERS_SHARE = 0.75  # of the power that would empty him, for anyone else who is left in front
SPRINT_PLACES = 14
# Corners rest him, so a sprint lasts this many seconds, and this many times what his reserve gives flat out.
SPRINT_LASTS = (6.0, 2.2)
KICK_PER_M, MOST_SOONER_S = 0.2, 4.0  # seconds sooner, for each metre behind the head
