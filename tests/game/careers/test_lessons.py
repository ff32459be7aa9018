import pytest

from game.menus.home import HomeScene
from saves.settings import load_settings
from sim.descent.view import rider_in
from tests.playing import Player


def in_lesson(name):
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    player.choose("Tour")
    player.choose(name)
    while player.screen == "LoadingScene":
        player.wait(0.05)
    player.wait(5)
    assert player.screen == "_Briefing"
    player.tap("return")
    return player


def ridden(player, keys_for):
    """Holds whichever keys the rule asks for, and returns the first choice that the lesson ends with."""
    scene, held = player.scene, set()
    for _ in range(8000):
        if player.scene is not scene:
            assert not player.app.library.listing().runs
            player.app.draw()
            return player.scene.menu.focused.label
        wanted = set(keys_for(scene))
        for key in wanted ^ held:
            (player.hold if key in wanted else player.release)(key)
        held = wanted
        player.app.update(1 / 30)
    raise AssertionError("the lesson never ended")


def you(scene):
    return scene.race.riders[scene.broadcast.watched]


def out_and_back(scene):
    if scene.time_s < 3.5:
        return ["right"] * (1 < scene.time_s < 1.8)
    return ["left"] if you(scene).offset_m > 0.5 else ["up"] * bool(you(scene).ahead_gap_m > 4)


def kick_at(to_go_m):
    return lambda scene: ["up"] * bool(scene.race.contest.distance_m - you(scene).distance_m < to_go_m)


def slowly(scene):
    rider = rider_in(scene.view)
    return ["left"] if rider.speed_mps < 8 else ["up"] * (rider.lever < 0.35)


@pytest.mark.parametrize(
    ("name", "keys_for", "passed"),
    [
        ("Find", out_and_back, True),
        ("Find", lambda scene: ["right"], False),
        ("Time", kick_at(250), True),
        ("Time", kick_at(600), False),
        ("Time", kick_at(0), False),
        ("Load", lambda scene: ["down"] if scene.time_s < 0 else ["up"], True),
        ("Load", lambda scene: ["up"], False),
        ("Brake", slowly, True),
        ("Brake", lambda scene: [], False),
        ("Sit", lambda scene: ["right"] * (int(scene.time_s / 5) % 2), True),
    ],
)
def test_a_lesson_is_passed_by_doing_what_it_teaches_and_only_so(name, keys_for, passed):
    assert (ridden(in_lesson(name), keys_for) != "Retry") == passed
    assert [each.split()[0] for each in load_settings().lessons_passed] == [name] * passed


@pytest.mark.parametrize("name", ["Find", "Brake", "Sit"])
def test_a_lesson_can_be_skipped(name):
    player = in_lesson(name)
    player.tap("escape")
    player.choose("Skip the lesson")
    assert player.screen == "LessonList"


def test_a_fall_in_the_braking_lesson_is_called_one():
    player = in_lesson("Brake")
    ridden(player, lambda scene: [])
    assert player.scene.menu.focused.note.startswith("Out of grip")
