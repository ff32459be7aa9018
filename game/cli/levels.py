"""`derny levels`."""

from game.cli.options import AsJson, print_json
from game.cli.tables import print_table
from game.modes.catalogue import MODES


def levels(as_json: AsJson = False) -> None:
    """List what can be raced."""
    listed = {mode: spec.levels() for mode, spec in MODES.items()}
    if as_json:
        entries = [(mode, entry) for mode, each in listed.items() for entry in each.entries]
        print_json([{"name": entry["name"], "mode": mode} | entry for mode, entry in entries])
    else:
        for table in {each.table.title: each.table for each in listed.values()}.values():
            print_table(*table)
