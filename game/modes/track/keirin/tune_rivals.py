"""`make rivals`: tunes a legend's judgement by self-play, and writes it to `sim/track/keirin/tuned.py`."""

from itertools import product
from pathlib import Path

from rich.progress import track

from levels.catalogue import velodromes
from sim.track.keirin import tuned
from sim.track.keirin.judgement import weights_table
from sim.track.selfplay.evolve import evolve

MEETINGS = (*product(("outdoor-400", "indoor-250"), ("A3", "SS")), ("dome-333", "A1"))
SEED, GENERATIONS = 1, 300


def main() -> None:
    generations = evolve([(velodromes()[name], rank) for name, rank in MEETINGS], SEED, GENERATIONS)
    *_, last = track(generations, "Racing", GENERATIONS)
    Path(tuned.__file__).write_text(
        '"""The weights that self-play found. `make rivals` writes this file."""\n\n'
        f'LEGEND = """\n{weights_table(last.legend)}\n"""\n\n'
        f'# A simulated person\'s, for the lab\nPERSON = """\n{weights_table(last.person)}\n"""\n'
    )
    print("If the weights have changed, raise the keirin's MODEL_VERSION and run its lab.")


if __name__ == "__main__":
    main()
