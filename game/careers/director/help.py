"""The help for the director's career, and for its planner."""

from game.shell.actions import Action
from game.shell.hints import FOUR_ARROWS, Hint
from game.ui.help import CAREER_KEYS, HelpPage, Topic
from sprites.palette import AMBER, AZURE, CYAN, GOLD, GREEN, VIOLET, WHITE

_PRIORITY = Topic(
    "A, B and C",
    WHITE,
    "A race’s priority. An A race gets your strongest riders, at a peak. A C race is for "
    "sharing out the days.",
)
_MARKS = Topic("L, S, Y and ≈", GOLD, "The rider leads, starts, starts to learn, or fills in for somebody.")
_FORM = Topic(
    "Form", AZURE, "It multiplies a rider’s power: 1.000 is ordinary, and a peak is a few percent more."
)
_DAYS = Topic(
    "Days / target", AMBER, "A rider’s race days, against what the staff wants. A ! means too many."
)

DIRECTOR_HELP = HelpPage(
    title="Director’s career",
    summary="The staff proposes a whole season, and you edit the exceptions.",
    keys=CAREER_KEYS,
    gauges=(
        Topic("The sponsor", GOLD, "Meet the goals, and whoever joins in the winter is stronger."),
        _PRIORITY,
        _MARKS,
        _FORM,
        _DAYS,
        Topic(
            "Tiers",
            VIOLET,
            "From grand tour leader to young rider. A tier decides who leads, and the share of the days.",
        ),
        Topic(
            "Objectives",
            GREEN,
            "Held if the rider will be ready, compromised if not, abandoned if unable to start.",
        ),
        Topic(
            "Dossier",
            CYAN,
            "The staff’s estimates of a rider, out of 100. They can be wrong. Tests show any change.",
        ),
    ),
    advice=(
        Topic("Delegate freely", GREEN, "The staff rides any race as well as it rides your rivals’."),
        Topic(
            "Aim at the sponsor’s race",
            GOLD,
            "In the programme, make it a key race for your best rider on that terrain.",
        ),
        Topic(
            "Direct the big days",
            CYAN,
            "Go to the briefing, and take the car or a saddle. Finale only takes four minutes.",
        ),
        Topic("Mind the rankings", AMBER, "Two teams of each division go up, and two go down."),
    ),
)

PLANNER_HELP = DIRECTOR_HELP._replace(
    title="Season planner",
    keys=(
        Hint(FOUR_ARROWS, "Move over riders and races"),
        Hint(Action.CONFIRM, "Decide. You see what it changes first"),
        Hint(Action.SKIP, "The rider’s sheet"),
    ),
    gauges=(
        _MARKS,
        Topic("prep, camp, hurt, out", VIOLET, "Preparing a peak, training, injured, or left out by you."),
        Topic("A lock", WHITE, "Your own decision. Nothing but an injury will undo it."),
        _PRIORITY,
        _DAYS,
        Topic(
            "Projected form",
            AZURE,
            "It multiplies a rider’s power. Gold dots are peaks, and the marks under it are races.",
        ),
    ),
)

WINTER_HELP = HelpPage(
    title="The winter",
    summary="Look back on the season, and then choose who rides the next.",
    keys=CAREER_KEYS,
    gauges=(
        Topic("Reputation", WHITE, "All that you know of another team’s rider. It can be five points out."),
        Topic("Prospect", CYAN, "A rider under 24, who should improve for years."),
        Topic("The sponsor", GOLD, "Pays for two signings if pleased, and for one if not."),
    ),
    advice=(
        Topic("Fill a gap", GREEN, "A leader for a terrain where you have none brings the most points."),
        Topic(
            "Finish high", AMBER, "The better your place and division, the better the riders who will come."
        ),
        Topic("Change your mind", AZURE, "Nothing is settled until you begin the season."),
    ),
)
