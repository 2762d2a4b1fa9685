#include "widgets/source/source_page.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/source/code_editor.h"
#include "widgets/source/field_topics.h"

#include <QApplication>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QTextBlock>

namespace playset {
namespace {

constexpr const char* topic = "files#the-source-page";

int lineOf(const Diagnostic& diagnostic, const PointerPositions& positions, const QTextDocument& document) {
    if (diagnostic.line > 0)
        return std::min(static_cast<int>(diagnostic.line), document.blockCount()) - 1;
    return document.findBlock(static_cast<int>(positions.find(diagnostic.pointer))).blockNumber();
}

} // namespace

SourcePage::SourcePage(Editor& editor)
    : editor_(editor), text_(new CodeEditor), search_(searchField(tr("Find"), topic)), status_(plainLabel({}, true)),
      apply_(new QPushButton(tr("Apply"))), revert_(new QPushButton(tr("Discard Draft"))) {
    describeControl(text_, tr("Source"), {}, topic);
    setProperty(helpTopicProperty, topic);
    setFocusProxy(text_);
    text_->installEventFilter(this);
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(buildFindBar());
    column->addWidget(text_);
    column->addLayout(buildStatusBar());

    checkTimer_.setSingleShot(true);
    checkTimer_.setInterval(250);
    connect(&checkTimer_, &QTimer::timeout, this, &SourcePage::check);
    connect(text_, &QPlainTextEdit::textChanged, this, &SourcePage::noteTyping);
    connect(text_, &QPlainTextEdit::cursorPositionChanged, this, &SourcePage::showStatus);
    connect(&editor.workspace(), &Workspace::changed, this, &SourcePage::refresh);
    // An edit made elsewhere on top of an unapplied draft would be overwritten when that is applied.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* old, const QWidget* now) {
        if (isAncestorOf(old) && now != nullptr && now->window() == window() && !isAncestorOf(now) &&
            !now->inherits("QMenuBar"))
            apply();
    });
    for (const auto key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(
            Qt::CTRL | key, this, [this] { apply(true); }, Qt::WidgetWithChildrenShortcut);
    commands_[ActionId::Find] = {[this] {
        search_->setFocus();
        search_->selectAll();
    }};
}

QLayout* SourcePage::buildFindBar() {
    QHBoxLayout* row = toolRow(4);
    search_->setFixedWidth(240);
    row->addWidget(search_);
    for (const bool backward : {true, false}) {
        auto* button = new QToolButton;
        const QString name = backward ? tr("Find previous (Shift+Enter)") : tr("Find next (Enter)");
        button->setIcon(icon(backward ? "step-back" : "step-forward"));
        describeControl(button, name, name, topic);
        connect(button, &QToolButton::clicked, this, [this, backward] { find(backward); });
        row->addWidget(button);
    }
    row->addStretch();
    connect(search_, &QLineEdit::returnPressed, this,
            [this] { find(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    connect(search_, &QLineEdit::textChanged, this, [this] {
        QTextCursor cursor = text_->textCursor();
        cursor.setPosition(cursor.selectionStart());
        text_->setTextCursor(cursor);
        find(false);
    });
    return row;
}

QLayout* SourcePage::buildStatusBar() {
    QHBoxLayout* row = toolRow(6);
    row->setSpacing(6);
    status_->setWordWrap(true);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    describeControl(apply_, apply_->text(), tr("Make what you typed one step in the history (Ctrl+Enter)"), topic);
    describeControl(revert_, revert_->text(), tr("Go back to the text of the last applied edit"), topic);
    apply_->setProperty("primary", true);
    row->addWidget(status_, 1);
    row->addWidget(revert_);
    row->addWidget(apply_);
    connect(apply_, &QPushButton::clicked, this, [this] { apply(true); });
    // As an edit of the text, so that Undo brings the draft back.
    connect(revert_, &QPushButton::clicked, this, [this] {
        QTextCursor all(text_->document());
        all.select(QTextCursor::Document);
        all.insertText(currentText_);
        text_->setFocus();
    });
    return row;
}

ResourceId SourcePage::root() const {
    return editor_.workspace().project().ownerOf(id_);
}

QString SourcePage::documentText() const {
    const Project& project = editor_.workspace().project();
    return qt(writeDocument(project, root(), project.pathOf(id_).parent_path()));
}

std::optional<Documents> SourcePage::read(const std::string& text, Diagnostics& diagnostics) const {
    const Project& project = editor_.workspace().project();
    const Reporter reporter(diagnostics, project.pathOf(id_));
    const auto document = readDocument(text, reporter);
    if (!document)
        return std::nullopt;
    Refusable changes = replaceContent(project, root(), *document);
    if (!changes)
        reporter.at("format").error(Code::UnknownFormat, changes.error());
    return changes ? std::optional(std::move(*changes)) : std::nullopt;
}

void SourcePage::setResource(ResourceId id) {
    if (id == id_)
        return;
    apply();
    id_ = id;
    textBeforeDraft_.clear();
    refresh();
    if (root() == ResourceId::None)
        return;
    check();
    if (editor_.workspace().project().isEmbedded(id))
        reveal(editor_.workspace().project().definitionPointer(id));
}

Diagnostics SourcePage::draftDiagnostics() const {
    const Project& project = editor_.workspace().project();
    Diagnostics diagnostics;
    for (const auto& [file, value] : project.files) {
        const std::string* draft = file != root() ? editor_.workspace().sourceDraft(file) : nullptr;
        if (draft == nullptr)
            continue;
        const Reporter reporter(diagnostics, project.pathOf(file), file);
        readDocument(*draft, reporter);
        reporter.warning(Code::ConflictingFields,
                         Core::tr("The Source page has a draft that is not applied, and so is not saved."));
    }
    return diagnostics;
}

bool SourcePage::apply(bool overwrite) {
    Workspace& workspace = editor_.workspace();
    const ResourceId file = root();
    const std::string* draft = workspace.sourceDraft(file);
    if (draft == nullptr)
        return true;
    Diagnostics diagnostics;
    const auto changes = read(*draft, diagnostics);
    if (!changes) {
        editor_.say(tr("The text does not parse, so it stays as a draft: %1").arg(qt(diagnostics.back().message)));
        return false;
    }
    if (!overwrite && workspace.isDraftOutdated(file)) {
        editor_.say(tr("The file was edited after the draft began, so the draft waits for Apply or Discard Draft."));
        return false;
    }
    workspace.edit(tr("Edit Source"), id_, [&](const Project&, Selection&) { return *changes; });
    workspace.setSourceDraft(file, std::nullopt);
    return true;
}

void SourcePage::refresh() {
    if (root() == ResourceId::None || isRefreshing_)
        return;
    const QScopedValueRollback guard(isRefreshing_, true);
    const std::string* draft = editor_.workspace().sourceDraft(root());
    currentText_ = documentText();
    if (!editor_.workspace().isDraftOutdated(root()))
        textBeforeDraft_ = currentText_;
    text_->replaceText(draft != nullptr ? qt(*draft) : currentText_);
    check();
}

void SourcePage::noteTyping() {
    if (root() == ResourceId::None || isRefreshing_)
        return;
    Workspace& workspace = editor_.workspace();
    const QString typed = text_->exactText();
    const bool isDraft = typed != currentText_ && (textBeforeDraft_.isEmpty() || typed != textBeforeDraft_);
    {
        const QScopedValueRollback guard(isRefreshing_, true);
        workspace.setSourceDraft(root(), isDraft ? std::optional(typed.toStdString()) : std::nullopt);
    }
    // Typing that is all taken back leaves the file as it is now, not as it was.
    if (!isDraft)
        QTimer::singleShot(0, this, &SourcePage::refresh);
    checkTimer_.start();
    showStatus();
}

void SourcePage::check() {
    if (root() == ResourceId::None)
        return;
    Workspace& workspace = editor_.workspace();
    Diagnostics diagnostics;
    Project project = workspace.project();
    draftParses_ = true;
    const std::string* draft = workspace.sourceDraft(root());
    if (draft != nullptr) {
        const auto changes = read(*draft, diagnostics);
        draftParses_ = changes.has_value();
        project.apply(changes.value_or(Documents()));
    }
    if (draftParses_) {
        const Preparation found =
            draft != nullptr ? Preparer().prepare(project, root()) : workspace.preparation(root());
        for (const Diagnostic& diagnostic : found.diagnostics)
            if (project.ownerOf(diagnostic.resource) == root())
                diagnostics.push_back(diagnostic);
    }
    const PointerPositions positions(diagnostics.empty() ? QString() : text_->exactText());
    CodeEditor::Marks marks;
    for (const Diagnostic& diagnostic : diagnostics) {
        CodeEditor::Mark& mark = marks[std::max(lineOf(diagnostic, positions, *text_->document()), 0)];
        if (mark.message.isEmpty())
            mark.code = diagnostic.code;
        mark.severity = std::max(mark.severity, diagnostic.severity);
        mark.message += (mark.message.isEmpty() ? "" : "\n") + qt(diagnostic.message);
    }
    text_->setMarks(std::move(marks));
    showStatus();
}

QString SourcePage::topicAtCursor() const {
    const Resource* resource = editor_.workspace().project().resource(root());
    if (resource == nullptr)
        return topic;
    const ResourceKind& kind = kindOf(*resource);
    const PointerPositions text(text_->exactText());
    const QString found = topicOfField(kind.hasEnvelope ? QString(kind.extension).mid(1) : "cutout", text,
                                       text.pointerAt(text_->textCursor().position()));
    return found.isEmpty() ? topic : found;
}

bool SourcePage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::QueryWhatsThis)
        text_->setProperty(helpTopicProperty, topicAtCursor());
    return QWidget::eventFilter(watched, event);
}

void SourcePage::showStatus() {
    const bool hasDraft = editor_.workspace().sourceDraft(root()) != nullptr;
    const CodeEditor::Marks& marks = text_->marks();
    const auto mark = hasDraft && !draftParses_ ? marks.begin() : marks.find(text_->textCursor().blockNumber());
    apply_->setEnabled(hasDraft);
    revert_->setEnabled(hasDraft);
    QString plain = hasDraft ? tr("This is a draft. Ctrl+Enter applies it.") : tr("Edit the text, then apply it.");
    if (editor_.workspace().isDraftOutdated(root()))
        plain = tr("⚠ The file was edited after this draft began. Applying it replaces those edits.");
    status_->setText(mark != marks.end() ? mark->second.message.section('\n', 0, 0) : plain);
    const char* severity = mark != marks.end() && mark->second.severity == Severity::Error ? "error" : "warning";
    status_->setProperty(helpTopicProperty,
                         mark != marks.end() ? QString("diagnostics#") + spelling(mark->second.code) : topic);
    setStyleState(status_, "severity", mark != marks.end() ? severity : "");
}

void SourcePage::reveal(const std::string& pointer) {
    QTextCursor cursor = text_->textCursor();
    cursor.setPosition(static_cast<int>(PointerPositions(text_->exactText()).find(pointer)));
    text_->setTextCursor(cursor);
    text_->centerCursor();
    text_->setFocus();
}

void SourcePage::find(bool backward) {
    const QTextDocument::FindFlags flags = backward ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor wrapped(text_->document());
    wrapped.movePosition(backward ? QTextCursor::End : QTextCursor::Start);
    QTextCursor found = text_->document()->find(search_->text(), text_->textCursor(), flags);
    if (found.isNull())
        found = text_->document()->find(search_->text(), wrapped, flags);
    if (!found.isNull())
        text_->setTextCursor(found);
    setStyleState(search_, "faulty", found.isNull() && !search_->text().isEmpty());
}

} // namespace playset
