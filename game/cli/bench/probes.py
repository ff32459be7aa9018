"""`python -m game.cli.bench.probes NAME [ARGUMENTS]` prints one measurement as JSON."""

import json
import sys
from collections.abc import Callable

import game.cli.main  # noqa: F401 (a real launch pays for importing the command line)
from game.cli.bench.careers import career_year, season
from game.cli.bench.frames import bare_copy, frames, road_frames
from game.cli.bench.kernels import kernel_step, lanes, road, simulation, solving
from game.cli.bench.opening import launch, records

if __name__ == "__main__":
    probes: list[Callable[..., object]] = [
        launch,
        simulation,
        frames,
        road_frames,
        road,
        lanes,
        bare_copy,
        kernel_step,
        career_year,
        season,
        solving,
        records,
    ]
    print(json.dumps({probe.__name__: probe for probe in probes}[sys.argv[1]](*sys.argv[2:])))
