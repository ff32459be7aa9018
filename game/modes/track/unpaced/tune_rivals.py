"""`make rivals`: tunes the sprint's and elimination's judgement, and writes `sim/track/unpaced/tuned.py`."""

from pathlib import Path

from rich.progress import track

from levels.catalogue import velodromes
from sim.core.rivals import RIVALS
from sim.track.selfplay.unpaced_evolve import evolve_duel, evolve_survival, person_against
from sim.track.unpaced import tuned

TRACKS = ("outdoor-400", "indoor-250", "dome-333")
SEED = 2
SPRINTS, ELIMINATIONS = (100, 240), (40, 120)  # generations, and pairs of races of each kind in one


def main() -> None:
    tracks = [velodromes()[name] for name in TRACKS]
    *_, duel = track(evolve_duel(tracks, SEED, *SPRINTS), "Sprinting", 2 * SPRINTS[0])
    *_, survival = track(
        evolve_survival(tracks, SEED, *ELIMINATIONS, duel), "Eliminating", 2 * ELIMINATIONS[0]
    )

    def written(who: str, indent: str = "") -> str:
        lines = (
            f'{indent}    "{name}": {value},\n' for name, value in {**duel[who], **survival[who]}.items()
        )
        return "{\n" + "".join(lines) + indent + "}"

    persons = "".join(f'    "{level}": {written(person_against(level), "    ")},\n' for level in RIVALS)
    Path(tuned.__file__).write_text(
        '"""The judgement that self-play found. `make rivals` writes this file."""\n\n'
        f"PRO = {written('pro')}\n\nLEGEND = {written('legend')}\n\n"
        f"# A simulated person's against each level, for the lab\nPERSON = {{\n{persons}}}\n",
        "utf-8",
    )
    print("If the numbers have changed, raise the unpaced MODEL_VERSION and run both labs.")


if __name__ == "__main__":
    main()
