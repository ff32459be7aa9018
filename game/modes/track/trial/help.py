"""The time trials' help pages."""

from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, NUMBERS, UP_DOWN, Hint
from game.ui.help import HelpPage, Topic
from sprites.palette import AMBER, AZURE, CYAN, GOLD, GREEN, RED, WHITE

_KEYS = (
    Hint(UP_DOWN, "More or less effort. Letting go keeps it"),
    Hint(LEFT_RIGHT, "Steer down or up the banking"),
    Hint(NUMBERS, "Stand, sit or tuck"),
    Hint(Action.ZERO, "Choose positions automatically"),
)
_GAUGES = (
    Topic("Splits", GREEN, "Against the ghost: minus and green is ahead, plus and amber is behind."),
    Topic("Force fatigue", RED, "Strength lost. Hard efforts feed it, and soft pedalling eases it."),
    Topic(
        "Cadence fatigue",
        AZURE,
        "Leg speed lost. It drags the blue zone, where your power is best, to the left.",
    ),
    Topic(
        "Forces",
        WHITE,
        "Your drive in newtons, and what it is spent on, in the order of the words under it. "
        "Past the tick, you slow.",
    ),
    Topic(
        "Line",
        CYAN,
        "How far you are above the black measuring line. While you are timed, keep the mark in the green.",
    ),
    Topic("Effort", AMBER, "The share of what your legs have now. It stays where you leave it."),
    Topic("Cadence", AZURE, "The needle is your pedalling. Your power is best in the blue zone."),
    Topic("Position", WHITE, "Standing, seated or tucked: from most force to least drag."),
    Topic("The map", WHITE, "You are the large dot, and your ghost the small one."),
    Topic("Medals", GOLD, "Each is a real ride of the computer’s. The Derny medal is its best."),
)
_LINE = Topic(
    "Hold the black line", CYAN, "The bends push you up: tap $left to stay down. The blue band below drags."
)
_TUCK = Topic(
    "Tuck at speed",
    GREEN,
    "Standing has most force and most drag. Stand to get going, and tuck from 45 km/h.",
)
_GEAR = Topic("Choose a gear", AZURE, "Too small and you spin out; too big and you never get on top of it.")

HELP = {
    "kilo": HelpPage(
        title="Kilo",
        summary="One kilometre from a standing start, alone against the clock.",
        keys=_KEYS,
        gauges=_GAUGES,
        advice=(
            Topic(
                "Lunge",
                AMBER,
                "$Hold $down $through the countdown, and press $up on the gun: within 0.2 s, and not early.",
            ),
            _LINE,
            _TUCK,
            Topic(
                "Float, then empty the tank",
                RED,
                "Easing to 90% for the first half lap leaves a little more for the end.",
            ),
            _GEAR,
        ),
    ),
    "200m": HelpPage(
        title="Flying 200 m",
        summary="Wind up high on the banking, then dive. Your best pass counts.",
        keys=(*_KEYS, Hint(Action.CONFIRM, "End the ride")),
        gauges=_GAUGES,
        advice=(
            Topic(
                "Wind up gently", AMBER, "Climb to the fence on little effort, for as many laps as you like."
            ),
            Topic(
                "Kick, then dive",
                RED,
                "Full effort 140 m before the 200 m line; hold $left from 50 m before it.",
            ),
            _LINE,
            _TUCK,
            _GEAR,
        ),
    ),
}
