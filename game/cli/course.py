"""`derny course`."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from game.cli.options import AsJson, Outputs, output_option, print_json, refuse_overwriting
from game.cli.tables import print_table
from levels.courses import map_course
from levels.roads.bends import hairpins_m, least_radius_m
from levels.segments import Segment, find_segment, is_segment, named_segment
from levels.segments.stretches import Stretch, offered_stretches
from saves.export import centre_line_csv
from saves.routes import RouteLibrary
from sim.bunch.road import GRAVEL, Road
from sim.road.course import Course
from sim.road.reading import Climb, CourseFeatures, Sector, read_course

_COURSES = (
    "A name from `derny levels`, a drawn course such as hilly-17, or a TOML, GPX, TCX or FIT file. "
    "A route may be gzipped."
)


def course(
    name_or_file: Annotated[str, typer.Argument(metavar="NAME|FILE", help=_COURSES)],
    csv: Annotated[Path | None, output_option("Write the road's centre line.")] = None,
    as_json: AsJson = False,
) -> None:
    """Read a road course or a segment: its terrain, climbs, bends and finale."""
    refuse_overwriting([name_or_file], [("--csv", csv)])
    path, outputs = Path(name_or_file), Outputs()
    segment = (
        find_segment(name_or_file) if path.is_file() and is_segment(path) else named_segment(name_or_file)
    )
    road = _show_segment(segment, as_json) if segment else _show_course(name_or_file, as_json)
    outputs.write(csv, lambda: centre_line_csv(road))
    outputs.raise_any_failure()


def _show_segment(segment: Segment, as_json: bool) -> Road:
    road = segment.road
    if as_json:
        print_json({"level": segment.level, "name": road.name, **_road_facts(road), "notes": []})
    else:
        print(f"{road.name}: {segment.kind}, {_km(road.length_m)} km\n{_bends_line(road)}")
    return road


def _show_course(name_or_file: str, as_json: bool) -> Road:
    mapped = map_course(name_or_file, RouteLibrary())
    reading, stretches = read_course(mapped.course), offered_stretches(mapped.road)
    if as_json:
        road = {**_road_facts(mapped.road), "stretches": [_rounded(each) for each in stretches]}
        print_json({"level": mapped.level, **_facts(mapped.course, reading), **road, "notes": mapped.notes})
    else:
        _print_summary(mapped.course, reading, _bends_line(mapped.road), mapped.notes)
        _print_features(reading)
        _print_stretches(stretches)
    return mapped.road


def _road_facts(road: Road) -> dict[str, Any]:
    return {
        "road_length_m": round(road.length_m, 1),
        "hairpins": len(hairpins_m(road)),
        "least_radius_m": round(least_radius_m(road), 1),
    }


def _bends_line(road: Road) -> str:
    hairpins = len(hairpins_m(road))
    counted = f"{hairpins or 'no'} hairpin{'' if hairpins == 1 else 's'}"
    return f"The road has {counted}, and a least radius of {least_radius_m(road):,.0f} m."


def _facts(road: Course, reading: CourseFeatures) -> dict[str, Any]:
    return {
        "name": road.name,
        "terrain": reading.terrain,
        "distance_m": round(reading.distance_m / road.laps, 1),
        "ascent_m": round(reading.ascent_m / road.laps, 1),
        "has_elevation": road.has_elevation,
        "laps": road.laps,
        "race_distance_m": round(reading.distance_m, 1),
        "race_ascent_m": round(reading.ascent_m, 1),
        "finale_from_m": round(reading.finale_from_m, 1),
        "climbs": [_rounded(climb) for climb in reading.climbs],
        "walls": [_rounded(wall) for wall in reading.walls],
        "sectors": [{**_rounded(sector), **_paving(sector)} for sector in reading.sectors],
    }


def _rounded(feature: msgspec.Struct) -> dict[str, Any]:
    return {
        field: round(value, 4 if field == "grade" else 1) if isinstance(value, float) else value
        for field, value in msgspec.structs.asdict(feature).items()
    }


def _paving(sector: Sector) -> dict[str, Any]:
    if sector.surface == GRAVEL:
        return {"surface": "gravel", "stars": None}
    return {"surface": "cobbles", "stars": sector.surface}


def _print_summary(road: Course, reading: CourseFeatures, bends_line: str, notes: tuple[str, ...]) -> None:
    size = f"{_km(reading.distance_m)} km, {reading.ascent_m:,.0f} m of ascent"
    print(f"{road.name}: {reading.terrain}, {size}")
    if road.laps > 1:
        lap_m, lap_ascent_m = reading.distance_m / road.laps, reading.ascent_m / road.laps
        print(f"A loop, ridden as {road.laps} laps of {_km(lap_m)} km and {lap_ascent_m:,.0f} m of ascent.")
    print(bends_line)
    if not road.has_elevation:
        print("The file has no elevation, so it races as flat.")
    if notes:
        print(" ".join(notes))
    to_go_m = reading.distance_m - reading.finale_from_m
    print(f"The finale starts at km {_km(reading.finale_from_m)}, with {_km(to_go_m)} km to go.\n")


def _print_features(reading: CourseFeatures) -> None:
    def place(from_m: float, to_m: float) -> tuple[str, ...]:
        return _km(from_m), _km(to_m - from_m), _km(reading.distance_m - to_m)

    climbs = [(*place(climb.from_m, climb.to_m), *_climb_cells(climb)) for climb in reading.climbs]
    walls = [(*place(wall.from_m, wall.to_m), f"{wall.grade:.1%}") for wall in reading.walls]
    sectors = [(*place(sector.from_m, sector.to_m), _surface_cell(sector)) for sector in reading.sectors]
    for title, headings, rows in (
        ("Climbs", (">Grade", ">Gain", ">Difficulty", "Category"), climbs),
        ("Walls", (">Grade",), walls),
        ("Sectors", ("Surface",), sectors),
    ):
        if rows:
            print_table(title, (">From km", ">Length km", ">Then km to go", *headings), rows)


def _print_stretches(stretches: list[Stretch]) -> None:
    rows = [
        (_km(each.from_m), _km(each.to_m), f"{each.grade:.1%}", each.kind)
        for each in stretches
        if each.kind not in ("cobbles", "gravel")
    ]
    if rows:
        print_table("To ride as segments", (">From km", ">To km", ">Grade", "Kind"), rows)
        print("These kilometres are for --from and --to. They leave out any wandering at stops.")


def _climb_cells(climb: Climb) -> tuple[str, ...]:
    return f"{climb.grade:.1%}", f"{climb.gain_m:,.0f} m", f"{climb.difficulty:.0f}", climb.category


def _surface_cell(sector: Sector) -> str:
    return "gravel" if sector.surface == GRAVEL else "cobbles " + "*" * sector.surface


def _km(distance_m: float) -> str:
    return f"{distance_m / 1000:.1f}"
