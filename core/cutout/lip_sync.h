#pragma once

#include "core/cutout/prepared_cutout.h"

namespace playset {

/// Rhubarb's shapes, which are the keys of the set "viseme". X is the mouth at rest.
enum class MouthShape : std::uint8_t { A, B, C, D, E, F, G, H, X };

constexpr auto enumNames(MouthShape /*tag*/) {
    return std::array<EnumName<MouthShape>, 9>{{{MouthShape::A, "A", Core::tr("A: closed, as in M")},
                                                {MouthShape::B, "B", Core::tr("B: teeth together, as in S")},
                                                {MouthShape::C, "C", Core::tr("C: open, as in “men”")},
                                                {MouthShape::D, "D", Core::tr("D: wide, as in “father”")},
                                                {MouthShape::E, "E", Core::tr("E: rounded, as in “off”")},
                                                {MouthShape::F, "F", Core::tr("F: puckered, as in “you”")},
                                                {MouthShape::G, "G", Core::tr("G: teeth on lip, as in F")},
                                                {MouthShape::H, "H", Core::tr("H: tongue up, as in L")},
                                                {MouthShape::X, "X", Core::tr("X: at rest")}}};
}

struct MouthCue {
    double start = 0; ///< Seconds.
    double end = 0;
    MouthShape shape = MouthShape::X;
    Kept kept;

    bool operator==(const MouthCue&) const = default;
};

enum class CueFormat : std::uint8_t { Json, Tsv };

/// One spoken line. No cue starts before the one above it.
struct LipSync {
    std::vector<MouthCue> cues;
    CueFormat format = CueFormat::Json;
    /// Such as Rhubarb's `metadata`.
    Kept kept;

    [[nodiscard]] double duration() const { return cues.empty() ? 0 : cues.back().end; }
    bool operator==(const LipSync&) const = default;
};

/// Tells JSON from TSV by the content. Reports every problem, and gives nothing if one is an error.
std::optional<LipSync> readLipSync(std::string_view bytes, const Reporter& file);
/// In the line's own format.
std::string writeLipSync(const LipSync& line);

/// The line as an animation of every node that has mouth shapes, ending on X. A shape without art is dropped, with a
/// warning.
std::shared_ptr<const PreparedAnimation> prepareSpeech(const PreparedCutout& cutout, const LipSync& line,
                                                       const Reporter& place);

} // namespace playset
