import gzip

import msgspec
import pygame

from game.menus.home import HomeScene
from game.modes.road.briefing.screen import Briefing
from saves.routes import RouteLibrary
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
    player.app.push(HomeScene(player.app))
    player.send(pygame.DROPFILE, file=str(route))
    player.wait_for("Gallery")
    player.tap("tab")
    player.wait(10)
    setup = player.scene.mode.setup
    assert (setup.level, round(setup.course.distance_m), shows_the_note()) == ("col", 5050, True)
    assert b"stray" not in msgspec.json.encode(setup)
    player.tap("down", "down", "down", "right")
    assert not shows_the_note()
    player.tap("left")
    assert shows_the_note()


def briefing(dropped=None):
    player = Player((640, 360))
    player.app.push(Briefing(player.app, dropped))
    return player


def test_a_dropped_route_is_among_the_courses_next_time(tmp_path, home):
    (route := tmp_path / "col.fit").write_bytes(fit(HILL))
    briefing(route).send(pygame.DROPFILE, file=str(route))
    route.unlink()
    player = briefing()
    assert (player.scene.mode.setup.level, len(RouteLibrary())) == ("col", 1)
    player.tap("down", "down", "down", "right")
    assert player.scene.mode.setup.level == "salt-marshes"
    player.tap("left")
    assert round(player.scene.mode.setup.course.distance_m) == 5050
    (kept,) = (home / "routes").glob("*.route")
    kept.write_bytes(kept.read_bytes()[:-50])
    player = briefing()
    assert (player.scene.mode.setup.level, kept.name in player.app.notices.text) == ("salt-marshes", True)


def test_a_route_that_cannot_be_kept_is_still_raced(tmp_path, home):
    (route := tmp_path / "col.fit").write_bytes(fit(HILL))
    home.mkdir(exist_ok=True)
    (home / "routes").write_text("in the way", "utf-8")
    player = briefing(route)
    assert (player.scene.mode.setup.level, "not kept" in player.app.notices.text) == ("col", True)


def test_a_route_is_removed_only_when_that_is_confirmed(tmp_path):
    (route := tmp_path / "col.fit").write_bytes(fit(HILL))
    player = briefing(route)
    player.choose("Remove this route")
    player.choose("Keep it")
    assert list(RouteLibrary()) == ["col"]
    player.choose("Remove this route")
    player.choose("Remove it")
    assert (list(RouteLibrary()), player.scene.mode.setup.level, route.exists()) == ([], "salt-marshes", True)
    assert "Remove this route" not in [item.label for item in player.scene.menu.items]
