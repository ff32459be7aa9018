"""Charts of a career: qualities month by month, and points and rank year by year."""

from pygame import FRect

from game.careers.keirin.cards import FULL_POINTS, QUALITY_COLOURS
from game.careers.keirin.session import KeirinSession
from game.careers.keirin.words import score
from game.shell.hints import BACK, HELP
from game.ui.layout import begin_page, split_down
from game.ui.screen import Screen
from sim.keirin_career import tuning
from sim.keirin_career.ranks import promotion_marks
from sim.keirin_career.state import QUALITIES, KeirinCareer
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.palette import GOLD, MIST, SLATE, STEEL, WHITE

_FEWEST_YEARS = 5  # across a chart of points


class ChartsScene(Screen):
    def __init__(self, session: KeirinSession) -> None:
        super().__init__(session.app)
        self._career = session.career

    def draw(self, canvas: Canvas) -> None:
        upper, lower = split_down(begin_page(canvas, "CHARTS", self._career.you.name), None, None)
        draw_qualities(canvas, upper, self._career)
        draw_years(canvas, lower, self._career)
        canvas.hints([HELP, BACK])


def draw_qualities(canvas: Canvas, box: FRect, career: KeirinCareer) -> None:
    canvas.panel(box, "QUALITIES")
    plot = FRect(box.x + 64, box.y + 40, box.width - 170, box.height - 70)
    marks = [(0, (tuning.FIRST_LEVEL,) * 3)]  # months ridden, and the levels then
    marks += [(12 * (entry.year - 1) + entry.month, entry.levels) for entry in career.history]
    years = max(1, career.history[-1].year if career.history else 1)
    top = max(1.0, *(level + 0.5 for _, levels in marks for level in levels))

    def up(level: float) -> float:
        return plot.bottom - plot.height * max(0.0, score(level)) / score(top)

    for rank, name in enumerate(CLASSES[: int(top) + 1]):
        canvas.rect(SLATE, plot.x, up(rank), plot.width, 1)
        canvas.label(f"{name}  {score(rank):.0f}", plot.x - 10, up(rank), 1)
    for year in range(years):
        canvas.rect(SLATE, plot.x + plot.width * year / years, plot.y, 1, plot.height)
        age = f"age {tuning.FIRST_AGE}" if year == 0 else str(tuning.FIRST_AGE + year)
        canvas.label(age, plot.x + plot.width * (year + 0.5) / years, plot.bottom + 15, 0.5)
    if not career.history:
        canvas.text("Each month that you ride adds to these.", *plot.center, 18, MIST, align=0.5)
    highest_first = sorted(range(len(QUALITIES)), key=lambda index: -marks[-1][1][index])
    for row, index in enumerate(highest_first):
        line = [(plot.x + plot.width * months / 12 / years, up(levels[index])) for months, levels in marks]
        if len(line) > 1:
            canvas.line(QUALITY_COLOURS[index], line, 2.5)
        y = min(up(marks[-1][1][highest_first[0]]), plot.bottom - 36) + 18 * row
        canvas.text(QUALITIES[index].capitalize(), line[-1][0] + 10, y, 15, QUALITY_COLOURS[index], "head")


def draw_years(canvas: Canvas, box: FRect, career: KeirinCareer) -> None:
    canvas.panel(box, "POINTS AND RANK", "year by year")
    plot = FRect(box.x + 64, box.y + 52, box.width - 170, box.height - 86)
    years = [(year.rank, year.points) for year in career.years]
    if career.history and career.history[-1].year > len(years):
        years.append((career.you.rank, career.you.points))
    most = max([FULL_POINTS, *(points for _, points in years)])
    width = plot.width / max(_FEWEST_YEARS, len(years))
    for over, words in zip((0, *promotion_marks(career.you.rank)), ("", "up one", "up two"), strict=True):
        y = plot.bottom - plot.height * over / most
        canvas.rect(STEEL, plot.x, y, plot.width, 1)
        canvas.label(str(over + 1 if over else 0), plot.x - 10, y, 1)
        canvas.label(words, plot.right + 10, y)
    for index, (rank, points) in enumerate(years):
        x, height = plot.x + (index + 0.5) * width, plot.height * points / most
        colour = GOLD if points > tuning.UP_ONE_OVER else MIST
        canvas.rect(colour, x - 0.32 * width, plot.bottom - height, 0.64 * width, height)
        canvas.label(str(points), x, plot.bottom - height - 10, 0.5, WHITE)
        canvas.text(CLASSES[rank], x, plot.bottom + 17, 16, WHITE, "head", 0.5)
