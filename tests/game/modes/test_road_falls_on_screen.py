import pygame
import pytest
from msgspec.structs import replace

from game.menus.home import HomeScene
from game.modes.road.mode import RoadMode
from game.modes.road.results.screen import RoadResults
from game.race.live import start
from game.race.mode import Ride
from levels.peloton import peloton
from tests.lettering import Proofreader
from tests.playing import Player
from tests.roads import even_road, road_setup

pytestmark = pytest.mark.usefixtures("no_scenery")


class Reader(Proofreader):
    def __init__(self):
        super().__init__(pygame.Surface((1280, 720)))
        self.read = []

    def text(self, text, *placing, **style):
        self.read.append(text)
        return super().text(text, *placing, **style)


@pytest.mark.parametrize("stage", [True, False])
def test_a_player_who_falls_in_the_sprint_finishes_and_only_a_stage_shows_the_3_km_rule(stage):
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    setup = road_setup(course=even_road(2), player_team=0, incidents=False, stage=stage, teams=peloton()[:3])
    player.app.push(start(Ride(player.app, RoadMode(setup))))
    player.wait_for("RoadScene")
    race = player.scene.session.race
    for frame in range(30_000):
        if player.screen != "RoadScene":
            break
        if player.scene.session.to_go_m < 900 and not race.tables.wheels[race.saddled].fell:
            race.tables.wheels[race.saddled].x_m += 8  # off the road, which runs north
        player.app.update(1 / 20)
        if frame % 400 == 0:
            player.scene.draw(Reader())
    player.wait_for("RoadResults")
    ride, run = player.scene.ride, player.scene.run
    result = run.recording.result
    assert (result.player.status, result.player.falls > 0) == ("finished", True)
    assert result.player.timed_with

    # The longest note, on the first page of the table
    first = replace(result.player, place=1, breakaway=True)
    others = (rider for rider in result.riders if not rider.player)
    object.__setattr__(run.recording, "result", replace(result, riders=(first, *others)))
    RoadResults(ride, run).draw(page := Reader())
    assert any("3 km rule" in text for text in page.read) == stage
    assert not [fault for fault in page.faults() if "You" in fault]
