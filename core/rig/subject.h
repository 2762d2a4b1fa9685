#pragma once

#include "core/base/indices.h"
#include "core/rig/prepared_rig.h"

namespace playset {

/// Anything in a rig clip that can be selected and moved.
struct Subject {
    enum class Kind : std::uint8_t { Bone, Piece, Prop, Light, Camera, Chain, Pole };

    Kind kind = Kind::Bone;
    /// A bone's node, or the place in its list.
    std::size_t index = 0;
    /// The piece itself, or the one whose model has the bone.
    std::optional<PieceIndex> piece;

    static Subject of(const BoneIndex& bone) { return {Kind::Bone, bone.node, bone.piece}; }
    static Subject of(const PieceIndex& piece) { return {Kind::Piece, 0, piece}; }
    /// As one number, which is how a selection holds it.
    [[nodiscard]] std::size_t id() const;
    static Subject fromId(std::size_t id);

    [[nodiscard]] BoneIndex bone() const { return {piece, index}; }
    [[nodiscard]] bool isChain() const { return kind == Kind::Chain || kind == Kind::Pole; }
    auto operator<=>(const Subject&) const = default;
};

using Subjects = std::vector<Subject>;

/// Bones are looked for in `models`, a prepared form of the clip that may be an older one, or null.
bool exists(const Subject& subject, const RigClip& clip, const PreparedRig* models);
/// Null for a bone.
const Placed* recordOf(const RigClip& clip, const Subject& subject);
/// Of its record within the definition.
std::string pointerOf(const Subject& subject);

/// Nothing for what cannot be keyed.
std::optional<Target> targetOf(const PreparedRig& rig, const Subject& subject);
std::optional<Subject> subjectOf(const PreparedRig& rig, const Target& target);
/// Every joint of the character, and every object, part and IK chain.
Subjects keyableSubjects(const PreparedRig& rig);

/// Replaces the subject's record with a copy that `change` has altered, if that takes a record of its type.
template <class Change>
void updateRecord(RigClip& clip, const Subject& subject, const Change& change) {
    const auto update = [&]<class Record>(SharedList<Record>& list, std::size_t index) {
        if constexpr (std::invocable<Change, Record&>)
            list.update(index, change);
    };
    using enum Subject::Kind;
    const PieceIndex piece = subject.piece.value_or(PieceIndex());
    if (subject.kind == Piece && piece.part)
        clip.objects.update(piece.object, [&](RigObject& object) { update(object.parts, piece.part.value_or(0)); });
    else if (subject.kind == Piece)
        update(clip.objects, piece.object);
    else if (subject.kind == Prop)
        update(clip.props, subject.index);
    else if (subject.kind == Light || subject.kind == Camera)
        update(subject.kind == Light ? clip.lights : clip.cameras, subject.index);
    else if (subject.isChain())
        update(clip.chains, subject.index);
}

} // namespace playset
