"""The briefing before a time trial: who rides it, and whose ghost he races."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace
from pygame import FRect

from game.careers.stage_race import words
from game.careers.stage_race.boards import draw_board
from game.careers.stage_race.briefing import Briefing, StageBriefing
from game.careers.stage_race.host import Host
from game.careers.stage_race.overview import Overview
from game.careers.stage_race.route import draw_stage_card
from game.careers.stage_race.working import Working
from game.modes.segment.kernels import KERNELS
from game.modes.segment.time_trial.contest import Contest
from game.modes.segment.time_trial.mode import TIME_TRIAL_HELP, TimeTrialMode
from game.race.background import in_background
from game.race.podium import Placed
from game.race.wind import weather_words
from game.shell.scene import Scene
from game.ui.layout import split_across, split_down
from game.ui.menu import Item, cycled
from game.ui.words import minutes, ordinal
from saves.midway import SavedRace
from saves.run_file import Run
from sim.bunch.road import centre_line
from sim.segment.setup import splits_m
from sim.stage_race.ambition import main_rival
from sim.stage_race.today import Today
from sprites.canvas import Canvas
from sprites.outline import Map, Outline
from sprites.palette import CYAN, INK, MIST, RED, WHITE
from sprites.portraits.figure import draw_portrait

Splits = Mapping[int, Sequence[float]]  # each starter's, as the computer rides


def open_stage(host: Host) -> Scene:
    """The briefing for today's stage, of either kind."""
    today, name = host.today(), host.stage_name()
    if not today.stage.time_trial:
        return StageBriefing(host)
    field: dict[int, Sequence[float]] = {}

    def ride_the_field() -> Iterator[float]:
        field.update((yield from in_background(today.time_trial)))

    def brief() -> None:
        if field:
            host.app.push(TimeTrialBriefing(host, today, field))

    return Working(host.app, [KERNELS], ride_the_field(), lambda: ("TIME TRIAL", name), brief)


def rivals_of(overview: Overview, today: Today, field: Splits, rider: int) -> dict[int, str]:
    """Whom he may race, and why. The one who matters most is first."""
    fastest = min(
        (other for other in field if other != rider), key=lambda each: field[each][-1], default=rider
    )
    on_time = [
        (main_rival(today, rider), "Your rival for the overall"),
        (overview.leaders.get("overall"), "The race leader"),
    ]
    today_only = [(fastest, "The fastest of the rest")]
    rivals: dict[int, str] = {}
    for other, why in (
        [*on_time, *today_only] if today.racers[rider].aim == "overall" else [*today_only, *on_time]
    ):
        if other is not None and (other != rider or other == fastest):
            rivals.setdefault(other, why)
    return rivals


class TimeTrialBriefing(Briefing):
    fixed_help = TIME_TRIAL_HELP

    def __init__(self, host: Host, today: Today, field: Splits) -> None:
        self._today, self._field, self._overview = today, field, (overview := host.overview())
        self._own = [rider for rider in today.riders if overview.entrants[rider].yours]
        self._choose(overview.you if overview.you in self._own else self._own[0])
        self._outline = Outline(centre_line(self._setup.road))
        super().__init__(host)

    def fresh_items(self) -> list[Item]:
        entrants = self._overview.entrants
        return [
            Item(
                "Ride it",
                lambda: self.ride(self._mode()),
                note="About four minutes. It counts the first time.",
            ),
            Item(
                "Rider",
                None,
                lambda: entrants[self._rider].name,
                self._next_rider,
                "The computer rides the others.",
            ),
            Item(
                "Ghost", None, lambda: entrants[self._rival].name, self._next_rival, "Whose splits you race."
            ),
        ]

    def resumed(self, saved: SavedRace) -> TimeTrialMode | None:
        setup = saved.run.setup
        for rider in self._own:
            if replace(self._today.segment_setup(rider), ghost_s=setup.ghost_s) == setup:
                self._choose(rider)
                self._rival = min(
                    self._rivals, key=lambda rival: abs(self._field[rival][-1] - (setup.ghost_s or 0))
                )
                return self._mode()
        return None

    def enter(self, run: Run) -> None:
        self.host.enter_time_trial({self._rider: run.recording.result.player.time_s})

    def draw(self, canvas: Canvas) -> None:
        today, overview = self._today, self._overview
        course, below = split_down(self.draw_frame(canvas, self.name.upper(), "The briefing"), 232, None)
        course, road = split_across(course, None, 340)
        self._draw_map(canvas, road)
        draw_stage_card(canvas, course, today.stage, today.course, weather_words(self._setup.conditions))
        duel, overall = split_across(below, None, 340) if overview.ridden else (below, None)
        yours, his = split_down(duel, None, None)
        rated = today.racers[self._rider].believed
        self._draw_rider(
            canvas,
            yours,
            self._rider,
            "YOU",
            f"Flat {rated.flat}  ·  Hills {rated.hills}  ·  Mountain {rated.mountain}",
        )
        self._draw_rider(
            canvas,
            his,
            self._rival,
            self._rivals[self._rival].upper(),
            f"Time to beat: {minutes(self._field[self._rival][-1])}",
        )
        if overall:
            draw_board(canvas, overall, overview, "overall")

    def _choose(self, rider: int) -> None:
        self._rider, self._setup = rider, self._today.segment_setup(rider)
        self._rivals = rivals_of(self._overview, self._today, self._field, rider)
        self._rival = next(iter(self._rivals))

    def _next_rider(self, step: int) -> None:
        self._choose(cycled(self._own, self._rider, step))

    def _next_rival(self, step: int) -> None:
        self._rival = cycled(list(self._rivals), self._rival, step)

    def _mode(self) -> TimeTrialMode:
        overview, times_s = self._overview, self._overview.standings.times_s
        on_time = self._today.racers[self._rider].aim == "overall" and overview.ridden
        contest = Contest(
            self.name,
            overview.entrants[self._rival].surname,
            self._field[self._rival],
            [splits_s for rider, splits_s in self._field.items() if rider != self._rider],
            times_s[self._rival] - times_s[self._rider] if on_time else None,
            overview.kit_of(self._rider),
            [self._placed(rider) for rider in sorted(self._field, key=lambda rider: rider != self._rider)],
        )
        return TimeTrialMode(self._setup, contest)

    def _placed(self, rider: int) -> Placed:
        entrant = self._overview.entrants[rider]
        return Placed(entrant.name, self._overview.kit_of(rider), entrant.team, yours=entrant.yours)

    def _draw_map(self, canvas: Canvas, box: FRect) -> None:
        road = self._setup.road
        canvas.panel(box)
        plan = Map(self._outline, box.inflate(-56, -44))
        plan.draw(canvas, (0, road.length_m, WHITE, 3))
        for at_m in splits_m(road)[:-1]:
            canvas.disc(INK, *plan.locate(at_m), 6)
            canvas.disc(CYAN, *plan.locate(at_m), 4)
        plan.ends(canvas, 0, road.length_m)

    def _draw_rider(self, canvas: Canvas, box: FRect, rider: int, title: str, figures: str) -> None:
        overview, entrant, x = self._overview, self._overview.entrants[rider], box.x + 186
        room, colours = box.right - x - 14, (RED, WHITE) if rider == self._rider else (CYAN, INK)
        canvas.panel(box)
        draw_portrait(
            canvas, entrant.name, overview.kit_of(rider), FRect(box.x + 12, box.centery - 76, 158, 152)
        )
        canvas.chip(title, x, box.centery - 58, canvas.measure(title, 15, "head") + 28, *colours, 22, 15)
        canvas.text(entrant.name, x, box.centery - 18, 32, WHITE, "head", max_width=room)
        place = overview.places["overall"].get(rider)
        stands = f"  ·  {ordinal(place)} overall" if place else ""
        gap = f", {words.figure(overview, 'overall', rider)}" if place and place > 1 else ""
        canvas.text(entrant.team + stands + gap, x, box.centery + 16, 17, MIST, max_width=room)
        canvas.text(figures, x, box.centery + 52, 20, WHITE, "head", max_width=room)
