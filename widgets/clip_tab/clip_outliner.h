#pragma once

#include "core/rig/subject.h"

#include <QWidget>

class QLineEdit;
class QTreeWidgetItem;

namespace playset {

class ClipTab;
class PanelTree;

/// The character's bones as they nest, then the clip's objects, props, IK chains, lights and cameras.
/// The second column marks what is keyed, or holds the mask while a layer is previewed.
class ClipOutliner : public QWidget {
    Q_OBJECT

public:
    explicit ClipOutliner(ClipTab& tab);

    void refresh();
    void focusSearch();
    void renameSelected();

private:
    struct Listed {
        Subject subject;
        std::optional<Subject> parent;
        QString name;
        const char* icon = "";

        bool operator==(const Listed&) const = default;
    };

    void connectTree();
    [[nodiscard]] std::vector<Listed> list() const;
    void rebuild();
    void showStates();
    void showMask(QTreeWidgetItem* item, std::size_t node, const std::vector<bool>& inMask, const Indices& ticked);
    void showSelection();
    void toggleMask(std::size_t node);

    ClipTab& tab_;
    QLineEdit* search_;
    PanelTree* tree_;
    std::vector<Listed> listed_;
    std::map<Subject, QTreeWidgetItem*> items_;
    bool isRefreshing_ = false;
};

} // namespace playset
