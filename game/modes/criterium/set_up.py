"""Choosing a criterium, beside a flying lap of its circuit."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

import numpy as np
from pygame import FRect, Surface

from game.modes.criterium.camera import CircuitCamera
from game.modes.criterium.loops import Dropped, read_dropped, read_loops
from game.modes.criterium.mode import CriteriumMode
from game.modes.criterium.people import draw_rivals, draw_team
from game.modes.criterium.start_list import StartList
from game.modes.criterium.venue import Venue, venue_of
from game.race.background import WaitingScene
from game.race.set_up import MENU_WIDTH, SeededSetUp
from game.race.wind import weather_words
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.advice import in_the_players_terms
from game.ui.facts import draw_facts
from game.ui.layout import bottom_of, content_box, split_across, split_down
from game.ui.menu import Item, cycled
from game.ui.words import counted
from levels.circuits import Circuit, circuits, criterium_setup, player_names
from levels.courses import is_route
from levels.rivals.regulars import criterium_regulars
from saves.routes import RouteLibrary
from saves.schemas.criterium import WEATHERS, CriteriumChoices
from sim.bunch.road import ASPHALT
from sim.core.resistance import GRAVITY_MPS2
from sim.core.rivals import RIVALS
from sim.criterium.setup import CriteriumSetup, most_laps, usual_laps
from sprites.canvas import Canvas
from sprites.outline import Map
from sprites.palette import INK, MIST, RED, SLATE, WHITE
from sprites.world.marks import Line
from sprites.world.riders import Rider
from sprites.world.road import Roadway

_RIDE_NOTE = (
    "You are the red rider. Hands off, you follow a wheel. Move up with $up, and be first at the finish."
)
_RIVALS_NOTE = "They differ in judgement, and never in legs. Beat one level to be offered the next."
_FIELD_SIZES = (12, 18, 24, 30, 36, 45, 60)
_MEAN_MPS = 12.3  # of a race, for the minutes that it will take
_FLYING_MPS, _FLYING_ZOOM = 10.0, 17.0
_FLYING_RIDERS, _WHEEL_M, _TURNS_A_METRE = 7, 2.8, 0.14
_MOST_CORNER_SPEEDS = 6  # on the map


def open_criterium(app: App) -> Scene:
    """The set-up screen, once the player's own loops have been read."""
    if not (names := app.settings.of(CriteriumChoices).loops):
        return CriteriumSetUp(app)

    def show(loops: list[Circuit]) -> None:
        app.push(CriteriumSetUp(app, loops))

    return WaitingScene(app, "READING YOUR LOOPS", "Criterium", partial(read_loops, names), show)


class CriteriumSetUp(SeededSetUp):
    remembers = CriteriumChoices

    def __init__(self, app: App, loops: Iterable[Circuit] = ()) -> None:
        super().__init__(app)
        self._circuits = {**circuits(), **{loop.level: loop for loop in loops}}
        self._levels = list(self._circuits)
        self.levels, option = self._levels, self.option
        own_loop = "Or drop a GPX, TCX or FIT file of one lap on this window."
        self.menu.items = [
            Item("Ride", self.ride, note=in_the_players_terms(app, _RIDE_NOTE)),
            option("Circuit", "level", self.levels, lambda level: self._circuits[level].name, own_loop),
            option("Rivals", "rivals", RIVALS, str.capitalize, _RIVALS_NOTE),
            option("Riders", "riders", _FIELD_SIZES, str, "The longer the bunch, the more its tail pays."),
            Item(
                "Laps",
                self.ride,
                self._laps_words,
                self._change_laps,
                "Every other lap ends in a prime, until two are left.",
            ),
            option("Weather", "weather", WEATHERS, str.capitalize, "Rain slows the corners, and fells more."),
            self.players_option(),
        ]
        self._flown_m = 0.0
        self._film = Surface((1, 1))
        self._flight: tuple[Venue, CircuitCamera] | None = None
        self._elapsed_s = 0.0
        self.rebuild_mode()

    def new_mode(self) -> CriteriumMode:
        chosen, circuit = self.choices, self._circuits[self.choices.level]
        field = chosen.riders, min(chosen.laps, most_laps(circuit.lap)) or None, chosen.rivals, chosen.players
        rain = None if chosen.weather == "usual" else chosen.weather == "rain"
        names = player_names(self.app.settings.name, chosen.players)
        return CriteriumMode(
            criterium_regulars(criterium_setup(circuit, self.seed, *field, rain, names=names))
        )

    def rebuild_mode(self) -> None:
        super().rebuild_mode()
        self._names = StartList(self.mode.setup)

    def drop(self, path: Path) -> Scene | None:
        if not (is_route(path) or path.suffix.lower() == ".toml"):
            return None
        reading = partial(read_dropped, path)
        return WaitingScene(self.app, "READING THE LOOP", path.name, reading, self._add, self.draw)

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._flown_m, self._elapsed_s = self._flown_m + _FLYING_MPS * elapsed_s, elapsed_s

    def draw(self, canvas: Canvas) -> None:
        setup: CriteriumSetup = self.mode.setup
        venue = venue_of(setup.lap, setup.conditions)
        above, card = split_down(content_box(canvas, self.draw_frame(canvas, "CRITERIUM", 48)), None, 216)
        film, rivals = split_across(above, None, 300)
        self._draw_flying_lap(canvas, film, venue)
        self._draw_circuit(canvas, card, venue, setup)
        draw_rivals(canvas, rivals, self.app, setup, self._names)
        draw_team(canvas, FRect(16, bottom_of(canvas) - 132, MENU_WIDTH, 132), self.app, setup, self._names)

    def _add(self, dropped: Dropped) -> None:
        """One that is not kept lasts until the screen closes, and never hides another of its name."""
        circuit, library = dropped.circuit, RouteLibrary()
        level, loops = circuit.level, [name for name in self.choices.loops if name in library]
        if dropped.kept and level not in loops:
            loops.append(level)
        elif not dropped.kept and (level in circuits() or level in loops):
            level = f"{level} (yours)"
        if dropped.problem:
            self.app.notices.warn(dropped.problem)
        if level not in self._circuits:
            self._levels.append(level)
        self._circuits[level] = circuit
        self.choose(level=level, laps=0, loops=tuple(loops))

    def _laps_words(self) -> str:
        setup = self.mode.setup
        return f"{setup.laps}, about {max(1, round(setup.laps * setup.lap.length_m / _MEAN_MPS / 60))} min"

    def _change_laps(self, step: int) -> None:
        lap = self.mode.setup.lap
        laps = cycled(range(1, most_laps(lap) + 1), self.mode.setup.laps, step)
        self.choose(laps=0 if laps == usual_laps(lap) else laps)

    def _draw_flying_lap(self, canvas: Canvas, box: FRect, venue: Venue) -> None:
        """It also builds the scenery that the race will pass."""
        if not self._sprites.done:
            canvas.rect(SLATE, box.x, box.y, box.width, box.height)
            canvas.text("Putting up the barriers…", box.centerx, box.centery, 18, MIST, align=0.5)
            return
        if not self._flight or self._flight[0] is not venue:
            self._flight, self._flown_m = (venue, CircuitCamera(venue.world.road)), -20.0
        size = round(box.width * canvas.scale), round(box.height * canvas.scale)
        self._film = self._film if self._film.size == size else Surface(size, 0, 32)
        road, north_up = venue.world.road, not self.app.settings.turning
        camera = self._flight[1].follow(self._flown_m, self._elapsed_s, north_up=north_up)
        place = complex(road.place(camera.distance_m))
        camera = camera._replace(
            place=place, up=camera.up * (1 if north_up else 1j), zoom=_FLYING_ZOOM, shift=0j
        )
        line = Line(venue.lap_m * round(camera.distance_m / venue.lap_m), WHITE, "FINISH", True, True)
        venue.world.draw(
            Canvas(self._film, canvas.scale, elapsed_s=canvas.elapsed_s),
            camera,
            self._warming_up(road, camera.distance_m),
            [line],
        )
        canvas.blit(self._film, box.x, box.y)

    def _warming_up(self, road: Roadway, middle_m: float) -> list[Rider]:
        """A few of the field, in a line."""
        at_m = middle_m + _WHEEL_M * (np.arange(_FLYING_RIDERS) - _FLYING_RIDERS // 2)
        leans_rad = np.arctan(_FLYING_MPS**2 * road.read(road.bends_per_m, at_m) / GRAVITY_MPS2)
        return [
            Rider(each_m, 0.8, kit, 0, lean_rad, crank_turns=_TURNS_A_METRE * each_m)
            for each_m, lean_rad, kit in zip(at_m, leans_rad, self._names.kits, strict=False)
        ]

    def _draw_circuit(self, canvas: Canvas, box: FRect, venue: Venue, setup: CriteriumSetup) -> None:
        canvas.panel(box, venue.lap.name.upper(), weather_words(setup.conditions))
        lap = Map(venue.outline, FRect(box.x + 24, box.y + 44, 250, box.height - 62))
        lap.draw_plain(canvas)
        slowest = sorted(venue.own_corners, key=lambda corner: corner.safe_mps)[:_MOST_CORNER_SPEEDS]
        for corner in reversed(slowest):
            x, y = lap.locate(corner.apex_m)
            canvas.chip(f"{3.6 * corner.safe_mps:.0f}", x - 14, y, 28, WHITE, INK, 18, 14)
        if self._sprites.done:
            canvas.disc(RED, *lap.locate(self._flown_m % venue.lap_m), 5)
        left, width, line = box.x + 304, box.width - 320, venue.line
        canvas.paragraph(self._circuits[self.choices.level].about, left, box.y + 52, width, 17)
        slowest_mps = min((corner.safe_mps for corner in venue.own_corners), default=0)
        rough_m = venue.lap.spacing_m * np.count_nonzero(line.surface != ASPHALT)
        facts = [
            ("LAP", f"{venue.lap_m:,.0f} m"),
            ("CORNERS", str(len(venue.own_corners))),
            ("SLOWEST", f"{3.6 * slowest_mps:.0f} km/h" if slowest_mps else "–"),
            ("LAST STRAIGHT", f"{venue.sprint_m:,.0f} m"),
            ("ROUGH ROAD", f"{rough_m:,.0f} m")
            if rough_m
            else ("CLIMB", f"{np.ptp(line.elevation_m):.0f} m"),
            ("PRIZES", counted(len(setup.prime_laps), "prime")),
        ]
        draw_facts(canvas, facts, left, box.y + 114, width, 3)
