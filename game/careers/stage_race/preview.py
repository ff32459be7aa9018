"""A stage race on the set-up screen: its route, the player's rider, and his rivals."""

from pygame import FRect

from game.careers.stage_race import words
from game.careers.stage_race.boards import draw_board, draw_favourites
from game.careers.stage_race.overview import overview_of
from game.careers.stage_race.route import RouteStrip
from game.ui.layout import split_across, split_down
from game.ui.words import counted
from sim.stage_race.played import PlayedRace
from sprites.canvas import Canvas
from sprites.palette import AMBER, INK, MIST, RED, WHITE
from sprites.portraits.figure import draw_portrait

_SKILLS = {
    "Flat": "flat",
    "Hills": "hills",
    "Mountain": "mountain",
    "Sprint": "sprint",
    "Recovery": "recovery",
}


class Preview:
    def __init__(self, played: PlayedRace) -> None:
        self._played = played
        self._overview = overview_of(played)
        self._strip = RouteStrip(played.race.itinerary.stages)
        self._ambition, self._mattering = played.ambition(), played.stages_that_matter()
        self._on_paper = played.on_paper().orders

    def draw(self, canvas: Canvas, box: FRect) -> None:
        route, below = split_down(box, 232, None)
        self._draw_route(canvas, route)
        rider, rivals = split_across(below, None, 340)
        self._draw_rider(canvas, rider)
        jersey = self._played.aim if self._played.aim in self._on_paper else "overall"
        if self._played.days:
            draw_board(canvas, rivals, self._overview, jersey)
        else:
            draw_favourites(canvas, rivals, self._overview, jersey, self._on_paper[jersey])

    def _draw_route(self, canvas: Canvas, box: FRect) -> None:
        itinerary = self._played.race.itinerary
        counts = {
            "stage": len(itinerary.stages),
            "time trial": sum(stage.time_trial for stage in itinerary.stages),
            "rest day": sum(stage.rest_after for stage in itinerary.stages),
        }
        canvas.panel(box, note="  ·  ".join(counted(count, noun) for noun, count in counts.items() if count))
        canvas.text(
            itinerary.name.upper(), box.x + 14, box.y + 26, 28, WHITE, "head", max_width=box.width - 280
        )
        canvas.text(itinerary.about, box.x + 14, box.y + 58, 17, MIST, max_width=box.width - 28)
        self._strip.draw(
            canvas,
            FRect(box.x + 14, box.y + 82, box.width - 28, box.height - 96),
            self._played.days,
            None,
            self._mattering,
        )

    def _draw_rider(self, canvas: Canvas, box: FRect) -> None:
        racer, entrant, left = self._played.racer, self._overview.entrants[self._played.rider], box.x + 14
        x, room = left + 152, box.width - 180
        canvas.panel(box)
        draw_portrait(canvas, racer.name, entrant.kit, FRect(left, box.y + 14, 138, 132))
        canvas.text(racer.name, x, box.y + 38, 30, WHITE, "head", max_width=room)
        canvas.text(f"{entrant.team}  ·  age {racer.age}", x, box.y + 70, 17, MIST, max_width=room)
        canvas.chip("GOAL", x, box.y + 122, 56, AMBER, INK, 22, 15)
        canvas.text(
            words.goal_words(self._ambition), x + 66, box.y + 122, 20, WHITE, "head", max_width=room - 66
        )
        for row, (label, skill) in enumerate(_SKILLS.items()):
            y, score = box.y + 182 + 36 * row, getattr(racer.believed, skill)
            canvas.text(label, left, y, 17, MIST)
            canvas.bar(left + 100, y - 5, box.width - 172, 10, score / 100, RED)
            canvas.text(str(score), box.right - 18, y, 19, WHITE, "head", 1)
