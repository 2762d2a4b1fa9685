#include "tests/support/properties.h"

#include <QtGlobal>

#include <cmath>

namespace playset::test {

bool alwaysHolds(const std::function<void()>& property) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=300");
    return rc::check([&] { property(); });
}

std::size_t anyBelow(std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
}

bool anyBool() {
    return anyBelow(2) == 1;
}

double anyBetween(double low, double high) {
    constexpr std::size_t steps = 1'000'003;
    return std::lerp(low, high, static_cast<double>(anyBelow(steps + 1)) / steps);
}

std::string anyBytes() {
    std::string bytes(anyBelow(24), '\0');
    for (char& byte : bytes)
        byte = static_cast<char>(anyBelow(256));
    return bytes;
}

} // namespace playset::test
