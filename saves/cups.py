"""Cups of the Tour that were left between races. Each has a file, with the commands of its races so far."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from levels.files import BadInputError, NewerError
from levels.tour.event import MOST_RACES, TourEvent
from saves import migrations
from saves.envelope import LIMIT_BYTES, Envelope, Json
from saves.folders import data_folder
from saves.run_body import StepCount
from saves.writing import discard, set_aside, write_atomically

FOLDER, SUFFIX = "cups", ".json"


class CupRace(Struct, frozen=True, forbid_unknown_fields=True):
    commands: list[tuple[StepCount, tuple[Any, ...]]]  # from the gun; only the race's mode knows their type
    fingerprint: str  # of the race once it was judged


class _LeftCup(Struct, frozen=True, forbid_unknown_fields=True):
    races: Annotated[list[CupRace], Meta(max_length=MOST_RACES)]


ENVELOPE = Envelope(migrations.CUP, _LeftCup, Json(), "cup")


def cup_file(event: TourEvent) -> Path:
    """Named by a hash, since the id of a player's own event may be any text."""
    digest = hashlib.sha256(event.id.encode(errors="replace")).hexdigest()[:16]
    return data_folder() / FOLDER / (digest + SUFFIX)


def load_cup(event: TourEvent) -> list[CupRace]:
    return ENVELOPE.read(path).races if os.path.lexists(path := cup_file(event)) else []


def save_cup(event: TourEvent, races: Sequence[CupRace]) -> None:
    """With no races, it deletes the file. A damaged one is first copied aside, and a newer Derny's raises."""
    try:
        load_cup(event)
    except NewerError:
        raise
    except BadInputError:
        set_aside(cup_file(event), LIMIT_BYTES)
    if races:
        write_atomically(cup_file(event), ENVELOPE.pack(_LeftCup([*races])))
    else:
        discard(cup_file(event))
