"""A time trial as a mode of the game. It is saved when it is left, so it can be ridden only once."""

from collections.abc import Iterator
from operator import itemgetter

from game.modes.segment.broadcast import SegmentBroadcast
from game.modes.segment.ghosts import rival_ghost
from game.modes.segment.help import SEGMENT_HELP
from game.modes.segment.mode import SegmentMode
from game.modes.segment.scenes import SegmentScene
from game.modes.segment.time_trial.broadcast import TimeTrialBroadcast
from game.modes.segment.time_trial.contest import Contest
from game.modes.segment.time_trial.helicopter import Helicopter
from game.modes.segment.time_trial.playback import FLIES_FROM, TimeTrialPlayback
from game.modes.segment.time_trial.results import TimeTrialResults
from game.race.mode import Ride
from game.race.podium import Podium
from game.race.race_podium import figures_panel, title_for
from game.race.timed.ghost import Ghost
from game.shell.app import App
from game.ui.help import Topic
from game.ui.words import minutes, ordinal
from levels.segments import Segment
from saves.run_file import Run
from sim.segment.setup import SegmentSetup
from sprites.palette import CYAN, GOLD, VIOLET

TIME_TRIAL_HELP = SEGMENT_HELP._replace(
    title="Time trial",
    summary="Alone against the clock, with your rider’s own legs. It counts the first time.",
    gauges=(
        *SEGMENT_HELP.gauges[:-1],
        Topic("The ghost", CYAN, "The rival who matters. Under the clock, minus means that you are ahead."),
        Topic("Overall", GOLD, "How you two would stand, if the stage ended here."),
    ),
    advice=(
        *SEGMENT_HELP.advice[:3],
        Topic(
            "From the air",
            VIOLET,
            "Between corners the clock runs fast, and you only set your effort. You land in time to brake.",
        ),
    ),
)


class TimeTrialScene(SegmentScene):
    most_steps_a_second = 3000

    def can_spare_a_frame(self) -> bool:
        return self.playback.speed > FLIES_FROM

    def counts(self) -> bool:
        """Stopping is a result too."""
        return self.race.done


class TimeTrialMode(SegmentMode):
    saves_midway = True

    def __init__(self, setup: SegmentSetup, contest: Contest) -> None:
        segment = Segment(setup.level, setup.road, setup.conditions)
        super().__init__(segment, setup.rider, ghost="rival", physique=setup.physique)
        self.help, self.race_scene = TIME_TRIAL_HELP, TimeTrialScene
        self._contest = contest

    @property
    def title(self) -> str:
        return f"{self._contest.occasion}  ·  {self.setup.rider}"

    def prepare(self, app: App) -> Iterator[float]:
        yield from super().prepare(app)
        for _ in Helicopter(self._picture(app).world).prepare(app.canvas, self._start_m()):
            yield 1

    def named_ghost(self, name: str) -> Ghost:
        return rival_ghost(self.guide, self._contest.rival, self._contest.rival_splits_s)

    def new_broadcast(self, app: App) -> SegmentBroadcast:
        ghost = self.to_beat(app).ghost
        return TimeTrialBroadcast(app, self.guide, self._picture(app), ghost, self._contest)

    def new_playback(self, broadcast: SegmentBroadcast, speed: float = 1.0) -> TimeTrialPlayback:
        return TimeTrialPlayback(broadcast, speed)

    def podium(self, app: App, run: Run) -> Podium | None:
        contest, time_s = self._contest, run.recording.result.player.time_s
        if not (time_s and contest.riders):
            return None
        times_s = [time_s, *(splits_s[-1] for splits_s in contest.field_splits_s)]
        timed, won_s = sorted(zip(times_s, contest.riders, strict=True), key=itemgetter(0)), min(times_s)
        riders = [
            rider._replace(figure=f"+{minutes(each_s - won_s)}" if row else minutes(won_s))
            for row, (each_s, rider) in enumerate(timed)
        ]
        splits_s = run.header.summary.timing.splits_s if run.header.summary.timing else ()
        figures = [
            (f"At split {at + 1}", ordinal(contest.place_at(at, each_s)))
            for at, each_s in enumerate(splits_s[:-1])
        ]
        place, speed = contest.place_at(-1, time_s), f"{3.6 * self.setup.road.length_m / time_s:.1f} km/h"
        panel = figures_panel(
            contest.riders[0].name, len(riders), place, [*figures[-4:], ("Average speed", speed)]
        )
        return Podium(title_for("Stage", place), contest.occasion, riders, panel=panel)

    def _results(self, ride: Ride, run: Run) -> TimeTrialResults:
        return TimeTrialResults(ride, run, self.guide, self.to_beat(ride.app), self._contest)
