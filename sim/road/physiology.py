"""From attributes to what a rider can sustain, and how his reserves drain and refill."""

from math import sqrt

from sim.bunch.legs import altitude_share, climbing_share, work
from sim.bunch.road_tuning import CRACKED_CP
from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp
from sim.core.streams import Stream
from sim.road import saddle, tuning
from sim.road.setup import Racer
from sim.road.state import Rider, Stretch


def full_reserve_j(racer: Racer) -> float:
    return racer.mass_kg * lerp(tuning.RESERVE_J_PER_KG, racer.attributes.punch / 100)


def physique(racer: Racer, form: Stream, rain: bool = False) -> dict[str, float]:
    """A rider's `Physique` fields, with the day's form drawn from the stream."""
    has, mass_kg = racer.attributes, racer.mass_kg
    girth = sqrt(mass_kg / tuning.TYPICAL_KG)
    deviation = lerp(tuning.FORM_DEVIATION, has.composure / 100) * (tuning.WET_FORM if rain else 1.0)
    day = racer.form * form.bell(1.0, deviation)
    return {
        "mass_kg": mass_kg + tuning.BIKE_KG,
        "drag_area_m2": girth * lerp(tuning.DRAG_AREA_M2, has.flat / 100),
        "flat_cp_w": day * girth * sqrt(girth) * lerp(tuning.FLAT_CP_W, has.flat / 100),
        "hills_cp_w": day * mass_kg * lerp(tuning.HILLS_CP_W_PER_KG, has.hills / 100),
        "mountain_cp_w": day * mass_kg * lerp(tuning.MOUNTAIN_CP_W_PER_KG, has.mountain / 100),
        "full_reserve_j": full_reserve_j(racer),
        "sprint_w": day * mass_kg * lerp(tuning.SPRINT_W_PER_KG, has.sprint / 100),
        "full_glycogen_j": mass_kg * lerp(tuning.GLYCOGEN_J_PER_KG, has.endurance / 100),
        "recovery": lerp(tuning.RECOVERY, has.recovery / 100),
        "form": day,
        "on_the_flat": has.flat / 100,
        "cobbles": has.cobbles / 100,
        "gravel": has.gravel / 100,
        "descending": has.descending / 100,
        "positioning": has.positioning / 100,
        "handling": has.handling / 100,
        "acclimatised": has.altitude / 100,
        "tactics": has.tactics / 100,
        "aggression": racer.character.aggression / 100,
    }


@kernel
def critical_power(rider: Rider, stretch: Stretch) -> float:
    """His critical power on this terrain, at this altitude, with the glycogen and legs that he has left."""
    climbing_w = rider.mountain_cp_w if stretch.long_climb else rider.hills_cp_w
    fresh_w = lerp((rider.flat_cp_w, climbing_w), climbing_share(stretch.grade))
    gone = 1.0 - rider.glycogen
    thin_air = altitude_share(stretch.altitude_km, rider.acclimatised)
    sound_w = fresh_w * thin_air * (1.0 - tuning.EMPTY_CP_LOSS * gone * gone)
    return sound_w * CRACKED_CP if rider.cracked else sound_w


@kernel
def spend(rider: Rider, power_w: float, step_s: float) -> None:
    """Updates his W′ and glycogen for a step at this power."""
    was_dropped = rider.dropped
    work(rider, power_w, step_s)
    crack(rider, was_dropped, is_told_to_work(rider))
    burn(rider, step_s)


@kernel
def is_told_to_work(rider: Rider) -> bool:
    """Whether the player has told him to ride at a pace, or to hold every wheel, whatever it costs."""
    return rider.own_w > 0.0 or rider.rung >= saddle.FOLLOW_ATTACKS


@kernel
def crack(rider: Rider, was_dropped: bool, forced: bool) -> None:
    """He cracks if a `forced` effort has just emptied him. Left to himself, he eases just in time."""
    rider.cracked = rider.dropped and (rider.cracked or (forced and not was_dropped))


@kernel
def burn(rider: Rider, step_s: float) -> None:
    """Harder work burns more glycogen, and feeding puts some back."""
    power_w = rider.power_w
    burning_w = power_w * lerp((tuning.GLYCOGEN_AT_REST, 1.0), min(1.0, power_w / rider.cp_w))
    burning_w += tuning.MATCH_COST * max(0.0, power_w - rider.cp_w)
    gained = (tuning.FEEDING_W - burning_w) * step_s / rider.full_glycogen_j
    rider.glycogen = clamp(rider.glycogen + gained, 0.0, 1.0)
