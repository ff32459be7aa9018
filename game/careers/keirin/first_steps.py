"""What home shows a newcomer, in the place of news and a rival that are still to come."""

from pygame import FRect

from game.careers.keirin.people import portrait
from game.shell.app import App
from game.ui.advice import in_the_players_terms
from game.ui.layout import rows, split_across
from sim.keirin_career import tuning
from sim.keirin_career.state import YOU, KeirinCareer
from sim.names import surname
from sprites.canvas import Canvas
from sprites.palette import CYAN, INK, MIST, WHITE
from sprites.portraits.figure import draw_portraits

_STEPS = (
    ("Choose a meeting", "Press $confirm. Each month, three cities hold one."),
    ("Ride your heat", "Stay on a wheel, and go with $up about 250 m out."),
    ("Grow stronger", "You start as one of the weakest. Every race trains you."),
    ("Score, and move up", "The year’s points set your rank for the next."),
)
_PEERS = 4


def draw_first_steps(canvas: Canvas, box: FRect, app: App) -> None:
    canvas.panel(box, "YOUR FIRST MONTH", "then the circuit’s news appears here")
    row = min(64.0, (box.height - 44) / len(_STEPS))
    for (number, (title, how)), y in rows([*enumerate(_STEPS, 1)], box.y + 34, row):
        canvas.chip(str(number), box.x + 16, y, 46, CYAN, INK, 38, 26)
        canvas.text(title, box.x + 76, y - 10, 20, WHITE, "head")
        canvas.text(in_the_players_terms(app, how), box.x + 76, y + 12, 16, MIST, max_width=box.width - 90)


def draw_peers(canvas: Canvas, box: FRect, app: App, career: KeirinCareer) -> None:
    """Draws those who are likeliest to become a rival: young enough to keep up, and nearest in rating."""
    you = career.you
    canvas.panel(box, "NO RIVAL YET", "these are your nearest")
    peers = [career.racers[number] for number in career.ranked(you.rank) if number != YOU]
    peers.sort(key=lambda peer: (peer.age > you.age + tuning.NEMESIS_OLDER_BY, abs(peer.rating - you.rating)))
    strip, faces = FRect(box.x + 14, box.y + 36, box.width - 28, 84), []
    for peer, face in zip(peers, split_across(strip, *[None] * _PEERS), strict=False):
        faces.append(portrait(app, peer.name, face))
        name = surname(peer.name)
        canvas.text(name, face.centerx, face.bottom + 13, 15, WHITE, "head", 0.5, face.width + 4)
    draw_portraits(canvas, faces)
    words = "Keep finishing beside someone, or lose a place in a final, and it gets personal."
    canvas.paragraph(words, box.x + 16, strip.bottom + 44, box.width - 32, 15, MIST)
