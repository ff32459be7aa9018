"""Groups that are wheel by wheel: the finish, the bars, and the change between the two models."""

import msgspec
import numpy as np
import pytest

from levels.roads.fitting import with_road
from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.conditions import Weather
from sim.bunch.road import centre_line, pack_road
from sim.bunch.tuning import LENGTH_M, WIDTH_M
from sim.core import engine
from sim.lab import road_models, road_styles
from sim.road import state
from sim.road.race import RoadRace
from sim.road.saddle import Bars, Call, Effort, Saddle
from sim.road.setup import RoadSetup, Team
from sim.road.view import field_in
from tests.roads import CALM, even_road, racer, road_setup, to_the_finish, twin_of

SPRINTER = 3


def sprint(seed=1, **changes):
    return RoadRace(road_setup(seed=seed, **{"course": even_road(8), "incidents": False} | changes))


def alone(course=None, weather=CALM, **attributes):
    team = Team("Team", ("000000",) * 3, (racer(**attributes),))
    race = RoadRace(RoadSetup("test", course or even_road(3), (team,), weather, 1, 0, incidents=False))
    race.step([Saddle(0), Bars(True)])
    return race


def led_out(seed, place=2, **changes):
    """The favourite takes the bars at 3 km, and follows his last man. Returns the race and their bodies."""
    race = RoadRace(road_styles.as_seeded(sprint(seed, **changes).setup, 1))
    race.step([Saddle(race.setup.player_rider), Effort(place=place)])
    while race.riders[race.saddled].distance_m < 5000:
        race.step(())
    last_man = race.train[-1]
    race.step([Bars(True), Effort(follow=last_man), HANDS_OFF])
    return race, race.tables.wheels[race.saddled], race.tables.wheels[last_man]


def overlaps(field, on_a_tick):
    riding = (field.status == state.RIDING) & (on_a_tick | (field.wheel_by_wheel > 0))
    along, across = field.distance_m[riding], field.offset_m[riding]
    touching = (abs(along - along[:, None]) < LENGTH_M - 0.05) & (
        abs(across - across[:, None]) < WIDTH_M - 0.05
    )
    return touching.sum() - len(along)


@pytest.mark.parametrize("weather", [CALM, Weather(9, 90)])
def test_riders_have_room_on_the_road_in_ticks_and_wheel_by_wheel(weather):
    race = sprint(weather=weather)
    while not race.contest.won_s:
        field = field_in(race.view())
        assert overlaps(field, race.is_on_a_tick) == 0
        assert abs(field.offset_m).max() < 3.5
        race.ride((), 16 if race.contest.handed else 1)
    assert race.contest.handed > 20


def test_a_crosswind_puts_the_front_in_a_diagonal_and_the_rest_in_the_gutter():
    race = sprint(weather=Weather(9, 270), tactics=False)
    race.ride((), 30)
    field = field_in(race.view())
    offsets_m = field.offset_m[np.argsort(-field.distance_m)]
    assert offsets_m[0] < -2 < 2 < offsets_m[:14].max()
    assert offsets_m[30:].min() >= 0


@pytest.mark.parametrize(("level", "ticks"), [("salt-marshes", 400), ("pic-des-aigles", 1500)])
def test_nobody_jumps_when_the_bars_are_taken_or_given_back(level, ticks):
    race = RoadRace(road_setup(level, player_team=0, weather=Weather(6, 90)))
    race.ride([Saddle(SPRINTER)], ticks)
    before, seen = race.view(), set()
    for commands in [[Bars(True)], *[[]] * 200, [Bars(False)], *[[]] * 70]:
        race.step(commands)
        was, now, step_s = field_in(before), field_in(race.view()), race.time_s - before.time_s
        if step_s < 1:
            assert abs(now.distance_m - was.distance_m - step_s * now.speed_mps).max() < 1
            assert abs(now.offset_m - was.offset_m).max() < 0.5
        else:
            assert (now.distance_m >= was.distance_m).all()
        before = race.view()
        seen.add((step_s, bool(now.wheel_by_wheel[SPRINTER])))
    assert seen == {(1 / 32, True), (1 / 16, True), (5, False)}


def test_only_the_players_group_and_those_near_it_leave_the_ticks():
    race = RoadRace(road_setup(player_team=0))
    race.ride([Saddle(SPRINTER)], 900)
    race.ride([Bars(True)], 200)
    field = field_in(race.view())
    far = abs(field.distance_m - field.distance_m[SPRINTER]) > 600
    assert far.any()
    assert not field.wheel_by_wheel[far].any()
    assert field.wheel_by_wheel[race.riders["group"] == race.riders[SPRINTER].group].all()


def test_a_race_saved_with_the_bars_in_hand_goes_on_to_the_same_bits():
    race = RoadRace(road_setup("seven-ridges", player_team=0))
    race.ride([Saddle(SPRINTER)], 700)
    race.ride([Bars(True), Controls(push=1, steer=1)], 77)
    twin = twin_of(race)
    race.ride([HANDS_OFF], 300)
    for _ in range(300):
        twin.step([HANDS_OFF])
    assert twin.holds_bars
    assert twin.fingerprint() == race.fingerprint()


@pytest.mark.parametrize("power", ["pace_w", "holding_w"])
def test_a_race_saved_while_a_riders_pace_downhill_takes_less_than_no_power_resumes(power):
    race = alone(even_road(3, -0.1, altitude_m=500))
    race.tables.wheels[power][0] = -400.0
    assert twin_of(race).fingerprint() == race.fingerprint()


def test_a_snapshot_from_the_last_kilometre_of_model_4_goes_on():
    race = to_the_finish(sprint())
    race.ride((), 21)
    stored = msgspec.json.decode(race.snapshot())
    tables = stored["tables"]
    tables["bodies"] = {"kick": [1.0] * 176}
    del tables["wheels"], tables["contests"]["finish_called"]
    for name in ("shown_m", "offset_m", "was_m", "was_offset_m", "finishing", "past_kite_s"):
        del tables["riders"][name]
    tables["contests"]["fine_steps"][0] //= 2
    resumed = sprint()
    resumed.restore(msgspec.json.encode(stored))
    race.ride(), resumed.ride()
    winner = resumed.result().riders[0]
    assert winner.finish_offset_m is not None
    assert winner.time_s == pytest.approx(race.result().riders[0].time_s, abs=5)


@pytest.mark.parametrize("trial", road_models.TRIALS)
def test_a_group_takes_the_same_time_and_work_in_either_model(trial):
    time, work = road_models.differences(road_models.TRIALS[trial], 8, [1, 2])
    assert abs(time) < 2
    assert abs(work) < 5


@pytest.mark.parametrize("wheel_by_wheel", [False, True])
def test_a_good_descender_gains_time(wheel_by_wheel):
    course, times_s = even_road(4, -0.07, twistiness=0.8, altitude_m=900), []
    for descending in (5, 95):
        race = alone(course, descending=descending)
        race.ride([Bars(wheel_by_wheel)])
        times_s.append(race.result().player.time_s)
    assert times_s[1] < 0.99 * times_s[0]


def test_a_player_who_never_brakes_falls_on_a_descent():
    race = alone(even_road(4, -0.07, twistiness=0.8, altitude_m=900))
    race.ride([Controls(push=1)], 32 * 200)
    assert race.result().player.falls


def test_the_finish_takes_whole_groups_and_only_if_they_are_near_enough_to_win():
    left_out = 0
    for seed in range(4):
        race = to_the_finish(RoadRace(road_setup("seven-ridges", seed)))
        groups = race.tables.groups[: race.contest.groups]
        for number, group in enumerate(groups):
            (handed,) = set(
                race.riders["handed"][(race.riders["group"] == number) & (race.riders["status"] == 0)]
            )
            behind_s = (groups[0].front_m - group.front_m) / group.speed_mps
            assert handed if behind_s < 12 else behind_s < 120 or not handed
            left_out += not handed
        race.ride()
        assert race.riders[race.result().riders[0].number - 1].photographed
    assert left_out


def test_a_race_is_the_same_step_by_step_and_looked_at_as_in_one_go():
    watched, delegated = sprint(player_team=3), sprint()
    while not watched.done:
        watched.step(())
        if watched.contest.fine_steps % 32 == 0:
            watched.known_view(watched.view())
    delegated.ride()
    assert watched.fingerprint() == delegated.fingerprint()


def test_compiled_and_plain_fine_steps_give_the_same_bits(monkeypatch):
    fast = sprint()
    while not fast.contest.finish_called:
        fast.step(())
    monkeypatch.setattr(engine, "compiled", lambda entry, *samples: entry)
    plain = twin_of(fast)
    assert plain.ride((), 6) == fast.ride((), 6)
    assert plain.fingerprint() == fast.fingerprint()


@pytest.mark.parametrize(("grade", "wind_mps"), [(0, 0), (0.06, 0), (0, 6)])
def test_keeping_a_speed_costs_what_the_real_road_asks(grade, wind_mps):
    race = alone(even_road(3, grade), Weather(wind_mps, 0))
    race.ride([HANDS_OFF], 32 * 100)
    you, speed_mps = race.riders[0], race.riders[0].speed_mps
    air_kg_m3 = race.tables.stretches[int(you.distance_m / 100)].air_kg_m3
    air_n = 0.5 * air_kg_m3 * you.drag_area_m2 * (speed_mps + wind_mps) ** 2
    assert you.power_w == pytest.approx(
        (you.mass_kg * 9.81 * (grade + 0.004) + air_n) * speed_mps / 0.975, rel=0.01
    )


def test_the_finish_is_timed_inside_the_fine_step():
    race = alone()
    while race.riders[0].status == state.RIDING:
        race.ride([HANDS_OFF], 160 if race.riders[0].distance_m < 2900 else 1)
    you = race.riders[0]
    assert you.finish_s == pytest.approx(race.time_s - (you.distance_m - 3000) / you.finish_mps, abs=1e-4)


def test_trains_ride_in_line_peel_off_and_leave_the_win_to_a_sprinter():
    race = sprint(4)
    while not race.contest.kite_passed:
        race.step(())
    field, team = field_in(race.view()), race.riders["team"]
    first = np.flatnonzero((field.train == 1) & (race.riders["cars_behind"] > 1))
    train = np.flatnonzero((team == team[first[field.distance_m[first].argmax()]]) & (field.train > 0))
    train = train[np.argsort(field.train[train])]
    assert len(set(field.offset_m[train])) == 1
    assert (abs(np.diff(field.distance_m[train]) + 2.7) < 0.5).all()
    race.ride()
    result = race.result()
    assert race.riders["sat_up"][train[:-1]].all()
    assert race.riders[result.riders[0].number - 1].role <= state.FREE
    assert sorted(rider.kite_place for rider in result.riders) == list(range(1, 177))
    assert result.of(int(field.distance_m.argmax())).kite_place <= 3


def test_a_leader_who_fights_for_his_place_takes_his_train_with_him():
    behind_m = {}
    for wish in (-2, 2):
        race = sprint(player_team=0)
        race.step([Saddle(SPRINTER), Effort(place=wish)])
        while race.riders[SPRINTER].distance_m < 5500:
            race.step(())
        behind_m[wish] = race.riders["distance_m"].max() - race.riders[race.train[0]].distance_m
    assert behind_m[2] < behind_m[-2] - 5


def test_a_call_sends_the_train_or_holds_it():
    spent = {}
    for word in ("go", "wait"):
        race = sprint(player_team=0)
        race.step([Saddle(SPRINTER)])
        while race.riders[SPRINTER].distance_m < 5500:
            race.step(())
        first = race.train[0]
        race.ride([Bars(True), Call(word)], 32 * 25)
        spent[race.call] = 1 - race.reserve_share(first)
    assert spent["go"] > spent["wait"] + 0.1


def test_a_call_ends_when_the_player_leaves_the_saddle():
    race = sprint(player_team=0)
    race.step([Saddle(SPRINTER), Call("wait")])
    assert race.call == "wait"
    race.step([Saddle(None)])
    assert race.call is None


def test_following_his_train_he_is_seldom_left_beside_its_wake():
    beside = []
    for seed in (2, 4):
        race, you, man = led_out(seed)
        while you.to_line_m > 500:
            race.ride((), 64)
            beside.append(
                0 < man.distance_m - you.distance_m < 4.5 and abs(man.offset_m - you.offset_m) > 0.55
            )
    assert np.mean(beside) < 0.1


@pytest.mark.parametrize("seed", [1, 2])
def test_the_last_man_makes_way_when_the_player_kicks(seed):
    race, you, man = led_out(seed, teams=road_setup().teams[:2])
    while you.to_line_m > 350:
        race.ride((), 8)
    assert you.wheel == man.index
    race.ride([Controls(push=1)], 32 * 3)
    assert abs(man.offset_m - you.offset_m) > WIDTH_M
    assert not race.riders["falls"].any()


def test_hands_off_he_is_not_taken_back_to_a_team_mate_who_has_sat_up():
    race, _, man = led_out(1, place=-2)  # so far back that nobody swings off
    race.ride((), 32)
    assert not race.riders[race.saddled].on_the_keys
    race.riders[man.index].sat_up = True
    race.ride((), 32)
    assert not man.swinging_off
    assert race.riders[race.saddled].on_the_keys


def test_on_a_summit_finish_an_even_pace_beats_holding_up():
    paced, flat_out = alone(even_road(3, 0.08)), alone(even_road(3, 0.08))
    you = paced.riders[0]
    paced.ride([Effort(power_w=int(you.cp_w + 0.8 * you.reserve_j / 550))])
    flat_out.ride([Controls(push=1)])
    assert flat_out.result().player.time_s > 1.05 * paced.result().player.time_s


def test_a_cracked_rider_is_shown_the_power_under_which_he_recovers():
    race = alone(even_road(3, 0.08))
    race.ride([Controls(push=1)], 32 * 120)
    field = field_in(race.view())
    assert field.cp_w[0] == pytest.approx(0.9 * alone(even_road(3, 0.08)).riders[0].cp_w, rel=0.01)
    assert field.power_w[0] == pytest.approx(field.cp_w[0])


@pytest.mark.parametrize("bars", [False, True])
def test_he_cracks_in_either_model_and_changing_it_gives_nothing_back(bars):
    race = alone(even_road(3, 0.08))
    you, sound_w = race.riders[0], race.riders[0].cp_w
    race.ride([Bars(bars), Effort(power_w=900)], 0)
    for change, until_s in (([], 100), ([Bars(not bars)], 130), ([Saddle(None)], 140)):
        race.ride(change, 0)
        while race.time_s < until_s:
            race.step(())
        assert field_in(race.view()).cp_w[0] == pytest.approx(0.9 * sound_w, rel=0.01)
    race.ride([Saddle(0), Effort(power_w=50)], 12)
    assert you.cp_w == pytest.approx(sound_w, rel=0.01)


def test_the_bars_cost_an_emptied_rival_nothing():
    race = sprint(player_team=0, teams=road_setup().teams[:2])
    race.ride([Saddle(SPRINTER)], 4)
    rival = race.riders[12]
    sound_w, rival.reserve_j, rival.dropped = rival.cp_w, 0.0, True
    race.ride([Bars(True)], 32 * 6)
    assert rival.dropped
    assert field_in(race.view()).cp_w[12] == pytest.approx(sound_w, rel=0.01)


def test_hands_off_he_is_taken_to_the_wheel_that_he_names_until_he_steers():
    race = sprint(player_team=0, course=even_road(12), teams=road_setup().teams[:1], tactics=False)
    race.ride([Saddle(SPRINTER)], 10)
    last = int(race.riders["distance_m"].argmin())
    race.ride([Bars(True), Effort(follow=last), HANDS_OFF], 32 * 30)
    assert field_in(race.view()).wheel[SPRINTER] == last
    race.step([Controls(steer=1)])
    assert race.effort.follow is None


@pytest.mark.parametrize("laps", [1, 3])
def test_a_routes_own_road_is_fitted_to_its_course_and_stored_with_it(laps):
    turned = np.arange(0, 970, 2.0) / 160  # most of a circle
    lap = pack_road("Round", 2.0, 160 * np.sin(turned), 160 * np.cos(turned), 0 * turned)
    course = with_road(msgspec.structs.replace(even_road(laps, twistiness=0.1), laps=laps), lap)
    setup = msgspec.json.decode(msgspec.json.encode(road_setup(course=course)), type=RoadSetup)
    assert setup.road.length_m == pytest.approx(1000 * laps)
    assert np.median(centre_line(setup.road).curvature_per_m) == pytest.approx(1 / 160, rel=0.05)


def test_a_break_that_is_passed_in_the_finish_is_caught_and_loses_its_mark():
    race = to_the_finish(sprint())
    leaders = np.argsort(-race.riders["distance_m"])[:1]
    race.riders["breakaway"][leaders] = race.contest.break_formed = True
    race.contest.break_over = False
    assert any(event.kind == "caught" for event in race.ride())
    assert not any(rider.breakaway for rider in race.result().riders)
