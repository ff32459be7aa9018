"""The road race's help page, for each seat."""

from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, UP_DOWN, Hint
from game.ui.help import HelpPage, Topic
from sprites.jerseys import JERSEYS
from sprites.palette import AMBER, AZURE, CYAN, GREEN, RED, VIOLET, WHITE

_GAPS = Topic(
    "Gaps",
    WHITE,
    "Minus is ahead of your group, and plus is behind. A group that your team cannot see is "
    "as race radio last heard it.",
)
_SHARED_GAUGES = (
    _GAPS,
    Topic(
        "Your team",
        GREEN,
        "Riders say how they feel every three minutes: flying, comfortable, tiring, "
        "on the limit or empty. Arrowheads, up or down, show today’s legs once they are known.",
    ),
    Topic("Wind", CYAN, "The arrow is where it blows. In a crosswind only the first twelve are sheltered."),
    Topic(
        "The profile",
        AMBER,
        "The course, with your group and the front. Climbs carry their category, from 4 up "
        "to HC; marks along its foot are cobbles or gravel.",
    ),
    Topic("Playback", WHITE, "How many times faster than life. On Auto it slows for whatever matters."),
    Topic("Seeded", WHITE, "The order by reputation on this course. 1 is the favourite."),
)
_SHARED_KEYS = (
    Hint(Action.CONFIRM, "The radio; the race waits"),
    Hint(Action.SKIP, "Skip to the next event"),
)
_SADDLE = HelpPage(
    title="Road race",
    summary="Shelter all day, be near the front when it matters, and spend your reserve once.",
    keys=(
        Hint(UP_DOWN, "Save energy, sit in, follow attacks, pull"),
        Hint(Action.UP, "$Hold $up at the top to attack, and $release_up to stop"),
        Hint(LEFT_RIGHT, "Give up or buy places in the group"),
        Hint(Action.ONE, "Ride at a power of your own"),
        Hint(Action.TWO, "Follow a rival"),
        Hint(Action.BARS, "Take the bars, and steer for yourself"),
        *_SHARED_KEYS,
    ),
    gauges=(
        Topic(
            "Effort", AZURE, "Your power. The white mark is what you can hold; past it, your reserve drains."
        ),
        Topic(
            "Reserve",
            GREEN,
            "For climbs, attacks and the sprint. It refills below the mark. Empty, you are dropped.",
        ),
        Topic(
            "Fuel", VIOLET, "You feed by yourself. Hard work burns it faster, and without it you are weaker."
        ),
        Topic("Shelter", CYAN, "The share of the wind that you escape: over half, deep in the bunch."),
        Topic("Can hold", AMBER, "On a climb: the steady power that would just last to the top."),
        *_SHARED_GAUGES,
    ),
    advice=(
        Topic(
            "Sit in",
            CYAN,
            "It costs half of what pulling does. Saving energy also refuses to touch your "
            "reserve, even if the group goes.",
        ),
        Topic(
            "Move up in time",
            AMBER,
            "Before a crosswind, a sector, the last climb and the last 3 km. The front has less shelter.",
        ),
        Topic(
            "Answer the right attacks",
            GREEN,
            "The race slows when one concerns you. Follow at once, since chasers soon stop working together.",
        ),
        Topic(
            "Sprint late",
            RED,
            "Follow your train or a wheel that is going forward, keep a way out, and go at about 250 m.",
        ),
    ),
)
WITH_THE_BARS = HelpPage(
    title="Road race: the bars",
    summary="Let go to follow the wheel ahead. With no wheel, you keep your effort and brake for yourself.",
    keys=(
        Hint(Action.UP, "Harder. $Hold $up to sprint, and press again at the line to throw"),
        Hint(Action.DOWN, "Easier. Keep it down to brake"),
        Hint(LEFT_RIGHT, "Choose your line"),
        Hint((Action.ONE, Action.LOCK), "Ride your own pace, even behind a wheel"),
        Hint(Action.CONFIRM, "The radio. In the last 3.5 km: follow your train, then call it"),
        Hint(Action.BARS, "Give back the bars"),
    ),
    gauges=(
        Topic("Effort", AZURE, "Past the white mark, your reserve drains."),
        Topic("Reserve", GREEN, "For attacks and the sprint. Empty it, and you crack."),
        Topic("Shelter", CYAN, "The share of the wind that you escape, and whether you have a wheel."),
        Topic("Boxed in", AMBER, "You cannot go faster on this line. Amber bars mark a shut side."),
        Topic("Your train", RED, "Your lead-out riders, front first, and how far each is from you."),
        Topic("Can hold", AMBER, "On a climb: the steady power that would just last to the top."),
        Topic("Grip", WHITE, "Braking and turning share it. The plate above gives the next corner’s speed."),
        Topic("Gaps", WHITE, "Minus is ahead of your group. In the last kilometre, the running order."),
    ),
    advice=(
        Topic("Use your train", CYAN, "Any arrow takes you off its wheel, and $confirm takes you back."),
        Topic("Sprint late", RED, "Keep a way out, and go at about 250 m."),
        Topic("Brake first", AMBER, "On the amber bars, before the corner and not in it."),
        Topic("Climb evenly", GREEN, "Keep near what you can hold, and spend the rest near the top."),
    ),
)
_CAR = _SADDLE._replace(
    summary="You know only what your riders see and say. Your staff runs the plan until you change it.",
    keys=(
        Hint(UP_DOWN, "Choose one of your riders"),
        Hint(LEFT_RIGHT, "Look at the group behind, or ahead"),
        *_SHARED_KEYS,
    ),
    gauges=(
        *_SHARED_GAUGES,
        Topic("Pale riders", AMBER, "A group that nobody of yours can see, as race radio last reported it."),
        Topic(
            "Radio",
            CYAN,
            "An order is sent, and then heard. If it is not acted on, the card and the feed say why.",
        ),
    ),
    advice=(
        Topic(
            "Time the chase",
            AMBER,
            "A chase takes back about 4 to 8 s in a kilometre. Rivals with more to gain should go "
            "first, but patient teams wait too long.",
        ),
        Topic(
            "Protect your leader",
            CYAN,
            "Two helpers wait for a contender who stops. An order sends back more.",
        ),
        Topic(
            "Back the best legs",
            GREEN,
            "After half an hour you know who has good legs. Change the leader or the doctrine to suit.",
        ),
        Topic(
            "Attack where it is hard",
            RED,
            "A wheel helps the chasers least there, and a marked chase stalls.",
        ),
    ),
)


_IN_A_STAGE = (
    Topic(
        "Jerseys",
        JERSEYS["overall"].colour,
        "Gold with a star leads overall, mint with a bolt on points, heather with peaks in the mountains, "
        "and ice with a Y among the young. Yours keep a red helmet.",
    ),
    Topic(
        "On the road",
        WHITE,
        "The standings if the stage ended with these gaps: the leader, you, and the danger from behind.",
    ),
    Topic(
        "Sprints and summits",
        JERSEYS["points"].colour,
        "Be near the front. On Follow attacks or higher, a rider sprints for the last 250 m unasked.",
    ),
)


def road_help(seat: str, stage: bool = False) -> HelpPage:
    page = _CAR if seat == "car" else _SADDLE
    if not stage:
        return page
    keys = (*page.keys, Hint(Action.DASHBOARD, "Show the next classification"))
    return page._replace(keys=keys, gauges=(*_IN_A_STAGE, *page.gauges))
