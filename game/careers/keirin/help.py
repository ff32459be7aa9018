"""The keirin career's help page."""

from game.ui.help import CAREER_KEYS, HelpPage, Topic
from sim.keirin_career import tuning
from sprites.palette import AMBER, AZURE, CYAN, GOLD, GREEN, RED, VIOLET, WHITE

CAREER_HELP = HelpPage(
    title="Keirin career",
    summary="From A3 to the Summit of the Gods, one meeting a month.",
    keys=CAREER_KEYS,
    gauges=(
        Topic("Force", RED, "How hard you jump, and how big a gear you can turn."),
        Topic("Cadence", AZURE, "Your leg speed, and so your top speed."),
        Topic("Endurance", GREEN, "How long your sprint lasts."),
        Topic(
            "Rating",
            WHITE,
            "The three together. The white tick is your rank’s middle rider: 30 in A3, up to 80 in SS.",
        ),
        Topic("Drag area", WHITE, "How much wind you catch. It grows with your height and weight."),
        Topic("Points", GOLD, "Won in finals, and in A3 in every race. The ticks are what promotion takes."),
        Topic(
            "Q and R", AMBER, "Through to the final, and through to the repechage, which is a second chance."
        ),
        Topic("Won–lost", VIOLET, "How often you have beaten a rival, and been beaten."),
        Topic("Gear", CYAN, "Choose one for each race. Its card shows what it gives away in three sprints."),
    ),
    advice_title="HOW TO RISE",
    advice=(
        Topic(
            "Score",
            GOLD,
            f"Over {tuning.UP_ONE_OVER} points in a year takes you up one rank, and over "
            f"{tuning.UP_TWO_OVER} two ({tuning.LEAGUE_UP_TWO_OVER} in A3).",
        ),
        Topic(
            "Train",
            GREEN,
            "A hard focus pays for good, but tires you for the meeting. A taper is the reverse.",
        ),
        Topic(
            "Meet your goal", AMBER, "Each meeting sets one within your reach. So does a team, for its bonus."
        ),
        Topic(
            "Make pacts",
            CYAN,
            "Lead a rival out, and you are owed the same. Break your word, and offers dry up.",
        ),
        Topic(
            "Learn to race",
            WHITE,
            "Rivals race as club riders in A3, as pros from A1 and as legends from S1.",
        ),
        Topic("Ride cleanly", RED, "Cause a crash, and the invitations stop for months."),
    ),
)
