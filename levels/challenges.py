"""Descents: the named roads, the daily road, random roads and challenge files."""

import json
from datetime import date
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from levels.files import BadInputError, convert, parse_toml
from levels.finding import built_in_name, level_file, level_named_by, level_text, numbered_files, read_level
from levels.formats import Format
from sim.core.checks import is_plain_text
from sim.core.streams import Stream
from sim.descent.fastest import why_impossible
from sim.descent.road import with_explicit_bends
from sim.descent.setup import Challenge

FORMAT = Format("descent challenge")
_JSON_HINT = "Quotes are straight, decimals take a point, and no comma follows the last field"
DAILY = "daily"
RANDOM = "random"
USUAL_RULES = Challenge(
    name="Random road", grade=0.12, friction=0.7, mass_kg=80, length_m=900, twistiness=0.6, seed=0
)


@cache
def descents() -> dict[str, Challenge]:
    """The named roads, from gentle to vicious: their files are numbered in that order."""
    files = numbered_files(Path(__file__).with_name("descents"))
    return {name: read_level(path, Challenge) for name, path in files.items()}


def daily_road(day: date) -> Challenge:
    """The road of the day, which is the same for everyone on that date."""
    seed = int(f"{day:%Y%m%d}")
    stream = Stream(seed, "daily")
    return replace(
        USUAL_RULES,
        name=f"Daily road, {day.isoformat()}",
        seed=seed,
        grade=(10 + stream.below(6)) / 100,
        friction=0.45 if stream.below(4) == 0 else 0.7,
        twistiness=(5 + stream.below(5)) / 10,
    )


def random_road(rules: Challenge, seed: int) -> Challenge:
    return replace(rules, name=f"Random road {seed}", seed=seed, bends=None)


def find_descent(name_or_file: str) -> tuple[str, Challenge]:
    """Returns a level's name and its road: the daily one, a built-in one, or else a challenge file."""
    if name_or_file == DAILY:
        return DAILY, daily_road(date.today())
    if name := built_in_name(name_or_file, descents()):
        return name, descents()[name]
    path = level_file(name_or_file, [*descents(), DAILY])
    return level_named_by(path), read_challenge(path)


def is_challenge(path: Path) -> bool:
    return path.suffix.lower() in (".json", ".toml")


def read_challenge(path: Path) -> Challenge:
    if path.suffix.lower() == ".toml":
        content = parse_toml(path, level_text(path))
    else:
        try:
            content = json.loads(level_text(path), object_pairs_hook=_each_field_once)
        except (ValueError, RecursionError) as error:
            raise BadInputError(path, f"is not valid JSON: {error}. {_JSON_HINT}") from error
    if isinstance(content, dict):
        content = FORMAT.upgraded(path, content, content.pop("format", 1))
    challenge = convert(path, content, Challenge)
    if reason := why_impossible(challenge):
        raise BadInputError(path, reason)
    return challenge


def _each_field_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Builds a JSON object, refusing a field whose name is repeated or is not plain text."""
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields or not is_plain_text(name):
            raise ValueError(f"the field {name[:40]!a} is {'given twice' if name in fields else 'not text'}")
        fields[name] = value
    return fields


def challenge_json(challenge: Challenge) -> bytes:
    content = {"format": FORMAT.number, **msgspec.to_builtins(with_explicit_bends(challenge))}
    return msgspec.json.format(msgspec.json.encode(content), indent=2) + b"\n"
