"""Sleeves, hands, trousers and boots. The left ones are modelled and the right ones mirror them."""

from __future__ import annotations

from curves import ease
from palette import CREAM, JACKET, LEATHER, SKIN, TRIM, TROUSERS
from shapes import Level, Section, Surface, blob, stack, tube
from skeleton import ANKLE, ARM_LENGTH, BALL, HEEL, HIP, KNEE, LEG_X, UPPER_ARM_LENGTH, on_left_arm
from skinning import Part, Weights, bind, bind_rigidly, chain, with_mirror_images
from vectors import X_AXIS, Vec3


def _bind_arm(hanging: Surface) -> Part:
    # The round top of the sleeve turns whole in the shoulder, so a twist of the arm cannot pinch it.
    weights = [chain("UpperArm.L", ("Forearm.L", ease(0.055, -0.055, point.y + UPPER_ARM_LENGTH)),
                     ("Hand.L", ease(0.012, -0.022, point.y + ARM_LENGTH))) for point in hanging.points]
    resting = hanging.moved(on_left_arm)
    return Part(resting, resting.normals(), weights)


def _sleeve() -> Surface:
    outline = [(-0.350, 0.0, TRIM), (-0.364, 0.041, TRIM), (-0.355, 0.050, TRIM), (-0.328, 0.051, TRIM),
               (-0.322, 0.047, JACKET), (-0.26, 0.051, JACKET), (-0.222, 0.052, JACKET), (-0.195, 0.053, JACKET),
               (-0.168, 0.053, JACKET), (-0.13, 0.055, JACKET), (-0.05, 0.057, JACKET), (0.0, 0.055, JACKET),
               (0.027, 0.047, JACKET), (0.046, 0.028, JACKET), (0.053, 0.0, JACKET)]
    return stack([Level(y, radius, radius, material) for y, radius, material in outline], 14)


def _digit(base: Vec3, knuckle: Vec3, tip: Vec3, radius: float) -> Surface:
    pointing = (tip - knuckle).unit()
    outline = [(base, radius), (knuckle, radius * 1.04), (tip - pointing * radius, radius * 0.96),
               (tip - pointing * (radius * 0.3), radius * 0.66), (tip, 0.0)]
    return tube([Section(center, girth, girth, X_AXIS, SKIN) for center, girth in outline], 6)


def _hand() -> list[Surface]:
    """The palm faces the thigh and the thumb points forwards."""
    palm = stack([Level(-0.088, 0.0, 0.0, SKIN), Level(-0.080, 0.017, 0.040, SKIN), Level(-0.058, 0.024, 0.049, SKIN),
                  Level(-0.028, 0.026, 0.044, SKIN), Level(-0.003, 0.025, 0.030, SKIN),
                  Level(0.03, 0.027, 0.029, SKIN)], 10)
    fingers = [_digit(Vec3(0.002, -0.060, z * 0.95), Vec3(-0.002, -0.098, z * 1.08), Vec3(-0.016, -reach, z * 1.16),
                      0.0138) for z, reach in ((0.034, 0.131), (0.0115, 0.139), (-0.0115, 0.134), (-0.034, 0.122))]
    thumb = _digit(Vec3(-0.004, -0.022, 0.018), Vec3(-0.012, -0.044, 0.055), Vec3(-0.021, -0.076, 0.076), 0.0162)
    return [piece.moved(lambda point: point - Vec3(y=ARM_LENGTH)) for piece in (palm, thumb, *fingers)]


def _leg_weights(point: Vec3) -> Weights:
    return chain("Hips", ("Thigh.L", ease(HIP.y + 0.07, HIP.y - 0.08, point.y)),
                 ("Shin.L", ease(KNEE.y + 0.075, KNEE.y - 0.075, point.y)))


def _trouser_leg() -> Surface:
    turn_up = [Level(0.20, 0.0, 0.0, CREAM), Level(0.180, 0.060, 0.063, CREAM), Level(0.190, 0.071, 0.074, CREAM),
               Level(0.222, 0.072, 0.075, CREAM), Level(0.232, 0.062, 0.065, TROUSERS)]
    outline = [(0.25, 0.065, 0.002), (0.34, 0.067, 0.005), (0.39, 0.068, 0.006), (0.425, 0.069, 0.006),
               (0.46, 0.070, 0.006), (0.51, 0.073, 0.005), (0.62, 0.080, 0.002), (0.68, 0.083, 0.0),
               (0.72, 0.084, 0.0), (0.76, 0.081, 0.0), (0.81, 0.055, 0.0)]
    leg = stack(turn_up + [Level(y, radius, radius * 1.12, TROUSERS, z) for y, radius, z in outline], 14, LEG_X)

    def joined_at_the_top(point: Vec3) -> Vec3:
        return point - Vec3(x=0.05 * ease(0.60, 0.76, point.y) * ease(LEG_X + 0.05, LEG_X - 0.06, point.x))

    return leg.moved(joined_at_the_top)


def _boot_weights(point: Vec3) -> Weights:
    # Whatever lies ahead of the ball belongs wholly to the toe, or it would sink as the heel lifts.
    return chain("Foot.L", ("Toe.L", ease(BALL.z - 0.05, BALL.z, point.z)),
                 ("Shin.L", ease(ANKLE.y, ANKLE.y + 0.07, point.y) * ease(0.09, 0.06, point.z)))


def _boot() -> list[Surface]:
    middle = 0.055
    tread = middle - HEEL.z
    sole = [Level(0.0, 0.0, 0.0, CREAM, middle), Level(0.0, 0.062, tread, CREAM, middle),
            Level(0.009, 0.070, tread + 0.009, CREAM, middle), Level(0.030, 0.070, tread + 0.009, CREAM, middle),
            Level(0.037, 0.060, tread - 0.002, CREAM, middle)]
    upper = [Level(0.030, 0.064, 0.128, LEATHER, middle), Level(0.062, 0.066, 0.128, LEATHER, middle),
             Level(0.090, 0.061, 0.116, LEATHER, 0.047), Level(0.110, 0.055, 0.091, LEATHER, 0.027),
             Level(0.130, 0.051, 0.064, LEATHER, 0.006), Level(0.160, 0.050, 0.055, LEATHER),
             Level(0.205, 0.050, 0.053, LEATHER)]
    laces = [blob(Vec3(LEG_X, y, z), Vec3(0.032, 0.008, 0.010), CREAM, 8, 4)
             for y, z in ((0.112, 0.110), (0.125, 0.080))]
    return [stack(sole, 18, LEG_X, roundness=0.8), stack(upper, 18, LEG_X, roundness=0.85), *laces]


def arms() -> list[Part]:
    return with_mirror_images([_bind_arm(surface) for surface in (_sleeve(), *_hand())])


def legs() -> list[Part]:
    seat = blob(Vec3(0.0, 0.765, -0.004), Vec3(0.13, 0.085, 0.072), TROUSERS, 12, 6)
    left = [bind(_trouser_leg(), _leg_weights), *(bind(surface, _boot_weights) for surface in _boot())]
    return [bind_rigidly(seat, "Hips"), *with_mirror_images(left)]
