"""A row of riders' cards, each with a portrait and a few lines."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.layout import split_across
from sim.director_career.state import CareerTeam, DirectorCareer
from sprites.canvas import Canvas
from sprites.palette import MIST, PLAYER_KIT, RED, SLATE, WHITE, Colour, Kit, ink_on
from sprites.portraits.figure import Portrait, draw_portraits
from sprites.portraits.looks import Mood

_LINE = 21


class Person(NamedTuple):
    name: str
    kit: Kit
    lines: Sequence[str]
    tag: str = ""  # over the portrait's corner
    tag_colour: Colour = WHITE
    mood: Mood | None = None


def kit_of(career: DirectorCareer, team: CareerTeam) -> Kit:
    return PLAYER_KIT if team is career.yours else Kit.from_hex(team.kit)


def draw_people(
    canvas: Canvas, box: FRect, people: Sequence[Person], places: int, focus: int | None = None
) -> list[FRect]:
    """Draws as many as there are `places` for, from the left. Returns their cards."""
    cards = split_across(box, *[None] * places)[: len(people)]
    words_height = 36 + _LINE * max((len(person.lines) for person in people), default=0)
    portraits = []
    for index, (person, card) in enumerate(zip(people, cards, strict=False)):
        canvas.rect(RED if index == focus else SLATE, *card)
        picture = FRect(card.x + 3, card.y + 3, card.width - 6, card.height - words_height)
        portraits.append(Portrait(person.name, person.kit, picture, person.mood))
        x, y, room = card.x + 10, picture.bottom + 18, card.width - 20
        canvas.text(person.name, x, y, 20, WHITE, "head", max_width=room)
        for row, line in enumerate(person.lines, 1):
            canvas.text(line, x, y + _LINE * row, 15, WHITE if index == focus else MIST, max_width=room)
    draw_portraits(canvas, portraits)
    for person, card in zip(people, cards, strict=False):
        if person.tag:
            width, colour = canvas.measure(person.tag, 15, "head") + 22, person.tag_colour
            canvas.chip(person.tag, card.x + 6, card.y + 18, width, colour, ink_on(colour), 22, 15)
    return cards
