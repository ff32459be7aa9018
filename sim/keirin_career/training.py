"""Trials at the month's track, with personal and circuit records."""

from msgspec.structs import replace

from sim.keirin_career import tuning
from sim.keirin_career.meetings import by_rating, venue
from sim.keirin_career.progress import entrant, train
from sim.keirin_career.state import YOU, Circuit, KeirinCareer, Mark
from sim.track.setup import CLASSES, Gear, TrialSetup, Velodrome
from sim.track.trial.medals import USUAL_PACING

TRIAL_GEARS = {"200m": Gear(51, 12), "kilo": Gear(51, 13)}


def offers_trials(track: Velodrome) -> bool:
    return track.surface != "asphalt"


def can_train(career: KeirinCareer, circuit: Circuit) -> bool:
    meeting = career.present
    return meeting.occasion == "open" and not meeting.begun and offers_trials(circuit.track(meeting.level))


def book_key(level: str, trial: str) -> str:
    return f"{level} {trial}"


def trial_setup(career: KeirinCareer, circuit: Circuit, trial: str, number: int = YOU) -> TrialSetup:
    """A rival's is ridden by the computer."""
    rider = replace(entrant(career, number), gear=TRIAL_GEARS[trial], player=True)
    pacing = None if number == YOU else USUAL_PACING[trial]
    return TrialSetup(
        trial, career.present.level, venue(career, circuit), CLASSES[career.you.rank], rider, 0, pacing
    )


def favourite(career: KeirinCareer) -> int:
    """The meeting's strongest rival, who trains there too."""
    return by_rating(career, [n for race in career.present.races for n in race.riders if n != YOU])[0]


def enter_time(career: KeirinCareer, trial: str, number: int, time_s: float) -> None:
    meeting, key = career.present, book_key(career.present.level, trial)
    if key not in career.circuit_records or time_s < career.circuit_records[key].time_s:
        career.circuit_records[key] = Mark(career.racers[number].name, time_s)
    if number != YOU:
        return
    work = tuning.TRIAL_WORK if meeting.trials < tuning.TRIALS_THAT_COUNT else 0.0
    meeting.trials += 1
    if time_s < career.personal_bests_s.get(key, float("inf")):
        career.personal_bests_s[key] = time_s
        work += tuning.RECORD_WORK if meeting.records < tuning.TRIALS_THAT_COUNT else 0.0
        meeting.records += 1
    train(career, career.you, work, tuning.TRIAL_TRAINS[trial])
