"""Every rule and tuning value of the career.

A level is in classes: 0 is the middle rider of A3, and 5 that of SS. Work is in months of full training.
"""

from typing import Literal, NamedTuple

# The circuit
RANK_SIZE = 72
OFFERS = 3  # meetings a month in each rank
MEETING_SIZE = RANK_SIZE // OFFERS
HEATS = 4
RIVALS_BY_RANK = ("club", "club", "pro", "pro", "legend", "legend")  # how well they race, from A3 to SS
THROUGH = {"heat": 2, "consolation": 0, "repechage": 1, "final": 0}  # riders who go through
FINAL_POINTS = (100, 50, 30, 18, 12, 8, 5, 3, 2)
# A3 is a league: everyone rides twice and every race scores, so that no one lucky final makes a year.
LEAGUE_RANK = 0
LEAGUE_POINTS = {
    "heat": (8, 6, 5, 3, 2),
    "consolation": (8, 6, 4, 2, 1),
    "repechage": (6, 5, 4, 2),
    "final": (24, 16, 12, 10, 8, 7, 6, 5, 4),
}
LEAGUE_UP_TWO_OVER = 198  # its points are spread more evenly, so fewer mark out its very best
CONSOLATIONS = 2  # races for the riders who are out after the heats
UP_ONE_OVER, UP_TWO_OVER = 148, 348  # points in a year
LUCK = 1.3  # deviation, in levels, of a ride that is drawn and not ridden
SEASON_C = (-11, -10, -6, -1, 3, 6, 9, 10, 6, 1, -4, -9)  # an outdoor track's temperature, against its usual
WEATHER_WEIGHTS = (5, 3, 1, 1)  # in the order of WEATHERS

# Invitations: the month, and the points needed by then
PRIVATE_EVENTS: dict[int, tuple[Literal["sprint", "elimination", "keirin"], int]] = {
    4: ("sprint", 20),
    7: ("elimination", 50),
    10: ("keirin", 80),
}
PRIVATE_FIELD = {"sprint": 2, "elimination": 6, "keirin": 6}
DISGRACE_MONTHS = 6  # after causing a crash, that month included

# Goals: for a rider seeded this well or better, among the 24
GOAL_SEEDS: dict[Literal["podium", "final", "heat-3", "heat-4", "heat-5"], int] = {
    "podium": 2,
    "final": 7,
    "heat-3": 14,
    "heat-4": 21,
    "heat-5": MEETING_SIZE,
}

# The player
FIRST_AGE, LAST_AGE = 16, 40
FIRST_LEVEL = -1.2
TALENT = (5.6, 0.5)  # mean and deviation of the level that he grows towards
HEIGHTS_CM, WEIGHTS_KG = (155, 195), (55, 85)
USUAL_HEIGHT_CM, USUAL_WEIGHT_KG = 172, 68
GROWTH_CM = (3.0, 2.0, 1.0, 0.5)  # in each of his first years

# Rivals
RIVALS_TALENT = (3.0, 2.0)
NEWCOMER_AGES, NEWCOMER_LEVEL = (17, 21), (-0.7, 0.6)
RETIRING_FROM, RETIRING_SHARE = 33, 0.25  # each year from that age
RIVALS_TRAINING = (0.1, 0.7)  # the range of a rival's work in a month
SPREAD_LEVEL = 0.6  # of one quality about a rider's rating

# Progress
RACE_WORK, GOAL_WORK = 0.3, 0.2
RACE_WORK_SHARE = (1.5, 0.5)  # of a race's work, for its winner and for its last rider
TRIAL_WORK = 0.12  # for each of the two, at the coach's time
TRIAL_WORTHLESS_AT, TRIAL_BEST_PAY = 0.04, 1.25  # so much slower pays nothing; faster pays up to this share
TRIAL_TRAINS = {"200m": (1.2, 1.6, 0.2), "kilo": (1.0, 0.3, 1.7)}  # force, cadence, endurance
LEARNING = 0.02  # share of the way to his talent, for a month's work
LEAST_ROOM = 0.4  # levels: even at his talent, work keeps paying a little
YOUTH = (19, 38, 0.15)  # learning fades between these ages, to this share
NEEDED_WORK = (0.3, 0.8)  # each month, to keep his levels: when young, and when old
IDLENESS = 0.2  # levels lost for each month's work short
AGEING_FROM, AGEING = 29, 0.005  # levels lost a month, for each year past that age
TRADE_LEVELS, TRADE_HALF_POINTS = 0.9, 250  # the most that points can buy, and those that buy half of it
ENDURANCE_PER_LEVEL = 0.045  # for each level that it stands above his other qualities
LEVELS = (-5.0, 10.0)


class FocusRule(NamedTuple):
    work: float
    shares: tuple[float, float, float]  # force, cadence, endurance
    freshness: float  # levels that every quality gains or loses at the month's meeting


FOCUSES = {
    "steady": FocusRule(0.25, (1.0, 1.0, 1.0), 0.0),
    "force": FocusRule(0.55, (2.2, 0.4, 0.4), -0.3),
    "cadence": FocusRule(0.55, (0.4, 2.2, 0.4), -0.3),
    "endurance": FocusRule(0.55, (0.4, 0.4, 2.2), -0.3),
    "taper": FocusRule(0.0, (1.0, 1.0, 1.0), 0.3),
}

# The sprints by which a gear is judged: the speed that each starts from, in m/s, and its metres
SPRINTS = {"jump": (50 / 3.6, 120.0), "wheel": (61 / 3.6, 150.0), "long": (54 / 3.6, 350.0)}

# Teams
TEAM_SIZE = 8
TEAM_SCORERS = 5
TRAINING_GROUP, GROUP_BONUS = 4, 0.1  # a team this big makes a rival's work worth this share more
TEAM_WORK = 0.45  # for the player, in a month when he does what it asks
REFUSALS_ALLOWED = 3  # months in a row, at which it drops him

# Rivalry. Needle builds up race by race, and halves each winter.
NEEDLE_NEXT_TO_YOU, NEEDLE_TOOK_YOUR_PLACE, NEEDLE_CLOSE = 2, 2, 1
NEEDLE_INCIDENTS = {"you-fell": 4, "they-fell": 4, "you-broke-pact": 5, "they-broke-pact": 5}
CLOSE_S = 0.1
NEMESIS_NEEDLE, NEMESIS_RACES = 6, 3
NEMESIS_OLDER_BY = 8  # years, at most
NEMESIS_RANKS_APART = 1  # any further at a year's end, and the rivalry is over
NEMESIS_WORK = 0.7  # each month: a nemesis trains as hard as any rival can
BEATING_THE_NEMESIS_WORK = 0.1

# News
NEWS_KEPT = 120
PHOTO_S = 0.02
UPSET_SEED = 12  # of the 24
STANDINGS_FROM_MONTH = 4

# Offers of pacts. Trust is one rival's; the player's good name is the whole circuit's, on the same scale.
PACT_CHANCE, PACT_CHANCE_PER_TRUST = 0.35, 0.04  # before each of his keirins
TRUST, TRUST_KEPT, TRUST_BROKEN = (-6, 4), 1, -3  # its range, and what a pact adds to it
FRIENDS_OFFER, ENEMIES_OFFER = 4.0, 0.5  # against a stranger's 1: more for each point of trust, and in all
LOYALTY, LOYALTY_LOST_TO_NERVES, LOYALTY_LOST_BY_A_POACHER = 1.0, 0.65, 0.1
LOYALTY_PER_TRUST, LOYALTY_OF_A_TEAM_MATE, LOYALTY_LOST_IN_A_FINAL = 0.15, 0.25, 0.1

# Judging a pact
PACT_GRACE_M = 30.0  # a leader may be this late with his sprint
PACT_DRIVEN_SHARE = 0.7  # of the rest of his turn, that he must spend pedalling hard
PACT_LOST_M = 12.0  # a follower this far back is owed nothing
PACT_LEVEL_M = 1.6  # one who sprints up this close to his leader's front tyre is beside him, and attacking
