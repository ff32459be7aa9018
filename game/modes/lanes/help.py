"""The lane race's help page."""

from game.shell.hints import LEFT_RIGHT, UP_DOWN, Hint
from game.ui.help import HelpPage, Topic
from sprites.palette import AMBER, CYAN, GREEN, RED, WHITE

LANES_HELP = HelpPage(
    title="Lane race",
    summary="Everyone has the same energy. Speed spends it, a wheel saves 30%, and at zero you vanish.",
    keys=(
        Hint(UP_DOWN, "1 m/s more or less, at the next second. Hold to repeat"),
        Hint(LEFT_RIGHT, "The next lane, if nobody is beside you in it"),
        Hint("LET GO", "Keep your speed. You brake by yourself 2 m behind a wheel"),
    ),
    gauges=(
        Topic(
            "Could hold",
            GREEN,
            "The steady speed that would empty you on the line: in the wind, and on a wheel. "
            "Amber means that you are over it.",
        ),
        Topic(
            "Shelter",
            CYAN,
            "30% at 2 m behind a rider in your lane, falling to nothing at 5 m. The blue trails show where.",
        ),
        Topic(
            "Your order",
            AMBER,
            "It shows at once, and acts when the white bar is full. Up to three quick presses queue up.",
        ),
        Topic(
            "Energy, road left",
            GREEN,
            "Both as a share of the whole. With less energy than road, you need a wheel or a lower speed.",
        ),
        Topic("The tower", WHITE, "Everyone in order, with the share of energy that each has left."),
        Topic("The map", WHITE, "Every lane, 60 m up and down the road. Your team are the squares."),
    ),
    advice=(
        Topic(
            "Ride evenly",
            GREEN,
            "A second at speed v costs v to the power 2.5, so every burst costs more than it gains.",
        ),
        Topic(
            "Take a wheel early",
            CYAN,
            "Your coach runs your team-mates. A train gathers in your lane, and spends them for you.",
        ),
        Topic(
            "Finish empty",
            RED,
            "Leave the wheel once you could hold about 2 m/s more than it in the wind. Gold, "
            "silver and bronze score 5, 3 and 1.",
        ),
    ),
)
