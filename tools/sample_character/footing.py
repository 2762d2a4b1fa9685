"""Puts feet at places in the world, by two-bone inverse kinematics."""

from __future__ import annotations

import math
from dataclasses import dataclass

from pose import Pose
from skeleton import ANKLE, BALL, HEEL, HIP, KNEE, Side
from vectors import X_AXIS, Quat, Vec3, about, euler, shortest_arc

_THIGH = KNEE - HIP
_SHIN = ANKLE - KNEE
# A knee snaps as the leg nears full length, so a clip that asks for more than this is in error.
_LONGEST_REACH = 0.997 * (_THIGH.length() + _SHIN.length())


@dataclass(frozen=True)
class Foot:
    """Positive pitch lifts the heel, and positive toe bend turns the toes up from the sole."""

    ankle: Vec3
    yaw: float
    pitch: float
    toe_bend: float


def planted(footprint: Vec3, yaw: float, pitch: float = 0.0) -> Foot:
    """A foot rocked onto its heel or ball, which stays put. The footprint is under the ankle of the flat foot."""
    pivot = BALL if pitch > 0.0 else HEEL
    pivot_in_world = footprint + euler(yaw=yaw).rotate(pivot - Vec3(ANKLE.x, 0.0, ANKLE.z))
    return Foot(pivot_in_world + euler(pitch, yaw).rotate(ANKLE - pivot), yaw, pitch, max(pitch, 0.0))


def _bone_rotation(rest: Vec3, posed: Vec3, hinge: Vec3) -> Quat:
    """At rest both bones of a leg are square to X, which is therefore the hinge of the knee."""
    onto_hinge = shortest_arc(X_AXIS, hinge)
    start = onto_hinge.rotate(rest)
    return about(hinge, math.degrees(math.atan2(start.cross(posed).dot(hinge), start.dot(posed)))) * onto_hinge


def solve_leg(pose: Pose, side: Side, foot: Foot) -> None:
    """Sets the rotations of a leg; the root and the hips must be posed already."""
    hip, _ = pose.world(side.joint("Thigh"))
    _, hips_rotation = pose.world("Hips")
    reach = (foot.ankle - hip).length()
    if reach > _LONGEST_REACH:
        raise ValueError(f"{side.joint('Foot')} is {1000 * (reach - _LONGEST_REACH):.1f} mm out of reach")

    down_leg = (foot.ankle - hip).unit()
    # The knee points mostly where the toes do, and partly where the hips do.
    hinge = hips_rotation.rotate(X_AXIS).towards(euler(yaw=foot.yaw).rotate(X_AXIS), 0.7).square_to(down_leg)
    knee_along = (reach ** 2 + _THIGH.dot(_THIGH) - _SHIN.dot(_SHIN)) / (2.0 * reach)
    knee_out = math.sqrt(_THIGH.dot(_THIGH) - knee_along ** 2)
    knee = hip + down_leg * knee_along + down_leg.cross(hinge) * knee_out

    thigh = _bone_rotation(_THIGH, knee - hip, hinge)
    shin = _bone_rotation(_SHIN, foot.ankle - knee, hinge)
    pose.rotations[side.joint("Thigh")] = hips_rotation.inverse() * thigh
    pose.rotations[side.joint("Shin")] = thigh.inverse() * shin
    pose.rotations[side.joint("Foot")] = shin.inverse() * euler(foot.pitch, foot.yaw)
    pose.rotations[side.joint("Toe")] = euler(pitch=-foot.toe_bend)
