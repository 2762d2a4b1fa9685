"""Generates the sample character and checks the written file, using none of the generator's own maths."""

from __future__ import annotations

import json
import math
import struct
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Sequence
from pathlib import Path
from typing import Any

GENERATOR = Path(__file__).resolve().parents[2] / "tools" / "sample_character"
DURATIONS = {"Idle": 3.0, "Walk": 1.0, "Run": 0.7, "Turn": 1.0, "Jump": 1.2, "Wave": 2.0}
SIDES = (".L", ".R")
REST = {"translation": (0.0, 0.0, 0.0), "rotation": (0.0, 0.0, 0.0, 1.0), "weights": (0.0, 0.0)}
TOUCHING = 0.0002

Vector = Sequence[float]


def generate() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "pip.glb"
        subprocess.run([sys.executable, "-B", str(GENERATOR), str(path)], check=True)
        return path.read_bytes()


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def rotate(quaternion: Vector, point: Vector) -> Vector:
    once = cross(quaternion, point)
    twice = cross(quaternion, once)
    return [point[axis] + 2.0 * (quaternion[3] * once[axis] + twice[axis]) for axis in range(3)]


class Model:
    def __init__(self, contents: bytes) -> None:
        self.contents = contents
        (text_length,) = struct.unpack_from("<I", contents, 12)
        self.document = json.loads(contents[20:20 + text_length])
        self._binary = contents[28 + text_length:]
        self.nodes = {node["name"]: node for node in self.document["nodes"]}
        names = [node["name"] for node in self.document["nodes"]]
        self.parents = {names[child]: name for name, node in self.nodes.items() for child in node.get("children", [])}
        skin = self.document["skins"][0]
        self.joints = [names[node] for node in skin["joints"]]
        self._inverse_binds = self.read(skin["inverseBindMatrices"])
        self.primitives = [primitive for mesh in self.document["meshes"] for primitive in mesh["primitives"]]
        self.times: dict[str, list[float]] = {}
        self.channels: dict[str, dict[tuple[str, str], list[Any]]] = {}
        for animation in self.document["animations"]:
            clip = animation["name"]
            self.times[clip] = [time for (time,) in self.read(animation["samplers"][0]["input"])]
            self.channels[clip] = {}
            for channel in animation["channels"]:
                values = self.read(animation["samplers"][channel["sampler"]]["output"])
                if channel["target"]["path"] == "weights":
                    values = [blink + smile for blink, smile in zip(values[::2], values[1::2])]
                self.channels[clip][names[channel["target"]["node"]], channel["target"]["path"]] = values

    def read(self, index: int) -> list[tuple[Any, ...]]:
        accessor = self.document["accessors"][index]
        view = self.document["bufferViews"][accessor["bufferView"]]
        width = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}[accessor["type"]]
        code = {5121: "B", 5123: "H", 5126: "f"}[accessor["componentType"]]
        return list(struct.iter_unpack(f"<{width}{code}", self._binary[view["byteOffset"]:][:view["byteLength"]]))

    def attribute(self, name: str) -> list[tuple[Any, ...]]:
        return [value for primitive in self.primitives for value in self.read(primitive["attributes"][name])]

    def keys(self, clip: str) -> range:
        return range(len(self.times[clip]))

    def value(self, clip: str, key: int, node: str, path: str) -> Vector:
        values = self.channels[clip].get((node, path))
        value: Vector = values[key] if values else self.nodes[node].get(path, REST[path])
        return value

    def to_world(self, clip: str, key: int, node: str, point: Vector) -> Vector:
        rotated = rotate(self.value(clip, key, node, "rotation"), point)
        moved = [a + b for a, b in zip(rotated, self.value(clip, key, node, "translation"))]
        return self.to_world(clip, key, self.parents[node], moved) if node in self.parents else moved

    def skinned(self, clip: str, key: int, position: Vector, joints: Sequence[int], weights: Vector) -> Vector:
        total = [0.0, 0.0, 0.0]
        for joint, weight in zip(joints, weights):
            if weight:
                local = [a + b for a, b in zip(position, self._inverse_binds[joint][12:15])]
                total = [a + weight * b for a, b in zip(total, self.to_world(clip, key, self.joints[joint], local))]
        return total


class SampleCharacterTest(unittest.TestCase):
    model: Model
    # By clip and side, where every vertex at the bottom of the sole is at every key.
    soles: dict[tuple[str, str], list[list[Vector]]]

    @classmethod
    def setUpClass(cls) -> None:
        model = cls.model = Model(generate())
        vertices = list(zip(*(model.attribute(name) for name in ("POSITION", "JOINTS_0", "WEIGHTS_0"))))
        cls.soles = {}
        for side in SIDES:
            sole = [vertex for vertex in vertices if vertex[0][1] < 0.01 and (vertex[0][0] > 0.0) == (side == ".L")]
            for clip in DURATIONS:
                cls.soles[clip, side] = [[model.skinned(clip, key, *vertex) for vertex in sole]
                                         for key in model.keys(clip)]

    def assert_near(self, actual: Vector, expected: Vector, message: object = None) -> None:
        self.assertLess(math.dist(actual, expected), 1e-5, message)

    def grounded(self, clip: str, side: str) -> list[bool]:
        return [min(point[1] for point in sole) < TOUCHING for sole in self.soles[clip, side]]

    def test_output_is_repeatable(self) -> None:
        self.assertTrue(generate() == self.model.contents)

    def test_stays_within_budget(self) -> None:
        triangles = sum(len(self.model.read(primitive["indices"])) for primitive in self.model.primitives) // 3
        self.assertTrue(6000 <= triangles <= 10000, triangles)
        self.assertLess(len(self.model.contents), 1_500_000)

    def test_stands_on_the_ground(self) -> None:
        heights = [position[1] for position in self.model.attribute("POSITION")]
        self.assertEqual(min(heights), 0.0)
        self.assertAlmostEqual(max(heights), 1.6, delta=0.02)

    def test_node_names_are_unique(self) -> None:
        self.assertEqual(len(self.model.nodes), len(self.model.document["nodes"]))

    def test_skeleton(self) -> None:
        chains = [["Root", "Hips", "Spine", "Chest", "Neck", "Head"]]
        for side in SIDES:
            chains.append(["Chest", *(name + side for name in ("Shoulder", "UpperArm", "Forearm", "Hand"))])
            chains.append(["Hips", *(name + side for name in ("Thigh", "Shin", "Foot", "Toe"))])
        for chain in chains:
            self.assertEqual([self.model.parents[name] for name in chain[1:]], chain[:-1])
        for joint in self.model.joints:
            self.assertNotIn("rotation", self.model.nodes[joint])

    def test_meshes_and_expressions(self) -> None:
        for name in ("Body", "Face", "Hair", "Scarf", "Backpack"):
            self.assertEqual(self.model.nodes[name]["skin"], 0)
        face = self.model.document["meshes"][self.model.nodes["Face"]["mesh"]]
        self.assertEqual(face["extras"]["targetNames"], ["Blink", "Smile"])
        self.assertEqual(max(blink for blink, _ in self.model.channels["Idle"]["Face", "weights"]), 1.0)
        self.assertEqual(max(smile for _, smile in self.model.channels["Wave"]["Face", "weights"]), 1.0)

    def test_weights_are_normalised_and_spare_the_root(self) -> None:
        for joints, weights in zip(self.model.attribute("JOINTS_0"), self.model.attribute("WEIGHTS_0")):
            self.assertEqual(sum(weights), 1.0)
            self.assertGreaterEqual(min(weights), 0.0)
            self.assertNotIn("Root", [self.model.joints[joint] for joint, weight in zip(joints, weights) if weight])

    def test_normals_are_unit(self) -> None:
        for normal in self.model.attribute("NORMAL"):
            self.assertAlmostEqual(math.hypot(*normal), 1.0, places=5)

    def test_clips_have_thirty_keys_a_second(self) -> None:
        self.assertEqual(list(self.model.times), list(DURATIONS))
        for clip, duration in DURATIONS.items():
            self.assert_near(self.model.times[clip], [key / 30 for key in range(round(duration * 30) + 1)], clip)

    def test_root_travels_at_constant_speed(self) -> None:
        for clip, duration in DURATIONS.items():
            distance = {"Walk": 1.2, "Run": 2.1}.get(clip, 0.0)
            for key, time in enumerate(self.model.times[clip]):
                expected = (0.0, 0.0, distance * time / duration)
                self.assert_near(self.model.value(clip, key, "Root", "translation"), expected, (clip, key))

    def test_only_turn_yaws_and_by_a_right_angle(self) -> None:
        self.assertEqual([clip for clip in DURATIONS if ("Root", "rotation") in self.model.channels[clip]], ["Turn"])
        self.assert_near(self.model.value("Turn", 0, "Root", "rotation"), REST["rotation"])
        self.assert_near(self.model.value("Turn", -1, "Root", "rotation"), (0.0, math.sqrt(0.5), 0.0, math.sqrt(0.5)))

    def test_clips_end_as_they_start(self) -> None:
        for clip, channels in self.model.channels.items():
            for (node, path), values in channels.items():
                if node != "Root":
                    self.assert_near(values[-1], values[0], (clip, node, path))

    def test_gestures_start_in_the_idle_stance(self) -> None:
        for clip in ("Turn", "Jump", "Wave"):
            for channel in self.model.channels[clip] | self.model.channels["Idle"]:
                self.assert_near(self.model.value(clip, 0, *channel), self.model.value("Idle", 0, *channel), channel)

    def test_rotations_never_flip_or_leap(self) -> None:
        for clip, channels in self.model.channels.items():
            for (node, path), values in channels.items():
                if path == "rotation":
                    closest = min(sum(a * b for a, b in zip(*pair)) for pair in zip(values, values[1:]))
                    self.assertGreater(closest, math.cos(math.radians(40.0 / 2)), (clip, node))

    def test_knees_are_hinges_that_stay_bent(self) -> None:
        for clip in DURATIONS:
            for side in SIDES:
                for x, y, z, w in self.model.channels[clip]["Shin" + side, "rotation"]:
                    self.assert_near((y, z), (0.0, 0.0), clip)
                    self.assertTrue(5.0 < 2.0 * math.degrees(math.atan2(x, w)) < 130.0, clip)

    def test_feet_never_sink(self) -> None:
        for name, keys in self.soles.items():
            self.assertGreater(min(point[1] for sole in keys for point in sole), -TOUCHING, name)

    def test_feet_do_not_slide(self) -> None:
        for name, keys in self.soles.items():
            slides = [math.dist(before, after) for soles in zip(keys, keys[1:]) for before, after in zip(*soles)
                      if max(before[1], after[1]) < TOUCHING]
            self.assertLess(max(slides), 0.002, name)

    def test_feet_are_fixed_while_standing(self) -> None:
        for clip in ("Idle", "Wave"):
            for side in SIDES:
                first, *others = self.soles[clip, side]
                self.assertLess(max(math.dist(*pair) for sole in others for pair in zip(first, sole)), 1e-5)

    def test_left_foot_lands_first_and_right_half_way(self) -> None:
        for clip in ("Walk", "Run"):
            period = len(self.model.times[clip]) - 1
            for side, expected in zip(SIDES, (0, math.ceil(period / 2))):
                down = self.grounded(clip, side)[:period]
                self.assertEqual([key for key in range(period) if down[key] and not down[key - 1]], [expected], clip)

    def test_only_run_and_jump_leave_the_ground(self) -> None:
        for clip in DURATIONS:
            supported = [left or right for left, right in zip(*(self.grounded(clip, side) for side in SIDES))]
            self.assertEqual(not all(supported), clip in ("Run", "Jump"), clip)


if __name__ == "__main__":
    unittest.main()
