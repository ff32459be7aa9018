"""Every rule and tuning value of a season. Days count from 1 January, and aptitudes run from 0 to 100."""

DAYS = 365
FIRST_YEAR = 2027
DIVISIONS = ("top", "pro", "continental")
GRAND_TOUR_DAYS = 15  # or more
SPARE_RIDERS = 2  # a team takes an optional invitation only if this leaves it so many riders free

# Priorities
INTEREST = (42.0, 35.0, 23.0)  # weights of a race's share of top teams, its points, and how it suits
MOST_A_RACES, A_SHARE, A_AND_B_SHARE = 3, 0.25, 0.65

# Hierarchy and objectives
YOUNG_UNDER = 24
RIDERS_A_LEADER, MOST_LEADERS = 6, 3
GC_WEIGHTS = {"flat": 1, "hilly": 2, "cobbles": 2, "gravel": 2, "mountain": 2}
OBJECTIVES_A_LEADER = 2
OUTCLASSED = 5.0  # the staff lets nobody lead whose claim is further below that of a rider who could start
MOST_APT = 3  # a leader among so many of the squad's best may lead outside his terrain

# Targets: weights in the top, pro and continental divisions
WEIGHTS = {
    "grand-tour-leader": (75, 85, 110),
    "leader": (90, 105, 110),
    "lieutenant": (100, 100, 100),
    "domestique": (100, 100, 100),
    "young": (80, 85, 100),
}
UPKEEP = 0.85
TOLERANCE_SHARE, LEAST_TOLERANCE = 0.1, 3
PRESSURE = {"A": 0.0, "B": 1.0, "C": 2.0}  # points for each day over target
OVERRUN, IN_A_WINDOW = 40.0, 1000.0  # penalties: for a day past the limit; for racing while preparing
YOUNG_DAYS, YOUNG_WITHIN = 10, 8.0

# Repair and revision
MOVES_A_RIDER, MOVES_A_TEAM = 3, 60
FROZEN_DAYS = 14
LEVEL_GAP, LEVEL_NEW = 4.0, 2.0  # the aptitude gap that is worth a swap, and how much of it must be new

# Form. Each load is for one day.
PREPARATION = (*(0.4,) * 4, 1.6, 1.6, 1.6, 0.5, 1.6, 1.6, 1.6, *(0.4,) * 7)  # rest, build and taper
CAMP = (1.5, 1.5, 1.5, 0.5, 1.5, 1.5, 1.5, 0.5, 1.5, 1.5)
WINTER_CAMP_DAY = 9
CAMP_ENDS_BEFORE = 6  # days before the race that it is for
RACE_LOAD, REST_LOAD, REST_DAYS = 1.6, 0.3, 2
FITNESS_DAYS, FATIGUE_DAYS = 42.0, 7.0
REGAINING_DAYS = 14.0  # fitness that was lost comes back faster than new fitness is built
USUAL_LOAD = 0.9  # the mean of a week of training
PER_FITNESS, PER_FRESHNESS, FRESHNESS = 0.05, 0.24, (-0.12, 0.18)
REFERENCE_BAND = 1.030  # the form at which an A objective counts as prepared
OFF_FORM = 0.97  # below this, a B objective is compromised
DEMANDING, EASY, FREE_DAYS = 1.3, 0.5, 3  # debt grows after so many demanding days with no easy one
DEBT_REPAID = (0.42, 0.6)  # on an ordinary day, and on an easy one
DEBT_THRESHOLD, PER_DEBT, MOST_ACCUMULATED = 12.0, 0.005, 0.08
OVERLOAD, OVERLOAD_DAYS = 0.02, 14

# Dossiers
TESTED = ("flat", "hills", "mountain", "sprint")
BIAS = (3.0, 5.0)  # deviations, for tested qualities and for the rest
TEST_DAYS = (24, 90, 151, 212)
TEST_NOISE, TEST_SHARE = 1.0, 3 / 8

# Signings
SOUGHT = ("sprint", "hills", "mountain", "cobbles")  # a specialist in each is offered
PROSPECTS = 2  # young riders who are offered besides
CONTRACTS_ENDING = 1 / 3  # of the riders, each winter
SIGNINGS = (1, 2)  # that a disappointed and a pleased sponsor pay for
PLACES_DOWN = 2  # a team attracts riders as good as the leaders of the team this far below it in its division

# Reputations
HEARSAY = (4.0, 5.0)  # deviations from a staff's first impression, for tested qualities and for the rest
SHOWN_BY = {
    "flat": "sprint",
    "hilly": "hills",
    "mountain": "mountain",
    "cobbles": "cobbles",
    "gravel": "gravel",
}
RESULT_SHARE, MOST_SURPRISE = 0.05, 10.0  # a result moves a reputation by this share of at most so much
RENOWN_KEPT = 0.75  # of what results have added, over a winter

# Characters, where a pack states none
CHARACTERS = (50.0, 16.0)  # mean and deviation
TEMPERS = (10.0, 90.0)  # least and most

# Injuries
TRAINING_ACCIDENTS = 0.0004  # a rider's daily chance of being hurt in training
INJURY_SHARES = {"light": 0.4, "moderate": 0.48, "severe": 0.12}
INJURY_DAYS = {"light": (3, 8), "moderate": (7, 24), "severe": (30, 90)}
MENDING_SHARE = 1 / 3  # after his time out, a rider has a light injury for this share of it
SORENESS = 0.03  # the form that a light injury costs while it lasts

# Racing
POINTS_PERCENT = (100, 70, 55, 45, 38, 32, 27, 23, 19, 16, 13, 10, 8, 6, 5, 4, 3, 2, 1, 1)
STAGE_SHARE, STAGE_SCORERS = 0.12, 5

# Between seasons
PROMOTED = 2  # teams from each division
PROGRESS = ((23, 2.2), (27, 0.8), (30, 0.0), (33, -1.2), (99, -2.5))  # up to an age, points a year
PROGRESS_SPREAD = 1.2
RETIRING_FROM, RETIRING_SHARE, LAST_AGE = 34, 0.35, 39
NEWCOMER_AGES, NEWCOMER_GAP = (20, 23), -4.0
SPONSOR_SWING = 3.0  # added to a newcomer's ratings if the sponsor is pleased, and taken off if not
