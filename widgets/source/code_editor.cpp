#include "widgets/source/code_editor.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/source/json_tokens.h"

#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QToolTip>

namespace playset {
namespace {

class JsonHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        const std::array colours{QPalette().color(QPalette::Link), theme().event, theme().highlight, theme().faint,
                                 theme().dim};
        for (const JsonToken& token : tokenizeJson(line))
            setFormat(static_cast<int>(token.start), static_cast<int>(token.length),
                      colours.at(static_cast<std::size_t>(token.kind)));
    }
};

} // namespace

CodeEditor::CodeEditor() : margin_(new QWidget(this)), highlighter_(new JsonHighlighter(document())) {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF() + 0.5);
    setFont(fixed);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    margin_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeMargin);
    connect(this, &QPlainTextEdit::updateRequest, margin_, [this] { margin_->update(); });
}

void CodeEditor::setMarks(Marks marks) {
    marks_ = std::move(marks);
    QList<QTextEdit::ExtraSelection> tints;
    for (const auto& [line, mark] : marks_) {
        QTextEdit::ExtraSelection tint{QTextCursor(document()->findBlockByNumber(line)), {}};
        tint.format.setBackground(withAlpha(mark.severity == Severity::Error ? theme().error : theme().warning, 0.13));
        tint.format.setProperty(QTextFormat::FullWidthSelection, true);
        tints.append(tint);
    }
    setExtraSelections(tints);
    margin_->update();
}

QString CodeEditor::exactText() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void CodeEditor::replaceText(const QString& text) {
    if (text == exactText())
        return;
    const int line = textCursor().blockNumber();
    const int column = textCursor().positionInBlock();
    const int scroll = verticalScrollBar()->value();
    setPlainText(text);
    QTextCursor cursor(document()->findBlockByNumber(std::min(line, blockCount() - 1)));
    cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, std::min(column, cursor.block().length() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scroll);
}

void CodeEditor::placeMargin() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 34;
    setViewportMargins(width, 0, 0, 0);
    margin_->setGeometry(0, 0, width, height());
}

void CodeEditor::paintMargin() {
    QPainter painter(margin_);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRect line = blockBoundingGeometry(block).translated(contentOffset()).toRect();
        if (line.top() > height())
            break;
        painter.setPen(block == textCursor().block() ? theme().text : theme().faint);
        painter.drawText(QRect(0, line.top(), margin_->width() - 10, fontMetrics().height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
        if (const auto mark = marks_.find(block.blockNumber()); mark != marks_.end())
            severityIcon(mark->second.severity).paint(&painter, QRect(4, line.top(), 15, 15));
    }
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == margin_ && event->type() == QEvent::Paint)
        paintMargin();
    if (watched == margin_ && event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto mark = marks_.find(cursorForPosition({0, help->y()}).blockNumber());
        QToolTip::showText(help->globalPos(), mark != marks_.end() ? plainToolTip(mark->second.message) : QString());
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

bool CodeEditor::event(QEvent* event) {
    // Once the typing is all undone, Undo is the document's.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if ((key->matches(QKeySequence::Undo) && !document()->isUndoAvailable()) ||
            (key->matches(QKeySequence::Redo) && !document()->isRedoAvailable()))
            return false;
    }
    if (event->type() == QEvent::PaletteChange && isVisible())
        highlighter_->rehighlight();
    return QPlainTextEdit::event(event);
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeMargin();
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    const QString line = textCursor().block().text();
    insertPlainText('\n' +
                    line.left(std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin()));
    ensureCursorVisible();
}

} // namespace playset
