"""The velodrome's five modes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from game.modes.options import RaceRequest
from game.modes.spec import Levels, MedalRules, MenuTile, ModeSpec, TextTable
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
from game.ui.posters import OnTrack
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


def _track_titles() -> dict[str, str]:
    return {name: track.name for name, track in velodromes().items()}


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

        if self is KEIRIN:
            return KeirinSetUp(app)
        app.remember(app.settings.of(schemas.UnpacedChoices), mode=self.name)
        return UnpacedSetUp(app)

    def medal_rules(self) -> MedalRules:
        choices = schemas.KeirinChoices if self is KEIRIN else schemas.UnpacedChoices
        return MedalRules(choices, _track_titles(), "rivals")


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

        app.remember(app.settings.of(schemas.TrialChoices), mode=self.name)
        return TrialSetUp(app)

    def medal_rules(self) -> MedalRules:
        return MedalRules(schemas.TrialChoices, _track_titles(), "time")


_KEIRIN_TILE = MenuTile(
    "Track",
    "Keirin",
    "One minute, one sprint",
    "Follow the derny, shelter on a wheel, then sprint for the line. For one player or two.",
    OnTrack("indoor-250", 60, 27, ((-1, 0.9), (1.6, 0.8), (-3.6, 0.9), (-2.6, 2.1)), derny_ahead_m=4.6),
)
_SPRINT_TILE = MenuTile(
    "Track",
    "Sprint",
    "A duel of nerve",
    "Two riders stalk each other on the banking, until one of them jumps. For one player or two.",
    OnTrack("boards-200", 45, 30, ((-0.8, 5.6), (1.6, 4.0)), aside_m=1.0),
)
_ELIMINATION_TILE = MenuTile(
    "Track",
    "Elimination",
    "Last rider out",
    "At every sprint, the last rider over the line leaves the race. For one player or two.",
    OnTrack(
        "night-400",
        1,
        26,
        ((-1.2, 3.3), (3.6, 0.8), (2.8, 2.1), (1.0, 0.7), (0.1, 2.0), (-1.8, 0.7), (1.7, 3.5)),
        aside_m=0.1,
    ),
)
_KILO_TILE = MenuTile(
    "Track",
    "Kilo",
    "From a standing start",
    "A kilometre against the clock and your own ghost. Start hard, and die as late as you can.",
    OnTrack("castle-333", 80, 21, ((0, 0.5), (3.8, 0.9)), ghosts=True, aside_m=-1.9),
)
_FLYING_TILE = MenuTile(
    "Track",
    "Flying 200 m",
    "Flat out off the banking",
    "Wind up along the fence, dive for the black line, and hold your speed for 200 m.",
    OnTrack("altitude-250", 70, 26, ((0, 6.0), (3, 5.2)), ghosts=True, aside_m=1.3),
)

KEIRIN = _BunchSpec(schemas.KEIRIN, "Keirin", FieldOptions, KEIRIN_KERNELS, _KEIRIN_TILE, lab_of("keirin"))
SPRINT = _BunchSpec(
    schemas.SPRINT, "Match sprint", SprintOptions, UNPACED_KERNELS, _SPRINT_TILE, lab_of("sprint")
)
ELIMINATION = _BunchSpec(
    schemas.ELIMINATION,
    "Elimination",
    FieldOptions,
    UNPACED_KERNELS,
    _ELIMINATION_TILE,
    lab_of("elimination"),
)
KILO = _TrialSpec(schemas.KILO, "Kilo", TrialOptions, TRIAL_KERNELS, _KILO_TILE, lab_of("kilo"))
FLYING_200 = _TrialSpec(
    schemas.FLYING_200, "Flying 200 m", TrialOptions, TRIAL_KERNELS, _FLYING_TILE, lab_of("200m")
)
