"""Promotion, relegation and retirement at the end of a year."""

from sim.keirin_career import tuning
from sim.keirin_career.people import newcomer, retires
from sim.keirin_career.state import TOP_RANK, YOU, CircuitRider, KeirinCareer


def promotion_marks(rank: int) -> tuple[int, int]:
    """The points that a rider of this rank must exceed to move up one rank, and two."""
    return tuning.UP_ONE_OVER, tuning.LEAGUE_UP_TWO_OVER if rank == tuning.LEAGUE_RANK else tuning.UP_TWO_OVER


def ranks_earned(racer: CircuitRider) -> int:
    return sum(racer.points > mark for mark in promotion_marks(racer.rank))


def move_ranks(career: KeirinCareer) -> None:
    """Replaces the riders who retire, and gives everyone his rank for next year.

    From the top, each rank takes those who earned it or dropped into it, and then its own best scorers.
    Whoever is left drops. A rank that retirements leave short takes the best rivals of the one below.
    """
    racers = career.racers
    for number in range(1, len(racers)):
        if retires(career, number):
            racers[number] = newcomer(career, number)
            racers[number].age -= 1  # everyone has a birthday before the new year
            racers[number].points = -1  # last in line for any vacancy
    waiting = list(range(len(racers)))
    earned = [min(TOP_RANK, racer.rank + ranks_earned(racer)) for racer in racers]
    moved: dict[int, int] = {}
    for rank in range(TOP_RANK, -1, -1):

        def claim(number: int, rank: int = rank) -> tuple[bool, bool, int, int, float]:
            racer = racers[number]
            arriving = earned[number] >= rank and racer.rank != rank
            passed_over = earned[number] < rank and (number == YOU or racer.rank < rank - 1)  # for a vacancy
            return not arriving, passed_over, -earned[number], -racer.points, -racer.rating

        waiting.sort(key=claim)
        moved |= dict.fromkeys(waiting[: tuning.RANK_SIZE], rank)
        del waiting[: tuning.RANK_SIZE]
    for number, racer in enumerate(racers):
        racer.rank, racer.points = moved[number], max(0, racer.points)
