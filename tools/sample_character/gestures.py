"""The clips played on the spot, as functions of seconds. All of them start and end in the same stance."""

from __future__ import annotations

from dataclasses import replace

from curves import Curve, arch, bump, cycle, ease, mix
from footing import Foot, planted, solve_leg
from pose import Arm, Pose
from skeleton import LEFT, RIGHT, SIDES, Side
from vectors import Vec3, euler, sin

IDLE_SECONDS = 3.0

_STANCE_HALF_WIDTH = 0.105
_STANCE_TOE_OUT = 8.0
# Soft knees leave the hips room to shift without lifting a foot.
_STANCE_HEIGHT = -0.005


def _footprint(side: Side) -> Vec3:
    return Vec3(x=side.sign * _STANCE_HALF_WIDTH)


def _standing(side: Side, pitch: float = 0.0) -> Foot:
    return planted(_footprint(side), side.sign * _STANCE_TOE_OUT, pitch)


def _blink(start: float, seconds: float) -> float:
    return Curve((0.0, 0.0), (2 / 30, 1.0), (3 / 30, 1.0), (7 / 30, 0.0))(seconds - start)


def idle(seconds: float) -> Pose:
    pose = Pose()
    phase = seconds / IDLE_SECONDS
    shift = sin(360.0 * phase)
    breath = bump(0.0, 0.5, phase) + bump(0.5, 1.0, phase)
    glance = Curve((0.2, 0.0), (0.8, 1.0), (1.5, 0.9), (2.1, -0.5), (2.4, -0.45), (3.0, 0.0))(seconds)
    pose.move_hips(Vec3(0.016 * shift, _STANCE_HEIGHT - 0.003 * shift * shift), yaw=1.5 * shift, roll=1.6 * shift)
    pose.bend_back(pitch=-2.2 * breath, yaw=2.0 * glance, roll=-2.4 * shift)
    pose.turn_head(pitch=1.0 * breath, yaw=8.0 * glance, roll=-2.0 * glance)
    for side in SIDES:
        pose.set_arm(side, Arm().towards(Arm(forward=-4.5, outward=16.0, elbow=19.0, shrug=2.2), breath))
        solve_leg(pose, side, _standing(side))
    pose.swing_scarf(1.5 * breath, 1.5 * breath, 1.5 * shift)
    pose.expression["Blink"] = _blink(1.6, seconds)
    return pose


def wave(seconds: float) -> Pose:
    pose = Pose()
    lean = ease(0.0, 0.45, seconds) * ease(2.0, 1.45, seconds)
    raised = ease(0.03, 0.48, seconds) * ease(1.97, 1.47, seconds)
    bent = ease(0.0, 0.32, seconds) * ease(2.0, 1.62, seconds)
    waving = ease(0.25, 0.5, seconds) * ease(1.7, 1.4, seconds)

    def flap(delay: float) -> float:
        return waving * cycle((seconds - 0.55 - delay) / 0.42)

    pose.move_hips(Vec3(-0.014 * lean, _STANCE_HEIGHT - 0.002 * lean - 0.001 * flap(0.05)), roll=-1.5 * lean)
    pose.bend_back(pitch=-3.0 * lean, yaw=-5.0 * lean, roll=-4.0 * lean + 0.8 * flap(0.0))
    pose.turn_head(pitch=-2.0 * lean, yaw=4.0 * lean, roll=-5.0 * lean + 1.0 * flap(0.08))
    greeting = Arm(forward=22.0, outward=86.0 + 4.0 * flap(-0.04), twist_out=66.0, shrug=9.0,
                   wrist_back=10.0, wrist_to_thumb=17.0 * flap(0.06))
    elbow = mix(Arm().elbow, 60.0, bent) + 17.0 * flap(0.0)
    pose.set_arm(RIGHT, replace(Arm().towards(greeting, raised), elbow=elbow))
    pose.set_arm(LEFT, Arm().towards(Arm(forward=-7.0, outward=25.0, elbow=22.0, wrist_back=8.0), lean))
    for side in SIDES:
        solve_leg(pose, side, _standing(side))
    pose.swing_scarf(3.0 * lean, 2.0 * lean, 4.0 * lean + 2.0 * flap(0.12))
    pose.expression["Smile"] = ease(0.05, 0.4, seconds) * ease(1.95, 1.55, seconds)
    return pose


# When each step starts and ends, then the turn and the extra room of the footprint on which it lands.
_TURN_STEPS = {LEFT: ((0.04, 0.35, 55.0, 0.025), (0.66, 0.96, 90.0, 0.0)), RIGHT: ((0.35, 0.67, 90.0, 0.0),)}


def _turning_foot(side: Side, seconds: float) -> Foot:
    turned = room = lift = 0.0
    for start, end, landing_turn, landing_room in _TURN_STEPS[side]:
        # The foot moves only once it is clear of the ground.
        progress = ease(start + 0.03, end - 0.03, seconds)
        turned, room = mix(turned, landing_turn, progress), mix(room, landing_room, progress)
        lift += bump(start, end, seconds)
    footprint = euler(yaw=turned).rotate(_footprint(side) + Vec3(side.sign * room, 0.036 * lift))
    return replace(planted(footprint, turned + side.sign * _STANCE_TOE_OUT, 12.0 * lift), toe_bend=5.0 * lift)


def turn(seconds: float) -> Pose:
    pose = Pose()
    pose.rotations["Root"] = euler(yaw=90.0 * ease(0.0, 1.0, seconds))
    effort = ease(0.0, 0.25, seconds) * ease(1.0, 0.75, seconds)
    # The head leads the turn, and the weight moves over whichever foot is down.
    lead = Curve((0.0, 0.0), (0.3, 1.0), (0.9, 0.0))(seconds)
    shift = Curve((0.0, 0.0), (0.17, -1.0), (0.51, 1.0), (0.81, -0.8), (1.0, 0.0))(seconds)
    pose.move_hips(Vec3(0.026 * shift, _STANCE_HEIGHT - 0.011 * effort), yaw=4.0 * lead, roll=1.5 * shift)
    pose.bend_back(pitch=2.0 * effort, yaw=11.0 * lead, roll=-2.5 * shift)
    pose.turn_head(yaw=24.0 * lead, roll=-2.0 * lead)
    for side in SIDES:
        trailing = Arm(forward=-3.0 - 10.0 * side.sign * shift, outward=22.0, elbow=26.0)
        pose.set_arm(side, Arm().towards(trailing, effort))
        solve_leg(pose, side, _turning_foot(side, seconds))
    pose.swing_scarf(7.0 * effort, 6.0 * effort, -7.0 * bump(0.1, 0.8, seconds) + 4.0 * bump(0.6, 1.0, seconds))
    pose.expression["Blink"] = _blink(0.1, seconds)
    return pose


_TAKE_OFF = 12 / 30
_TOUCH_DOWN = 25 / 30
_TIPTOE_HEIGHT = 0.025
_FLIGHT_RISE = 0.26


def _jump_height(seconds: float) -> float:
    flight_seconds = _TOUCH_DOWN - _TAKE_OFF
    speed = 4.0 * _FLIGHT_RISE / flight_seconds
    if seconds < _TAKE_OFF:
        return Curve((0.0, _STANCE_HEIGHT), (0.24, -0.16), (_TAKE_OFF, _TIPTOE_HEIGHT), end_slope=speed)(seconds)
    if seconds > _TOUCH_DOWN:
        return Curve((_TOUCH_DOWN, _TIPTOE_HEIGHT), (0.96, -0.125), (1.2, _STANCE_HEIGHT), start_slope=-speed)(seconds)
    return _TIPTOE_HEIGHT + arch(0.0, _FLIGHT_RISE, 0.0, (seconds - _TAKE_OFF) / flight_seconds)


def jump(seconds: float) -> Pose:
    pose = Pose()
    height = _jump_height(seconds)
    tuck = bump(_TAKE_OFF, _TOUCH_DOWN, seconds)
    fold = Curve((0.0, 0.0), (0.24, 1.0), (0.44, -0.15), (0.64, 0.2), (0.8, 0.1), (0.98, 0.8), (1.2, 0.0))(seconds)
    nod = Curve((0.0, 0.0), (0.26, -14.0), (0.46, -7.0), (0.8, 0.0), (0.94, -10.0), (1.06, -2.0), (1.2, 0.0))(seconds)
    pose.move_hips(Vec3(0.0, height, -0.05 * fold), pitch=15.0 * fold)
    pose.bend_back(pitch=15.0 * fold)
    pose.turn_head(pitch=nod)

    at_ease = Arm()
    forward = Curve((0.0, at_ease.forward), (0.22, -48.0), (0.48, 70.0), (0.68, 55.0), (0.96, 28.0),
                    (1.2, at_ease.forward))
    outward = Curve((0.0, at_ease.outward), (0.34, 20.0), (0.64, 64.0), (0.82, 52.0), (1.2, at_ease.outward))
    elbow = Curve((0.0, at_ease.elbow), (0.28, 14.0), (0.52, 52.0), (0.8, 30.0), (1.0, 42.0), (1.2, at_ease.elbow))
    airborne = bump(0.3, 1.0, seconds)
    arm = Arm(forward=forward(seconds), outward=outward(seconds), elbow=elbow(seconds), shrug=8.0 * airborne,
              twist_out=mix(at_ease.twist_out, 35.0, airborne))

    pitch = Curve((0.3, 0.0), (_TAKE_OFF, 36.0), (0.46, 42.0), (0.62, 26.0), (_TOUCH_DOWN, 32.0), (0.92, 0.0))
    clearance = max(0.0, height - _TIPTOE_HEIGHT) + 0.19 * tuck
    for side in SIDES:
        pose.set_arm(side, arm)
        foot = _standing(side, pitch(seconds))
        lifted = foot.ankle + Vec3(0.0, clearance, (0.025 * side.sign - 0.04) * tuck)
        solve_leg(pose, side, replace(foot, ankle=lifted, toe_bend=foot.toe_bend * (1.0 - tuck)))

    scarf = Curve((0.0, 0.0), (0.26, 20.0), (0.42, 0.0), (0.56, 4.0), (0.82, 48.0), (1.0, 8.0), (1.2, 0.0))
    pose.swing_scarf(scarf(seconds), 30.0 * bump(0.6, 1.08, seconds))
    pose.expression["Smile"] = ease(0.3, 0.5, seconds) * ease(1.15, 0.85, seconds)
    pose.expression["Blink"] = _blink(26 / 30, seconds)
    return pose
