#!/usr/bin/env python3
"""Checks that includes point one way: app, widgets, render, core, and within the core from folder to folder."""

import argparse
import re
import sys
from pathlib import Path

from includes import ROOT, Include, cpp_files, includes_of, resolve

CORE_WITHOUT_QT = ("base", "curves", "model", "gltf", "animset", "rig", "cutout", "path", "library", "scene",
                   "assets", "runtime")
CORE_WITH_QT = ("import", "export", "workspace")
# Each layer may include itself and those before it.
LAYERS = [f"core/{folder}" for folder in CORE_WITHOUT_QT + CORE_WITH_QT] + ["render", "widgets", "app"]

OPENGL = re.compile(r"(glad|GL|GLES\d?|EGL|OpenGL|KHR)/|(Qt\w+/)?(QOpenGL|qopengl)")
QT = re.compile(r"Q[A-Zt][\w/.]*|q[a-z0-9_]+\.h")


def layer_of(file: Path, root: Path) -> str:
    parts = file.relative_to(root).parts
    return "/".join(parts[:2]) if parts[0] == "core" else parts[0]


def library_fault(include: Include, layer: str, qt_core: Path) -> str | None:
    if not layer.startswith("core/"):
        return None
    if OPENGL.match(include.name):
        return "the core uses no OpenGL"
    if not QT.fullmatch(include.name):
        return None
    if layer.removeprefix("core/") not in CORE_WITH_QT:
        return f"{layer} uses no Qt"
    if not (qt_core / include.name.removeprefix("QtCore/")).is_file():
        return f"of Qt, {layer} uses QtCore alone"
    return None


def fault_of(include: Include, file: Path, root: Path, qt_core: Path) -> str | None:
    layer = layer_of(file, root)
    header = resolve(include, file, root)
    if header is None:
        return library_fault(include, layer, qt_core)
    other = layer_of(header, root)
    return None if other in LAYERS[:LAYERS.index(layer) + 1] else f"{layer} must not include {other}"


def faults(root: Path, qt_core: Path) -> list[str]:
    found = []
    for file in cpp_files(root):
        layer = layer_of(file, root)
        place = file.relative_to(root).as_posix()
        if layer in LAYERS:
            for include in includes_of(file):
                if fault := fault_of(include, file, root, qt_core):
                    found.append(f"{place}:{include.line}: {include.name}: {fault}")
        elif layer.startswith("core/"):
            found.append(f"{place}: {layer} has no place in the order of layers")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("qt_core", type=Path, help="the folder of QtCore's headers")
    found = faults(ROOT, parser.parse_args().qt_core)
    print("\n".join(found) or "All includes point the right way.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
