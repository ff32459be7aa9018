"""`make rivals`: tunes the rivals' judgement by self-play, and writes it to `sim/track/keirin/tuned.py`."""

from itertools import product
from pathlib import Path

from msgspec.structs import replace
from rich.progress import track

from levels.catalogue import velodromes
from sim.track.keirin import tuned
from sim.track.keirin.judgement import Weights, read_weights, weights_table
from sim.track.selfplay import novice
from sim.track.selfplay.evolve import evolve
from sim.track.selfplay.polish import polish
from sim.track.setup import Air, Velodrome

SEED, GENERATIONS, ROUNDS, FEW_ROUNDS = 1, 300, 70, 24
CLUB_POLISH = 0.6  # share of the polishing that he keeps; with all of it, a plain kick wins too seldom
PRO_LEARNING = 0.25  # share of the way from the polished novice to a legend


def meetings() -> list[tuple[Velodrome, str]]:
    """The tracks and classes to tune on. A coming storm makes riders bold, so one meeting has it."""
    tracks = velodromes()
    stormy = replace(
        tracks["garden-285"], air=Air(temperature_c=30.0, humidity_percent=80.0, weather="storm-coming")
    )
    return [*product((tracks["outdoor-400"], tracks["indoor-250"]), ("A3", "SS")), (stormy, "SS")]


def levels(first: Weights, polished: Weights, legend: Weights) -> dict[str, Weights]:
    """`first` are the novice's weights, and `polished` the same once made true to real keirin."""
    club, pro = first + CLUB_POLISH * (polished - first), polished + PRO_LEARNING * (legend - polished)
    return {"CLUB": club, "PRO": pro, "LEGEND": legend}


def write(tables: dict[str, Weights]) -> None:
    heading = '"""The weights of the rivals, and of a simulated person. `make rivals` writes this file."""\n'
    texts = (f'\n{name} = """\n{weights_table(weights)}\n"""\n' for name, weights in tables.items())
    Path(tuned.__file__).write_text(heading + "".join(texts), "utf-8")


def main() -> None:
    *_, evolved = track(evolve(meetings(), SEED, GENERATIONS), "Racing", GENERATIONS)
    *_, legend = track(polish(evolved.legend, "legend", meetings(), SEED + 1, ROUNDS), "Polishing", ROUNDS)
    first = read_weights(novice.WEIGHTS)
    *_, polished = track(polish(first, "club", meetings(), SEED + 2, FEW_ROUNDS), "Polishing", FEW_ROUNDS)
    write(levels(first, polished, legend) | {"PERSON": evolved.person})
    print("If the weights have changed, raise the keirin's MODEL_VERSION and run its lab.")


if __name__ == "__main__":
    main()
