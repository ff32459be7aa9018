"""The probe of how soon the records open."""

import time
from datetime import timedelta

from msgspec.structs import replace

from game.cli.launch import open_app
from game.menus.records.grid import RecordsGrid
from game.modes.options import RaceRequest
from game.modes.track.options import TrialOptions
from game.modes.track.spec import KILO
from game.shell.warm_up import freeze_long_lived_objects
from saves.run_file import SUFFIX, new_run, pack_run
from sim.core.engine import TO_THE_END
from sim.core.recording import replay_commands

_STORED_RUNS = 5000


def records() -> dict[str, float]:
    """From nothing read to the first frame of the Records screen, with 5,000 kilos on one board."""
    app = open_app(headless=True)
    race = (mode := KILO.from_options(RaceRequest(demo=True), TrialOptions("SS"))).new_race()
    run = new_run(mode.setup, replay_commands(race, [(TO_THE_END, ())]))
    body = run.content[-run.header.body_bytes :]
    app.library.folder.mkdir(parents=True, exist_ok=True)
    for number in range(_STORED_RUNS):
        header = replace(run.header, date=run.header.date - timedelta(hours=number * 37 % _STORED_RUNS))
        (app.library.folder / f"{number}{SUFFIX}").write_bytes(pack_run(header, body))
    freeze_long_lived_objects()
    began_s = time.perf_counter()
    app.push(RecordsGrid(app))
    app.draw()
    return {"open_ms": 1000 * (time.perf_counter() - began_s), "kilo_kb": len(run.content) / 1000}
