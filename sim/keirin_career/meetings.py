"""A meeting: its draw, its rounds, who goes through, and the points."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from sim.core.maths import lerp
from sim.core.streams import MAX_SEED, Stream
from sim.keirin_career import pacts, tuning
from sim.keirin_career.news import report
from sim.keirin_career.progress import entrant, train
from sim.keirin_career.rivalry import remember_race
from sim.keirin_career.state import YOU, Circuit, Goal, KeirinCareer, Meeting, MeetingRace, Round
from sim.track.keirin.result import KeirinResult
from sim.track.setup import CLASSES, UNPACED, KeirinSetup, Velodrome, bunch_setup
from sim.track.unpaced.race import UnpacedResult

_ENGINE_ROUNDS = {"heat": "heat", "consolation": "heat", "repechage": "semi-final", "final": "final"}


def by_rating(career: KeirinCareer, numbers: Sequence[int]) -> list[int]:
    return sorted(numbers, key=lambda number: -career.racers[number].rating)


def draw_heats(career: KeirinCareer, field: Sequence[int], billed: Sequence[int] = ()) -> list[MeetingRace]:
    """Deals the seeds to and fro, so that the heats are equally strong. The player's heat comes last.

    Each of the `billed` riders is put in it, in exchange for the rider whose rating is nearest.
    """
    heats: list[list[int]] = [[] for _ in range(tuning.HEATS)]
    for seed, number in enumerate(by_rating(career, field)):
        row, column = divmod(seed, tuning.HEATS)
        heats[-1 - column if row % 2 else column].append(number)
    heats.sort(key=lambda heat: YOU in heat)
    for number, heat in ((number, heat) for number in billed for heat in heats[:-1] if number in heat):
        rating, free = career.racers[number].rating, [n for n in heats[-1] if n not in (YOU, *billed)]
        _, other = min((abs(career.racers[each].rating - rating), each) for each in free)
        heat[heat.index(number)], heats[-1][heats[-1].index(other)] = other, number
    return [new_race(career, "heat", heat) for heat in heats]


def new_race(career: KeirinCareer, round_: Round, riders: Sequence[int]) -> MeetingRace:
    return MeetingRace(round_, career.stream("numbers", *riders).shuffled(riders))


def goal_in(career: KeirinCareer, field: Sequence[int]) -> Goal:
    """Returns the player's goal for a meeting, from his seeding in its field."""
    seeded = by_rating(career, field).index(YOU) + 1
    return next(goal for goal, seeds in tuning.GOAL_SEEDS.items() if seeded <= seeds)


def venue(career: KeirinCareer, circuit: Circuit) -> Velodrome:
    return replace(circuit.track(career.current_meeting.level), air=career.current_meeting.air)


def next_race(meeting: Meeting) -> MeetingRace | None:
    return next((race for race in meeting.races if not race.order), None)


def setup_of(career: KeirinCareer, circuit: Circuit, race: MeetingRace) -> KeirinSetup:
    meeting = career.current_meeting
    mode = meeting.occasion if meeting.occasion in UNPACED else "keirin"
    seed = career.stream(meeting.occasion, meeting.races.index(race)).below(MAX_SEED)
    entrants = tuple(entrant(career, number) for number in race.riders)
    setup = bunch_setup(mode, meeting.level, venue(career, circuit), CLASSES[career.you.rank], entrants, seed)
    rivals = tuning.RIVALS_BY_RANK[career.you.rank]
    round_, pact = _ENGINE_ROUNDS[race.round], pacts.pact_in(career, race)
    return replace(setup, round=round_, demo=YOU not in race.riders, rivals=rivals, pact=pact)


def record(career: KeirinCareer, result: KeirinResult, incidents: Mapping[int, str]) -> None:
    """Enters the result of the next race, and draws the round that follows from it."""
    meeting, race = career.current_meeting, next_race(career.current_meeting)
    assert race is not None
    race.order = [race.riders[placing.number - 1] for placing in result.riders]
    race.times_s = [placing.time_s or 0.0 for placing in result.riders]
    for place, number in enumerate(race.order):
        share = lerp(tuning.RACE_WORK_SHARE, place / (len(race.order) - 1))
        train(career, career.racers[number], tuning.RACE_WORK * share)
    if YOU in race.riders:
        meeting.begun, meeting.under_way = True, False
        pacts.close_the_deal(career)
        remember_race(career, race, {**_falls(career, race, result), **incidents})
        if _caused_a_crash(result, race.riders.index(YOU) + 1):
            meeting.caused_crash, career.disgraced_until = True, career.months + tuning.DISGRACE_MONTHS
    if race.round != "final" and next_race(meeting) is None:
        if race.round == "heat":
            thirds = [heat.order[tuning.THROUGH["heat"]] for heat in meeting.races]
            meeting.races += [*_consolations(career), new_race(career, "repechage", thirds)]
        else:
            finalists = [number for each in meeting.races for number in going_through(each)]
            meeting.races.append(new_race(career, "final", finalists))


def _consolations(career: KeirinCareer) -> list[MeetingRace]:
    """In the league, deals the riders who are out after the heats into races of their own."""
    if career.you.rank != tuning.LEAGUE_RANK:
        return []
    out = [
        number for heat in career.current_meeting.races for number in heat.order[tuning.THROUGH["heat"] + 1 :]
    ]
    fields = [out[first :: tuning.CONSOLATIONS] for first in range(tuning.CONSOLATIONS)]
    return [
        new_race(career, "consolation", field) for field in sorted(fields, key=lambda field: YOU in field)
    ]


def going_through(race: MeetingRace) -> list[int]:
    return race.order[: tuning.THROUGH[race.round]]


def points_table(rank: int, round_: Round) -> tuple[int, ...]:
    """What each place in a round is worth at an open meeting."""
    if rank == tuning.LEAGUE_RANK:
        return tuning.LEAGUE_POINTS.get(round_, ())
    return tuning.FINAL_POINTS if round_ == "final" else ()


def points_won(career: KeirinCareer, race: MeetingRace) -> dict[int, int]:
    """Returns the points of each rider who scored in a race of this meeting. Only those who finish do."""
    table = points_table(career.you.rank, race.round) if career.current_meeting.occasion == "open" else ()
    scoring = zip(race.order, race.times_s, table, strict=False)
    return {number: points for number, time_s, points in scoring if time_s}


def draw_order(career: KeirinCareer, field: Sequence[int], stream: Stream) -> list[int]:
    """Draws the order of a race that nobody watches, from ratings and luck."""
    rides = {number: stream.bell(career.racers[number].rating, tuning.LUCK) for number in field}
    return sorted(field, key=lambda number: -rides[number])


def draw_meeting(career: KeirinCareer, field: Sequence[int], stream: Stream) -> None:
    """Draws a meeting that nobody watches, and gives its riders their work and points."""
    rank, order = career.racers[field[0]].rank, draw_order(career, field, stream)
    finalists = order[: len(tuning.FINAL_POINTS)]
    for number in field:
        train(
            career,
            career.racers[number],
            tuning.RACE_WORK * (1 + (number in finalists or rank == tuning.LEAGUE_RANK)),
        )
    in_the_heats = [points for points in points_table(rank, "heat") for _ in range(tuning.HEATS)]
    final = draw_order(career, finalists, stream)
    for_the_rest = [
        *points_table(rank, "repechage")[1:],
        *points_table(rank, "consolation") * tuning.CONSOLATIONS,
    ]
    rest = draw_order(career, order[len(final) :], stream) if for_the_rest else []
    scoring = (order, in_the_heats), (final, points_table(rank, "final")), (rest, sorted(for_the_rest)[::-1])
    for numbers, table in scoring:
        for number, points in zip(numbers, table, strict=False):
            career.racers[number].points += points
    if final[0] == career.nemesis:
        report(career, "won-elsewhere", final[0], figure=rank)


def your_races(meeting: Meeting) -> list[MeetingRace]:
    return [race for race in meeting.races if YOU in race.order]


def goal_met(meeting: Meeting) -> bool:
    first, last = your_races(meeting)[0], your_races(meeting)[-1]
    if meeting.goal.startswith("heat-"):
        place = first.order.index(YOU)
        return place < int(meeting.goal.removeprefix("heat-")) and first.times_s[place] > 0
    places = {"win": 1, "podium": 3, "final": len(last.order)}[meeting.goal]
    return last.round == "final" and last.order.index(YOU) < places


def _caused_a_crash(result: KeirinResult, number: int) -> bool:
    heats = result.heats if isinstance(result, UnpacedResult) else ()
    fouled = any(heat.foul and heat.won_by != number for heat in heats)
    return fouled or any(placing.blame == number for placing in result.riders)


def _falls(career: KeirinCareer, race: MeetingRace, result: KeirinResult) -> dict[int, str]:
    """Reports the falls in a race of the player's. Returns, by rival, those that one caused the other."""
    incidents: dict[int, str] = {}
    for placing in (each for each in result.riders if each.status == "crashed"):
        fallen = race.riders[placing.number - 1]
        culprit = fallen if placing.blame is None else race.riders[placing.blame - 1]
        report(career, "fell", fallen, "" if culprit == fallen else career.racers[culprit].name)
        if culprit != fallen and YOU in (fallen, culprit):
            incidents |= {culprit: "you-fell"} if fallen == YOU else {fallen: "they-fell"}
    return incidents
