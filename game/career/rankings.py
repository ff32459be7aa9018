"""Every rider of every rank. A team's founder takes riders on here."""

from pygame import FRect

from game.career.cards import bottom_of
from game.career.profile import TOP, Profile
from game.career.words import HABITS, head_to_head, score
from game.keys import Action
from game.scene import Scene
from game.ui.table import Column, Table
from sim.career import teams
from sim.career.state import YOU
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.palette import INK
from sprites.pen import Point

_COLUMNS = (
    Column("", 5, 1),
    Column("RIDER", 22, bold=True),
    Column("TEAM", 17),
    Column("AGE", 6, 1),
    Column("RATING", 9, 1),
    Column("POINTS", 9, 1, bold=True),
    Column("", 3),
    Column("HOW HE RACES", 18),
    Column("YOU–HIM", 10, 1),
)


class Rankings(Scene):
    def __init__(self, profile: Profile) -> None:
        super().__init__(profile.app)
        self._profile = profile
        self._show(profile.career.you.rank)

    def press(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT):
            self._show((self._rank + (1 if action is Action.RIGHT else -1)) % len(CLASSES))
        elif action is Action.CONFIRM and self._profile.career.founded:
            career, number = self._profile.career, self._table.focused
            act = teams.let_go if career.racers[number].team == career.founded else teams.take_on
            self._profile.change(lambda career: act(career, number))
        elif not self._table.press(action):
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if self._table.point(place) and clicked:
            self.press(Action.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        canvas.heading(
            f"RANK {CLASSES[self._rank]}", "At the year’s end, the lowest scorers make way for the promoted"
        )
        self._table.draw(canvas, FRect(16, TOP, canvas.width - 32, bottom_of(canvas) - TOP))
        signing = [("ENTER", "Take on, or let go")] * bool(self._profile.career.founded)
        canvas.hints([("↑ ↓", "Scroll"), ("← →", "Rank"), *signing, ("ESC", "Back")])

    def _show(self, rank: int) -> None:
        self._rank, riders = rank, self._profile.career.ranked(rank)
        self._table = Table(_COLUMNS, riders, self._cells)
        self._table.players_row = riders.index(YOU) if YOU in riders else -1
        self._table.focus = max(0, self._table.players_row)

    def _cells(self, index: int, number: int) -> list[str]:
        racer = self._profile.career.racers[number]
        known = ["", HABITS[racer.habit], head_to_head(racer)] if number != YOU else []
        figures = (racer.age, round(score(racer.rating)), racer.points)
        return [str(index + 1), racer.name, racer.team or "Independent", *map(str, figures), *known]
