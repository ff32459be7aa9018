"""The help for records and replays."""

from game.shell.actions import Action
from game.shell.hints import FOUR_ARROWS, LEFT_RIGHT, UP_DOWN, Hint
from game.ui.help import HelpPage, Topic
from sprites.palette import AMBER, CYAN, GOLD, GREEN, MIST, RED, WHITE

RECORDS_HELP = HelpPage(
    title="Boards and replays",
    summary="Every race that you finish is kept, on this machine.",
    keys=(
        Hint(UP_DOWN, "Choose a run"),
        Hint(LEFT_RIGHT, "In Boards, the next board"),
        Hint(Action.CONFIRM, "Watch it, race it, compare it or export it"),
    ),
    gauges=(
        Topic("A board", GOLD, "The times of one event, on one course, in one class."),
        Topic("Splits", WHITE, "The clock at each of those distances."),
        Topic(
            "Speed",
            RED,
            "The thick line is the chosen run. The thin one is the best, or the one that you compare with.",
        ),
        Topic("Marks", AMBER, "A run says so if it was slowed or scripted. A demo never ranks."),
    ),
    advice_title="GHOSTS",
    advice=(
        Topic("Race any run", CYAN, "Whatever has a time can ride beside you as a ghost."),
        Topic(
            "Challenge a friend",
            GREEN,
            "Send the run’s file. Dropped on the window, it starts the same race.",
        ),
    ),
)

GRID_HELP = HelpPage(
    title="Records",
    summary="Every star of the Tour, and a medal for each mode on each of its courses.",
    keys=(
        Hint(FOUR_ARROWS, "Choose an event or a medal"),
        Hint(Action.CONFIRM, "Ride it, watch your best or see its board"),
    ),
    gauges=(
        Topic("Stars", GOLD, "Each of the Tour’s events has three. A row is a chapter."),
        Topic("Medals", WHITE, "Your best there, in any class: bronze, silver, gold or the derny’s."),
        Topic(
            "Initials", MIST, "A course on which you have no medal. They are white once you have ridden it."
        ),
    ),
    advice_title="HOW MEDALS ARE WON",
    advice=(
        Topic("Against the clock", CYAN, "Beat the medal’s time, which the set-up screen shows."),
        Topic(
            "Against rivals",
            GREEN,
            "Win against club rivals for bronze, pro for silver, and legend for gold.",
        ),
        Topic("On the podium", AMBER, "In a road race or a lane race, finish in the first three."),
    ),
)
