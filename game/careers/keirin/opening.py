"""Choosing a career, or beginning one."""

from functools import partial

from pygame.math import clamp

from game.careers.career_list import SavedCareers
from game.careers.keirin.help import CAREER_HELP
from game.careers.keirin.home import CareerHome
from game.careers.keirin.session import KeirinSession
from game.careers.keirin.words import today
from game.modes.track.balance import BALANCE_NOTE, BALANCES, balance_words
from game.race.seeds import fresh_seed
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.advice import naming_keys
from game.ui.menu import Item, cycled
from game.ui.menu_scene import MenuScene
from game.ui.name import NameScene, own_name
from game.ui.table import Column
from levels.keirin_career import circuit
from saves.career_files import CareerFile
from saves.keirin_careers import KEIRIN_CAREERS
from sim.keirin_career import tuning
from sim.keirin_career.people import new_career
from sim.keirin_career.state import KeirinCareer
from sprites.canvas import Canvas


def open_careers(app: App) -> Scene:
    """The list of saved careers or, if there are none, the first step of a new one."""
    saved = KeirinCareers(app, KEIRIN_CAREERS)
    return _ask_for_a_name(app) if saved.is_empty else saved


def _ask_for_a_name(app: App) -> Scene:
    return NameScene(app, "YOUR RIDER’S NAME", own_name(app), lambda name: app.push(NewCareer(app, name)))


class KeirinCareers(SavedCareers[KeirinCareer]):
    columns = (Column("RIDER", 30, bold=True), Column("CITY", 18), Column("TEAM", 20), Column("NOW", 32))
    fixed_help = CAREER_HELP

    def begin(self) -> None:
        self.app.swap(_ask_for_a_name(self.app))

    def play(self, file: CareerFile[KeirinCareer]) -> None:
        self.app.swap(CareerHome(KeirinSession(self.app, file)))

    def cells(self, career: KeirinCareer) -> list[str]:
        return [career.you.name, career.city, career.you.team or "Independent", today(career)]


class NewCareer(MenuScene):
    fixed_help = CAREER_HELP

    def __init__(self, app: App, name: str) -> None:
        self._name = name
        self._cities = sorted({track.city for track in circuit().tracks.values() if track.city})
        self._city = "Izu"
        self._height_cm, self._weight_kg = tuning.USUAL_HEIGHT_CM, tuning.USUAL_WEIGHT_KG
        self._balance = 50
        city_note = naming_keys(app, "$left $right for a track’s, or $confirm to type yours.")
        height_note = "You will grow. Long legs push harder, and catch more wind."
        weight_note = "A heavy rider is stronger, and a light one jumps more quickly."
        items = [
            Item("Begin", self._begin, note="You are 16, and in A3, the lowest of six ranks."),
            Item("Name", self._ask_name, lambda: self._name, note=naming_keys(app, "$confirm to type it.")),
            Item("City", self._ask_city, lambda: self._city, self._next_city, city_note),
            Item("Height", self._begin, lambda: f"{self._height_cm} cm", self._change_height, height_note),
            Item("Weight", self._begin, lambda: f"{self._weight_kg} kg", self._change_weight, weight_note),
            Item(
                "Balance", self._begin, lambda: balance_words(self._balance), self._next_balance, BALANCE_NOTE
            ),
        ]
        super().__init__(app, items)

    def draw(self, canvas: Canvas) -> None:
        self.draw_centred(canvas, "A NEW CAREER", "From A3 to the Summit of the Gods")

    def _change_height(self, step: int) -> None:
        self._height_cm = int(clamp(self._height_cm + step, *tuning.HEIGHTS_CM))

    def _change_weight(self, step: int) -> None:
        self._weight_kg = int(clamp(self._weight_kg + step, *tuning.WEIGHTS_KG))

    def _next_balance(self, step: int) -> None:
        self._balance = cycled(BALANCES, self._balance, step)

    def _next_city(self, step: int) -> None:
        self._city = cycled(self._cities, self._city, step)

    def _ask_name(self) -> None:
        self.app.push(NameScene(self.app, "YOUR RIDER’S NAME", self._name, partial(setattr, self, "_name")))

    def _ask_city(self) -> None:
        self.app.push(NameScene(self.app, "YOUR CITY", "", partial(setattr, self, "_city")))

    def _begin(self) -> None:
        body = self._height_cm, self._weight_kg, self._balance / 100
        career = new_career(fresh_seed(), self._name, self._city, *body)
        self.app.swap(CareerHome(KeirinSession(self.app, self.app.careers.begin(KEIRIN_CAREERS, career))))
