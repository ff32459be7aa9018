"""`make rivals`: tunes the sprint's and elimination's judgement, and writes `sim/track/unpaced/tuned.py`."""

from pathlib import Path

from rich.progress import track

from levels.catalogue import velodromes
from sim.track.selfplay.unpaced_evolve import evolve_duel, evolve_survival
from sim.track.unpaced import tuned
from sim.track.unpaced.judgement import Numbers

TRACKS = ("outdoor-400", "indoor-250", "dome-333")
SEED = 2
SPRINTS, ELIMINATIONS = (100, 240), (40, 120)  # generations, and pairs of races of each kind in one


def main() -> None:
    tracks = [velodromes()[name] for name in TRACKS]
    *_, duel = track(evolve_duel(tracks, SEED, *SPRINTS), "Sprinting", SPRINTS[0] * 5 // 4)
    *_, survival = track(evolve_survival(tracks, SEED, *ELIMINATIONS, duel), "Eliminating", ELIMINATIONS[0])
    pro, legend, person = (_written({**duel[who], **survival[who]}) for who in ("pro", "legend", "person"))
    Path(tuned.__file__).write_text(
        '"""The judgement that self-play found. `make rivals` writes this file."""\n\n'
        f"PRO = {pro}\n\nLEGEND = {legend}\n\n# A simulated person's, for the lab\nPERSON = {person}\n"
    )
    print("If the numbers have changed, raise the unpaced MODEL_VERSION and run both labs.")


def _written(numbers: Numbers) -> str:
    return "{\n" + "".join(f'    "{name}": {value},\n' for name, value in numbers.items()) + "}"


if __name__ == "__main__":
    main()
