"""Cards that several of the career's screens show."""

from collections.abc import Sequence

from pygame import FRect

from game.careers.keirin.words import HABITS, head_to_head, score
from game.ui.facts import draw_facts
from game.ui.words import signed
from sim.keirin_career import tuning
from sim.keirin_career.progress import athlete
from sim.keirin_career.state import QUALITIES, TOP_RANK, YOU, KeirinCareer, Levels
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.palette import AMBER, AZURE, GOLD, GREEN, MIST, RED, SLATE, WHITE

QUALITY_COLOURS = (RED, AZURE, GREEN)
_FULL_POINTS = 420


def draw_rider(canvas: Canvas, box: FRect, career: KeirinCareer, before: Levels | None = None) -> None:
    """With `before`, it shows the change since then."""
    you, body = career.you, athlete(career.you, career.height_cm)
    canvas.panel(box, you.name.upper(), f"{career.city}  ·  {you.team or 'Independent'}")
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
    canvas.bar(left, y - 7, width, 14, points / _FULL_POINTS, GOLD)
    for up, over in ((1, tuning.UP_ONE_OVER), (2, tuning.UP_TWO_OVER)):
        if rank + up <= TOP_RANK:
            canvas.rect(WHITE, left + width * over / _FULL_POINTS, y - 11, 2, 22)
            canvas.label(
                f"{over + 1} for {CLASSES[rank + up]}", left + width * over / _FULL_POINTS, y + 24, 0.5
            )
    if rank == TOP_RANK:
        canvas.label("The nine best scorers ride the Grand Prix", left, y + 24)


def draw_rivals(canvas: Canvas, box: FRect, career: KeirinCareer, title: str, riders: Sequence[int]) -> None:
    canvas.panel(box, title)
    columns = {"RATING": 0.44, "HOW HE RACES": 0.54, "YOU–HIM": 0.85}
    x = {heading: box.x + share * box.width for heading, share in columns.items()}
    for heading, left in x.items():
        canvas.label(heading, left, box.y + 18)
    height = min(46, (box.height - 44) / len(riders))
    for row, number in enumerate(riders):
        racer, y, faint = (
            career.racers[number],
            box.y + 36 + (row + 0.5) * height,
            WHITE if number == YOU else MIST,
        )
        canvas.slab(
            box.x + 10, y - height / 2, box.width - 20, height - 3, RED if number == YOU else SLATE, False
        )
        y -= 1.5
        canvas.text(str(row + 1), box.x + 28, y, 15, faint, "head", 0.5)
        canvas.text(racer.name, box.x + 44, y, 17, WHITE, "head", max_width=0.44 * box.width - 50)
        canvas.text(f"{score(racer.rating):.0f}", x["RATING"] + 8, y, 15, WHITE)
        if number != YOU:
            canvas.text(HABITS[racer.habit], x["HOW HE RACES"], y, 15, faint, max_width=0.3 * box.width)
            canvas.text(head_to_head(racer), x["YOU–HIM"], y, 15, faint)
