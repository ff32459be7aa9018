"""`derny bench`: what a frame, a step and a launch cost on this machine."""

from game.cli.options import AsJson, print_json
from game.cli.tables import print_measures


def bench(as_json: AsJson = False) -> None:
    """Measure frames, the simulation, launching and memory. It takes a few minutes."""
    from game.cli.bench.suite import measure_everything

    figures = measure_everything()
    if as_json:
        print_json({key: round(measure.value, 3) for key, measure in figures.items()})
    else:
        print_measures("Bench", figures.values(), "Budget")
