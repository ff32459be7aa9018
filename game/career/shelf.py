"""The trophy shelf, and the summary of a career that is over."""

from pygame import FRect

from game.career.charts import draw_qualities, draw_years
from game.career.debrief import METALS
from game.career.profile import Profile
from game.career.words import MONTHS, OCCASIONS, head_to_head, outcome, place_name
from game.keys import Action
from game.scene import Scene
from game.track.cards import draw_facts
from game.ui.side_menu import TOP, bottom_of
from game.ui.words import counted
from sim.career import tuning
from sim.career.state import Entry
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, RED, WHITE, WOOD_DARK
from sprites.trophies import draw_cup

_SIZES = {"summit": 2.0, "grand-prix": 1.7}
_SHELVES, _ON_A_SHELF = 4, 12
_MOVES = {Action.LEFT: -1, Action.RIGHT: 1, Action.UP: -_ON_A_SHELF, Action.DOWN: _ON_A_SHELF}


class Shelf(Scene):
    def __init__(self, profile: Profile) -> None:
        super().__init__(profile.app)
        won = [entry for entry in profile.career.history if entry.is_trophy]
        self._trophies = sorted(
            won, key=lambda entry: (-_SIZES.get(entry.occasion, 0), entry.place, -entry.rank)
        )
        self._focus = 0

    def press(self, action: Action) -> None:
        self._focus = max(0, min(len(self._trophies) - 1, self._focus + _MOVES.get(action, 0)))
        super().press(action)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        trophies, shown = self._trophies, _SHELVES * _ON_A_SHELF
        canvas.heading(
            "TROPHIES", _story(trophies[self._focus]) if trophies else "A podium in a final brings the first"
        )
        width, height = (canvas.width - 120) / _ON_A_SHELF, (bottom_of(canvas) - TOP) / _SHELVES
        for row in range(1, _SHELVES + 1):
            canvas.rect(WOOD_DARK, 48, TOP + row * height - 34, canvas.width - 96, 8)
        first = self._focus // shown * shown
        for index, entry in enumerate(trophies[first : first + shown]):
            x, y = 60 + (index % _ON_A_SHELF + 0.5) * width, TOP + (index // _ON_A_SHELF + 1) * height - 34
            draw_cup(canvas, x, y, _SIZES.get(entry.occasion, 1.0 + 0.08 * entry.rank), METALS[entry.place])
            focused = first + index == self._focus
            if focused:
                canvas.slab(x - width / 2, y + 10, width, 20, RED, shadow=False)
            canvas.text(
                f"{entry.place}  {place_name(entry)}",
                x,
                y + 20,
                13,
                WHITE if focused else MIST,
                align=0.5,
                max_width=width - 8,
            )
        canvas.hints(
            [("← → ↑ ↓", "Look"), ("ESC", "Back")],
            f"{self._focus + 1} of {len(trophies)}" if trophies else "",
        )


def _story(entry: Entry) -> str:
    what = CLASSES[entry.rank] if entry.occasion == "open" else OCCASIONS[entry.occasion]
    return (
        f"{outcome(entry)}  ·  {what}  ·  {place_name(entry)}  ·  {MONTHS[entry.month - 1]}, year "
        f"{entry.year}"
    )


class Farewell(Scene):
    def __init__(self, profile: Profile) -> None:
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
        canvas.hints([("ENTER", "Done")])
