"""Walking and running. Phase runs from 0 to 1 over two steps, starting as the left foot lands."""

from __future__ import annotations

from dataclasses import dataclass, replace

from curves import Curve, cycle, ease
from footing import Foot, planted, solve_leg
from pose import Arm, Pose
from skeleton import LEFT, RIGHT, SIDES, Side
from vectors import Vec3

_TOE_OUT = 4.0
_LANDING_PHASE = {LEFT: 0.0, RIGHT: 0.5}


@dataclass(frozen=True)
class Gait:
    """The path of one foot, by the phase since it landed and in metres from the travelling root."""

    stride: float
    half_track: float
    landing_z: float
    lift_off: float
    pitch: Curve
    swing_heights: tuple[tuple[float, float], ...]
    swing_advances: tuple[tuple[float, float], ...]
    # The share of the ground's speed at which the foot is already drawing back as it lands.
    draw_back: float

    def _on_ground(self, side: Side, phase: float) -> Foot:
        footprint = Vec3(side.sign * self.half_track, 0.0, self.landing_z - self.stride * phase)
        return planted(footprint, side.sign * _TOE_OUT, self.pitch(phase))

    def _in_air(self, side: Side, phase: float) -> Foot:
        leaving, landing = self._on_ground(side, self.lift_off), self._on_ground(side, 0.0)
        instant = 1e-4
        velocity = (leaving.ankle - self._on_ground(side, self.lift_off - instant).ankle) * (1.0 / instant)
        height = Curve((self.lift_off, leaving.ankle.y), *self.swing_heights, (1.0, landing.ankle.y),
                       start_slope=max(velocity.y, 0.6))
        advance = Curve((self.lift_off, leaving.ankle.z), *self.swing_advances, (1.0, landing.ankle.z),
                        start_slope=velocity.z, end_slope=-self.draw_back * self.stride)
        x = leaving.ankle.towards(landing.ankle, ease(self.lift_off, 1.0, phase)).x
        toe_bend = leaving.toe_bend * ease(self.lift_off + 0.22, self.lift_off, phase)
        return Foot(Vec3(x, height(phase), advance(phase)), leaving.yaw, self.pitch(phase), toe_bend)

    def travel(self, pose: Pose, phase: float) -> None:
        """Carries the root forwards and places both legs under the hips."""
        pose.offsets["Root"] = Vec3(z=self.stride * phase)
        for side in SIDES:
            own_phase = (phase - _LANDING_PHASE[side]) % 1.0
            foot = self._on_ground(side, own_phase) if own_phase <= self.lift_off else self._in_air(side, own_phase)
            solve_leg(pose, side, replace(foot, ankle=foot.ankle + pose.offsets["Root"]))


_WALK = Gait(
    stride=1.2, half_track=0.082, landing_z=0.295, lift_off=0.57,
    pitch=Curve((0.0, -21.0), (0.12, 0.0), (0.29, 0.0), (0.45, 15.0), (0.57, 54.0), (0.65, 66.0), (0.82, 12.0),
                (1.0, -21.0)),
    swing_heights=((0.67, 0.215), (0.87, 0.135)), swing_advances=((0.79, -0.01),), draw_back=0.5)

_RUN = Gait(
    stride=2.1, half_track=0.074, landing_z=0.21, lift_off=0.27,
    pitch=Curve((0.0, -10.0), (0.06, 0.0), (0.11, 0.0), (0.27, 47.0), (0.48, 98.0), (0.72, 42.0), (0.92, -12.0),
                (1.0, -10.0)),
    swing_heights=((0.53, 0.40), (0.85, 0.235)), swing_advances=((0.40, -0.375), (0.68, -0.03), (0.91, 0.235)),
    draw_back=0.7)


def walk(phase: float) -> Pose:
    pose = Pose()
    twist, sway = cycle(phase), cycle(phase, peak=0.27)
    height = -0.0245 - 0.0165 * cycle(phase, peak=0.02, repeats=2)
    pose.move_hips(Vec3(0.016 * sway, height), pitch=2.0, yaw=-8.0 * twist, roll=2.5 * cycle(phase, peak=0.18))
    pose.bend_back(pitch=1.0 + 1.3 * cycle(phase, 0.1, 2), yaw=15.0 * cycle(phase, 0.02),
                   roll=-3.5 * cycle(phase, 0.2))
    pose.turn_head(pitch=-4.0 + 1.5 * cycle(phase, 0.2, 2), yaw=-6.0 * cycle(phase, 0.03), roll=1.5 * sway)
    for side in SIDES:
        # Each joint down the arm peaks a little later than the one above it.
        forwards = _LANDING_PHASE[side] + 0.52
        pose.set_arm(side, Arm(forward=-3.0 + 25.0 * cycle(phase, forwards), outward=16.0,
                               elbow=26.0 + 14.0 * cycle(phase, forwards + 0.07),
                               wrist_to_thumb=9.0 * cycle(phase, forwards + 0.16)))
    pose.swing_scarf(4.0 + 3.0 * cycle(phase, 0.4, 2), 5.0 + 5.0 * cycle(phase, 0.5, 2), 4.0 * cycle(phase, 0.45))
    _WALK.travel(pose, phase)
    return pose


def run(phase: float) -> Pose:
    pose = Pose()
    height = -0.036 - 0.034 * cycle(phase, peak=0.13, repeats=2)
    pose.move_hips(Vec3(0.009 * cycle(phase, 0.15), height, 0.01), pitch=9.0, yaw=-9.0 * cycle(phase, 0.9),
                   roll=2.5 * cycle(phase, 0.13))
    pose.bend_back(pitch=6.0 + 2.5 * cycle(phase, 0.18, 2), yaw=23.0 * cycle(phase, 0.9),
                   roll=-3.0 * cycle(phase, 0.15))
    pose.turn_head(pitch=-12.0 + 2.0 * cycle(phase, 0.26, 2), yaw=-12.0 * cycle(phase, 0.9))
    for side in SIDES:
        forwards = _LANDING_PHASE[side] + 0.4
        swing = cycle(phase, forwards)
        pose.set_arm(side, Arm(forward=-4.0 + 42.0 * swing, outward=19.0 - 3.0 * swing, twist_out=-12.0,
                               elbow=80.0 + 14.0 * cycle(phase, forwards + 0.06), shrug=2.0,
                               wrist_to_thumb=10.0 * cycle(phase, forwards + 0.15)))
    pose.swing_scarf(20.0 + 11.0 * cycle(phase, 0.48, 2), 16.0 + 18.0 * cycle(phase, 0.58, 2),
                     10.0 + 9.0 * cycle(phase, 0.1))
    _RUN.travel(pose, phase)
    return pose
