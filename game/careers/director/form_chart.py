"""A rider's projected form, with his peaks."""

from pygame import FRect

from sim.director_career import form, tuning
from sim.director_career.pack import date_of, day_of
from sim.director_career.planner.draft import Draft
from sprites.canvas import Canvas
from sprites.palette import AMBER, AZURE, GOLD, NAVY, SLATE, STEEL, WHITE, mix
from sprites.pen import Point

_RANGE = (0.93, 1.07)
_LAST_DAY = 300


class FormChart:
    def __init__(self, draft: Draft, rider: int) -> None:
        self._draft, self._today = draft, draft.brief.today
        self._end = max(_LAST_DAY, *(draft.races[race].last + 5 for race in draft.entries), self._today + 20)
        self.forms: list[float] = draft.projection([rider]).form[0, : self._end - self._today + 1].tolist()
        self._peaks = sorted(race for who, race in form.peaks(draft.programme) if who == rider)
        self._races = draft.races_of(rider)

    def form_on(self, day: int) -> float | None:
        return self.forms[day - self._today] if 0 <= day - self._today < len(self.forms) else None

    def draw(self, canvas: Canvas, box: FRect, race: int | None) -> None:
        plot, (low, high) = FRect(box.x + 34, box.y + 14, box.width - 34, box.height - 38), _RANGE

        def at(day: float, value: float) -> Point:
            up = max(0.0, min(1.0, (value - low) / (high - low)))
            x = plot.x + plot.width * (day - self._today) / (self._end - self._today)
            return x, plot.bottom - plot.height * up

        line = [at(self._today + index, value) for index, value in enumerate(self.forms)]
        if len(line) > 1:
            canvas.poly(mix(NAVY, AZURE, 0.22), [*line, (line[-1][0], plot.bottom), (plot.x, plot.bottom)])
        for value, colour in ((0.97, SLATE), (1.0, SLATE), (tuning.REFERENCE_BAND, STEEL)):
            canvas.rect(colour, plot.x, at(0, value)[1], plot.width, 1)
            canvas.label(f"{value:.2f}", plot.x - 6, at(0, value)[1], 1)
        if len(line) > 1:
            canvas.line(AZURE, line, 2)
        for day in (day_of(month, 15) for month in range(1, 13)):
            if self._today <= day <= self._end:
                canvas.label(f"{date_of(day):%b}"[0], at(day, low)[0], plot.bottom + 16, 0.5)
        for fixture in (self._draft.races[each] for each in self._races):
            if fixture.first >= self._today:
                left = at(fixture.first, low)[0]
                canvas.rect(AMBER, left, plot.bottom + 2, max(2, at(fixture.last + 1, low)[0] - left), 4)
        for each in self._peaks if race is None or race in self._peaks else [*self._peaks, race]:
            fixture = self._draft.races[each]
            if (then := self.form_on(fixture.first)) is not None:
                x, y = at(fixture.first, then)
                canvas.disc(GOLD if each in self._peaks else WHITE, x, y, 5)
                if each in self._peaks:
                    side = (x - plot.x) / plot.width
                    canvas.label(fixture.name, x, y - 14 - 14 * (self._peaks.index(each) % 3), side, GOLD)
