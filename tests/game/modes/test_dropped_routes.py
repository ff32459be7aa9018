import gzip

import msgspec
import pygame

from game.menus.title import TitleScene
from sprites.canvas import Canvas
from tests.playing import Player
from tests.routes import HILL, fit, place


def test_the_briefing_says_what_was_mended_for_as_long_as_the_route_is_chosen(tmp_path, monkeypatch):
    drawn, draw_text = [], Canvas.text

    def text(canvas, words, *where, **how):
        drawn.append(words)
        return draw_text(canvas, words, *where, **how)

    def shows_the_note():
        drawn.clear()
        player.wait(10)
        return "Left out 1 stray point, which added 50.0 km." in drawn

    monkeypatch.setattr(Canvas, "text", text)
    (route := tmp_path / "col.fit.gz").write_bytes(gzip.compress(fit([place(0, 50_000, 100), *HILL])))
    player = Player((640, 360))
    player.app.push(TitleScene(player.app))
    player.send(pygame.DROPFILE, file=str(route))
    setup = player.scene.mode.setup
    assert (setup.level, round(setup.course.distance_m), shows_the_note()) == ("col", 5050, True)
    assert b"stray" not in msgspec.json.encode(setup)
    player.tap("down", "down", "down", "right")
    assert not shows_the_note()
    player.tap("left")
    assert shows_the_note()
