"""An open keirin career, and the base class of its side-menu screens."""

from collections.abc import Callable

from game.careers.keirin.help import CAREER_HELP
from game.shell.app import App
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
        """Applies a step whole or not at all, and saves it. Returns whether it was allowed."""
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
    fixed_help = CAREER_HELP

    def __init__(self, session: KeirinSession) -> None:
        self.session = session
        super().__init__(session.app)

    @property
    def career(self) -> KeirinCareer:
        return self.session.career

    def leave_after(self, step: Callable[[KeirinCareer], object]) -> Callable[[], None]:
        """A menu's choice that applies a step to the career, and closes the top screen."""

        def choose() -> None:
            self.session.change(step)
            self.app.pop()

        return choose
