"""The year's end: the new rank, and trading the points for a quality."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.careers.keirin.cards import draw_points, draw_rider
from game.careers.keirin.session import CareerScene
from game.ui.layout import TOP
from game.ui.menu import Item
from game.ui.side_menu import RIGHT
from game.ui.words import counted
from sim.keirin_career import progress, steps
from sim.keirin_career.state import QUALITIES
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, MIST, WHITE

_NOTES = {
    "force": "A harder jump, and a bigger gear. Muscle brings weight and drag.",
    "cadence": "A higher top speed.",
    "endurance": "A sprint that lasts longer.",
}


class YearEnd(CareerScene):
    def items(self) -> list[Item]:
        if not self.career.you.points:
            return [
                Item(
                    "Begin the new year",
                    partial(self._trade, QUALITIES[0]),
                    note="No points to trade, this time.",
                )
            ]
        return [
            Item(f"Trade for {each}", partial(self._trade, each), note=_NOTES[each]) for each in QUALITIES
        ]

    def draw(self, canvas: Canvas) -> None:
        career, year, width = self.career, self.career.years[-1], canvas.width - RIGHT - 16
        self.draw_frame(canvas, f"THE END OF YEAR {career.year}", f"{year.champion} won the Grand Prix")
        moved = year.next_rank - year.rank
        words = "Promoted to" if moved > 0 else "Relegated to" if moved < 0 else "Another year in"
        canvas.card(RIGHT, TOP, width, 160, "YOUR RANK")
        colour = GOLD if moved > 0 else AMBER if moved < 0 else WHITE
        canvas.text(f"{words} {CLASSES[year.next_rank]}", RIGHT + 20, TOP + 74, 52, colour, "head")
        ridden = [
            each
            for each in career.history
            if each.year == career.year and each.occasion == "open" and each.level
        ]
        finals, goals = sum(each.round == "final" for each in ridden), sum(each.goal_met for each in ridden)
        done = (counted(len(ridden), "meeting"), counted(finals, "final"), f"{counted(goals, 'goal')} met")
        canvas.text("  ·  ".join(done), RIGHT + 20, TOP + 128, 18, MIST)
        draw_points(
            canvas, FRect(RIGHT, TOP + 168, width, 102), year.points, year.rank, "counted before the trade"
        )
        traded = replace(career.you)
        progress.trade(traded, QUALITIES[self.menu.focus])
        preview = replace(career, racers=[traded, *career.racers[1:]])
        draw_rider(canvas, FRect(RIGHT, TOP + 278, width, 212), preview, career.you.levels)

    def _trade(self, quality: str) -> None:
        self.profile.change(lambda career: steps.trade(career, quality))
        self.app.pop()
