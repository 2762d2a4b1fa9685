#include "widgets/panels/problems_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/tab/editor.h"

namespace playset {
namespace {

/// A damaged model can have a hundred thousand, and nobody reads past these.
constexpr std::size_t mostRows = 1000;

} // namespace

ProblemsPanel::ProblemsPanel() : PanelTree(2) {
    describeControl(this, tr("Problems"), {}, "window#problems");
    setPlaceholder(tr("No problems. Mistakes appear here as you make them."));
    const auto choose = [this](QTreeWidgetItem* item) {
        // A copy, since going to the cause may refresh the list.
        const Diagnostic diagnostic = diagnostics_.at(static_cast<std::size_t>(indexOfTopLevelItem(item)));
        Q_EMIT chosen(diagnostic);
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        setProperty(helpTopicProperty, item != nullptr ? item->data(0, Qt::UserRole) : "window#problems");
    });
}

void ProblemsPanel::setDiagnostics(const Project& project, Diagnostics diagnostics) {
    removeRepeats(diagnostics);
    std::ranges::stable_sort(diagnostics, std::greater(), &Diagnostic::severity);
    if (diagnostics == diagnostics_)
        return;
    diagnostics_ = std::move(diagnostics);
    clear();
    for (const Diagnostic& diagnostic : std::span(diagnostics_).first(std::min(diagnostics_.size(), mostRows))) {
        auto* item = new QTreeWidgetItem(this, {qt(diagnostic.message)});
        item->setIcon(0, severityIcon(diagnostic.severity));
        item->setToolTip(0, plainToolTip(qt(describe(diagnostic, translateCore))));
        item->setData(0, Qt::UserRole, QString("diagnostics#") + spelling(diagnostic.code));
        const bool isOpen = project.resource(diagnostic.resource) != nullptr;
        setDimText(item, 1,
                   QString("  %1 ").arg(
                       isOpen ? resourceName(project, diagnostic.resource)
                              : (qt(diagnostic.file.filename()) + ' ' + qt(diagnostic.pointer).left(50)).trimmed()),
                   Qt::AlignRight);
    }
}

} // namespace playset
