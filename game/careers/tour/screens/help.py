"""The Tour's help page."""

from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, UP_DOWN, Hint
from game.ui.help import HelpPage, Topic
from sprites.palette import AMBER, CYAN, GOLD, GREEN, VIOLET

TOUR_HELP = HelpPage(
    "The Tour",
    "Short events through every discipline, with three stars each.",
    (
        Hint(LEFT_RIGHT, "Choose an event"),
        Hint(UP_DOWN, "Choose a chapter. On a card, choose a star"),
        Hint(Action.CONFIRM, "Open an event, and ride it"),
        Hint(Action.RETRY, "While riding, start again at once"),
        Hint(Action.REPLAY, "Watch a ride that wins the star"),
        Hint(Action.BACK, "Back. Every star is already saved"),
    ),
    (
        Topic("Stars", GOLD, "Each has its own condition, and they need not be won in the same ride."),
        Topic(
            "While you ride",
            CYAN,
            "A star is lit while its condition holds, and crossed out once it is lost.",
        ),
        Topic("Chapters", GREEN, "Stars open them, and any stars will do. Each ends with a rival or a cup."),
    ),
    (
        Topic("Learn it", AMBER, "An event is the same race every time. Only what you do changes it."),
        Topic(
            "Stuck?",
            CYAN,
            "Watch the star's proof, which shows its keys. Or leave it: no event bars the way.",
        ),
        Topic(
            "Your own",
            VIOLET,
            "Drop an event's TOML file on the window, or put it in the data folder's events.",
        ),
    ),
)
