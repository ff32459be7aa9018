"""The lane race as a mode of the game."""

from collections.abc import Sequence
from typing import Self, cast

from game.modes.lanes.broadcast import LaneBroadcast
from game.modes.lanes.controls import LaneControls
from game.modes.lanes.help import LANES_HELP
from game.modes.lanes.kernels import KERNELS
from game.modes.lanes.picture import kits_of
from game.modes.lanes.results import LaneResults
from game.modes.lanes.scene import LaneScene
from game.race.finish_replay import replay_the_finish
from game.race.mode import Mode, Ride
from game.race.playback import SPEEDS
from game.race.podium import Placed, Podium
from game.race.race_podium import margin_figure, race_podium, time_or_gap
from game.race.seeds import next_seed
from game.shell.app import App
from game.shell.hints import CAMERA, LEFT_RIGHT, SPEED, UP_DOWN, Hint
from game.ui.words import capitalised, counted, distance_words
from saves.run_file import Run
from saves.schemas.lanes import LANES
from sim.lanes.coaches import BUILT_IN, built_in
from sim.lanes.coaching import Coach
from sim.lanes.race import LanePlacing, LaneRace, LaneResult
from sim.lanes.rules import LaneSetup
from sim.rivals.manners import coach_manner


class LaneMode(Mode[LaneSetup]):
    speeds = (*SPEEDS, 16.0, 64.0, 256.0, 1024.0)
    race_scene = LaneScene

    def __init__(self, setup: LaneSetup, coaches: Sequence[Coach] = ()) -> None:
        """`coaches` are needed only if any is a person's own."""
        hints = (Hint(UP_DOWN, "Faster, slower"), Hint(LEFT_RIGHT, "Change lane"), SPEED, CAMERA)
        super().__init__(setup, LANES, KERNELS, LANES_HELP, hints)
        self._coaches = coaches
        self.rider_names = setup.rider_names  # as they are shown while riding

    @property
    def title(self) -> str:
        return f"{self.name}  ·  {self.setup.rules.name}  ·  {distance_words(self.setup.rules.distance_m)}"

    def new_race(self) -> LaneRace:
        """A built-in coach starts each race afresh, so that the run can be verified."""
        coaches = [
            built_in(name) if name in BUILT_IN else self._coaches[team]
            for team, name in enumerate(self.setup.coaches)
        ]
        return LaneRace(self.setup, coaches)

    def new_sources(self, app: App, race: object) -> list[LaneControls]:
        return [] if self.demo else [LaneControls(app)]

    def new_broadcast(self, app: App) -> LaneBroadcast:
        return LaneBroadcast(app, self.setup, self.rider_names)

    def retried(self) -> Self:
        return self.with_setup(seed=next_seed(self.setup.seed))

    def show_results(self, ride: Ride, run: Run) -> None:
        LaneResults(ride, run).open()
        replay_the_finish(ride, run)

    def podium(self, app: App, run: Run) -> Podium | None:
        result, rules, kits = cast("LaneResult", run.recording.result), self.setup.rules, kits_of(self.setup)

        def placed(each: LanePlacing) -> Placed | None:
            kit, figure = kits[(each.number - 1) // rules.riders], time_or_gap(result, each)
            rider = Placed(
                capitalised(each.name), kit, each.team, figure, each.player, counted(each.points, "point")
            )
            return rider if each.time_s else None

        def manner_of(each: LanePlacing) -> str:
            return coach_manner(self.setup.coaches[(each.number - 1) // rules.riders])

        you = result.player
        figures = [
            *margin_figure(result, you),
            ("Your points", str(you.points)),
            ("Your team’s points", str(result.points[you.team])),
            ("Saved on wheels", f"{you.draft_share(rules.energy):.0%}"),
        ]
        note = f"{rules.name}  ·  {distance_words(rules.distance_m)}"
        return race_podium(app, result, placed, manner_of, "Lane race", note, figures)
