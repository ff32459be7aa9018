"""The help for a stage race's own screens."""

from game.ui.help import CAREER_KEYS, HelpPage, Topic
from sprites.jerseys import JERSEYS
from sprites.palette import AMBER, AZURE, CYAN, GOLD, RED

_JERSEYS = {
    "overall": "The least time over all stages. It is the race.",
    "points": "Points at finishes and intermediate sprints.",
    "mountains": "Points on the summits.",
    "young": "The best overall who is under 26.",
}

STAGE_RACE_HELP = HelpPage(
    title="Stage race",
    summary="Day after day, with the same legs. Choose what to race for, and when.",
    keys=CAREER_KEYS,
    gauges=(
        *(
            Topic(f"The {JERSEYS[key].name} jersey", JERSEYS[key].colour, text)
            for key, text in _JERSEYS.items()
        ),
        Topic("Red", RED, "Your rider. Team-mates are a darker red."),
        Topic("The route", AMBER, "A dot marks each stage that matters to your aim, and R a rest day."),
    ),
    advice=(
        Topic(
            "Race for one thing",
            GOLD,
            "Your team rides for your aim, and your grade is for it. Winning overall is always an A.",
        ),
        Topic(
            "Spare your legs",
            AZURE,
            "Hard days and falls cost power tomorrow. Hide on the days that do not matter.",
        ),
        Topic(
            "Time trials",
            CYAN,
            "You ride one as a segment, against your rival’s ghost. It counts the first time.",
        ),
        Topic(
            "Leave it to the staff",
            AMBER,
            "It rides any stage in a moment, or all of them up to the next that matters.",
        ),
    ),
)
