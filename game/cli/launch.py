"""Opening the game's window."""

import pygame

from game.careers.director.kernels import KERNELS as DIRECTOR_KERNELS
from game.modes.catalogue import MODES
from game.shell.app import App
from game.shell.window import start_display
from game.ui.not_saved import NotSaved
from levels.files import BadInputError


def open_app(size: tuple[int, int] | None = None, fps: int | None = None, headless: bool = False) -> App:
    try:
        start_display(headless)
        app = App(size, fps, headless)
    except pygame.error as error:
        cause = f"cannot be opened ({error}); `derny play --headless` needs none"
        raise BadInputError("the window", cause) from error
    app.when_not_saved = lambda: NotSaved(app)
    app.warm_up.queue([*(spec.kernels for spec in MODES.values()), DIRECTOR_KERNELS])
    return app


def open_home() -> App:
    from game.menus.home import HomeScene

    app = open_app()
    app.push(HomeScene(app))
    return app
