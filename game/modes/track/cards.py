"""The set-up screens' cards: the track, and what a gear means."""

from pygame import FRect

from game.modes.track.plan import plan_of
from game.ui.facts import draw_facts
from game.ui.words import spelt_out
from levels.catalogue import velodromes
from sim.track import oval
from sim.track.legs import Legs, fit_legs
from sim.track.setup import Athlete, Gear, Velodrome
from sprites.canvas import Canvas
from sprites.velodrome import Minimap


def track_name(level: str) -> str:
    return f"{velodromes()[level].name}, {velodromes()[level].lap_m:.0f} m"


def weather_words(velodrome: Velodrome) -> str:
    """The weather in words. It is named under a roof too, since it still moves Tension."""
    weather = spelt_out(velodrome.air.weather)
    if not velodrome.indoor:
        return weather
    return "Indoors" if velodrome.air.weather == "fair" else f"{weather} outside"


def draw_track_card(canvas: Canvas, box: FRect, velodrome: Velodrome, last_fact: tuple[str, str]) -> None:
    canvas.panel(box, velodrome.name.upper(), velodrome.city or "")
    map_width = box.width * 0.44
    Minimap(plan_of(velodrome), (box.x + 20, box.y + 42, map_width - 24, box.height - 62)).draw(canvas)
    air = velodrome.air
    facts = [
        ("SURFACE", spelt_out(velodrome.surface)),
        ("BANKING", f"{oval.banking_deg(velodrome):.0f}°"),
        ("ALTITUDE", f"{air.altitude_m:,.0f} m"),
        ("WEATHER", weather_words(velodrome)),
        ("TEMPERATURE", f"{air.temperature_c:.0f} °C"),
        ("HUMIDITY", f"{air.humidity_percent:.0f}%"),
        ("AIR", f"{oval.density_kg_m3(velodrome):.3f} kg/m³"),
        ("BEND RADIUS", f"{velodrome.bend_radius_m:g} m"),
        last_fact,
    ]
    draw_facts(canvas, facts, box.x + map_width + 20, box.centery - 50, box.width - map_width - 28, 3)


def draw_gear_card(canvas: Canvas, box: FRect, gear: Gear, athlete: Athlete, speed_kmh: float) -> None:
    legs = Legs()
    fit_legs(legs, athlete, gear)
    canvas.panel(box, f"GEAR {gear}", f"ratio {gear.ratio:.2f}")
    facts = [
        ("ROLLOUT", f"{gear.rollout_m:.2f} m"),
        (f"AT {speed_kmh:.0f} km/h", f"{gear.cadence_rpm(speed_kmh / 3.6):.0f} rpm"),
        ("BEST POWER, FRESH", f"{legs.best_cadence_rpm:.0f} rpm"),
    ]
    draw_facts(canvas, facts, box.x + 16, box.y + 44, box.width - 24, 3)
