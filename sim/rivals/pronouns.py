"""How somebody is spoken of. Most sentences do better with a name, "you" or no pronoun at all."""

from typing import NamedTuple


class Pronouns(NamedTuple):
    they: str
    them: str
    their: str

    def verb(self, singular: str, plural: str) -> str:
        """`verb("is", "are")` gives "she is" or "they are"."""
        return f"{self.they} {plural if self.they == 'they' else singular}"


THEY, SHE, HE = Pronouns("they", "them", "their"), Pronouns("she", "her", "her"), Pronouns("he", "him", "his")
PRONOUNS = {each.they: each for each in (THEY, SHE, HE)}
