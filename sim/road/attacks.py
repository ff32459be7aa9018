"""When a rider attacks, how hard, and whose attacks he follows."""

from math import sqrt

from sim.bunch.legs import reserve
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import chance_of, clamp, lerp
from sim.core.streams import draw
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.stakes import outkicked
from sim.road.state import Public, Rider, Sighting, Span, Squad


@kernel
def attack_rate(base_per_minute: float, aggression: float, timing: float) -> float:
    return base_per_minute * (0.5 + aggression) * timing


@kernel
def attack_intensity(public: Public, rider: Rider) -> float:
    """In the finale he puts much of his reserve into it. The day's break costs less to join."""
    spent = tuning.ATTACK_SPENDS * rider.reserve_j * (rider.distance_m > public.finale_m)
    return max(tuning.ATTACK_INTENSITY, 1.0 + spent / (rider.cp_w * tuning.ATTACK_S))


@kernel
def all_in_intensity(rider: Rider, hard_left_m: float, to_go_m: float) -> float:
    """The effort that spreads his reserve to the line, or most of it to the end of this climb or sector."""
    spare_j, left_m = (reserve(rider) - tuning.LETS_GO) * rider.full_reserve_j, to_go_m
    if 0.0 < hard_left_m < to_go_m - tuning.KITE_M:
        spare_j, left_m = tuning.ATTACK_SPENDS * spare_j, hard_left_m
    return 1.0 + max(0.0, spare_j) / (rider.cp_w * max(tuning.ATTACK_S, left_m / max(1.0, rider.speed_mps)))


@kernel
def is_resting(public: Public, rider: Rider) -> bool:
    """Whether his last attack is too recent for another."""
    return public.time_s < rider.rest_until_s


@kernel
def has_legs_to_attack(rider: Rider) -> bool:
    return reserve(rider) >= tuning.ATTACK_RESERVE


@kernel
def has_legs_to_follow(rider: Rider) -> bool:
    return reserve(rider) >= tuning.FOLLOW_RESERVE


@kernel
def attacks(
    public: Public, squad: Squad, rider: Rider, zones: Table[Span], here: Sighting, door_open: bool
) -> bool:
    """Whether he attacks in this tick. `door_open`: his team may still send a rider into the day's break."""
    ordered = rider.zone_from_m <= rider.distance_m < rider.zone_to_m
    if here.riders == 1 or is_resting(public, rider) or not has_legs_to_attack(rider):
        return False
    if ordered or rider.effort_order != state.NO_ORDER or not here.racing:
        return ordered
    if door_open and _seeks_the_break(rider):
        base, timing = tuning.EARLY_RATE, _keenness(squad, rider)
    elif rider.distance_m > public.finale_m and here.riders > here.own and has_his_own_race(rider, here):
        winded = here.best_winded_favour / here.best_favour * (public.time_s > rider.winded_until_s)
        base = _finale_rate(rider, zones, here) * lerp((1.0, tuning.AGAINST_THE_WINDED), winded)
        timing = _timing(squad, here)
    else:
        return False
    expected = attack_rate(base, rider.aggression, timing) * tuning.TICK_S / 60.0
    return draw(rider.tactics_key, 2 * public.steps + 1) < chance_of(expected)


@kernel
def has_his_own_race(rider: Rider, here: Sighting) -> bool:
    """Whether he is no helper, or has nobody to help in his group."""
    return rider.role <= state.FREE or (here.own == 1 and here.riders < tuning.BUNCH_RIDERS)


@kernel
def _seeks_the_break(rider: Rider) -> bool:
    return rider.role == state.FREE and not rider.races_on_time


@kernel
def _keenness(squad: Squad, rider: Rider) -> float:
    """How much he wants to be in the day's break."""
    return lerp(tuning.KEEN_BY_DARING, squad.daring) * (tuning.KEEN_FOR_POINTS if rider.hunts_points else 1.0)


@kernel
def _finale_rate(rider: Rider, zones: Table[Span], here: Sighting) -> float:
    """The strong attack where the road is hard. Those who would lose the sprint go when the pace drops."""
    fresh, small = reserve(rider) * reserve(rider), here.riders < tuning.BUNCH_RIDERS
    in_a_zone = small and here.selective > tuning.HARD_ROAD and here.hard_left_m < tuning.ATTACKS_WITHIN_M
    if rider.role <= state.ALTERNATE:
        for zone in zones:
            in_a_zone = in_a_zone or zone.from_m <= rider.distance_m < zone.to_m
    if in_a_zone:
        least, most = tuning.ZONE_STRENGTH
        strength = clamp(rider.hope / here.best_favour, least, most)
        return tuning.ZONE_RATE * fresh * strength / sqrt(min(here.riders, tuning.BUNCH_RIDERS))
    if not small:
        return tuning.FLYER_RATE * (rider.role == state.FREE)
    lull = clamp((1.0 - here.effort) / (1.0 - tuning.SHARED_INTENSITY[0]), 0.0, 1.0)
    motive = lerp(tuning.COUNTER_BY_LULL, lull) * lerp(tuning.COUNTER_BY_KICK, outkicked(rider.kick, here))
    return tuning.COUNTER_RATE * fresh * motive * (1.0 - here.selective) / sqrt(here.riders)


@kernel
def _timing(squad: Squad, here: Sighting) -> float:
    """From 0 to 1: how likely it seems that a lone rider could hold on from here."""
    beyond = here.exposed_m / lerp(tuning.DARES_FROM_M, squad.daring)
    return 1.0 / (1.0 + beyond * beyond * beyond)


@kernel
def follows(public: Public, squad: Squad, rider: Rider, here: Sighting, door_open: bool) -> bool:
    """Whether he goes after an attack from his group in this tick."""
    if not has_legs_to_follow(rider):
        return False
    if rider.marked != NOBODY and rider.sees_marked_attack:
        return True
    if rider.effort_order != state.NO_ORDER or here.attackers == here.own_attackers:
        return False
    chance = 0.0
    if door_open and _seeks_the_break(rider):
        chance = tuning.EARLY_FOLLOW_CHANCE * public.break_size * _keenness(squad, rider)
    elif here.front_m > public.finale_m and here.racing and has_his_own_race(rider, here):
        small = here.riders < tuning.BUNCH_RIDERS
        if small or (rider.role <= state.ALTERNATE and squad.doctrine == state.FINALE):
            threat = clamp(sqrt(here.attack_favour / here.best_favour), tuning.LEAST_THREAT * small, 1.0)
            if rider.races_on_time and here.attack_behind_s < rider.behind_s + tuning.JERSEY_MARGIN_S:
                threat = 1.0
            # The more others could answer, the longer he looks at them.
            chance = lerp(tuning.FOLLOW_CHANCE, rider.tactics) * threat * reserve(rider)
            chance *= tuning.FOLLOWS_IN_FILE if here.rough else 1.0
            chance /= sqrt(min(here.riders - 1, tuning.CROWD_RIDERS)) if here.riders > 1 else 1.0
    return draw(rider.tactics_key, 2 * public.steps) < chance
