"""The Tour's segments, descents and lane races: each measure against a plain recording of the same ride."""

from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from game.careers.tour.disciplines.descent import rivals_ride
from game.careers.tour.judging import Contest
from game.careers.tour.proofs import read_proofs
from levels.files import BadInputError
from levels.tour import FOLDER, read_event
from sim.bunch.corners import corners_of
from sim.core.recording import replay_commands
from sim.descent.race import Descent
from sim.lab.descent_person import Style, levers
from sim.rivals.manners import coach_manner


def contest_of(name):
    return Contest(read_event(FOLDER / "events" / f"{name}.toml", ""))


@cache
def ridden(name):
    """The third star's proof, as the Tour judges it and as any race is recorded."""
    contest = contest_of(name)
    (heat,), (holds,) = contest.heats, read_proofs(contest)[3]
    opening = heat.opening.recording.commands if heat.opening else []
    race = heat.spec.schema.race(heat.setup)
    recording = replay_commands(race, [*opening, *holds, (10_000, heat.discipline.idle)])
    return heat.ride(lambda attempt: holds), recording


def own_event(tmp_path, mode, setup, star="finished"):
    path = tmp_path / "mine.toml"
    stars = ", ".join([f'"{star}"'] * 3)
    path.write_text(
        f'name = "Mine"\nstory = "Go."\nstars = [{stars}]\n[race]\nmode = "{mode}"\nsetup = {setup}\n',
        "utf-8",
    )
    return Contest(read_event(path))


def test_a_reading_at_a_split_is_that_of_the_trace_there():
    attempt, recording = ridden("save-it-for-the-chapel")
    trace, third_m = recording.trace, 0.6 * recording.result.distance_m
    reserve_j = np.interp(third_m, trace.column("distance_m"), trace.column("reserve_j"))
    assert attempt.value("split3_reserve") == pytest.approx(100 * reserve_j / 20_000, abs=0.2)
    assert attempt.value("time_s") == recording.result.player.time_s


def test_the_speed_in_corners_leaves_out_the_slow_start():
    attempt, recording = ridden("short-rungs")
    distances_m, speeds_kmh = recording.trace.column("distance_m"), 3.6 * recording.trace.column("speed_mps")
    corners = corners_of(attempt.setup.road, rain=False)
    least = min(
        speeds_kmh[(each.start_m < distances_m) & (distances_m < each.end_m)].min() for each in corners
    )
    assert len(corners) == 3
    assert speeds_kmh.min() < least == pytest.approx(attempt.value("corner_kmh"), abs=0.3)


def test_a_chainless_ride_has_no_power_and_its_braking_is_timed():
    attempt, recording = ridden("chainless")
    trace = recording.trace
    assert trace.column("power_w")[trace.times_s > 1.5].max() == 0
    braking_s = np.diff(trace.times_s)[trace.column("brake_mps2")[1:] > 0].sum()
    assert attempt.value("braking_s") == pytest.approx(braking_s, rel=0.1)


def test_a_rider_who_never_finishes_has_no_time_and_no_lead():
    (heat,) = contest_of("last-of-the-late-brakers").heats
    attempt = heat.ride(heat.discipline.ways["hands-off"])
    assert [attempt.value(name) for name in ("fell", "time_s", "lead_s", "line_kmh")] == [1, None, None, None]
    assert [rider.player for rider in attempt.order] == [False, True]


def test_the_lead_over_a_ghost_is_the_difference_of_two_real_rides():
    attempt, recording = ridden("last-of-the-late-brakers")
    winner, rival = attempt.order
    assert (winner.time_s, rival.name) == (recording.result.player.time_s, "Ines Valcourt")
    assert attempt.value("lead_s") == pytest.approx(rival.time_s - winner.time_s, abs=0.001)
    assert attempt.value("splits_led") == 5


def test_the_daredevil_brakes_later_and_harder_than_a_person_who_beats_her():
    (heat,) = contest_of("last-of-the-late-brakers").heats
    attempt, road = heat.ride(heat.discipline.person(heat, 2)), heat.setup.challenge
    yours = replay_commands(Descent(heat.setup), attempt.holds).trace
    hers = rivals_ride(road, heat.options.rival_nerve).trace

    def fastest_at_m(trace, from_m, to_m):
        distances_m = trace.column("distance_m")
        return distances_m[
            np.argmax(trace.column("speed_mps") * (from_m < distances_m) * (distances_m < to_m))
        ]

    assert attempt.value("lead_s") > 0
    assert hers.column("lever").max() > yours.column("lever").max()
    for before, bend in pairwise(road.bends[1:]):
        between_m = before.apex_m, bend.apex_m
        assert fastest_at_m(hers, *between_m) > fastest_at_m(yours, *between_m)


@pytest.mark.parametrize("name", ["level-crossing", "bend-behind-the-bend"])
def test_a_descents_proof_could_be_keyed_by_hand(name):
    _, recording = ridden(name)
    moves = [(steps, round(20 * brake.lever, 9)) for steps, (brake,) in recording.commands]
    assert min(steps for steps, _ in moves[:-1]) >= 24
    assert all(
        after in (0, 5, 10, 15, *range(int(was) - 2, int(was) + 3))
        for (_, was), (_, after) in pairwise(moves)
    )


def test_the_descents_person_acts_a_quarter_of_a_second_after_seeing():
    race = Descent(contest_of("level-crossing").heats[0].setup)
    race.rider.speed_mps, race.rider.distance_m = 20.0, 60.0  # far too fast for the first bend
    for steps, brake in levers(race, Style()):
        if brake.lever:
            break
        race.ride([brake], steps)
    assert race.time_s == pytest.approx(0.25)


def test_the_speed_at_the_level_crossing_is_the_last_in_the_trace():
    attempt, recording = ridden("level-crossing")
    speeds_kmh = 3.6 * recording.trace.column("speed_mps")
    assert attempt.value("line_kmh") == pytest.approx(speeds_kmh[-1])
    assert attempt.value("top_kmh") == pytest.approx(speeds_kmh.max(), abs=0.5)


def test_the_coach_rides_last_in_the_second_team_and_speaks_as_it_races():
    attempt, recording = ridden("roadblock")
    result = recording.result
    place, coach = next((place, each) for place, each in enumerate(result.riders) if each.name == "blocker 4")
    assert attempt.order[place].name == "Bruno Maddock"
    assert attempt.value("lead_s") == pytest.approx(coach.time_s - result.player.time_s)
    assert attempt.value("team_points") == sum(each.points for each in result.riders if each.team == "train")
    assert attempt.value("saved") == pytest.approx(
        100 * result.player.draft_share(attempt.setup.rules.energy)
    )
    assert attempt.heat.event.plan.rival.manner == coach_manner(attempt.setup.coaches[1])


def test_a_lane_rider_who_runs_dry_has_no_place():
    (heat,) = contest_of("stowaway").heats
    attempt = heat.ride(heat.discipline.ways["hold-up"])
    assert [attempt.value(name) for name in ("energy", "place", "margin_s")] == [0, None, None]


def test_an_event_may_bring_its_own_segment(tmp_path):
    road = '{ road = { name = "Mine", pieces = [{ m = 200, grade = -0.05 }] } }'
    (heat,) = own_event(tmp_path, "segment", road, "top_kmh >= 30").heats
    attempt = heat.ride(heat.discipline.ways["hands-off"])
    assert attempt.result.distance_m == 200
    assert attempt.meets("finished and top_kmh >= 30")


@pytest.mark.parametrize(
    ("mode", "setup", "cause"),
    [
        ("segment", "{}", "either level or road"),
        ("segment", '{ level = "the-lader" }', "did you mean the-ladder"),
        ("segment", '{ level = "old-town", from_km = 9 }', "must be from 0 to 1.12"),
        ("descent", '{ level = "daily" }', "is no descent"),
        ("descent", "{ road = { grade = 0.3, friction = 0.2, mass_kg = 80, length_m = 500 } }", "friction"),
        ("descent", '{ level = "mill-race", rival_nerve = 1 }', "rival_nerve"),
        ("lanes", '{ coaches = ["train", "mine.py"] }', "no built-in coach"),
        ("lanes", '{ coaches = ["train"] }', "number of coaches"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(tmp_path, mode, setup, cause):
    with pytest.raises(BadInputError, match=cause):
        own_event(tmp_path, mode, setup)
