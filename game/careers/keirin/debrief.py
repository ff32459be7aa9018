"""After a meeting: the outcome, the goal, and what was gained."""

from game.careers.keirin.cards import draw_points, draw_rider
from game.careers.keirin.news import draw_news
from game.careers.keirin.session import CareerScene
from game.careers.keirin.words import GOALS, OCCASIONS, city_of, outcome, points_needed, request_words, today
from game.ui.layout import rows, split_across, split_down
from game.ui.menu import Item
from game.ui.words import counted
from levels.keirin_career import circuit
from sim.keirin_career import steps, tuning
from sim.keirin_career.meetings import your_races
from sprites.canvas import Canvas
from sprites.honours import METALS
from sprites.palette import AMBER, GREEN, INK, MIST, WHITE
from sprites.trophies import draw_cup


class Debrief(CareerScene):
    def items(self) -> list[Item]:
        go_on = self.leave_after(lambda career: steps.go_on(career, circuit()))
        return [Item("Go on", go_on, note="Races, training, goals and your team all make you stronger.")]

    def draw(self, canvas: Canvas) -> None:
        career, meeting, entry = self.career, self.career.current_meeting, self.career.history[-1]
        page = self.draw_frame(canvas, "WHAT YOU GAINED", today(career))
        upper, rider, points = split_down(page, None, 212, 102)
        box, news = split_across(upper, 420, None)
        this_month = [item for item in career.news if (item.year, item.month) == (career.year, career.month)]
        draw_news(canvas, news, self.app, "THIS MONTH’S NEWS", this_month, career.you.name)
        canvas.panel(box, f"{OCCASIONS[entry.occasion].upper()}  ·  {city_of(entry.level)}")
        canvas.text(
            outcome(entry),
            box.x + 20,
            box.y + 62,
            36,
            WHITE,
            "head",
            max_width=box.width - (110 if entry.is_trophy else 40),
        )
        if entry.is_trophy:
            draw_cup(canvas, box.right - 50, box.y + 92, 1.1, METALS[entry.place - 1])
        done = ((len(your_races(meeting)), "race"), (meeting.trials, "trial"), (entry.points, "point"))
        canvas.text("  ·  ".join(counted(*each) for each in done), box.x + 20, box.y + 102, 17, MIST)
        verdicts = [("GOAL MET" if entry.goal_met else "GOAL MISSED", GOALS[meeting.goal], entry.goal_met)]
        if request := career.request:
            paid = "TEAM BONUS" if request.met else "NO BONUS"
            verdicts.append((paid, request_words(career, request), request.met))
        if meeting.caused_crash:
            verdicts.append(("YOUR CRASH", f"No invitations for {tuning.DISGRACE_MONTHS} months", False))
        for (title, words, good), y in rows(verdicts, box.y + 128, 38):
            canvas.chip(title, box.x + 20, y, 112, GREEN if good else AMBER, INK, 24, 15)
            canvas.text(words, box.x + 144, y, 17, max_width=box.width - 160)
        draw_rider(canvas, rider, self.app, career, meeting.levels_before)
        draw_points(canvas, points, career.you.points, career.you.rank, points_needed(career))
