"""A cap of hair with sculpted locks laid over it."""

from __future__ import annotations

from curves import Curve, arch, spaced
from head import CENTER, on_skull
from palette import HAIR
from shapes import Section, Surface, around, loft, tube
from skinning import Mesh, bind_rigidly
from vectors import Y_AXIS, Vec3

# The polar angle at which the hair ends, by azimuth: high over the brow and the ears, low at the nape.
_HAIRLINE = Curve((0.0, 48.0), (40.0, 54.0), (72.0, 84.0), (92.0, 86.0), (118.0, 120.0), (180.0, 134.0))
_LOCK_GIRTH = Curve((0.0, 0.45), (0.42, 1.0), (1.0, 0.0), start_slope=2.0, end_slope=-3.2)

# Azimuth, polar angle and height above the scalp.
_Place = tuple[float, float, float]

# Each lock is its root, middle and tip, then its half width.
_FRINGE: list[tuple[_Place, _Place, _Place, float]] = [
    ((-42, 20, 0.016), (-6, 42, 0.026), (22, 70, 0.008), 0.050),
    ((-25, 12, 0.016), (28, 38, 0.028), (52, 72, 0.012), 0.050),
    ((10, 8, 0.012), (60, 42, 0.026), (74, 84, 0.020), 0.046),
    ((-45, 24, 0.014), (-28, 46, 0.022), (-9, 68, 0.007), 0.036),
    ((-42, 20, 0.014), (-54, 46, 0.026), (-56, 77, 0.011), 0.042),
    ((-60, 16, 0.012), (-84, 48, 0.024), (-84, 84, 0.026), 0.044),
    ((70, 56, 0.010), (72, 84, 0.010), (69, 108, 0.003), 0.022),
    ((-70, 56, 0.010), (-72, 84, 0.010), (-69, 108, 0.003), 0.022),
]


def _cap() -> Surface:
    def ring(share: float, lift: float) -> list[Vec3]:
        return [on_skull(azimuth, share * _HAIRLINE(min(azimuth, 360.0 - azimuth)), lift) for azimuth in around(28)]

    rings = [ring(1.0, -0.005), ring(0.97, 0.012), *(ring(share, 0.021) for share in spaced(0.84, 0.17, 5))]
    return loft([*rings, [on_skull(0.0, 0.0, 0.021)]], [HAIR] * len(rings))


def _lock(root: _Place, middle: _Place, tip: _Place, half_width: float) -> Surface:
    sections = []
    for along in (0.0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.89, 1.0):
        center = on_skull(*(arch(root[axis], middle[axis], tip[axis], along) for axis in range(3)))
        girth = half_width * _LOCK_GIRTH(along)
        sections.append(Section(center, girth, 0.42 * girth, center - CENTER, HAIR))
    return tube(sections, 8)


def _tuft(middle: Vec3, tip: Vec3, half_width: float) -> Surface:
    root = on_skull(-120.0, 10.0, 0.0)
    sections = []
    for along in spaced(0.0, 1.0, 7):
        center = root + Vec3(*(arch(0.0, bend, end, along) for bend, end in zip(middle, tip)))
        girth = half_width * _LOCK_GIRTH(along)
        sections.append(Section(center, 0.75 * girth, girth, tip.cross(Y_AXIS), HAIR))
    return tube(sections, 8)


def hair() -> Mesh:
    back = [_lock((azimuth, 22.0, 0.008), (azimuth, 0.6 * end, 0.020), (azimuth + 5.0, end, 0.024), 0.052)
            for azimuth, end in ((112.0, 112.0), (145.0, 128.0), (178.0, 132.0), (211.0, 128.0), (242.0, 112.0))]
    # Three ways apart, so that the tuft has an outline from every side.
    tufts = [_tuft(Vec3(0.018, 0.050, -0.002), Vec3(0.082, 0.068, -0.010), 0.022),
             _tuft(Vec3(-0.008, 0.042, 0.014), Vec3(-0.040, 0.056, 0.054), 0.018),
             _tuft(Vec3(-0.010, 0.036, -0.016), Vec3(-0.036, 0.046, -0.056), 0.017)]
    surfaces = [_cap(), *(_lock(*lock) for lock in _FRINGE), *back, *tufts]
    return Mesh("Hair", [bind_rigidly(surface, "Head") for surface in surfaces])
