"""Cards that several of the career's screens show."""

from collections.abc import Sequence

from pygame import FRect

from game.careers.keirin.words import head_to_head, score
from game.modes.track.balance import balance_words
from game.modes.track.bunch.rivals import HABITS
from game.ui.facts import draw_facts
from game.ui.layout import rows
from game.ui.words import signed
from sim.keirin_career import tuning
from sim.keirin_career.progress import athlete
from sim.keirin_career.state import QUALITIES, TOP_RANK, YOU, KeirinCareer, Levels
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.palette import AMBER, AZURE, BRONZE, GOLD, GREEN, MIST, RED, SILVER, SLATE, WHITE

QUALITY_COLOURS = (RED, AZURE, GREEN)
FULL_POINTS = 420  # that fill a gauge or a chart
METALS = {1: GOLD, 2: SILVER, 3: BRONZE}


def draw_rider(canvas: Canvas, box: FRect, career: KeirinCareer, before: Levels | None = None) -> None:
    """Draws the player's body and qualities. With `before`, it shows the change since then."""
    you, body = career.you, athlete(career.you, career.height_cm)
    balance = [] if you.balance == 0.5 else [balance_words(round(100 * you.balance))]
    canvas.panel(box, you.name.upper(), "  ·  ".join((*balance, career.city, you.team or "Independent")))
    facts = [
        ("AGE", str(you.age)),
        ("HEIGHT", f"{career.height_cm:.0f} cm"),
        ("WEIGHT", f"{body.mass_kg:.1f} kg"),
        ("DRAG AREA", f"{body.drag_area_m2:.3f} m²"),
    ]
    draw_facts(canvas, facts, box.x + 18, box.y + 48, box.width - 24, 4)
    left, width = box.x + 104, box.width - 214
    for row, (quality, colour) in enumerate(zip(QUALITIES, QUALITY_COLOURS, strict=True)):
        y, now = box.y + 112 + 30 * row, score(you.levels[row])
        canvas.label(quality.upper(), box.x + 18, y)
        canvas.bar(left, y - 6, width, 12, now / 100, colour)
        canvas.rect(WHITE, left + width * score(you.rank) / 100, y - 9, 2, 18)
        canvas.text(f"{now:.1f}", left + width + 46, y, 19, WHITE, "head", 1)
        if before and abs(gain := now - score(before[row])) >= 0.05:
            canvas.text(signed(gain, 1), box.right - 16, y, 17, GREEN if gain > 0 else AMBER, "head", 1)
    canvas.label(f"middle of {CLASSES[you.rank]}", left + width * score(you.rank) / 100, box.y + 194, 0.5)


def draw_points(canvas: Canvas, box: FRect, points: int, rank: int, note: str) -> None:
    canvas.panel(box, "POINTS THIS YEAR", note)
    canvas.text(str(points), box.x + 18, box.y + 62, 44, GOLD, "head")
    left, width, y = box.x + 116, box.width - 140, box.y + 52
    canvas.bar(left, y - 7, width, 14, points / FULL_POINTS, GOLD)
    for up, over in ((1, tuning.UP_ONE_OVER), (2, tuning.UP_TWO_OVER)):
        if rank + up <= TOP_RANK:
            x = left + width * over / FULL_POINTS
            canvas.rect(WHITE, x, y - 11, 2, 22)
            canvas.label(f"{over + 1} for {CLASSES[rank + up]}", x, y + 24, 0.5)
    if rank == TOP_RANK:
        canvas.label("The nine best scorers ride the Grand Prix", left, y + 24)


def draw_rivals(canvas: Canvas, box: FRect, career: KeirinCareer, title: str, riders: Sequence[int]) -> None:
    canvas.panel(box, title)
    rating_x, habit_x, record_x = (box.x + share * box.width for share in (0.44, 0.54, 0.85))
    for heading, x in (("RATING", rating_x), ("KNOWN FOR", habit_x), ("WON–LOST", record_x)):
        canvas.label(heading, x, box.y + 18)
    height = min(46, (box.height - 44) / len(riders))
    for row, (number, y) in enumerate(rows(riders, box.y + 36, height), 1):
        racer = career.racers[number]
        plate, faint = (RED, WHITE) if number == YOU else (SLATE, MIST)
        canvas.slab(box.x + 10, y - height / 2, box.width - 20, height - 3, plate, shadow=False)
        y -= 1.5
        canvas.text(str(row), box.x + 28, y, 15, faint, "head", 0.5)
        canvas.text(racer.name, box.x + 44, y, 17, WHITE, "head", max_width=0.44 * box.width - 50)
        canvas.text(f"{score(racer.rating):.0f}", rating_x + 8, y, 15, WHITE)
        if number != YOU:
            canvas.text(HABITS[racer.habit].name, habit_x, y, 15, faint, max_width=0.3 * box.width)
            canvas.text(head_to_head(racer), record_x, y, 15, faint)
