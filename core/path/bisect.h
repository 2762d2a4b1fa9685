#pragma once

namespace playset {

/// Where a test that holds at `low` and fails at `high` turns, to the precision of the two.
template <class Test>
double bisect(double low, double high, const Test& holds) {
    for (int halving = 0; halving < 56; ++halving) {
        const double middle = (low + high) / 2;
        (holds(middle) ? low : high) = middle;
    }
    return high;
}

} // namespace playset
