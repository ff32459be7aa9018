"""The dashboard: speed, power, cadence, both fatigues, shelter and the forces."""

from sim.bunch.tuning import MOST_SHELTER
from sim.track.tuning import BEST_POWER_BAND, CADENCE_FATIGUE_LIMIT, FORCE_FATIGUE_LIMIT
from sim.track.view import RiderView
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import AMBER, AZURE, CYAN, GREEN, INK, MIST, RED, SLATE, STEEL, VIOLET, WHITE, Colour

WIDTH, HEIGHT = 300, 236
_CADENCE_RPM = (50, 175)
_FULL_FORCE_N = 125.0


def draw_dashboard(canvas: Canvas, rider: RiderView, drafting: bool = True) -> None:
    x, y = canvas.width - WIDTH - 16, canvas.height - HINT_BAR_HEIGHT - HEIGHT - 12
    canvas.card(x, y, WIDTH, HEIGHT)
    canvas.digits(f"{rider.speed_mps * 3.6:.1f}", x + 114, y + 36, 52, align=1)
    canvas.label("km/h", x + 122, y + 50)
    if rider.lock:
        canvas.chip("S LOCK", x + 120, y + 24, 54, WHITE, INK, 18, 13)
    canvas.digits(f"{rider.power_w:.0f}", x + 266, y + 41, 38, AMBER, 1)
    canvas.label("W", x + 272, y + 50)
    canvas.bar(x + 16, y + 66, 268, 4, rider.effort, AMBER)
    _draw_cadence(canvas, rider, x + 16, y + 84)
    gauges = [
        ("FORCE FATIGUE", rider.force_fatigue, FORCE_FATIGUE_LIMIT, RED),
        ("CADENCE FATIGUE", rider.cadence_fatigue, CADENCE_FATIGUE_LIMIT, AZURE),
    ]
    if drafting:
        gauges.append(("SHELTER", rider.shelter, MOST_SHELTER, CYAN))
    for row, (name, share, most, colour) in enumerate(gauges):
        _draw_gauge(canvas, name, share, most, colour, x + 16, y + 133 + row * 20)
    _draw_forces(canvas, rider, x + 16, y + 196)


def _draw_cadence(canvas: Canvas, rider: RiderView, x: float, y: float) -> None:
    def across(cadence_rpm: float) -> float:
        low, high = _CADENCE_RPM
        return 268 * max(0.0, min(1.0, (cadence_rpm - low) / (high - low)))

    canvas.label("CADENCE", x, y)
    canvas.digits(f"{rider.cadence_rpm:.0f}", x + 242, y, 18, align=1)
    canvas.label("rpm", x + 268, y + 2, 1)
    canvas.bar(x, y + 14, 268, 16, across(rider.cadence_rpm) / 268, STEEL)
    left, right = (across(rider.best_cadence_rpm * (1 + side * BEST_POWER_BAND)) for side in (-1, 1))
    canvas.rect(AZURE, x + left, y + 14, right - left, 16)
    canvas.text("BEST", x + (left + right) / 2, y + 22, 12, INK, "head", 0.5)
    canvas.rect(WHITE, x + across(rider.cadence_rpm) - 1, y + 10, 3, 24)


def _draw_gauge(
    canvas: Canvas, name: str, share: float, most: float, colour: Colour, x: float, y: float
) -> None:
    canvas.label(name, x, y)
    canvas.bar(x + 102, y - 4, 128, 9, share / most, colour)
    canvas.digits(f"{share * 100:.0f}", x + 255, y, 16, align=1)
    canvas.label("%", x + 268, y + 1, 1)


def _draw_forces(canvas: Canvas, rider: RiderView, x: float, y: float) -> None:
    """Where the drive goes. The tick is the drive itself: whatever lies past it is slowing the rider."""
    surplus_n = rider.drive_n - rider.air_n - rider.rolling_n - rider.slope_n
    parts = (
        ("Air", rider.air_n, WHITE),
        ("Roll", rider.rolling_n, VIOLET),
        ("Climb", rider.slope_n, AMBER),
        ("Accel", surplus_n, GREEN),
    )
    canvas.label("FORCES", x, y + 4)
    canvas.rect(SLATE, x + 102, y, 166, 9)
    per_n = 166 / max(_FULL_FORCE_N, sum(max(0.0, force_n) for _, force_n, _ in parts))
    left = x + 102
    for (name, force_n, colour), label_x in zip(parts, (102, 134, 174, 224), strict=True):
        canvas.rect(colour, left, y, force_n * per_n - 1, 9)
        left += max(0.0, force_n) * per_n
        canvas.label(name, x + label_x, y + 21, colour=colour)
    canvas.rect(MIST, x + 101 + min(166, max(0.0, rider.drive_n) * per_n), y - 3, 2, 15)
    canvas.digits(f"{max(0.0, rider.drive_n):.0f}", x + 72, y + 4, 16, align=1)
    canvas.label("N", x + 77, y + 5)
