"""Choosing a career, or beginning one."""

from functools import partial

from game.careers.career_list import SavedCareers
from game.careers.keirin.help import CAREER_HELP
from game.careers.keirin.home import CareerHome
from game.careers.keirin.session import KeirinSession
from game.careers.keirin.words import today
from game.race.seeds import fresh_seed
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.help import HelpPage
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
    """With none yet, it asks for a name at once."""
    saved = app.careers.listing(KEIRIN_CAREERS)
    return ProfileList(app, KEIRIN_CAREERS, saved) if saved else _ask_for_a_name(app)


def _ask_for_a_name(app: App) -> Scene:
    return NameScene(app, "YOUR RIDER’S NAME", own_name(app), lambda name: app.push(NewCareer(app, name)))


class ProfileList(SavedCareers[KeirinCareer]):
    columns = (Column("RIDER", 30, bold=True), Column("CITY", 18), Column("TEAM", 20), Column("NOW", 32))
    page = CAREER_HELP

    def begin(self) -> None:
        self.app.swap(_ask_for_a_name(self.app))

    def play(self, file: CareerFile[KeirinCareer]) -> None:
        self.app.swap(CareerHome(KeirinSession(self.app, file)))

    def cells(self, career: KeirinCareer) -> list[str]:
        now = "Retired" if career.stage == "retired" else today(career)
        return [career.you.name, career.city, career.you.team or "Independent", now]


class NewCareer(MenuScene):
    def __init__(self, app: App, name: str) -> None:
        self._name = name
        self._cities = sorted({track.city for track in circuit().tracks.values() if track.city})
        self._city = "Izu"
        self._sizes = {"cm": tuning.USUAL_HEIGHT_CM, "kg": tuning.USUAL_WEIGHT_KG}

        def size(label: str, unit: str, ends: tuple[int, int], note: str) -> Item:
            change = partial(self._resize, unit, ends)
            return Item(label, self._begin, lambda: f"{self._sizes[unit]} {unit}", change, note)

        items = [
            Item("Begin", self._begin, note="You are 16, and in A3, the lowest of six ranks."),
            Item("Name", self._ask_name, lambda: self._name, note="Enter to type it."),
            Item(
                "City",
                self._ask_city,
                lambda: self._city,
                self._next_city,
                "← → for a track’s, or Enter to type yours.",
            ),
            size(
                "Height",
                "cm",
                tuning.HEIGHTS_CM,
                "You will grow. Long legs push harder, and catch more wind.",
            ),
            size(
                "Weight",
                "kg",
                tuning.WEIGHTS_KG,
                "A heavy rider is stronger, and a light one jumps more quickly.",
            ),
        ]
        super().__init__(app, items)

    def help_page(self) -> HelpPage:
        return CAREER_HELP

    def draw(self, canvas: Canvas) -> None:
        self.draw_centred(canvas, "A NEW CAREER", "From A3 to the Summit of the Gods")

    def _resize(self, unit: str, ends: tuple[int, int], step: int) -> None:
        self._sizes[unit] = max(ends[0], min(ends[1], self._sizes[unit] + step))

    def _next_city(self, step: int) -> None:
        self._city = cycled(self._cities, self._city, step)

    def _ask_name(self) -> None:
        self.app.push(NameScene(self.app, "YOUR RIDER’S NAME", self._name, partial(setattr, self, "_name")))

    def _ask_city(self) -> None:
        self.app.push(NameScene(self.app, "YOUR CITY", "", partial(setattr, self, "_city")))

    def _begin(self) -> None:
        career = new_career(fresh_seed(), self._name, self._city, self._sizes["cm"], self._sizes["kg"])
        self.app.swap(CareerHome(KeirinSession(self.app, self.app.careers.begin(KEIRIN_CAREERS, career))))
