"""The words for what a director's career stores or refuses. The screens and the command line share them."""

from levels.season import Pack
from sim.director_career import commands, events, tuning
from sim.director_career.editor import DecisionRefusedError, RefusalReason
from sim.director_career.pack import date_of
from sim.director_career.planner.draft import Draft
from sim.director_career.planner.outline import hierarchy_warnings
from sim.director_career.planner.revision import compromises
from sim.director_career.programme import PlaceReason, PlanningMode, Proposal
from sim.director_career.state import DirectorCareer, SponsorGoal
from sim.names import look_alikes, without_twins

_PODIUM = 3
_EXAMPLES = 3
_COMPROMISES: dict[events.CompromiseKind, str] = {
    "forfeit": "Forfeit: {race} cannot be covered",
    "incomplete": "Incomplete: {race} lacks starters",
    "not covered": "Objective not covered: {rider}, {race}",
    "not prepared": "A objective not prepared: {rider}, {race}",
    "off form": "Off form for an objective: {rider}, {race}",
    "many objectives": f"More than {tuning.OBJECTIVES_A_LEADER} objectives as leader: {{rider}}",
    "camp": "A camp replaces part of the preparation: {rider}, {race}",
    "young": "Young rider under the minimum: {rider}",
    "overload": f"Overload of more than {tuning.OVERLOAD_DAYS} days: {{rider}}",
    "over target": "Too many race days: {rider}",
}
_REFUSALS: dict[RefusalReason, str] = {
    "race-closed": "{race} can no longer be changed.",
    "injured": "{rider} is injured until {out_until}.",
    "no-room": "{rider} cannot ride {race}: a race under way or a decision of yours is in the way.",
    "has-leader": "You have already chosen a leader for that race.",
    "too-old": f"{{rider}} is not under {tuning.YOUNG_UNDER}.",
    "camp-too-late": "It is too late for a camp before {race}.",
    "at-camp": "{rider} is at another camp then.",
    "preparing": "{rider} is preparing for an A objective then.",
    "racing": "{rider} rides {race} then.",
    "proposal-expired": "That proposal has expired.",
    "race-uncovered": "Nobody would be left to complete {race}.",
    "stale-preview": "The career has moved on since you looked. Nothing has changed.",
}
_HIERARCHY_WARNINGS = {
    "many-leaders": "Too many leaders",
    "few-leaders": "Too few leaders",
    "no-lieutenant": "The leader for {} races has no lieutenant",
    "nobody-leads": "No leader or lieutenant for {} races",
    "no-grand-tour-leader": "A grand tour without a grand tour leader",
}
_CAUSES: dict[PlaceReason, str] = {
    "imposed": "your choice",
    "objective": "an objective",
    "exposure": "for experience",
    "fill": "the staff’s choice",
    "unavailable": "replacing an injured rider",
    "vacant place": "filling a vacant place",
    "overload": "relieving a tired rider",
    "level": "better in the tests",
    "last resort": "picked on the eve",
}
_INJURIES: dict[events.InjuryGrade, str] = {
    "light": "has a light injury",
    "moderate": "has a moderate injury, and is out",
    "severe": "has a severe injury, and is out",
}
_PLANNING_MODES: dict[PlanningMode, str] = {
    "staff": "The staff proposes and revises everything, round your decisions",
    "key-races": "Your hierarchy stands from year to year, and the staff plans from it and your key races",
    "own": "The staff changes nothing: it warns, and completes a race on its eve",
}


def day_words(day: int) -> str:
    date = date_of(day)
    return f"{date.day} {date:%b}"


def twins_words(pack: Pack) -> str:
    """Says which of a pack's riders a career renames, or nothing if all their names differ."""
    renamed = [new for old, new in zip(pack.names, without_twins(pack.names), strict=True) if new != old]
    return (
        f"Some riders of the pack share a name, so they are numbered: {_a_few(renamed)}." if renamed else ""
    )


def look_alikes_words(pack: Pack) -> str:
    pairs = [f"{one} and {other}" for one, other in look_alikes(pack.names) if one != other]
    return f"Some surnames of the pack are hard to tell apart: {_a_few(pairs)}." if pairs else ""


def compromise_words(career: DirectorCareer, compromise: events.Compromise) -> str:
    return _fill_in(_COMPROMISES[compromise.kind], career, compromise.rider, compromise.race)


def compromise_lines(career: DirectorCareer, draft: Draft) -> list[str]:
    return [compromise_words(career, each) for each in compromises(draft)]


def hierarchy_lines(draft: Draft) -> list[str]:
    return [
        _HIERARCHY_WARNINGS[kind].format("stage" if terrain == "gc" else terrain)
        for kind, terrain in hierarchy_warnings(draft)
    ]


def refusal_words(career: DirectorCareer, refusal: DecisionRefusedError) -> str:
    return _fill_in(_REFUSALS[refusal.reason], career, refusal.rider, refusal.race)


def proposal_words(career: DirectorCareer, proposal: Proposal) -> str:
    why = "it falls in the preparation" if proposal.problem == "window" else "the load is too great"
    return f"Take {career.riders[proposal.rider].name} out of {career.races[proposal.race].name}: {why}"


def goal_words(career: DirectorCareer, goal: SponsorGoal) -> str:
    if goal.kind == "race":
        return f"A rider in the first {goal.number} of {career.races[goal.race].name}"
    if goal.kind == "wins":
        return f"Win {goal.number} races or stages" if goal.number > 1 else "Win a race or a stage"
    return f"End the year in the division’s first {goal.number}" if goal.number > 1 else "Win the division"


def decision_words(career: DirectorCareer, decision: events.Decision) -> str:
    riders, races = career.riders, career.races
    match decision:
        case commands.Impose(rider, race):
            return f"{riders[rider].name} rides {races[race].name}"
        case commands.Remove(rider, race):
            return f"{riders[rider].name} does not ride {races[race].name}"
        case commands.HandBack(rider, race):
            return f"The staff decides whether {riders[rider].name} rides {races[race].name}"
        case commands.KeyRace(rider, race, duty):
            return f"{races[race].name} is a key race for {riders[rider].name}, as {duty}"
        case commands.SetPriority(race, priority):
            name = races[race].name
            return f"{name} has priority {priority}" if priority else f"The staff sets the priority of {name}"
        case commands.SetTier(rider, tier, terrain):
            speciality = f", {terrain}" if tier in ("leader", "lieutenant") else ""
            return f"{riders[rider].name}’s tier is {tier.replace('-', ' ')}{speciality}"
        case commands.SetIntention(rider, intention):
            return f"{riders[rider].name}’s intention is {intention}"
        case commands.Camp(rider, race):
            camp = f"a camp for ten days from {day_words(races[race].camp_first)}"
            return f"{riders[rider].name} trains at {camp}, to be fitter for {races[race].name}"
        case events.CampCancelled(rider, race):
            return f"{riders[rider].name}’s camp before {races[race].name} is cancelled"
        case commands.Answer(proposal, accept):
            return f"{'Accepted' if accept else 'Refused'}: {proposal_words(career, proposal)}"
        case commands.SetPlanningMode(way):
            return _PLANNING_MODES[way]
        case commands.PlanTheRest():
            return "The staff fills the programme"


def journal_words(career: DirectorCareer, entry: events.JournalEntry) -> str:
    riders, races = career.riders, career.races
    match entry:
        case str():
            return entry
        case events.Compromise():
            return f"Warning. {compromise_words(career, entry)}"
        case events.KeyRaceDropped(rider, race):
            return f"{races[race].name} is no longer a key race for {riders[rider].name}"
        case events.ObjectiveAbandoned(rider, race, heir):
            passed = "" if heir is None else f", and {riders[heir].name} leads instead"
            return f"{riders[rider].name} abandons the objective in {races[race].name}{passed}"
        case events.EntryChanged(race, left, joined, priority):
            gone = [riders[rider].name for rider in left]
            come = [f"{riders[rider].name} ({_CAUSES[why]})" for rider, why in joined.items()]
            moves = [f"{', '.join(names)} {way}" for names, way in ((gone, "out"), (come, "in")) if names]
            if priority:
                moves.append(f"now priority {priority}")
            return f"{races[race].name}: {'; '.join(moves)}"
        case events.Injury(rider, until, grade):
            return f"{riders[rider].name} {_INJURIES[grade]} until {day_words(until)}"
        case events.Forfeit(race):
            return f"{races[race].name}: forfeit"
        case _:
            return f"You: {decision_words(career, entry)}"


def report_words(career: DirectorCareer, report: events.Report) -> tuple[str, list[str]]:
    """Returns the title and the lines of a message in the inbox."""
    riders, races = career.riders, career.races
    match report:
        case events.PlainText(title, lines):
            return title, lines
        case events.EmptyProgramme():
            advice = "The staff’s full proposal waits under Who plans, and it completes any race on its eve."
            return "The programme is yours to write", [f"It is empty. {advice}"]
        case events.SeasonPlanned(found):
            lines = [compromise_words(career, each) for each in found]
            return "The season’s programme", lines or ["Everything is covered."]
        case events.MonthlyRevision():
            return "The monthly revision", _revision_lines(career, report)
        case events.InjuryReport(injury, changes):
            sore = f"Able to race, with {tuning.SORENESS:.0%} less power until then."
            unmoved = sore if injury.grade == "light" else "No race is missed."
            return journal_words(career, injury), _change_lines(career, changes) or [unmoved]
        case events.FilledOnTheEve(race, changes):
            lines = _change_lines(career, changes)
            if career.day < races[race].first:
                lines.append("It starts tomorrow. Today you can still change the pick.")
            return f"The staff has filled the places for {races[race].name}", lines
        case events.ShortOnTheEve(race):
            line = f"It needs {races[race].starters} starters, and the staff cannot find so many."
            advice = "Unless you free a rider on its eve, the race is forfeited."
            return f"{races[race].name} is short of starters", [f"{line} {advice}"]
        case events.RaceEnded(race):
            title = f"You win {races[race].name}!" if career.has_won(race) else f"Result: {races[race].name}"
            return title, _result_lines(career, race)
        case events.Forfeit(race):
            line = f"It needs {races[race].starters} starters, and too few riders are free."
            return f"Forfeit: {races[race].name}", [line]
        case events.Overloaded(rider):
            line = f"Over {tuning.OVERLOAD_DAYS} days of accumulated fatigue lie ahead."
            return f"{riders[rider].name} is overloaded", [f"{line} Drop a race."]
        case events.PowerTests(missed_by):
            line = (
                "A rider’s first test is the anchor. After each later one, the dossier moves three eighths "
                "of the way to the change that it shows."
            )
            return "Power tests", [line, *(f"{riders[rider].name} missed them." for rider in missed_by)]
        case events.Retirements(replaced):
            lines = [f"{old} retires, and {riders[n].name}, {riders[n].age}, joins." for old, n in replaced]
            return "The winter’s news", lines or ["Everyone rides on."]
        case events.Transfer(signed, released):
            line = f"{riders[released].name} goes the other way, to {career.team_of(released).name}."
            return f"{riders[signed].name} has signed", [line]
        case events.PastSeasons():
            return "Your past seasons", [
                f"Season {season}: place {each.place} in the {each.division} division, with {each.points:,} "
                f"points and {each.wins} won. Goals met: {each.goals_met} of {len(each.goals)}."
                for season, each in enumerate(career.reviews, 1)
            ][::-1]
        case events.NoLongerYoung(rider):
            return f"{riders[rider].name} is {riders[rider].age}", ["Now a domestique."]


def _a_few(items: list[str]) -> str:
    more = len(items) - _EXAMPLES
    return "; ".join(items[:_EXAMPLES]) + (f"; and {more:,} more" if more > 0 else "")


def _fill_in(template: str, career: DirectorCareer, rider: int | None, race: int | None) -> str:
    values = {} if race is None else {"race": career.races[race].name}
    if rider is not None:
        values |= {"rider": career.riders[rider].name, "out_until": day_words(career.riders[rider].out_until)}
    return template.format_map(values)


def _change_lines(career: DirectorCareer, changes: list[events.Change]) -> list[str]:
    return [journal_words(career, each) for each in changes]


def _revision_lines(career: DirectorCareer, report: events.MonthlyRevision) -> list[str]:
    proposals = {"Proposal": report.proposals, "Expired": report.expired, "Refused": report.refused}
    return [
        *(_change_lines(career, report.changes) or ["Nobody has moved."]),
        *(f"{label}: {proposal_words(career, each)}" for label in proposals for each in proposals[label]),
        *(
            f"{career.riders[rider].name} should be on form {form:.3f} for {career.races[race].name}"
            for rider, race, form in report.peak_forms
        ),
        *(compromise_words(career, each) for each in report.compromises),
    ]


def _result_lines(career: DirectorCareer, race: int) -> list[str]:
    """Lists the podium and the player's riders, and then the winner of each stage."""
    standing, riders, own = career.classifications[race], career.riders, career.yours.riders
    lines = [
        f"{place}. {riders[rider].name}, {career.team_of(rider).name}"
        for place, rider in enumerate(standing.times_s, 1)
        if place <= _PODIUM or rider in own
    ]
    for rider, why in standing.out.items():
        if rider in own:
            lines.append(f"{riders[rider].name}: {'outside the time cut' if why == 'time-cut' else why}")
    for stage, order in enumerate(standing.stages, 1):
        if order and len(standing.stages) > 1:
            lines.append(f"Stage {stage}: {riders[order[0]].name}{', yours' if order[0] in own else ''}")
    return lines
