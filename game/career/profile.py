"""A career that is open: every change is made whole or not at all, and saved at once."""

from collections.abc import Callable

from game.app import App
from game.career.help import CAREER_HELP
from game.ui.help import HelpPage
from game.ui.side_menu import SideMenuScene
from saves.career_files import CareerFile
from sim.career.state import Career
from sim.stored import RefusedError, copied


class Profile:
    def __init__(self, app: App, file: CareerFile[Career]) -> None:
        self.app = app
        self.file = file

    @property
    def career(self) -> Career:
        return self.file.career

    def change(self, step: Callable[[Career], object]) -> bool:
        draft = copied(self.career)
        try:
            step(draft)
        except RefusedError as refusal:
            self.app.notices.tell(str(refusal))
            return False
        self.file.career = draft
        self.app.careers.save(self.file)
        return True


class CareerScene(SideMenuScene):
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        super().__init__(profile.app)

    @property
    def career(self) -> Career:
        return self.profile.career

    def help_page(self) -> HelpPage:
        return CAREER_HELP
