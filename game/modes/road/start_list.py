"""Who is who in a road race: everything public about its riders."""

import numpy as np

from sim.names import short_names
from sim.road.physiology import full_reserve_j
from sim.road.setup import RoadSetup
from sim.road.staff import seedings
from sim.road.view import RoadColumns
from sprites.canvas import Canvas
from sprites.palette import PLAYER_KIT, Kit, ink_on, rgb


class StartList:
    """Names, teams, kits and seedings, each indexed by rider. `own` is the player's team."""

    def __init__(self, setup: RoadSetup) -> None:
        racers = setup.racers
        self.size = len(racers)
        self.own = setup.own
        self.names = [racer.name for racer in racers]
        self.surnames = short_names([racer.name for racer in racers])
        self.teams = np.array([index for index, team in enumerate(setup.teams) for _ in team.riders], np.intp)
        self.team_names = [team.name for team in setup.teams]
        self.kits = tuple(
            PLAYER_KIT if index == setup.player_team else Kit(*map(rgb, team.kit))
            for index, team in enumerate(setup.teams)
        )
        self.seedings = np.array(seedings(setup))
        self.full_reserves_j = np.array([full_reserve_j(racer) for racer in racers])

    def kit_of(self, rider: int) -> Kit:
        return self.kits[int(self.teams[rider])]

    def team_of(self, rider: int) -> str:
        return self.team_names[int(self.teams[rider])]

    def caption(self, field: RoadColumns, rider: int) -> str:
        return "YOU" if field.saddled[rider] else self.surnames[rider].upper()

    def draw_number(self, canvas: Canvas, rider: int, x: float, y: float) -> None:
        jersey = self.kit_of(rider).jersey
        canvas.chip(str(rider + 1), x, y, 32, jersey, ink_on(jersey), 17, 13)
