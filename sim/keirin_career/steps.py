"""The steps of a career: the month's choice, its races, its invitations and the year's end."""

from sim.keirin_career import meetings, progress, tuning
from sim.keirin_career.offers import Offer, grand_prix_field, invitation
from sim.keirin_career.ranks import move_ranks
from sim.keirin_career.state import TOP_RANK, YOU, Circuit, HistoryLine, KeirinCareer, Meeting, Year
from sim.keirin_career.teams import sign_riders
from sim.track.keirin.result import KeirinResult
from sim.track.unpaced.race import bunch_race


def enter(career: KeirinCareer, offer: Offer) -> None:
    """Enters the player in one of the month's meetings."""
    field = [YOU, *offer.rivals]
    heats, goal = meetings.draw_heats(career, field), meetings.goal_in(career, field)
    career.meeting = Meeting("open", offer.level, offer.velodrome.air, heats, goal, career.you.levels)
    career.stage = "racing"


def rest(career: KeirinCareer, circuit: Circuit) -> None:
    _draw_the_other_meetings(career, {YOU})
    career.history.append(
        HistoryLine(career.year, career.month, "open", "", career.you.rank, career.you.levels)
    )
    go_on(career, circuit)


def accept(career: KeirinCareer) -> None:
    """Accepts the invitation that is waiting."""
    career.stage = "racing"


def enter_result(career: KeirinCareer, result: KeirinResult) -> None:
    meetings.record(career, result)
    if meetings.next_race(career.current_meeting) is None:
        _close_the_meeting(career)


def ride_the_others(career: KeirinCareer, circuit: Circuit) -> None:
    """Has the computer ride the meeting's races, up to the player's next one."""
    while (race := meetings.next_race(career.current_meeting)) and YOU not in race.riders:
        ridden = bunch_race(meetings.setup_of(career, circuit, race))
        ridden.ride_out()
        enter_result(career, ridden.result())


def begin_racing(career: KeirinCareer, circuit: Circuit) -> None:
    """Goes to the player's next race, after which he can neither train nor change gear at this meeting."""
    ride_the_others(career, circuit)
    career.current_meeting.begun = True


def go_on(career: KeirinCareer, circuit: Circuit) -> None:
    """Moves on from a meeting, a rest or a declined invitation, to an invitation or the month's end."""
    ended = career.meeting
    career.meeting = invitation(career, circuit)
    if career.meeting:
        career.stage = "invited"
        return
    for number, racer in enumerate(career.racers):
        if number != YOU:
            progress.train(career, racer, career.stream("training", number).uniform(*tuning.RIVALS_TRAINING))
        progress.end_month(racer)
    if career.month < 12:
        career.month, career.stage = career.month + 1, "choosing"
    else:
        _close_the_year(career, ended)


def trade(career: KeirinCareer, quality: str) -> None:
    """Everyone trades his points, each rival for his weakest quality, and the new year begins."""
    for number, racer in enumerate(career.racers):
        progress.trade(racer, quality if number == YOU else racer.weakest_quality)
        racer.age += 1
    career.height_cm += sum(tuning.GROWTH_CM[career.year - 1 : career.year])
    career.year, career.month = career.year + 1, 1
    career.stage = "retired" if career.you.age > tuning.LAST_AGE else "choosing"


def retire(career: KeirinCareer) -> None:
    career.stage, career.meeting = "retired", None


def _close_the_meeting(career: KeirinCareer) -> None:
    meeting, you = career.current_meeting, career.you
    points = meetings.final_points(meeting.races[-1]) if meeting.occasion == "open" else {}
    for number, scored in points.items():
        career.racers[number].points += scored
    if meeting.occasion == "open":
        _draw_the_other_meetings(career, {number for race in meeting.races for number in race.riders})
    if met := meetings.goal_met(meeting):
        progress.train(career, you, tuning.GOAL_WORK)
    last = meetings.your_races(meeting)[-1]
    when = career.year, career.month, meeting.occasion, meeting.level
    career.history.append(
        HistoryLine(
            *when, you.rank, you.levels, last.round, last.order.index(YOU) + 1, points.get(YOU, 0), met
        )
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
    move_ranks(career)
    sign_riders(career)
    career.years.append(Year(rank, career.you.points, career.you.rank, champion))
    career.stage = "trading"
