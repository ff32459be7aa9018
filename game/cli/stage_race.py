"""`derny stage-race`: starting or continuing one, in the window or with the computer riding."""

from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.options import AsJson, Level, Seed, print_json
from game.cli.play_options import SizeOption
from game.cli.tables import print_table
from game.modes.road.options import team_and_rider
from game.race.seeds import fresh_seed
from game.ui.words import minutes
from levels.courses import NAMED_COURSES
from levels.files import BadInputError
from levels.peloton import peloton
from levels.stage_races import open_stage_race, stage_races
from saves.locking import InUseError
from saves.stage_races import STAGE_RACES
from sim.road.setup import AIMS, JERSEYS, SEATS
from sim.stage_race.itinerary import MOST_STAGES
from sim.stage_race.played import PlayedRace, new_played_race

_ROWS = {"overall": 10, "points": 3, "mountains": 3, "young": 3}  # printed, besides the player's rider


def stage_race(
    level: Level = None,
    seed: Seed = None,
    team: Annotated[
        str | None, typer.Option(metavar="NAME", help="Your team; a contender's by default.")
    ] = None,
    rider: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whom you back; its best hope by default.")
    ] = None,
    aim: Annotated[
        str | None, typer.Option(metavar="|".join(AIMS), help="What your rider races for.")
    ] = None,
    seat: Annotated[str | None, typer.Option(metavar="|".join(SEATS), help="Your usual place.")] = None,
    finale_only: Annotated[
        bool, typer.Option("--finale-only", help="Take over each stage at 30 km to go.")
    ] = False,
    latest: Annotated[
        bool, typer.Option("--continue", help="Go on with the latest unfinished race.")
    ] = False,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with this saved race.")] = None,
    headless: Annotated[
        bool, typer.Option("--headless", help="The computer rides it, and nothing is saved.")
    ] = False,
    stages: Annotated[
        int | None, typer.Option(min=0, max=MOST_STAGES, help="With --headless: ride only so many.")
    ] = None,
    size: SizeOption = None,
    as_json: AsJson = False,
) -> None:
    """Start or continue a stage race."""
    if stages is not None and not headless:
        raise BadInputError("--stages", "needs --headless")
    own = {"--level": level, "--seed": seed, "--team": team, "--rider": rider, "--aim": aim, "--seat": seat}
    given = own | {"--finale-only": finale_only or None, "--continue": (latest and resume) or None}
    if (latest or resume) and (clashing := [flag for flag, value in given.items() if value is not None]):
        raise BadInputError(
            clashing[0], f"cannot go with {'--resume' if resume else '--continue'}: a saved race has its own"
        )
    path = _latest_unfinished() if latest else resume
    played = STAGE_RACES.peek(path) if path else _new_race(level, seed, team, rider, aim, seat, finale_only)
    if headless:
        for _ in range(MOST_STAGES if stages is None else stages):
            if not played.race.is_over:
                played.delegate(NAMED_COURSES)
    else:
        played = _play(played, path, (size.width, size.height) if size else None)
    print_json(_report(played)) if as_json else _print(_report(played))


def _new_race(
    level: str | None,
    seed: int | None,
    team: str | None,
    rider: str | None,
    aim: str | None,
    seat: str | None,
    finale_only: bool,
) -> PlayedRace:
    for flag, value, allowed in (("--aim", aim, AIMS), ("--seat", seat, SEATS)):
        if value not in (None, *allowed):
            raise BadInputError(flag, f"must be one of {', '.join(allowed)}")
    name, itinerary = open_stage_race(next(iter(stage_races())) if level is None else level)
    index, place = team_and_rider(peloton(), team, rider)
    index_or_none = None if team is None and rider is None else index
    played = new_played_race(
        name, itinerary, peloton(), fresh_seed() if seed is None else seed, index_or_none
    )
    if place is not None:
        played.back(played.own[place], NAMED_COURSES)
    played.seat, played.finale_only = seat or SEATS[0], finale_only
    played.race_for(aim or played.aim)
    return played


def _latest_unfinished() -> Path:
    """A file that does not open is an error, since it may be the one that is meant."""
    for path in STAGE_RACES.files():
        if not STAGE_RACES.peek(path).race.is_over:
            return path
    raise BadInputError("--continue", "finds no unfinished stage race")


def _play(played: PlayedRace, path: Path | None, size: tuple[int, int] | None) -> PlayedRace:
    """Returns the race as it stands when the window closes."""
    from game.careers.stage_race.opening import hub_of
    from game.cli.launch import open_app
    from game.modes.road.kernels import KERNELS

    app = open_app(size)
    try:
        file = (
            app.careers.open(STAGE_RACES, path.absolute()) if path else app.careers.begin(STAGE_RACES, played)
        )
    except InUseError as error:
        raise BadInputError(path or "the race", "is open in another window") from error
    app.push(hub_of(app, file))
    app.run(KERNELS)
    return file.career


def _report(played: PlayedRace) -> dict[str, Any]:
    race, standings, racers = played.race, played.race.standings, played.race.racers

    def who(rider: int) -> dict[str, Any]:
        return {"name": racers[rider].name, "team": race.team_of(rider).name, "player": rider == played.rider}

    def rows(jersey: str) -> list[dict[str, Any]]:
        on_points = jersey in ("points", "mountains")
        return [
            {"place": place, **who(rider)}
            | (
                {"points": int(value)}
                if on_points
                else {"time_s": standings.times_s[rider], "behind_s": value}
            )
            for place, (rider, value) in enumerate(standings.ranking(jersey) if played.days else (), 1)
        ]

    ridden = [
        {"level": stage.level, "time_trial": stage.time_trial, "winner": who(first[0]) if first else None}
        | {"place": day.place, "overall": day.overall}
        for stage, first, day in zip(race.itinerary.stages, standings.stages, played.days, strict=False)
    ]
    return {
        "level": played.level,
        "name": race.itinerary.name,
        "seed": race.seed,
        "rider": played.racer.name,
        "aim": played.aim,
        "target": played.ambition().target,
        "grade": played.verdict().grade if race.is_over else None,
        "stage_count": len(race.itinerary.stages),
        "stages": ridden,
        "classifications": {jersey: rows(jersey) for jersey in JERSEYS},
        "out": [
            who(rider) | {"why": why, "stage": standings.left_on.get(rider)}
            for rider, why in standings.out.items()
        ],
    }


def _print(report: dict[str, Any]) -> None:
    stages = [
        (
            str(number),
            each["level"],
            each["winner"]["name"] if each["winner"] else "",
            str(each["place"] or "–"),
            str(each["overall"] or "–"),
        )
        for number, each in enumerate(report["stages"], 1)
    ]
    title = f"{report['name']}, seed {report['seed']}: {len(stages)} of {report['stage_count']} stages"
    title += f". {report['rider']}, aim {report['aim']}, top {report['target']}"
    print_table(
        title + (f": grade {report['grade']}" if report["grade"] else ""),
        (">", "Stage", "Winner", ">You", ">Overall"),
        stages,
    )
    for jersey, rows in report["classifications"].items():
        shown = [row for row in rows if row["place"] <= _ROWS[jersey] or row["player"]]
        cells = [
            (str(row["place"]), row["name"], row["team"], _figure(row), "yours" * row["player"])
            for row in shown
        ]
        if cells:
            print_table(jersey.capitalize(), (">", "Rider", "Team", ">", ""), cells)


def _figure(row: dict[str, Any]) -> str:
    if "points" in row:
        return str(row["points"])
    return minutes(row["time_s"]) if row["place"] == 1 else f"+{minutes(row['behind_s'])}"
