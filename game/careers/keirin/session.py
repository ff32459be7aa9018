"""A career that is open: every change is made whole or not at all, and saved at once."""

from collections.abc import Callable

from game.careers.keirin.help import CAREER_HELP
from game.shell.app import App
from game.ui.help import HelpPage
from game.ui.side_menu import SideMenuScene
from saves.career_files import CareerFile
from saves.keirin_words import refusal_words
from sim.keirin_career.state import KeirinCareer
from sim.keirin_career.teams import TeamRefusedError
from sim.stored import deep_copy


class KeirinSession:
    def __init__(self, app: App, file: CareerFile[KeirinCareer]) -> None:
        self.app = app
        self.file = file

    @property
    def career(self) -> KeirinCareer:
        return self.file.career

    def change(self, step: Callable[[KeirinCareer], object]) -> bool:
        draft = deep_copy(self.career)
        try:
            step(draft)
        except TeamRefusedError as refusal:
            self.app.notices.tell(refusal_words(self.career, refusal))
            return False
        self.file.career = draft
        self.app.careers.save(self.file)
        return True


class CareerScene(SideMenuScene):
    def __init__(self, profile: KeirinSession) -> None:
        self.profile = profile
        super().__init__(profile.app)

    @property
    def career(self) -> KeirinCareer:
        return self.profile.career

    def help_page(self) -> HelpPage:
        return CAREER_HELP
