"""Binds surfaces to joints and gathers them into named meshes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from shapes import Surface
from skeleton import LEFT, RIGHT
from vectors import Vec3

Weights = dict[str, float]


def blend(start: Weights, end: Weights, amount: float) -> Weights:
    return {joint: start.get(joint, 0.0) * (1.0 - amount) + end.get(joint, 0.0) * amount for joint in start | end}


def chain(first: str, *takeovers: tuple[str, float]) -> Weights:
    """Weights along a chain, where each joint takes the given share from all those before it."""
    weights = {first: 1.0}
    for joint, share in takeovers:
        weights = blend(weights, {joint: 1.0}, share)
    return weights


@dataclass(frozen=True)
class Part:
    surface: Surface
    normals: list[Vec3]
    weights: list[Weights]
    morph_offsets: dict[str, list[Vec3]] = field(default_factory=dict)


@dataclass(frozen=True)
class Mesh:
    name: str
    parts: list[Part]
    morph_names: tuple[str, ...] = ()


def bind(surface: Surface, weigh: Callable[[Vec3], Weights]) -> Part:
    return Part(surface, surface.normals(), [weigh(point) for point in surface.points])


def bind_rigidly(surface: Surface, joint: str) -> Part:
    return bind(surface, lambda _: {joint: 1.0})


def with_mirror_images(left_parts: list[Part]) -> list[Part]:
    def on_the_right(weights: Weights) -> Weights:
        return {joint.replace(LEFT.suffix, RIGHT.suffix): weight for joint, weight in weights.items()}

    return left_parts + [Part(part.surface.mirrored(), [normal.mirrored() for normal in part.normals],
                              [on_the_right(weights) for weights in part.weights]) for part in left_parts]
