"""The features, drawn flat in thin layers and laid on the head.

The face is drawn once for each expression, and the differences between the drawings are the morph targets.
"""

from __future__ import annotations

from collections.abc import Callable

from curves import mix, spaced
from head import face_normal, on_face
from palette import BLUSH, HAIR, INK, IRIS, MOUTH, SCARF, WHITE, Material
from shapes import Surface, Triangle, around, loft
from skeleton import SIDES, Side
from skinning import Mesh, Part
from vectors import Vec3, cos, sin

MORPH_NAMES = ("Blink", "Smile")

# Enough to keep flat triangles on a curved head from cutting through the layer above.
_LAYER = 0.0009
_EYE = Vec3(0.070, -0.008)
_EYE_HALF_WIDTH = 0.034
_EYE_HALF_HEIGHT = 0.039


def _oval(x: float, y: float, half_width: float, half_height: float, layer: int, material: Material,
          segments: int = 24) -> Surface:
    center = Vec3(x, y, layer * _LAYER)
    rim = [center + Vec3(half_width * cos(angle), half_height * sin(angle)) for angle in around(segments)]
    return loft([rim, [center]], [material])


def _stroke(edges: Callable[[float], tuple[Vec3, Vec3]], material: Material, columns: int, rows: int = 2) -> Surface:
    """Fills between the lower and upper points that `edges` gives for each place from -1 to 1 along X."""
    points = []
    for angle in spaced(-90.0, 90.0, columns):
        lower, upper = edges(sin(angle))
        points += [lower.towards(upper, amount) for amount in spaced(0.0, 1.0, rows)]
    triangles = []
    for corner in (column * rows + row for column in range(columns - 1) for row in range(rows - 1)):
        triangles += [Triangle((corner, corner + rows, corner + rows + 1), material),
                      Triangle((corner, corner + rows + 1, corner + 1), material)]
    return Surface(points, triangles)


def _rounded(along: float) -> float:
    """The height of a circle, stopping just short of nothing so that no triangle is degenerate."""
    return float((1.001 - along * along) ** 0.5)


def _closed_lid(x: float) -> float:
    return -0.020 + 0.016 * (x / _EYE_HALF_WIDTH) ** 2


def _eye(side: Side, blink: float) -> list[Surface]:
    def close(point: Vec3) -> Vec3:
        return Vec3(point.x, mix(point.y, _closed_lid(point.x), blink), point.z)

    def lash(along: float) -> tuple[Vec3, Vec3]:
        angle = 90.0 - 86.0 * along
        rim = close(Vec3(_EYE_HALF_WIDTH * cos(angle), _EYE_HALF_HEIGHT * sin(angle), 6 * _LAYER))
        outwards = Vec3(cos(angle), sin(angle)).towards(Vec3(0.3 * along, 1.0), blink)
        weight = 0.0012 + 0.0034 * _rounded(along) * (1.0 + 0.5 * along * side.sign)
        return rim - outwards * (0.6 * weight), rim + outwards * weight

    gaze = -0.0028 * side.sign
    eyeball = [_oval(0.0, 0.0, _EYE_HALF_WIDTH, _EYE_HALF_HEIGHT, 1, WHITE),
               _oval(gaze, 0.0015, 0.0282, 0.0362, 2, INK),
               _oval(gaze, -0.001, 0.0250, 0.0310, 3, IRIS),
               _oval(gaze, 0.006, 0.0215, 0.0255, 4, INK),
               _oval(gaze + 0.009, 0.015, 0.0085, 0.0092, 5, WHITE, 14),
               _oval(gaze - 0.010, -0.011, 0.0038, 0.0040, 5, WHITE, 10)]
    pieces = [*(piece.moved(close) for piece in eyeball), _stroke(lash, INK, 21)]
    return [piece.moved(lambda point: point + side.place(_EYE)) for piece in pieces]


def _brow(side: Side, blink: float, smile: float) -> Surface:
    def edges(along: float) -> tuple[Vec3, Vec3]:
        height = 0.060 - 0.007 * along * along - 0.003 * along * side.sign + 0.008 * smile - 0.005 * blink
        middle = Vec3(side.sign * 0.073 + 0.027 * along, height, 2 * _LAYER)
        weight = Vec3(y=0.0052 * _rounded(along) * (1.0 - 0.25 * along * side.sign))
        return middle - weight, middle + weight

    return _stroke(edges, HAIR, 11)


def _mouth(smile: float) -> list[Surface]:
    half_width = mix(0.043, 0.052, smile)

    def inside(along: float, depth: float, layer: float) -> Vec3:
        """Depth runs from 0 at the upper lip to 1 at the lower."""
        upper_lip = mix(-0.089, -0.080, smile) + mix(0.018, 0.014, smile) * along * along
        opening = mix(0.0075, 0.040, smile) * _rounded(along)
        return Vec3(half_width * along, upper_lip - opening * depth, layer * _LAYER)

    # Teeth and tongue have no height until the mouth opens.
    def teeth(along: float) -> tuple[Vec3, Vec3]:
        return inside(0.78 * along, 0.05 + 0.24 * smile * _rounded(along) ** 0.5, 3), inside(0.78 * along, 0.05, 3)

    def tongue(along: float) -> tuple[Vec3, Vec3]:
        return inside(0.55 * along, 0.93, 3), inside(0.55 * along, 0.93 - 0.36 * smile * _rounded(along), 3)

    lips = _stroke(lambda along: (inside(along, 1.0, 1.5), inside(along, 0.0, 1.5)), MOUTH, 21, rows=3)
    return [lips, _stroke(teeth, WHITE, 9), _stroke(tongue, SCARF, 9)]


def _drawing(blink: float = 0.0, smile: float = 0.0) -> list[Surface]:
    features = _mouth(smile)
    for side in SIDES:
        cheek = _oval(side.sign * 0.108, -0.066 + 0.005 * smile, 0.024, 0.016, 1, BLUSH)
        features += [*_eye(side, blink), _brow(side, blink, smile), cheek]
    return features


def _on_head(drawn: Surface) -> Surface:
    return drawn.moved(lambda point: on_face(point.x, point.y) + face_normal(point.x, point.y) * point.z)


def face() -> Mesh:
    parts = []
    for drawn, *expressions in zip(_drawing(), _drawing(blink=1.0), _drawing(smile=1.0)):
        surface = _on_head(drawn)
        offsets = {name: [moved - point for moved, point in zip(_on_head(expression).points, surface.points)]
                   for name, expression in zip(MORPH_NAMES, expressions)}
        normals = [face_normal(point.x, point.y) for point in drawn.points]
        parts.append(Part(surface, normals, [{"Head": 1.0} for _ in normals], offsets))
    return Mesh("Face", parts, MORPH_NAMES)
