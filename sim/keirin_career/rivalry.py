"""What rivals remember of the player, and how one of them becomes a nemesis."""

from collections.abc import Mapping

from sim.keirin_career import tuning
from sim.keirin_career.news import report
from sim.keirin_career.progress import train
from sim.keirin_career.state import YOU, CircuitRider, KeirinCareer, MeetingRace
from sim.rivals.history import Encounter


def remember_race(career: KeirinCareer, race: MeetingRace, incidents: Mapping[int, str]) -> None:
    """Adds a race of the player's to each rival's record, and to the needle between them."""
    meeting, yours = career.current_meeting, race.order.index(YOU)
    timed = meeting.is_a_keirin and race.times_s[yours]
    for place, number in enumerate(race.order):
        if number == YOU:
            continue
        rival, incident = career.racers[number], incidents.get(number, "")
        margin_s = abs(race.times_s[place] - race.times_s[yours]) if timed and race.times_s[place] else None
        rival.record = rival.record.after(Encounter(place > yours, margin_s, meeting.level, incident))
        took_your_place = place + 1 == yours == max(1, tuning.THROUGH[race.round])
        rival.needle += (
            tuning.NEEDLE_NEXT_TO_YOU * (abs(place - yours) == 1)
            + tuning.NEEDLE_TOOK_YOUR_PLACE * took_your_place
            + tuning.NEEDLE_CLOSE * (margin_s is not None and margin_s < tuning.CLOSE_S)
            + tuning.NEEDLE_INCIDENTS.get(incident, 0)
        )
    if career.nemesis in race.order[yours + 1 :]:
        train(career, career.you, tuning.BEATING_THE_NEMESIS_WORK)


def chief_rival(career: KeirinCareer) -> int | None:
    """The nemesis or, until there is one, the rival with the most needle who is young enough to keep up."""
    if career.nemesis is not None:
        return career.nemesis
    you = career.you
    rivals = [
        number
        for number, rival in enumerate(career.racers)
        if rival.needle and rival.rank == you.rank and rival.age <= you.age + tuning.NEMESIS_OLDER_BY
    ]
    return max(rivals, key=lambda number: career.racers[number].needle, default=None)


def name_a_nemesis(career: KeirinCareer) -> None:
    """Makes the chief rival the nemesis, if their results have earned it."""
    if career.nemesis is not None or (number := chief_rival(career)) is None:
        return
    rival = career.racers[number]
    has_history = rival.record.losses and rival.record.races >= tuning.NEMESIS_RACES
    if has_history and rival.needle >= tuning.NEMESIS_NEEDLE:
        career.nemesis, rival.talent = number, max(rival.talent, tuning.TALENT[0])
        rival.owes_you = False
        report(career, "nemesis", number, figure=rival.record.races)


def review_the_nemesis(career: KeirinCareer, before: CircuitRider | None) -> None:
    """Follows the nemesis through the year's change of ranks. `before` is the rider before it."""
    if career.nemesis is None or before is None:
        return
    number, rival = career.nemesis, career.racers[career.nemesis]
    if rival.name != before.name:
        report(career, "nemesis-retired", other=before.name)
        career.nemesis = None
    elif abs(rival.rank - career.you.rank) > tuning.NEMESIS_RANKS_APART:
        report(career, "nemesis-parted", number, figure=rival.rank)
        career.nemesis, rival.needle = None, 0
    elif rival.rank != before.rank:
        report(career, "promoted" if rival.rank > before.rank else "relegated", number, figure=rival.rank)
