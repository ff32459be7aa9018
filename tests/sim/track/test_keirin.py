import pytest
from msgspec.structs import replace

from levels.catalogue import velodromes
from sim.bunch.body import Controls
from sim.core import engine
from sim.core.rivals import RIVALS
from sim.lab import keirin as lab
from sim.lab.measure import percent
from sim.track.athletes import middle_rider
from sim.track.keirin.race import MODEL_VERSION, Keirin
from sim.track.keirin.seeding import seeding
from sim.track.keirin.tension import tension
from sim.track.setup import Air, KeirinRules
from tests.races import keirin_setup

UP = Controls(push=1)


def test_the_model_version_pins_its_fingerprint():
    race = Keirin(keirin_setup(7))
    race.ride([Controls()], 3600)
    race.ride_out(UP)
    assert (MODEL_VERSION, race.fingerprint()) == (3, "cfce919d860d6f7e45999b19b48bdaa3")


def test_compiled_and_plain_kernels_give_the_same_bits(monkeypatch):
    setup = keirin_setup(2, riders=4, player=False)
    fast = Keirin(setup)
    monkeypatch.setattr(engine, "compiled", lambda entry, *samples: entry)
    plain = Keirin(setup)
    fast.ride([], 3300)
    plain.riders[:], plain._contests[:] = fast.riders, fast._contests
    assert plain.ride([], 1500) == fast.ride([], 1500)
    assert plain.fingerprint() == fast.fingerprint()


def test_single_steps_and_a_batch_are_the_same_race():
    stepped, batched = Keirin(keirin_setup(4)), Keirin(keirin_setup(4))
    events = []
    while not stepped.done:
        events += stepped.step([UP])
    assert batched.ride_out(UP) == events
    assert batched.result() == stepped.result()


@pytest.mark.parametrize("seed", range(8))
def test_subdividing_the_last_step_100_times_moves_a_finish_by_under_a_tenth_of_a_millisecond(seed):
    setup = keirin_setup(seed, player=False)
    for placing in lab.ride(setup).riders:
        if placing.time_s:
            race = Keirin(setup)
            race.ride([], int(placing.time_s * 120))
            assert race.riders[placing.number - 1].finish_s == 0
            race.ride([], 110, steps_per_s=12_000)
            assert race.riders[placing.number - 1].finish_s == pytest.approx(placing.time_s, abs=1e-4)


@pytest.mark.parametrize("seed", range(4))
def test_the_pacer_cannot_be_passed_and_leaves_at_50_kmh_where_the_level_says(seed):
    race = Keirin(keirin_setup(seed, "indoor-250"))
    *riders, pacer = race.riders
    while race.time_s < 7.99:
        race.ride([Controls(push=1, steer=race.time_s < 1)], 4)
        assert max(rider.distance_m for rider in riders) <= pacer.distance_m - 1.8
    assert pacer.speed_mps * 3.6 == pytest.approx(50, abs=0.1)
    assert race.contest.distance_m - pacer.distance_m == pytest.approx(750, abs=3)
    race.ride([UP], 480)
    assert pacer.offset_m < -2


def test_the_bell_rings_once_as_the_leader_starts_the_last_lap():
    race = Keirin(keirin_setup(3, player=False))
    while "bell" not in [event.kind for event in race.step([])]:
        pass
    assert max(rider.distance_m for rider in race.riders) == pytest.approx(
        race.contest.distance_m - 400, abs=0.2
    )
    assert "bell" not in [event.kind for event in race.ride_out()]


def test_a_rider_who_never_finishes_has_abandoned():
    race = Keirin(keirin_setup(3))
    race.ride_out(Controls(push=-1))
    you, winner = race.result().player, race.result().riders[0]
    assert (you.status, you.time_s, you.place) == ("abandoned", None, 6)
    assert race.time_s == pytest.approx(winner.time_s + 30, abs=0.05)


@pytest.mark.parametrize("rivals", RIVALS)
def test_rivals_ride_the_same_against_a_person_who_presses_the_computers_keys(rivals):
    demo, played = (Keirin(keirin_setup(5, demo=demo, rivals=rivals)) for demo in (True, False))
    stand_in = demo.riders[[entrant.player for entrant in demo.setup.entrants].index(True)]
    while not demo.done:
        demo.step([])
        played.step([Controls(stand_in.push, stand_in.steer, stand_in.lock)])
    assert [rider.finish_s for rider in played.riders] == [rider.finish_s for rider in demo.riders]


@pytest.mark.parametrize("level", ["boards-166", "indoor-250", "outdoor-400"])
def test_rivals_go_round_a_crawling_rider_and_lap_him(level):
    for seed in range(25):
        race = Keirin(keirin_setup(seed, level, rivals=RIVALS[seed % 3]))
        race.ride_out(Controls(push=-1))
        rivals = [rider for rider in race.result().riders if not rider.player and rider.status != "crashed"]
        assert all(rider.time_s and rider.time_s < rivals[0].time_s + 10 for rider in rivals)
        assert race.result().player.status != "finished"


def test_rivals_cannot_read_a_riders_plan():
    races = [Keirin(keirin_setup(6)) for _ in range(2)]
    you = [entrant.player for entrant in races[0].setup.entrants].index(True)
    hidden = races[1].riders[you]
    hidden.strategy, hidden.boldness, hidden.sprinting = 3 - hidden.strategy, 1, True
    races[1].judgements[you] = 9
    for race in races:
        race.ride_out()
    assert races[0].result().riders == races[1].result().riders


def test_a_retry_keeps_the_field_and_draws_tactics_anew():
    setup = keirin_setup(5, player=False)
    tries = [sorted(lab.ride(replace(setup, attempt=n)).riders, key=lambda r: r.number) for n in range(3)]
    assert len({tuple((r.name, r.seeding) for r in riders) for riders in tries}) == 1
    assert len({tuple(r.strategy for r in riders) for riders in tries}) == 3


def test_seeding_puts_the_stronger_rider_first():
    setup = keirin_setup(riders=3, player=False)
    entrants = tuple(replace(setup.entrants[0], athlete=middle_rider(rank)) for rank in ("A1", "SS", "A3"))
    assert seeding(replace(setup, entrants=entrants)) == [2, 1, 3]


def with_track(setup, **changes):
    return replace(setup, velodrome=replace(setup.velodrome, **changes))


def test_tension_rises_with_a_storm_altitude_and_the_round():
    calm = with_track(keirin_setup(), air=Air())
    assert tension(with_track(calm, air=Air(weather="after-storm"))) < tension(calm) == 0
    assert tension(with_track(calm, air=Air(temperature_c=5, humidity_percent=20))) < 0
    assert tension(with_track(calm, air=Air(weather="storm-coming"))) > 0
    assert tension(with_track(calm, air=Air(altitude_m=2000))) > 0
    assert tension(replace(calm, round="final")) > tension(replace(calm, round="semi-final")) > 0


def test_tension_makes_only_the_nervous_bolder():
    setup = keirin_setup(riders=2, player=False)
    entrants = tuple(replace(e, athlete=replace(e.athlete, nerves=n)) for n, e in enumerate(setup.entrants))
    heat, final = (Keirin(replace(setup, entrants=entrants, round=name)).riders for name in ("heat", "final"))
    assert final[0].boldness == heat[0].boldness
    assert final[1].boldness > heat[1].boldness


def test_a_long_race_favours_stayers():
    def stayers_wins(sprint_m):
        wins = []
        for seed in range(300):
            setup = with_track(keirin_setup(seed, player=False), keirin=KeirinRules(sprint_m=sprint_m))
            entrants = tuple(
                replace(entrant, athlete=replace(middle_rider("A3"), balance=0.1 if index < 3 else 0.9))
                for index, entrant in enumerate(setup.entrants)
            )
            wins.append(lab.ride(replace(setup, entrants=entrants)).riders[0].number <= 3)
        return percent(wins)

    assert stayers_wins(1200) > max(55, stayers_wins(600) + 5)


@pytest.mark.parametrize("level", velodromes())
@pytest.mark.parametrize("riders", [2, 9])
def test_every_track_can_be_raced_by_any_field(level, riders):
    result = lab.ride(keirin_setup(1, level, riders=riders, player=False, rivals="legend"))
    assert [rider.place for rider in result.riders] == list(range(1, riders + 1))
    assert 13 < result.distance_m / result.riders[0].time_s < 18
