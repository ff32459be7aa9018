"""What a mode supplies, so that loading, stepping, pause, retry, saving and replay are written once."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast

from msgspec.structs import replace

from game.race.playback import SPEEDS, Playback
from game.race.podium import Podium
from game.race.sources import Source
from game.race.stakes import FOR_THE_WIN, Stakes
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import HELP, SLOWER_FASTER, Hint, Hints
from game.shell.scene import Scene
from game.shell.warm_up import Kernels
from game.ui.help import HelpPage
from levels.files import BadInputError
from saves.midway import SavedRace
from saves.run_file import Run
from saves.schema import RunSchema
from sim.core.events import Event
from sim.core.race import Race, View
from sim.core.recording import Recording
from sprites.canvas import Canvas

S = TypeVar("S")


class Broadcast(ABC):
    """A race's picture and sound. It reads only views and events, so it shows a replay as it does a race."""

    watched = 0  # the rider who has the camera
    stakes = FOR_THE_WIN  # for the words on the line

    @abstractmethod
    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        """`live` is whether to give tips."""

    @abstractmethod
    def player_is_out(self, view: View) -> bool:
        """Whether he has finished or fallen, with nothing more to do."""

    def draw_on_the_line(self, canvas: Canvas, view: View, won: View) -> None:
        """From a camera that stands at the finish, if the mode has one. `won` is as the winner crosses."""

    def run_out_s(self, view: View) -> float:
        """How long the picture should roll on from a race's last view, so that the winner is seen."""
        return 0.0

    def prepare(self, canvas: Canvas) -> Iterator[float]:
        """Builds sprites a few milliseconds at a time, and yields its progress."""
        return iter(())

    def follow(self, view: View, elapsed_s: float) -> None:
        """Moves the camera."""

    def watch_next(self, step: int) -> None:
        """Gives the camera and the dashboard to another rider."""

    def catch_up(self) -> None:
        """A replay has been scrubbed here, faster than scenery is built."""

    def change_camera(self) -> None:
        """Switches to the next kind of camera."""

    def react(self, event: Event) -> None:
        """Plays an event's sounds and jolts."""

    def ambience(self, view: View) -> Mapping[str, float]:
        """The level of each looping sound."""
        return {}

    def tension(self, view: View) -> float:
        """How far the music has built, from 0 to 1."""
        return 0.5


class Mode(ABC, Generic[S]):
    """One kind of race on screen, bound to one setup."""

    speeds: Sequence[float] = SPEEDS  # of playback
    saves_midway = False  # whether leaving it saves it, to be resumed
    saved: SavedRace | None = None  # what it resumes from
    saves_to: Path | None = None  # if not among the saved races
    # Only for a mode that adds to `RaceScene` or `ReplayScene`:
    race_scene: Callable[[Ride], Scene] | None = None
    replay_scene: Callable[[App, Mode[S], Run], Scene] | None = None

    def __init__(
        self, setup: S, schema: RunSchema[S, Any], kernels: Kernels | None, help: HelpPage, hints: Hints
    ) -> None:
        """`hints` name the keys that ride."""
        self.setup, self.schema, self.kernels, self.help, self.hints = setup, schema, kernels, help, hints
        self.demo = schema.is_demo(setup)

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def new_sources(self, app: App, race: Any) -> Sequence[Source]:
        """One for each player."""

    @abstractmethod
    def new_broadcast(self, app: App) -> Broadcast: ...

    @abstractmethod
    def retried(self) -> Self: ...

    @abstractmethod
    def show_results(self, ride: Ride, run: Run) -> None:
        """Swaps the race for its results screen, and pushes anything that should be seen first."""

    @property
    def name(self) -> str:
        """The mode's name, with which its title begins."""
        return f"{self.help.title} demo" if self.demo else self.help.title

    @property
    def stakes(self) -> Stakes:
        """What the race is for, unless its session says."""
        return FOR_THE_WIN

    @property
    def is_practice(self) -> bool:
        """Whether it begins part of the way along, and so never ranks."""
        return False

    def with_setup(self, **changes: Any) -> Self:
        """A fresh race of this mode, with these fields of its setup changed."""
        changed = copy(self)
        changed.setup, changed.saved = replace(cast("Any", self.setup), **changes), None
        return changed

    def new_race(self) -> Race[Any, Any]:
        return self.schema.race(self.setup)

    def new_playback(self, broadcast: Any, speed: float = 1.0) -> Playback:
        return Playback(speed, self.speeds)

    def prepare(self, app: App) -> Iterator[float]:
        """Builds its sprites, and yields its progress. It must not need the kernels."""
        return self.new_broadcast(app).prepare(app.canvas)

    def introduction(self, app: App, broadcast: Any, view: View) -> Scene | None:
        """What a person is shown before the start, over the picture of this view."""
        return None

    def change_dashboard(self, app: App) -> None:
        """Opens or folds the dashboard, in a mode where it folds."""

    def against(self, ghost_file: Path) -> Self:
        """The same race with that run as its ghost."""
        raise BadInputError(ghost_file, f"is declined: the {self.help.title.lower()} has no ghost")

    def podium(self, app: App, run: Run) -> Podium | None:
        """The podium of a race against others, wherever the player finished. None if nobody was placed."""
        return None

    def won_at_s(self, recording: Recording[Any]) -> float:
        """When the winner crossed the line, on the race clock."""
        return float(recording.result.riders[0].time_s)

    def medal(self, recording: Recording[Any]) -> str | None:
        return None


RETRY = Hint(Action.RETRY, "Retry")
WATCHING_KEYS = (
    Hint(Action.CAMERA, "Change camera"),
    Hint(SLOWER_FASTER, "Slower or faster playback"),
    Hint(Action.FULLSCREEN, "Fullscreen"),
)


class SessionRules(NamedTuple):
    """What a ride allows."""

    can_retry: bool = True  # or take a ghost, which is a retry too
    gives_tips: bool = True  # and news
    introduces: bool = True
    can_resume: bool = True  # where the mode saves midway
    leaving: str = "Leave the race"  # in the pause menu
    stakes: Stakes | None = None  # None leaves them to the mode


IN_A_CAREER = SessionRules(can_retry=False, leaving="Leave for now")


class Ride(NamedTuple):
    """A mode being played, with its session's rules and a callback for each run."""

    app: App
    mode: Mode[Any]
    on_run: Callable[[Run, bool], None] = lambda run, counts: None
    speed: float = 1.0  # of playback: a retry stays slowed
    rules: SessionRules = SessionRules()
    was_seen_out: bool = False  # its race came to an end by itself, and was not skipped

    @property
    def stakes(self) -> Stakes:
        return self.rules.stakes or self.mode.stakes

    @property
    def help(self) -> HelpPage:
        return self.with_common_keys(self.mode.help)

    def with_common_keys(self, page: HelpPage) -> HelpPage:
        return page._replace(keys=(*page.keys, *self.retry_hints, *WATCHING_KEYS, Hint(Action.BACK, "Pause")))

    @property
    def retry_hints(self) -> Hints:
        return [RETRY] if self.rules.can_retry else []

    @property
    def hints(self) -> Hints:
        """The hints with which every race's hint bar ends."""
        return [*self.retry_hints, HELP, Hint(Action.BACK, "Pause")]

    def retried(self) -> Ride:
        return self._replace(mode=self.mode.retried())

    def against(self, ghost_file: Path) -> Ride:
        return self._replace(mode=self.mode.against(ghost_file))
