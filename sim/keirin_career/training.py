"""Trials at the month's track, with personal and circuit records."""

from msgspec.structs import replace

from sim.keirin_career import tuning
from sim.keirin_career.meetings import by_rating, venue
from sim.keirin_career.progress import entrant, train
from sim.keirin_career.state import YOU, Circuit, CircuitRecord, KeirinCareer
from sim.track.setup import CLASSES, Gear, TrialSetup, Velodrome
from sim.track.trial.medals import USUAL_PACING, time_of

TRIAL_GEARS = {"200m": Gear(51, 12), "kilo": Gear(51, 13)}


def offers_trials(track: Velodrome) -> bool:
    return track.surface != "asphalt"


def can_train(career: KeirinCareer, circuit: Circuit) -> bool:
    meeting = career.current_meeting
    return meeting.occasion == "open" and not meeting.begun and offers_trials(circuit.track(meeting.level))


def record_key(level: str, trial: str) -> str:
    """The key of a trial at a track, in the personal bests and the circuit records."""
    return f"{level} {trial}"


def trial_setup(career: KeirinCareer, circuit: Circuit, trial: str, number: int = YOU) -> TrialSetup:
    """Builds a trial at the meeting's track. A rival's trial is ridden by the computer."""
    rider = replace(entrant(career, number), gear=TRIAL_GEARS[trial], player=True)
    pacing = None if number == YOU else USUAL_PACING[trial]
    return TrialSetup(
        trial,
        career.current_meeting.level,
        venue(career, circuit),
        CLASSES[career.you.rank],
        rider,
        0,
        pacing,
    )


def favourite(career: KeirinCareer) -> int:
    """The meeting's strongest rival, who trains there too."""
    return by_rating(career, [n for race in career.current_meeting.races for n in race.riders if n != YOU])[0]


def let_the_favourite_ride(career: KeirinCareer, circuit: Circuit) -> None:
    """Has the favourite ride each trial, so that there is a circuit record to beat."""
    rival = favourite(career)
    for trial in TRIAL_GEARS:
        enter_time(career, trial, rival, time_of(trial_setup(career, circuit, trial, rival)))


def enter_time(career: KeirinCareer, trial: str, number: int, time_s: float) -> None:
    """Records a trial's time and, if it is the player's, trains him for it."""
    meeting, key = career.current_meeting, record_key(career.current_meeting.level, trial)
    if key not in career.circuit_records or time_s < career.circuit_records[key].time_s:
        career.circuit_records[key] = CircuitRecord(career.racers[number].name, time_s)
    if number != YOU:
        return
    work = tuning.TRIAL_WORK if meeting.trials < tuning.TRIALS_THAT_COUNT else 0.0
    meeting.trials += 1
    if time_s < career.personal_bests_s.get(key, float("inf")):
        career.personal_bests_s[key] = time_s
        work += tuning.RECORD_WORK if meeting.records < tuning.TRIALS_THAT_COUNT else 0.0
        meeting.records += 1
    train(career, career.you, work, tuning.TRIAL_TRAINS[trial])
