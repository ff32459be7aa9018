"""Every tuning value of the road race, beyond those in `sim.bunch.road_tuning`.

A pair runs from an attribute of 0 to one of 100, unless it says otherwise.
An intensity is a share of a rider's critical power (CP); a reserve is a share of his W′.
"""

TICK_S = 5.0
SAMPLE_S = 30.0  # of a trace
TIME_LIMIT = 1.35  # times the winner's time; anyone still riding has abandoned
SHORTEST_LIMIT_S = 600.0  # after the winner
SAME_TIME_S = 1.0  # a rider this near the one ahead at the line is in his group
SAME_TIME_WITHIN_M = 3000.0  # of the line: a fall or a puncture here costs no time in a stage race...
SUMMIT_WITHIN_M = 1000.0  # ...unless a climb ends this near it

# Physics
BIKE_KG = 8.0  # with clothes and bottles
SLOWEST_MPS = 0.5  # in ticks: whoever cannot ride this fast pushes his bicycle
DESCENT_BELOW = -0.02  # grade
DESCENT_SKILL = (0.96, 1.04)  # of a usual rider's speed through corners

# The usual rider whose ride tells the ticks what a road's corners cost. These are fitted to wheel by wheel.
USUAL_W_PER_KG = 5.3  # with the bicycle, on the front
USUAL_SKILL = 0.6  # on cobbles and gravel
USUAL_AIR_PER_M = 0.00205  # his deceleration, over the square of his speed
ROUNDED_OVER_M = 28.0  # his line spreads a bend over this distance
CORNER_GRIP, BRAKING_GRIP = 0.82, 0.45  # shares
BRAKING_LOSS = 0.86  # times his own
CONCERTINA_MPS2 = 0.19  # more work deep in a group, where every stretch has a corner
CONCERTINA_PLACES = (4, 10, 15, 60)  # it grows to that between two places, and by half between two more
SHELTER_WASTED = 0.8  # of the share of the time in which he cannot pedal
SPUN_OUT_WASTE = 0.45  # and of the share by which he is out of gears
CORNERS_A_STRETCH = 1.4  # in which he brakes

# Physiology
TYPICAL_KG = 68.0
FLAT_CP_W = (305.0, 392.0)  # of a typical rider; it grows more slowly than mass
HILLS_CP_W_PER_KG = (4.3, 6.45)
MOUNTAIN_CP_W_PER_KG = (4.62, 6.5)
LONG_CLIMB_M = 5000.0  # any longer, and the mountain attribute sets CP
DRAG_AREA_M2 = (0.287, 0.26)  # of a typical rider, by the flat attribute
RESERVE_J_PER_KG = (190.0, 400.0)  # W′, by punch
SPRINT_W_PER_KG = (9.5, 18.0)
RECOVERY = (0.75, 1.25)  # times Skiba's rate
GLYCOGEN_J_PER_KG = (38_000.0, 58_000.0)  # as work done, by endurance
GLYCOGEN_AT_REST = 0.35  # share of easy work that burns glycogen; at CP all of it does
MATCH_COST = 4.0  # more glycogen for each joule above CP, which is burnt with little oxygen and so wastefully
FEEDING_W = 130.0  # about 120 g of carbohydrate an hour, as work
EMPTY_CP_LOSS = 0.27  # with no glycogen; it grows with the square of what is gone
FORM_DEVIATION = (0.042, 0.028)  # of CP, by composure: 3.5% on average
WET_FORM = 1.5  # times that deviation in the rain, since the cold gets to some and not to others

# Groups
GROUP_GAP_M = 20.0
SECOND_WHEEL = 0.66  # share of the drag that is left
DEEP_IN_THE_BUNCH = 0.47
DEEP_FROM_PLACE = 12
IN_FILE = 0.62  # the best that a small group gives, its surges included...
DEEP_RIDERS = (24, 100)  # ...up to so many riders; and how many make a deep bunch
ROUGH_WHEEL = 0.72  # on cobbles and gravel, where riders go in file and leave room
ROTATION_WHEEL = 0.64  # between turns on the front
MOST_IN_ROTATION = 8
IDLE_INTENSITY = 0.6
SUMMIT_IDLE, SUMMIT_FROM_M = 0.88, 6000.0  # nobody idles on a climb this near the line
TEMPO_INTENSITY = 0.75  # with no tactics
CLIMB_RULE = (0.02, 0.05)  # grades between which the pace slides from the pullers' mean to the strongest's
FILE_M = 1.8  # length of a small group, for each rider
BUNCH_M = (12.0, 0.25)  # of a large one: this, and this for each rider
PLACE_GAIN_PER_S = 0.02  # speed to move up, for each metre from the wanted place...
PLACE_MPS = 0.2  # ...up to this
PLACE_EVERY_TICKS = 24  # luck in the bunch changes every two minutes
PLACE_SKILL, PLACE_LUCK = 0.5, 0.4  # how far towards the front each can take a rider
PLACE_PROTECTED = 0.3  # and a team working for him
PLACE_IN_THE_WIND, USUAL_FLAT = 1.2, 0.6  # and, in the strongest crosswind, his flat rating over the usual
OFF_THE_FRONT_M = 8.0
SHADOWS_WITHIN_M = 60.0  # a rider who is told to follow another gives up beyond this
CONVOY_DRAFT = 0.42  # behind the team cars
CONVOY_WITHIN_S = 170.0  # of a bunch ahead...
CONVOY_FOR_S = 600.0  # ...and this soon after an incident

# Echelons
ECHELON_MPS = (3.0, 7.0)  # crosswind from which they form, and at which they are strongest
ECHELON_RIDERS = 12  # one diagonal across the road
FELT_CROSSWIND_MPS = 4.0  # that turns the wakes when they are strongest, wheel by wheel
ECHELON_WHEEL, GUTTER = 0.755, 0.86  # shares of the drag that are left in them, and behind them
BLOWN_AWAY = 0.5  # share of the shelter that the strongest takes from anyone behind the echelon
CROSSWIND_LEFT = (1.0, 0.7, 0.35)  # in the country, and between the houses of a village and a town

# Weather, as the lab and the game draw it
WIND_SCALE_MPS = 4.4  # of a Rayleigh distribution
STRONGEST_WIND_MPS = 10.0
RAIN_CHANCE = 0.18
CALM_MPS, WINDY_MPS = 1.5, 8.5  # when the player asks for them

# Incidents, for each rider and kilometre
PUNCTURES = 0.00035
CRASHES = 0.00022
PUNCTURES_PER_STAR = 4.0  # each star of cobbles adds this many times the rate on asphalt
GRAVEL_STARS = 2.5  # gravel counts as cobbles of so many stars
CRASHES_PER_STAR = 1.2
WET_CRASHES = 2.5
DESCENT_CRASHES = 4.0  # times as many, in hairpins
FINISH_CRASHES = 6.0  # times as many...
NERVOUS_FINISH_M = 10_000.0  # ...this near the line
HANDLING = (1.5, 0.5)  # times as many crashes
PUNCTURE_S = (20.0, 45.0)  # from the luckiest stop to the unluckiest
CRASH_S = (25.0, 90.0)
ABANDON_CHANCE = 0.1  # after a crash

# Perception and radio
SIGHT_M = 300.0
BULLETIN_TICKS = 12  # race radio speaks once a minute...
BULLETIN_GROUPS = 5  # ...of the first few groups and the peloton
FEELING_TICKS = 36
RADIO_DELAY_S = (5.0, 25.0)
MOST_REFUSAL = 0.5
ORDERS_CHECKED_TICKS = 6  # for obstacles, and for the gaps that end them
HELD_UP_S = 10.0  # for which an obstacle to an order must last, or be gone, before a rider says so
FORMS_FROM = (0.96, 0.985, 1.015, 1.04)  # the form from which he calls his legs poor, normal, good and great

# Staff plans
CONTENDERS = 12  # a team aims to win if its leader would rank this high
ALTERNATE_WITHIN = 25  # its second rider is an alternate leader if he would rank this high...
ALTERNATE_SHARE = 0.6  # ...and has this share of the leader's chance
ODDS_POINTS = 4.5  # of rating, that cut a rider's chance to about a third
LEGS_KNOWN_S = 1800.0  # a rider knows his day's form after riding this long
HOPE_PER_FORM = 10.0  # legs that are 1% better raise the root of his chance by this many percent
HARD_SECTOR_STARS = 4

# Reading the race
BUNCH_RIDERS = 24  # the main group is the first that is this large...
FAVOURITE_RANK = 6  # ...or holds one of these
EARLY_SHARE = 0.3  # of the distance, in which the day's break forms
ESTABLISHED_S = 90.0
CLIMBING = 0.03  # grade
IN_TOUCH_S = 15.0  # a group this near behind the main one still attacks and sprints
ABLE_RESERVE = 0.4  # a helper with less stops pulling...
ABLE_GLYCOGEN = 0.25

# Reading the road
SELECTIVE_GRADES = (0.02, 0.07)  # from where a wheel helps fully, to where it hardly does
SELECTIVE_STARS = (0.4, 0.15)  # on a rough sector: this, and this for each star
HARD_ROAD = 0.3  # more selective than this is a place to attack
HARD_ROAD_SAFETY = 0.6  # share of a group's edge over a lone rider that the hardest road takes away
FREEWHEEL_GRADE = 0.05  # down this, a chase gains nothing
CLOSING_SHARE = (0.14, 0.18)  # of the time, that a full chase takes from one weak rider: easy road, hard...
CLOSABLE_FROM_NOBODY = 1.3  # ...times this less his strength...
CLOSABLE_FROM_THE_BEST = 0.15  # ...or times this at least
HALF_CLOSABLE_RIDERS = 30.0  # and half as much from so many
LOST_TO_ECHELONS = 0.6  # share of that, in the strongest crosswind, which a chase has no shelter from
CARRIED_BY_WIND = 0.6  # share of a tailwind that adds to everybody's speed, and so leaves less time
CLOSABLE_WHEN_WORN = 0.45  # share of the easy road's that is left to helpers after the hardest day
TOIL_ASCENT = (0.004, 0.024)  # metres climbed for each metre ridden: an easy day's chase, and the hardest
# The size of the day's break: on any road, more for the hardest chase, and more if there will be no sprint
BREAK_RIDERS = (4.0, 9.0, 4.0)

# The chase
TOO_MANY = 1.4  # times that size, and it is not let go
CHASE_PRICE = 0.037  # the chance of winning that is worth a full chase of one rider; it grows with their root
PRICE_OF_CLIMBING = (1.0, 5.0)  # times as much, by the cube of toil
PRICE_BY_PRIDE = (1.4, 0.6)
PRICE_WITH_A_TOMORROW = 1.7  # in a stage race
# The lead allowed by a team that takes charge, and by one that bluffs
LEASH_SHARE = (0.55, 1.1)  # of what it could close
MOST_LEASH_S = (240.0, 480.0)
LEASH_BEFORE_A_SELECTION = 0.58  # times that share, for a team that wants the break back before the hard road
BLUFF_BY_PATIENCE = (0.7, 1.7)
CATCH_S = 10.0  # less, so as not to leave the catch to the line
HOPELESS = 1.8  # times what it could close
IDLE_LEASH_S = 720.0  # the gap at which even a team with little to gain rides
JERSEY_MARGIN_S = 90.0  # that the race leader's team keeps over anyone who escapes
JERSEY_TEMPO = 0.83  # at which it leads the bunch all day
JERSEY_LEASH_S = 900.0  # the most that it gives even a harmless break
# Seconds over the allowed gap from which each effort applies, with its pullers and intensity
CHASE_OVER_S = (-50.0, -10.0, 10.0, 30.0)
CHASE_PULLERS = (1, 2, 3, 4)
CHASE_INTENSITY = (0.77, 0.86, 0.95, 1.03)
STEADY_OVER_HILLS = 0.89  # the most before the finale: a short climb gains seconds, and costs helpers
FINALE_URGENCY = 1.2  # there, each of those seconds counts so many times
OUTDONE_BY = 0.1  # intensity: a team leaves the front to one that rides this much harder

# The bunch in the finale
DEFENCE_INTENSITY, DEFENCE_FROM_M = 0.88, 25_000.0  # from there, or sooner if nobody is far ahead
SPLIT_RIDERS = 70  # a group this small has left rivals behind...
WORTH_A_SPLIT = 0.15  # ...and if they would take this share of a team's chance...
COMMIT_INTENSITY = 0.97  # ...it works to keep it so...
COMMITS_UNTIL_M = 15_000.0  # ...with its leader too, while this much exposed road is left
TEMPO_FROM_M = 60_000.0
LONG_TEMPO = (0.95, 1.0)  # on a long climb before the finale, and in it
SHORT_TEMPO = 1.02  # on short climbs and rough sectors
SECTOR_TEMPO = 1.16  # a leader's own, on a rough sector of the finale...
STRONG_HOPE = 0.6  # ...if he has this share of the best's chance
ECHELON_FROM_M = 60_000.0
ECHELON_WORTH_IT = 0.35  # strength
ECHELON_INTENSITY = (0.84, 0.98)  # by daring
ROULEUR, ROULEURS_INTENSITY = 75, 1.04  # a team with a rider this good on the flat drives a crosswind
LEAD_OUT_M = (3500.0, 1100.0)
LEAD_OUT_INTENSITY = (1.05, 1.4)

# Small groups
BREAK_INTENSITY = (0.865, 0.94)  # far from the finish, and near it
BREAK_EMPTIES_M = (50_000.0, 17_000.0)  # to go, between which it rises from one to the other
BREAK_CLIMB_EXTRA = 0.05
BRIDGE_WITHIN_S = 50.0
BRIDGE_INTENSITY = 0.97
CLEAR_RIDERS = 3  # in a group this small, a leader works even if he has a helper
FEARED = 1.2  # times what it could close...
WATCHING_SAFE_S = 15.0  # ...and this: a group within so much behind is a threat
SHARED_INTENSITY = (0.66, 1.0)  # with no will to work, and with all of it
LEAST_WILL = (0.1, 0.4)  # to take a turn, by patience
WILL_ON_TIME = 0.6  # the least, of a rider who races for the classification; he keeps none of it back
TOKEN_INTENSITY = (0.68, 0.88)  # when nobody wants to work: on an easy road, and on the hardest
WATCHING_FROM_M = 1500.0  # and from here, not even that
# The will kept for the finish: always, with nobody else working, in a crowd, and with a faster finisher
SHIRKING = (0.37, 0.35, 0.45, 0.15)
WONT_TOW = 0.9  # the will that is lost with a rider on the wheel who would win...
FRESHER = 2.0  # ...whose chance counts so many times, for the rest that he gets
SHIRKS_FROM_M = (40_000.0, 18_000.0)  # from none of that, to all of it
CROWD_RIDERS = 8
OUTKICKED_BY = 0.15  # of the sprint's range

# Behind
RETURN_WITHIN_S = 75.0
RETURN_INTENSITY = 0.86
LEADER_RETURN_WITHIN_S = 150.0
LEADER_RETURN_INTENSITY = 1.0
WAITING_HELPERS, WAITING_INTENSITY = 2, 0.08  # for a stopped leader...
WAITS_WITHIN_M, WAITS_UNTIL_M = 1200.0, 4000.0  # ...from this far ahead of him, until this near the line
GRUPPETTO_INTENSITY = (0.9, 0.99)  # on the flat, and climbing
SAVED_FOR_TOMORROW = 0.075  # less, in a stage race
ALONE_EXTRA = 0.1  # for a rider with nobody to share the work; a pair adds half
SIT_UP_M = 15_000.0  # a helper who has emptied himself this near the finish rolls in...
SIT_UP_INTENSITY = 0.56

# Attacks: a rate for each minute, times 0.5 + aggression
ATTACK_INTENSITY = 1.3  # at the least
ATTACK_SPENDS = 0.55  # share of his reserve, in the finale
ATTACK_S = 50.0
ATTACK_RESERVE = 0.5
ATTACK_REST_S = 120.0
LETS_GO = 0.1  # with this reserve, he gives up an attack or a wheel
EARLY_RATE = 0.035
KEEN_BY_DARING, KEEN_FOR_POINTS = (0.5, 1.5), 3.0  # times as often
ZONE_RATE = 0.6  # over the root of the number who might
ZONE_STRENGTH = (0.15, 1.5)  # times as often: his hope against the best in the group, within these
ATTACKS_WITHIN_M = 6000.0  # of the top of a long climb
DARES_FROM_M = (8_000.0, 15_000.0)  # by daring: with so much exposed road left, he attacks half as often
COUNTER_RATE = 1.25  # on an easy road, over the root of the group's size
COUNTER_BY_LULL, COUNTER_BY_KICK = (0.2, 1.0), (0.25, 1.0)  # times as often
WINDED_S, AGAINST_THE_WINDED = 150.0, 4.0  # times as often, so soon after the best rider has had to go
FLYER_RATE = 0.004  # a free rider's, out of the bunch
FOLLOW_RESERVE = 0.3
FOLLOW_RANK = 30  # anyone ranked lower is no threat to a leader
FOLLOW_CHANCE = (0.3, 0.7)  # in each tick, by tactics: fresh, and the only one who can answer a favourite
FOLLOWS_IN_FILE = 0.55  # times as often on a rough sector, where it is hard to pass
LEAST_THREAT = 0.5  # of any attack from a small group, against a favourite's
EARLY_FOLLOW_CHANCE = 0.004  # for each rider that the bunch will let go

# The sprint of a group that finishes in ticks
SPRINT_M = (140.0, 280.0)  # the shortest and longest that anyone launches from
SPRINT_PLACES = 30
SPRINT_DRAFT = (1.0, 0.7)  # from no wheel at all to a perfect one

# Intermediate sprints and summits
LINE_FROM_M = 1500.0  # those who want one move up from here
LINE_RESERVE = 0.25  # the least with which he tries...
LINE_SPENDS = 0.4  # ...and the share of what he has that he means to spend
LINE_SPRINT_S = (6.0, 14.0)  # the shortest and the longest
LINE_EASING_S = 90.0  # afterwards, he waits this long for those whom he left
FANCIES_A_LINE = (0.1, 0.6)  # the chance that a rider in a break races for one, by aggression

# In the saddle
ALONE_INTENSITY = (0.7, 0.85, 0.95, 1.0)  # on each rung up to pulling, with nobody to follow
PULL_INTENSITY = (0.93, 1.03)  # on the flat, and climbing
GETAWAY, HARDEST_ATTACK = 1.13, 2.4  # he attacks at this many times his group's speed, up to this intensity
FOLLOW_CLOSING_MPS, SHELTER_ENDS_M = 1.5, 10.0  # on an attacker, who gives no shelter from this far ahead
WISH_HASTE = 5.0  # times as fast as a rider drifts through the bunch
UP_THE_SIDE = 0.8  # share of the drag that is left while he moves up like that
WIND_PER_WISH = 0.025  # more of the drag, for each step of fighting for his place

# The formation in ticks. Costs are in metres of ground given up.
LANE_M, MOST_LANES_ASIDE, EDGE_MARGIN_M = 0.85, 5, 0.5
WHEEL_M = 2.6  # front tyre to front tyre
ARROWHEAD_M = (2.4, 0.2)  # behind the head: times the root of the place, and times the place
LANE_COSTS_M = (0.15, 1.5)  # for each lane from the one he wants: the middle, or an edge or his echelon's
LANE_CHANGE_M = 0.5
OFF_A_WHEEL = 0.4  # for each metre of gap, up to a bicycle's
CLOSING_UP_MPS, MOST_LAG_M = 1.0, 8.0  # on his place, when there is room again
GUTTER_LANES = 4
RAGGED_M = 0.6  # more, at most, so that no rows form
COUPLED_M = 5.0  # a man this near his place in a train is on its wheel

# Lead-out trains
TRAIN_FROM_M = 5000.0
TRAIN_RIDERS = 4  # with their leader
FULL_TRAIN_RANK = 6
STANDING_DRIVE, CAR_DRIVE = 0.12, 0.2  # for the favourite, and for each rider
WISH_DRIVE = 0.2  # for each step of its leader's wish for a place, which his men pay for in wind too
TRAIN_DEPTH = 0.3  # of the bunch's length, behind the best train, for each unit less of drive
TRAINS_TAKE_M = 9.0  # at the front of a bunch
TRAIN_GAIN_PER_S, TRAIN_MPS = 0.08, 0.6  # as PLACE_GAIN_PER_S and PLACE_MPS
LAUNCH_M, TURN_M = 200.0, 400.0  # the last man's turn ends so far out, and each other's this much sooner
TURN_SPREAD = 0.5  # between teams, as a share of that
FRESH_ENOUGH, SPENT = 0.5, 0.22  # the reserve to join a train, and at which to peel off
LOST_M = (-4.0, 25.0)  # a man keeps to the one before him while that one is this far ahead
LEAVES_TRAIN_M, LEAVES_TRAIN_PLACE = 700.0, 14  # a sprinter who is further back then makes his own way
LEFT_BEHIND_M = 12.0  # by his leader: he is no longer in the train
LOOKS_BACK_M = 7.0  # the first waits for a leader who is this far adrift
MAKES_WAY_FROM_M = 400.0  # any further out, a player who is flat out is only closing up to his train
HOLDS_THE_FRONT_M = 350.0  # for each of its men: it takes the front so far before the launch...
KEEPS_WITHIN_M = 40.0  # ...and until then keeps within this of the head, divided by their number
TOWING_MPS = 1.5  # the first goes no more than this faster than his leader, and less as a gap opens
CLEAR_RUN_M = 20.0  # as far as he looks for a way up the side
EDGING_M = 0.4  # across the road at each look, so that he can be followed or avoided
IN_TOW_M = 8.0  # this near the man whom he follows, a rider lets a stranger stay between them
HARDEST_LEAD_OUT = 2.5  # intensity

# Wheel by wheel
KITE_M = 1000.0
FINISH_M = 800.0  # from here, for every group that can win...
CATCH_SHARE = 0.35  # ...being within this share of the leader's time to the line...
MOST_CATCH_S = 30.0  # ...or this at most
RUN_OUT_S, ROLL_OUT_M = 6.0, 120.0  # after the line
MEET_M, PART_M = 50.0, 100.0  # a group joins in when it is this near another, and leaves when it is this far
PAVED_M, PAVED_FINISH_M = 1500.0, 2500.0  # nobody does so further from the player, or from the line
PAVED_AHEAD_M = 400.0  # more road than anyone rides and sees in a tick
FINE_STEP_S = 1 / 32  # exact in binary, so that the ticks stay on whole seconds
FINE_STEPS_PER_TICK = round(TICK_S / FINE_STEP_S)
FINE_SAMPLE_S = 0.25
THINK_STEPS, ALERT_PLACES = 8, 40  # anyone further back thinks a third as often
NERVE = (0.76, 0.94)  # by descending
NEEDS_THE_LINE_MPS = (16.0, 22.0)  # a slower corner does: on the flat, and down a slope of 6%
CAUTION = (0.12, 0.6)  # the share of the grip that a slope takes before corners are slower, and the slowest
JOINING_NERVE = 0.95  # share of a corner's limit at which he is handed over in it
SETTING_OFF_MPS = 4.0  # a stopped rider lets anyone faster go by
THROW_ERROR_S = 0.12
IN_THE_WIND = 0.18  # with less shelter than this
ELBOWS_M = 0.25  # of room that he leaves a neighbour
PUSHY_M = 1500.0  # from the line, where a leader or his train forces a way out
OFF_THE_WHEEL_M = 0.7  # on a climb, a player who is this far aside rides his own pace
SETTLED = 0.3  # with more, a rider on a wheel looks for no better lane
REAL_KICK_S = 3.0  # flat out for this long, he has kicked

# Riding with a group, wheel by wheel
TURN_S, DRIFTING_MPS = 45.0, 1.0  # on the front, and back down the line
ECHELON_SLANT = 0.06  # of a wake
MOST_SAVED = 0.5  # intensity: the most that he adds to his turn for the rest that he gets
STRONG_ENOUGH = 0.994  # share of the strongest's pace with which he still takes turns on a climb
DAWDLING = 0.8  # share of his own turn's power: the second rider passes a first who does less
UNWILLING = 0.98  # share of the power for their pace, from one who finds himself in front of the pullers...
UNWILLING_INTENSITY = (0.4, 1.15)  # ...within these
HOLDING_INTENSITY = (1.7, 2.4)  # to keep a wheel: on the way, and in a finale or on an attack
CLIMBING_HASTE = 0.45  # share of those efforts above CP that he makes on a climb
CLOSING_INTENSITY = (1.1, 1.6)  # to close a gap: with an empty reserve, and with a full one...
CLOSES_WITHIN_M = 80.0  # ...if it is no more than this
MOVING_UP = 1.07  # times the pace, on his way to the front
HURRY = 0.16  # share of his speed, more than a wheel that he wants
STRUNG_OUT_M, RESTLESS = 1.1, 0.15  # in a bunch longer than this for each rider, this share move up the side
WISHED_PLACE = 24  # divided by how hard he fights for it
CONTENT_MPS = 0.3  # a wheel this much slower than he would like is still followed
SEEN_ATTACKING = (1.55, 1.15)  # the intensity at which the player's riding is an attack, and stays one

# Racing for the line
LAUNCH_S = (11.0, 15.0)  # before the line, drawn for each rider
KICK_PER_DEFICIT, EARLIEST_BY_M = 5.0, 70.0  # metres sooner, for each metre behind the head
LEAD_OUT_PLACES = 12  # a helper this near the head races too
LAST_TURN_S = 8.0
# The share of his reserve that a contender will spend in the wind before his kick
SPEND_WATCHING, SPEND_PRESSED, SPEND_CLIMBING = -0.1, 0.75, 0.85
PRESSED_SHARE = 0.25  # of the way to the line: a string this near, ahead or behind, makes him race
HARDEST_TURN, ROLLING_IN = 2.0, 1.8  # intensities
GOOD_PLACE = 6
MOVE_UP_MPS = (0.6, 1.7)  # by positioning
MOVE_UP_RESERVE = 0.6
