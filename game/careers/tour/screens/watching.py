"""Watching the proof of a star, with the keys that it presses."""

from bisect import bisect_right
from functools import partial
from typing import Any, NamedTuple, cast

from pygame import FRect

from game.careers.tour.attempt import Heat, Hold
from game.careers.tour.judging import Contest, race_title
from game.careers.tour.proofs import read_proofs
from game.careers.tour.screens.conditions import draw_condition
from game.careers.tour.screens.loading import EventLoading, made_ready
from game.race.background import in_background
from game.race.mode import Mode
from game.race.replay import ReplayScene, replay_scene
from game.shell.actions import ARROWS, Action
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.dialog import Dialog
from game.ui.menu import Item
from levels.files import BadInputError
from saves.run_file import Run, new_run
from sim.bunch.body import Controls
from sim.core.recording import Recorder
from sim.track.trial.state import TrialControls
from sprites.cache import Work
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, SLATE, WHITE

_WIDTH, _KEY = 440, 22
_KEY_PLACES = {
    Action.UP: (0, -1, "↑"),
    Action.DOWN: (0, 0, "↓"),
    Action.LEFT: (-1, 0, "←"),
    Action.RIGHT: (1, 0, "→"),
}


class _Ridden(NamedTuple):
    mode: Mode[Any]
    run: Run
    times_s: list[float]  # at which each hold began
    holds: list[Hold]


def watch_proof(app: App, contest: Contest, star: int) -> None:
    """Pushes the replay, or for a cup a choice of its races."""
    try:
        proof = read_proofs(contest).get(star)
    except BadInputError as error:
        app.notices.warn(str(error))
        return
    if not proof:
        app.notices.tell("That star has no proof yet. `derny tour FILE --find` looks for one.")
        return

    def watch(heat: Heat, holds: list[Hold]) -> None:
        show = partial(_replay, app, contest.star_words[star - 1])
        app.push(EventLoading(app, heat, _ridden(app, heat, holds), show))

    items = [
        Item(race_title(heat.plan), partial(watch, heat, holds))
        for heat, holds in zip(contest.heats, proof, strict=False)
    ]
    if contest.plan.cup:
        app.push(Dialog(app, "WATCH", items, lambda canvas: canvas.surface.fill(INK), contest.event.name))
    else:
        watch(contest.heats[0], proof[0])


def _ridden(app: App, heat: Heat, holds: list[Hold]) -> Work[_Ridden]:
    mode = yield from made_ready(app, heat)
    return (yield from in_background(lambda: _record(heat, mode, holds)))


def _record(heat: Heat, mode: Mode[Any], holds: list[Hold]) -> _Ridden:
    attempt = heat.begin()
    recorder, times_s = Recorder(attempt.race, heat.opening.recording if heat.opening else None), []
    try:
        for steps, commands in holds:
            times_s.append(attempt.race.time_s)
            while steps and not (attempt.over or attempt.is_out):
                attempt.note(recorder.step(commands))
                steps -= 1
    except (ValueError, OverflowError) as error:
        raise BadInputError(heat.event.proofs_path, f"its commands do not fit: {error}") from error
    return _Ridden(mode, new_run(heat.setup, recorder.recording()), times_s or [attempt.from_s], holds)


def _replay(app: App, words: str, ridden: _Ridden) -> Scene:
    scene = cast("ReplayScene", replay_scene(app, ridden.mode, ridden.run))
    scene.begin_at(ridden.times_s[0])
    uses_keys = any(isinstance(each, Controls | TrialControls) for _, held in ridden.holds for each in held)

    def draw(canvas: Canvas) -> None:
        y = scene.timeline_y(canvas)
        box = FRect((canvas.width - _WIDTH) / 2, 72 if y > canvas.height / 2 else y + 26, _WIDTH, 56)
        canvas.card(*box)
        draw_condition(canvas, box, words, True, 17, 100 if uses_keys else 12)
        if uses_keys:
            _, commands = ridden.holds[max(0, bisect_right(ridden.times_s, scene.time_s) - 1)]
            held = {key for command in commands for key in _keys_of(command)}
            for key, (across, down, arrow) in _KEY_PLACES.items():
                x, y = box.right - 64 + (_KEY + 3) * across, box.bottom - 16 + (_KEY + 1) * down
                canvas.chip(arrow, x, y, _KEY + 2, *((WHITE, INK) if key in held else (SLATE, MIST)))

    scene.draw_over = draw
    return scene


def _keys_of(command: object) -> list[Action]:
    if isinstance(command, Controls):
        held = command.push > 0, command.push < 0, command.steer < 0, command.steer > 0
    elif isinstance(command, TrialControls):
        held = command.up, command.down, command.steer < 0, command.steer > 0
    else:
        return []
    return [key for key, down in zip(ARROWS, held, strict=True) if down]
