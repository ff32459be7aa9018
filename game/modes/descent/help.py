"""The descent's help page, which is also its physics lesson."""

from game.shell.actions import Action
from game.shell.hints import NUMBERS, UP_DOWN, Hint
from game.ui.help import HelpPage, Topic
from sprites.palette import AMBER, CYAN, GOLD, GREEN, RED, VIOLET, WHITE

DESCENT_HELP = HelpPage(
    title="Descent",
    summary="Braking and cornering share one grip. Ask for more, and you fall.",
    keys=(
        Hint(UP_DOWN, "5% more or less brake; hold to repeat"),
        Hint((Action.LEFT, Action.ZERO), "Let go of the brake"),
        Hint(NUMBERS, "Brake at 25, 50 or 75%"),
        Hint(Action.PLAY, "Ride, or stop to preview the brake"),
        Hint("MOUSE", "Drag the lever left, or the slider. A pad’s trigger is a lever too"),
    ),
    gauges=(
        Topic("Traction circle", WHITE, "All that the tyres can give. The white arrow must stay inside it."),
        Topic("Amber arrow", AMBER, "The braking force, backwards."),
        Topic("Cyan arrow", CYAN, "The cornering force, towards the inside of the bend."),
        Topic("Brake limit", GREEN, "The hardest that you may brake at this cornering: the green tick."),
        Topic(
            "Next bend",
            GOLD,
            "Metres to its apex, and the speed that it bears with the brake off. Arrive a little slower: "
            "gravity keeps pulling.",
        ),
        Topic("Grip used", WHITE, "Braking and cornering together. Over 100%, you fall."),
        Topic(
            "Brake lever",
            AMBER,
            "How hard you are braking, as a share of all the grip. With spring return, a "
            "dragged lever lets go by itself.",
        ),
        Topic(
            "On pace",
            GREEN,
            "The medal that this ride is heading for. Beside the clock, minus is ahead of your ghost.",
        ),
        Topic("The map", WHITE, "The whole road. You are the large dot, and your ghost the small one."),
        Topic(
            "Braking marks",
            AMBER,
            "An option, with boards of its own: where the fastest run brakes. It uses all of the grip, so "
            "start earlier.",
        ),
    ),
    advice_title="THE PHYSICS",
    advice=(
        Topic(
            "The grip",
            WHITE,
            "On a slope θ the road pushes up with N = mg cos θ, and the tyres can give μN in any "
            "direction, where μ is the friction.",
        ),
        Topic(
            "Along the road",
            AMBER,
            "a = g sin θ − B/m. The lever sets the brake force B as a share of μN. At rest it only holds "
            "you, and the clock runs.",
        ),
        Topic(
            "Across the road",
            CYAN,
            "A bend of radius ρ needs F = mv²/ρ. Twice the speed needs four times the force.",
        ),
        Topic(
            "Sharing it",
            RED,
            "B² + F² ≤ (μN)². At 80% cornering, 60% of the brake is left, not 20%. Gravity is no tyre "
            "force, so it is not in the circle.",
        ),
        Topic(
            "Left out",
            VIOLET,
            "Air, rolling, steering, weight transfer and wheel lock; so mass changes the forces, never "
            "the time. This is no guide to a real road.",
        ),
    ),
)
