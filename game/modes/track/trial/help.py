"""The time trials' help pages."""

from game.modes.track.dashboard import CADENCE_HELP, FATIGUE_HELP, FORCES_HELP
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
    FATIGUE_HELP,
    Topic(
        "Cadence fatigue",
        AZURE,
        "Leg speed lost. It drags the blue zone, where your power is best, to the left.",
    ),
    FORCES_HELP,
    Topic(
        "Line",
        CYAN,
        "How far you are above the black measuring line. Green is good, and a gold medal needs the gold.",
    ),
    Topic("Effort", AMBER, "The share of what your legs have now. It stays where you leave it."),
    CADENCE_HELP,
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
_LUNGE = Topic(
    "Lunge",
    AMBER,
    "$Hold $down $through the countdown, and press $up on the gun: within 0.2 s, and not early.",
)
_FLOAT = Topic(
    "Float, then empty the tank",
    RED,
    "Easing to 90% for the first half lap leaves a little more for the end.",
)
_FLYING_ADVICE = (
    Topic("Wind up gently", AMBER, "Climb to the fence on little effort, for as many laps as you like."),
    Topic("Kick, then dive", RED, "Full effort 140 m before the 200 m line; hold $left from 50 m before it."),
)
_KILO = "One kilometre from a standing start, alone against the clock."
_FLYING = "Wind up high on the banking, then dive. Your best pass counts."
_FLYING_KEYS = (*_KEYS, Hint(Action.CONFIRM, "End the ride"))

HELP = {
    "kilo": HelpPage("Kilo", _KILO, _KEYS, _GAUGES, (_LUNGE, _LINE, _TUCK, _FLOAT, _GEAR)),
    "200m": HelpPage("Flying 200 m", _FLYING, _FLYING_KEYS, _GAUGES, (*_FLYING_ADVICE, _LINE, _TUCK, _GEAR)),
}
