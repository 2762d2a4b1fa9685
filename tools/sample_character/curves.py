"""Smooth functions of one number, for both the outlines of shapes and the timing of motion."""

from __future__ import annotations

from bisect import bisect_right

from vectors import cos


def mix(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def ease(start: float, end: float, value: float) -> float:
    """Rises smoothly from 0 at `start` to 1 at `end`; either may be the greater."""
    amount = min(1.0, max(0.0, (value - start) / (end - start)))
    return amount * amount * (3.0 - 2.0 * amount)


def bump(start: float, end: float, value: float) -> float:
    """Rises smoothly to 1 midway between `start` and `end`, and is 0 outside them."""
    middle = (start + end) / 2
    return ease(start, middle, value) * ease(end, middle, value)


def cycle(phase: float, peak: float = 0.0, repeats: int = 1) -> float:
    """Swings between -1 and 1 `repeats` times per unit of phase, and is highest at `peak`."""
    return cos(360.0 * repeats * (phase - peak))


def spaced(start: float, end: float, count: int) -> list[float]:
    return [mix(start, end, index / (count - 1)) for index in range(count)]


class Curve:
    """A cubic through (input, output) keys that does not overshoot them and holds its value beyond its ends."""

    def __init__(self, *keys: tuple[float, float], start_slope: float = 0.0, end_slope: float = 0.0) -> None:
        self._inputs = [key[0] for key in keys]
        self._outputs = [key[1] for key in keys]
        chords = [(after[1] - before[1]) / (after[0] - before[0]) for before, after in zip(keys, keys[1:])]
        inner_slopes = [2.0 * before * after / (before + after) if before * after > 0.0 else 0.0
                        for before, after in zip(chords, chords[1:])]
        self._slopes = [start_slope, *inner_slopes, end_slope]

    def __call__(self, value: float) -> float:
        if value <= self._inputs[0]:
            return self._outputs[0]
        if value >= self._inputs[-1]:
            return self._outputs[-1]
        index = bisect_right(self._inputs, value) - 1
        span = self._inputs[index + 1] - self._inputs[index]
        done = (value - self._inputs[index]) / span
        left = 1.0 - done
        eased = mix(self._outputs[index], self._outputs[index + 1], ease(0.0, 1.0, done))
        return eased + span * done * left * (self._slopes[index] * left - self._slopes[index + 1] * done)


def arch(start: float, middle: float, end: float, amount: float) -> float:
    """The parabola through three values, at amounts 0, 0.5 and 1."""
    return mix(start, end, amount) + 4.0 * amount * (1.0 - amount) * (middle - (start + end) / 2)
