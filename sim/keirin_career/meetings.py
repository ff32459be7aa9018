"""A meeting: its draw, its rounds, who goes through, and the points."""

from collections.abc import Sequence

from msgspec.structs import replace

from sim.core.streams import MAX_SEED, Stream
from sim.keirin_career import tuning
from sim.keirin_career.progress import entrant, train
from sim.keirin_career.state import YOU, Circuit, Goal, KeirinCareer, Meeting, MeetingRace, Round
from sim.track.keirin.result import KeirinResult
from sim.track.setup import CLASSES, UNPACED, KeirinSetup, Velodrome, bunch_setup
from sim.track.unpaced.race import UnpacedResult

_ENGINE_ROUNDS = {"heat": "heat", "repechage": "semi-final", "final": "final"}  # the engine's rounds
_THROUGH = {"heat": 2, "repechage": 1, "final": 0}  # riders who go through


def by_rating(career: KeirinCareer, numbers: Sequence[int]) -> list[int]:
    return sorted(numbers, key=lambda number: -career.racers[number].rating)


def draw_heats(career: KeirinCareer, field: Sequence[int]) -> list[MeetingRace]:
    """Deals the seeds to and fro, so that the heats are equally strong. The player's heat comes last."""
    heats: list[list[int]] = [[] for _ in range(tuning.HEATS)]
    for seed, number in enumerate(by_rating(career, field)):
        row, column = divmod(seed, tuning.HEATS)
        heats[-1 - column if row % 2 else column].append(number)
    heats.sort(key=lambda heat: YOU in heat)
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
    return replace(setup, round=_ENGINE_ROUNDS[race.round], demo=YOU not in race.riders, rivals=rivals)


def record(career: KeirinCareer, result: KeirinResult) -> None:
    """Enters the result of the next race, and draws the round that follows from it."""
    meeting, race = career.current_meeting, next_race(career.current_meeting)
    assert race is not None
    race.order = [race.riders[placing.number - 1] for placing in result.riders]
    race.times_s = [placing.time_s or 0.0 for placing in result.riders]
    for number in race.riders:
        train(career, career.racers[number], tuning.RACE_WORK)
    if YOU in race.riders:
        meeting.begun = True
        _remember_rivals(career, race)
        if _caused_a_crash(result, race.riders.index(YOU) + 1):
            meeting.caused_crash, career.disgraced_until = True, career.months + tuning.DISGRACE_MONTHS
    if race.round != "final" and next_race(meeting) is None:
        if race.round == "heat":
            thirds = [heat.order[_THROUGH["heat"]] for heat in meeting.races]
            meeting.races.append(new_race(career, "repechage", thirds))
        else:
            finalists = [number for each in meeting.races for number in going_through(each)]
            meeting.races.append(new_race(career, "final", finalists))


def going_through(race: MeetingRace) -> list[int]:
    return race.order[: _THROUGH[race.round]]


def final_points(race: MeetingRace) -> dict[int, int]:
    """Returns the points of each rider of a final. Only those who finish score."""
    scoring = zip(race.order, race.times_s, tuning.FINAL_POINTS, strict=False)
    return {number: points for number, time_s, points in scoring if time_s}


def draw_order(career: KeirinCareer, field: Sequence[int], stream: Stream) -> list[int]:
    """Draws the order of a race that nobody watches, from ratings and luck."""
    rides = {number: stream.bell(career.racers[number].rating, tuning.LUCK) for number in field}
    return sorted(field, key=lambda number: -rides[number])


def draw_meeting(career: KeirinCareer, field: Sequence[int], stream: Stream) -> None:
    """Draws a meeting that nobody watches, and gives its riders their work and points."""
    finalists = draw_order(career, field, stream)[: len(tuning.FINAL_POINTS)]
    for number in field:
        train(career, career.racers[number], tuning.RACE_WORK * (1 + (number in finalists)))
    for number, points in zip(draw_order(career, finalists, stream), tuning.FINAL_POINTS, strict=True):
        career.racers[number].points += points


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


def _remember_rivals(career: KeirinCareer, race: MeetingRace) -> None:
    """Updates each rival's head-to-head record against the player."""
    yours = race.order.index(YOU)
    for place, number in enumerate(race.order):
        career.racers[number].beat_you += place < yours
        career.racers[number].lost_to_you += place > yours
