"""The head, and ways to find points on it for the face and the hair.

Azimuth runs from 0 at the nose to 90 at the left ear; the polar angle from 0 at the crown to 180 under the chin.
"""

from __future__ import annotations

import math

from curves import bump, ease, spaced
from palette import BLUSH, SKIN
from shapes import Level, Surface, around, blob, loft, stack
from skinning import Part, Weights, bind, bind_rigidly, chain, with_mirror_images
from vectors import Vec3, cos, euler, sin

CENTER = Vec3(0.0, 1.362, 0.012)
_RADII = Vec3(0.182, 0.176, 0.170)


def _girth(polar: float) -> float:
    full_cheeks = 1.0 + 0.075 * bump(65.0, 185.0, polar)
    return math.pow(max(0.0, sin(polar)), 0.9) * full_cheeks


def on_skull(azimuth: float, polar: float, lift: float = 0.0) -> Vec3:
    girth = _girth(polar)
    offset = Vec3(_RADII.x * girth * sin(azimuth), _RADII.y * cos(polar), _RADII.z * girth * cos(azimuth))
    return CENTER + offset + offset.unit() * lift


def on_face(x: float, y: float, lift: float = 0.0) -> Vec3:
    """The point seen from the front at (x, y) from the head's centre, brought forwards by `lift`."""
    girth = _girth(math.degrees(math.acos(y / _RADII.y)))
    return CENTER + Vec3(x, y, _RADII.z * math.sqrt(girth ** 2 - (x / _RADII.x) ** 2) + lift)


def face_normal(x: float, y: float) -> Vec3:
    step = 1e-4
    return (on_face(x + step, y) - on_face(x - step, y)).cross(on_face(x, y + step) - on_face(x, y - step)).unit()


def _skull() -> Surface:
    # The hair hides the top, which can therefore do with fewer rings.
    polars = [*spaced(168.0, 58.0, 13), 40.0, 20.0]
    rings = [[on_skull(azimuth, polar) for azimuth in around(32)] for polar in polars]
    return loft([[on_skull(0.0, 180.0)], *rings, [on_skull(0.0, 0.0)]], [SKIN] * (len(rings) + 1))


def _left_ear() -> Surface:
    back_to_hollow = [Level(-0.016, 0.0, 0.0, SKIN), Level(-0.009, 0.026, 0.032, SKIN),
                      Level(0.004, 0.031, 0.038, SKIN), Level(0.013, 0.025, 0.031, SKIN),
                      Level(0.009, 0.015, 0.020, BLUSH), Level(0.004, 0.0, 0.0, BLUSH)]
    facing = euler(pitch=90.0, yaw=32.0)
    return stack(back_to_hollow, 12).moved(lambda point: on_skull(88.0, 101.0, 0.008) + facing.rotate(point))


def _neck_weights(point: Vec3) -> Weights:
    return chain("Chest", ("Neck", ease(1.12, 1.17, point.y)), ("Head", ease(1.18, 1.24, point.y)))


def head() -> list[Part]:
    neck = stack([Level(y, 0.052, 0.050, SKIN) for y in (1.13, 1.17, 1.21, 1.25)], 10)
    nose = blob(on_face(0.0, -0.046, 0.001), Vec3(0.020, 0.015, 0.018), SKIN, 10, 6)
    return [bind(neck, _neck_weights), bind_rigidly(_skull(), "Head"), bind_rigidly(nose, "Head"),
            *with_mirror_images([bind_rigidly(_left_ear(), "Head")])]
