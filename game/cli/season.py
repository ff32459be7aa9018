"""`derny season plan`: every team's programme."""

from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.options import AsJson, print_json
from game.cli.tables import print_table
from sim.core.streams import MAX_SEED

season = typer.Typer(help="The season planner.", rich_markup_mode=None, no_args_is_help=True)


@season.command()
def plan(
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="Draws the dossiers and invitations.")] = 1,
    pack: Annotated[Path | None, typer.Option(metavar="FOLDER", help="A content pack of your own.")] = None,
    as_json: AsJson = False,
) -> None:
    """Plan the first season for every team."""
    from levels.season import BUILT_IN, read_pack
    from saves.director_words import compromise_lines, look_alikes_words, twins_words
    from sim.director_career import staff, world
    from sim.director_career.pack import date_of

    content = read_pack(pack or BUILT_IN)
    for note in filter(None, (twins_words(content), look_alikes_words(content)) if pack else ()):
        typer.echo(note, err=True)
    career = world.new_career(*content, seed, 0)
    ids = [rider.id for rider in career.riders]
    teams: list[dict[str, Any]] = []
    for team in career.teams:
        draft = staff.draft_of(career, team)
        riders = [
            {"id": ids[n], "name": career.riders[n].name, "age": career.riders[n].age}
            | {"tier": draft.roles[n].tier, "target_days": draft.roles[n].target, "days": draft.days[n]}
            for n in team.riders
        ]
        entries = [
            {"race": career.races[race].id, "priority": entry.priority}
            | {"leader": None if (leader := draft.leader(race)) is None else ids[leader]}
            | {"riders": [ids[rider] for rider in entry.places]}
            for race, entry in draft.entries.items()
            if not entry.forfeit
        ]
        teams.append(
            {"id": team.id, "name": team.name, "division": team.division}
            | {"riders": riders, "entries": entries, "compromises": compromise_lines(career, draft)}
        )
    races = [
        {"id": race.id, "name": race.name, "first_day": date_of(race.first), "last_day": date_of(race.last)}
        | {"race_days": race.days, "starters": race.starters, "major": race.major}
        for race in career.races
    ]
    if as_json:
        print_json({"races": races, "teams": teams})
    else:
        names = {race.id: race.name for race in career.races}
        headings = ("Team", "Division", ">Races", "A races", "Compromises")
        print_table(f"{len(races)} races, seed {seed}", headings, [_row(team, names) for team in teams])


def _row(team: dict[str, Any], race_names: dict[str, str]) -> tuple[str, ...]:
    a_races = ", ".join(race_names[entry["race"]] for entry in team["entries"] if entry["priority"] == "A")
    compromises = "; ".join(team["compromises"]) or "None"
    return team["name"], team["division"], str(len(team["entries"])), a_races, compromises
