"""Running the game for one race from the command line, with its screenshots and files."""

import io
from pathlib import Path
from typing import Any

import pygame

from game.cli.options import Outputs
from game.cli.play_options import Shot
from game.race.live import RaceScene, race_scene, start
from game.race.mode import Mode, Ride
from game.race.results import ResultsScene
from game.shell.app import App
from game.shell.key_script import read_key_script
from game.shell.scene import Scene
from levels.files import BadInputError
from saves.run_file import Run


class OneRace:
    """Rides a mode and its retries, and reports the last run that finished, or else the one that was left."""

    def __init__(
        self,
        app: App,
        mode: Mode[Any],
        outputs: Outputs,
        shots: list[Shot],
        save: Path | None,
        csv: Path | None,
    ) -> None:
        self._app, self._ride = app, Ride(app, mode, self._report)
        self._outputs, self._shots, self._save, self._csv = outputs, list(shots), save, csv
        self._racing: RaceScene | None = None
        self._run: Run | None = None
        self._finished = False

    def run(self, key_script: Path | None) -> Run | None:
        """Returns None if the window was closed before the race had loaded."""
        if key_script:
            self._app.script, self._app.scripted = read_key_script(key_script), True
        self._app.push(race_scene(self._ride) if self._app.headless else start(self._ride))
        self._app.run(self._ride.mode.kernels, self._after_frame)
        missed = "the race ended before its time"
        self._outputs.failures += [BadInputError(f"--shot {shot.path}", missed) for shot in self._shots]
        return self._run

    def _report(self, run: Run, finished: bool) -> None:
        if finished or not self._finished:
            self._run, self._finished = run, finished
            self._outputs.write(self._save, lambda: run.content)
            self._outputs.write(self._csv, run.csv)

    def _after_frame(self) -> None:
        app = self._app
        base = app.scenes[0] if app.scenes else None
        if isinstance(base, RaceScene):
            self._racing = base
            self._shoot(app.scenes[-1], self._due_by(base.time_s))
            if app.headless and not app.showing(base) and not app.script:
                app.keys.forget_presses()
                app.pop()  # nobody is left to end the pause
        elif isinstance(base, ResultsScene):
            if self._racing:
                self._shoot(self._racing, self._due_by(self._racing.time_s))
            self._shoot(base, [shot for shot in self._shots if shot.time_s is None])
            if app.headless:
                app.quit()

    def _due_by(self, time_s: float) -> list[Shot]:
        return [shot for shot in self._shots if shot.time_s is not None and shot.time_s <= time_s + 1e-9]

    def _shoot(self, scene: Scene, shots: list[Shot]) -> None:
        for shot in shots:
            self._shots.remove(shot)
            scene.draw(self._app.canvas)
            picture = io.BytesIO()
            pygame.image.save(self._app.window.screen, picture, "png")
            self._outputs.write(shot.path, picture.getvalue)
