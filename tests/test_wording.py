"""Whoever rides may be a woman or a man, so no sentence that the game shows may assume either."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
GENDERED = re.compile(r"\b(s?he|him|his|hers?|(him|her)self|(a|last|your|out) (wo)?m[ae]n)\b", re.IGNORECASE)
EXEMPT = (
    "sim/rivals/pronouns.py",  # chooses by the rider
    "sim/director_career/naming.py",  # syllables
    "sim/lab/",  # its reports speak of simulated players
)


def sentences(source):
    """Every string but the docstrings, with its line."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in docstrings:
            yield node.lineno, node.value


def gendered_in(path):
    text = path.read_text("utf-8")
    if path.suffix == ".py":
        found = sentences(text) if GENDERED.search(text) else ()
    else:
        found = (each for each in enumerate(text.splitlines(), 1) if not each[1].startswith("#"))
    return [f"{path}:{line}: {words}" for line, words in found if GENDERED.search(words)]


def test_no_sentence_assumes_a_man_or_a_woman():
    folders = ("game", "levels", "saves", "sim", "sprites")
    paths = [path for top in folders for kind in ("py", "toml") for path in (ROOT / top).rglob(f"*.{kind}")]
    shown = [path for path in paths if not path.relative_to(ROOT).as_posix().startswith(EXEMPT)]
    assert [found for path in shown for found in gendered_in(path)] == []


def test_the_search_reads_formatted_strings_and_spares_docstrings(tmp_path):
    (path := tmp_path / "words.py").write_text(
        '"""He is spared."""\nA = f"{1} lost his wheel"\nB = "The other"', "utf-8"
    )
    assert gendered_in(path) == [f"{path}:2:  lost his wheel"]
