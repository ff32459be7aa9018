"""The challenges that the player has saved."""

import secrets
from pathlib import Path

from levels.challenges import challenge_json
from saves.folders import data_folder
from saves.writing import write_atomically
from sim.descent.setup import Challenge


def challenges_folder() -> Path:
    return data_folder() / "challenges"


def save_challenge(challenge: Challenge) -> Path:
    """Writes a challenge to a new file, never over one that the player may have edited."""
    path = challenges_folder() / f"road-{challenge.seed}-{secrets.token_hex(3)}.json"
    write_atomically(path, challenge_json(challenge))
    return path


def challenge_files() -> list[Path]:
    return sorted(challenges_folder().glob("*.json"))
