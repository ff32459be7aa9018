"""What a bunch race adds to its picture: the introduction, the sprint gauge, the throw and the levels."""

import dataclasses

import pygame
import pytest
from msgspec.structs import replace

from game.menus.records.words import notes, wins_by_level
from game.modes.options import RaceRequest
from game.modes.track.bunch.commentary import bunch_tip
from game.modes.track.bunch.results import BunchResults
from game.modes.track.bunch.rivals import level_earned
from game.modes.track.bunch.sprint_gauge import SPENT, SPRINT_MPS, SprintGauge
from game.modes.track.bunch.throwing import Throw, throw_of, throw_words
from game.modes.track.keirin.set_up import KeirinSetUp
from game.modes.track.options import FieldOptions, TrialOptions, bunch_from
from game.modes.track.unpaced.mode import bunch_mode
from game.modes.track.unpaced.results import UnpacedResults
from game.race.confetti import draw_confetti
from game.race.live import RaceScene
from game.race.mode import Ride
from game.race.replay import replay_scene
from game.race.sources import RecordedSource
from saves.settings import load_settings
from sim.bunch.body import Controls
from sim.keirin_career import meetings, steps
from sim.keirin_career.offers import offers
from sim.keirin_career.people import new_career
from sim.keirin_career.progress import entrant
from sim.track.athletes import STANDARD_GEAR, draw_field
from sim.track.keirin.race import Keirin
from sim.track.legs import most_drive
from sim.track.view import RiderView, riders_in
from sprites.canvas import Canvas
from sprites.velodrome import Posture
from tests.careers import CIRCUIT, in_rank
from tests.playing import Player
from tests.races import keirin_setup


@pytest.fixture
def player():
    return Player((320, 180))


def race(player, setup):
    player.app.push(scene := RaceScene(Ride(player.app, bunch_mode(setup))))
    player.app.update(0)
    return scene


def retry_of(mode):
    options = FieldOptions(riders=2 if mode == "sprint" else 6)
    return replace(bunch_from(mode, RaceRequest(None, 1), options), attempt=1)


def you_of(setup):
    return next(each for each in setup.entrants if each.player)


def test_the_race_waits_for_its_introduction_and_count_and_keeps_a_held_key(player):
    scene = race(player, keirin_setup())
    player.hold("up")
    player.wait(7)
    assert (player.screen, scene.time_s) == ("Introduction", 0)
    player.wait(2)
    assert (player.scene, riders_in(scene.view)[scene.broadcast.watched].push) == (scene, 1)


@pytest.mark.parametrize(("keys", "screen"), [(["return"] * 2, "RaceScene"), (["escape"], "PauseScene")])
def test_the_introduction_can_be_skipped_or_paused(player, keys, screen):
    race(player, keirin_setup())
    player.tap(*keys)
    assert player.screen == screen


@pytest.mark.parametrize("case", ["retry", "demo", "script"])
def test_nothing_is_introduced_to_a_retry_a_demo_or_a_script(player, case):
    player.app.scripted = case == "script"
    assert race(player, keirin_setup(attempt=int(case == "retry"), demo=case == "demo")) is player.scene


@pytest.mark.parametrize("balance", [0.0, 0.5, 1.0])
def test_the_gauge_foretells_how_long_a_real_sprint_lasts(balance):
    setup = replace(keirin_setup(), entrants=draw_field(1, "A3", 2, STANDARD_GEAR, 2, balance))
    ridden, gauge = Keirin(setup), SprintGauge(setup.entrants[0])
    rider, fresh_n = ridden.riders[0], most_drive(ridden.riders[0], SPRINT_MPS)
    ridden.ride([Controls(steer=1), Controls(push=-1)], 1200)
    gauge.read(riders_in(ridden.view())[0], 0)
    from_s = ridden.time_s
    while most_drive(rider, SPRINT_MPS) > SPENT * fresh_n:
        ridden.ride([Controls(push=1, steer=-1), Controls(push=-1)], 12)
    assert gauge.left_m / SPRINT_MPS == pytest.approx(ridden.time_s - from_s, rel=0.08)  # he is slower


def test_the_gauge_warns_of_a_hard_wheel_but_not_of_one_surge():
    def states(efforts):
        gauge = SprintGauge(you_of(keirin_setup()))
        for step, effort in enumerate(efforts):
            gauge.read(RiderView(speed_mps=15, effort=effort, wheel=1, shelter=0.3), 1 + step / 10)
            yield gauge.state[0]

    assert set(states([0.3, 0.3, 1, 0.3, 0.3])) == {"SHELTERED"}
    assert list(states([0.3] + [0.8] * 10))[-1] == "FOLLOWING COSTS YOU"


@pytest.mark.parametrize(
    ("yours", "his", "named"),
    [
        ({"shelter": 0.0}, {"offset_m": 1.0, "drift_mps": 0.8}, "go with it, with $right"),
        ({}, {"looking": 1}, "looks round"),
        ({}, {}, "who usually leads out"),
    ],
)
def test_tips_read_the_rider_ahead(yours, his, named):
    setup = keirin_setup(riders=2, player=False)
    setup = replace(setup, entrants=tuple(replace(each, habit="lead-out") for each in setup.entrants))
    bodies = [RiderView(wheel=1, shelter=0.3)._replace(**yours), RiderView(distance_m=2.5, **his)]
    assert named in bunch_tip(setup, bodies, 0, SprintGauge(setup.entrants[0]), 500, paced=False)


@pytest.mark.parametrize("balance", [0.0, 1.0])
def test_a_rider_looks_spent_just_when_his_gauge_would_be_empty(player, balance):
    setup = replace(keirin_setup(attempt=1), entrants=draw_field(1, "A3", 2, STANDARD_GEAR, 1, balance))
    scene, seen = race(player, setup), set()
    broadcast, gauge, canvas = scene.broadcast, SprintGauge(you_of(setup)), player.app.canvas
    for fatigue in range(20, 60, 2):
        bodies = [each._replace(force_fatigue=fatigue / 100) for each in riders_in(scene.view)]
        gauge.read(bodies[broadcast.watched], 1)
        posed = broadcast._draw_riders(canvas, broadcast.shot(canvas), bodies, 1).tags.riders
        seen.add((posed[broadcast.watched].posture == Posture.SPENT, gauge.left_m == 0))
    assert seen == {(False, False), (True, True)}


def test_a_rider_who_is_already_chasing_is_not_told_to_press():
    setup = keirin_setup(riders=2, player=False)
    chasing, idle = (
        bunch_tip(setup, [RiderView(push=push), RiderView(12)], 0, SprintGauge(setup.entrants[0]), 500, False)
        for push in (1, 0)
    )
    assert ("$hold" in chasing, "$hold" in idle) == (False, True)


@pytest.mark.parametrize(
    ("to_go_m", "yours", "his", "named"),
    [
        (280, {}, {}, "Jump!"),
        (280, {"force_fatigue": 0.3}, {}, "climb the banking"),
        (360, {}, {"effort": 1}, "Jump!"),
        (200, {"push": 1}, {}, "slipstream"),
        (460, {}, {"effort": 1}, "take the wheel"),
        (370, {"force_fatigue": 0.3, "push": 1, "effort": 1}, {}, "Too soon"),
    ],
)
def test_a_match_sprints_tips_read_your_legs_and_your_rival(player, to_go_m, yours, his, named):
    overlay = bunch_mode(retry_of("sprint")).new_broadcast(player.app).overlay
    bodies = [RiderView(overlay.distance_m - to_go_m + 3, speed_mps=12, **his)] * 2
    bodies[overlay.watched] = you = RiderView(overlay.distance_m - to_go_m, speed_mps=12, **yours)
    overlay.gauges[overlay.watched].read(you, 30)
    assert named in overlay.tip(bodies, 30)


@pytest.mark.parametrize("dashboard", [False, True])
@pytest.mark.parametrize("mode", ["keirin", "elimination"])
def test_no_panel_tip_or_cue_hides_a_tag_or_the_rider_on_your_wheel(player, monkeypatch, mode, dashboard):
    player.app.change_settings(dashboard=dashboard)
    scene = race(player, retry_of(mode))
    broadcast, canvas, frames = scene.broadcast, Canvas(pygame.Surface((1280, 720))), []
    monkeypatch.setattr("game.modes.track.bunch.broadcast.draw_race", lambda *_: None)
    monkeypatch.setattr(broadcast, "draw_own_marks", lambda markers, *_: frames.append(markers.tags))
    while scene.time_s < 55 and not broadcast.player_is_out(scene.view):
        scene.runner.ride([RecordedSource([(120, [Controls()])])], 120)
        broadcast.follow(view := scene.race.view(), 1)
        broadcast.draw(canvas, view, [], live=True)
        tags = frames[-1]
        assert not [(box, panel) for box in tags.boxes for panel in tags.panels if box.colliderect(panel)]
        you = tags.riders[broadcast.watched]
        assert tags.in_sight(you._replace(distance_m=you.distance_m - 3))
    assert len(frames) > 20


def test_the_last_of_nine_stays_well_in_view_as_the_leader_nears_the_line(player):
    scene = race(player, keirin_setup(riders=9, attempt=1))
    broadcast, view, canvas = scene.broadcast, scene.view, Canvas(pygame.Surface((1280, 720)))
    order = sorted(range(9), key=lambda index: index == broadcast.watched)
    view, column = view._replace(values=view.values.copy()), view.columns.names.index("distance_m")
    for to_go_m in range(120, -18, -1):
        for place, index in enumerate(order):
            view.values[index, column] = broadcast.distance_m - to_go_m - 2.2 * place
        broadcast.follow(view, 1 / 19)
        if to_go_m % 6 == 0:
            tags = broadcast._draw_riders(canvas, broadcast.shot(canvas), riders_in(view), 50).tags
            assert tags.beside(tags.riders[broadcast.watched])(-0.9, 0).imag < 670  # his rear tyre


def flick_right_stick_down(player):
    for value in 32767, 0:
        player.send(
            pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_RIGHTY, value=value
        )


@pytest.mark.parametrize("replay", [False, True])
@pytest.mark.parametrize("mode", ["keirin", "sprint"])
def test_the_dashboard_opens_by_key_or_pad_and_is_remembered(player, mode, replay):
    scene = race(player, retry_of(mode))
    if replay:
        scene.ride_out()
        player.app.push(replay_scene(player.app, scene.mode, scene.autosave.keep(True)))
    player.tap("g")
    assert load_settings().dashboard
    flick_right_stick_down(player)
    assert not load_settings().dashboard


def test_the_photo_of_an_eliminated_player_is_of_the_line_that_put_him_out(player):
    scene = race(player, retry_of("elimination"))
    while scene.race.riders[scene.broadcast.watched].distance_m < 380:
        scene.runner.step()
    scene.runner.ride([RecordedSource([(480, [Controls(push=-1)])])], 480)  # he sits up for the first sprint
    scene.ride_out()
    results = UnpacedResults(scene.ride, run := scene.autosave.keep(True), None)
    out, crossings = run.recording.result.exits[0], results.crossings()
    assert (results.heading, len(crossings)) == (f"OUT ON LAP {out.lap}", 6)
    assert (crossings[-1].number, crossings[-1].player) == (out.number, True)
    for each in crossings:
        there = riders_in(run.recording.trace.at(each.time_s))[each.number - 1]
        assert each.finish_offset_m == -there.offset_m  # seen from the stands, as the slow finish is
        assert there.distance_m == pytest.approx(250 * out.lap)


@pytest.mark.parametrize("dashboard", [False, True])
@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("mode", ["keirin", "sprint"])
def test_panels_cover_at_most_a_quarter_of_the_screen(player, mode, players, dashboard):
    player.app.change_settings(dashboard=dashboard)
    options = FieldOptions(players=players, riders=9 if mode == "keirin" else 2)
    scene = race(player, bunch_from(mode, RaceRequest(None, 1), options))
    (surface := pygame.Surface((1280, 720))).fill("magenta")
    scene.broadcast.overlay.draw(Canvas(surface), scene.view, [], scene.broadcast.watched, live=False)
    reds, greens, blues = pygame.surfarray.array3d(surface).transpose(2, 0, 1)
    covered, the_map = ((reds != blues) | (greens > 0)).sum(), 210 * 126  # a shadow only darkens
    assert covered + the_map <= 1280 * 720 / 4


def thrown(player, to_go_m, way):
    """The run of a duel in which he sprints high on the track, and throws so far from the line."""
    player.app.change_settings(toggles=way == "toggle")
    scene = race(player, keirin_setup(riders=2, attempt=1))
    you, line_m = scene.race.riders[scene.broadcast.watched], scene.race.contest.distance_m

    def ride_to(left_m):
        while line_m - you.distance_m > left_m:
            scene.runner.step()
            player.app.keys.forget_presses()

    def up(down):
        if way == "pad":
            tilt = {"instance_id": 0, "axis": pygame.CONTROLLER_AXIS_LEFTY, "value": -32767 * down}
            pygame.event.post(pygame.Event(pygame.CONTROLLERAXISMOTION, **tilt))
        else:
            pygame.event.post(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.K_UP))
        player.app.input.update(0)

    scene.runner.ride([RecordedSource([(600, [Controls(steer=1)])])], 600)
    ride_to(200)
    up(True)
    if to_go_m:
        ride_to(to_go_m)
        up(False)  # within one frame
        up(True)
    ride_to(0)
    scene.ride_out()
    return scene.autosave.keep(True)


def test_a_throw_by_key_tap_or_pad_is_worth_what_the_same_race_without_it_shows():
    plain = thrown(Player((320, 180)), None, "hold")
    for way, to_go_m in (("pad", 3.7), ("toggle", 3.7), ("hold", 12)):
        check_throw(plain, thrown(Player((320, 180)), to_go_m, way), to_go_m)


def check_throw(plain, run, to_go_m):
    without, you = plain.recording.result.player, run.recording.result.player
    throw = throw_of(run)
    assert throw_of(plain) is None
    assert throw.gain_m == pytest.approx((without.time_s - you.time_s) * you.finish_mps)
    assert (throw.place, throw.place_without) == (you.place, without.place)
    assert (throw.gain_m > 0.15, throw.gain_m < 0, throw.early_s > 0.3) == (to_go_m < 5, *[to_go_m > 5] * 2)


@pytest.mark.parametrize(
    ("throw", "words"),
    [
        (Throw(0.02, 0.2, 1, 2), "Well timed: it gained 20 cm, and won you the race."),
        (Throw(0.5, -0.08, 3, 2), "0.50 s early: it cost 8 cm, and 2nd place."),
        (Throw(-0.15, 0.04, 2, 2), "0.15 s late: it gained 4 cm, and did not change your place."),
    ],
)
def test_the_results_say_whether_a_throw_decided_anything(throw, words):
    assert throw_words(throw, None, None)[0] == words


def test_a_win_offers_the_next_level_which_keeps_your_balance(player):
    player.app.push(set_up := KeirinSetUp(player.app))
    assert set_up.mode.setup.rivals == "club"
    set_up.choose(balance=80)
    scene = race(player, set_up.mode.setup)
    player.tap("return", "return")
    scene.finish()
    results = next(each for each in player.app.scenes if isinstance(each, BunchResults))
    run, result = results.run, results.run.recording.result
    assert you_of(results.ride.retried().mode.setup).athlete.balance == 0.8
    assert notes(run.header) == "Club rivals"
    assert wins_by_level([run.header]).endswith(f"club {int(result.player.place == 1)} of 1")

    def placed(place):
        others = [each for each in result.riders if not each.player]
        return replace(result, riders=(replace(result.player, place=place, status="finished"), *others))

    assert level_earned(run.setup, placed(2)) is None
    assert level_earned(keirin_setup(riders=2), placed(1)) is None
    assert level_earned(replace(run.setup, rivals="legend"), placed(1)) is None
    won = dataclasses.replace(run, recording=dataclasses.replace(run.recording, result=placed(1)))
    player.app.back_to(results)
    player.app.swap(BunchResults(results.ride, won, results._next_race))
    assert player.scene.heading == "YOU WIN"
    player.tap("up")
    player.wait_for("RaceScene")
    setup = player.scene.mode.setup
    assert (setup.rivals, you_of(setup).athlete.balance, load_settings().keirin.rivals) == ("pro", 0.8, "pro")
    player.app.back_to(set_up)
    assert "pro rivals" in set_up.mode.title


def test_confetti_stays_in_its_box_and_is_soon_gone():
    def painted(age_s):
        draw_confetti(Canvas(surface := pygame.Surface((1280, 720))), box, age_s)
        surface.set_colorkey("black")
        return pygame.mask.from_surface(surface).get_bounding_rects()

    box = pygame.FRect(16, 72, 1248, 260)
    assert len(pieces := painted(1.5)) > 50
    assert all(box.contains(piece) for piece in pieces)
    assert len(painted(3.9)) < 5


def test_a_balance_is_an_option_of_bunch_races_and_never_of_a_trial():
    assert you_of(bunch_from("keirin", RaceRequest(None, 1), FieldOptions(balance=30))).athlete.balance == 0.3
    assert not hasattr(TrialOptions(), "balance")


def test_a_careers_rider_has_his_balance_and_its_rivals_sharpen_with_rank():
    assert entrant(new_career(1, "Ana", "Izu", 172, 68, 0.2), 0).athlete.balance == 0.2
    levels = []
    for rank in (0, 3, 5):
        steps.enter(career := in_rank(rank), offers(career, CIRCUIT)[0])
        levels.append(meetings.setup_of(career, CIRCUIT, career.meeting.races[-1]).rivals)
    assert levels == ["club", "pro", "legend"]
