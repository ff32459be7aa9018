"""The set-up screen's cards of people: the player's team, and the regulars in the field."""

from pygame import FRect

from game.modes.criterium.start_list import StartList
from game.shell.app import App
from game.ui.layout import rows, split_across
from levels.rivals.lines import score
from levels.rivals.regulars import regulars
from sim.criterium.setup import CriteriumSetup
from sim.rivals.manners import MANNERS
from sprites.canvas import Canvas
from sprites.palette import CYAN, MIST, WHITE
from sprites.portraits.figure import Portrait, draw_portraits

_ROLES = {"sprinter": "Sprinter", "attacker": "Goes with attacks", "helper": "Chases, leads out"}
_MOST_REGULARS = 4


def draw_team(canvas: Canvas, box: FRect, app: App, setup: CriteriumSetup, names: StartList) -> None:
    canvas.panel(box, "YOUR TEAM" if setup.players == 1 else "PLAYER 1’S TEAM", setup.entrants[0].team)
    tiles, portraits = split_across(box.inflate(-24, 0), None, None, None), []
    for rider, tile in zip([0, *names.mates[0]], tiles, strict=False):
        entrant, face = setup.entrants[rider], FRect(tile.x + 34, box.y + 32, 66, 54)
        portraits.append(
            Portrait(entrant.name if rider else app.settings.rider.looks, names.kits[rider], face)
        )
        canvas.number(rider + 1, names.kits[rider], tile.x + 4, face.y + 10)
        canvas.text(entrant.name, face.centerx, face.bottom + 13, 16, WHITE, "head", 0.5, tile.width)
        canvas.text(_ROLES[entrant.role], face.centerx, face.bottom + 32, 14, MIST, "med", 0.5, tile.width)
    draw_portraits(canvas, portraits)


def draw_rivals(canvas: Canvas, box: FRect, app: App, setup: CriteriumSetup, names: StartList) -> None:
    canvas.panel(box, "RIDERS TO WATCH")
    known = [rider for rider in range(setup.players, names.size) if setup.entrants[rider].name in regulars()]
    height = min(110, (box.height - 42) / _MOST_REGULARS)
    left = box.x + 96
    room = box.width - 108
    portraits = []
    for rider, y in rows(known, box.y + 34, height):
        name = setup.entrants[rider].name
        portraits.append(Portrait(name, names.kits[rider], FRect(box.x + 12, y - 38, 76, 76)))
        canvas.number(rider + 1, names.kits[rider], left, y - 25)
        canvas.text(name, left + 32, y - 25, 19, WHITE, "head", max_width=room - 32)
        canvas.text(MANNERS[regulars()[name]], left, y + 1, 14, CYAN, max_width=room)
        canvas.text(score(app.rivalries.with_rider(name)), left, y + 22, 14, MIST, max_width=room)
    draw_portraits(canvas, portraits)
