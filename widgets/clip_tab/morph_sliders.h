#pragma once

#include "core/rig/subject.h"

#include <QWidget>

namespace playset {

class ClipTab;
class SliderField;

/// A slider for each morph target of the selected mesh, or with none selected, of the whole character.
class MorphSliders : public QWidget {
    Q_OBJECT

public:
    explicit MorphSliders(ClipTab& tab);

    [[nodiscard]] bool hasMorphs() const { return !list().empty(); }
    void refresh();

private:
    struct Morph {
        Subject mesh;
        std::size_t target = 0;
        QString name;

        bool operator==(const Morph&) const = default;
    };

    [[nodiscard]] std::vector<Morph> list() const;
    void rebuild();

    ClipTab& tab_;
    std::vector<Morph> morphs_;
    std::vector<SliderField*> sliders_;
    QWidget* rows_ = nullptr;
};

} // namespace playset
