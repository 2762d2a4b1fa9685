#pragma once

#include <QTreeWidget>

namespace playset {

/// The list or tree of a panel. When it shows nothing, it says what to do next.
class PanelTree : public QTreeWidget {
public:
    /// The column `wide` takes the room that the others do not need.
    explicit PanelTree(int columns = 1, int wide = 0);

    void setPlaceholder(const QString& text);
    /// Hides the rows that neither match, in any column, nor hold a row that does.
    void filter(const QString& text);
    /// Adds or removes top-level rows at the end, so that the others keep their state.
    void resizeRows(int count);
    /// Calls `show` with the row under a right click, or null, after selecting it if it was not.
    void onContextMenu(const std::function<void(QTreeWidgetItem*, const QPoint& global)>& show);

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const override;
    bool event(QEvent* event) override;

private:
    QString placeholder_;
};

/// Shows a cell's text in the theme's quiet colour.
void setDimText(QTreeWidgetItem* item, int column, const QString& text, Qt::Alignment alignment = Qt::AlignLeft);

/// `setIcon` always counts as a change, after which a tree measures all its rows again.
void showIcon(QTreeWidgetItem* item, int column, const QIcon& icon);

} // namespace playset
