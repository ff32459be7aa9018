"""The velodrome's five modes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from game.modes.options import RaceRequest
from game.modes.spec import Levels, MenuRow, ModeSpec, TextTable
from game.modes.track.kernels import KEIRIN_KERNELS, TRIAL_KERNELS, UNPACED_KERNELS
from game.modes.track.lab import lab_of
from game.modes.track.options import (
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
from sim.track.setup import TRACK_MODES, KeirinSetup, TrialSetup, Velodrome

if TYPE_CHECKING:
    from game.modes.bench import Bench
    from game.race.mode import Mode
    from game.shell.app import App
    from game.shell.scene import Scene

S = TypeVar("S")
P = TypeVar("P")
B = TypeVar("B", bound=KeirinSetup)


def _level_row(name: str, track: Velodrome) -> tuple[str, ...]:
    lap, altitude, keirin = (f"{m:.0f} m" for m in (track.lap_m, track.air.altitude_m, track.keirin.sprint_m))
    return name, track.name, lap, track.surface, f"{banking_deg(track):.0f}°", altitude, keirin


class _TrackSpec(ModeSpec[S, P]):
    def levels(self) -> Levels:
        rows = [_level_row(name, track) for name, track in velodromes().items()]
        headings = ("Level", "Name", ">Lap", "Surface", ">Banking", ">Altitude", ">Keirin")
        table = TextTable(f"Velodromes, for {', '.join(TRACK_MODES)}", headings, rows)
        return Levels([{"name": name} for name in velodromes()], table)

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

        setup = trial_from(self.name, request, options)
        return TrialMode(setup, demo=request.demo, own_gear=bool(options.gear))

    def against(self, app: App, run: Run) -> Mode[TrialSetup]:
        from game.modes.track.trial.mode import TrialMode
        from game.race.timed.ghost import Ghost

        choices = replace(app.settings.of(schemas.TrialChoices), mode=self.name, rank=run.setup.rank)
        setup = trial_setup(app.settings.name, choices, run.setup.level, run.setup.velodrome)
        return TrialMode(setup, Ghost.of(run))

    def set_up_screen(self, app: App) -> Scene:
        from game.modes.track.trial.set_up import TrialSetUp

        return TrialSetUp(app)


_KEIRIN_ROW = MenuRow(10, "Keirin", "Follow the derny, shelter on a wheel, then sprint for the line.")
_UNPACED_ROW = MenuRow(
    40, "Sprint, elimination", "A duel of nerve on the banking, or last rider out at every sprint."
)
_TRIALS_ROW = MenuRow(
    50, "Time trials", "The kilo and the flying 200 m, against the clock and your own ghost."
)

KEIRIN = _BunchSpec(schemas.KEIRIN, "Keirin", FieldOptions, KEIRIN_KERNELS, _KEIRIN_ROW, lab_of("keirin"))
SPRINT = _BunchSpec(
    schemas.SPRINT, "Match sprint", SprintOptions, UNPACED_KERNELS, _UNPACED_ROW, lab_of("sprint")
)
ELIMINATION = _BunchSpec(
    schemas.ELIMINATION, "Elimination", FieldOptions, UNPACED_KERNELS, None, lab_of("elimination")
)
KILO = _TrialSpec(schemas.KILO, "Kilo", TrialOptions, TRIAL_KERNELS, _TRIALS_ROW, lab_of("kilo"))
FLYING_200 = _TrialSpec(schemas.FLYING_200, "Flying 200 m", TrialOptions, TRIAL_KERNELS, None, lab_of("200m"))
