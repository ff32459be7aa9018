"""`derny play road`, which has no screens: the staffs ride the race, and its result is given."""

import sys
from datetime import timedelta
from pathlib import Path

from game.cli.options import Outputs
from game.cli.tables import print_table
from levels.courses import courses, find_course
from levels.peloton import peloton
from saves.export import riders_csv
from sim.core.engine import TO_THE_END
from sim.core.recording import ride_again
from sim.road.race import RoadPlacing, RoadRace, RoadResult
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


def print_road_result(result: RoadResult) -> None:
    winner_s = result.riders[0].time_s or 0.0
    rows = [
        (
            str(rider.place),
            rider.name,
            rider.team,
            _behind(rider, winner_s),
            ", ".join(["your leader"] * rider.player + ["breakaway"] * rider.breakaway),
        )
        for rider in result.riders
    ]
    facts = [f"{result.terrain}, {result.distance_m / 1000:.1f} km"]
    facts[0] += f" at {3.6 * result.distance_m / winner_s:.1f} km/h" if winner_s else ", with no finisher"
    facts.append(f"wind {result.wind_mps:g} m/s from {result.wind_from_deg}°")
    facts.append("rain" if result.rain else "dry")
    title = f"road, {result.level}, seed {result.seed}: {'; '.join(facts)}"
    print_table(title, (">", "Rider", "Team", ">Time", ""), rows)


def _behind(rider: RoadPlacing, winner_s: float) -> str:
    if rider.time_s is None:
        return "crashed" if rider.status == "crashed" else "outside the time limit"
    if rider.place == 1:
        return str(timedelta(seconds=int(winner_s)))
    minutes, seconds = divmod(int(rider.time_s - winner_s), 60)
    return f"+{minutes}:{seconds:02}"
