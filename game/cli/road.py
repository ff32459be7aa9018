"""`derny play road`, which has no screens: the staffs ride the race, and its result is given."""

import sys
from pathlib import Path

from game.cli.options import Outputs
from levels.courses import courses, find_course
from levels.peloton import peloton
from saves.export import riders_csv
from sim.core.engine import TO_THE_END
from sim.core.recording import ride_again
from sim.road.race import RoadRace, RoadResult
from sim.road.setup import RoadSetup
from sim.road.weather import draw_weather


def ride_road(level: str | None, seed: int, csv: Path | None, outputs: Outputs) -> RoadResult:
    name, course = find_course(next(iter(courses())) if level is None else level)
    if not course.has_elevation:
        print(f"{level} has no elevation, so it is raced as flat.", file=sys.stderr)
    setup = RoadSetup(name, course, peloton(), draw_weather(seed), seed, player_team=0)
    race = RoadRace(setup)
    if csv:
        trace = ride_again(race, [(TO_THE_END, ())]).trace
        outputs.write(csv, lambda: riders_csv(trace, [racer.name for racer in setup.racers]))
    race.ride()
    return race.result()
