"""The segment's help page."""

from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, Hint
from game.ui.help import HelpPage, Topic
from sprites.palette import AMBER, CYAN, GOLD, GREEN, RED, VIOLET, WHITE

SEGMENT_HELP = HelpPage(
    title="Segment",
    summary="A real road against the clock. Choose your line, brake late, and spend your legs well.",
    keys=(
        Hint(Action.UP, "One step harder; hold for flat out. Letting go keeps your effort"),
        Hint(Action.DOWN, "Tap for one step easier; hold to brake"),
        Hint(LEFT_RIGHT, "Move the dot that you steer at"),
        Hint(Action.PLAY, "Show or hide the computer’s line"),
    ),
    gauges=(
        Topic("The dot", RED, "Where you will be in a second. The bicycle arcs towards it."),
        Topic(
            "Signs",
            GREEN,
            "A corner’s safe speed, also shown over your own. White is too fast, and amber is brake now.",
        ),
        Topic("Amber bars", AMBER, "Where to brake from, at your present speed."),
        Topic(
            "Left bracket",
            CYAN,
            "Your reserve. Effort above the white mark spends it, and effort below refills it.",
        ),
        Topic(
            "Right bracket",
            WHITE,
            "The grip in use, which braking and turning share. Amber is the limit, and red leaves the road.",
        ),
        Topic("The clock", GOLD, "With the medal that you are on pace for. Minus is ahead of the ghost."),
    ),
    advice=(
        Topic(
            "Use all of the road",
            CYAN,
            "Come in wide, aim inside, and run out wide. That line bears more speed than the sign says.",
        ),
        Topic("Brake straight", AMBER, "Slow down before you turn. A fall costs time, but not the run."),
        Topic(
            "Spend where you are slow",
            GREEN,
            "Out of corners, on the steepest ramps and into the wind. Reach the line empty, and no sooner.",
        ),
        Topic(
            "Long roads", VIOLET, "They play faster where no corner needs your hands. Your time is the same."
        ),
        Topic(
            "Your own roads",
            WHITE,
            "Drop a GPX, TCX or FIT file on home to ride any part of it, beside your real ride.",
        ),
    ),
)
