"""Cards that explain what a meeting's choices gain and cost: the gear, the focus and a pact."""

from msgspec.structs import replace
from pygame import FRect

from game.careers.keirin.cards import QUALITY_COLOURS
from game.careers.keirin.words import FOCUSES, SCORE_PER_LEVEL, score
from game.ui.layout import rows
from game.ui.words import signed
from levels.keirin_career import circuit
from sim.keirin_career import gearing, meetings, progress, tuning
from sim.keirin_career.state import QUALITIES, Deal, KeirinCareer
from sim.names import surname
from sim.track.keirin.tuning import PACT_DRIVE_M, PACT_FREE_M
from sprites.canvas import Canvas
from sprites.palette import AMBER, GREEN, MIST, WHITE

_SPRINTS = {"jump": "An early jump", "wheel": "Late, off a wheel", "long": "A long sprint"}
_EMPTY_AT_M, _AS_GOOD_M = 1.0, 0.05  # lost: where a bar is empty, and what is as good as the best


def draw_gear(canvas: Canvas, box: FRect, career: KeirinCareer) -> None:
    """Draws what the gear gives away in each kind of sprint, and the gear that would give away nothing."""
    gear, legs, track = career.gear, progress.your_legs(career), meetings.venue(career, circuit())
    canvas.panel(box, f"GEAR {gear}", f"{gear.rollout_m:.2f} m a turn")
    canvas.label("YOU GIVE AWAY", box.right - 82, box.y + 44, 1)
    canvas.label("BEST", box.right - 16, box.y + 44, 1)
    for (kind, lost_m), y in rows(list(gearing.metres_lost(legs, track, gear).items()), box.y + 52, 38):
        colour = GREEN if lost_m < _AS_GOOD_M else WHITE if lost_m < _EMPTY_AT_M / 3 else AMBER
        canvas.text(_SPRINTS[kind], box.x + 16, y - 5, 15, WHITE, max_width=160)
        canvas.text(f"{lost_m:.2f} m", box.right - 82, y - 5, 16, colour, "head", 1)
        canvas.text(str(gearing.best_gear(legs, track, kind)), box.right - 16, y - 5, 15, MIST, align=1)
        canvas.bar(box.x + 16, y + 8, box.width - 98, 5, max(0.0, 1 - lost_m / _EMPTY_AT_M), colour)


def draw_focus(canvas: Canvas, box: FRect, career: KeirinCareer) -> None:
    """Draws what the focus adds to each quality for good, and what it does to this meeting's legs."""
    rule, after = tuning.FOCUSES[career.focus], replace(career.you)
    progress.train(career, after, rule.work, rule.shares)
    canvas.panel(box, FOCUSES[career.focus].upper(), "gained for good")
    for index, y in rows(range(len(QUALITIES)), box.y + 36, 27):
        gain = score(after.levels[index]) - score(career.you.levels[index])
        canvas.label(QUALITIES[index].upper(), box.x + 16, y)
        canvas.bar(box.x + 106, y - 5, box.width - 176, 10, gain / 2, QUALITY_COLOURS[index])
        canvas.text(signed(gain, 1), box.right - 16, y, 16, WHITE, "head", 1)
    change = SCORE_PER_LEVEL * rule.freshness
    legs, colour = ("Fresh", GREEN) if change > 0 else ("Heavy", AMBER) if change else ("Normal", WHITE)
    words = f"{legs} legs at this meeting" + (f": rating {signed(change, 1)}" if change else "")
    canvas.text(words, box.x + 16, box.bottom - 32, 17, colour, "head", max_width=box.width - 32)


def draw_terms(canvas: Canvas, box: FRect, career: KeirinCareer, deal: Deal) -> None:
    rival = surname(career.racers[deal.rival].name)
    canvas.panel(box, "THE PACT", "agreed" if deal.agreed else "on offer")
    drive, wait = f"from {PACT_DRIVE_M:.0f} m out", f"until {PACT_FREE_M:.0f} m out"
    if deal.you_lead:
        terms = f"You sprint {drive}. {rival} guards your wheel {wait}."
    else:
        terms = f"{rival} sprints {drive}. You stay behind {wait}."
    words = f"{terms} Either of you may break it, and it will be remembered."
    canvas.paragraph(words, box.x + 16, box.y + 50, box.width - 32, 16)
