"""What a mode supplies so that loading, playback, pause, retry, replay and export can be shared."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from game.app import App
from game.keys import Keys
from game.scene import Scene
from game.ui.help import HelpPage
from sim.core.events import Event
from sim.core.race import Placing, Race, View
from sim.core.recording import Recording
from sprites.canvas import Canvas

C = TypeVar("C")
P = TypeVar("P", bound=Placing)

Hints = Sequence[tuple[str, str]]


class Broadcast(Protocol):
    """A race's picture and sound. It reads only views and events, so it shows a replay as it does a race."""

    def prepare(self, canvas: Canvas) -> Iterator[float]:
        """Builds sprites a few milliseconds at a time, and yields its progress."""

    def follow(self, view: View, elapsed_s: float) -> None:
        """Moves the camera."""

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None: ...

    def draw_finish(self, canvas: Canvas, view: View) -> None:
        """The riders alone, from a camera on the line."""

    def react(self, event: Event) -> None:
        """Sounds and jolts."""

    def ambience(self, view: View) -> Mapping[str, float]: ...

    def player_is_out(self, view: View) -> bool:
        """Finished or fallen, with nothing more to do."""


class Mode(Protocol[C, P]):
    """One kind of race, bound to one setup."""

    @property
    def engine(self) -> str:
        """Whose kernels it needs warm."""

    @property
    def title(self) -> str: ...

    @property
    def hints(self) -> Hints: ...

    @property
    def help(self) -> HelpPage: ...

    def new_race(self) -> Race[C, P]: ...

    def new_controls(self) -> Callable[[Keys], Sequence[C]]: ...

    def new_broadcast(self, app: App) -> Broadcast: ...

    def retried(self) -> Mode[C, P]: ...

    def close_finish_s(self, recording: Recording[P]) -> float | None:
        """The moment to replay slowly before the results, if there is one."""

    def results(self, ride: Ride, recording: Recording[P]) -> Scene: ...

    def csv(self, recording: Recording[P]) -> bytes: ...


class Ride(NamedTuple):
    """A mode being played, and who wants to hear how it ends."""

    app: App
    mode: Mode[Any, Any]
    on_finish: Callable[[Mode[Any, Any], Recording[Any]], None] = lambda mode, recording: None

    def retried(self) -> Ride:
        return self._replace(mode=self.mode.retried())
