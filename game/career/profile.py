"""A career that is open: every change is made whole or not at all, and saved at once."""

from collections.abc import Callable
from pathlib import Path

from game.app import App
from game.career.help import CAREER_HELP
from game.ui.help import HelpPage
from game.ui.side_menu import SideMenuScene
from levels.files import BadInputError
from saves.careers import save_career
from sim.career.state import Career
from sim.stored import RefusedError, copied


class Profile:
    def __init__(self, app: App, path: Path, career: Career) -> None:
        self.app = app
        self.path = path
        self.career = career

    def change(self, step: Callable[[Career], object]) -> bool:
        draft = copied(self.career)
        try:
            step(draft)
        except RefusedError as refusal:
            self.app.notices.tell(str(refusal))
            return False
        self.career = draft
        try:
            save_career(self.path, draft)
        except BadInputError as error:
            self.app.notices.warn(f"The career is not saved. {error}")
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
