"""The help pages of the sprint and the elimination."""

from game.modes.track.keirin.help import KEIRIN_HELP, THROW_HELP
from game.ui.help import Topic
from sprites.palette import AMBER, CYAN, GREEN, RED, WHITE

_SPRINT = "Two riders, best of three. Only the last 200 m are fast, and whoever jumps first has the surprise."
_SPRINT_TIPS = (
    Topic(
        "Start slowly", CYAN, "Watch your sprint left. Go from the gun, and you are beaten off your wheel."
    ),
    Topic(
        "From behind", GREEN, "Stay within a few metres, climb the banking, and dive with $left as you jump."
    ),
    Topic(
        "From the front",
        AMBER,
        "Wind up with taps of $up, so that a jump gains less. Then hold the inside.",
    ),
    Topic("Jump once", RED, "When your sprint reaches the line, or as soon as your rival looks round."),
    Topic(
        "No fouls",
        WHITE,
        "Bring your rival down, and you lose the heat. The lead changes for the second heat.",
    ),
    THROW_HELP,
)
_ELIMINATION = "At each sprint, the last rider over the line is out. The last two sprint for the win."
_ELIMINATION_TIPS = (
    Topic("Beat one rider", GREEN, "Second last is as good as first, and far cheaper."),
    Topic("Mind the inside", AMBER, "When the back comes round the outside, whoever is boxed in goes out."),
    Topic("Rest between lines", CYAN, "Take a wheel at once: soft pedalling gives the legs back."),
    Topic("Keep a sprint", RED, "The last two race on whatever they have left."),
    THROW_HELP,
)

HELP = {
    "sprint": KEIRIN_HELP._replace(title="Match sprint", summary=_SPRINT, advice=_SPRINT_TIPS),
    "elimination": KEIRIN_HELP._replace(title="Elimination", summary=_ELIMINATION, advice=_ELIMINATION_TIPS),
}
