"""An open director's career, and the base class of its side-menu screens."""

from collections.abc import Callable

from game.careers.director.help import DIRECTOR_HELP
from game.shell.app import App
from game.ui.menu import Item
from game.ui.side_menu import SideMenuScene
from saves import director_words as words
from saves.career_files import CareerFile
from saves.director_careers import discard_stages
from sim.director_career import days, previews, staff
from sim.director_career.commands import Command
from sim.director_career.editor import DecisionRefusedError
from sim.director_career.planner.draft import Draft
from sim.director_career.state import DirectorCareer

_CHANGES_SHOWN = 8


class DirectorSession:
    """Holds the open career for its screens. It previews and applies decisions, and saves every change."""

    def __init__(self, app: App, file: CareerFile[DirectorCareer]) -> None:
        self.app, self.file = app, file
        self._draft: Draft | None = None

    @property
    def career(self) -> DirectorCareer:
        return self.file.career

    @property
    def draft(self) -> Draft:
        """A draft of the player's programme, for reading only. It is rebuilt after each save."""
        self._draft = self._draft or staff.draft_of(self.career, self.career.yours, 1)
        return self._draft

    def save(self, career: DirectorCareer | None = None) -> None:
        """Saves the career, and only then deletes the checkpoints of stages that have a result."""
        self.file.career, self._draft = career or self.career, None
        if self.app.careers.save(self.file):
            not_due = {*range(len(self.career.races))} - {*days.your_stages(self.career)}
            discard_stages(self.file.path, not_due)

    def decision(self, label: str, command: Command, then: Callable[[], None]) -> Item:
        """A menu item whose note is what it would change, or why it cannot be done."""
        try:
            seen = previews.preview(self.career, [command])
        except DecisionRefusedError as refusal:
            return Item(label, note=f"Not possible. {words.refusal_words(self.career, refusal)}")

        def decide() -> None:
            try:
                previews.apply(self.career, seen)
                self.save()
            except DecisionRefusedError as refusal:
                self.app.notices.tell(words.refusal_words(self.career, refusal))
            then()

        lines = [words.journal_words(self.career, each) for each in seen.effects] or ["No starter changes."]
        if len(lines) > _CHANGES_SHOWN:
            lines[_CHANGES_SHOWN:] = [f"And {len(lines) - _CHANGES_SHOWN} more."]
        heading = words.decision_words(self.career, seen.decisions[0])
        return Item(label, decide, note="\n".join([f"{heading}.", *lines]))


class DirectorScene(SideMenuScene):
    fixed_help = DIRECTOR_HELP

    def __init__(self, session: DirectorSession) -> None:
        self.session = session
        super().__init__(session.app)

    @property
    def career(self) -> DirectorCareer:
        return self.session.career
