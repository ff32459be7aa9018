"""Stages of a race that is under way, and results for them, for tests to read."""

from msgspec.structs import replace

from levels.peloton import peloton
from sim.road.reading import read_course
from sim.road.result import Passing, RoadPlacing, RoadResult
from sim.road.setup import Plan, Tally
from sim.stage_race.prizes import lines_of
from tests.roads import road_setup

TEAMS = 6


def stage(level="salt-marshes", number=3, riders=None, role="leader", **changes):
    """The player is rider 0. `riders` gives some their fields; the rest are far down, and have no aim."""
    teams, index = [], 0
    for team in peloton()[:TEAMS]:
        racers = []
        for racer in team.riders:
            fields = {"behind_s": 3000.0 + index, "tally": Tally()} | (riders or {}).get(index, {})
            racers.append(replace(racer, **fields))
            index += 1
        teams.append(replace(team, riders=tuple(racers)))
    plan = Plan("finale", (role, "domestique" if role == "leader" else "leader", *["domestique"] * 6))
    setup = road_setup(level, teams=tuple(teams), player_team=0, player_rider=0, player_plan=plan)
    setup = replace(setup, stage=True, stage_number=number, stage_count=5, **changes)
    return replace(setup, lines=lines_of(setup.course))


def result_of(setup, late_s=None, first=(40, 41, 42), out=(), over_the_lines=()):
    """`first` take the bonuses, on the time of all who are not `late_s`."""
    late_s, racers = late_s or {}, setup.racers
    order = dict.fromkeys((*first, *reversed(range(len(racers)))))
    order = sorted(order, key=lambda rider: (rider in out, late_s.get(rider, 0)))
    placings = tuple(
        RoadPlacing(
            place=place,
            name=racers[rider].name,
            team="",
            player=rider == 0,
            number=rider + 1,
            status="crashed" if rider in out else "finished",
            time_s=None if rider in out else 15_000.0 + late_s.get(rider, 0),
            seeding=place,
            breakaway=False,
            finish_mps=15.0,
            finish_offset_m=None,
        )
        for place, rider in enumerate(order, 1)
    )
    passings = [Passing(line, tuple(rider + 1 for rider in over_the_lines)) for line in setup.lines[:-1]]
    return RoadResult(
        mode="road",
        level=setup.level,
        seed=1,
        ranked=True,
        fingerprint="",
        team_days=(),
        wind_mps=0.0,
        wind_from_deg=0,
        rain=False,
        terrain=read_course(setup.course).terrain,
        distance_m=setup.course.distance_m,
        riders=placings,
        lines=(*passings, Passing(setup.lines[-1], ())),
    )
