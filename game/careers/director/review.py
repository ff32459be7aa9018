"""The winter's first two pages: the season's podiums, and then who retires and who is new."""

from abc import abstractmethod

from pygame import FRect

from game.careers.director.help import WINTER_HELP
from game.careers.director.people import Person, draw_people, kit_of
from game.careers.director.session import DirectorSession
from game.careers.director.signings import Signings
from game.shell.actions import Action
from game.shell.hints import BACK, HELP, Hint
from game.ui.layout import begin_page, split_down
from game.ui.screen import Screen
from game.ui.words import counted, ordinal
from sim.director_career import honours
from sim.director_career.winter import Retirement, Winter
from sprites.canvas import Canvas
from sprites.honours import METALS
from sprites.palette import MIST, PLAYER_KIT, RED, WHITE

_PLACES = 6  # in a row of cards


class _WinterPage(Screen):
    fixed_help = WINTER_HELP
    click_is_enter = True

    def __init__(self, session: DirectorSession, winter: Winter) -> None:
        super().__init__(session.app)
        self.session, self.winter = session, winter

    @abstractmethod
    def next_page(self) -> Screen: ...

    def press(self, action: Action) -> None:
        if action is Action.CONFIRM:
            self.app.push(self.next_page())
        else:
            super().press(action)


class SeasonReview(_WinterPage):
    def __init__(self, session: DirectorSession) -> None:
        super().__init__(session, Winter(career := session.career))
        finishes = honours.best_finishes(career)
        podiums = sum(each.place <= honours.PODIUM for each in finishes)
        self._haul = f"{counted(podiums, 'podium')}, and {counted(honours.stages_won(career), 'stage')} won"
        self._yours = [self._finisher(each) for each in finishes[:_PLACES]]
        self._winners = [self._winner(*each) for each in honours.great_podiums(career, _PLACES).items()]

    def next_page(self) -> Screen:
        return ComingsAndGoings(self.session, self.winter)

    def draw(self, canvas: Canvas) -> None:
        verdict = self.winter.verdict
        note = f"{ordinal(verdict.place)} in the {verdict.division} division, with {verdict.points:,} points"
        upper, lower = split_down(begin_page(canvas, f"SEASON {self.winter.ended.season}", note), None, None)
        _draw_row(canvas, upper, "YOUR BEST DAYS", self._haul, self._yours, "The team finished no race.")
        _draw_row(canvas, lower, "THE GREAT RACES", "", self._winners, "No race was ridden.")
        canvas.hints([Hint(Action.CONFIRM, "Who comes and goes"), HELP, BACK], "Winter, 1 of 3")

    def _finisher(self, finish: honours.Finish) -> Person:
        career, on_podium = self.winter.ended, finish.place <= honours.PODIUM
        return Person(
            career.riders[finish.rider].name,
            PLAYER_KIT,
            [career.races[finish.race].name],
            ordinal(finish.place),
            METALS[finish.place - 1] if on_podium else WHITE,
            "joy" if finish.place == 1 else "grin" if on_podium else None,
        )

    def _winner(self, race: int, podium: list[int]) -> Person:
        career = self.winter.ended
        winner, *others = (career.riders[rider].name for rider in podium)
        lines = [f"{ordinal(place)}  {name}" for place, name in enumerate(others, 2)]
        kit = kit_of(career, career.team_of(podium[0]))
        return Person(winner, kit, lines, career.races[race].name, METALS[0], "grin")


class ComingsAndGoings(_WinterPage):
    """The player's own riders come first, and then the best known."""

    def __init__(self, session: DirectorSession, winter: Winter) -> None:
        super().__init__(session, winter)
        own = winter.career.yours.riders
        gone = sorted(winter.retirements, key=lambda each: (each.newcomer not in own, -each.retired.points))
        new = sorted(
            (each.newcomer for each in gone),
            key=lambda rider: (rider not in own, -winter.reputed(rider, winter.known_for(rider))),
        )
        self._gone = [self._retired(each) for each in gone[:_PLACES]]
        self._new = [self._newcomer(each) for each in new[:_PLACES]]
        self._count = f"{sum(rider in own for rider in new)} of yours, and {len(new)} in all"

    def next_page(self) -> Screen:
        return Signings(self.session, self.winter)

    def draw(self, canvas: Canvas) -> None:
        page = begin_page(canvas, "COMINGS AND GOINGS", "A young rider takes each empty place")
        upper, lower = split_down(page, None, None)
        _draw_row(canvas, upper, "RETIRING", self._count, self._gone, "Everyone rides on.")
        _draw_row(canvas, lower, "NEWCOMERS", "rated by reputation", self._new, "No team has a place free.")
        canvas.hints([Hint(Action.CONFIRM, "Riders to sign"), HELP, BACK], "Winter, 2 of 3")

    def _retired(self, retirement: Retirement) -> Person:
        rider = retirement.retired
        last_year = f"Last year: {counted(rider.wins, 'win')}, {counted(rider.points, 'point')}"
        return self._in_team_of(retirement.newcomer, rider.name, rider.age + 1, last_year)

    def _newcomer(self, number: int) -> Person:
        rider, quality = self.winter.career.riders[number], self.winter.known_for(number)
        rating = f"{quality.capitalize()} {self.winter.reputed(number, quality)}"
        return self._in_team_of(number, rider.name, rider.age, rating)

    def _in_team_of(self, number: int, name: str, age: int, line: str) -> Person:
        career = self.winter.career
        team = career.team_of(number)
        tag = "YOURS" if team is career.yours else ""
        return Person(name, kit_of(career, team), [f"{age}, {team.name}", line], tag, RED)


def _draw_row(canvas: Canvas, box: FRect, title: str, note: str, people: list[Person], if_none: str) -> None:
    canvas.panel(box, title, note)
    draw_people(canvas, FRect(box.x + 12, box.y + 36, box.width - 24, box.height - 48), people, _PLACES)
    if not people:
        canvas.text(if_none, box.centerx, box.centery, 22, MIST, align=0.5)
