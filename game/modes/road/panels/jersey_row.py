"""One classification in a row, for a stage's briefing and its results."""

from pygame import FRect

from game.modes.road.reading.start_list import StartList
from game.modes.road.wording.goal_words import deficit_words, margin_words
from game.ui.words import ordinal
from sim.road.setup import Racer, RoadSetup
from sim.stage_race.standings import Standings
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS, draw_jersey
from sprites.palette import MIST, RED, SLATE, WHITE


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
        x = box.x + 1.45 * box.height
        upper = box.centery - 9
        lower = box.centery + 10
        quiet = WHITE if self._is_ours else MIST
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
