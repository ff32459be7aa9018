"""The help for records and replays."""

from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, UP_DOWN, Hint
from game.ui.help import HelpPage, Topic
from sprites.palette import AMBER, CYAN, GOLD, GREEN, RED, WHITE

RECORDS_HELP = HelpPage(
    title="Records and replays",
    summary="Every race that you finish is kept, on this machine.",
    keys=(
        Hint(UP_DOWN, "Choose a run"),
        Hint(LEFT_RIGHT, "In Records, the next board"),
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
