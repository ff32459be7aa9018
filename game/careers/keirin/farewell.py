"""The summary of a career that is over."""

from pygame import FRect

from game.careers.keirin.charts import draw_qualities, draw_years
from game.careers.keirin.session import KeirinSession
from game.careers.keirin.words import head_to_head, outcome
from game.shell.actions import Action
from game.shell.hints import Hint
from game.ui.facts import draw_facts
from game.ui.layout import TOP, bottom_of
from game.ui.screen import Screen
from game.ui.words import counted
from sim.keirin_career import tuning
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.palette import INK


class Farewell(Screen):
    def __init__(self, profile: KeirinSession) -> None:
        super().__init__(profile.app)
        self._career = career = profile.career
        ridden = [entry for entry in career.history if entry.level]
        finals = [entry for entry in ridden if entry.round == "final"]
        rival = max(career.racers[1:], key=lambda racer: racer.beat_you + racer.lost_to_you)

        def best(occasion: str) -> str:
            rides = [entry for entry in ridden if entry.occasion == occasion]
            return f"{len(rides)}, best {outcome(min(rides, key=lambda e: e.place))}" if rides else "Never"

        self._facts = [
            ("HIGHEST RANK", CLASSES[max([career.you.rank, *(entry.rank for entry in ridden)])]),
            ("MEETINGS", str(len(ridden))),
            ("FINALS", str(len(finals))),
            ("WINS", str(sum(entry.place == 1 for entry in finals))),
            ("POINTS", f"{sum(entry.points for entry in ridden):,}"),
            ("GOALS MET", str(sum(entry.goal_met for entry in ridden))),
            (
                "CIRCUIT RECORDS",
                str(sum(mark.name == career.you.name for mark in career.circuit_records.values())),
            ),
            ("GRANDS PRIX", best("grand-prix")),
            ("SUMMITS", best("summit")),
            ("OLDEST RIVAL STILL RIDING", f"{rival.name}, {head_to_head(rival)}" if ridden else "None"),
        ]

    def press(self, action: Action) -> None:
        super().press(Action.BACK if action is Action.CONFIRM else action)

    def draw(self, canvas: Canvas) -> None:
        career, width = self._career, canvas.width - 32
        canvas.surface.fill(INK)
        years = counted(career.you.age - tuning.FIRST_AGE, "year")
        canvas.heading(
            f"{career.you.name.upper()} RETIRES", f"At {min(career.you.age, tuning.LAST_AGE)}, after {years}"
        )
        canvas.card(16, TOP, width, 132)
        draw_facts(canvas, self._facts, 36, TOP + 26, width - 28, 5)
        height = (bottom_of(canvas) - TOP - 148) / 2
        draw_qualities(canvas, FRect(16, TOP + 140, width, height), career)
        draw_years(canvas, FRect(16, TOP + 148 + height, width, height), career)
        canvas.hints([Hint(Action.CONFIRM, "Done")])
