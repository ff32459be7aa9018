"""The probe of a launch. It is a program of its own, so that it imports only what `derny` does."""

import json
import time

import pygame

from game.cli.launch import open_home


def launch() -> dict[str, float]:
    """When home was first drawn, and when a newcomer who presses Enter twice at once sees the race."""
    app, presses = open_home(), [pygame.K_RETURN] * 2
    moments: dict[str, float] = {}

    def note() -> None:
        moments.setdefault("home", time.time())
        if presses:
            key = presses.pop()
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=key))
            return
        from game.race.live import RaceScene

        if app.scenes and isinstance(app.scenes[-1], RaceScene):
            app.draw()
            moments["race"] = time.time()
            app.quit()

    app.run(after_frame=note)
    return moments


if __name__ == "__main__":
    print(json.dumps(launch()))
