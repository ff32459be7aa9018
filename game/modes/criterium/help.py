"""The criterium's help page."""

from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, Hint
from game.ui.help import HelpPage, Topic
from sprites.palette import AMBER, CYAN, GOLD, GREEN, RED, VIOLET, WHITE

CRITERIUM_HELP = HelpPage(
    title="Criterium",
    summary="Laps of a town in a bunch. Hold a place near the front, and keep something for the sprint.",
    keys=(
        Hint(Action.UP, "Harder; hold for flat out. A fresh press in the last metres throws the bicycle"),
        Hint(Action.DOWN, "Tap for easier; hold to brake"),
        Hint(LEFT_RIGHT, "Move the dot that you steer at"),
        Hint("NO KEY", "Follow the wheel ahead, round corners too. With no wheel, keep your effort"),
    ),
    gauges=(
        Topic(
            "Reserve", CYAN, "Also under your tag. Effort above the white mark spends it; shelter refills it."
        ),
        Topic("The bracket", CYAN, "Marks the wheel that you follow. Boxed in, steer to the green arrows."),
        Topic("Signs", GREEN, "A corner’s safe speed. Off a wheel, brake from the amber bars."),
        Topic("The map", WHITE, "The groups round the lap, and under it their sizes and gaps to the lead."),
        Topic("Mates", RED, "Your team wears white, with your colour on its helmets."),
        Topic("Prime", GOLD, "A prize for the first over the line on that lap. It draws attacks."),
    ),
    advice=(
        Topic(
            "Ride near the front", GREEN, "The back brakes harder into every corner, and sprints out of it."
        ),
        Topic("Move up on straights", CYAN, "Go up the side, then let go beside a gap to take a wheel."),
        Topic(
            "Mind the last corner",
            GOLD,
            "Be in the first five there, with a side open and half your reserve.",
        ),
        Topic("Or go early", AMBER, "Attack when the pace drops, and settle to an effort that will last."),
        Topic("Your own loop", VIOLET, "Drop a GPX, TCX or FIT lap on the set-up screen to race round it."),
    ),
)
