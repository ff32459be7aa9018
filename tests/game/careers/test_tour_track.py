"""The Tour's track events: that each situation is what its story says, and each measure what was ridden."""

from functools import cache

import numpy as np
import pytest

from game.careers.tour.disciplines.track import following
from game.careers.tour.judging import Contest
from game.careers.tour.proofs import read_proofs
from levels.files import BadInputError
from levels.tour import FOLDER, read_event
from sim.bunch.body import HANDS_OFF, Controls
from sim.core.recording import replay_commands
from sim.lab.track_person import Plan, shelter_then_kick
from sim.rivals.manners import track_manner
from sim.track.keirin.seeding import seeding
from sim.track.view import riders_in


@cache
def contest_of(name):
    return Contest(read_event(FOLDER / "events" / f"{name}.toml", ""))


def heat_of(name, race=0):
    return contest_of(name).heats[race]


def index_in(heat):
    return [entrant.player for entrant in heat.setup.entrants].index(True)


def ridden(name):
    """The third star's proof, as the Tour judges it and as any race is recorded."""
    heat, (holds,) = heat_of(name), read_proofs(contest_of(name))[3]
    opening = heat.opening.recording.commands if heat.opening else []
    recording = replay_commands(heat.spec.schema.race(heat.setup), [*opening, *holds])
    return heat.ride(lambda attempt: holds), recording


def own_event(tmp_path, mode, setup, more=""):
    path = tmp_path / "mine.toml"
    heading = f'name = "Mine"\nstory = "Go."\nstars = ["finished", "finished", "place <= 1"]\n{more}'
    path.write_text(f'{heading}\n[race]\nmode = "{mode}"\nsetup = {setup}\n', "utf-8")
    return Contest(read_event(path)).heats[0]


def test_the_box_is_shut_at_the_bell_and_stays_shut():
    heat = heat_of("out-of-the-box")
    attempt = heat.begin()
    assert attempt.value("place") == 4
    assert attempt.value("to_go_m") == pytest.approx(heat.setup.velodrome.lap_m, abs=10)
    for _ in range(6):
        riders = riders_in(attempt.view)[:-1]
        you = riders.pop(index_in(heat))
        others = [(each.distance_m - you.distance_m, each.offset_m - you.offset_m) for each in riders]
        assert any(1.8 < ahead_m < 3 and abs(right_m) < 0.4 for ahead_m, right_m in others)
        assert any(abs(ahead_m) < 2.2 and 0.6 < right_m < 1.2 for ahead_m, right_m in others)
        assert you.offset_m < 0.6
        assert attempt.value("boxed")
        attempt.hold(60, [HANDS_OFF])


def test_the_tip_for_the_box_wins_with_three_plain_presses():
    keys = [(48, [HANDS_OFF]), (96, [Controls(-1)]), (80, [Controls(1, 1)]), (9999, [Controls(1)])]
    assert heat_of("out-of-the-box").ride(lambda attempt: keys).value("place") == 1


@pytest.mark.parametrize("from_m", [250, 200, 150])
@pytest.mark.parametrize("swing_steps", [0, 50, 150])
def test_any_rough_kick_in_the_last_lap_beats_the_club_champion(from_m, swing_steps):
    def newcomer(attempt):
        while attempt.value("to_go_m") > from_m:
            yield 30, [HANDS_OFF]
        yield from [(swing_steps, [Controls(1, 1)]), (9999, [Controls(1)])]

    assert heat_of("the-club-champion").ride(newcomer).value("place") == 1


def test_the_player_is_weakest_or_last_where_the_story_says_so():
    weakest, final = heat_of("out-of-your-depth"), heat_of("the-world-final")
    assert seeding(weakest.setup)[index_in(weakest)] == 6
    assert seeding(final.setup)[index_in(final)] == 2
    places = {"last-of-nine": 9, "devil-take-the-hindmost": 4, "from-the-front": 1, "by-a-tyre": 2}
    places |= {"the-club-champion": 2, "cat-and-mouse": 2}
    assert {name: heat_of(name).begin().value("place") for name in places} == places


def test_a_sprint_without_a_throw_loses_by_a_tyre():
    heat = heat_of("by-a-tyre")
    attempt = heat.ride(heat.discipline.ways["hold-up"])
    assert not attempt.value("threw")
    assert -0.01 < attempt.value("margin_s") < 0


def test_a_stayer_loses_the_short_sprint_and_wins_the_long_one():
    rides = [heat_of("go-long").ride(following(shelter_then_kick(kick_m))) for kick_m in (220, 480)]
    assert [each.value("place") for each in rides] == [2, 1]


@pytest.mark.parametrize(
    ("name", "race"), [("cat-and-mouse", 0), ("go-long", 0), *(("the-sprinters-cup", n) for n in range(3))]
)
def test_a_decider_opens_at_one_heat_all(name, race):
    assert sorted(each.won_by for each in heat_of(name, race).begin().result.heats) == [1, 2]


@pytest.mark.parametrize(
    ("name", "race"),
    [
        ("the-club-champion", 0),
        ("the-omnium", 1),
        ("go-long", 0),
        ("the-sprinters-cup", 2),
        ("the-world-final", 0),
    ],
)
def test_a_rival_races_in_the_manner_that_the_event_gives(name, race):
    heat = heat_of(name, race)
    (rival,) = (each for each in heat.setup.entrants if each.name == heat.rival)
    in_a_keirin = heat.plan.mode == "keirin"
    assert (
        track_manner(rival.athlete.balance, rival.habit if in_a_keirin else None)
        == heat.event.plan.rival.manner
    )
    if in_a_keirin:
        winner = heat.ride(heat.discipline.ways["hands-off"]).result.riders[0]
        assert (winner.name, winner.ridden, winner.seeding) == (heat.rival, "lead-out", 1)


def test_the_wind_and_the_lead_are_those_of_the_trace():
    attempt, recording = ridden("the-club-champion")
    trace, you = recording.trace, index_in(attempt.heat)
    to_go_m = recording.result.distance_m - np.array([trace.column("distance_m", n) for n in range(5)])
    exposed = (trace.column("shelter", you) < 0.18) & (to_go_m[you] > 200)
    assert attempt.value("wind_s") == pytest.approx(0.05 * exposed.sum(), abs=0.3)
    behind = (to_go_m.argmin(axis=0) != you) & (to_go_m[you] > 0)
    assert attempt.value("led_m") == pytest.approx(to_go_m[you][behind][-1], abs=1.0)


def test_the_riders_behind_at_each_line_are_those_of_the_trace():
    attempt, recording = ridden("play-the-devil")
    trace, you, lap_m = recording.trace, index_in(attempt.heat), attempt.setup.velodrome.lap_m
    behind = []
    for lap in range(1, 6):
        riders = riders_in(trace.at(np.interp(lap * lap_m, trace.column("distance_m", you), trace.times_s)))
        already_out = lap - 1
        behind.append(sum(each.distance_m < riders[you].distance_m for each in riders) - already_out)
    assert attempt.value("behind_at_lines") == max(behind)
    assert attempt.value("outlasted") == len(recording.result.exits) == 5


def test_the_time_over_the_red_line_is_that_of_the_timed_part_of_the_trace():
    heat = heat_of("off-the-fence")
    attempt = heat.ride(heat.discipline.person(heat, 0))
    trace = replay_commands(heat.spec.schema.race(heat.setup), attempt.holds).trace
    high = (trace.column("offset_m") > 0.7) & (trace.column("distance_m") > 390)
    assert 0.5 < attempt.value("high_s") == pytest.approx(0.05 * high.sum(), abs=0.15)


def test_the_person_touches_the_race_only_through_keys_that_a_hand_could_press():
    heat = heat_of("last-of-nine")
    attempt = heat.ride(following(Plan()))
    assert heat.ride(lambda again: attempt.holds).race.fingerprint() == attempt.race.fingerprint()
    steering = np.repeat([keys.steer for _, (keys,) in attempt.holds], [steps for steps, _ in attempt.holds])
    presses = [run for run in np.split(steering, np.flatnonzero(np.diff(steering)) + 1) if run[0]]
    assert min(map(len, presses[:-1])) >= 7  # 60 ms


def test_the_omnium_has_the_same_riders_in_every_race():
    rides = [heat.ride(heat.discipline.ways["hold-up"]) for heat in contest_of("the-omnium").heats]
    (rivals,) = {frozenset(each.name for each in ride.order if not each.player) for ride in rides}
    assert len(rivals) == 5
    assert "Yuto Brennholt" in rivals


def test_a_rival_never_shares_a_name_with_another_rider(tmp_path):
    setup = '{ level = "indoor-250", seed = 1 }'
    names = [each.name for each in own_event(tmp_path, "keirin", setup).setup.entrants if not each.player]
    heat = own_event(tmp_path, "keirin", setup, f'rival = {{ name = "{names[-1]}" }}')
    assert sorted(each.name for each in heat.setup.entrants if not each.player) == sorted(names)


@pytest.mark.parametrize(
    ("mode", "setup", "cause"),
    [
        ("keirin", '{ level = "../indoor-250" }', "is no velodrome"),
        ("keirin", '{ level = "indoor-250", rival = 9 }', "another rider's start number"),
        ("keirin", '{ level = "indoor-250", riders = 1 }', "riders"),
        ("sprint", '{ level = "indoor-250", riders = 3 }', "riders"),
        ("elimination", '{ level = "indoor-250", rivals = "gods" }', "rivals"),
        ("kilo", '{ level = "indoor-250", gear = [99, 1] }', "chainring"),
        ("200m", '{ level = "indoor-250", passes = 0 }', "passes"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(tmp_path, mode, setup, cause):
    with pytest.raises(BadInputError, match=cause):
        own_event(tmp_path, mode, setup)
