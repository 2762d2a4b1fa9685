#pragma once

#include "core/model/model.h"

#include <QDialog>

class QTreeWidgetItem;

namespace playset {

class PanelTree;

/// Ticks the bones of a layer's mask. Names that no model has come first, each with a way to relink it.
class MaskDialog : public QDialog {
    Q_OBJECT

public:
    /// The character's model has no `owner`. A part's has the clip's name for the part.
    struct Skeleton {
        std::string owner;
        std::shared_ptr<const Model> model;
    };

    MaskDialog(QWidget* parent, const std::vector<Skeleton>& skeletons, const Names& mask);

    /// Those that it had keep their order and spelling.
    [[nodiscard]] Names tickedBones() const;

private:
    void addSkeleton(const Skeleton& skeleton, const Names& mask);
    void addStray(const std::string& name, int row);

    PanelTree* tree_;
    Names before_;
    /// Each row that can be ticked, with its name in a mask.
    std::vector<std::pair<std::string, QTreeWidgetItem*>> bones_;
    std::vector<std::pair<std::string, QTreeWidgetItem*>> strays_;
};

} // namespace playset
