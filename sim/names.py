"""Telling road riders apart by name. The game mostly shows surnames, so those must differ at a glance."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, count

_BEGINNING = 4  # letters, which no two surnames should share
_FEWEST_EDITS = 3  # that should be needed to turn one surname into another
_LONGEST_NAME = 40


def surname(name: str) -> str:
    return (name.split() or [name])[-1]


def look_alike(name: str, other: str) -> bool:
    """Whether two riders' surnames begin alike or differ by a letter or two, ignoring case and accents."""
    one, two = _letters(name), _letters(other)
    if one[:_BEGINNING] == two[:_BEGINNING]:
        return True
    return len({*one} - {*two}) < _FEWEST_EDITS and _within(one, two, _FEWEST_EDITS - 1)


def look_alikes(names: Sequence[str]) -> Iterator[tuple[str, str]]:
    return (pair for pair in combinations(names, 2) if look_alike(*pair))


def short_names(names: Sequence[str]) -> list[str]:
    """Each rider's surname, with his initial or else his whole name where the surname alone is shared."""
    shown = [surname(name) for name in names]
    initialled = [f"{name[0]}. {surname(name)}" if " " in name else name for name in names]
    for longer in (initialled, names):
        uses = Counter(shown)
        shown = [short if uses[short] == 1 else long for short, long in zip(shown, longer, strict=True)]
    return shown


def without_twins(names: Sequence[str]) -> list[str]:
    """The names, with a number after each that an earlier rider has too."""
    taken, given = {name.casefold() for name in names}, dict[str, str]()
    for name in names:
        numbered = (f"{name[: _LONGEST_NAME - 5]}-{number}" for number in count(2))
        if name.casefold() in given:
            name = next(each for each in numbered if each.casefold() not in taken)
            taken.add(name.casefold())
        given[name.casefold()] = name
    return list(given.values())


@lru_cache(4096)
def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", surname(name).casefold())))


def _within(one: str, two: str, edits: int) -> bool:
    """Whether so many insertions, deletions and substitutions can turn one word into the other."""
    if abs(len(one) - len(two)) > edits:
        return False
    if not (one and two and edits):
        return edits > 0 or one == two
    if one[0] == two[0]:
        return _within(one[1:], two[1:], edits)
    return any(_within(one[a:], two[b:], edits - 1) for a, b in ((1, 1), (1, 0), (0, 1)))
