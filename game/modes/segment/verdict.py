"""Where a ride's time went, in words."""

from game.modes.segment.words import length_words
from game.race.corner_cues import corner_name
from game.race.verdict import Verdict
from sim.segment.analysis import Cause, Part

_CAUSES: dict[Cause, str] = {
    "fall": "Fell",
    "verge": "Ran off the road",
    "early-brake": "Braked early",
    "line": "Off the line",
    "slow-corner": "Slow at the apex",
    "braking": "Needless braking",
    "empty": "Legs empty",
    "effort": "Low power",
    "slow-exit": "Came in slow",
}
_NO_CORNER = "At speed even a slight bend needs grip. Keep the dot off the edge, and steer gently."


def part_name(part: Part) -> str:
    if part.corner:
        return f"{part.corner.number}. {corner_name(part.corner).capitalize()}"
    return f"From {length_words(part.from_m)}" if part.from_m else "The start"


def cause_name(part: Part) -> str:
    if _is_slow_away(part):
        return "Slow away"
    return _CAUSES[part.cause] if part.cause else ""


def _is_slow_away(part: Part) -> bool:
    """The first part has no road before it to blame."""
    return part.cause == "slow-exit" and not part.from_m


def verdict_on(part: Part) -> Verdict:
    """Against the computer's ride."""
    you, it, corner = part.yours, part.computers, part.corner
    road = f"The road from {length_words(part.from_m)}" if part.from_m else "The start"
    where = f"Corner {corner.number}" if corner else road
    if part.cause is None:
        did = (
            f"gained {-part.lost_s:.2f} s on the computer" if part.lost_s < -0.005 else "matched the computer"
        )
        return Verdict(
            f"{where} {did}.", "Keep that, and look for the time elsewhere: $up $down go along the road."
        )
    if _is_slow_away(part):
        return Verdict(
            f"{where} cost {part.lost_s:.2f} s: you were slower to get up to speed than the computer.",
            "Hold $up from the first moment.",
        )
    speeds = f"{3.6 * you.least_mps:.0f} km/h at the slowest, against the computer’s {3.6 * it.least_mps:.0f}"
    powers = f"{you.power_w:.0f} W, against the computer’s {it.power_w:.0f}"
    early_m = (it.brake_from_m or 0) - (you.brake_from_m or 0)
    slow_to = f"to {3.6 * corner.safe_mps:.0f} km/h before you turn" if corner else ""
    why, advice = {
        "fall": (
            "you fell, and had to get going again",
            f"Hold $down from the amber bars, and be down {slow_to}." if corner else _NO_CORNER,
        ),
        "verge": (
            "you ran onto the verge",
            f"Be down {slow_to}. Braking in a corner takes grip from the turn." if corner else _NO_CORNER,
        ),
        "early-brake": (
            f"you braked {early_m:.0f} m before the computer",
            "Wait for the amber bars, and then hold $down in one go.",
        ),
        "line": (
            f"you were {part.off_line_m:.1f} m off the best line",
            "Come in wide, aim inside, and run out wide. In the race, $play paints that line on the road.",
        ),
        "slow-corner": (speeds, "Your line bears more than the sign says. Let go of $down sooner."),
        "braking": (
            "you braked, and the computer had no need to",
            "With all of the road, this goes without the brakes.",
        ),
        "empty": (
            f"your reserve had run low, so you gave {powers}",
            "Ride a step easier before here. Cracking costs more than it gains.",
        ),
        "effort": (
            f"you gave {powers}",
            "Press $up here: effort buys the most time where you are slow."
            if you.reserve_j > it.reserve_j
            else "Save more for here: the computer had more of its reserve left.",
        ),
        "slow-exit": (
            speeds,
            "The time was lost just before here. Carry more speed in, and press $up sooner.",
        ),
    }[part.cause]
    return Verdict(f"{where} cost {part.lost_s:.2f} s: {why}.", advice)
