#pragma once

#include "core/cutout/part_edits.h"
#include "widgets/inspector/form.h"

#include <QCoreApplication>

namespace playset {

class CutoutTab;
class CutoutView;

/// Builds the sections of a cutout tab's inspector. They refer to the tab, and outlive the builder.
class CutoutInspector {
    Q_DECLARE_TR_FUNCTIONS(playset::CutoutInspector)

public:
    explicit CutoutInspector(CutoutTab& tab);

    void addProblemSection() const;
    void addRigSections() const;
    void addPoseSections() const;
    void addSkinSections() const;
    void addAnimationSections(CutoutView& view) const;
    void addCharacterSection() const;

private:
    using Place = std::function<std::optional<std::size_t>()>;

    void addBoneSection() const;
    void addSlotSection() const;
    void addAttachmentSection() const;
    void addSwapSetSection() const;
    void addTrackSection(const Place& track) const;
    void addBreathSection() const;
    void addBlinkSection() const;

    /// Renaming goes through the edit that has uses follow.
    void addName(const Editable<std::string>& name, CutoutPart::Kind kind, const Place& place) const;
    /// The record at `place` in one of the character's lists, which the file has under `key`.
    template <class Part>
    [[nodiscard]] Records<Part> records(SharedList<Part> Cutout::*list, const char* key, const Place& place) const;

    CutoutTab& tab_;
    Form& form_;
};

} // namespace playset
