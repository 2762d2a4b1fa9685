#pragma once

#include "core/cutout/lip_sync.h"

#include <QCoreApplication>

namespace playset {

/// The line that a character is being tried with. It is kept in the descriptor's `metadata`, so that undo, saving and
/// recovery cover its edits.
struct StoredLine {
    LipSync cues;
    /// Either may be empty.
    Path cueFile;
    Path soundFile;

    bool operator==(const StoredLine&) const = default;
};

/// Paths are relative to `folder`, the descriptor's, unless that is empty. Nothing if the character has no line.
tl::expected<std::optional<StoredLine>, Text> storedLineOf(const Cutout& cutout, const Path& folder);
/// The rest of the metadata stays.
tl::expected<Cutout, Text> withStoredLine(Cutout cutout, const std::optional<StoredLine>& line, const Path& folder);

/// A failure names the file and the cause.
tl::expected<LipSync, Text> readCueFile(const Path& file);

/// By the extension alone. A character's descriptor is no cue file.
bool isCuePath(const Path& path);
bool isSoundPath(const Path& path);
/// The file of the same name that belongs with it; empty if there is none.
Path soundBeside(const Path& cues);
Path cuesBeside(const Path& sound);

struct LineDialogs {
    Q_DECLARE_TR_FUNCTIONS(playset::LineDialogs)

public:
    static std::optional<Path> chooseCues(QWidget* parent);
    static std::optional<Path> chooseSound(QWidget* parent);
};

} // namespace playset
