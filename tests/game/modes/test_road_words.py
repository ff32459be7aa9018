"""Everything that is said of a road race, checked against the engine's own rows.

Each sentence must have a check here, and no check expects a race to go any one way.
"""

import re
from functools import cache
from typing import get_args

import numpy as np
import pytest
from msgspec.structs import replace

from game.modes.road.news.story import story_of
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Situation
from game.modes.road.reading.start_list import StartList
from game.modes.road.reading.takeover import closable_s, is_slipping_away
from game.modes.road.results.verdict import verdict
from game.modes.road.wording.order_words import setback_words
from game.race.sources import Source
from levels.courses import courses
from sim.road import state
from sim.road.orders import Order, Reason, Report
from sim.road.setup import Zone
from sim.road.weather import weather_of
from tests.game.modes.test_road_camera import field_of
from tests.roads import road_setup
from tests.told import session_of, told

LEVELS = ("salt-marshes", "seven-ridges", "pic-des-aigles", "miners-road", "three-passes")
RACES = range(20)
SLOTS = {
    "name": r"([A-Z][\w’'-]+)",
    "n": r"(\d+)",
    "nth": r"(\d+)(?:st|nd|rd|th)",
    "gap": r"([\d:]+)",
    "km": r"([\d.]+) km",
    "any": r"(.+?)",
    "where": r"(?:on the (.+?) )?with ([\d.]+) km to go",
}


@cache
def last_80_km(level):
    course = courses()[level]
    kept = round(80_000 / course.stretch_m)
    cut = {name: getattr(course, name)[-kept:] for name in ("headings_deg", "twistiness", "surfaces")}
    return replace(course, elevations_m=course.elevations_m[-kept - 1 :], road=None, **cut)


@cache
def race(number):
    """Every level from both seats, whole and as a finale, with favourites' teams and lesser ones."""
    course = last_80_km(LEVELS[number % len(LEVELS)])
    setup = road_setup(seed=number, course=course, weather=weather_of("drawn", course, number), player_team=0)
    start_list = StartList(setup)
    team = start_list.teams[start_list.seedings.argsort()[7 * number % 16]]
    seat, finale_only = ("saddle", "car")[number % 2], number % 4 > 1
    return Facts(told(replace(setup, player_team=int(team), seat=seat, finale_only=finale_only)))


def seconds(clock):
    return sum(int(part) * 60**power for power, part in enumerate(reversed(clock.split(":"))))


class Facts:
    def __init__(self, ridden):
        self.ridden, self.setup, self.result = ridden, ridden.setup, ridden.recording.result
        self.events, self.end_m = ridden.recording.events, ridden.setup.course.distance_m
        self.racers = [(racer.name, team.name) for team in self.setup.teams for racer in team.riders]
        self.teams = np.array([team for _, team in self.racers])
        self.you = self.result.player.number - 1
        self.times_s = np.array(list(ridden.ticks))
        self.distances_m = np.maximum.accumulate([tick.distance_m for tick in ridden.ticks.values()])

    def rider(self, surname):
        (rider,) = (n for n, (name, _) in enumerate(self.racers) if name.endswith(f" {surname}"))
        return rider

    def tick(self, time_s):
        return self.ridden.ticks[self.times_s[np.abs(self.times_s - time_s).argmin()]]

    def groups(self, time_s):
        """The engine's groups, and also those that the riders make as they are drawn."""
        tick = self.tick(time_s)
        riding = np.flatnonzero(tick.status == state.RIDING)
        engines = [riding[tick.group[riding] == number] for number in np.unique(tick.group[riding])]
        drawn = riding[np.argsort(-tick.shown_m[riding])]
        return engines, np.split(drawn, 1 + np.flatnonzero(-np.diff(tick.shown_m[drawn]) > 20))

    def group_at(self, item):
        """The group whose front is where the news says, in either sense."""
        tick = self.tick(item.time_s)
        near = lambda group: abs(tick.distance_m[group].max() - item.distance_m)  # noqa: E731
        return [min(groups, key=near) for groups in self.groups(item.time_s)]

    def passed_s(self, rider, at_m):
        return np.interp(at_m, self.distances_m[:, rider], self.times_s)

    def behind_s(self, time_s, rider, ahead):
        """As a timekeeper has it: since the other passed the same point."""
        return time_s - self.passed_s(ahead, self.tick(time_s).distance_m[rider])

    def is_a_gap(self, clock, time_s, ahead, behind):
        """Whether some group among `behind` is about so far behind whoever leads the group `ahead`."""
        at_m = self.tick(time_s).distance_m
        first = max(ahead, key=at_m.__getitem__)
        gaps_s = [self.behind_s(time_s, max(group, key=at_m.__getitem__), first) for group in behind]
        return any(seconds(clock) == pytest.approx(gap_s, rel=0.15, abs=8) for gap_s in gaps_s)

    def happened(self, kind, rider, from_s, to_s):
        return any(
            (each.kind, each.rider) == (kind, rider) and from_s <= each.time_s <= to_s for each in self.events
        )

    def legs(self, rider):
        percent = round(100 * float(self.tick(0).form[rider]), 1)
        words = {
            "bad": percent < 96,
            "poor": percent < 98.5,
            "normal": percent < 101.5,
            "good": percent < 104,
        }
        return next((word for word, fits in words.items() if fits), "great")


NEWS, VERDICTS = {}, {}


def says(checks, *patterns):
    """Registers the check of a sentence. It is given what fills the slots."""
    return lambda check: checks.update({re.compile(each.format(**SLOTS)): check for each in patterns})


def is_true(checks, text, *context):
    (found,) = [(check, match) for each, check in checks.items() if (match := each.fullmatch(text))] or [None]
    assert found, f"nothing checks: {text}"
    return found[0](*context, *found[1].groups())


@says(NEWS, "The flag drops")
def _(facts, item):
    return item.time_s <= 5


@says(NEWS, "{name} (attacks|punctures|crashes|crashes out)")
def _(facts, item, name, verb):
    kind = {"attacks": "attack", "punctures": "puncture", "crashes": "crash", "crashes out": "abandon"}[verb]
    return facts.happened(kind, facts.rider(name), item.time_s - 35, item.time_s)


@says(NEWS, "{n} riders (?:are clear|lead)(?:, with {name})?")
def _(facts, item, count, name):
    fronts = (groups[0] for groups in facts.groups(item.time_s))
    return any(len(front) == int(count) and (not name or facts.rider(name) in front) for front in fronts)


@says(NEWS, "{name} (?:is clear|leads alone|is alone)")
def _(facts, item, name):
    alone = any(list(group) == [facts.rider(name)] for group in facts.group_at(item))
    return alone and ("is alone" in item.text or facts.rider(name) in facts.groups(item.time_s)[0][0])


@says(NEWS, "The (lone leader is|leaders are) caught")
def _(facts, item, _who):
    """Somebody is at the front now who was not a few minutes ago."""
    earlier = (set(facts.groups(item.time_s - ago_s)[0][0]) for ago_s in range(5, 245, 5))
    return any(set(groups[0]) - front for front in earlier for groups in facts.groups(item.time_s))


@says(
    NEWS,
    "The lead is (?:down to )?{gap} over {any}",
    "(?:The peloton is not gaining): the lead is {gap}()",
    "Nobody is chasing: the lead is {gap}()",
)
def _(facts, item, clock, whom):
    (front, *behind), tick = facts.groups(item.time_s)[0], facts.tick(item.time_s)
    if whom in ("the peloton", ""):
        behind = [group for group in behind if len(group) >= 20]
    if item.text.startswith("Nobody"):
        behind = [group for group in behind if (tick.mode[group] != state.PULL).all()]
    return facts.is_a_gap(clock, item.time_s, front, behind)


@says(
    NEWS,
    "A regrouping: {n} riders together()",
    "A split: {n} riders? left()",
    "The (?:sector|crosswind) splits it: {n} riders? left()",
    "The climb thins the group to {n} riders?()",
    "A group of {n} gets away(?:, with {name})?",
)
def _(facts, item, count, name):
    course, at = facts.setup.course, int(item.distance_m / facts.setup.course.stretch_m)
    place = {
        "sector": any(course.surfaces[at - 9 : at + 1]),
        "climb": np.diff(course.elevations_m[max(0, at - 20) : at + 2]).max() > 2.5,
        "crosswind": facts.setup.weather.wind_mps > 3,
    }.get(item.text.split()[1], True)
    return place and any(
        len(each) == int(count) and (not name or facts.rider(name) in each) for each in facts.group_at(item)
    )


def pulling(facts, item):
    tick = facts.tick(item.time_s)
    return {
        team for group in facts.group_at(item) for team in facts.teams[group[tick.mode[group] == state.PULL]]
    }


@says(NEWS, "{any} thin the group to {n} riders?")
def _(facts, item, team, count):
    return team in pulling(facts, item) and int(count) in map(len, facts.group_at(item))


@says(NEWS, "{any}(?: and (?:{n} others?|{any}))? (close the gap|set the pace)")
def _(facts, item, first, more, second, doing):
    teams, (front, *_) = pulling(facts, item), facts.groups(item.time_s)[0]
    named, chasers = {first, second or first}, facts.group_at(item)[0]
    if not named <= teams or len(teams) <= int(more or 0) or named & set(facts.teams[front]):
        return False
    leads_s = [lead_over(facts, chasers, item.time_s - ago_s) for ago_s in range(0, 330, 30)]
    return doing == "set the pace" or leads_s[0] < max(leads_s[1:])


def lead_over(facts, riders, time_s):
    at_m = np.median(facts.tick(time_s).distance_m[riders])
    return time_s - np.interp(at_m, facts.distances_m.max(axis=1), facts.times_s)


@says(NEWS, "{name} marks the chase: (none|\\d+) of {n} at work")
def _(facts, item, name, working, count):
    rider, modes = facts.rider(name), facts.tick(item.time_s).mode
    has_a_mate = any(facts.teams[rider] in facts.teams[groups[0]] for groups in facts.groups(item.time_s))
    said = True, int(working.replace("none", "0")), int(count)
    groups = ((rider in each, (modes[each] == state.PULL).sum(), len(each)) for each in facts.group_at(item))
    return has_a_mate and modes[rider] != state.PULL and said in groups


@says(NEWS, "(?:{n} team-mates wait|{name} waits) for {name}")
def _(facts, item, count, helper, name):
    waiting = np.flatnonzero(facts.tick(item.time_s).waits & (facts.teams == facts.teams[facts.rider(name)]))
    return facts.rider(helper) in waiting if helper else len(waiting) == int(count)


@says(NEWS, "{name} has (?:lost touch|missed the split)")
def _(facts, item, name):
    rider, (front, *_) = facts.rider(name), facts.groups(item.time_s)[0]
    first = front[facts.tick(item.time_s).distance_m[front].argmax()]
    return facts.behind_s(item.time_s, rider, first) > 12


@says(NEWS, "{name} is back with the (peloton|favourites)")
def _(facts, item, name, whom):
    his = [group for groups in facts.groups(item.time_s) for group in groups if facts.rider(name) in group]
    favourites = {each.number - 1 for each in facts.result.riders if each.seeding <= 10}
    return any(
        len(group) >= 24 if whom == "peloton" else len(group) > 1 and favourites & {*group} for group in his
    )


@says(NEWS, "(?:You have|{name} has) (\\w+) legs today")
def _(facts, item, name, word):
    return item.time_s >= 1800 and word == facts.legs(facts.rider(name) if name else facts.you)


@says(NEWS, "Over half your reserve is gone")
def _(facts, item):
    tick = facts.tick(item.time_s)
    return tick.reserve_j[facts.you] < 0.5 * tick.full_reserve_j[facts.you]


@says(NEWS, "(?:Cat. \\d|HC) climb: {km} at ([\\d.]+)%")
def _(facts, item, km, percent):
    course = facts.setup.course
    along_m, foot_m = course.stretch_m * np.arange(len(course.elevations_m)), item.distance_m
    low_m, high_m = np.interp([foot_m, foot_m + 1000 * float(km)], along_m, course.elevations_m)
    return (high_m - low_m) / float(km) / 10 == pytest.approx(float(percent), rel=0.15)


@says(NEWS, "(?:Gravel|\\d-star cobbles): {km}")
def _(facts, item, km):
    course = facts.setup.course
    return course.surfaces[int((item.distance_m + 500 * float(km)) / course.stretch_m)] > 0


@says(NEWS, "Crosswind ahead: shelter for twelve only")
def _(facts, item):
    return facts.setup.weather.wind_mps > 3


@says(NEWS, "The lead-outs are forming")
def _(facts, item):
    return len(set(facts.teams[facts.tick(item.time_s).cars_behind > 0])) > 1


@says(NEWS, "The race is under the red kite")
def _(facts, item):
    return facts.passed_s(facts.result.riders[0].number - 1, facts.end_m - 900) > item.time_s - 10 and (
        facts.tick(item.time_s + 5).distance_m.max() > facts.end_m - 1000
    )


@says(NEWS, "{name} is {nth} at the red kite")
def _(facts, item, name, place):
    return facts.result.of(facts.rider(name)).kite_place == int(place)


@says(NEWS, "The break is caught with {n} m to go")
def _(facts, item, metres):
    near = abs(facts.end_m - facts.tick(item.time_s).distance_m.max() - int(metres)) < 80
    return near and not facts.result.riders[0].breakaway


@says(NEWS, "{any} wins")
def _(facts, item, name):
    return name == facts.result.riders[0].name


@says(NEWS, "You take over")
def _(facts, item):
    return facts.setup.finale_only and 29_800 < facts.end_m - item.distance_m <= 50_000


@says(NEWS, "(?:You are|{name} is) (?:in the front group of {n}|alone in the lead)")
def _(facts, item, name, count):
    fronts = (groups[0] for groups in facts.groups(item.time_s))
    return any(facts.you in front and len(front) == int(count or 1) for front in fronts)


@says(NEWS, "(?:You are|{name} is) {gap} behind (?:{n} leaders|{name}|the peloton|the favourites)")
def _(facts, item, name, clock, count, rival):
    for groups in facts.groups(item.time_s):
        his = [group for group in groups if facts.you in group]
        ahead = [group for group in groups if not rival or list(group) == [facts.rider(rival)]]
        if count:
            ahead = [groups[0]] * (len(groups[0]) == int(count))
        if any(facts.is_a_gap(clock, item.time_s, group, his) for group in ahead):
            return True
    return False


def is_there(facts, feature, km, rival=None):
    """Whether the place is one that the player rode, on that road, and where he was last with the rival."""
    at_m, course = facts.end_m - 1000 * float(km), facts.setup.course
    near = slice(max(0, int(at_m / course.stretch_m) - 6), int(at_m / course.stretch_m) + 6)
    if feature and not (
        np.diff(course.elevations_m[near]).max() > 0 if "climb" in feature else any(course.surfaces[near])
    ):
        return False
    if facts.passed_s(facts.you, at_m) < facts.ridden.from_s - 40:
        return False
    if rival is None:
        return True
    behind_s = facts.passed_s(facts.you, at_m) - facts.passed_s(rival, at_m)
    groups = facts.tick(facts.passed_s(facts.you, at_m - 50)).group
    return (behind_s < 12 or groups[rival] == groups[facts.you]) and facts.result.of(
        rival
    ).place < facts.result.player.place


def had_in_reserve(facts, km, percent):
    from_s = facts.passed_s(facts.you, facts.end_m - 1000 * float(km))
    ticks = [facts.tick(from_s + after_s) for after_s in range(-15, 120, 5)]
    shares = [100 * tick.reserve_j[facts.you] / tick.full_reserve_j[facts.you] for tick in ticks]
    return min(shares) - 1 <= int(percent) <= max(shares) + 1


def lost_ground(facts, km):
    """Whether somebody who was behind him there, or with him, went on to beat him clearly."""
    ahead = (
        each for each in facts.result.riders if each.time_s and each.time_s < facts.result.player.time_s - 3
    )
    return any(is_there(facts, None, km, each.number - 1) for each in ahead)


@says(
    VERDICTS,
    "{name} won, (?:from the day’s break|as the {nth} seed)(?:, alone by {gap}|: {nth} at the red kite.*)?",
)
def _(facts, name, seeding, clock, kite_place):
    you, second = facts.result.riders[:2]
    how = you.seeding == int(seeding) if seeding else you.breakaway
    alone = not clock or seconds(clock) == int(second.time_s - you.time_s)
    return (
        you.player
        and you.name.endswith(name)
        and how
        and alone
        and int(kite_place or you.kite_place) == you.kite_place
    )


@says(VERDICTS, "{name} won for your team( from the day’s break)?, and {name} (?:was {nth}|did not finish)")
def _(facts, winner, from_the_break, name, place):
    first, you = facts.result.riders[0], facts.result.player
    said = facts.rider(winner), you.team, bool(from_the_break), place and int(place)
    return said == (first.number - 1, first.team, first.breakaway, you.place if you.time_s else None)


@says(VERDICTS, "{name}, seeded {n}, (?:was {nth} at the red kite, and )?lost to {name}, seeded {n}")
def _(facts, name, seeding, kite_place, winner, winners):
    first, you = facts.result.riders[0], facts.result.player
    said = facts.rider(name), int(seeding), int(kite_place), facts.rider(winner), int(winners)
    return first.team != you.team and said == (
        facts.you,
        you.seeding,
        you.kite_place,
        first.number - 1,
        first.seeding,
    )


@says(
    VERDICTS,
    "(?:The day’s break|{name}) finished {gap} ahead of {name}: {any} {gap} with {km} to go"
    "(?: was too much for the chase(?:, led by {any})?)?",
)
def _(facts, rival, margin, name, why, lead, km, team):
    first = facts.result.of(facts.rider(rival)) if rival else facts.result.riders[0]
    time_s = facts.passed_s(facts.you, facts.end_m - 1000 * float(km))
    groups = facts.groups(time_s)[0]
    his = [group for group in groups if facts.you in group]
    kite_s = min(each.time_s for each in facts.events if each.kind == "kite")
    since_s = (
        np.arange(facts.ridden.from_s, time_s, 5) if why.endswith("was") else np.arange(time_s, kite_s, 5)
    )
    pullers = [
        set(facts.teams[(each.group == each.group[facts.you]) & (each.mode == state.PULL)])
        for each in map(facts.tick, since_s)
    ]
    worked = np.mean([team in each if team else bool(each) for each in pullers])
    return (
        (rival or first.breakaway)
        and seconds(margin) == int(facts.result.player.time_s - first.time_s)
        and is_there(facts, None, km)
        and any(facts.is_a_gap(lead, time_s, ahead, his) for ahead in groups)
        and (worked < 0.5 if why.startswith("hardly") else worked > 0.1)
    )


@says(VERDICTS, "You took over already {gap} behind {name}")
def _(facts, clock, name):
    groups, rival = facts.groups(facts.ridden.from_s)[0], facts.rider(name)
    (theirs,), his = ([each for each in groups if rider in each] for rider in (rival, facts.you))
    return facts.setup.finale_only and facts.is_a_gap(clock, facts.ridden.from_s, theirs, his)


@says(VERDICTS, "Leaving out {n} riders? then beyond reach, {name} was {nth}")
def _(facts, count, name, place):
    beat_him = (each.number - 1 for each in facts.result.riders[: facts.result.player.place - 1])
    were_ahead = sum(facts.behind_s(facts.ridden.from_s, facts.you, rider) > 10 for rider in beat_him)
    return int(count) <= were_ahead and int(count) + int(place) == facts.result.player.place


@says(VERDICTS, "{name} finished {nth} of the {n} in that group")
def _(facts, name, place, count):
    for ago_s in range(-30, 35, 5):  # the trace has a sample each half minute
        for groups in facts.groups(facts.ridden.from_s - ago_s):
            places = sorted(
                facts.result.of(each).place for group in groups if facts.you in group for each in group
            )
            if places and (1 + places.index(facts.result.player.place), len(places)) == (
                int(place),
                int(count),
            ):
                return True
    return False


@says(
    VERDICTS,
    "{name} missed the move: {name}(?:’s group)? went {where}, despite {n}% in reserve",
    "{name} could not follow {name}(?:’s group)? {where}: the reserve was down to {n}%",
    "{name} was (?:dropped|passed by {name}) {where}"
    "(?:: the reserve was down to|, despite) {n}%(?: in reserve)?",
)
def _(facts, name, rival, feature, km, percent):
    rival = rival and facts.rider(rival.removesuffix("’s"))
    return (
        is_there(facts, feature, km, rival) and lost_ground(facts, km) and had_in_reserve(facts, km, percent)
    )


@says(VERDICTS, "{name} was (?:dropped|passed by {name}) {where}, on {n}% fuel, after {km} .+")
def _(facts, name, rival, feature, km, percent, _worked_km):
    fuel = facts.tick(facts.passed_s(facts.you, facts.end_m - 1000 * float(km))).glycogen[facts.you]
    return is_there(facts, feature, km) and lost_ground(facts, km) and abs(100 * fuel - int(percent)) < 2


@says(VERDICTS, "{name} was (?:dropped|passed by {name}) in the crosswind {where}, from {nth} place")
def _(facts, name, rival, feature, km, place):
    return facts.setup.weather.wind_mps > 3 and int(place) > 12 and lost_ground(facts, km)


@says(VERDICTS, "{name}’s team-mate {name} went clear {where}, and finished {nth}")
def _(facts, name, mate, feature, km, place):
    his = facts.result.of(facts.rider(mate))
    return is_there(facts, feature, km, his.number - 1) and (his.team, his.place) == (
        facts.result.player.team,
        int(place),
    )


@says(
    VERDICTS, "{name} had a (puncture|crash) {where}, and never made it up", "{name} (crash)ed out {where}.*"
)
def _(facts, name, kind, feature, km):
    time_s = facts.passed_s(
        facts.you, min(facts.end_m - 1000 * float(km), facts.distances_m[-1, facts.you] - 1)
    )
    return facts.happened(kind, facts.you, time_s - 120, time_s + 120)


@says(VERDICTS, "{name} reached the red kite with {n}% in reserve, after {km} .+")
def _(facts, name, percent, _worked_km):
    return had_in_reserve(facts, 1, percent)


@says(VERDICTS, "{name} fell in the last kilometre")
def _(facts, name):
    return facts.happened("crash", facts.you, facts.passed_s(facts.you, facts.end_m - 1100), np.inf)


@says(VERDICTS, "{name} had already been held up when you took over")
def _(facts, name):
    return any(facts.happened(kind, facts.you, 0, facts.ridden.from_s + 30) for kind in ("crash", "puncture"))


@says(VERDICTS, "{name} did not finish inside the time limit")
def _(facts, name):
    return facts.result.player.status == "abandoned"


@says(VERDICTS, "The legs were (\\w+) today")
def _(facts, word):
    return word == facts.legs(facts.you)


@says(VERDICTS, "Behind, few would chase")
def _(facts):
    km = re.search(SLOTS["km"], facts.ridden.verdict.reason)[1]
    ticks = map(
        facts.tick, np.arange(*facts.passed_s(facts.you, facts.end_m - 1000 * np.array([float(km), 1])), 5)
    )
    return (
        np.mean([(each.mode[each.group == each.group[facts.you]] == state.PULL).any() for each in ticks])
        < 0.75
    )


def untrue_news(facts, news):
    return [(item.time_s, item.text) for item in news if not is_true(NEWS, item.text, facts, item)]


def untrue_sentences(facts, reason):
    sentences = re.split(r"(?<!\bcat)\. ", reason.removesuffix("."))
    return [each for each in sentences if not is_true(VERDICTS, each, facts)]


@pytest.mark.parametrize("number", RACES)
def test_the_commentary_is_true_live_and_in_hindsight(number):
    facts = race(number)
    hindsight = story_of(facts.ridden.recording, Route(facts.setup), StartList(facts.setup)).news
    assert hindsight[-1].time_s >= facts.result.riders[0].time_s
    assert untrue_news(facts, facts.ridden.news) == untrue_news(facts, hindsight) == []


@pytest.mark.parametrize("number", RACES)
def test_the_verdict_is_true(number):
    assert untrue_sentences(race(number), race(number).ridden.verdict.reason) == []


def test_the_checks_catch_a_wrong_count_a_wrong_name_and_a_wrong_gap():
    def falsified(item):
        text = re.sub(r"\d+(?= riders)", lambda count: str(int(count[0]) + 30), item.text)
        return item._replace(text=re.sub(r"(?<= is )\d+:\d\d", "59:00", text.replace(" wins", "x wins")))

    for facts in map(race, RACES):
        wrong = [falsified(item) for item in facts.ridden.news if falsified(item) != item]
        assert len(untrue_news(facts, wrong)) == len(wrong)


def test_a_team_mates_win_is_never_called_a_defeat():
    facts = race(1)  # from the car, which changes nothing in the race
    result, setup = facts.result, facts.setup
    team = next(n for n, team in enumerate(setup.teams) if team.name == result.riders[0].team)
    setup = replace(setup, player_team=team, seat="car")
    ridden = told(setup)
    mate = next(each for each in ridden.recording.result.riders[1:] if each.number - 1 in setup.own)
    result = replace(
        ridden.recording.result,
        riders=tuple(replace(each, player=each is mate) for each in ridden.recording.result.riders),
    )
    assert (
        " won for your team" in verdict(ridden.recording, result, Route(setup), StartList(setup), True).reason
    )


@pytest.mark.parametrize("number", RACES)
def test_the_player_is_told_of_his_legs_early_and_the_news_is_not_chatty(number):
    facts = race(number)
    news, from_s = facts.ridden.news, facts.ridden.from_s
    if facts.tick(max(from_s, 2200) + 10).status[facts.you] <= state.STOPPED:
        assert min(item.time_s for item in news if "legs today" in item.text) <= max(from_s + 5, 2200)
    assert len(news) <= 70
    assert sum(item.matter is not None for item in news) <= 30


def test_a_finale_is_handed_over_early_only_while_it_can_still_be_changed():
    setup = road_setup(player_team=0)
    route, start_list, you = Route(setup), StartList(setup), 0
    at_m = route.distance_m - 45_000
    leaders = start_list.seedings.argsort()[-3:]
    reach_m = 12 * closable_s(route, leaders, at_m)

    def is_handed_over(lead_m=0.0, adrift_m=0.0, role=state.LEADER):
        distances_m = np.full(start_list.size, at_m)
        distances_m[leaders], distances_m[you] = at_m + lead_m, at_m - adrift_m
        field = field_of(distances_m, 0, role=role)
        return is_slipping_away(field, Situation(field, start_list), route, you)

    assert [is_handed_over(share * reach_m) for share in (0, 0.5, 0.95, 2)] == [False, False, True, False]
    assert [is_handed_over(adrift_m=12 * gap_s) for gap_s in (5, 20, 200)] == [False, True, False]
    assert not is_handed_over(adrift_m=240, role=state.DOMESTIQUE)


def test_a_lone_favourites_attack_does_not_make_the_peloton_dropped():
    start_list = StartList(road_setup(player_team=0))
    distances_m = np.where(start_list.seedings == 1, 9000.0, 5000.0)
    situation = Situation(field_of(distances_m, 0), start_list)
    assert [situation.name_of(0), situation.name_of(1), situation.main] == ["Leader", "Peloton", 1]


@pytest.mark.parametrize("reason", get_args(Reason))
def test_every_reason_for_not_obeying_has_words_that_fit_the_feed(reason):
    start_list = StartList(road_setup(player_team=0))
    rival = int(np.argmax([len(name) * (n > 7) for n, name in enumerate(start_list.surnames)]))
    text = setback_words(Report(0, 1, 2, "held-up", Order("mark", (2,), rival=rival), reason), start_list)
    assert text.startswith(f"{start_list.surnames[2]} cannot mark: ")
    assert (start_list.surnames[rival] in text) == reason.startswith("rival")
    assert len(text) <= 56


def test_an_order_that_is_not_acted_on_says_why_in_the_feed_once_for_the_team():
    runner, session, _ = session_of(road_setup(player_team=0, seat="car", incidents=False))
    for tick in range(30):
        if tick == 20:
            session.waiting.append(Order("attack", (3, 4, 5), zone=Zone(0, 10)))
        session.observe(runner.step([Source()]))
    (told_why,) = (item for item in session.story.news if "cannot" in item.text)
    assert (told_why.text.partition(" ")[2], told_why.matter) == (
        "cannot attack: the zone has gone by",
        "radio",
    )
