"""Running the game for one race from the command line, with its screenshots and files."""

import io
from pathlib import Path
from typing import Any

import pygame

from game.cli.options import write_output
from game.cli.requests import PlayRequest
from game.key_script import read_key_script
from game.keys import Action
from game.launch import open_app
from game.race.live import RaceScene, start
from game.race.mode import Mode, Ride
from game.scene import Scene
from levels.files import BadInputError
from sim.core.race import Result
from sim.core.recording import Recorder, Recording


class OneRace:
    """What is reported is the last race that finished; failing that, the one that was left."""

    def __init__(self, mode: Mode[Any, Any], request: PlayRequest) -> None:
        self._request = request
        self._shots = list(request.shots)
        size = (request.size.width, request.size.height) if request.size else None
        self._app = open_app(size, request.fps, request.headless)
        if request.keys:
            self._app.script = read_key_script(request.keys)
        self._ride = Ride(self._app, mode, self._finished)
        self._racing: RaceScene | None = None
        self._recording: Recording[Any] | None = None
        self._failures: list[BadInputError] = []

    def run(self) -> Result[Any]:
        self._app.push(RaceScene(self._ride) if self._app.headless else start(self._ride))
        self._app.run(self._ride.mode.engine, self._after_frame)
        if self._recording is None:
            mode = self._racing.ride.mode if self._racing else self._ride.mode
            recorder = self._racing.recorder if self._racing else Recorder(mode.new_race())
            return self._report(mode, recorder.recording()).result
        return self._recording.result

    def raise_any_failure(self) -> None:
        """Only after the result has been given, so that a full disk does not lose it."""
        if self._failures:
            raise self._failures[0]
        if self._shots:
            raise BadInputError(f"--shot {self._shots[0].path}", "the race ended before its time")

    def _finished(self, mode: Mode[Any, Any], recording: Recording[Any]) -> None:
        self._report(mode, recording)

    def _report(self, mode: Mode[Any, Any], recording: Recording[Any]) -> Recording[Any]:
        self._recording = recording
        if self._request.csv:
            self._write(self._request.csv, mode.csv(recording))
        return recording

    def _after_frame(self) -> None:
        app = self._app
        if not app.scenes:
            return
        base = app.scenes[0]
        if isinstance(base, RaceScene):
            self._racing = base
            self._shoot(app.scenes[-1], base.recorder.race.time_s)
            if app.headless and not app.showing(base) and not app.script:
                app.scenes[-1].press(Action.BACK)  # nobody is left to end the pause
        elif self._racing and self._racing.recorder.race.done and base.stops_the_clock:
            self._shoot(self._racing, self._racing.recorder.race.time_s)
            self._shoot(base, None)
            if app.headless:
                app.quit()

    def _shoot(self, scene: Scene, time_s: float | None) -> None:
        for shot in list(self._shots):
            due = (
                time_s is None if shot.time_s is None else time_s is not None and time_s >= shot.time_s - 1e-9
            )
            if due:
                self._shots.remove(shot)
                scene.draw(self._app.canvas)
                self._app.window.show()
                picture = io.BytesIO()
                pygame.image.save(self._app.window.screen, picture, "png")
                self._write(shot.path, picture.getvalue())

    def _write(self, path: Path, content: bytes) -> None:
        try:
            write_output(path, content)
        except BadInputError as error:
            self._failures.append(error)
