"""Things for Pip to handle, in metres.

The door's frame and leaf share their origin, on the floor under the hinge. The leaf spans +X and opens towards +Z.
The handle belongs at (0.86, 0.95, -0.025) on the leaf.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from curves import spaced
from palette import CREAM, FLAME, JACKET, LEATHER, SCARF, TRIM, TROUSERS, Material
from shapes import Level, Section, Surface, around, blob, loft, stack, tube
from vectors import X_AXIS, Y_AXIS, Z_AXIS, Vec3, cos, sin

OPENING_WIDTH = 0.95
OPENING_HEIGHT = 1.9
JAMB_WIDTH = 0.1
LEAF_THICKNESS = 0.05
CLEARANCE = 0.005


class Prop(NamedTuple):
    file: str
    name: str
    surfaces: list[Surface]


def _block(low: Vec3, high: Vec3, material: Material, bevel: float = 0.008) -> list[Surface]:
    """A box whose front and back edges are bevelled. Each face is a surface of its own, and so stays flat."""
    def ring(z: float, inset: float) -> list[Vec3]:
        left, right, bottom, top = low.x + inset, high.x - inset, low.y + inset, high.y - inset
        return [Vec3(left, bottom, z), Vec3(right, bottom, z), Vec3(right, top, z), Vec3(left, top, z)]

    def face(corners: Sequence[Vec3]) -> Surface:
        return loft([corners, [corners[0].towards(corners[2], 0.5)]], [material])

    rings = [ring(low.z, bevel), ring(low.z + bevel, 0.0), ring(high.z - bevel, 0.0), ring(high.z, bevel)]
    sides = [face([near[corner - 1], near[corner], far[corner], far[corner - 1]])
             for near, far in zip(rings, rings[1:]) for corner in range(4)]
    return [face(rings[0][::-1]), *sides, face(rings[-1])]


def _rod(path: Sequence[Vec3], radius: float, facing: Vec3, material: Material) -> Surface:
    """Through points in a plane that is square to `facing`, with rounded ends."""
    def cap(end: Vec3, before: Vec3) -> list[Section]:
        outwards = (end - before).unit() * radius
        return [Section(end + outwards * reach, radius * girth, radius * girth, facing, material)
                for reach, girth in ((0.7, 0.7), (1.0, 0.0))]

    middle = [Section(point, radius, radius, facing, material) for point in path]
    return tube([*cap(path[0], path[1])[::-1], *middle, *cap(path[-1], path[-2])], 12)


def _frame() -> list[Surface]:
    back, right, top = -0.14, OPENING_WIDTH + JAMB_WIDTH, OPENING_HEIGHT + JAMB_WIDTH
    return [*_block(Vec3(-JAMB_WIDTH, 0.0, back), Vec3(0.0, OPENING_HEIGHT, 0.0), CREAM),
            *_block(Vec3(OPENING_WIDTH, 0.0, back), Vec3(right, OPENING_HEIGHT, 0.0), CREAM),
            *_block(Vec3(-JAMB_WIDTH, OPENING_HEIGHT, back), Vec3(right, top, 0.0), CREAM),
            *_block(Vec3(-JAMB_WIDTH - 0.03, top, back - 0.03), Vec3(right + 0.03, top + 0.05, 0.03), LEATHER)]


def _leaf() -> list[Surface]:
    surfaces = _block(Vec3(CLEARANCE, CLEARANCE, -LEAF_THICKNESS),
                      Vec3(OPENING_WIDTH - CLEARANCE, OPENING_HEIGHT - CLEARANCE, 0.0), TROUSERS, 0.004)
    for left in (0.14, 0.52):
        for bottom, top in ((0.16, 0.82), (1.08, 1.74)):
            surfaces += _block(Vec3(left, bottom, -LEAF_THICKNESS - 0.014), Vec3(left + 0.29, top, 0.014),
                               TROUSERS, 0.014)
    hinges = [_rod([Vec3(y=height - 0.05), Vec3(y=height + 0.05)], 0.014, X_AXIS, JACKET) for height in (0.3, 1.6)]
    return surfaces + hinges


def _handle() -> list[Surface]:
    """A lever on each face of the leaf, pointing at the hinge."""
    surfaces = []
    for side in (1.0, -1.0):
        face = side * LEAF_THICKNESS / 2
        bend = [Vec3(0.025 * (cos(angle) - 1.0), 0.0, face + side * (0.03 + 0.025 * sin(angle)))
                for angle in spaced(0.0, 90.0, 5)]
        surfaces += [blob(Vec3(z=face), Vec3(0.038, 0.038, 0.012), TRIM, 20, 12),
                     _rod([Vec3(z=face), *bend, Vec3(-0.13, 0.0, bend[-1].z)], 0.013, Y_AXIS, JACKET)]
    return surfaces


def _lantern() -> list[Surface]:
    """It hangs from its origin, the top of the bail."""
    def turned(material: Material, *profile: tuple[float, float]) -> Surface:
        return stack([Level(y, radius, radius, material) for y, radius in profile], 20)

    bail = [Vec3(0.052 * cos(angle), 0.075 * (sin(angle) - 1.0), 0.0) for angle in spaced(-20.0, 200.0, 15)]
    bars = [_rod([Vec3(radius * sin(angle + 45.0), y, radius * cos(angle + 45.0))
                  for y, radius in ((-0.225, 0.052), (-0.195, 0.06), (-0.15, 0.06), (-0.115, 0.05))],
                 0.004, Vec3(cos(angle + 45.0), 0.0, -sin(angle + 45.0)), LEATHER) for angle in around(4)]
    return [_rod(bail, 0.006, Z_AXIS, LEATHER), *bars,
            turned(SCARF, (-0.12, 0.0), (-0.12, 0.058), (-0.114, 0.064), (-0.106, 0.06), (-0.085, 0.028),
                   (-0.072, 0.022), (-0.066, 0.016), (-0.065, 0.0)),
            blob(Vec3(y=-0.172), Vec3(0.052, 0.064, 0.052), FLAME, 20, 10, 0.8),
            turned(SCARF, (-0.26, 0.0), (-0.26, 0.06), (-0.254, 0.066), (-0.236, 0.064), (-0.222, 0.054),
                   (-0.22, 0.0))]


def props() -> list[Prop]:
    return [Prop("door_frame.glb", "DoorFrame", _frame()), Prop("door_leaf.glb", "DoorLeaf", _leaf()),
            Prop("door_handle.glb", "DoorHandle", _handle()), Prop("lantern.glb", "Lantern", _lantern())]
