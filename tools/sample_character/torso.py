"""The body of the jacket, and the surface on which pockets and straps lie."""

from __future__ import annotations

import math

from curves import Curve, ease
from palette import CREAM, JACKET, TRIM
from shapes import Level, Section, Surface, blob, stack, tube
from skeleton import LEFT, RIGHT
from skinning import Part, Weights, bind, chain
from vectors import Z_AXIS, Vec3, cos, sin

_HALF_WIDTH = Curve((0.79, 0.182), (0.90, 0.167), (1.00, 0.160), (1.07, 0.158), (1.115, 0.148), (1.145, 0.112),
                    (1.165, 0.05), end_slope=-4.0)
_HALF_DEPTH = Curve((0.79, 0.134), (0.90, 0.133), (1.00, 0.124), (1.07, 0.110), (1.115, 0.093), (1.145, 0.072),
                    (1.165, 0.045), end_slope=-2.0)


def torso_weights(point: Vec3) -> Weights:
    side = LEFT if point.x > 0.0 else RIGHT
    on_shoulder = 0.7 * ease(0.06, 0.15, abs(point.x)) * ease(1.0, 1.09, point.y)
    # The front of the hem rides up on a lifted thigh, which would otherwise cut through it.
    on_thigh = 0.3 * ease(0.86, 0.75, point.y) * ease(0.0, 0.07, abs(point.x)) * ease(-0.04, 0.08, point.z)
    return chain("Hips", ("Spine", ease(0.80, 0.94, point.y)), ("Chest", ease(0.92, 1.06, point.y)),
                 (side.joint("Shoulder"), on_shoulder), (side.joint("Thigh"), on_thigh))


def on_jacket(x: float, y: float, lift: float = 0.0) -> Vec3:
    """The point on the front of the jacket, brought forwards by `lift`."""
    return Vec3(x, y, _HALF_DEPTH(y) * math.sqrt(max(0.0, 1.0 - (x / _HALF_WIDTH(y)) ** 2)) + lift)


def around_jacket(azimuth: float, y: float) -> tuple[Vec3, Vec3]:
    """The point and the normal at an azimuth, which is 0 at the front and 90 at the left."""
    def point(turn: float, rise: float) -> Vec3:
        return Vec3(_HALF_WIDTH(y + rise) * sin(azimuth + turn), y + rise, _HALF_DEPTH(y + rise) * cos(azimuth + turn))

    here = point(0.0, 0.0)
    return here, (point(0.1, 0.0) - here).cross(point(0.0, 0.001) - here).unit()


def _shell() -> Surface:
    hem = [Level(0.785, 0.0, 0.0, TRIM), Level(0.752, 0.172, 0.124, TRIM), Level(0.757, 0.185, 0.137, TRIM),
           Level(0.784, 0.186, 0.138, TRIM)]
    heights = (0.79, 0.83, 0.875, 0.92, 0.97, 1.02, 1.07, 1.115, 1.145, 1.165)
    return stack(hem + [Level(y, _HALF_WIDTH(y), _HALF_DEPTH(y), JACKET) for y in heights], 24)


def _placket() -> Surface:
    heights = (0.786, 0.83, 0.875, 0.92, 0.97, 1.02, 1.07, 1.125)
    return tube([Section(on_jacket(0.0, y), 0.019, 0.006, Z_AXIS, TRIM) for y in heights], 6, roundness=0.5)


def _left_pocket() -> list[Surface]:
    pouch = blob(Vec3(0.095, 0.845), Vec3(0.038, 0.040, 0.012), JACKET, 12, 4, roundness=0.45)
    flap = blob(Vec3(0.095, 0.876, 0.005), Vec3(0.042, 0.016, 0.013), TRIM, 12, 4, roundness=0.45)
    return [piece.moved(lambda point: on_jacket(point.x, point.y, point.z + 0.002)) for piece in (pouch, flap)]


def jacket() -> list[Part]:
    buttons = [blob(on_jacket(0.0, y, 0.007), Vec3(0.012, 0.012, 0.006), CREAM, 8, 4) for y in (0.85, 0.935, 1.02)]
    pocket = _left_pocket()
    surfaces = [_shell(), _placket(), *buttons, *pocket, *(piece.mirrored() for piece in pocket)]
    return [bind(surface, torso_weights) for surface in surfaces]
