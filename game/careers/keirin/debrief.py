"""After a meeting: the outcome, the goal, and what was gained."""

from game.careers.keirin.cards import METALS, draw_points, draw_rider
from game.careers.keirin.session import CareerScene
from game.careers.keirin.words import GOALS, OCCASIONS, outcome, place_name, today
from game.ui.layout import split_down
from game.ui.menu import Item
from game.ui.words import counted
from levels.keirin_career import circuit
from sim.keirin_career import steps, tuning
from sim.keirin_career.meetings import your_races
from sprites.canvas import Canvas
from sprites.palette import AMBER, GREEN, INK, MIST, WHITE
from sprites.trophies import draw_cup


class Debrief(CareerScene):
    def items(self) -> list[Item]:
        go_on = self.leave_after(lambda career: steps.go_on(career, circuit()))
        return [Item("Go on", go_on, note="Races, trials, personal bests and goals all make you stronger.")]

    def draw(self, canvas: Canvas) -> None:
        career, meeting, entry = self.career, self.career.current_meeting, self.career.history[-1]
        page = self.draw_frame(canvas, "WHAT YOU GAINED", today(career))
        box, rider, points = split_down(page, 200, 212, 102)
        canvas.panel(box, f"{OCCASIONS[entry.occasion].upper()}  ·  {place_name(entry)}")
        canvas.text(outcome(entry), box.x + 20, box.y + 72, 52, WHITE, "head")
        if entry.is_trophy:
            draw_cup(canvas, box.right - 110, box.y + 176, 2.8, METALS[entry.place])
        words, colour = ("GOAL MET", GREEN) if entry.goal_met else ("GOAL MISSED", AMBER)
        canvas.chip(words, box.x + 20, box.y + 128, 124, colour, INK, 26, 17)
        canvas.text(GOALS[meeting.goal], box.x + 158, box.y + 128, 20)
        done = ((len(your_races(meeting)), "race"), (meeting.trials, "trial"), (entry.points, "point"))
        canvas.text("  ·  ".join(counted(*each) for each in done), box.x + 20, box.y + 168, 17, MIST)
        draw_rider(canvas, rider, career, meeting.levels_before)
        draw_points(canvas, points, career.you.points, career.you.rank, "")
        if meeting.caused_crash:
            ban = f"There will be no private invitations for {tuning.DISGRACE_MONTHS} months."
            canvas.text(f"You caused a crash. {ban}", points.x + 4, points.bottom + 30, 20, AMBER)
