"""What the player's rider chooses and knows: the effort ladder, his own pace, his place and his train."""

from pygame import FRect

from game.modes.road.controls.ladder import STEP_W
from game.modes.road.controls.saddle_keys import SaddleKeys
from game.modes.road.controls.session import RoadSession
from game.modes.road.panels.close_panels import WIDTH
from game.modes.road.panels.dashboard import Layout
from game.modes.road.reading.climbing import Pace
from game.race import throw_cue
from game.race.marks import draw_tapped_on
from game.ui.advice import in_the_players_terms
from game.ui.layout import MARGIN, bottom_of, rows
from game.ui.menu import draw_pointer
from game.ui.words import minutes
from sim.road import tuning
from sim.road.saddle import RUNGS, Effort
from sim.road.view import RoadColumns
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, INK, MIST, NAVY, SLATE, WHITE
from sprites.pen import Point
from sprites.road_gauges import LEGS_SIZE

_RUNGS = {
    "save": "Save energy",
    "sit": "Sit in",
    "follow": "Follow attacks",
    "pull": "Pull",
    "attack": "Attack",
}
_WISHES = {-2: "To the back", -1: "Giving way", 0: "Holding place", 1: "Moving up", 2: "To the front"}
_TRAIN_ROW = 21


def rung_at(box: FRect, place: Point) -> str | None:
    rungs = FRect(box.x, box.y + 31, box.width, box.height - 64)
    row = int(len(RUNGS) * (place[1] - rungs.y) / rungs.height)
    return RUNGS[-1 - row] if rungs.collidepoint(place) else None


def _draw_ladder(canvas: Canvas, box: FRect, effort: Effort, wind_up: float, tapped: bool) -> None:
    canvas.panel(box, "EFFORT", "↑ ↓")
    height = (box.height - 64) / len(RUNGS)
    for rung, y in rows(RUNGS[::-1], box.y + 31, height):
        chosen = rung == effort.rung
        if chosen:
            colour = AMBER if rung == "attack" else WHITE
            canvas.slab(box.x + 8, y - height / 2, box.width - 16, height, colour, shadow=False)
        elif rung == "attack":
            canvas.rect(AMBER, box.x + 12, y + height / 2 - 4, (box.width - 24) * wind_up, 3)
        canvas.text(_RUNGS[rung], box.x + 54, y, 16, INK if chosen else WHITE, "bold" if chosen else "med")
        if rung == "attack" and not chosen:
            colour = AMBER if effort.rung == "pull" else MIST
            canvas.label("tap ↑" if tapped else "hold ↑", box.right - 16, y + 1, 1, colour)
        for pip in range(RUNGS.index(rung) + 1):
            canvas.rect(INK if chosen else AMBER, box.x + 20 + 5.5 * pip, y + 3 - 2 * pip, 3.5, 3 + 2 * pip)


def _draw_wish(canvas: Canvas, box: FRect, effort: Effort, followed: str) -> None:
    y = box.bottom - 18
    canvas.rect(SLATE, box.x + 12, y - 11, box.width - 24, 22)
    if followed:
        canvas.text(f"Following {followed}", box.centerx, y, 15, CYAN, "bold", 0.5, box.width - 32)
        return
    canvas.text(_WISHES[effort.place], box.centerx, y, 15, AMBER if effort.place > 0 else WHITE, "bold", 0.5)
    for side in (-1, 1):
        for step in (1, 2):
            x = box.centerx + side * (box.width / 2 - 44 + 11 * step)
            draw_pointer(canvas, x, y, side, 5, bright=side * effort.place >= step)


def draw_choices(canvas: Canvas, field: RoadColumns, session: RoadSession, saddle: SaddleKeys) -> None:
    """What only the rider himself knows: his ladder or own pace, his train, and what he can hold uphill."""
    you, names, layout = session.you, session.situation.start_list, Layout(canvas)
    effort, close, pace = saddle.ladder.effort, field.wheel_by_wheel[you], session.pace
    x, y = MARGIN, bottom_of(canvas) - LEGS_SIZE[1] - 36  # above the gauges of a rider who is wheel by wheel
    if pace and close:
        _draw_pace(canvas, x, y := y - 34, WIDTH, pace, field.power_w[you])
    elif pace:
        _draw_pace(
            canvas, layout.detail.x, layout.detail.y - 34, layout.detail.width, pace, field.power_w[you]
        )
    if not session.holds_bars:
        box = layout.choice.move_to(bottom=y - 8) if close else layout.choice
        if effort.power_w:
            _draw_own_pace(canvas, box, effort.power_w, field.cp_w[you])
        else:
            _draw_ladder(canvas, box, effort, saddle.ladder.wind_up, saddle.app.toggles)
        _draw_wish(canvas, box, effort, "" if effort.follow is None else names.surnames[effort.follow])
        return
    if close and session.train and session.to_go_m > tuning.LAUNCH_M:
        y -= _draw_train(canvas, x, y - 6, field, session) + 6
    elif effort.follow is not None and effort.follow not in names.own:
        canvas.chip(f"FOLLOWING {names.surnames[effort.follow].upper()}", x, (y := y - 28) + 12, WIDTH, CYAN)
    if close and 0 < (to_line_m := session.to_go_m) < throw_cue.CUE_M:
        thrown, box = field.reach_m[you] > 0, FRect(canvas.width / 2 - 220, bottom_of(canvas) - 104, 440, 64)
        words = in_the_players_terms(saddle.app, throw_cue.cue_words(thrown, saddle.pedals.sprinting))
        throw_cue.draw_cue(canvas, box, field.speed_mps[you], to_line_m, thrown, words)
    if saddle.app.toggles and saddle.pedals.sprinting:
        draw_tapped_on(canvas, x, y := y - 16, WIDTH)
    if saddle.pedals.locked:
        canvas.chip("OWN PACE: FOLLOWING NOBODY", x, y - 16, WIDTH, WHITE, INK, 22)


def _draw_own_pace(canvas: Canvas, box: FRect, power_w: int, cp_w: float) -> None:
    canvas.panel(box, "YOUR OWN PACE", "↑ ↓")
    over = power_w > cp_w
    canvas.digits(str(power_w), box.x + 140, box.y + 74, 56, AMBER if over else WHITE, 1)
    canvas.text("W", box.x + 146, box.y + 86, 20, MIST, "head")
    canvas.text(f"{power_w / max(1.0, cp_w):.0%} of the white mark", box.centerx, box.y + 120, 15, align=0.5)
    canvas.label("Spends your reserve" if over else "Spares your reserve", box.centerx, box.y + 142, 0.5)


def _draw_pace(canvas: Canvas, x: float, y: float, width: float, pace: Pace, power_w: float) -> None:
    """What he can hold to the top. It is amber while he rides harder."""
    over = power_w > 1.02 * pace.power_w
    ink = INK if over else WHITE
    canvas.slab(x - 2, y, width + 4, 28, AMBER if over else NAVY)
    canvas.text("CAN HOLD", x + 14, y + 14, 14, ink, "head", max_width=60)
    canvas.digits(f"{STEP_W * (pace.power_w // STEP_W):.0f}", x + 118, y + 14, 20, INK if over else CYAN, 1)
    canvas.text("W TO THE TOP", x + 122, y + 14, 14, ink, "head", max_width=82)
    canvas.digits(minutes(pace.time_s), x + width - 10, y + 14, 14, INK if over else MIST, 1)


def _draw_train(canvas: Canvas, x: float, foot: float, field: RoadColumns, session: RoadSession) -> float:
    """His lead-out men, front first, and where each is from him. Returns the card's height."""
    train, you, names = session.train, session.you, session.situation.start_list
    height = 36 + _TRAIN_ROW * len(train)
    canvas.card(x, foot - height, WIDTH, height, "YOUR TRAIN", "Going" if session.next_call == "wait" else "")
    for rider, y in rows(train, foot - height + 30, _TRAIN_ROW):
        ahead_m, followed = field.distance_m[rider] - field.distance_m[you], field.wheel[you] == rider
        where = "your wheel" if followed else f"{abs(ahead_m):.0f} m {'ahead' if ahead_m > 0 else 'behind'}"
        names.draw_number(canvas, rider, x + 12, y)
        canvas.text(names.surnames[rider], x + 50, y, 15, WHITE, "bold", max_width=96)
        canvas.text(where, x + WIDTH - 16, y, 14, CYAN if followed else MIST, align=1)
    return height
