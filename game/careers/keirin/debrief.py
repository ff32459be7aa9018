"""After a meeting: the outcome, the goal, and what was gained."""

from pygame import FRect

from game.careers.keirin.cards import draw_points, draw_rider
from game.careers.keirin.session import CareerScene
from game.careers.keirin.words import GOALS, OCCASIONS, outcome, place_name, today
from game.ui.layout import TOP
from game.ui.menu import Item
from game.ui.side_menu import RIGHT
from game.ui.words import counted
from levels.keirin_career import circuit
from sim.keirin_career import steps, tuning
from sim.keirin_career.meetings import your_races
from sprites.canvas import Canvas
from sprites.palette import AMBER, BRONZE, GOLD, GREEN, INK, MIST, SILVER, WHITE
from sprites.trophies import draw_cup

METALS = {1: GOLD, 2: SILVER, 3: BRONZE}


class Debrief(CareerScene):
    def items(self) -> list[Item]:
        return [
            Item("Go on", self._go_on, note="Races, trials, personal bests and goals all make you stronger.")
        ]

    def draw(self, canvas: Canvas) -> None:
        career, meeting, entry = self.career, self.career.current_meeting, self.career.history[-1]
        width = canvas.width - RIGHT - 16
        self.draw_frame(canvas, "WHAT YOU GAINED", today(career))
        canvas.card(RIGHT, TOP, width, 200, f"{OCCASIONS[entry.occasion].upper()}  ·  {place_name(entry)}")
        canvas.text(outcome(entry), RIGHT + 20, TOP + 72, 52, WHITE, "head")
        if entry.is_trophy:
            draw_cup(canvas, RIGHT + width - 110, TOP + 176, 2.8, METALS[entry.place])
        words, colour = ("GOAL MET", GREEN) if entry.goal_met else ("GOAL MISSED", AMBER)
        canvas.chip(words, RIGHT + 20, TOP + 128, 124, colour, INK, 26, 17)
        canvas.text(GOALS[meeting.goal], RIGHT + 158, TOP + 128, 20)
        done = (
            counted(len(your_races(meeting)), "race"),
            counted(meeting.trials, "trial"),
            counted(entry.points, "point"),
        )
        canvas.text("  ·  ".join(done), RIGHT + 20, TOP + 168, 17, MIST)
        draw_rider(canvas, FRect(RIGHT, TOP + 208, width, 212), career, meeting.levels_before)
        draw_points(canvas, FRect(RIGHT, TOP + 428, width, 102), career.you.points, career.you.rank, "")
        if meeting.caused_crash:
            shame = (
                "You caused a crash. There will be no private invitations for "
                f"{tuning.DISGRACE_MONTHS} months."
            )
            canvas.text(shame, RIGHT + 4, TOP + 560, 20, AMBER)

    def _go_on(self) -> None:
        self.profile.change(lambda career: steps.go_on(career, circuit()))
        self.app.pop()
