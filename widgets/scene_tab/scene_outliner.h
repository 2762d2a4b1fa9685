#pragma once

#include "core/model/model.h"

#include <QWidget>

#include <set>

class QLineEdit;
class QTreeWidgetItem;

namespace playset {

class PanelTree;
class SceneTab;
struct Entity;

const char* iconOf(const Entity& entity);

/// The scene's entities as they nest, each with the meshes and nodes of its model.
class SceneOutliner : public QWidget {
    Q_OBJECT

public:
    explicit SceneOutliner(SceneTab& tab);

    void refresh();
    void focusSearch();
    void renameSelected();

private:
    /// What an entity's row is made from. The tree is built again only when this changes.
    struct Listed {
        std::string name;
        std::optional<std::size_t> parent;
        const char* icon = "";
        std::string detail;
        std::shared_ptr<const Model> model;

        bool operator==(const Listed&) const = default;
    };

    void connectTree();
    [[nodiscard]] std::vector<Listed> list() const;
    void rebuild();
    /// A model's nodes are listed when its row is first opened.
    void addNodes(std::size_t entity);
    void showSelection();
    /// In bold: the entities that the selected actions are for.
    void showTargets();
    void takeSelection();

    SceneTab& tab_;
    QLineEdit* search_;
    PanelTree* tree_;
    std::vector<Listed> listed_;
    std::vector<QTreeWidgetItem*> items_;
    std::set<std::size_t> withNodes_;
    bool isRefreshing_ = false;
};

} // namespace playset
