"""Running the game for one race from the command line, with its screenshots and files."""

import io
from typing import Any

import pygame

from game.cli.launch import open_app
from game.cli.options import Outputs
from game.cli.requests import PlayRequest
from game.race.live import RaceScene, race_scene, start
from game.race.mode import Mode, Ride
from game.race.results import ResultsScene
from game.shell.key_script import read_key_script
from game.shell.scene import Scene
from levels.files import BadInputError
from saves.run_file import Run


class OneRace:
    """What is reported is the last run that finished; failing that, the one that was left."""

    def __init__(self, mode: Mode[Any], request: PlayRequest, outputs: Outputs) -> None:
        self._request = request
        self._outputs = outputs
        self._shots = list(request.shots)
        size = (request.size.width, request.size.height) if request.size else None
        self._app = open_app(size, request.fps, request.headless)
        if request.keys:
            self._app.script, self._app.scripted = read_key_script(request.keys), True
        self._ride = Ride(self._app, mode, self._report)
        self._racing: RaceScene | None = None
        self._run: Run | None = None
        self._finished = False

    def run(self) -> Run | None:
        """None if the window was closed before the race had loaded."""
        self._app.push(race_scene(self._ride) if self._app.headless else start(self._ride))
        self._app.run(self._ride.mode.kernels, self._after_frame)
        for shot in self._shots:
            self._outputs.failures.append(
                BadInputError(f"--shot {shot.path}", "the race ended before its time")
            )
        return self._run

    def _report(self, run: Run, finished: bool) -> None:
        if finished or not self._finished:
            self._run, self._finished = run, finished
            self._outputs.write(self._request.save, lambda: run.content)
            self._outputs.write(self._request.csv, run.csv)

    def _after_frame(self) -> None:
        app = self._app
        base = app.scenes[0] if app.scenes else None
        if isinstance(base, RaceScene):
            self._racing = base
            self._shoot(app.scenes[-1], base.time_s)
            if app.headless and not app.showing(base) and not app.script:
                app.keys.forget_presses()
                app.pop()  # nobody is left to end the pause
        elif isinstance(base, ResultsScene):
            if self._racing:
                self._shoot(self._racing, self._racing.time_s)
            self._shoot(base, None)
            if app.headless:
                app.quit()

    def _shoot(self, scene: Scene, time_s: float | None) -> None:
        """Takes the shots that are due by a race time, or with None those of the results."""
        for shot in list(self._shots):
            if (
                shot.time_s is None
                if time_s is None
                else shot.time_s is not None and shot.time_s <= time_s + 1e-9
            ):
                self._shots.remove(shot)
                scene.draw(self._app.canvas)
                self._app.window.show()
                picture = io.BytesIO()
                pygame.image.save(self._app.window.screen, picture, "png")
                self._outputs.write(shot.path, picture.getvalue)
