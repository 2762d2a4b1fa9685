#include "widgets/help/help_window.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/panel_tree.h"

#include <QDesktopServices>
#include <QFile>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace playset {
namespace {

QString readPage(const QString& page) {
    QFile file(":/docs/" + page + ".md");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Shows pictures no wider than the page.
class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int /*type*/, const QUrl& name) override {
        QImage picture(":/docs/" + name.path());
        picture.setDevicePixelRatio(std::max(1.0, picture.width() / 660.0));
        return picture;
    }
};

/// Qt sets Markdown tight and bare.
void typeset(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0)
            format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
        if (format.hasProperty(QTextFormat::BlockCodeLanguage))
            format.setBackground(theme().field);
        else if (cursor.currentTable() == nullptr)
            format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(theme().line);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace

QString helpTopicOf(const QWidget* control) {
    for (; control != nullptr; control = control->parentWidget())
        if (const QString topic = control->property(helpTopicProperty).toString(); !topic.isEmpty())
            return topic;
    return "index";
}

QString headingAnchor(const QString& heading) {
    static const QRegularExpression dropped("[^\\w -]");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

HelpWindow::HelpWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), contents_(new PanelTree), browser_(new ManualBrowser) {
    setWindowTitle(tr("Playset Manual"));
    setProperty("panel", true);
    setAttribute(Qt::WA_StyledBackground);
    resize(960, 680);
    describeControl(contents_, tr("Contents"), {}, "window#help");
    describeControl(browser_, tr("Manual"), {}, "window#help");
    contents_->setFixedWidth(210);
    static const QRegularExpression link(R"(\[([^\]]+)\]\(([\w-]+)\.md\))");
    for (const QRegularExpressionMatch& match :
         link.globalMatch("[" + tr("Contents") + "](index.md)" + readPage("index")))
        (new QTreeWidgetItem(contents_, {match.captured(1)}))->setData(0, Qt::UserRole, match.captured(2));
    browser_->setOpenLinks(false);
    browser_->setStyleSheet("font-size: 10pt;");
    browser_->document()->setDocumentMargin(22);

    auto* back = new QToolButton;
    back->setIcon(icon("step-back"));
    back->setText(tr("Back"));
    back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    back->setShortcut(QKeySequence::Back);
    describeControl(back, back->text(), tr("Go back to the topic before (Alt+Left)"), "window#help");
    auto* side = new QVBoxLayout;
    side->setContentsMargins(6, 6, 0, 0);
    side->addWidget(back);
    side->addWidget(contents_);
    QHBoxLayout* row = toolRow(0);
    row->addLayout(side);
    row->addWidget(browser_, 1);
    setLayout(row);

    connect(browser_, &QTextBrowser::anchorClicked, this, &HelpWindow::follow);
    connect(contents_, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* item) { showTopic(item->data(0, Qt::UserRole).toString()); });
    connect(back, &QToolButton::clicked, this, [this] {
        if (visited_.size() > 1) {
            visited_.removeLast();
            display(visited_.last());
        }
    });
    new QShortcut(Qt::Key_Escape, this, [this] { close(); });
}

bool HelpWindow::showTopic(const QString& topic) {
    show();
    raise();
    if (topic != this->topic())
        visited_.append(topic);
    return display(topic);
}

bool HelpWindow::display(const QString& topic) {
    const QString page = topic.section('#', 0, 0);
    const QString anchor = topic.section('#', 1);
    const QString text = readPage(page);
    browser_->setMarkdown(text.isEmpty() ? readPage("index") : text);
    QTextDocument& document = *browser_->document();
    typeset(document);
    const QSignalBlocker blocker(contents_);
    for (int row = 0; row < contents_->topLevelItemCount(); ++row)
        if (contents_->topLevelItem(row)->data(0, Qt::UserRole) == page)
            contents_->setCurrentItem(contents_->topLevelItem(row));
    contents_->viewport()->update();

    // Qt gives Markdown headings no anchors.
    for (QTextBlock block = document.begin(); block.isValid() && !anchor.isEmpty(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0 || headingAnchor(block.text()) != anchor)
            continue;
        QTextCharFormat mark;
        mark.setAnchor(true);
        mark.setAnchorNames({anchor});
        mark.setForeground(theme().highlight);
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(mark);
        browser_->scrollToAnchor(anchor);
        return true;
    }
    return !text.isEmpty() && anchor.isEmpty();
}

void HelpWindow::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    const QString page = link.path().isEmpty() ? topic().section('#', 0, 0) : link.path().section('.', 0, 0);
    showTopic(link.hasFragment() ? page + '#' + link.fragment() : page);
}

} // namespace playset
