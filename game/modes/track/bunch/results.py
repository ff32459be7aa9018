"""The results: the photo finish, the order, and why the player won or lost."""

from typing import cast

from pygame import FRect

from game.modes.track.bunch.field import StartList
from game.modes.track.bunch.podium import PLACED
from game.modes.track.bunch.rivals import level_earned
from game.modes.track.bunch.throwing import throw_of, throw_words
from game.modes.track.bunch.tower import row_colour
from game.modes.track.bunch.verdict import between_players, shed_s, to_spare, verdict
from game.modes.track.plan import plan_of
from game.race.mode import Ride
from game.race.photo import RULER_HEIGHT, Crossing, Photo
from game.race.promotion import PromotionResults
from game.race.race_podium import time_or_gap
from game.race.results import PHOTO_GAUGES
from game.race.verdict import Verdict, verdict_top
from game.ui.advice import in_the_players_terms
from game.ui.help import Topic
from game.ui.layout import begin_page
from game.ui.words import clock, surname_in_capitals
from saves.run_file import Run
from saves.schemas.track import KeirinChoices
from sim.bunch.tuning import THROW_M
from sim.track.keirin.result import KeirinPlacing, KeirinResult
from sim.track.view import RiderView, riders_in
from sprites.canvas import Canvas
from sprites.palette import GOLD, INK, MIST, NAVY, RED, SLATE, WHITE, ink_on

_TABLE_HEIGHT = 210  # for six rows; more rows are thinner
_PLANS = {"lead-out": "Lead out", "sweep": "Sweep round", "wheel": "Off a wheel", "mark": "Mark and block"}
_COLUMNS = (  # heading, place across the table as a share of its width, and alignment
    ("PLACE", 0.024, 0.5),
    ("RIDER", 0.087, 0),
    ("TEAM", 0.29, 0),
    ("SEEDED", 0.435, 0.5),
    ("TIME / GAP", 0.56, 1),
    ("LAST 200 m", 0.68, 1),
    (None, 0.785, 0),  # headed by `plan_heading`
    ("KICKED AT", 0.975, 1),
)
_KICKED_AT = Topic("Kicked at", RED, "The metres that were left when the rider went to full effort.")
_THROW = Topic("Your throw", GOLD, "It is measured by riding the same race again without it.")
_THROW_HEIGHT = 28


class BunchResults(PromotionResults):
    gauges = (*PHOTO_GAUGES, _KICKED_AT, _THROW)
    plan_heading = "PLAN"
    remembers = KeirinChoices  # where a move to the next level is kept

    def __init__(self, ride: Ride, run: Run, next_race: Ride | None) -> None:
        super().__init__(ride, run, next_race)
        self._result = cast("KeirinResult", run.recording.result)
        self._field = StartList.of(run.setup)
        self.photo = Photo(self.crossings(), plan_of(run.setup.velodrome).surface)
        self._verdict = between_players(self._result) if self._field.you is None else self._judged()
        you, self._throw = self._result.player, None
        if self._field.you is not None and you.time_s and "demo" not in run.header.marks:
            ahead = self._result.riders[you.place - 2] if you.place > 1 else None
            self._throw = throw_words(throw_of(run), you, ahead)
        self.earned = level_earned(run.setup, self._result) if next_race else None
        self._verdict = self.with_offer(self._verdict)

    def verdict(self) -> Verdict:
        found = verdict(self._result, shed_s(self.run.recording), self.ride.stakes.needed.places)
        won_a_careers_race = not self.ride.rules.can_retry and self._result.player.place == 1
        return found._replace(advice="They will know your wheel now.") if won_a_careers_race else found

    def _judged(self) -> Verdict:
        stakes = self.ride.stakes
        return stakes.judge(self.place, self.verdict(), to_spare(self._result, stakes.needed.places))

    @property
    def place(self) -> int | None:
        """A rider who was eliminated has a place, but no time."""
        you = self._result.player
        return you.place if you.status in PLACED else None

    @property
    def heading(self) -> str:
        if self._field.you is not None and not self.ride.mode.demo:
            return self.stakes_heading or self.plain_heading
        winner = self._field.names[self._result.riders[0].number - 1]
        return f"{winner} WINS" if self._is_a_win else self.plain_heading

    @property
    def plain_heading(self) -> str:
        """For a result that the stakes have no word for."""
        return "THE FINISH"

    def crossings(self) -> list[Crossing]:
        """Who is in the photo."""
        trace, crossings = self.run.recording.trace, []
        for placing, index in ((each, each.number - 1) for each in self._result.riders):
            if placing.time_s:
                rider = riders_in(trace.at(riders_in(trace.views[-1])[index].finish_s))[index]
                rider = rider._replace(speed_mps=placing.finish_mps, offset_m=placing.finish_offset_m)
                crossings.append(self.crossing(placing.place, index, placing.time_s, rider))
        return crossings

    def crossing(self, place: int, index: int, time_s: float, rider: RiderView) -> Crossing:
        """`rider` is as he was on the line."""
        field, yours = self._field, index in self._field.players
        away_m = -rider.offset_m  # from a camera in the stands, where the slow finish has its own
        on_the_line = time_s, rider.speed_mps, away_m, rider.reach_m / THROW_M
        return Crossing(
            place, index + 1, field.kits[index], yours, *on_the_line, field.tag(index) if yours else ""
        )

    def plan(self, placing: KeirinPlacing) -> str:
        return _PLANS.get(placing.strategy, "Your own")

    def draw(self, canvas: Canvas) -> None:
        page = begin_page(canvas, self.heading, self.ride.mode.title)
        self.draw_badge(canvas)
        rows = len(self._result.riders)
        row_height = max(27, min(35, _TABLE_HEIGHT / rows))
        table_top = verdict_top(canvas) - 4 - rows * row_height - (_THROW_HEIGHT if self._throw else 0)
        photo = FRect(page.x, 72, page.width, table_top - 100 - RULER_HEIGHT)
        self.draw_photo(canvas, photo, self._field.kits, self._is_a_win)
        for heading, share, align in _COLUMNS:
            canvas.label(heading or self.plan_heading, page.x + share * page.width, table_top - 11, align)
        for row, placing in enumerate(self._result.riders):
            self._draw_row(canvas, placing, table_top + row * row_height, row_height - 3)
        if self._throw:
            (words, colour), y = self._throw, verdict_top(canvas) - 4 - _THROW_HEIGHT / 2
            canvas.chip("YOUR THROW", 22, y, 124, colour, ink_on(colour), 22, 15)
            canvas.text(in_the_players_terms(self.app, words), 160, y, 17, max_width=page.width - 164)
        self.draw_why(canvas, self._verdict, names_the_place=self._field.you is not None)
        scroll = [*self.offer_hints, *self.photo_hints]
        attempt = f", attempt {self._result.attempt}" if self._result.attempt else ""
        if self.ride.rules.can_retry:
            self.draw_hints(canvas, "New rivals", scroll, f"Random seed {self._result.seed}{attempt}")
        else:
            self.draw_hints(canvas, "Go on", scroll)

    @property
    def _is_a_win(self) -> bool:
        """Whether a person has won."""
        winner = self._result.riders[0]
        return winner.player and winner.status == "finished" and not self.ride.mode.demo

    def _draw_row(self, canvas: Canvas, placing: KeirinPlacing, top: float, height: float) -> None:
        width, y = canvas.width - 32, top + height / 2
        faint = WHITE if placing.player else MIST
        columns_x = (16 + share * width for _, share, _ in _COLUMNS)
        place_x, rider_x, team_x, seeded_x, time_x, last_200_x, plan_x, kick_x = columns_x
        colour = row_colour(self._field, placing.number - 1, SLATE if placing.place == 1 else NAVY)
        canvas.slab(16, top, width, height, colour, shadow=False)
        placed = placing.status in PLACED or placing.place == 1
        canvas.text(str(placing.place) if placed else "–", place_x, y, 22, WHITE, "head", 0.5)
        self._field.draw_number(canvas, placing.number - 1, rider_x - 40, y)
        name = surname_in_capitals(placing.name)
        canvas.text(name, rider_x, y, 20, WHITE, "head", max_width=0.19 * width)
        canvas.text(placing.team, team_x, y, 17, faint, max_width=0.12 * width)
        canvas.text(str(placing.seeding), seeded_x, y, 17, faint, align=0.5)
        canvas.text(self._time_or_gap(placing), time_x, y, 20, WHITE, "head", 1)
        if placing.last_200_s:
            canvas.text(clock(placing.last_200_s), last_200_x, y, 20, WHITE, "head", 1)
            if placing.last_200_s == min(rider.last_200_s or 1e9 for rider in self._result.riders):
                canvas.chip("FASTEST", last_200_x + 12, y, 68, WHITE, INK, 18, 13)
        canvas.text(self.plan(placing), plan_x, y, 17, faint)
        # An elimination has many sprints, and no one kick.
        kicked = placing.kick_to_go_m and self._result.mode != "elimination"
        canvas.text(f"{placing.kick_to_go_m:.0f} m" if kicked else "–", kick_x, y, 17, faint, align=1)

    def _time_or_gap(self, placing: KeirinPlacing) -> str:
        fate = "CAUSED CRASH" if placing.blame == placing.number else placing.status.upper()
        return time_or_gap(self._result, placing) or fate
