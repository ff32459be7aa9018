"""The velodrome's five modes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from game.modes.lab import Lab
from game.modes.options import RaceRequest
from game.modes.spec import Levels, MenuRow, ModeSpec, TextTable
from game.modes.track.kernels import KEIRIN_KERNELS, TRIAL_KERNELS, UNPACED_KERNELS
from game.modes.track.lab import KeirinLabOptions, track_lab
from game.modes.track.options import (
    ClassOption,
    FieldOptions,
    SprintOptions,
    TrialOptions,
    bunch_from,
    trial_from,
    trial_setup,
)
from levels.catalogue import velodromes
from saves.run_file import Run
from saves.schemas import track as schemas
from sim.track.oval import banking_deg
from sim.track.setup import TRACK_MODES, KeirinSetup, TrialSetup

if TYPE_CHECKING:
    from game.modes.bench import Bench
    from game.race.mode import Mode
    from game.shell.app import App
    from game.shell.scene import Scene

S = TypeVar("S")
P = TypeVar("P")
B = TypeVar("B", bound=KeirinSetup)


class _TrackSpec(ModeSpec[S, P]):
    def levels(self) -> Levels:
        rows = [
            (
                name,
                track.name,
                f"{track.lap_m:.0f} m",
                track.surface,
                f"{banking_deg(track):.0f}°",
                f"{track.air.altitude_m:.0f} m",
                f"{track.keirin.sprint_m:.0f} m",
            )
            for name, track in velodromes().items()
        ]
        headings = ("Level", "Name", ">Lap", "Surface", ">Banking", ">Altitude", ">Keirin")
        return Levels(
            [{"name": name} for name in velodromes()],
            TextTable(f"Velodromes, for {', '.join(TRACK_MODES)}", headings, rows),
        )

    def bench(self) -> Bench | None:
        from game.modes.track.bench import BENCHES

        return BENCHES.get(self.name)


class _BunchSpec(_TrackSpec[B, SprintOptions]):
    def mode(self, setup: KeirinSetup) -> Mode[Any]:
        from game.modes.track.unpaced.mode import bunch_mode

        return bunch_mode(setup)

    def from_options(self, request: RaceRequest, options: SprintOptions) -> Mode[B]:
        return self.mode(bunch_from(self.name, request, options))

    def set_up_screen(self, app: App) -> Scene:
        from game.modes.track.keirin.set_up import KeirinSetUp
        from game.modes.track.unpaced.set_up import UnpacedSetUp

        return KeirinSetUp(app) if self is KEIRIN else UnpacedSetUp(app)


class _TrialSpec(_TrackSpec[TrialSetup, TrialOptions]):
    def mode(self, setup: TrialSetup) -> Mode[TrialSetup]:
        from game.modes.track.trial.mode import TrialMode

        return TrialMode(setup, ghost=None)

    def from_options(self, request: RaceRequest, options: TrialOptions) -> Mode[TrialSetup]:
        from game.modes.track.trial.mode import TrialMode

        return TrialMode(
            trial_from(self.name, request, options), demo=request.demo, own_gear=bool(options.gear)
        )

    def against(self, app: App, run: Run) -> Mode[TrialSetup]:
        from game.modes.track.trial.mode import TrialMode
        from game.race.timed.ghost import Ghost

        choices = replace(app.settings.of(schemas.TrialChoices), mode=self.name, rank=run.setup.rank)
        return TrialMode(
            trial_setup(app.settings.name, choices, run.setup.level, run.setup.velodrome), Ghost.of(run)
        )

    def set_up_screen(self, app: App) -> Scene:
        from game.modes.track.trial.set_up import TrialSetUp

        return TrialSetUp(app)


def _lab(mode: str, options: type[ClassOption] = ClassOption) -> Lab[ClassOption]:
    return Lab(options, partial(track_lab, mode))


_KEIRIN_ROW = MenuRow(10, "Keirin", "Follow the derny, shelter on a wheel, then sprint for the line.")
_UNPACED_ROW = MenuRow(
    40, "Sprint, elimination", "A duel of nerve on the banking, or last rider out every second lap."
)
_TRIALS_ROW = MenuRow(
    50, "Time trials", "The kilo and the flying 200 m, against the clock and your own ghost."
)

KEIRIN = _BunchSpec(
    schemas.KEIRIN, "Keirin", FieldOptions, KEIRIN_KERNELS, _KEIRIN_ROW, _lab("keirin", KeirinLabOptions)
)
SPRINT = _BunchSpec(
    schemas.SPRINT, "Match sprint", SprintOptions, UNPACED_KERNELS, _UNPACED_ROW, _lab("sprint")
)
ELIMINATION = _BunchSpec(
    schemas.ELIMINATION, "Elimination", FieldOptions, UNPACED_KERNELS, None, _lab("elimination")
)
KILO = _TrialSpec(schemas.KILO, "Kilo", TrialOptions, TRIAL_KERNELS, _TRIALS_ROW, _lab("kilo"))
FLYING_200 = _TrialSpec(schemas.FLYING_200, "Flying 200 m", TrialOptions, TRIAL_KERNELS, None, _lab("200m"))
