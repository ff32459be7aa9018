"""What a mode supplies so that loading, playback, pause, retry, saving and replay can be shared."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from game.race.controls import KeyControls
from game.shell.actions import Hints
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.help import HelpPage
from saves.run_file import Run
from sim.core.events import Event
from sim.core.race import Race, View
from sim.core.recording import Recording
from sprites.canvas import Canvas


class Broadcast(Protocol):
    """A race's picture and sound. It reads only views and events, so it shows a replay as it does a race."""

    def follow(self, view: View, elapsed_s: float) -> None:
        """Moves the camera."""

    def watch_next(self, step: int) -> None:
        """Gives the camera and the dashboard to another rider."""

    def change_camera(self) -> None: ...

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None: ...

    def react(self, event: Event) -> None:
        """Sounds and jolts."""

    def ambience(self, view: View) -> Mapping[str, float]: ...

    def player_is_out(self, view: View) -> bool:
        """Finished or fallen, with nothing more to do."""


class Mode(Protocol):
    """One kind of race, bound to one setup."""

    @property
    def setup(self) -> Any: ...

    @property
    def engine(self) -> str:
        """Whose kernels it needs warm."""

    @property
    def demo(self) -> bool: ...

    @property
    def title(self) -> str: ...

    @property
    def help(self) -> HelpPage: ...

    def new_scene(self, ride: Ride) -> Scene: ...

    def prepare(self, app: App) -> Iterator[float]:
        """Builds sprites a few milliseconds at a time, and yields its progress. It needs no kernels."""

    def new_replay(self, app: App, run: Run) -> Scene: ...

    def retried(self) -> Mode: ...

    def against(self, ghost_file: Path) -> Mode:
        """The same race with that run as its ghost, or a BadInputError that says why not."""

    def show_results(self, ride: Ride, run: Run) -> None:
        """Swaps the race for its results screen, and pushes anything that should be seen first."""


class SteadyMode(Mode, Protocol):
    """One whose steps are all alike, and which is played at one speed. `RaceScene` can run it."""

    @property
    def hints(self) -> Hints: ...

    def new_race(self) -> Race[Any, Any]: ...

    def new_controls(self, app: App, race: Any) -> KeyControls: ...

    def new_broadcast(self, app: App) -> Broadcast: ...

    def medal(self, recording: Recording[Any]) -> str | None: ...


WATCHING_KEYS = (("C", "Change camera"), ("−  =", "Slower or faster playback"), ("F", "Fullscreen"))


class SessionRules(NamedTuple):
    """What a ride allows."""

    retries: bool = True  # or takes a ghost, which is a retry too
    advises: bool = True  # with tips and news
    resumes: bool = True  # where the race can be saved midway
    leaving: str = "Leave the race"


IN_A_CAREER = SessionRules(retries=False, leaving="Leave for now")
IN_A_LESSON = SessionRules(retries=False, advises=False, resumes=False, leaving="Skip the lesson")


class Ride(NamedTuple):
    """A mode being played, and who wants each run of it."""

    app: App
    mode: Mode
    on_run: Callable[[Run, bool], None] = lambda run, finished: None
    speed: float = 1.0  # of playback: a retry stays slowed
    terms: SessionRules = SessionRules()

    @property
    def help(self) -> HelpPage:
        page = self.mode.help
        return page._replace(keys=(*page.keys, *self.retry_hints, *WATCHING_KEYS, ("ESC", "Pause")))

    @property
    def retry_hints(self) -> Hints:
        return [("R", "Retry")] * self.terms.retries

    @property
    def hints(self) -> Hints:
        """Those that end every race's hints."""
        return [*self.retry_hints, ("H", "Help"), ("ESC", "Pause")]

    def retried(self) -> Ride:
        return self._replace(mode=self.mode.retried())

    def against(self, ghost_file: Path) -> Ride:
        return self._replace(mode=self.mode.against(ghost_file))
