"""From a stored run back to a race or a replay."""

from msgspec.structs import replace

from game.modes.descent.mode import DescentMode
from game.modes.lanes.mode import LaneMode
from game.modes.road.mode import RoadMode
from game.modes.track.trial.mode import TrialMode, own_setup
from game.modes.track.unpaced.mode import bunch_mode
from game.race.live import start
from game.race.loading import LoadingScene
from game.race.mode import Mode, Ride
from game.race.timed.ghost import Ghost
from game.shell.app import App
from game.shell.scene import Scene
from saves.run_file import Run
from sim.descent.setup import DescentSetup
from sim.lanes.rules import LaneSetup
from sim.road.setup import RoadSetup
from sim.track.setup import KeirinSetup


def mode_of(run: Run) -> Mode:
    if isinstance(run.setup, KeirinSetup):
        return bunch_mode(run.setup)
    if isinstance(run.setup, LaneSetup):
        return LaneMode(run.setup)
    if isinstance(run.setup, RoadSetup):
        return RoadMode(run.setup)
    if isinstance(run.setup, DescentSetup):
        return DescentMode(run.setup, ghost=None)
    return TrialMode(run.setup, ghost=None)


def watch(app: App, run: Run) -> Scene:
    mode = mode_of(run)
    return LoadingScene(app, mode, lambda: mode.new_replay(app, run))


def race_or_watch(app: App, run: Run) -> Scene:
    """A run with a time is raced as a ghost, on its own course and in its own class."""
    if run.header.summary.timing is None:
        return watch(app, run)
    theirs = run.setup
    if isinstance(theirs, DescentSetup):
        return start(
            Ride(app, DescentMode(replace(theirs, rider=app.settings.name, demo=False), Ghost.of(run)))
        )
    setup = own_setup(app.settings, theirs.mode, theirs.level, theirs.velodrome, theirs.rank)
    return start(Ride(app, TrialMode(setup, Ghost.of(run))))
