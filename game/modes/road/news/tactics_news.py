"""Commentators on what the teams are doing. Race radio does not say who works, so they go by sight."""

from collections import Counter, deque
from collections.abc import Iterator

import numpy as np

from game.modes.road.news.look import NOTABLE, Look, Remark
from game.modes.road.reading.takeover import closable_s
from game.modes.road.wording.race_words import reckoning_words, team_words
from game.ui.words import minutes
from sim.core.events import NOBODY
from sim.road import state, tuning
from sim.road.view import SEEN

_REMEMBERED_S = 180.0
_CHASED_FROM_S, _STAND_OFF_FROM_S = 30.0, 60.0  # of lead
_CHASE_EVERY_S = 900.0, 420.0  # before the finale, and in it
_TREND_S, _GAINING_S = 240.0, 12.0  # a chase gains if it takes back the second in the first
_URGENT_SHARE = 0.8  # of the lead that could still be closed
_STALLED_FOR_S, _STALL_LOSES_S, _STALL_EVERY_S = 60.0, 5.0, 480.0
_WITHIN_A_CHASE_S = 120.0
_SEEN_WAITING_S = 10.0, 120.0  # after his leader stopped
_WAITED_M = 2000.0  # ridden by his team-mates in that time


class FrontRiders:
    """Remembers which teams have been seen on the front of the main group in the last few minutes."""

    def __init__(self) -> None:
        self._seen: deque[tuple[float, list[int]]] = deque()  # each look's teams, the foremost first

    def note(self, look: Look) -> None:
        situation = look.situation
        if not (look.on_a_tick and situation.groups):
            return
        main = situation.groups[situation.main]
        if not main.seen:
            self._seen.clear()
            return
        pullers = main.riders[look.field.mode[main.riders] == state.PULL]
        self._seen.append((look.time_s, [*dict.fromkeys(look.start_list.teams[pullers].tolist())]))
        while self._seen[0][0] < look.time_s - _REMEMBERED_S:
            self._seen.popleft()

    @property
    def has_watched(self) -> bool:
        return bool(self._seen) and self._seen[-1][0] - self._seen[0][0] >= _REMEMBERED_S - tuning.SAMPLE_S

    @property
    def nobody_works(self) -> bool:
        return self.has_watched and not any(teams for _, teams in self._seen)

    def working(self) -> list[int]:
        """The teams that are on the front now and have been for most of the time, the busiest first."""
        looks = Counter(team for _, teams in self._seen for team in teams)
        busiest = [team for team, count in looks.most_common() if 2 * count > len(self._seen)]
        return [team for team in busiest if team in self._seen[-1][1]] if self.has_watched else []

    def pacemaker(self) -> int | None:
        """The team that is on the front now, and has been at the very head for most of the time."""
        heads = Counter(teams[0] for _, teams in self._seen if teams)
        return next((team for team in self.working() if 2 * heads[team] > len(self._seen)), None)


class Chase:
    """Tells which teams ride behind the leaders and whether they gain, and warns of a lead that is let go."""

    def __init__(self, front_riders: FrontRiders) -> None:
        self._front_riders = front_riders
        self._leads: deque[tuple[float, float]] = deque()  # the last few minutes' times and leads
        self._told: set[int] = set()  # the teams
        self._told_s, self._told_of_gains, self._warned = -np.inf, False, False

    def __call__(self, look: Look) -> Iterator[Remark]:
        situation, leads = look.situation, self._leads
        if not look.shows_the_race:
            return
        main, lead_s = situation.groups[situation.main], situation.gap_s(0, situation.main)
        if main.size < tuning.BUNCH_RIDERS or lead_s < _CHASED_FROM_S:
            leads.clear()
            return
        leads.append((look.time_s, lead_s))
        while leads[0][0] < look.time_s - _TREND_S:
            leads.popleft()
        if leads[0][0] > look.time_s - _TREND_S + tuning.BULLETIN_TICKS * tuning.TICK_S:
            return
        gained_s = leads[0][1] - lead_s
        if gained_s <= 0 and not self._warned and (warning := self._warning(look, lead_s)):
            self._warned, self._told, self._told_s = True, set(), look.time_s
            yield warning
        away = set(look.start_list.teams[situation.groups[0].riders].tolist())
        teams = [team for team in self._front_riders.working() if team not in away]
        gaining = gained_s > _GAINING_S
        is_news = bool(teams) and (teams[0] not in self._told or (gaining and not self._told_of_gains))
        if is_news and look.time_s > self._told_s + _CHASE_EVERY_S[look.in_the_finale]:
            self._told, self._told_s, self._told_of_gains = set(teams), look.time_s, gaining
            doing = "close the gap" if gaining else "set the pace"
            yield Remark(f"{team_words(teams, look.start_list)} {doing}", at_m=main.front_m)

    def _warning(self, look: Look, lead_s: float) -> Remark | None:
        """Of a lead that is not falling, and will soon be more than a chase could close."""
        situation, main = look.situation, look.situation.groups[look.situation.main]
        if not main.seen or main.front_m < tuning.EARLY_SHARE * look.route.distance_m:
            return None
        reach_s = closable_s(look.route, situation.groups[0].riders, main.front_m)
        if lead_s < max(_STAND_OFF_FROM_S, _URGENT_SHARE * reach_s):
            return None
        who = "Nobody is chasing" if self._front_riders.nobody_works else "The peloton is not gaining"
        text = f"{who}: the lead is {minutes(lead_s)}"
        if situation.is_ahead_of_main[look.start_list.own].any() or lead_s > tuning.HOPELESS * reach_s:
            return Remark(text, None, True, main.front_m)
        advice = f"{reckoning_words(reach_s)}. $confirm opens the radio, to order one."
        return Remark(text, "race", True, main.front_m, advice)


class MarkedChase:
    """Tells when a small group near the player loses ground, with a passenger whose team-mate is ahead."""

    def __init__(self) -> None:
        self._since: dict[int, tuple[float, float]] = {}  # when each marker began to sit on, and the gap then
        self._told, self._told_s = NOBODY, -np.inf

    def __call__(self, look: Look) -> Iterator[Remark]:
        if not (look.on_a_tick and look.in_the_finale) or look.time_s < self._told_s + _STALL_EVERY_S:
            return
        situation, start_list, since = look.situation, look.start_list, self._since
        yours, self._since = situation.group_of(look.you), {}
        if yours is None or situation.finished or (number := max(1, yours)) >= len(situation.groups):
            return
        front, group = situation.groups[0], situation.groups[number]
        if front.size >= tuning.BUNCH_RIDERS or number > situation.main + 1:  # dropped riders are no chase
            return
        gap_s, sitting = situation.gap_s(0, number), look.field.mode[group.riders] != state.PULL
        if not (group.seen and 1 < group.size < tuning.BUNCH_RIDERS) or gap_s > _WITHIN_A_CHASE_S:
            return
        marking = sitting & np.isin(start_list.teams[group.riders], start_list.teams[front.riders])
        self._since = {
            rider: since.get(rider, (look.time_s, gap_s)) for rider in group.riders[marking].tolist()
        }
        working = group.size - int(sitting.sum())
        for rider, (from_s, from_gap_s) in self._since.items():
            stalled = look.time_s >= from_s + _STALLED_FOR_S and gap_s > from_gap_s + _STALL_LOSES_S
            if stalled and 3 * working <= group.size and look.shows_the_race and rider != self._told:
                self._told, self._told_s, self._since = rider, look.time_s, {}
                at_work = f"{working or 'none'} of {group.size} at work"
                text = f"{start_list.surnames[rider]} marks the chase: {at_work}"
                yield Remark(text, None, True, group.front_m)
                return


class Waiting:
    """Tells when helpers sit up for a leader who has punctured or fallen."""

    def __init__(self) -> None:
        self._stopped: dict[int, tuple[float, set[int]]] = {}  # when, and who was still racing for him
        self._sat_up: set[int] = set()  # at the last look

    def __call__(self, look: Look) -> Iterator[Remark]:
        field, start_list = look.field, look.start_list
        for event in look.events:
            if event.kind in ("puncture", "crash") and field.age_s[rider := event.rider] == SEEN:
                own = rider in start_list.own
                leads = field.role[rider] == state.LEADER if own else start_list.seedings[rider] <= NOTABLE
                # Nearer the line, a helper who has only finished his job looks the same.
                if leads and look.route.distance_m - field.distance_m[rider] > tuning.SIT_UP_M + _WAITED_M:
                    team = np.flatnonzero(start_list.teams == start_list.teams[rider]).tolist()
                    self._stopped[rider] = event.time_s, set(team) - self._sat_up - {rider}
        if not look.on_a_tick:
            return
        self._sat_up = set(np.flatnonzero(field.mode == state.DROP_BACK).tolist())
        for rider, (time_s, mates) in list(self._stopped.items()):
            if look.time_s < time_s + _SEEN_WAITING_S[0]:
                continue
            # Wheel by wheel, a rider who only swings off the front looks the same.
            slowed = (mate for mate in mates & self._sat_up if not field.wheel_by_wheel[mate])
            waiting = sorted(mate for mate in slowed if field.distance_m[mate] > field.distance_m[rider])
            if waiting or look.time_s > time_s + _SEEN_WAITING_S[1]:
                del self._stopped[rider]
            if waiting and field.status[rider] <= state.STOPPED:
                who = (
                    f"{len(waiting)} team-mates wait"
                    if waiting[1:]
                    else f"{start_list.surnames[waiting[0]]} waits"
                )
                yield Remark(f"{who} for {start_list.surnames[rider]}")
