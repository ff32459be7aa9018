"""Injuries, from crashes and training. A light one slows a rider, and a worse one keeps him out first."""

from collections.abc import Iterable

from sim.core.streams import Stream
from sim.director_career import staff, tuning
from sim.director_career.dossier import stream_of
from sim.director_career.events import INJURY_GRADES, Injury, InjuryGrade
from sim.director_career.state import DirectorCareer


def training_accidents(career: DirectorCareer) -> list[int]:
    """The rider who is hurt in training today, if any: never one who is out, or races today or tomorrow."""
    accident = Stream(career.seed, "accident", career.season, career.day)
    if accident.uniform() >= tuning.TRAINING_ACCIDENTS * len(career.riders):
        return []
    rider = accident.below(len(career.riders))
    at_a_race = any(
        rider in entry.places and career.races[race].first - 1 <= career.day <= career.races[race].last
        for race, entry in career.team_of(rider).programme.entries.items()
    )
    return [] if at_a_race or career.riders[rider].out_until > career.day else [rider]


def injury_of(career: DirectorCareer, number: int) -> Injury | None:
    """The injury that a rider has today, if any."""
    rider = career.riders[number]
    if rider.out_until > career.day:
        return Injury(number, rider.out_until, "severe" if rider.severely_injured else "moderate")
    return Injury(number, rider.sore_until, "light") if rider.sore_until > career.day else None


def diagnose(career: DirectorCareer, hurt: Iterable[int]) -> None:
    """Gives each rider who was hurt yesterday an injury, of a drawn grade and length."""
    for rider in hurt:
        stream = stream_of(career.seed, "injury", career.riders[rider], career.season, career.day)
        grade = INJURY_GRADES[stream.weighted([tuning.INJURY_SHARES[each] for each in INJURY_GRADES])]
        fewest, most = tuning.INJURY_DAYS[grade]
        injure(career, rider, fewest + stream.below(most - fewest + 1), grade)


def injure(career: DirectorCareer, number: int, days: int, grade: InjuryGrade = "moderate") -> None:
    """Injures a rider from this morning on, and has his staff deal with it."""
    rider, until = career.riders[number], min(tuning.DAYS - 1, career.day + days)
    if grade == "light":
        until = rider.sore_until = max(rider.sore_until, until)
    elif until > rider.out_until:
        rider.out_until, rider.severely_injured = until, grade == "severe"
        rider.sore_until = max(rider.sore_until, until + int(tuning.MENDING_SHARE * days))
    else:
        return  # it heals within the time that he is out already
    staff.handle_injury(career, Injury(number, until, grade))
    career.revision += 1
