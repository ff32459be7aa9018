"""Paints posters with the race renderers and the portraits. `game.menus.pictures` runs it as a process."""

import cmath
import io
import math
import pickle
import sys
import zlib
from itertools import cycle
from pathlib import Path

import pygame
from pygame import Surface

from game.modes.track.plan import plan_of
from game.ui.posters import Cup, Faces, OnRoad, OnTrack, Poster
from levels.catalogue import velodromes
from levels.circuits import circuits
from levels.segments import segments
from saves.writing import write_atomically
from sim.bunch.road import centre_line
from sim.core.resistance import GRAVITY_MPS2
from sprites.canvas import Canvas
from sprites.glow import glow
from sprites.honours import draw_medal, draw_star
from sprites.palette import GOLD, NAVY, PLAYER_KIT, RIVAL_KITS, mix, rgb
from sprites.portraits.body import draw_cup
from sprites.portraits.brush import Brush
from sprites.portraits.figure import draw_bust
from sprites.velodrome import DernyPose, Posture, RiderPose, draw_race, following
from sprites.world.camera import Camera
from sprites.world.light import time_of_day_at
from sprites.world.marks import Lanes
from sprites.world.riders import Rider
from sprites.world.world import World

_WIDTH, _HEIGHT, _SCALE = 380, 356, 1.5  # wide enough for any tile, and sharp at 1920 by 1080
_SPEED_MPS, _MOST_LEAN_RAD = 10.0, 0.5
_LANE_M = 1.7
_GROUP = (160, 92, 1.05), (266, 88, 1.05), (178, 232, 1.25)  # where each rider's eyes are, and the size


def paint(poster: Poster) -> Surface:
    canvas = Canvas(Surface((round(_WIDTH * _SCALE), round(_HEIGHT * _SCALE)), 0, 32), _SCALE)
    match poster:
        case OnTrack():
            _paint_track(canvas, poster)
        case OnRoad():
            _paint_road(canvas, poster)
        case Faces():
            _paint_faces(canvas, poster)
        case Cup():
            _paint_cup(canvas, poster)
    return canvas.surface


def _paint_track(canvas: Canvas, poster: OnTrack) -> None:
    plan, half_m = plan_of(velodromes()[poster.velodrome]), _HEIGHT / poster.zoom / 2
    middle_m = sum(right_m for _, right_m in poster.riders) / len(poster.riders) + poster.aside_m
    shot = following(canvas, plan, (0, 0, _WIDTH, _HEIGHT), poster.at_m, middle_m, (half_m, half_m), True)
    riders = [
        RiderPose(
            poster.at_m + ahead_m + 1,
            right_m,
            PLAYER_KIT if not index else RIVAL_KITS[index - 1],
            index + 1,
            posture=Posture.SEATED if index else Posture.STANDING,
            phase=0.3 * index + 0.2,
            ghost=poster.ghosts and index > 0,
        )
        for index, (ahead_m, right_m) in enumerate(poster.riders)
    ]
    derny = DernyPose(poster.at_m + poster.derny_ahead_m + 1, 0.8) if poster.derny_ahead_m else None
    draw_race(canvas, plan, shot, riders, derny)


def _paint_road(canvas: Canvas, poster: OnRoad) -> None:
    level = circuits().get(poster.level) or segments()[poster.level]
    _, mapped, conditions, *_ = level
    hour = time_of_day_at(conditions.hour)
    world = World(centre_line(mapped), zlib.crc32(mapped.name.encode()), hour, conditions.rain)
    road, at_m = world.road, poster.at_m
    up = complex(road.heading(at_m)) * cmath.rect(1, -math.radians(poster.turn_deg))
    middle = complex(road.place(at_m, poster.aside_m))
    camera = Camera(middle, float(road.height(at_m)), up, poster.zoom, at_m, focal_length=poster.lens)
    for _ in world.prepare(canvas, camera):
        pass
    riders = []
    for index, ((ahead_m, right_m), kit) in enumerate(zip(poster.riders, cycle(RIVAL_KITS), strict=False)):
        lean_rad = _SPEED_MPS**2 * float(road.read(road.bends_per_m, at_m + ahead_m)) / GRAVITY_MPS2
        riders.append(
            Rider(
                at_m + ahead_m,
                right_m,
                kit if index else PLAYER_KIT,
                lean_rad=max(-_MOST_LEAN_RAD, min(_MOST_LEAN_RAD, lean_rad)),
                crank_turns=0.37 * index,
                ghost=poster.ghosts and index > 0,
            )
        )
    world.draw(canvas, camera, riders, [Lanes(poster.lanes, _LANE_M)] if poster.lanes else [])


def _paint_faces(canvas: Canvas, poster: Faces) -> None:
    canvas.surface.blit(glow(canvas.surface.size, (0.55, 0.45), poster.colour, NAVY, 0.12))
    for (name, kit), (x, eyes_y, size) in zip(poster.riders, _GROUP, strict=False):
        low = (_HEIGHT - eyes_y) / size + 2
        draw_bust(canvas, name, kit, (x, eyes_y + low * size), size, "grin", low)


def _paint_cup(canvas: Canvas, poster: Cup) -> None:
    canvas.surface.blit(glow(canvas.surface.size, (0.55, 0.42), poster.colour, NAVY, 0.12))
    size, x, y = 2.5, 210, 186
    pen = Brush(_WIDTH / size, _HEIGHT / size, size * _SCALE, (x / size, y / size))
    draw_cup(pen, 0, 0)
    pen.text("1", (-1, -35), 26, mix(GOLD, rgb("78400A"), 0.7))
    canvas.blit(pen.finish(), 0, 0)
    for medal, middle, radius in (
        ("silver", (124, 296), 30),
        ("bronze", (246, 296), 30),
        ("gold", (185, 292), 40),
    ):
        draw_medal(canvas, medal, middle, radius)
    for middle, radius in (((130, 168), 11), ((286, 182), 9), ((308, 28), 8)):
        draw_star(canvas, middle, radius)


def main() -> None:
    pygame.font.init()
    orders: list[tuple[Poster, Path]] = pickle.load(sys.stdin.buffer)
    for poster, file in orders:
        picture = paint(poster)
        rgb = pygame.image.frombytes(pygame.image.tobytes(picture, "RGB"), picture.size, "RGB")
        pygame.image.save(rgb, content := io.BytesIO(), file.name)
        write_atomically(file, content.getvalue())


if __name__ == "__main__":
    main()
