"""Cards that several of the career's screens show."""

from math import ceil

from pygame import FRect

from game.careers.keirin.first_steps import draw_peers
from game.careers.keirin.people import kits_in, portrait, said_by
from game.careers.keirin.words import score
from game.modes.track.balance import balance_words
from game.modes.track.bunch.rivals import HABITS
from game.shell.app import App
from game.ui.facts import draw_facts
from game.ui.layout import rows, split_across, split_down
from game.ui.words import counted, signed
from levels.rivals.lines import score as record_words
from sim.keirin_career import tuning
from sim.keirin_career.progress import athlete
from sim.keirin_career.ranks import promotion_marks
from sim.keirin_career.rivalry import chief_rival
from sim.keirin_career.state import QUALITIES, TOP_RANK, YOU, KeirinCareer, Levels, MeetingRace
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.honours import draw_shield
from sprites.palette import (
    AMBER,
    AZURE,
    GOLD,
    GREEN,
    MIST,
    NAVY,
    RED,
    SLATE,
    STEEL,
    VIOLET,
    WHITE,
    Colour,
    ink_on,
)
from sprites.portraits.figure import draw_portrait, draw_portraits

QUALITY_COLOURS = (RED, AZURE, GREEN)
FULL_POINTS = 420  # that fill a gauge or a chart
_TALL_CARD = 190  # a rider's card that is higher than this has room for advice


def draw_rider(
    canvas: Canvas, box: FRect, app: App, career: KeirinCareer, before: Levels | None = None
) -> None:
    """Draws the player's face, body and qualities. With `before`, it shows the change since then."""
    you, body = career.you, athlete(career.you, career.height_cm)
    balance = [] if you.balance == 0.5 else [balance_words(round(100 * you.balance))]
    canvas.panel(box, you.name.upper(), "  ·  ".join((*balance, career.city, you.team or "Independent")))
    draw_portrait(canvas, *portrait(app, "", face := FRect(box.x + 14, box.y + 36, 140, box.height - 50)))
    facts = [
        ("AGE", str(you.age)),
        ("HEIGHT", f"{career.height_cm:.0f} cm"),
        ("WEIGHT", f"{body.mass_kg:.1f} kg"),
        ("DRAG AREA", f"{body.drag_area_m2:.3f} m²"),
    ]
    draw_facts(canvas, facts, face.right + 16, box.y + 48, box.right - face.right - 18, 4)
    left = face.right + 104
    width = box.right - left - (110 if before else 62)
    for row, (quality, colour) in enumerate(zip(QUALITIES, QUALITY_COLOURS, strict=True)):
        y, now = box.y + 112 + 30 * row, score(you.levels[row])
        canvas.label(quality.upper(), face.right + 16, y)
        canvas.bar(left, y - 6, width, 12, now / 100, colour)
        canvas.rect(WHITE, left + width * score(you.rank) / 100, y - 9, 2, 18)
        canvas.text(f"{now:.1f}", left + width + 46, y, 19, WHITE, "head", 1)
        if before and abs(gain := now - score(before[row])) >= 0.05:
            canvas.text(signed(gain, 1), box.right - 16, y, 17, GREEN if gain > 0 else AMBER, "head", 1)
    canvas.label(f"middle of {CLASSES[you.rank]}", left + width * score(you.rank) / 100, box.y + 194, 0.5)


def draw_nemesis(canvas: Canvas, box: FRect, app: App, career: KeirinCareer) -> None:
    """Draws the nemesis or, until there is one, the rival who is on the way to it."""
    if (number := chief_rival(career)) is None:
        draw_peers(canvas, box, app, career)
        return
    rival = career.racers[number]
    said, title = said_by(app, rival), "YOUR NEMESIS" if number == career.nemesis else "A RIVALRY IS BREWING"
    canvas.panel(box, title, f"{CLASSES[rival.rank]}  ·  {counted(rival.points, 'point')}")
    face = FRect(box.x + 14, box.y + 36, 108, 100)
    draw_portrait(canvas, *portrait(app, rival.name, face, said.mood))
    left, room = face.right + 14, box.right - face.right - 28
    canvas.text(rival.name, left, face.y + 16, 23, WHITE, "head", max_width=room)
    canvas.text(said.score, left, face.y + 46, 19, GOLD, "head", max_width=room)
    canvas.text(
        f"Rating {score(rival.rating):.0f}, aged {rival.age}", left, face.y + 72, 15, MIST, max_width=room
    )
    canvas.text(HABITS[rival.habit].name, left, face.y + 92, 15, MIST, max_width=room)
    canvas.paragraph(f"“{said.line}”", box.x + 16, face.bottom + 24, box.width - 32, 16, WHITE, "head")


def draw_points(canvas: Canvas, box: FRect, points: int, rank: int, note: str) -> None:
    canvas.panel(box, "POINTS THIS YEAR", note)
    canvas.text(str(points), box.x + 18, box.y + 62, 44, GOLD, "head")
    left, width, y = box.x + 116, box.width - 140, box.y + 52
    full = FULL_POINTS * promotion_marks(rank)[1] / tuning.UP_TWO_OVER
    canvas.bar(left, y - 7, width, 14, points / full, GOLD)
    for up, over in enumerate(promotion_marks(rank), 1):
        if rank + up <= TOP_RANK:
            x = left + width * over / full
            canvas.rect(WHITE, x, y - 11, 2, 22)
            canvas.label(f"{over + 1} for {CLASSES[rank + up]}", x, y + 24, 1 if up == 1 else 0.5)
    if rank == TOP_RANK:
        canvas.label("The nine best scorers ride the Grand Prix", left, y + 24)


def draw_ranks(canvas: Canvas, box: FRect, rank: int) -> None:
    """Draws the ranks as shields from left to right: those passed, the player's own, and those to come."""
    canvas.panel(box, "THE WAY UP", f"rank {rank + 1} of {len(CLASSES)}")
    places = split_across(box.inflate(-20, 0), *[None] * len(CLASSES), gap=0)
    y = box.y + 64
    canvas.rect(STEEL, places[0].centerx, y - 1, places[-1].centerx - places[0].centerx, 3)
    for each, (name, place) in enumerate(zip(CLASSES, places, strict=True)):
        colour = RED if each == rank else AZURE if each < rank else SLATE
        draw_shield(canvas, colour, name, (place.centerx, y), 29 if each == rank else 21)


def draw_field(canvas: Canvas, box: FRect, app: App, career: KeirinCareer, race: MeetingRace) -> None:
    """Draws a card for each rider of a race, three to a row."""
    kits, faces = kits_in(race), []
    bands = split_down(box, *[None] * max(2, ceil(len(race.riders) / 3)))
    cards = [card for band in bands for card in split_across(band, None, None, None)]
    for start_number, (number, card) in enumerate(zip(race.riders, cards, strict=False), 1):
        rider, tall = career.racers[number], card.height > _TALL_CARD
        canvas.card(card.x, card.y, card.width, card.height, colour=SLATE if number == YOU else NAVY)
        face = FRect(card.x + 10, card.y + 40, 116 if tall else 84, min(116, card.height - 50))
        faces.append(portrait(app, "" if number == YOU else rider.name, face, kit=kits[number]))
        canvas.number(start_number, kits[number], card.x + 12, card.y + 21)
        canvas.text(rider.name, card.x + 46, card.y + 21, 19, WHITE, "head", max_width=card.width - 58)
        left, room = face.right + 10, card.right - face.right - 18
        lines = [f"Rating {score(rider.rating):.0f}, aged {rider.age}"]
        lines += [] if number == YOU else [HABITS[rider.habit].name, record_words(rider.record)]
        step = min(27, (face.height + 4) / 4)
        for words, y in rows(lines, face.y, step):
            canvas.text(words, left, y, 15, WHITE, max_width=room)
        if tag := _tag(career, number):
            canvas.chip(tag[0], left, face.y + 3.5 * step, 112, tag[1], ink_on(tag[1]), 18, 13)
        if tall and number != YOU:
            advice = HABITS[rider.habit].answer
            canvas.paragraph(advice, card.x + 12, face.bottom + 17, card.width - 24, 14, MIST)
    draw_portraits(canvas, faces)


def _tag(career: KeirinCareer, number: int) -> tuple[str, Colour] | None:
    """What a rider is to the player."""
    rider, deal = career.racers[number], career.deal
    if number == YOU:
        return "YOU", RED
    if deal and deal.rival == number:
        return ("PARTNER", GREEN) if deal.agreed else ("OFFERS A PACT", AMBER)
    if number == career.nemesis:
        return "NEMESIS", VIOLET
    return ("TEAM-MATE", AZURE) if rider.team and rider.team == career.you.team else None
