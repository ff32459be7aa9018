"""A mode describes itself once, and the rest of the game learns of it from the list."""

import ast
from pathlib import Path

import game
from game.modes.catalogue import MODES
from saves.schemas import SCHEMAS

GAME = Path(game.__file__).parent


def test_every_mode_has_its_schema_and_every_schema_its_mode():
    assert {name: spec.schema for name, spec in MODES.items()} == SCHEMAS


def test_no_shared_file_names_a_mode():
    """A career may, since it chooses which races to hand out."""
    shared = [
        path for path in GAME.rglob("*.py") if path.relative_to(GAME).parts[0] not in ("modes", "careers")
    ]
    for path in (*shared, *GAME.glob("modes/*.py")):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        assert not {node.value for node in nodes if isinstance(node, ast.Constant)} & MODES.keys(), path
