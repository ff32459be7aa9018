"""A stage's part of the briefing: where the team stands in each classification, whom to watch, and advice."""

from pygame import FRect

from game.modes.road.goal_words import deficit_words, margin_words
from game.modes.road.start_list import StartList
from game.ui.layout import rows
from game.ui.words import listed, minutes, ordinal
from sim.road.setup import Racer, RoadSetup
from sim.stage_race import goal
from sim.stage_race.goal import Stake
from sim.stage_race.on_the_road import before
from sim.stage_race.standings import ON_TIME, Standings
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS, draw_jersey
from sprites.palette import AMBER, MIST, RED, SLATE, WHITE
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


class JerseyRow:
    """One classification's leader, over the team's best in it, or over the runner-up if the team leads."""

    def __init__(
        self, setup: RoadSetup, standings: Standings, jersey: str, names: StartList, rider: int
    ) -> None:
        self._jersey, self._is_ours = jersey, False
        self._leader, self._lead, self._ours = JERSEYS[jersey].title, "", "Nobody leads yet"
        if (leader := standings.leader_of(jersey)) is None:
            if hopefuls := [each for each in names.own if _races_for(setup.racers[each], jersey)]:
                self._ours = f"Nobody leads yet. {names.surnames[hopefuls[0]]} races for it"
            return
        self._leader, self._is_ours = names.surnames[leader], leader in names.own
        lead = standings.lead_in(jersey, leader)
        self._lead = f"by {margin_words(jersey, lead)}" if lead else "on a tie"
        ours = [each for each, _ in standings.ranking(jersey) if each in names.own]
        chasing = [each for each, _ in standings.ranking(jersey)[1:2]] if self._is_ours else ours
        if not chasing:
            self._ours = "Nobody else is ranked" if ours else "None of yours is ranked"
            return
        best = rider if rider in chasing[:2] else chasing[0]
        place, behind = standings.place_in(jersey, best) or 0, standings.lead_in(jersey, best)
        gap = deficit_words(jersey, behind) if behind else "level"
        self._ours = f"{names.surnames[best]} {ordinal(place)}, {gap}"

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.slab(box.x, box.y, box.width, box.height, RED if self._is_ours else SLATE, shadow=False)
        draw_jersey(canvas, self._jersey, box.x + 0.72 * box.height, box.centery, round(0.78 * box.height))
        x, upper, lower, quiet = (
            box.x + 1.45 * box.height,
            box.centery - 9,
            box.centery + 10,
            WHITE if self._is_ours else MIST,
        )
        width = canvas.text(self._leader, x, upper, 17, WHITE, "bold", max_width=120)
        canvas.text(self._lead, x + width + 7, upper + 1, 14, quiet)
        canvas.text(self._ours, x, lower, 14, quiet, max_width=box.right - 12 - x)
        if self._lead:
            jersey = JERSEYS[self._jersey]
            canvas.label(
                jersey.title.upper(), box.right - 14, upper, 1, WHITE if self._is_ours else jersey.colour
            )


def _races_for(racer: Racer, jersey: str) -> bool:
    if jersey == "young":
        return racer.aim == "overall" and bool(racer.tally and racer.tally.young)
    return racer.aim == jersey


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


def races_on_time(setup: RoadSetup, rider: int) -> bool:
    """Whether this rider has the player's goal, and it is for a classification on time."""
    stake = goal.stake_of(setup)
    return bool(stake and stake.rider == rider and stake.jersey in ON_TIME)


def needs_only_the_bunchs_time(setup: RoadSetup, rider: int) -> bool:
    """Whether his goal is met by finishing in the bunch, wherever in it."""
    if (stake := goal.stake_of(setup)) is None or not races_on_time(setup, rider):
        return False
    return not (goal.is_hard(setup) or _bonuses_threaten(setup, stake))


def _bonuses_s(setup: RoadSetup) -> float:
    return sum(sum(line.bonuses_s[:1]) for line in setup.lines)


def _bonuses_threaten(setup: RoadSetup, stake: Stake) -> bool:
    lead_s = before(setup).lead_in(stake.jersey, stake.rider) or 0
    return stake.kind == "keep" and lead_s <= _bonuses_s(setup)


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
    if _bonuses_threaten(setup, stake):
        return f"Bonuses of up to {minutes(_bonuses_s(setup))} could take the lead from you. Contest them."
    return "Finish in the bunch. Stay near the front in any crosswind, and watch who is in the break."
