"""The joints and where they rest. Every joint has the identity as its rest rotation."""

from __future__ import annotations

from dataclasses import dataclass

from vectors import ORIGIN, Quat, Vec3, euler


@dataclass(frozen=True)
class Side:
    suffix: str
    sign: float

    def joint(self, name: str) -> str:
        return name + self.suffix

    def place(self, left_point: Vec3) -> Vec3:
        return Vec3(left_point.x * self.sign, left_point.y, left_point.z)


LEFT = Side(".L", 1.0)
RIGHT = Side(".R", -1.0)
SIDES = (LEFT, RIGHT)

ARM_SPREAD = 35.0
UPPER_ARM_LENGTH = 0.195
ARM_LENGTH = 0.375
SHOULDER = Vec3(0.148, 1.075, 0.0)

LEG_X = 0.088
HIP = Vec3(LEG_X, 0.75, 0.0)
KNEE = Vec3(LEG_X, 0.425, 0.008)
ANKLE = Vec3(LEG_X, 0.10, 0.0)
BALL = Vec3(LEG_X, 0.025, 0.11)
# The rearmost point of the sole that touches the ground, on which the foot rocks as it lands.
HEEL = Vec3(LEG_X, 0.0, -0.07)


def arm_rest_rotation(side: Side) -> Quat:
    """Turns an arm that hangs straight down into the A-pose."""
    return euler(roll=side.sign * ARM_SPREAD)


def on_left_arm(hanging: Vec3) -> Vec3:
    """The rest position of a point given from the shoulder of an arm that hangs straight down."""
    return SHOULDER + arm_rest_rotation(LEFT).rotate(hanging)


@dataclass(frozen=True)
class Joint:
    name: str
    parent: str | None
    position: Vec3


def _limbs(side: Side) -> list[Joint]:
    arm = [("Shoulder", Vec3(0.04, 1.10, 0.0)), ("UpperArm", SHOULDER),
           ("Forearm", on_left_arm(Vec3(y=-UPPER_ARM_LENGTH))), ("Hand", on_left_arm(Vec3(y=-ARM_LENGTH)))]
    leg = [("Thigh", HIP), ("Shin", KNEE), ("Foot", ANKLE), ("Toe", BALL)]
    joints = []
    for parent, chain in (("Chest", arm), ("Hips", leg)):
        for name, position in chain:
            joints.append(Joint(side.joint(name), parent, side.place(position)))
            parent = side.joint(name)
    return joints


# Parents come before their children.
JOINTS = [
    Joint("Root", None, ORIGIN),
    Joint("Hips", "Root", Vec3(0.0, 0.79, 0.0)),
    Joint("Spine", "Hips", Vec3(0.0, 0.88, 0.0)),
    Joint("Chest", "Spine", Vec3(0.0, 0.99, 0.0)),
    Joint("Neck", "Chest", Vec3(0.0, 1.15, 0.0)),
    Joint("Head", "Neck", Vec3(0.0, 1.22, 0.0)),
    *_limbs(LEFT),
    *_limbs(RIGHT),
    Joint("ScarfTail", "Chest", Vec3(0.055, 1.12, 0.125)),
    Joint("ScarfTip", "ScarfTail", Vec3(0.068, 1.03, 0.148)),
]
JOINT_INDEX = {joint.name: index for index, joint in enumerate(JOINTS)}


def joint_named(name: str) -> Joint:
    return JOINTS[JOINT_INDEX[name]]


def rest_translation(joint: Joint) -> Vec3:
    return joint.position - joint_named(joint.parent).position if joint.parent else joint.position
