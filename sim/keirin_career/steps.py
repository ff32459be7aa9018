"""The steps of a career: the month's choice, its races, its invitations and the year's end."""

from collections import Counter
from collections.abc import Mapping
from types import MappingProxyType

from msgspec.structs import replace

from sim.core.trace import Trace
from sim.keirin_career import duties, meetings, news, pacts, progress, rivalry, training, tuning
from sim.keirin_career.offers import Offer, companions, grand_prix_field, invitation
from sim.keirin_career.ranks import move_ranks
from sim.keirin_career.state import TOP_RANK, YOU, Circuit, HistoryLine, KeirinCareer, Meeting, Year
from sim.keirin_career.teams import sign_riders, trains_together
from sim.track.keirin.result import KeirinResult
from sim.track.setup import Gear, KeirinSetup
from sim.track.unpaced.race import bunch_race

_NONE: Mapping[int, str] = MappingProxyType({})


def enter(career: KeirinCareer, offer: Offer) -> None:
    """Enters the player in one of the month's meetings."""
    field, request = [YOU, *offer.rivals], offer.request
    billed = [*companions(career, request), *filter(None, [career.nemesis])]
    heats, goal = meetings.draw_heats(career, field, billed), meetings.goal_in(career, field)
    career.meeting = Meeting("open", offer.level, offer.velodrome.air, heats, goal, career.you.levels)
    career.request = request and replace(request, met=request.level == offer.level)
    career.stage = "racing"
    pacts.offer_a_deal(career)


def rest(career: KeirinCareer, circuit: Circuit) -> None:
    if trains_together(career, career.you.team):
        duties.settle(career, met=False)
    _draw_the_other_meetings(career, {YOU})
    career.history.append(
        HistoryLine(career.year, career.month, "open", "", career.you.rank, career.you.levels)
    )
    go_on(career, circuit)


def accept(career: KeirinCareer) -> None:
    """Accepts the invitation that is waiting."""
    career.stage = "racing"
    pacts.offer_a_deal(career)


def choose_gear(career: KeirinCareer, gear: Gear) -> None:
    """Sets the gear for the player's next race, unless that has begun."""
    if not career.current_meeting.under_way:
        career.gear = gear


def enter_result(career: KeirinCareer, result: KeirinResult, incidents: Mapping[int, str] = _NONE) -> None:
    """Enters the next race's result. `incidents` are what rivals will remember of it, by rival."""
    meetings.record(career, result, incidents)
    if meetings.next_race(career.current_meeting) is None:
        _close_the_meeting(career)
    else:
        pacts.offer_a_deal(career)


def enter_your_race(career: KeirinCareer, setup: KeirinSetup, result: KeirinResult, trace: Trace) -> None:
    """Enters a race of the player's, after judging his pact and his team's request from its trace."""
    incidents, deal, request = {}, career.deal, career.request
    if deal and setup.pact:
        incident = pacts.settle(career, setup.pact, trace, result.distance_m)
        incidents = {deal.rival: incident} if incident else {}
        if request and request.mate == deal.rival and deal.you_lead:
            request.met |= incident != "you-broke-pact"
    if request and request.kind == "bell":
        bell_m = result.distance_m - setup.velodrome.lap_m
        request.met |= (
            duties.leader_at_the_bell(trace, len(setup.entrants), bell_m) == result.player.number - 1
        )
    enter_result(career, result, incidents)


def ride_the_others(career: KeirinCareer, circuit: Circuit) -> None:
    """Has the computer ride the meeting's races, up to the player's next one."""
    while (race := meetings.next_race(career.current_meeting)) and YOU not in race.riders:
        ridden = bunch_race(meetings.setup_of(career, circuit, race))
        ridden.ride_out()
        enter_result(career, ridden.result())


def begin_racing(career: KeirinCareer, circuit: Circuit) -> None:
    """Goes to the player's next race, which fixes its gear and pact, and ends the month's training."""
    ride_the_others(career, circuit)
    training.finish_training(career, circuit)
    career.current_meeting.under_way = True


def go_on(career: KeirinCareer, circuit: Circuit) -> None:
    """Moves on from a meeting, a rest or a declined invitation, to an invitation or the month's end."""
    ended, career.request = career.meeting, None
    career.meeting = invitation(career, circuit)
    if career.meeting:
        career.stage = "invited"
        return
    for number, racer in enumerate(career.racers):
        if number != YOU:
            work = career.stream("training", number).uniform(*tuning.RIVALS_TRAINING)
            progress.train(career, racer, tuning.NEMESIS_WORK if number == career.nemesis else work)
        progress.end_month(racer)
    news.report_the_standings(career)
    if career.month < 12:
        career.month, career.stage = career.month + 1, "choosing"
    else:
        _close_the_year(career, ended)


def trade(career: KeirinCareer, quality: str) -> None:
    """Everyone trades his points, each rival for his weakest quality, and the new year begins."""
    for number, racer in enumerate(career.racers):
        progress.trade(racer, quality if number == YOU else racer.weakest_quality)
        racer.age += 1
        racer.needle //= 2
    career.height_cm += sum(tuning.GROWTH_CM[career.year - 1 : career.year])
    career.year, career.month, career.dropped_by = career.year + 1, 1, ""
    career.stage = "retired" if career.you.age > tuning.LAST_AGE else "choosing"


def retire(career: KeirinCareer) -> None:
    career.stage, career.meeting = "retired", None


def _close_the_meeting(career: KeirinCareer) -> None:
    meeting, you = career.current_meeting, career.you
    points: Counter[int] = Counter()
    for race in meeting.races:
        points.update(meetings.points_won(career, race))
    for number, scored in points.items():
        career.racers[number].points += scored
    field, final = {number for race in meeting.races for number in race.riders}, meeting.races[-1]
    if meeting.occasion == "open":
        _draw_the_other_meetings(career, field)
    news.report_the_final(career, final, meetings.by_rating(career, sorted(field)).index(final.order[0]) + 1)
    rivalry.name_a_nemesis(career)
    if career.request and career.request.team == you.team:
        duties.settle(career, career.request.met)
    if met := meetings.goal_met(meeting):
        progress.train(career, you, tuning.GOAL_WORK)
    last = meetings.your_races(meeting)[-1]
    when = career.year, career.month, meeting.occasion, meeting.level
    career.history.append(
        HistoryLine(*when, you.rank, you.levels, last.round, last.order.index(YOU) + 1, points[YOU], met)
    )
    career.stage = "debrief"


def _draw_the_other_meetings(career: KeirinCareer, busy: set[int]) -> None:
    for rank in range(TOP_RANK + 1):
        stream = career.stream("elsewhere", rank)
        riders = stream.shuffled(sorted({*career.ranked(rank)} - busy))
        for first in range(0, len(riders), tuning.MEETING_SIZE):
            meetings.draw_meeting(career, riders[first : first + tuning.MEETING_SIZE], stream)


def _close_the_year(career: KeirinCareer, last: Meeting | None) -> None:
    """Settles the Grand Prix's champion, the ranks and the teams. `last` is the year's last meeting."""
    if last and last.occasion == "summit":
        order = [YOU]
    elif not (last and last.occasion == "grand-prix" and (order := last.races[0].order)):
        field = [number for number in grand_prix_field(career) if number != YOU]
        order = meetings.draw_order(career, field, career.stream("grand-prix"))
    rank, champion = career.you.rank, career.racers[order[0]].name
    nemesis = None if career.nemesis is None else replace(career.racers[career.nemesis])
    news.report(career, "champion", order[0])
    move_ranks(career)
    rivalry.review_the_nemesis(career, nemesis)
    if career.you.rank != rank:
        news.report(career, "promoted" if career.you.rank > rank else "relegated", figure=career.you.rank)
    sign_riders(career)
    career.years.append(Year(rank, career.you.points, career.you.rank, champion))
    career.stage = "trading"
