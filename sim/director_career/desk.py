"""Where the player's decisions are tried out."""

from sim.director_career import words
from sim.director_career.dossier import brief_of
from sim.director_career.planner import generator
from sim.director_career.planner.draft import Draft
from sim.director_career.state import (
    DirectorCareer,
)
from sim.stored import RefusedError, copied


class Desk:
    """A draft of the player's programme, with what a command needs to know and to ask for."""

    def __init__(self, career: DirectorCareer) -> None:
        self.career, self.way = career, career.way
        self.draft = Draft(brief_of(career, career.yours, career.day + 1), copied(career.yours.programme))
        self.reshaped = False  # priorities, tiers or key races have changed

    def open_race_name(self, race: int) -> str:
        """It refuses a race that can no longer change."""
        name = self.career.races[race].name
        if race not in self.draft.entries or not self.draft.is_open(race):
            raise RefusedError(f"{name} can no longer be changed.")
        return name

    def names(self, rider: int, race: int) -> tuple[str, str]:
        return self.career.riders[rider].name, self.open_race_name(race)

    def impose(self, rider: int, race: int) -> None:
        (who, where), entry = self.names(rider, race), self.draft.entries[race]
        entry.absent = [other for other in entry.absent if other != rider]
        if not self.draft.is_fit(rider, race):
            raise RefusedError(
                f"{who} is injured until {words.day_words(self.career.riders[rider].out_until)}."
            )
        if not generator.seat(self.draft, rider, race, "imposed"):
            raise RefusedError(
                f"{who} cannot ride {where}: a race under way or a decision of yours is in the way."
            )

    def drop_key_race(self, rider: int, race: int) -> None:
        programme = self.draft.programme
        dropped = [
            each for each in programme.objectives if each.yours and (each.rider, each.race) == (rider, race)
        ]
        programme.objectives = [each for each in programme.objectives if each not in dropped]
        self.reshaped |= bool(dropped)
