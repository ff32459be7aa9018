"""Every rule and tuning value of a stage race. A pair runs from an attribute of 0 to one of 100."""

# Classifications
YOUNG_UNDER = 26
BONUSES_S, SPRINT_BONUSES_S = (10, 6, 4), (3, 2, 1)
TIME_CUT = {"flat": 0.15, "hilly": 0.2, "cobbles": 0.22, "gravel": 0.22, "mountain": 0.25}  # over the winner
TIME_TRIAL_CUT = 0.33
REPRIEVED_SHARE = 0.2  # of the starters: if more than this miss the cut, they go on without their points
SAME_TIME_ON_THE_FLAT_S = 3.0  # a gap in a flat stage's finish counts only from this
FINISHERS_KEPT = 10  # of each stage
SPRINT_POINTS = (20, 17, 15, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)  # and a time trial's
_ROLLING_POINTS = (30, 25, 22, 19, 17, 15, 13, 11, 9, 7, 6, 5, 4, 3, 2)
FINISH_POINTS = {
    "flat": (50, 30, 20, 18, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2),
    **dict.fromkeys(("hilly", "cobbles", "gravel"), _ROLLING_POINTS),
    "mountain": SPRINT_POINTS,
}
SUMMIT_POINTS = {  # by category, the hardest first
    "HC": (20, 15, 12, 10, 8, 6, 4, 2),
    "1": (10, 8, 6, 4, 2, 1),
    "2": (5, 3, 2, 1),
    "3": (2, 1),
    "4": (1,),
}

# Where the lines are
MOST_SUMMITS = 8  # the hardest
SPRINT_BETWEEN = (0.4, 0.75)  # shares of the distance
SPRINT_RUN_IN_M, SPRINT_CLEAR_M = 1000.0, 3000.0  # that should be flat and straight; and from any summit
SPRINT_FLAWS = (0.02, 0.2)  # a turn's worth of twistiness, and rough road, as grades

# Aims. A staff projects each classification to the end of the race.
# The time that each point of rating is worth in one road stage, and in one time trial:
LOSS_S = {"flat": 0.2, "hilly": 4.0, "cobbles": 4.0, "gravel": 4.0, "mountain": 15.0}
TIME_TRIAL_LOSS_S = 3.0
CLIMBING_IN_A_TRIAL = {"flat": 0.0, "hilly": 0.5, "cobbles": 0.0, "gravel": 0.2, "mountain": 0.9}
OVERALL_WITHIN = 17  # a team's best rider races on time if he should end this high...
SECOND_WITHIN = 5  # ...and so does any other who should end this high...
YOUNG_WITHIN = 2  # ...or this high among the young
PLACES_ASTRAY = 4  # he is as likely to finish this many places either side of his rank
SUMMIT_POINTS_A_STAGE = {"flat": 0.5, "hilly": 3.0, "cobbles": 1.0, "gravel": 1.0, "mountain": 12.0}
HUNTS_SUMMITS = (50.0, 85.0)  # the climbing ratings with which a hunter would take none of those, and all
HUNTERS = 6  # a rider hunts a jersey if he should end this high...
HUNTS_WITHIN = 0.6  # ...with this share of the winner's points
SPRINTERS_DAY = 0.5  # a stage is one if a bunch sprint is likelier than this
CONTROLS_WITHIN = 3  # on any other day, a team chases for the stage if its leader ranks this high
NO_DANGER_S = 300.0  # a climber this far behind seeks the break, since nobody need chase him

# Legs. A strain of 1 is an hour at his critical power, and a loss is a share of that power.
STRAIN_BY_ENDURANCE = (1.2, 0.8)
WARM_UP_S = 1800.0  # what it costs before a time trial, as time at critical power
FATIGUE_KEPT = (0.89, 0.81)  # after a night, by recovery
LOSS_PER_FATIGUE = 0.007
REST_DAY_NIGHTS = 2  # a rest day is worth so many more
FALL_LOSS = (0.005, 0.085)  # from the lightest fall to the worst, which is rare
ILLNESS_LOSS = (0.03, 0.12)  # likewise
ILLNESS_CHANCE, ILLNESS_PER_FATIGUE = 0.001, 0.0005  # each night
AILMENT_KEPT = 0.75  # after a night
GIVES_UP_AT = 0.16  # with this loss he does not start again...
HOLDS_ON_FOR = 0.02  # ...or with this much more, if he races for a jersey

# Time trials
PACING_LOSS = (0.03, 0.015)  # by tactics: the share of his time that he loses to a perfect ride
TIME_TRIAL_DRAG = 0.82  # share that is left on a time trial bicycle
TRIES_WITHIN = 15  # a rider who should end this high rides flat out, as does anyone who races on time
EASY_EFFORT = 0.9  # share of his power that anyone else gives, to save his legs
