"""A keirin's result."""

from collections.abc import Sequence

from sim.core.events import NOBODY
from sim.core.race import Placing, Result, Status
from sim.core.ranking import finishing_key
from sim.track.keirin import tuning
from sim.track.keirin.state import LEAD_OUT, SWEEP, WHEEL, Rider
from sim.track.setup import STRATEGIES, Entrant


class KeirinPlacing(Placing, frozen=True, kw_only=True):
    number: int
    seeding: int
    start_position: int
    strategy: str  # the plan he drew, or "own" for a person
    ridden: str | None  # how the winner really won: lead-out, sweep or wheel
    last_200_s: float | None
    finish_mps: float
    finish_offset_m: float
    kick_to_go_m: float | None
    deficit_at_200_m: float
    fatigue_at_200: float
    wind_m: float
    wide_m: float
    boxed_s: float
    fell_to_go_m: float | None
    blame: int | None  # the number of the rider who caused his fall


class KeirinResult(Result[KeirinPlacing], frozen=True, kw_only=True):
    attempt: int


def finishing_order(riders: Sequence[Rider]) -> list[Rider]:
    return sorted(riders, key=lambda rider: finishing_key(rider.finish_s, rider.distance_m))


def placing(rider: Rider, entrant: Entrant, place: int, seeding: int, start_position: int) -> KeirinPlacing:
    finished = rider.finish_s > 0.0
    status: Status = "finished" if finished else "crashed" if rider.fallen else "abandoned"
    return KeirinPlacing(
        place=place,
        name=entrant.name,
        team=entrant.team,
        player=entrant.player,
        status=status,
        time_s=float(rider.finish_s) if finished else None,
        number=int(rider.index) + 1,
        seeding=seeding,
        start_position=start_position,
        strategy=STRATEGIES[rider.strategy] if rider.computer else "own",
        ridden=STRATEGIES[as_ridden(rider)] if place == 1 else None,
        last_200_s=float(rider.finish_s - rider.timed_from_s) if finished else None,
        finish_mps=float(rider.finish_mps),
        finish_offset_m=float(rider.finish_offset_m),
        kick_to_go_m=float(rider.kick_to_go_m) or None,
        deficit_at_200_m=float(rider.deficit_at_200_m),
        fatigue_at_200=float(rider.fatigue_at_200),
        wind_m=float(rider.wind_m),
        wide_m=float(rider.wide_m),
        boxed_s=float(rider.boxed_s),
        fell_to_go_m=float(rider.upright_to_go_m) if status == "crashed" else None,
        blame=int(rider.blame) + 1 if status == "crashed" and rider.blame != NOBODY else None,
    )


def as_ridden(rider: Rider) -> int:
    """The strategy that best describes how he really rode, whatever he planned."""
    if rider.sheltered_to_go_m < tuning.OFF_A_WHEEL_WITHIN_M:
        return WHEEL
    return LEAD_OUT if rider.led_from_to_go_m > tuning.LED_OUT_FROM_M else SWEEP
