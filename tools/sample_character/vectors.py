"""Vectors and rotations in glTF's axes: X to the character's left, Y up, Z forwards. Angles are in degrees."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass


def sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def cos(degrees: float) -> float:
    return math.cos(math.radians(degrees))


@dataclass(frozen=True, slots=True)
class Vec3:
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __add__(self, other: Vec3) -> Vec3:
        return Vec3(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec3) -> Vec3:
        return Vec3(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vec3:
        return Vec3(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vec3) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec3) -> Vec3:
        return Vec3(self.y * other.z - self.z * other.y,
                    self.z * other.x - self.x * other.z,
                    self.x * other.y - self.y * other.x)

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> Vec3:
        return self * (1.0 / self.length())

    def square_to(self, axis: Vec3) -> Vec3:
        """The unit vector nearest to this one that is perpendicular to the unit vector `axis`."""
        return (self - axis * self.dot(axis)).unit()

    def towards(self, other: Vec3, amount: float) -> Vec3:
        return self + (other - self) * amount

    def mirrored(self) -> Vec3:
        return Vec3(-self.x, self.y, self.z)


ORIGIN = Vec3()
X_AXIS = Vec3(1.0, 0.0, 0.0)
Y_AXIS = Vec3(0.0, 1.0, 0.0)
Z_AXIS = Vec3(0.0, 0.0, 1.0)


@dataclass(frozen=True, slots=True)
class Quat:
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    w: float = 1.0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z, self.w))

    def __mul__(self, other: Quat) -> Quat:
        """The rotation that applies `other` first."""
        mine, theirs = Vec3(self.x, self.y, self.z), Vec3(other.x, other.y, other.z)
        axis = theirs * self.w + mine * other.w + mine.cross(theirs)
        return Quat(axis.x, axis.y, axis.z, self.w * other.w - mine.dot(theirs))

    def inverse(self) -> Quat:
        return Quat(-self.x, -self.y, -self.z, self.w)

    def rotate(self, vector: Vec3) -> Vec3:
        axis = Vec3(self.x, self.y, self.z)
        doubled = axis.cross(vector) * 2.0
        return vector + doubled * self.w + axis.cross(doubled)

    def signed_like(self, other: Quat) -> Quat:
        """The same rotation, written so that interpolating from `other` takes the short way."""
        if sum(mine * theirs for mine, theirs in zip(self, other)) >= 0.0:
            return self
        return Quat(-self.x, -self.y, -self.z, -self.w)


IDENTITY = Quat()


def about(axis: Vec3, degrees: float) -> Quat:
    scaled = axis * sin(degrees / 2)
    return Quat(scaled.x, scaled.y, scaled.z, cos(degrees / 2))


def euler(pitch: float = 0.0, yaw: float = 0.0, roll: float = 0.0) -> Quat:
    """Positive pitch bows forwards, positive yaw turns left and positive roll leans to the right."""
    return about(Y_AXIS, yaw) * about(X_AXIS, pitch) * about(Z_AXIS, roll)


def shortest_arc(start: Vec3, end: Vec3) -> Quat:
    """The least rotation between two unit vectors, which must not be opposite."""
    halfway = (start + end).unit()
    axis = start.cross(halfway)
    return Quat(axis.x, axis.y, axis.z, start.dot(halfway))
