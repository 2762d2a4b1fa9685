#pragma once

#include "core/base/record.h"
#include "core/curves/curve.h"

namespace playset {

/// Takes `interpolation`, `tangents` and `brokenKeys` into a curve that has its frames and values.
/// If one is faulty, its key is given with the problem, and the curve is of no use.
using KeyFault = std::optional<std::pair<const char*, Problem>>;
KeyFault readKeyShapes(RecordReader& reader, Ease unlessGiven, Curve& curve);
void writeKeyShapes(RecordWriter& writer, Ease unlessGiven, const Curve& curve);

/// Reads those together with `frames` and `values`. A `width` of 0 is taken from the count of values.
/// Faulty keys are all kept as they were written, and give a curve without keys.
Curve readCurve(RecordReader& reader, std::size_t width, bool isQuaternion);
void writeCurve(RecordWriter& writer, const Curve& curve);

/// Keeps the fields of a curve as they are, with no verdict on them.
void keepCurve(RecordReader& reader);

} // namespace playset
