"""What every team's staff does as the season goes on. Only the player's sends messages."""

from sim.director_career import events, tuning
from sim.director_career.dossier import brief_of
from sim.director_career.planner import generator, revision
from sim.director_career.planner.draft import Draft
from sim.director_career.programme import Programme
from sim.director_career.state import CareerTeam, DirectorCareer, InboxMessage
from sim.stored import deep_copy


def draft_of(career: DirectorCareer, team: CareerTeam, frozen_days: int = 0) -> Draft:
    """Returns a draft of the team's programme, with the races of the next `frozen_days` closed to change."""
    return Draft(brief_of(career, team, career.day + frozen_days), team.programme)


def plan(career: DirectorCareer, team: CareerTeam) -> None:
    """Plans a team's season, forfeiting any race that it cannot cover."""
    draft = draft_of(career, team)
    generator.open_season(draft)
    if career.way_of(team) == "own":
        career.inbox.append(InboxMessage(career.day, events.EmptyProgramme(), important=True))
        return
    uncovered = generator.generate(draft)
    while uncovered:  # the riders of a race that is given up may save another
        _forfeit(career, team, draft, max(uncovered, key=lambda race: career.races[race].starters))
        uncovered = generator.fill_every_race(draft, "fill")
    _warn_of_overloads(career, team, draft)
    if team is career.yours:
        career.inbox.append(InboxMessage(career.day, events.SeasonPlanned(revision.compromises(draft))))


def revise(career: DirectorCareer, team: CareerTeam) -> None:
    """Makes the monthly revision. It runs on the first, and its report is dated the evening before."""
    yours, draft = team is career.yours, draft_of(career, team, tuning.FROZEN_DAYS)
    before = _programme_before(career, team)
    if career.way_of(team) != "own":
        revision.revise(draft)
    _warn_of_overloads(career, team, draft)
    if not yours:
        return
    programme = team.programme
    programme.proposals = [] if career.way == "own" else revision.proposals(draft_of(career, team, 1))
    report = events.MonthlyRevision(
        changes=_record_changes(career, before),
        proposals=list(programme.proposals),
        expired=[each for each in before.proposals if each not in programme.proposals],
        refused=list(programme.refused),
        peak_forms=[(rider, race, form) for (rider, race), form in revision.peak_forms(draft).items()],
        compromises=revision.compromises(draft),
    )
    career.inbox.append(InboxMessage(career.day - 1, report, important=bool(programme.proposals)))


def handle_injury(career: DirectorCareer, injury: events.Injury) -> None:
    """Takes an injured rider out of the races that he will miss, and finds others for his places."""
    team = career.team_of(injury.rider)
    before = _programme_before(career, team)
    if injury.grade != "light":
        draft = draft_of(career, team)
        missed = revision.withdraw(draft, injury.rider)
        if career.way_of(team) != "own":
            revision.replace_the_injured(draft, missed)
        _warn_of_overloads(career, team, draft)
    if team is career.yours:
        career.journal.append((career.day, injury))
        report = events.InjuryReport(injury, _record_changes(career, before))
        career.inbox.append(InboxMessage(career.day, report, important=injury.grade != "light"))


def complete_next_races(career: DirectorCareer, team: CareerTeam) -> None:
    """Fills each race that starts tomorrow and lacks starters, which leaves the player a day to change it.

    One that starts today and is still short, as after an injury overnight, is filled at once or forfeited.
    """
    for race, entry in team.programme.entries.items():
        fixture = career.races[race]
        if (
            0 <= fixture.first - career.day <= 1
            and len(entry.places) < fixture.starters
            and not entry.forfeit
        ):
            before, draft = _programme_before(career, team), draft_of(career, team)
            completed = generator.complete(draft, race, "last resort")
            if not completed and fixture.first == career.day:
                _forfeit(career, team, draft, race)
            elif team is career.yours:
                changes = _record_changes(career, before)
                report = events.FilledOnTheEve(race, changes) if completed else events.ShortOnTheEve(race)
                career.inbox.append(InboxMessage(career.day, report, important=True))
            _warn_of_overloads(career, team, draft)
    if team.programme.proposals:
        team.programme.proposals = [
            each for each in team.programme.proposals if career.races[each.race].first > career.day
        ]


def report_the_race(career: DirectorCareer, race: int) -> None:
    won = career.has_won(race)
    career.inbox.append(
        InboxMessage(career.day, events.RaceEnded(race), important=won, read=not won, routine=not won)
    )


def _forfeit(career: DirectorCareer, team: CareerTeam, draft: Draft, race: int) -> None:
    draft.forfeit(race)
    if team is career.yours:
        career.inbox.append(InboxMessage(career.day, events.Forfeit(race), important=True))
        career.journal.append((career.day, events.Forfeit(race)))


def _warn_of_overloads(career: DirectorCareer, team: CareerTeam, draft: Draft) -> None:
    """Notes who faces an overload, and tells the player of any that is new."""
    known, team.programme.warned = team.programme.warned, list(draft.overloads(team.riders))
    for rider in team.programme.warned:
        if rider not in known and team is career.yours:
            career.inbox.append(InboxMessage(career.day, events.Overloaded(rider)))


def _programme_before(career: DirectorCareer, team: CareerTeam) -> Programme:
    """Keeps the programme for `_record_changes`. Only the player's is compared, so only it is copied."""
    return deep_copy(team.programme) if team is career.yours else team.programme


def _record_changes(career: DirectorCareer, before: Programme) -> list[events.Change]:
    """Adds the changes in the player's programme to the journal, and returns them."""
    changes = events.changes_between(before, career.yours.programme)
    career.journal += [(career.day, change) for change in changes]
    return changes
