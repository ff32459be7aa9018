"""The help for home and its menus."""

from game.shell.actions import Action
from game.shell.hints import CHOOSE, LEFT_RIGHT, SELECT, Hint
from game.ui.help import HelpPage, Topic
from sprites.palette import AMBER, AZURE, CYAN, GOLD, GREEN, RED, WHITE

GAME_HELP = HelpPage(
    title="Derny",
    summary="A wheel saves a third of the wind. Everything else is about when to leave it.",
    keys=(
        CHOOSE,
        Hint(LEFT_RIGHT, "Change a value"),
        SELECT,
        Hint("1 to 5", "Open that tile, from a keyboard"),
        Hint(Action.BACK, "Go back, or pause a race"),
        Hint(Action.HELP, "Help for the screen that you are on"),
        Hint(Action.FULLSCREEN, "Fullscreen"),
    ),
    gauges=(
        Topic("Red", RED, "You, your team, and whatever is chosen."),
        Topic("The hints", WHITE, "Every screen names its keys along the foot. They can be clicked."),
        Topic(
            "The mouse",
            CYAN,
            "It points and clicks in every menu. Its wheel scrolls, and its right button goes back.",
        ),
        Topic(
            "A pad",
            AZURE,
            "Plug one in at any time, and the hints name its buttons. The left stick or the "
            "cross is the arrows.",
        ),
    ),
    advice_title="WHERE TO BEGIN",
    advice=(
        Topic("The Tour", GREEN, "Short events with three stars each. The first of them teach every race."),
        Topic(
            "Keirin",
            RED,
            "Under Track, and one minute long. Follow a wheel, and go with $up about 250 m from the line.",
        ),
        Topic("A career", GOLD, "When a single race is not enough. Each is saved after every step."),
        Topic(
            "Settings",
            AMBER,
            "Slower races, larger text, keys of your own, taps in place of holding, and a "
            "picture that keeps still.",
        ),
    ),
)
