"""Smooth surfaces, each made by joining a series of rings."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from curves import spaced
from palette import Material
from vectors import ORIGIN, Vec3, cos, sin


class Triangle(NamedTuple):
    corners: tuple[int, int, int]
    material: Material


@dataclass(frozen=True)
class Surface:
    points: list[Vec3]
    triangles: list[Triangle]

    def moved(self, move: Callable[[Vec3], Vec3]) -> Surface:
        return Surface([move(point) for point in self.points], self.triangles)

    def mirrored(self) -> Surface:
        rewound = [Triangle((first, third, second), material) for (first, second, third), material in self.triangles]
        return Surface([point.mirrored() for point in self.points], rewound)

    def normals(self) -> list[Vec3]:
        sums = [ORIGIN] * len(self.points)
        for corners, _ in self.triangles:
            first, second, third = (self.points[corner] for corner in corners)
            area_normal = (second - first).cross(third - first)
            for corner in corners:
                sums[corner] += area_normal
        return [total.unit() for total in sums]


def loft(rings: Sequence[Sequence[Vec3]], materials: Sequence[Material]) -> Surface:
    """Joins each ring to the next with a band of that ring's material.

    Rings run anticlockwise as seen from the last one. A ring of one point closes the surface.
    """
    points = [point for ring in rings for point in ring]
    triangles = []
    start = 0
    for ring, following, material in zip(rings, rings[1:], materials):
        following_start = start + len(ring)
        for step in range(max(len(ring), len(following))):
            near, near_next = (start + index % len(ring) for index in (step, step + 1))
            far, far_next = (following_start + index % len(following) for index in (step, step + 1))
            for corners in ((near, near_next, far_next), (near, far_next, far)):
                if len(set(corners)) == 3:
                    triangles.append(Triangle(corners, material))
        start = following_start
    return Surface(points, triangles)


def around(segments: int) -> list[float]:
    return [360.0 * step / segments for step in range(segments)]


def _squared_off(value: float, roundness: float) -> float:
    return math.copysign(abs(round(value, 12)) ** roundness, value)


class Level(NamedTuple):
    """A horizontal ellipse; one of no width is a point."""

    y: float
    half_width: float
    half_depth: float
    material: Material
    z: float = 0.0


def stack(levels: Sequence[Level], segments: int, x: float = 0.0, roundness: float = 1.0) -> Surface:
    """A surface through levels given from the bottom up. A roundness below 1 makes them boxier."""
    rings = [[Vec3(x + level.half_width * _squared_off(sin(angle), roundness), level.y,
                   level.z + level.half_depth * _squared_off(cos(angle), roundness))
              for angle in around(segments if level.half_width else 1)] for level in levels]
    return loft(rings, [level.material for level in levels])


def blob(center: Vec3, radii: Vec3, material: Material, segments: int, bands: int, roundness: float = 1.0) -> Surface:
    """An ellipsoid, or with a roundness below 1 a cushion."""
    levels = []
    for latitude in spaced(-90.0, 90.0, bands + 1):
        girth = _squared_off(cos(latitude), roundness)
        height = center.y + radii.y * _squared_off(sin(latitude), roundness)
        levels.append(Level(height, radii.x * girth, radii.z * girth, material, center.z))
    return stack(levels, segments, center.x, roundness)


class Section(NamedTuple):
    """An ellipse across a path, whose thickness is measured towards `facing`; one of no width is a point."""

    center: Vec3
    half_width: float
    half_thickness: float
    facing: Vec3
    material: Material


def tube(sections: Sequence[Section], segments: int, roundness: float = 1.0) -> Surface:
    rings = []
    for index, section in enumerate(sections):
        before, after = sections[max(index - 1, 0)], sections[min(index + 1, len(sections) - 1)]
        along = (after.center - before.center).unit()
        out = section.facing.square_to(along)
        across = along.cross(out)
        rings.append([section.center + out * (section.half_thickness * _squared_off(cos(angle), roundness))
                      + across * (section.half_width * _squared_off(sin(angle), roundness))
                      for angle in around(segments if section.half_width else 1)])
    return loft(rings, [section.material for section in sections])
