"""Proofs: stored rides of real commands, which show that each star can be won."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw

from game.careers.tour.attempt import Attempt, Heat, Hold, Player
from game.careers.tour.judging import Contest, Outcome, is_through, place_in
from game.careers.tour.pupils import pupil_of
from levels.files import TEXT_LIMIT_BYTES, BadInputError, read_bytes
from levels.tour.event import STARS
from saves.run_body import StepCount
from saves.writing import write_atomically
from sim.core.checks import Checked

TRIES = 5  # in which a simulated person must win the first star
_PUPILS_TRIES = 300

Proof = list[list[Hold]]  # for each race, the commands from its opening on


class _Stored(Checked, frozen=True):
    stars: tuple[Annotated[int, Meta(ge=1, le=STARS)], ...]
    races: tuple[Raw, ...]


def read_proofs(contest: Contest) -> dict[int, Proof]:
    """By star, counted from 1. An event may have none."""
    path = contest.event.proofs_path
    proofs: dict[int, Proof] = {}
    if not path.is_file():
        return {}
    try:
        for stored in msgspec.json.decode(read_bytes(path, TEXT_LIMIT_BYTES), type=list[_Stored]):
            proof = [_holds(heat, raw) for heat, raw in zip(contest.heats, stored.races, strict=False)]
            proofs |= dict.fromkeys(stored.stars, proof)
    except (ValueError, RecursionError) as error:
        raise BadInputError(path, f"is not a file of proofs for this event: {error}") from error
    return proofs


def _holds(heat: Heat, raw: Raw) -> list[Hold]:
    kind: Any = list[tuple[StepCount, tuple[heat.spec.schema.command, ...]]]  # type: ignore[name-defined]
    holds: list[Hold] = msgspec.json.decode(raw, type=kind)
    return holds


def ride_event(contest: Contest, player_of: Callable[[Heat], Player]) -> Outcome:
    """A whole try at an event, unseen."""
    outcome = Outcome(contest, [])
    for heat in contest.heats:
        if not outcome.knocked_out:
            outcome = Outcome(contest, [*outcome.attempts, heat.ride(player_of(heat))])
    return outcome


def ride_proof(contest: Contest, proof: Proof) -> Outcome:
    races = iter(proof)
    try:
        return ride_event(contest, lambda heat: lambda attempt: next(races, []))
    except (ValueError, OverflowError) as error:
        raise BadInputError(contest.event.proofs_path, f"its commands do not fit: {error}") from error


def proven(contest: Contest) -> dict[int, Outcome]:
    """Rides the stored proofs, each once, and returns the ride of every star that its proof does win."""
    proofs = read_proofs(contest)
    rides = {key: ride_proof(contest, proof) for key, proof in {id(p): p for p in proofs.values()}.items()}
    return {star: rides[id(proof)] for star, proof in proofs.items() if star in rides[id(proof)].won}


def person(heat: Heat, number: int) -> Player:
    pupil = pupil_of(heat.event)
    return pupil(number) if pupil else heat.discipline.person(heat, number)


def find_proofs(contest: Contest) -> dict[int, Outcome]:
    """Keeps the proofs that still hold, searches for the rest, and stores whatever is then proven."""
    try:
        found = proven(contest)
    except BadInputError:
        found = {}
    if len(found) < STARS:
        for outcome in _candidates(contest):
            if outcome.won - set(found):
                # Only the commands count: a simulated person may have touched the race in other ways.
                again = ride_proof(contest, [list(each.holds) for each in outcome.attempts])
                found |= dict.fromkeys(again.won, again)
            if len(found) == STARS:
                break
        _store(contest, found)
    return found


def _candidates(contest: Contest) -> Iterator[Outcome]:
    if contest.plan.cup:
        yield Outcome(contest, [_best_for_a_cup(heat) for heat in contest.heats])
    else:
        yield from (Outcome(contest, [attempt]) for attempt in _searched(contest.heats[0]))


def _searched(heat: Heat) -> Iterator[Attempt]:
    if pupil_of(heat.event):
        return (heat.ride(person(heat, number)) for number in range(_PUPILS_TRIES))
    return chain((heat.ride(person(heat, number)) for number in range(TRIES)), heat.discipline.search(heat))


def _best_for_a_cup(heat: Heat) -> Attempt:
    """The first ride that wins the race and meets all that the stars ask of it, or else the nearest."""

    def faults(attempt: Attempt) -> tuple[bool, float, int]:
        missed = sum(map(attempt.shortfall, range(STARS)))
        return not is_through(attempt), missed, (place_in(attempt.order) or 1) - 1

    attempts = _searched(heat)
    best = next(attempts)
    while any(faults(best)) and (attempt := next(attempts, None)):
        best = min(best, attempt, key=faults)
    return best


def _store(contest: Contest, found: dict[int, Outcome]) -> None:
    rides: Sequence[Outcome] = list({id(found[star]): found[star] for star in sorted(found)}.values())
    stored = [
        {
            "stars": [star for star in sorted(found) if found[star] is ride],
            "races": [attempt.holds for attempt in ride.attempts],
        }
        for ride in rides
    ]
    write_atomically(contest.event.proofs_path, msgspec.json.encode(stored) + b"\n")
