"""What a staff does as time passes, the same in every team. Only the player's writes to him."""

from sim.director_career import tuning, words
from sim.director_career.dossier import brief_of
from sim.director_career.planner import generator, revision
from sim.director_career.planner.draft import Draft
from sim.director_career.state import DirectorCareer, Message, Programme, Team
from sim.stored import copied

_PODIUM = 3


def draft_of(career: DirectorCareer, team: Team, frozen_days: int = 0) -> Draft:
    return Draft(brief_of(career, team, career.day + frozen_days), team.programme)


def diagnosis(career: DirectorCareer, draft: Draft) -> list[str]:
    return [words.compromise_words(career, each) for each in revision.compromises(draft)]


def plan(career: DirectorCareer, team: Team) -> None:
    draft = draft_of(career, team)
    generator.open_season(draft)
    if career.way_of(team) == "own":
        lines = [
            "It is empty. The staff’s full proposal waits under Who plans, and it completes "
            "any race on its eve."
        ]
        career.inbox.append(Message(career.day, "The programme is yours to write", lines, important=True))
        return
    uncovered = generator.generate(draft)
    while uncovered:  # the riders of a race that is given up may save another
        _forfeit(career, team, draft, max(uncovered, key=lambda race: career.races[race].starters))
        uncovered = generator.fill_every_race(draft, "fill")
    _warn(career, team, draft)
    if team is career.yours:
        career.inbox.append(
            Message(
                career.day, "The season’s programme", diagnosis(career, draft) or ["Everything is covered."]
            )
        )


def revise(career: DirectorCareer, team: Team) -> None:
    """On the morning of the first, which is the evening of the month's last day."""
    yours, draft = team is career.yours, draft_of(career, team, tuning.FROZEN_DAYS)
    before = _kept_for_the_journal(career, team)
    if career.way_of(team) != "own":
        revision.revise(draft)
    _warn(career, team, draft)
    if not yours:
        return
    programme = team.programme
    programme.proposals = [] if career.way == "own" else revision.proposals(draft_of(career, team, 1))
    lines = _journal(career, before) or ["Nobody has moved."]
    for label, listed in (
        ("Proposal", programme.proposals),
        ("Expired", [each for each in before.proposals if each not in programme.proposals]),
        ("Refused", programme.refused),
    ):
        lines += [f"{label}: {words.proposal_words(career, each)}" for each in listed]
    for (rider, race), form in revision.peak_forms(draft).items():
        lines.append(
            f"{career.riders[rider].name} should be on form {form:.3f} for {career.races[race].name}"
        )
    report = Message(
        career.day - 1, "The monthly revision", lines + diagnosis(career, draft), bool(programme.proposals)
    )
    career.inbox.append(report)


def replace_the_injured(career: DirectorCareer, rider: int) -> None:
    team = career.team_of(rider)
    before, draft = _kept_for_the_journal(career, team), draft_of(career, team)
    for race in revision.withdraw(draft, rider):
        if career.way_of(team) != "own":
            generator.complete(draft, race, "unavailable")
    _warn(career, team, draft)
    if team is career.yours:
        hurt = career.riders[rider]
        title = f"{hurt.name} is injured until {words.day_words(hurt.out_until)}"
        career.journal.append((career.day, title))
        career.inbox.append(
            Message(career.day, title, _journal(career, before) or ["He misses no race."], important=True)
        )


def complete_todays_races(career: DirectorCareer, team: Team) -> None:
    """The last resort. It runs as the eve ends."""
    for race, entry in team.programme.entries.items():
        fixture = career.races[race]
        if fixture.first == career.day and len(entry.places) < fixture.starters and not entry.forfeit:
            before, draft = _kept_for_the_journal(career, team), draft_of(career, team)
            if not generator.complete(draft, race, "last resort"):
                _forfeit(career, team, draft, race)
            elif team is career.yours:
                title = f"The staff has filled the places for {fixture.name}"
                career.inbox.append(Message(career.day - 1, title, _journal(career, before), important=True))
            _warn(career, team, draft)
    if team.programme.proposals:
        team.programme.proposals = [
            each for each in team.programme.proposals if career.races[each.race].first > career.day
        ]


def report_the_race(career: DirectorCareer, race: int) -> None:
    standing, own = career.classifications[race], career.yours.riders
    placed = list(enumerate(standing.times_s, 1))
    lines = [
        f"{place}. {career.riders[rider].name}, {career.team_of(rider).name}"
        for place, rider in placed
        if place <= _PODIUM or rider in own
    ]
    lines += [f"{career.riders[rider].name}: {why}" for rider, why in standing.out.items() if rider in own]
    won, name = next(iter(standing.times_s), None) in own, career.races[race].name
    stages = [
        (stage, order[0])
        for stage, order in enumerate(standing.stages, 1)
        if order and len(standing.stages) > 1
    ]
    lines += [
        f"Stage {stage}: {career.riders[rider].name}" + ", yours" * (rider in own) for stage, rider in stages
    ]
    career.inbox.append(
        Message(career.day, f"You win {name}!" if won else f"Result: {name}", lines, won, not won)
    )


def _forfeit(career: DirectorCareer, team: Team, draft: Draft, race: int) -> None:
    draft.forfeit(race)
    if team is career.yours:
        fixture = career.races[race]
        lines = [f"It needs {fixture.starters} starters, and too few riders are free."]
        career.inbox.append(Message(career.day, f"Forfeit: {fixture.name}", lines, important=True))
        career.journal.append((career.day, f"{fixture.name}: forfeit"))


def _warn(career: DirectorCareer, team: Team, draft: Draft) -> None:
    known, team.programme.warned = team.programme.warned, list(draft.overloads(team.riders))
    for rider in team.programme.warned:
        if rider not in known and team is career.yours:
            lines = [
                f"He faces over {tuning.OVERLOAD_DAYS} days of accumulated fatigue. Take him out of a race."
            ]
            career.inbox.append(Message(career.day, f"{career.riders[rider].name} is overloaded", lines))


def _kept_for_the_journal(career: DirectorCareer, team: Team) -> Programme:
    """Only the player's changes are written up, so only his programme is copied."""
    return copied(team.programme) if team is career.yours else team.programme


def _journal(career: DirectorCareer, before: Programme) -> list[str]:
    lines = words.changes(career, before, career.yours.programme)
    career.journal += [(career.day, line) for line in lines]
    return lines
