#pragma once

#include <rapidcheck.h>

#include <functional>
#include <string>

/// RapidCheck, with its generators compiled once. Inside a property, each call draws a value that can shrink.
namespace playset::test {

/// The same cases on every run, unless RC_PARAMS asks for others.
bool alwaysHolds(const std::function<void()>& property);

/// From 0 up to, but not including, `count`.
std::size_t anyBelow(std::size_t count);
bool anyBool();
double anyBetween(double low, double high);
std::string anyBytes();

template <class Value>
Value anyOf(std::initializer_list<Value> values) {
    return values.begin()[anyBelow(values.size())];
}

} // namespace playset::test
