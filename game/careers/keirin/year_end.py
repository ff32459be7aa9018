"""The year's end: the new rank, and trading the points for a quality."""

from collections.abc import Callable

from msgspec.structs import replace

from game.careers.keirin.cards import draw_points, draw_rider
from game.careers.keirin.news import draw_news
from game.careers.keirin.session import CareerScene
from game.ui.layout import split_across, split_down
from game.ui.menu import Item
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
        def trade_for(quality: str) -> Callable[[], None]:
            return self.leave_after(lambda career: steps.trade(career, quality))

        if not self.career.you.points:
            note = "No points to trade, this time."
            return [Item("Begin the new year", trade_for(QUALITIES[0]), note=note)]
        return [Item(f"Trade for {each}", trade_for(each), note=_NOTES[each]) for each in QUALITIES]

    def draw(self, canvas: Canvas) -> None:
        career, year = self.career, self.career.years[-1]
        title, note = f"THE END OF YEAR {career.year}", f"{year.champion} won the Grand Prix"
        upper, points, rider = split_down(self.draw_frame(canvas, title, note), None, 102, 212)
        rank, news = split_across(upper, 400, None)
        draw_news(canvas, news, self.app, "THE YEAR’S LAST NEWS", career.news, career.you.name)
        moved = year.next_rank - year.rank
        words = "Promoted to" if moved > 0 else "Relegated to" if moved < 0 else "Another year in"
        canvas.panel(rank, "YOUR RANK")
        colour = GOLD if moved > 0 else AMBER if moved < 0 else WHITE
        canvas.text(
            f"{words} {CLASSES[year.next_rank]}",
            rank.x + 20,
            rank.y + 74,
            46,
            colour,
            "head",
            max_width=rank.w - 40,
        )
        this_year = [each for each in career.history if each.year == career.year]
        ridden = [each for each in this_year if each.occasion == "open" and each.level]
        finals, goals = sum(each.round == "final" for each in ridden), sum(each.goal_met for each in ridden)
        done = (counted(len(ridden), "meeting"), counted(finals, "final"), f"{counted(goals, 'goal')} met")
        canvas.text("  ·  ".join(done), rank.x + 20, rank.y + 128, 18, MIST)
        draw_points(canvas, points, year.points, year.rank, "counted before the trade")
        traded = replace(career.you)
        progress.trade(traded, QUALITIES[self.menu.focus])
        preview = replace(career, racers=[traded, *career.racers[1:]])
        draw_rider(canvas, rider, self.app, preview, career.you.levels)
