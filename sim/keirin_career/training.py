"""A month's training: its focus, and trials at its track, with personal and circuit records."""

from msgspec.structs import replace

from sim.core.maths import clamp
from sim.keirin_career import tuning
from sim.keirin_career.meetings import by_rating, venue
from sim.keirin_career.news import report
from sim.keirin_career.progress import entrant, train
from sim.keirin_career.state import YOU, Circuit, CircuitRecord, Focus, KeirinCareer
from sim.track.athletes import TRIAL_GEARS
from sim.track.setup import CLASSES, TrialSetup, Velodrome
from sim.track.trial.medals import USUAL_PACING, time_of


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


def coachs_time_s(career: KeirinCareer, circuit: Circuit, trial: str) -> float:
    """The player's time when he leaves a trial to the coach, who has him ride it by the book."""
    return time_of(replace(trial_setup(career, circuit, trial), pacing=USUAL_PACING[trial]))


def trial_pay(time_s: float, coachs_s: float) -> float:
    """What a trial is worth, as a share of the coach's."""
    return clamp(1 + (1 - time_s / coachs_s) / tuning.TRIAL_WORTHLESS_AT, 0.0, tuning.TRIAL_BEST_PAY)


def enter_time(career: KeirinCareer, trial: str, number: int, time_s: float) -> None:
    """Enters a trial's time among the circuit's records, and the player's among his bests."""
    key = record_key(career.current_meeting.level, trial)
    standing = career.circuit_records.get(key)
    if standing is None or time_s < standing.time_s:
        career.circuit_records[key] = CircuitRecord(career.racers[number].name, time_s)
        if number == YOU and standing and standing.name != career.you.name:
            report(career, "record", other=trial, figure=time_s)
    if number == YOU:
        career.personal_bests_s[key] = min(time_s, career.personal_bests_s.get(key, time_s))


def enter_your_ride(career: KeirinCareer, circuit: Circuit, trial: str, time_s: float) -> None:
    """Takes a trial over from the coach. The month's best ride of it sets its pay."""
    meeting, pay = career.current_meeting, trial_pay(time_s, coachs_time_s(career, circuit, trial))
    meeting.trials += 1
    meeting.trial_pay[trial] = max(pay, meeting.trial_pay.get(trial, 0.0))
    enter_time(career, trial, YOU, time_s)


def choose_focus(career: KeirinCareer, focus: Focus) -> None:
    """Sets the month's focus, unless its training is over."""
    if not (career.meeting and career.meeting.begun):
        career.focus = focus


def finish_training(career: KeirinCareer, circuit: Circuit) -> None:
    """Gives the player the month's work, once: the focus, and the trials, with the coach taking any left."""
    meeting, focus = career.current_meeting, tuning.FOCUSES[career.focus]
    if meeting.occasion == "open" and not meeting.begun:
        train(career, career.you, focus.work, focus.shares)
        unpaid = clamp(1 - meeting.trials_paid / len(TRIAL_GEARS), 0.0, 1.0)
        for trial, shares in tuning.TRIAL_TRAINS.items() if can_train(career, circuit) else ():
            train(career, career.you, unpaid * tuning.TRIAL_WORK * meeting.trial_pay.get(trial, 1.0), shares)
    meeting.begun = True
