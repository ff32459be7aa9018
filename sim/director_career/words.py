"""What the staff writes: in the journal, the inbox and the plan."""

from sim.director_career import tuning
from sim.director_career.pack import date_of
from sim.director_career.planner.revision import Compromise
from sim.director_career.state import DirectorCareer, Programme, Proposal, SponsorGoal, Why

_COMPROMISES = {
    "forfeit": "Forfeit: {race} cannot be covered",
    "incomplete": "Incomplete: {race} lacks starters",
    "not covered": "Objective not covered: {rider}, {race}",
    "not prepared": "A objective not prepared: {rider}, {race}",
    "camp": "His camp replaces part of his preparation: {rider}, {race}",
    "young": "Young rider under his minimum: {rider}",
    "overload": f"Overload of more than {tuning.OVERLOAD_DAYS} days: {{rider}}",
    "over target": "Too many race days: {rider}",
}
_CAUSES: dict[Why, str] = {
    "imposed": "your choice",
    "objective": "his objective",
    "exposure": "for experience",
    "fill": "the staff’s choice",
    "unavailable": "replacing an injured rider",
    "vacant place": "filling a vacant place",
    "overload": "relieving a tired rider",
    "level": "better in the tests",
    "last resort": "picked on the eve",
}


def day_words(day: int) -> str:
    date = date_of(day)
    return f"{date.day} {date:%b}"


def compromise_words(career: DirectorCareer, compromise: Compromise) -> str:
    rider = "" if compromise.rider is None else career.riders[compromise.rider].name
    race = "" if compromise.race is None else career.races[compromise.race].name
    return _COMPROMISES[compromise.kind].format(rider=rider, race=race)


def proposal_words(career: DirectorCareer, proposal: Proposal) -> str:
    why = "it falls in his preparation" if proposal.problem == "window" else "he is overloaded"
    return f"Take {career.riders[proposal.rider].name} out of {career.races[proposal.race].name}: {why}"


def goal_words(career: DirectorCareer, goal: SponsorGoal) -> str:
    if goal.kind == "race":
        return f"A rider in the first {goal.number} of {career.races[goal.race].name}"
    if goal.kind == "wins":
        return f"Win {goal.number} races or stages" if goal.number > 1 else "Win a race or a stage"
    return f"End the year in the division’s first {goal.number}"


def changes(career: DirectorCareer, before: Programme, after: Programme) -> list[str]:
    """Key races that are gone, and each race whose starters differ, with the cause of each arrival."""
    kept = {(each.rider, each.race) for each in after.objectives if each.yours}
    lines = [
        f"{career.races[each.race].name} is no longer a key race for {career.riders[each.rider].name}"
        for each in before.objectives
        if each.yours and (each.rider, each.race) not in kept
    ]
    for race, entry in after.entries.items():
        were = before.entries[race].places
        gone = [career.riders[rider].name for rider in were if rider not in entry.places]
        come = [
            f"{career.riders[rider].name} ({_CAUSES[why]})"
            for rider, why in entry.places.items()
            if rider not in were
        ]
        moves = [f"{', '.join(names)} {way}" for names, way in ((gone, "out"), (come, "in")) if names]
        if entry.priority != before.entries[race].priority:
            moves.append(f"now priority {entry.priority}")
        if moves:
            lines.append(f"{career.races[race].name}: {'; '.join(moves)}")
    return lines
