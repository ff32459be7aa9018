"""The keirin's help page."""

from game.modes.track.bunch.sprint_gauge import SPRINT_LEFT_HELP
from game.modes.track.dashboard import CADENCE_HELP, FATIGUE_HELP, FORCES_HELP
from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, SECOND_ARROWS, Hint
from game.ui.advice import HeldOrTapped
from game.ui.help import HelpPage, Topic
from sprites.palette import AMBER, AZURE, CYAN, GOLD, GREEN, RED, VIOLET, WHITE

_KEYS = (
    Hint(Action.UP, "Pedal flat out. A fresh press at the line throws the bicycle"),
    Hint(Action.DOWN, "Ease off"),
    Hint("LET GO", "Follow a wheel within 5 m, or else keep your speed"),
    Hint(LEFT_RIGHT, "Steer down or up the banking. The bicycle takes the bends by itself"),
    Hint(Action.LOCK, "Lock your speed, whatever the wheel ahead does"),
    Hint(Action.DASHBOARD, "Open or fold the dashboard, which has shelter, fatigue, cadence and forces"),
    Hint(SECOND_ARROWS, "With two players, the second’s arrows. There is then no lock"),
)
_GAUGES = (
    SPRINT_LEFT_HELP,
    Topic("Shelter", CYAN, "The share of the wind that you escape, up to 36%. The pale trails show where."),
    FATIGUE_HELP,
    Topic(
        "Cadence fatigue",
        AZURE,
        "Leg speed lost. It drags the blue zone, where your power is best, away from your cadence.",
    ),
    FORCES_HELP,
    Topic(
        "Amber marks",
        AMBER,
        "A bar beside you: that side is blocked. Chevrons behind you: a rider is coming past.",
    ),
    Topic(
        "Speed and watts",
        AMBER,
        "The thin bar under them is your effort: the share of what your legs have now.",
    ),
    CADENCE_HELP,
    Topic("The cyan bracket", CYAN, "The wheel that you are following, and whose it is."),
    Topic("The tower", WHITE, "Laps, time and metres to go; then the order, with seconds behind the leader."),
    Topic("The map", WHITE, "Everyone on the whole track. Yours is the large dot."),
    Topic(
        "Class and gear",
        VIOLET,
        "Classes run from A3 up to SS. A gear’s rollout is how far one turn of the pedals goes.",
    ),
    Topic("Tension", GOLD, "Weather, altitude and the round make nervous rivals go earlier and lean harder."),
)
THROW_HELP = Topic(
    "Throw at the line",
    GOLD,
    HeldOrTapped(
        "Let go of $up and press it again 4 m out, on the gold of the cue. Too early, it costs you.",
        "Tap $up 4 m out, on the gold of the cue. Too early, it costs you.",
    ),
)
_ADVICE = (
    Topic("Stay on a wheel", CYAN, "Rivals shift their line to leave you in the wind. Steer with them."),
    Topic("Read them", VIOLET, "Each has a habit. One who looks over a shoulder is about to go: go too."),
    Topic(
        "Do not get boxed in",
        AMBER,
        "When a rider comes past, steer onto that wheel before the others shut the door.",
    ),
    Topic("Kick once", RED, "Go when your sprint reaches the line: later from second wheel."),
    THROW_HELP,
    Topic(
        "Use the slipstream",
        GREEN,
        "Build speed behind a rider and swing out late. A high line in a bend is longer.",
    ),
    Topic(
        "Lean with care",
        WHITE,
        "Steering into a rider is a bump. The weaker one comes off worse, and either may fall.",
    ),
)
_SUMMARY = "Nobody may pass the derny, the pacing motorbike. Once it pulls off, first over the line wins."

KEIRIN_HELP = HelpPage("Keirin", _SUMMARY, _KEYS, _GAUGES, _ADVICE)
