"""The race as a director sees it from the car: groups, gaps and feelings, but no power, speed or reserve."""

import numpy as np
from msgspec import Struct

from sim.core.table import columns
from sim.road import state
from sim.road.knowledge import sightings_of
from sim.road.stakes import gap_s
from sim.road.start import Tables
from sim.road.state import FEELINGS

_STATUSES = ("riding", "stopped", "finished", "abandoned")


class GroupNews(Struct, frozen=True):
    to_go_m: float
    gap_s: float  # to the front
    size: int
    source: str  # "seen" or "bulletin"
    age_s: float
    own: tuple[int, ...]  # the team's riders in it, by their place in the team
    rivals: tuple[int, ...]  # by their place in the start list; one in no group is unaccounted for


class RiderNews(Struct, frozen=True):
    status: str
    feeling: str
    age_s: float


class DirectorsView(Struct, frozen=True):
    time_s: float
    groups: tuple[GroupNews, ...]
    riders: tuple[RiderNews, ...]


def directors_view(tables: Tables, team: int) -> DirectorsView:
    contest, squad = tables.contests[0], tables.squads[team]
    view, everyone = sightings_of(tables, team)
    own = list(everyone[squad.first : squad.first + squad.riders])
    teams, statuses, seen_in, reported_in = columns(everyone, ("team", "status", "group", "bulletin_group")).T
    rival = (teams != team) & (statuses <= state.STOPPED)
    own_sightings = [int(rider.sighting) for rider in own]
    groups = tuple(
        GroupNews(
            to_go_m=float(contest.distance_m - sighting.front_m),
            gap_s=float(gap_s(view[0], sighting)),
            size=int(sighting.riders),
            source="seen" if sighting.seen else "bulletin",
            age_s=0.0 if sighting.seen else float(contest.time_s - contest.bulletin_s),
            own=tuple(place for place, his in enumerate(own_sightings) if his == index),
            rivals=tuple(
                np.flatnonzero(
                    rival & ((seen_in if sighting.seen else reported_in) == sighting.group)
                ).tolist()
            ),
        )
        for index, sighting in enumerate(view)
    )
    riders = tuple(
        RiderNews(_STATUSES[rider.status], FEELINGS[rider.feeling], float(contest.time_s - rider.felt_s))
        for rider in own
    )
    return DirectorsView(float(contest.time_s), groups, riders)
