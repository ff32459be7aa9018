"""What the player's team asks each month in return for its training, and what comes of the answer."""

from collections.abc import Sequence

from sim.core.trace import Trace
from sim.keirin_career import teams, tuning
from sim.keirin_career.news import report
from sim.keirin_career.progress import train
from sim.keirin_career.state import YOU, Duty, KeirinCareer, Request
from sim.track.names import TEAMS

_DUTIES: tuple[Duty, ...] = ("city", "bell", "lead-out")


def duty_of(team: str) -> Duty:
    """What a team asks of its riders. A founder has to look after the riders that he has taken on."""
    return _DUTIES[TEAMS.index(team) % len(_DUTIES)] if team in TEAMS else "lead-out"


def request_among(career: KeirinCareer, levels: Sequence[str]) -> Request | None:
    """This month's request, given its meetings' tracks. A team too small to train together asks nothing."""
    if not teams.trains_together(career, team := career.you.team):
        return None
    stream, duty = career.stream("request"), duty_of(team)
    if duty == "city":
        return Request(team, duty, level=levels[stream.below(len(levels))])
    mates = [
        number
        for number in teams.members(career, team)
        if number not in (YOU, career.nemesis) and career.racers[number].rank == career.you.rank
    ]
    if duty == "lead-out" and mates:
        return Request(team, duty, mate=mates[stream.below(len(mates))])
    return Request(team, "bell")


def leader_at_the_bell(trace: Trace, riders: int, bell_m: float) -> int:
    """The index of the entrant who began the last lap first."""
    column = trace.columns.names.index("distance_m")
    places_m = (view.values[:riders, column] for view in trace.views)
    return next((int(each.argmax()) for each in places_m if each.max() >= bell_m), -1)


def settle(career: KeirinCareer, met: bool) -> None:
    """Pays the month's bonus or counts a refusal. Too many in a row, and a team lets the player go."""
    team = career.you.team
    if met:
        career.refusals = 0
        train(career, career.you, tuning.TEAM_WORK)
    elif not career.founded:
        career.refusals += 1
        if career.refusals >= tuning.REFUSALS_ALLOWED:
            career.you.team, career.dropped_by, career.refusals = "", team, 0
            report(career, "dropped", other=team)
        elif career.refusals == tuning.REFUSALS_ALLOWED - 1:
            report(career, "warned", other=team)
