"""`derny levels`."""

from game.cli.options import AsJson, print_json
from game.cli.tables import print_table
from levels.catalogue import velodromes
from levels.challenges import DAILY, descents, find_descent
from levels.courses import courses
from levels.lanes import lane_levels
from sim.descent.road import bends_of
from sim.road.reading import read_course
from sim.track.oval import banking_deg
from sim.track.setup import TRACK_MODES


def levels(as_json: AsJson = False) -> None:
    """List what can be raced."""
    if as_json:
        roads = [{"name": name, "mode": "descent"} for name in (*descents(), DAILY)]
        roads += [
            {"name": name, "mode": "road", "terrain": read_course(course).terrain}
            for name, course in courses().items()
        ]
        roads += [{"name": name, "mode": "lanes"} for name in lane_levels()]
        print_json([{"name": name, "mode": mode} for mode in TRACK_MODES for name in velodromes()] + roads)
        return
    rows = [
        (
            name,
            track.name,
            f"{track.lap_m:.0f} m",
            track.surface,
            f"{banking_deg(track):.0f}°",
            f"{track.air.altitude_m:.0f} m",
            f"{track.keirin.sprint_m:.0f} m",
        )
        for name, track in velodromes().items()
    ]
    print_table(
        f"Velodromes, for {', '.join(TRACK_MODES)}",
        ("Level", "Name", ">Lap", "Surface", ">Banking", ">Altitude", ">Keirin"),
        rows,
    )
    descent_rows = [
        (
            name,
            road.name,
            f"{road.length_m:.0f} m",
            f"{road.grade:.0%}",
            f"{road.friction:g}",
            str(len(bends_of(road))),
        )
        for name, road in map(find_descent, (*descents(), DAILY))
    ]
    print_table("Descents", ("Level", "Name", ">Length", ">Grade", ">Friction", ">Bends"), descent_rows)
    course_rows = []
    for name, course in courses().items():
        reading = read_course(course)
        length, ascent = f"{reading.distance_m / 1000:.0f} km", f"{reading.ascent_m:,.0f} m"
        course_rows.append((name, course.name, reading.terrain, length, ascent, str(len(reading.climbs))))
    print_table("Road courses", ("Level", "Name", "Terrain", ">Length", ">Ascent", ">Climbs"), course_rows)
    lane_rows = [
        (
            name,
            f"{rules.distance_m:,.0f} m",
            f"{rules.teams} of {rules.riders}",
            str(rules.lanes),
            f"{rules.energy:,.0f}",
        )
        for name, rules in lane_levels().items()
    ]
    print_table("Lane races", ("Level", ">Length", ">Teams", ">Lanes", ">Energy"), lane_rows)
