"""A stage's part of the briefing: where the team stands in each classification, whom to watch, and advice."""

from pygame import FRect

from game.modes.road.panels.jersey_row import JerseyRow
from game.modes.road.reading.stage_goal import bonuses_threaten, winning_bonuses_s
from game.modes.road.reading.start_list import StartList
from game.modes.road.wording.goal_words import margin_words
from game.ui.layout import rows
from game.ui.words import listed, minutes, ordinal
from sim.road.setup import RoadSetup
from sim.stage_race import goal
from sim.stage_race.goal import Stake
from sim.stage_race.on_the_road import before
from sim.stage_race.standings import ON_TIME, Standings
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS
from sprites.palette import AMBER, MIST, WHITE
from sprites.portraits.figure import draw_portraits

_WATCHED, _WATCH_ROW = 5, 25


class StageCard:
    def __init__(self, setup: RoadSetup, names: StartList, stake: Stake | None, rider: int) -> None:
        """`rider` is the one whose goal it is."""
        standings = before(setup)
        self._names = names
        self._note = f"Stage {setup.stage_number} of {setup.stage_count}" if setup.stage_number else ""
        self._jerseys = [JerseyRow(setup, standings, jersey, names, rider) for jersey in JERSEYS]
        self.watch = _whom_to_watch(setup, standings, names, stake)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, "WHERE YOU STAND", self._note)
        top = box.bottom - 8 - _WATCHED * _WATCH_ROW
        height = (top - 26 - box.y - 32) / len(self._jerseys)
        for row, y in rows(self._jerseys, box.y + 32, height):
            row.draw(canvas, FRect(box.x + 10, y - height / 2 + 1, box.width - 20, height - 3))
        canvas.text("WATCH", box.x + 14, top - 11, 15, WHITE, "head")
        for (rider, why, is_rival), y in rows(self.watch, top, _WATCH_ROW):
            canvas.text(self._names.surnames[rider], box.x + 53, y, 16, WHITE, "bold", max_width=96)
            canvas.text(
                why, box.right - 16, y, 14, AMBER if is_rival else MIST, align=1, max_width=box.width - 169
            )
        faces = rows(self.watch, top, _WATCH_ROW)
        draw_portraits(
            canvas, (self._names.portrait(each[0], box.x + 12, y, _WATCH_ROW) for each, y in faces)
        )


def _whom_to_watch(
    setup: RoadSetup, standings: Standings, names: StartList, stake: Stake | None
) -> list[tuple[int, str, bool]]:
    """The goal's rivals, and then the stage's favourites: each with why, and whether he is a rival."""
    watch = {rival: _rival_words(standings, stake, rival) for rival in stake.rivals} if stake else {}
    rivals = {*watch}
    for rider in names.seedings.argsort().tolist():
        if rider not in setup.own:
            watch.setdefault(rider, f"seeded {ordinal(names.seedings[rider])} today")
    return [(rider, why, rider in rivals) for rider, why in watch.items()][:_WATCHED]


def _rival_words(standings: Standings, stake: Stake, rival: int) -> str:
    if not standings.stages:
        return "a contender overall"
    if stake.jersey in ON_TIME:
        ahead = standings.times_s[stake.rider] - standings.times_s[rival]
    else:
        ahead = standings.points_in(stake.jersey, rival) - standings.points_in(stake.jersey, stake.rider)
    side = (
        f"{margin_words(stake.jersey, ahead)} {'ahead of' if ahead > 0 else 'behind'}"
        if ahead
        else "level with"
    )
    return f"{ordinal(standings.place_in(stake.jersey, rival) or 0)}, {side} you"


def stake_advice(setup: RoadSetup, stake: Stake, names: StartList) -> str:
    """How to go about the goal on this road."""
    hard = goal.is_hard(setup)
    rivals = listed([names.surnames[rival] for rival in stake.rivals]) or "the favourites"
    if stake.jersey == "points":
        where = "The break reaches the sprint first: be in it" if hard else "Be near the front for each line"
        return f"{goal.on_offer(setup, 'points')} points are on offer. {where}."
    if stake.jersey == "mountains":
        return f"{goal.on_offer(setup, 'mountains')} mountain points are on offer. Be in the break."
    if stake.kind == "gain":
        return f"The road suits you better than {rivals}. Attack where it is hardest."
    if stake.kind == "limit" and stake.target:
        return "A rival is stronger here. If that pace will not last for you, climb at your own."
    if hard:
        return f"Mark {rivals}. Others may go, while their lead is less than their deficit."
    if bonuses_threaten(setup, stake):
        most = minutes(winning_bonuses_s(setup))
        return f"Bonuses of up to {most} could take the lead from you. Contest them."
    return "Finish in the bunch. Stay near the front in any crosswind, and watch who is in the break."
