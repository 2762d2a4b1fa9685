"""Generates the props and checks that they suit each other and the sample character."""

import json
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

GENERATOR = Path(__file__).resolve().parents[2] / "tools" / "sample_character"


def points_in(contents: bytes) -> list[tuple[Any, ...]]:
    (text_length,) = struct.unpack_from("<I", contents, 12)
    document = json.loads(contents[20:20 + text_length])
    accessors = {primitive["attributes"]["POSITION"] for mesh in document["meshes"] for primitive in mesh["primitives"]}
    views = [document["bufferViews"][document["accessors"][index]["bufferView"]] for index in accessors]
    binary = contents[28 + text_length:]
    return [point for view in views
            for point in struct.iter_unpack("<3f", binary[view["byteOffset"]:][:view["byteLength"]])]


class SampleProps(unittest.TestCase):
    points: dict[str, list[tuple[Any, ...]]]

    @classmethod
    def setUpClass(cls) -> None:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, "-B", str(GENERATOR), str(Path(folder) / "pip.glb"), "--props"], check=True)
            cls.points = {path.stem: points_in(path.read_bytes()) for path in Path(folder).iterdir()}

    def span(self, name: str, axis: int) -> tuple[float, float]:
        values = [point[axis] for point in self.points[name]]
        return min(values), max(values)

    def test_the_leaf_fills_an_opening_that_pip_fits_through(self) -> None:
        width, height = self.span("door_leaf", 0)[1], self.span("door_leaf", 1)[1]
        self.assertFalse([(x, y) for x, y, _ in self.points["door_frame"] if 0 < x < width and y < height])
        self.assertLess(min(x for x, _, _ in self.points["door_frame"] if x > width) - width, 0.01)
        self.assertGreater(width, 2 * self.span("pip", 0)[1])
        self.assertGreater(height, self.span("pip", 1)[1] + 0.2)

    def test_each_origin_is_where_the_prop_stands_turns_or_hangs(self) -> None:
        self.assertEqual(self.span("door_frame", 1)[0], 0)
        self.assertAlmostEqual(self.span("door_leaf", 0)[0], 0, delta=0.02)
        for axis in (1, 2):
            self.assertAlmostEqual(sum(self.span("door_handle", axis)), 0, delta=1e-4)
        self.assertAlmostEqual(self.span("lantern", 1)[1], 0, delta=0.01)


if __name__ == "__main__":
    unittest.main()
