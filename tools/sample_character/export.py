"""Describes the character, or a prop, as a glTF document. Joints are the first nodes, and meshes follow."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate

from character import Clip
from glb import INDEX_DATA, UNSIGNED_BYTE, UNSIGNED_SHORT, VERTEX_DATA, GlbWriter, Json, tidy
from palette import Material
from shapes import Surface
from skeleton import JOINT_INDEX, JOINTS, Joint, rest_translation
from skinning import Mesh, Weights
from vectors import IDENTITY, Vec3

_MAX_INFLUENCES = 4
# Whole multiples of a power of two sum to exactly 1 in single precision.
_WEIGHT_STEPS = 128


def _influences(weights: Weights) -> tuple[list[int], list[float]]:
    strongest = sorted(weights, key=lambda joint: -round(weights[joint], 7))[:_MAX_INFLUENCES]
    total = sum(weights[joint] for joint in strongest)
    steps = [round(_WEIGHT_STEPS * weights[joint] / total) for joint in strongest]
    steps[0] += _WEIGHT_STEPS - sum(steps)
    joints = [JOINT_INDEX[joint] if step else 0 for joint, step in zip(strongest, steps)]
    unused = [0] * (_MAX_INFLUENCES - len(joints))
    return joints + unused, [step / _WEIGHT_STEPS for step in steps + unused]


def _materials_of(meshes: Iterable[Mesh]) -> list[Material]:
    return list(dict.fromkeys(triangle.material for mesh in meshes for part in mesh.parts
                              for triangle in part.surface.triangles))


def _primitive(writer: GlbWriter, mesh: Mesh, material: Material) -> Json:
    numbering: dict[tuple[int, int], int] = {}
    indices = [numbering.setdefault((part_index, corner), len(numbering))
               for part_index, part in enumerate(mesh.parts)
               for triangle in part.surface.triangles if triangle.material == material
               for corner in triangle.corners]
    vertices = [(mesh.parts[part_index], corner) for part_index, corner in numbering]
    influences = [_influences(part.weights[corner]) for part, corner in vertices]
    primitive: Json = {
        "attributes": {
            "POSITION": writer.accessor((part.surface.points[corner] for part, corner in vertices),
                                        target=VERTEX_DATA, bounded=True),
            "NORMAL": writer.accessor((part.normals[corner] for part, corner in vertices), target=VERTEX_DATA),
            "JOINTS_0": writer.accessor((joints for joints, _ in influences), UNSIGNED_BYTE, VERTEX_DATA),
            "WEIGHTS_0": writer.accessor((weights for _, weights in influences), target=VERTEX_DATA),
        },
        "indices": writer.accessor(([index] for index in indices), UNSIGNED_SHORT, INDEX_DATA),
    }
    if mesh.morph_names:
        primitive["targets"] = [
            {"POSITION": writer.accessor((part.morph_offsets[name][corner] for part, corner in vertices),
                                         target=VERTEX_DATA, bounded=True)} for name in mesh.morph_names]
    return primitive


def _mesh(writer: GlbWriter, mesh: Mesh, materials: list[Material]) -> Json:
    primitives = [_primitive(writer, mesh, material) | {"material": materials.index(material)}
                  for material in _materials_of([mesh])]
    described: Json = {"name": mesh.name, "primitives": primitives}
    if mesh.morph_names:
        described["weights"] = [0.0] * len(mesh.morph_names)
        described["extras"] = {"targetNames": mesh.morph_names}
    return described


def _material(material: Material) -> Json:
    color = tidy(material.linear_color())
    described: Json = {"name": material.name,
                       "pbrMetallicRoughness": {"baseColorFactor": [*color, 1.0], "metallicFactor": 0.0,
                                                "roughnessFactor": material.roughness}}
    if material.glows:
        described["emissiveFactor"] = color
    return described


def _joint_node(joint: Joint) -> Json:
    node: Json = {"name": joint.name}
    if joint.parent:
        node["translation"] = tidy(rest_translation(joint))
    if children := [index for index, child in enumerate(JOINTS) if child.parent == joint.name]:
        node["children"] = children
    return node


def _skin(writer: GlbWriter, name: str) -> Json:
    inverse_binds = ([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *(joint.position * -1.0), 1] for joint in JOINTS)
    return {"name": name, "skeleton": 0, "joints": list(range(len(JOINTS))),
            "inverseBindMatrices": writer.accessor(inverse_binds)}


def _channels(clip: Clip, meshes: list[Mesh]) -> Iterator[tuple[int, str, list[list[float]]]]:
    """The node, path and values of every channel that leaves its rest value."""
    for node, joint in enumerate(JOINTS):
        translations = [tidy(pose.translation(joint.name)) for pose in clip.poses]
        if any(value != tidy(rest_translation(joint)) for value in translations):
            yield node, "translation", translations
        continuous = accumulate((pose.rotations[joint.name] for pose in clip.poses),
                                lambda previous, rotation: rotation.signed_like(previous))
        rotations = [tidy(rotation) for rotation in continuous]
        if any(value != tidy(IDENTITY) for value in rotations):
            yield node, "rotation", rotations
    for node, mesh in enumerate(meshes, len(JOINTS)):
        weights = [[pose.expression.get(name, 0.0)] for pose in clip.poses for name in mesh.morph_names]
        if any(weight != [0.0] for weight in weights):
            yield node, "weights", weights


def _animation(writer: GlbWriter, clip: Clip, meshes: list[Mesh]) -> Json:
    times = writer.accessor(([seconds] for seconds in clip.times), bounded=True)
    channels, samplers = [], []
    for index, (node, path, values) in enumerate(_channels(clip, meshes)):
        channels.append({"sampler": index, "target": {"node": node, "path": path}})
        samplers.append({"input": times, "output": writer.accessor(values), "interpolation": "LINEAR"})
    return {"name": clip.name, "channels": channels, "samplers": samplers}


def to_glb(name: str, meshes: list[Mesh], clips: list[Clip]) -> bytes:
    writer = GlbWriter()
    materials = _materials_of(meshes)
    mesh_nodes = [{"name": mesh.name, "mesh": index, "skin": 0} for index, mesh in enumerate(meshes)]
    return writer.finish({
        "asset": {"version": "2.0", "generator": "Playset sample character"},
        "scene": 0,
        "scenes": [{"name": name, "nodes": [0, *range(len(JOINTS), len(JOINTS) + len(meshes))]}],
        "nodes": [_joint_node(joint) for joint in JOINTS] + mesh_nodes,
        "skins": [_skin(writer, name)],
        "materials": [_material(material) for material in materials],
        "meshes": [_mesh(writer, mesh, materials) for mesh in meshes],
        "animations": [_animation(writer, clip, meshes) for clip in clips],
    })


def prop_to_glb(name: str, surfaces: list[Surface]) -> bytes:
    """One rigid mesh on one node."""
    writer = GlbWriter()
    vertices: list[tuple[Vec3, Vec3]] = []
    indices: dict[Material, list[list[int]]] = {}
    for surface in surfaces:
        for corners, material in surface.triangles:
            indices.setdefault(material, []).extend([len(vertices) + corner] for corner in corners)
        vertices += zip(surface.points, surface.normals())
    attributes = {"POSITION": writer.accessor((point for point, _ in vertices), target=VERTEX_DATA, bounded=True),
                  "NORMAL": writer.accessor((normal for _, normal in vertices), target=VERTEX_DATA)}
    primitives = [{"attributes": attributes, "indices": writer.accessor(rows, UNSIGNED_SHORT, INDEX_DATA),
                   "material": number} for number, rows in enumerate(indices.values())]
    return writer.finish({
        "asset": {"version": "2.0", "generator": "Playset sample character"},
        "scene": 0,
        "scenes": [{"name": name, "nodes": [0]}],
        "nodes": [{"name": name, "mesh": 0}],
        "materials": [_material(material) for material in indices],
        "meshes": [{"name": name, "primitives": primitives}],
    })
