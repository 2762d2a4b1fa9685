#pragma once

#include "core/rig/rig_clip.h"
#include "widgets/tab/editor.h"

#include <QObject>

namespace playset {

class TabArea;

/// The ways to a new rig clip: blank, from one of a model's own clips, or from a .riganim.
class ClipFlow : public QObject {
    Q_OBJECT

public:
    ClipFlow(Editor& editor, TabArea& tabs) : editor_(editor), tabs_(tabs) {}

    /// The model must be loaded.
    void createBlank(const Path& model);
    /// With no names, it asks which of the model's clips.
    void convert(const Path& model, const Names& clips);
    /// It asks for the file if none is given, and then for the model.
    void importRiganim(std::optional<Path> file);

Q_SIGNALS:
    /// What was left out, or why nothing was made.
    void attempted(const playset::Diagnostics& diagnostics);

private:
    void open(const QString& label, const Path& model, RigClip clip, const std::string& name);
    [[nodiscard]] std::optional<Path> chooseModel(const Path& file) const;
    void importOnto(const Path& file, const Path& model);

    Editor& editor_;
    TabArea& tabs_;
};

} // namespace playset
