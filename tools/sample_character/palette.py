"""The materials: mid tones throughout, so that the figure reads on both dark and light backgrounds."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    name: str
    srgb: int
    roughness: float = 0.8
    glows: bool = False

    def linear_color(self) -> list[float]:
        encoded = [(self.srgb >> shift & 0xFF) / 255.0 for shift in (16, 8, 0)]
        return [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in encoded]


SKIN = Material("Skin", 0xF8C6A0, 0.65)
BLUSH = Material("Blush", 0xF7A58E, 0.65)
HAIR = Material("Hair", 0x8F4A2B, 0.55)
INK = Material("Ink", 0x35201E, 0.4)
IRIS = Material("Iris", 0x2F8078, 0.3)
WHITE = Material("White", 0xFFFDF8, 0.3)
MOUTH = Material("Mouth", 0x7A2A2C, 0.6)
JACKET = Material("Jacket", 0xF5A92F, 0.7)
TRIM = Material("Trim", 0xDE8424, 0.75)
SCARF = Material("Scarf", 0xE0503F, 0.9)
TROUSERS = Material("Trousers", 0x33838F, 0.85)
CREAM = Material("Cream", 0xF1E4C8, 0.85)
LEATHER = Material("Leather", 0x95593A, 0.6)
CANVAS = Material("Canvas", 0x7FA062, 0.9)
FLAME = Material("Flame", 0xFFD27A, 0.4, glows=True)
