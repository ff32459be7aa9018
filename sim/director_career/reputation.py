"""What everybody knows of a rider: hearsay from when he joined, his age, and his results since.

Nothing here reads a true rating or a power test, so his own staff's dossier stays the better knowledge.
"""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import asdict

from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.director_career import tuning
from sim.director_career.dossier import first_impression, rounded
from sim.director_career.state import CareerRider, DirectorCareer
from sim.memory import remembered
from sim.road.setup import Attributes


def reputation(seed: int, rider: CareerRider) -> Attributes:
    hearsay = _hearsay(seed, rider.id, rider.paper)
    return rounded(
        {name: value + rider.matured + rider.renown.get(name, 0.0) for name, value in hearsay.items()}
    )


def note_result(career: DirectorCareer, quality: str, starters: Iterable[int], first: Sequence[int]) -> None:
    """Moves reputations for a quality a little towards a day's result, of which `first` are the best placed.

    The result deals the favourites' ratings out anew: to those riders, then to the favourites whom they beat.
    So one rider's gain is another's loss, and a win in a weak field counts for little.
    """
    reputed = {rider: _reputed(career.seed, career.riders[rider], quality) for rider in (*starters, *first)}
    favourites = sorted(reputed, key=lambda rider: (-reputed[rider], rider))[: len(first)]
    order = [*first, *(rider for rider in favourites if rider not in first)]
    for rider, shown in zip(order, sorted((reputed[rider] for rider in order), reverse=True), strict=True):
        renown = career.riders[rider].renown
        surprise = clamp(shown - reputed[rider], -tuning.MOST_SURPRISE, tuning.MOST_SURPRISE)
        renown[quality] = round(renown.get(quality, 0.0) + tuning.RESULT_SHARE * surprise, 2)


def _reputed(seed: int, rider: CareerRider, quality: str) -> float:
    return _hearsay(seed, rider.id, rider.paper)[quality] + rider.matured + rider.renown.get(quality, 0.0)


@remembered(4096)
def _hearsay(seed: int, rider_id: str, paper: Attributes) -> Mapping[str, float]:
    """What was said of him when he joined. It is his staff's first impression, garbled."""
    stream = Stream(seed, f"hearsay {rider_id}")
    return {
        quality: stream.bell(value, tuning.HEARSAY[quality not in tuning.TESTED])
        for quality, value in asdict(first_impression(seed, rider_id, paper)).items()
    }
