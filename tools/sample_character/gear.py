"""What an explorer carries: a scarf and a backpack."""

from __future__ import annotations

from curves import Curve, ease, mix, spaced
from palette import CANVAS, CREAM, LEATHER, SCARF
from shapes import Level, Section, Surface, blob, stack, tube
from skeleton import joint_named
from skinning import Mesh, Weights, bind, chain
from torso import around_jacket, on_jacket, torso_weights
from vectors import Z_AXIS, Vec3, euler


def _wrap() -> Surface:
    outline = [(1.122, 0.085), (1.124, 0.108), (1.142, 0.120), (1.162, 0.113), (1.169, 0.104), (1.182, 0.108),
               (1.200, 0.098), (1.204, 0.050)]
    folds = stack([Level(y, radius, radius * 0.96, SCARF, 0.004) for y, radius in outline], 20)
    return folds.moved(lambda point: point - Vec3(y=0.14 * point.z))


def _wrap_weights(point: Vec3) -> Weights:
    return chain("Chest", ("Neck", 0.7 * ease(1.14, 1.21, point.y)))


def _tail(tip_x: float, tip_y: float, lift: float) -> Surface:
    knot = joint_named("ScarfTail").position
    outline = [(0.0, 0.016, SCARF), (0.25, 0.026, SCARF), (0.5, 0.031, SCARF), (0.72, 0.034, CREAM),
               (0.82, 0.035, SCARF), (0.98, 0.035, SCARF), (1.0, 0.0, SCARF)]
    sections = []
    for along, half_width, material in outline:
        place = knot.towards(Vec3(tip_x, tip_y), along)
        center = Vec3(place.x, place.y, on_jacket(place.x, place.y, mix(0.032, lift, along)).z)
        sections.append(Section(center, half_width, 0.008, Z_AXIS + Vec3(x=2.5 * place.x), material))
    return tube(sections, 6, roundness=0.6)


def _tail_weights(point: Vec3) -> Weights:
    return chain("Chest", ("ScarfTail", ease(1.13, 1.08, point.y)), ("ScarfTip", ease(1.07, 0.99, point.y)))


def scarf() -> Mesh:
    knot = blob(joint_named("ScarfTail").position - Vec3(z=0.008), Vec3(0.034, 0.030, 0.030), SCARF, 10, 6)
    return Mesh("Scarf", [bind(_wrap(), _wrap_weights), bind(knot, _wrap_weights),
                          bind(_tail(0.056, 0.935, 0.032), _tail_weights),
                          bind(_tail(0.118, 0.985, 0.022), _tail_weights)])


def _left_strap() -> Surface:
    """From the foot of the bag, under the arm, up the chest and over the shoulder."""
    route = [(145.0, 0.90), (115.0, 0.905), (85.0, 0.92), (58.0, 0.955), (43.0, 1.02), (42.0, 1.09), (54.0, 1.128),
             (90.0, 1.148), (126.0, 1.128), (152.0, 1.04)]
    azimuth, height = (Curve(*enumerate(values)) for values in zip(*route))
    sections = []
    for along in spaced(0.0, len(route) - 1, 19):
        point, normal = around_jacket(azimuth(along), height(along))
        sections.append(Section(point + normal * 0.003, 0.017, 0.006, normal, LEATHER))
    return tube(sections, 6, roundness=0.5)


def _bedroll() -> Surface:
    half = [(0.150, 0.0, CANVAS), (0.158, 0.030, CREAM), (0.150, 0.046, CREAM), (0.095, 0.047, LEATHER),
            (0.070, 0.045, CREAM)]
    lower = [Level(-y, radius, radius, material) for y, radius, material in half]
    # A band takes the material of the level below it, so the mirrored materials are one level out of step.
    materials = [material for _, _, material in reversed(half[:-1])] + [CANVAS]
    upper = [Level(y, radius, radius, material) for (y, radius, _), material in zip(reversed(half), materials)]
    lying = euler(roll=90.0)
    return stack(lower + upper, 12).moved(lambda point: Vec3(0.0, 0.822, -0.192) + lying.rotate(point))


def backpack() -> Mesh:
    bag = blob(Vec3(0.0, 0.985, -0.172), Vec3(0.125, 0.128, 0.075), CANVAS, 12, 8, roundness=0.6)
    lid = blob(Vec3(0.0, 1.066, -0.176), Vec3(0.130, 0.056, 0.081), LEATHER, 12, 6, roundness=0.6)
    clasp = blob(Vec3(0.0, 1.02, -0.251), Vec3(0.016, 0.024, 0.008), CREAM, 6, 4, roundness=0.6)
    strap = _left_strap()
    # The load moves as one piece, between the two joints that carry it.
    load = [bind(surface, lambda _: {"Chest": 0.6, "Spine": 0.4}) for surface in (bag, lid, clasp, _bedroll())]
    return Mesh("Backpack", [*load, bind(strap, torso_weights), bind(strap.mirrored(), torso_weights)])
