"""The panels round a criterium's picture."""

from pygame import FRect

from game.modes.criterium.situation import Group, Situation
from game.modes.criterium.start_list import StartList
from game.modes.criterium.venue import Venue
from game.race import cockpit
from game.race.corner_cues import Ahead, draw_corner_plate
from game.ui.layout import bottom_of
from game.ui.words import minutes
from sprites.canvas import Canvas
from sprites.outline import Map
from sprites.palette import AMBER, GOLD, INK, MIST, NAVY, WHITE
from sprites.road_gauges import GRIP_SIZE, LEGS_SIZE

_MAP_SIZE, _ROW, _MOST_ROWS = (196, 116), 27, 4


def draw_progress(canvas: Canvas, now: Situation, names: StartList, watched: int) -> FRect:
    """Laps to go, or metres on the last lap, then his place, and any prime. Returns its box."""
    laps, box = now.laps_to_go(watched), FRect(16, 16, 280, 62)
    canvas.slab(16, 16, 142, 62, WHITE if laps > 1 else GOLD)
    if laps > 1:
        canvas.digits(str(laps), 82, 47, 52, INK, 1)
    else:
        to_go_m = now.to_go_m(watched)
        canvas.digits(
            f"{to_go_m if to_go_m < 200 else round(to_go_m, -1):.0f}",
            98,
            47,
            42 if to_go_m < 995 else 32,
            INK,
            1,
        )
    x = 94 if laps > 1 else 106
    canvas.text("LAPS" if laps > 1 else "M", x + 2, 37, 17 if laps > 1 else 15, INK, "head")
    canvas.text("TO GO", x - 2, 57, 17 if laps > 1 else 15, INK, "head", max_width=146 - x)
    if names.you is not None:
        colour = names.kits[watched].jersey if watched in names.players else NAVY
        cockpit.draw_position(canvas, 150, 16, int(now.field.position[watched]), names.size, colour)
    if (to_prime_m := now.to_prime_m) is not None:
        canvas.chip(f"PRIME IN {round(to_prime_m, -1):.0f} m", 16, 97, 170, GOLD, INK, 26, 18)
        box.height += 32
    return box


def draw_race_map(canvas: Canvas, now: Situation, venue: Venue, names: StartList) -> None:
    """The lap with its groups, and under it their gaps once the race has split."""
    box = FRect(canvas.width - 16 - _MAP_SIZE[0], 16, *_MAP_SIZE)
    canvas.panel(box)
    lap = Map(venue.outline, FRect(box.x + 8, box.y + 4, box.width - 16, box.height - 8))
    lap.draw_plain(canvas)
    groups = _groups_that_matter(now, names)
    for group in groups[::-1]:
        place, radius = lap.locate(group.head_m % now.lap_m), 4 + min(3, len(group.riders) / 5)
        canvas.disc(INK, *place, radius + 1.5)
        canvas.disc(AMBER if group.name in ("BREAK", "CHASE") else WHITE, *place, radius)
    for player in filter(now.is_racing, names.players):
        canvas.disc(WHITE, *(place := lap.locate(now.round_the_lap_m(player))), 5.5)
        canvas.disc(names.kits[player].jersey, *place, 4)
    for group in groups if len(groups) > 1 and now.is_racing(now.leader) else ():
        _draw_group(canvas, FRect(box.x, box.bottom + 3, box.width, _ROW - 3), now, names, group)
        box.height += _ROW


def _groups_that_matter(now: Situation, names: StartList) -> list[Group]:
    """The front, the bunch and the players' own, and then any other chasers."""

    def urgency(group: Group) -> int:
        has_a_player = any(player in group.riders for player in names.players)
        return 0 if has_a_player or group.name in ("BREAK", "BUNCH") else 1 if group.name == "CHASE" else 2

    kept = sorted((group for group in now.groups if urgency(group) < 2), key=urgency)[:_MOST_ROWS]
    return sorted(kept, key=lambda group: -group.head_m)


def _draw_group(canvas: Canvas, box: FRect, now: Situation, names: StartList, group: Group) -> None:
    players = [player for player in names.players if player in group.riders]
    canvas.slab(box.x, box.y, box.width, box.height, names.kits[players[0]].jersey if players else NAVY)
    canvas.digits(str(len(group.riders)), box.x + 30, box.centery, 17, WHITE, 1)
    name = names.tag(group.riders[0]) if len(group.riders) == 1 else group.name
    name += "".join(f" · {names.tag(player)}" for player in players if len(group.riders) > 1)
    canvas.text(name, box.x + 38, box.centery, 15, WHITE, "head", max_width=104)
    gap_s = now.seconds(now.groups[0].head_m - group.head_m)
    gap = f"+{gap_s:.0f} s" if gap_s < 59.5 else f"+{minutes(gap_s + 0.5)}"
    canvas.text(
        gap if gap_s else "LEAD",
        box.right - 12,
        box.centery,
        16 if gap_s else 13,
        WHITE if gap_s or players else MIST,
        "head",
        1,
    )


def draw_legs(canvas: Canvas, now: Situation, rider: int, on_the_left: bool = True) -> FRect:
    """His speed, effort and reserve, under his shelter. Returns its box."""
    x = 16 if on_the_left else canvas.width - 16 - LEGS_SIZE[0]
    y, field = bottom_of(canvas) - LEGS_SIZE[1], now.field
    cockpit.draw_legs(canvas, x, y, now.cockpit(rider))
    top = y - cockpit.SHELTER_HEIGHT - 5
    cockpit.draw_shelter(
        canvas, x, top, float(field.shelter[rider]), bool(field.following[rider]), bool(field.boxed[rider])
    )
    return FRect(x, top, LEGS_SIZE[0], bottom_of(canvas) - top)


def draw_grip(canvas: Canvas, now: Situation, rider: int, ahead: Ahead | None) -> None:
    x, y = canvas.width - 16 - GRIP_SIZE[0], bottom_of(canvas) - GRIP_SIZE[1]
    cockpit.draw_grip(canvas, x, y, now.cockpit(rider))
    if ahead:
        draw_corner_plate(canvas, x, y, ahead)


def draw_player(canvas: Canvas, now: Situation, names: StartList, player: int, ahead: Ahead | None) -> None:
    """One of two players' corners of the screen. The first's is on the right, as his keys are."""
    box, jersey = draw_legs(canvas, now, player, on_the_left=player == 1), names.kits[player].jersey
    top = box.y - 67
    canvas.slab(box.x, top, 112, 62, WHITE)
    canvas.text(names.tag(player), box.x + 56, top + 31, 44, jersey, "head", 0.5)
    cockpit.draw_position(canvas, box.x + 106, top, int(now.field.position[player]), names.size, jersey)
    if ahead:
        draw_corner_plate(canvas, box.x, top, ahead)


def covered(canvas: Canvas, two_players: bool) -> list[FRect]:
    """Where the panels are at their largest, for tags to keep clear of."""
    bottom, right, tall = bottom_of(canvas), canvas.width - 16, 270 if two_players else 160
    return [
        FRect(16, 16, 280, 96),
        FRect(0, bottom - 34, canvas.width, 34 * (not two_players)),  # a tip, or a replay's timeline
        FRect(right - _MAP_SIZE[0], 16, _MAP_SIZE[0], _MAP_SIZE[1] + 3 * _ROW),
        FRect(16, bottom - tall, LEGS_SIZE[0], tall),
        FRect(right - LEGS_SIZE[0], bottom - tall, LEGS_SIZE[0], tall),
    ]
