"""One instant of animation, with controls in the terms an animator would use."""

from __future__ import annotations

from dataclasses import astuple, dataclass, field

from curves import mix
from skeleton import JOINTS, Side, arm_rest_rotation, joint_named, rest_translation
from vectors import IDENTITY, ORIGIN, X_AXIS, Y_AXIS, Z_AXIS, Quat, Vec3, about, euler


@dataclass(frozen=True)
class Arm:
    """Degrees from hanging straight down, meaning the same on either side. The defaults are an arm at ease."""

    forward: float = -3.0
    outward: float = 17.0
    twist_out: float = -8.0
    elbow: float = 16.0
    wrist_back: float = -5.0
    wrist_to_thumb: float = 0.0
    shrug: float = 0.0

    def towards(self, other: Arm, amount: float) -> Arm:
        return Arm(*(mix(start, end, amount) for start, end in zip(astuple(self), astuple(other))))


@dataclass
class Pose:
    """Rotations are relative to the parent, and offsets are added to the rest translation."""

    rotations: dict[str, Quat] = field(default_factory=lambda: {joint.name: IDENTITY for joint in JOINTS})
    offsets: dict[str, Vec3] = field(default_factory=dict)
    expression: dict[str, float] = field(default_factory=dict)

    def translation(self, name: str) -> Vec3:
        return rest_translation(joint_named(name)) + self.offsets.get(name, ORIGIN)

    def world(self, name: str) -> tuple[Vec3, Quat]:
        parent = joint_named(name).parent
        position, rotation = self.world(parent) if parent else (ORIGIN, IDENTITY)
        return position + rotation.rotate(self.translation(name)), rotation * self.rotations[name]

    def move_hips(self, offset: Vec3, pitch: float = 0.0, yaw: float = 0.0, roll: float = 0.0) -> None:
        self.offsets["Hips"] = offset
        self.rotations["Hips"] = euler(pitch, yaw, roll)

    def bend_back(self, pitch: float = 0.0, yaw: float = 0.0, roll: float = 0.0) -> None:
        self.rotations["Spine"] = self.rotations["Chest"] = euler(pitch / 2, yaw / 2, roll / 2)

    def turn_head(self, pitch: float = 0.0, yaw: float = 0.0, roll: float = 0.0) -> None:
        self.rotations["Neck"] = euler(0.4 * pitch, 0.4 * yaw, 0.4 * roll)
        self.rotations["Head"] = euler(0.6 * pitch, 0.6 * yaw, 0.6 * roll)

    def swing_scarf(self, lift: float, tip_lift: float, leftwards: float = 0.0) -> None:
        self.rotations["ScarfTail"] = euler(pitch=-lift, roll=leftwards)
        self.rotations["ScarfTip"] = euler(pitch=-tip_lift, roll=leftwards)

    def set_arm(self, side: Side, arm: Arm) -> None:
        to_rest = arm_rest_rotation(side)
        to_hanging = to_rest.inverse()
        aim = (about(X_AXIS, -arm.forward) * about(Z_AXIS, side.sign * arm.outward)
               * about(Y_AXIS, side.sign * arm.twist_out))
        wrist = euler(pitch=-arm.wrist_to_thumb, roll=side.sign * arm.wrist_back)
        self.rotations[side.joint("Shoulder")] = euler(roll=side.sign * arm.shrug)
        self.rotations[side.joint("UpperArm")] = aim * to_hanging
        self.rotations[side.joint("Forearm")] = to_rest * euler(pitch=-arm.elbow) * to_hanging
        self.rotations[side.joint("Hand")] = to_rest * wrist * to_hanging
