"""A road race's result on the terminal."""

from game.cli.tables import print_table
from game.ui.words import minutes
from sim.road.result import RoadPlacing, RoadResult


def print_road_result(result: RoadResult) -> None:
    winner_s = result.riders[0].time_s or 0.0
    rows = [
        (
            str(rider.place),
            rider.name,
            rider.team,
            _behind(rider, winner_s),
            ", ".join(["yours"] * rider.player + ["breakaway"] * rider.breakaway),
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
        return "crashed" if rider.status == "crashed" else "did not finish"
    if rider.place == 1:
        return minutes(winner_s)
    return f"+{minutes(rider.time_s - winner_s)}"
