#pragma once

#include "core/base/json.h"
#include "core/base/transform.h"

#include <QTest>

/// Passes if two numbers, vectors, rotations or matrices are within `tolerance` of each other.
#define VERIFY_WITHIN(actual, expected, tolerance)                                                                     \
    do {                                                                                                               \
        const double gap = playset::test::gapBetween(actual, expected);                                                \
        QVERIFY2(gap <= (tolerance), qPrintable(QStringLiteral("off by %1").arg(gap)));                                \
    } while (false)

#define VERIFY_NEAR(actual, expected) VERIFY_WITHIN(actual, expected, 1e-4)

template <>
inline char* QTest::toString(const std::string& t) {
    return qstrdup(t.c_str());
}

namespace playset::test {

double gapBetween(double first, double second);
double gapBetween(const glm::dvec3& first, const glm::dvec3& second);
/// A quaternion and its negative are one rotation.
double gapBetween(const glm::dquat& first, const glm::dquat& second);
double gapBetween(const glm::dmat4& first, const glm::dmat4& second);

/// Codes and pointers, in order: "wrong-type /clips/0/speed, warning unknown-field /colour".
std::string places(const Diagnostics& diagnostics);
/// Whether one of the messages holds the words.
bool mentions(const Diagnostics& diagnostics, std::string_view words);

/// Tests write JSON with single quotes, which need no escapes.
std::string jsonText(std::string singleQuoted);
/// Throws if it is not valid.
Json jsonOf(const std::string& singleQuoted);
/// `count` items with commas between them. In each, # stands for its number.
std::string repeatedItems(std::size_t count, const std::string& item);

/// A table whose rows each give an input, the `places` expected of it, and words that a message must hold.
void addVerdictColumns();
void addVerdictRow(const char* name, const std::string& input, const std::string& expectedPlaces,
                   const std::string& words = "");
std::string rowInput();
void verifyRowVerdict(const Diagnostics& diagnostics);

} // namespace playset::test
