"""How the route is drawn: the tabs of its chapters, and one chapter's road with its stops."""

from collections.abc import Sequence

from pygame import FRect

from game.careers.tour.ladder import Ladder
from game.careers.tour.screens.emblems import draw_emblem
from game.careers.tour.screens.rivals import rivals_kit
from game.ui.layout import MARGIN, split_across
from game.ui.words import counted
from levels.tour import Chapter
from levels.tour.event import STARS, TourEvent
from sim.names import surname
from sprites.canvas import Canvas
from sprites.honours import draw_star
from sprites.landscapes import landscape, road_y
from sprites.palette import AMBER, GOLD, INK, MIST, NAVY, PLAYER_KIT, RED, SLATE, WHITE, ink_on
from sprites.pen import Point
from sprites.portraits.figure import Portrait, draw_bust, draw_portraits
from sprites.portraits.looks import Looks

_RADIUS, _LAST_RADIUS = 30, 38
_BESIDE_A_RIVAL = 74  # where the player's pin stands, at a stop that a rival's bust has taken


def own_page(events: Sequence[TourEvent]) -> Chapter:
    line = "Events from your own files. Their stars open no chapter."
    return Chapter(0, "Your own", line, "meadow", 0, tuple(events))


def draw_tabs(canvas: Canvas, box: FRect, ladder: Ladder, own: Sequence[TourEvent], at: int) -> list[FRect]:
    """One for each chapter, and one for all the player's own events. Returns their boxes."""
    pages, faces = [*ladder.chapters, *([own_page(own)] if own else [])], []
    tabs = split_across(box, *[None] * len(pages), gap=4)
    for index, (page, tab) in enumerate(zip(pages, tabs, strict=True)):
        here, is_open = index == min(at, len(pages) - 1), ladder.has_opened(page)
        canvas.rect(RED if here else SLATE if is_open else NAVY, *tab)
        last, face = page.events[-1], FRect(tab.topleft, (48, tab.height))
        if page.number and (rival := last.plan.rival):
            faces.append(
                Portrait(
                    rival.name, rivals_kit(rival.name, rival), face, "glum" if ladder.stars(last) else None
                )
            )
        else:
            draw_emblem(canvas, last, face.center, 19, is_open)
        x, room, ink = tab.x + 55, tab.width - 61, WHITE if here or is_open else MIST
        title = f"CHAPTER {page.number}" if page.number else "YOUR OWN"
        canvas.text(title, x, tab.y + 14, 15, ink, "head", max_width=room)
        won, most = ladder.won_in(page.events), STARS * len(page.events)
        draw_star(canvas, (x + 7, tab.y + 33), 8, is_open)
        words = f"{won} / {most}" if is_open else f"needs {page.opens_at}"
        canvas.text(words, x + 19, tab.y + 33, 14, ink, max_width=room - 19)
        if is_open:
            canvas.rect(INK, x, tab.bottom - 8, room, 3)
            canvas.rect(GOLD, x, tab.bottom - 8, room * won / most, 3)
    draw_portraits(canvas, faces)
    return tabs


def draw_page(canvas: Canvas, box: FRect, ladder: Ladder, page: Chapter, focus: int | None) -> list[FRect]:
    """Returns a box round each stop."""
    canvas.blit(landscape(page.land, box.size, canvas.scale, True, not ladder.has_opened(page)), box.x, box.y)
    _draw_title(canvas, box, page, ladder)
    spacing, stops = _spacing(box, page), []
    for place, event in enumerate(page.events):
        (x, y), ends = _stop(box, page, place), bool(page.number) and place == len(page.events) - 1
        _draw_stop(canvas, ladder, event, (x, y), spacing - 8, place == focus, ends)
        stops.append(FRect(x - spacing / 2 + 10, y - 50, spacing - 20, 140))
    return stops


def draw_pin(canvas: Canvas, box: FRect, page: Chapter, place: float, looks: Looks, lift: float) -> None:
    """The player's face, over a stop or between two."""
    x, y = _stop(box, page, place)
    if page.number and page.events[-1].plan.rival:
        x -= _BESIDE_A_RIVAL * max(0.0, min(1.0, place - len(page.events) + 2))
    face = FRect(x - 27, y - 112 - lift, 54, 54)
    canvas.poly(WHITE, [(x - 11, face.bottom + 1), (x + 11, face.bottom + 1), (x, face.bottom + 16)])
    canvas.rect(WHITE, *face.inflate(6, 6))
    draw_portraits(canvas, [Portrait(looks, PLAYER_KIT, face)])


def _spacing(box: FRect, page: Chapter) -> float:
    return min(210.0, (box.width - 40) / len(page.events))


def _stop(box: FRect, page: Chapter, place: float) -> Point:
    x = box.width / 2 + _spacing(box, page) * (place - (len(page.events) - 1) / 2)
    return box.x + x, box.y + box.height * road_y(page.land, x / box.width)


def _draw_title(canvas: Canvas, box: FRect, page: Chapter, ladder: Ladder) -> None:
    name = page.name.upper()
    width = canvas.measure(name, 30, "head") + 44
    canvas.chip(name, box.x + 58, box.y + 36, width, INK, WHITE, 44, 30)
    canvas.chip(str(page.number or "+"), box.x + MARGIN, box.y + 36, 52, GOLD, INK, 44, 32)
    if not ladder.has_opened(page):
        words = f"Win {counted(page.opens_at - ladder.won, 'more star')} to open it".upper()
        canvas.chip(words, box.x + 66 + width, box.y + 36, 280, AMBER, INK, 30, 19)


def _draw_stop(
    canvas: Canvas, ladder: Ladder, event: TourEvent, at: Point, room: float, focused: bool, ends: bool
) -> None:
    (x, y), won, rival = at, ladder.stars(event), event.plan.rival
    radius, is_open = _LAST_RADIUS if ends else _RADIUS, ladder.is_open(event)
    if ends and rival:
        kit, name = rivals_kit(rival.name, rival), surname(rival.name).upper()
        draw_bust(canvas, rival.name, kit, (x, y - 30), 0.72, "glum" if won else "smirk")
        width = min(room, canvas.measure(name, 15, "head") + 60)
        canvas.chip(name, x - width / 2, y - 38, width, kit.jersey, ink_on(kit.jersey), 22, 15)
        radius, y = _RADIUS, y + 4
    canvas.disc(RED if focused else INK, x, y, radius + (7 if focused else 3))
    draw_emblem(canvas, event, (x, y), radius, is_open)
    name = event.name.upper()
    width = min(room, canvas.measure(name, 15, "head") + 26)
    canvas.slab(x - 44, y + radius + 26, 88, 30, INK, shadow=False)
    canvas.slab(x - width / 2, y + radius + 5, width, 26, RED if focused else NAVY, shadow=False)
    canvas.text(name, x, y + radius + 18, 15, WHITE if is_open or focused else MIST, "head", 0.5, width - 14)
    for star in range(1, STARS + 1):
        draw_star(canvas, (x + 23 * (star - 2), y + radius + 43), 10.5, star in won)
