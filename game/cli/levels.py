"""`derny levels`."""

from game.cli.options import AsJson, print_json
from game.cli.tables import print_table
from game.modes.catalogue import MODES
from game.modes.spec import Levels, TextTable
from levels.stage_races import stage_races


def levels(as_json: AsJson = False) -> None:
    """List what can be raced."""
    listed = {mode: spec.levels() for mode, spec in MODES.items()} | {"stage-race": _stage_races()}
    if as_json:
        entries = [(mode, entry) for mode, each in listed.items() for entry in each.entries]
        print_json([{"name": entry["name"], "mode": mode} | entry for mode, entry in entries])
    else:
        for table in {each.table.title: each.table for each in listed.values()}.values():
            print_table(*table)


def _stage_races() -> Levels:
    rows = [
        (
            name,
            race.name,
            str(len(race.stages)),
            str(sum(stage.time_trial for stage in race.stages)),
            str(sum(stage.rest_after for stage in race.stages)),
        )
        for name, race in stage_races().items()
    ]
    headings = ("Level", "Name", ">Stages", ">Time trials", ">Rest days")
    return Levels([{"name": name} for name in stage_races()], TextTable("Stage races", headings, rows))
