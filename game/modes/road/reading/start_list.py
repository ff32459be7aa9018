"""Who is who in a road race: everything public about its riders."""

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from sim.names import short_names
from sim.road.physiology import full_reserve_j
from sim.road.setup import RoadSetup
from sim.road.staff import seedings
from sim.road.view import RoadColumns
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS, apart_from_gold, draw_jersey
from sprites.palette import PLAYER_KIT, WHITE, Kit, ink_on
from sprites.portraits.figure import Portrait

FACE_WIDTH = 36


class StartList:
    """Names, teams, kits and seedings, each indexed by rider. `own` is the player's team."""

    def __init__(self, setup: RoadSetup) -> None:
        racers = setup.racers
        self.size = len(racers)
        self.own = setup.own
        self.names = [racer.name for racer in racers]
        self.surnames = short_names(self.names)
        self.teams = np.array([index for index, team in enumerate(setup.teams) for _ in team.riders], np.intp)
        self.team_names = [team.name for team in setup.teams]
        self.kits = tuple(
            PLAYER_KIT if index == setup.player_team else Kit.from_hex(team.kit)
            for index, team in enumerate(setup.teams)
        )
        if setup.lines:
            self.kits = tuple(map(apart_from_gold, self.kits))
        wearers = {racer.jersey: rider for rider, racer in enumerate(racers)}
        self.jerseys = {wearers[each]: each for each in JERSEYS if each in wearers}  # by their wearers
        self.behind_s = np.array([racer.behind_s for racer in racers], float)  # overall; NaN before any stage
        self.seedings = np.array(seedings(setup))
        self.full_reserves_j = np.array([full_reserve_j(racer) for racer in racers])

    def kit_of(self, rider: int) -> Kit:
        kit = self.kits[int(self.teams[rider])]
        return JERSEYS[self.jerseys[rider]].worn_over(kit) if rider in self.jerseys else kit

    def jerseys_in(self, groups: NDArray[np.intp], group: int) -> tuple[str, ...]:
        """Those that are worn in one group, where `groups` has each rider's."""
        return tuple(jersey for rider, jersey in self.jerseys.items() if groups[rider] == group)

    def team_of(self, rider: int) -> str:
        return self.team_names[int(self.teams[rider])]

    def caption(self, field: RoadColumns, rider: int) -> str:
        return "YOU" if field.saddled[rider] else self.surnames[rider].upper()

    def draw_number(self, canvas: Canvas, rider: int, x: float, y: float) -> None:
        """On his team's colour. A leader's jersey stands in its place."""
        if rider in self.jerseys:
            draw_jersey(canvas, self.jerseys[rider], x + 16, y)
        else:
            colour = self.kit_of(rider).jersey
            canvas.chip(str(rider + 1), x, y, 32, colour, ink_on(colour), 17, 13)

    def portrait(self, rider: int, x: float, y: float, height: float) -> Portrait:
        """For a row of this height, whose middle is at y."""
        box = FRect(x, y - height / 2 + 1, FACE_WIDTH, int(height - 3))
        return Portrait(self.names[rider], self.kit_of(rider), box)

    def draw_name(self, canvas: Canvas, rider: int, x: float, y: float, size: float, room: float) -> None:
        """In full, and followed by any leader's jersey that he wears."""
        jersey = self.jerseys.get(rider)
        width = canvas.text(self.names[rider], x, y, size, WHITE, "bold", max_width=room - 16 * bool(jersey))
        if jersey:
            draw_jersey(canvas, jersey, x + width + 13, y, 18)
