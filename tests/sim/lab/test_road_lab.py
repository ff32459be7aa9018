from collections import Counter

import pytest
from msgspec.structs import replace

from levels.courses import courses
from levels.peloton import peloton
from sim.lab import road as lab
from sim.road.race import RoadRace
from sim.road.reading import read_course
from sim.road.state import RIDING


@pytest.fixture(scope="module")
def summit():
    setup = next(lab.setups({"pic-des-aigles": courses()["pic-des-aigles"]}, peloton(), 1, 1))
    return setup, lab.ride(setup)


def figures(measures):
    return {measure.name: (measure.value, measure.verdict) for measure in measures}


def test_the_group_halfway_up_is_the_one_seen_tick_by_tick_and_looking_changes_nothing(summit):
    setup, result = summit
    race, climb = RoadRace(setup), read_course(setup.course).climbs[-1]
    favourites = [rider for rider in race.riders if rider.rank <= 10]
    while True:
        groups = Counter(sorted(rider.group for rider in favourites if rider.status == RIDING))
        theirs = groups.most_common(1)[0][0]
        if race.tables.groups[theirs].front_m >= (climb.from_m + climb.to_m) / 2:
            break
        race.ride((), 1)
    assert result.halfway_group == sum(rider.group == theirs for rider in race.riders)
    race.ride()
    assert (result.fingerprint, result.summit_finish) == (race.fingerprint(), True)


def test_only_races_with_an_hc_finish_count_for_the_group_halfway_up(summit):
    _, result = summit
    name, below = "Favourites' group halfway up an HC finish, median", replace(result, halfway_group=None)
    for size, verdict in ((30, "met"), (31, "MISSED")):
        results = [replace(result, halfway_group=size)] * 20 + [below] * 30
        assert figures(lab.measure("mountain", results))[name] == (size, verdict)
    assert name not in figures(lab.measure("mountain", [below]))


def test_wind_is_compared_on_the_flat_and_rain_everywhere(summit):
    _, result = summit

    def race(terrain, wind_mps, top_ten_flat, rain, seeding):
        riders = (replace(result.riders[0], seeding=seeding),)
        return replace(
            result, terrain=terrain, wind_mps=wind_mps, top_ten_flat=top_ten_flat, rain=rain, riders=riders
        )

    measures = lab.measure_weather(
        [
            race("flat", 8, 80, True, 11),
            race("flat", 0, 70, False, 10),
            race("flat", 5, 0, False, 1),
            race("hilly", 8, 0, True, 1),
        ]
    )
    assert list(figures(measures).values()) == [(80, ""), (70, ""), (50, ""), (100, "")]
