"""A view of a road race with only what one team knows of it."""

import numpy as np

from sim.core.events import NOBODY
from sim.core.kernel import compiled
from sim.core.race import View
from sim.core.table import Table, as_array, columns, copy_of, table
from sim.road import state, tuning
from sim.road.perception import team_view
from sim.road.start import Tables
from sim.road.state import Rider, Sighting
from sim.road.view import COLUMNS, LEGS, RoadColumns

_IN_SIGHT = (
    *(
        "offset_m",
        "yaw_rad",
        "across_mps2",
        "standing",
        "tuck",
        "reach_m",
        "aim_m",
        "grip_along",
        "grip_across",
    ),
    *("train", "wheel_by_wheel", "following", "boxed", "rising"),
)


def sightings_of(tables: Tables, team: int) -> tuple[Table[Sighting], Table[Rider]]:
    """The groups that a team knows of, and a copy of the riders with its own riders' `sighting` set."""
    sightings = table(Sighting, len(tables.view))
    riders = copy_of(tables.riders)  # `team_view` writes to them
    seen = tables.contests[0], team, tables.squads[team], riders, tables.groups, tables.bulletin, sightings
    return sightings[: compiled(team_view, *seen)(*seen)], riders


class Knowledge:
    """Hides from an exact view whatever one team does not know. It is worked out afresh at each tick."""

    def __init__(self, tables: Tables, team: int) -> None:
        contest, riders = tables.contests[0], as_array(tables.riders)
        sightings, _ = sightings_of(tables, team)
        fronts_m, speeds_mps, seen, numbers = columns(sightings, ("front_m", "speed_mps", "seen", "group")).T
        self.tick = int(contest.steps)
        self._own = riders["team"] == team
        self._time_s = float(contest.time_s)
        self._age_s = self._time_s - float(contest.bulletin_s)
        # Each list has an extra last entry, which the index NOBODY (-1) reads.
        in_sight, reported = np.full((2, len(riders) + tuning.BULLETIN_GROUPS + 2), NOBODY)
        in_sight[numbers[seen == 1].astype(int)] = np.flatnonzero(seen == 1)
        reported[numbers[seen == 0].astype(int)] = np.flatnonzero(seen == 0)
        self._group = in_sight[riders["group"]]
        self._seen = (self._group != NOBODY) | self._own | (riders["status"] == state.FINISHED)
        standing = np.flatnonzero((riders["group"] == NOBODY) & ~self._seen)
        apart_m = np.abs(riders["distance_m"][standing, None] - riders["distance_m"][self._own])
        self._seen[standing] = apart_m.min(axis=1) <= tuning.SIGHT_M
        unseen = ~self._seen & (riders["status"] <= state.STOPPED)
        self._group[unseen] = reported[riders["bulletin_group"][unseen]]
        self._guess_m = np.append(fronts_m, np.nan)[self._group]
        self._guess_mps = np.append(speeds_mps, 0.0)[self._group]

    def applied_to(self, exact: View) -> View:
        values = exact.values.T.copy()
        field, unseen, rival = RoadColumns(*values), ~self._seen, ~self._own
        since_s = exact.time_s - self._time_s
        field.distance_m[unseen] = (self._guess_m + self._guess_mps * since_s)[unseen]
        field.speed_mps[unseen] = self._guess_mps[unseen]
        field.age_s[unseen] = self._age_s + since_s
        field.mode[unseen] = state.SIT
        for name in _IN_SIGHT:
            getattr(field, name)[unseen] = 0
        field.wheel[unseen] = NOBODY
        field.rung[field.saddled == 0] = 0
        field.status[unseen & (field.status == state.STOPPED)] = state.RIDING
        field.role[rival] = field.feeling[rival] = field.day_form[rival] = 0
        for name in LEGS:  # only a rider feels his own legs
            getattr(field, name)[field.saddled == 0] = 0
        return View(exact.time_s, COLUMNS, values.T)
