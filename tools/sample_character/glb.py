"""The binary glTF container: packs numbers into accessors, and the document into chunks."""

from __future__ import annotations

import json
import struct
from collections.abc import Iterable
from typing import Any

Json = dict[str, Any]

UNSIGNED_BYTE = 5121
UNSIGNED_SHORT = 5123
FLOAT = 5126
VERTEX_DATA = 34962
INDEX_DATA = 34963

_STRUCT_CODES = {UNSIGNED_BYTE: "B", UNSIGNED_SHORT: "H", FLOAT: "f"}
_TYPE_NAMES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def tidy(values: Iterable[float]) -> list[float]:
    """Drops rounding noise and negative zeros, which vary with the platform's maths library."""
    return [round(value, 7) + 0 for value in values]


def _padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


class GlbWriter:
    def __init__(self) -> None:
        self._binary = bytearray()
        self._views: list[Json] = []
        self._accessors: list[Json] = []

    def accessor(self, elements: Iterable[Iterable[float]], component: int = FLOAT, target: int | None = None,
                 bounded: bool = False) -> int:
        """Stores the elements and returns the index of their accessor."""
        rows = [tidy(element) for element in elements]
        layout = struct.Struct(f"<{len(rows[0])}{_STRUCT_CODES[component]}")
        data = b"".join(layout.pack(*row) for row in rows)

        view: Json = {"buffer": 0, "byteOffset": len(self._binary), "byteLength": len(data)}
        if target is not None:
            view["target"] = target
        accessor: Json = {"bufferView": len(self._views), "componentType": component, "count": len(rows),
                          "type": _TYPE_NAMES[len(rows[0])]}
        if bounded:
            # Bounds must equal the values as stored, in single precision.
            columns = list(zip(*layout.iter_unpack(data)))
            accessor["min"] = [min(column) for column in columns]
            accessor["max"] = [max(column) for column in columns]

        self._binary += _padded(data, b"\0")
        self._views.append(view)
        self._accessors.append(accessor)
        return len(self._accessors) - 1

    def finish(self, document: Json) -> bytes:
        storage = {"accessors": self._accessors, "bufferViews": self._views,
                   "buffers": [{"byteLength": len(self._binary)}]}
        text = _padded(json.dumps(document | storage, separators=(",", ":")).encode(), b" ")
        chunks = b"".join(struct.pack("<I4s", len(data), kind) + data
                          for kind, data in ((b"JSON", text), (b"BIN\0", bytes(self._binary))))
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
