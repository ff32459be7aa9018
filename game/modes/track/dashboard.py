"""The dashboard: speed, power, cadence, both fatigues, shelter and the forces."""

from game.ui.help import Topic
from sim.bunch.tuning import MOST_SHELTER
from sim.track.tuning import BEST_POWER_BAND, CADENCE_FATIGUE_LIMIT, FORCE_FATIGUE_LIMIT
from sim.track.view import RiderView
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import AMBER, AZURE, CYAN, GREEN, INK, MIST, RED, SLATE, STEEL, VIOLET, WHITE, Colour

WIDTH, HEIGHT = 300, 236
_CADENCE_RPM = (50, 175)
_FULL_FORCE_N = 110.0
_FATIGUES = ("FORCE FATIGUE", FORCE_FATIGUE_LIMIT, RED), ("CADENCE FATIGUE", CADENCE_FATIGUE_LIMIT, AZURE)
_FORCES = {"Air": WHITE, "Roll": VIOLET, "Climb": AMBER, "Accel": GREEN}

FATIGUE_HELP = Topic(
    "Force fatigue", RED, "Strength lost. Hard efforts feed it, and soft pedalling eases it."
)
CADENCE_HELP = Topic("Cadence", AZURE, "The needle is your pedalling. Your power is best in the blue zone.")
FORCES_HELP = Topic(
    "Forces",
    WHITE,
    "Your drive in newtons, and what it is spent on, in the order of the words under it. "
    "Past the tick, you slow.",
)


def draw_dashboard(canvas: Canvas, rider: RiderView, drafting: bool = True, on_left: bool = False) -> None:
    x, y = 16 if on_left else canvas.width - WIDTH - 16, canvas.height - HINT_BAR_HEIGHT - HEIGHT - 12
    canvas.still(_draw_frame, (x, y, WIDTH, HEIGHT), drafting)
    canvas.digits(f"{rider.speed_mps * 3.6:.1f}", x + 114, y + 36, 52, align=1)
    if rider.lock:
        canvas.chip("LOCKED", x + 120, y + 24, 54, WHITE, INK, 18, 13)
    canvas.digits(f"{rider.power_w:.0f}", x + 266, y + 41, 38, AMBER, 1)
    canvas.bar(x + 16, y + 66, 268, 4, rider.effort, AMBER)
    _draw_cadence(canvas, rider, x + 16, y + 84)
    shares = (rider.force_fatigue, rider.cadence_fatigue, rider.shelter if drafting else rider.effort)
    for row, (_, most, colour) in enumerate(_gauges(drafting)):
        canvas.bar(x + 118, y + 129 + row * 20, 122, 9, shares[row] / most, colour)
        canvas.digits(f"{shares[row] * 100:.0f}", x + 271, y + 133 + row * 20, 16, align=1)
    _draw_forces(canvas, rider, x + 16, y + 196)


def _gauges(drafting: bool) -> list[tuple[str, float, Colour]]:
    """Each bar's name, full value and colour."""
    return [*_FATIGUES, ("SHELTER", MOST_SHELTER, CYAN) if drafting else ("EFFORT", 1.0, AMBER)]


def _draw_frame(canvas: Canvas, x: float, y: float, drafting: bool) -> None:
    canvas.card(x, y, WIDTH, HEIGHT)
    canvas.label("km/h", x + 122, y + 50)
    canvas.label("W", x + 272, y + 50)
    canvas.label("CADENCE", x + 16, y + 84)
    canvas.label("rpm", x + 284, y + 86, 1)
    for row, (name, _, _) in enumerate(_gauges(drafting)):
        canvas.text(name, x + 16, y + 133 + row * 20, 12, MIST, max_width=98)
        canvas.label("%", x + 284, y + 134 + row * 20, 1)
    canvas.label("FORCES", x + 16, y + 200)
    canvas.label("N", x + 93, y + 201)
    for (name, colour), left in zip(_FORCES.items(), (118, 150, 190, 240), strict=True):
        canvas.label(name, x + left, y + 217, colour=colour)


def _draw_cadence(canvas: Canvas, rider: RiderView, x: float, y: float) -> None:
    def across(cadence_rpm: float) -> float:
        low, high = _CADENCE_RPM
        return 268 * max(0.0, min(1.0, (cadence_rpm - low) / (high - low)))

    canvas.digits(f"{rider.cadence_rpm:.0f}", x + 242, y, 18, align=1)
    canvas.bar(x, y + 14, 268, 16, across(rider.cadence_rpm) / 268, STEEL)
    left, right = (across(rider.best_cadence_rpm * (1 + side * BEST_POWER_BAND)) for side in (-1, 1))
    canvas.rect(AZURE, x + left, y + 14, right - left, 16)
    needle_is_left = across(rider.cadence_rpm) < (left + right) / 2
    label_x, align = (right - 3, 1) if needle_is_left else (left + 3, 0)
    canvas.text("BEST", x + label_x, y + 22, 12, INK, "head", align)
    canvas.rect(WHITE, x + across(rider.cadence_rpm) - 1, y + 10, 3, 24)


def _draw_forces(canvas: Canvas, rider: RiderView, x: float, y: float) -> None:
    """Draws what the drive is spent on. The tick is the drive: whatever lies past it slows the rider."""
    surplus_n = rider.drive_n - rider.air_n - rider.rolling_n - rider.slope_n
    forces_n = [max(0.0, force_n) for force_n in (rider.air_n, rider.rolling_n, rider.slope_n, surplus_n)]
    per_n = 166 / max(_FULL_FORCE_N, sum(forces_n))
    left = x + 102
    canvas.rect(SLATE, left, y, 166, 9)
    for force_n, colour in zip(forces_n, _FORCES.values(), strict=True):
        canvas.rect(colour, left, y, force_n * per_n - 1, 9)
        left += force_n * per_n
    canvas.rect(MIST, x + 101 + min(166, max(0.0, rider.drive_n) * per_n), y - 3, 2, 15)
    canvas.digits(f"{max(0.0, rider.drive_n):.0f}", x + 72, y + 4, 16, align=1)
