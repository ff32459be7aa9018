"""Advances a season, day by day. A month in one jump gives the same career as its days one by one."""

from collections.abc import Callable, Mapping

from sim.director_career import form, injuries, racing, reputation, staff, tuning
from sim.director_career.dossier import take_a_test
from sim.director_career.events import PowerTests
from sim.director_career.pack import date_of
from sim.director_career.state import CareerTeam, DirectorCareer, InboxMessage
from sim.road.course import Course

RideStage = Callable[[DirectorCareer, int], None]


def delegate(courses: Mapping[str, Course]) -> RideStage:
    """Returns a function that has the computer ride a race's stage and enters its result."""

    def ride(career: DirectorCareer, race: int) -> None:
        racing.delegate(career, race, courses)

    return ride


def your_stages(career: DirectorCareer) -> list[int]:
    """The races in which your team has a stage to ride today."""
    riders = set(career.yours.riders)
    return [
        race
        for race in racing.stages_due(career)
        if riders & racing.classification(career, race).times_s.keys()
    ]


def pass_day(career: DirectorCareer, ride: RideStage) -> None:
    """Runs today's stages, training, injuries and tests, then any monthly revision and tomorrow's entries."""
    today, hurt = career.day, []
    for race in racing.stages_due(career):
        ride(career, race)
    for race, standing in sorted(career.classifications.items()):
        if career.races[race].day_of(len(standing.stages) - 1) == today:
            _give_points(career, race)
            _note_result(career, race)
            withdrawn = (rider for rider, stage in standing.left_on.items() if stage == len(standing.stages))
            hurt += [*standing.crashed, *(rider for rider in withdrawn if standing.out[rider] == "injured")]
    hurt += injuries.training_accidents(career)
    for team in career.teams:
        _update_form(career, team)
    if today in tuning.TEST_DAYS:
        _test_everyone(career)
    career.day += 1
    injuries.diagnose(career, hurt)
    for team in career.teams:
        if date_of(career.day).day == 1 and not career.is_over:
            staff.revise(career, team)
        staff.complete_next_races(career, team)
    career.revision += 1


def _is_racing(career: DirectorCareer, rider: int) -> bool:
    """Whether the rider is in a stage race that goes on after today."""
    under_way = (
        each for race, each in career.classifications.items() if career.races[race].last > career.day
    )
    return any(rider in standing.times_s for standing in under_way)


def _update_form(career: DirectorCareer, team: CareerTeam) -> None:
    """Applies today's load to the form of each of the team's riders."""
    riders = [career.riders[number] for number in team.riders]
    for objective in team.programme.objectives:
        if career.races[objective.race].first == career.day:
            objective.form = career.riders[objective.rider].form_on(career.day)
    out_until = {number: career.riders[number].out_until for number in team.riders}
    for race, standing in career.classifications.items():
        if career.races[race].last >= career.day:  # whoever has left a stage race rests while it goes on
            out_until |= {
                number: max(out_until[number], career.day + 1)
                for number in standing.out
                if number in out_until
            }
    loads = form.loads(team.programme, career.races, out_until, career.day, career.day + 1)
    after = form.project([rider.body for rider in riders], loads)
    figures = zip(
        riders,
        after.bodies.tolist(),
        after.form[:, 1].tolist(),
        after.accumulated[:, 1].tolist(),
        strict=True,
    )
    for rider, body, tomorrow, accumulated in figures:
        rider.body, rider.form = tuple(body), tomorrow
        rider.overloaded_days = rider.overloaded_days + 1 if accumulated >= tuning.OVERLOAD else 0


def _test_everyone(career: DirectorCareer) -> None:
    """Gives a power test to every rider who is neither injured nor in a stage race."""
    missed = []
    for number, rider in enumerate(career.riders):
        if rider.out_until <= career.day and not _is_racing(career, number):
            take_a_test(career, rider)
        elif number in career.yours.riders:
            missed.append(number)
    career.inbox.append(InboxMessage(career.day, PowerTests(missed)))


def _note_result(career: DirectorCareer, race: int) -> None:
    """Lets the stage that was ridden today change reputations."""
    fixture, standing = career.races[race], career.classifications[race]
    stage = len(standing.stages) - 1
    quality = "flat" if stage in fixture.time_trials else tuning.SHOWN_BY[fixture.terrains[stage]]
    reputation.note_result(career, quality, standing.times_s, standing.stages[-1])


def _give_points(career: DirectorCareer, race: int) -> None:
    """Awards the points for today's stage and, on the last day, for the race."""
    fixture, standing = career.races[race], career.classifications[race]
    scoring = [(standing.stages[-1][: tuning.STAGE_SCORERS], tuning.STAGE_SHARE)] if fixture.days > 1 else []
    if fixture.last == career.day:
        scoring.append((list(standing.times_s), 1.0))
        if race in career.yours.programme.entries:
            staff.report_the_race(career, race)
    for order, share in scoring:
        for place, (rider, percent) in enumerate(zip(order, tuning.POINTS_PERCENT, strict=False)):
            career.riders[rider].points += round(fixture.points * share * percent / 100)
            career.riders[rider].wins += place == 0
