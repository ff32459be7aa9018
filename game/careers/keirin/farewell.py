"""The summary of a career that is over."""

from game.careers.keirin.charts import draw_qualities, draw_years
from game.careers.keirin.session import KeirinSession
from game.careers.keirin.words import head_to_head, outcome
from game.shell.actions import Action
from game.shell.hints import Hint
from game.ui.facts import draw_facts
from game.ui.layout import begin_page, split_down
from game.ui.screen import Screen
from game.ui.words import counted
from sim.keirin_career import tuning
from sim.track.setup import CLASSES
from sprites.canvas import Canvas


class Farewell(Screen):
    def __init__(self, session: KeirinSession) -> None:
        super().__init__(session.app)
        self._career = career = session.career
        ridden = [entry for entry in career.history if entry.level]
        finals = [entry for entry in ridden if entry.round == "final"]
        rival = max(career.racers[1:], key=lambda racer: racer.record.races)
        records = sum(record.name == career.you.name for record in career.circuit_records.values())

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
            ("CIRCUIT RECORDS", str(records)),
            ("GRANDS PRIX", best("grand-prix")),
            ("SUMMITS", best("summit")),
            ("OLDEST RIVAL STILL RIDING", f"{rival.name}, {head_to_head(rival)}" if ridden else "None"),
        ]

    def press(self, action: Action) -> None:
        super().press(Action.BACK if action is Action.CONFIRM else action)

    def draw(self, canvas: Canvas) -> None:
        career, you = self._career, self._career.you
        note = f"At {min(you.age, tuning.LAST_AGE)}, after {counted(you.age - tuning.FIRST_AGE, 'year')}"
        page = begin_page(canvas, f"{you.name.upper()} RETIRES", note)
        facts, qualities, years = split_down(page, 132, None, None)
        canvas.panel(facts)
        draw_facts(canvas, self._facts, facts.x + 20, facts.y + 26, facts.width - 28, 5)
        draw_qualities(canvas, qualities, career)
        draw_years(canvas, years, career)
        canvas.hints([Hint(Action.CONFIRM, "Done")])
