"""A career's races on screen: the player's, which resumes if he leaves it, and those that he watches."""

from functools import partial
from typing import Any, cast

from game.careers.keirin.ceremony import stakes_of
from game.careers.keirin.session import KeirinSession
from game.careers.keirin.words import OCCASIONS, race_name
from game.modes.track.bunch.mode import BunchMode
from game.modes.track.unpaced.mode import bunch_mode
from game.race.live import RaceScene
from game.race.loading import LoadingScene
from game.race.mode import IN_A_CAREER, Ride
from game.race.sources import RecordedSource
from game.shell.scene import Scene
from levels.keirin_career import circuit
from saves.keirin_careers import LeftRace, load_left_race, save_left_race
from saves.schemas import model_change
from sim.keirin_career import meetings, steps
from sim.keirin_career.state import KeirinCareer, MeetingRace
from sim.track.keirin.result import KeirinResult
from sim.track.setup import CLASSES

_SAVED_EVERY_S = 2.0  # so that ending the program is no way to retry


def mode_of(career: KeirinCareer, race: MeetingRace) -> BunchMode:
    meeting = career.current_meeting
    occasion = f"{CLASSES[career.you.rank]} {race_name(meeting, race, article='')}"
    setup = meetings.setup_of(career, circuit(), race)
    return bunch_mode(setup, occasion if meeting.occasion == "open" else OCCASIONS[meeting.occasion])


def next_scene(session: KeirinSession) -> Scene:
    race = meetings.next_race(session.career.current_meeting)
    assert race is not None
    mode = mode_of(session.career, race)
    scene = WatchedRace if mode.demo else CareerRace
    rules = IN_A_CAREER._replace(stakes=None if mode.demo else stakes_of(session.career, race))
    return LoadingScene(session.app, mode, lambda: scene(Ride(session.app, mode, rules=rules), session))


class _MeetingRaceScene(RaceScene):
    def __init__(self, ride: Ride, session: KeirinSession) -> None:
        super().__init__(ride)
        self._session = session


class CareerRace(_MeetingRaceScene):
    def __init__(self, ride: Ride, session: KeirinSession) -> None:
        super().__init__(ride, session)
        with self.app.notices.on_failure("This race starts again."):
            if left := load_left_race(session.file.path, self.mode.setup.seed):
                self._resume(left)
        self._saved_s = self.time_s
        self._resuming = self.time_s > 0
        self.cut()

    def update(self, elapsed_s: float) -> None:
        if self._resuming:
            self._resuming = False
            self.interrupt()
            return
        if self.time_s > self._saved_s + _SAVED_EVERY_S:
            self._save_the_ride()
        super().update(elapsed_s)

    def counts(self) -> bool:
        return self.race.done

    def close(self) -> None:
        super().close()
        self._save_the_ride()
        self.app.saver.wait()
        if self.race.done:
            self._enter_the_result()

    def _enter_the_result(self) -> None:
        recording, setup = self.recorder.recording(), self.mode.setup
        result = cast("KeirinResult", recording.result)
        self._session.change(lambda career: steps.enter_your_race(career, setup, result, recording.trace))

    def _resume(self, left: LeftRace) -> None:
        if reason := left.why_it_starts_again(self.mode.schema.mode, self.mode.new_race()):
            self.app.notices.warn(f"This race starts again. {reason}.")
            return
        self.runner.ride([recorded := RecordedSource(left.commands)], recorded.steps)
        if change := model_change(left.models, self.mode.schema.mode):
            self.app.notices.warn(f"This race resumes. It was left under {change}.")

    def _save_the_ride(self) -> None:
        self._saved_s, recorder = self.time_s, self.recorder
        models, commands = dict(self.mode.schema.models()), cast("Any", list(recorder.commands))
        left = LeftRace(self.mode.setup.seed, models, commands, self.race.fingerprint())
        file = self._session.file
        self.app.saver.save_off_the_frame(
            (file, LeftRace), "The race", partial(save_left_race, file.path, left)
        )


class WatchedRace(_MeetingRaceScene):
    """A race without the player. It is not kept as a run, and has no result if he leaves it early."""

    follows_others = True

    def finish(self) -> None:
        self.ride_out()
        result = cast("KeirinResult", self.race.result())
        self._session.change(lambda career: steps.enter_result(career, result))
        self.app.pop()

    def close(self) -> None:
        pass
