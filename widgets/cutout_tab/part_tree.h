#pragma once

#include "core/cutout/part_edits.h"
#include "widgets/common/panel_tree.h"

namespace playset {

class CutoutTab;

/// Some of a cutout's parts, which are selected, renamed and dragged here.
class PartTree : public PanelTree {
public:
    struct Row {
        CutoutPart part;
        /// An earlier row's.
        std::optional<CutoutPart> parent;
        QString name;
        QIcon icon;
        /// Quiet words, or a sign, on the right.
        QString note;
        QIcon sign;
        QString hint;
        bool isBold = false;
    };

    enum class Dropping : std::uint8_t { Onto, Between };
    /// `above` is for dropping between rows.
    using Drop = std::function<void(const CutoutPart& dragged, const CutoutPart& target, bool above)>;

    PartTree(CutoutTab& tab, const QString& name, const QString& hint, const QString& helpTopic);

    void allowDragging(Dropping dropping, Drop drop);
    void showRows(const std::vector<Row>& rows);
    /// Returns whether a selected row is showing.
    bool renameSelected();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] static CutoutPart partOf(const QTreeWidgetItem* item);
    void showSelection();
    [[nodiscard]] bool isAbove(const QTreeWidgetItem* target) const;

    CutoutTab& tab_;
    std::vector<std::pair<CutoutPart, std::optional<CutoutPart>>> structure_;
    std::map<CutoutPart, QTreeWidgetItem*> items_;
    Dropping dropping_ = Dropping::Onto;
    Drop drop_;
    std::optional<CutoutPart> pressed_;
    QPoint pressedAt_;
    std::optional<QPoint> draggedTo_;
    bool isRefreshing_ = false;
};

} // namespace playset
