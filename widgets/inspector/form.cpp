#include "widgets/inspector/form.h"

#include "widgets/common/controls.h"
#include "widgets/common/icons.h"

#include <QGridLayout>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBoundaryFinder>
#include <QTimer>

namespace playset {
namespace {

const Diagnostic* worstAt(const Names& pointers, const Diagnostics& diagnostics) {
    const Diagnostic* worst = nullptr;
    for (const Diagnostic& diagnostic : diagnostics)
        if ((worst == nullptr || diagnostic.severity > worst->severity) &&
            std::ranges::find(pointers, diagnostic.pointer) != pointers.end())
            worst = &diagnostic;
    return worst;
}

/// With places to wrap in long names and paths.
QString wrappable(QString text) {
    static const QRegularExpression inLongWord(R"(([_/])(?=\S{12}))");
    return text.replace(inLongWord, QString("\\1") + QChar(0x200B));
}

/// As many whole sentences as make a few lines.
QString shortened(const QString& message) {
    constexpr qsizetype fewLines = 130;
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, message);
    qsizetype end = sentences.toNextBoundary();
    for (qsizetype next = end; next > 0 && next <= fewLines; next = sentences.toNextBoundary())
        end = next;
    return wrappable(message.left(end).trimmed());
}

void showWords(QLabel* label, const QString& words) {
    label->setText(words);
    label->setVisible(!words.isEmpty());
}

/// Without an icon, Qt would centre a button's text among others that start at the left.
QIcon blankIcon() {
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    return blank;
}

} // namespace

QString changeLabel(const FieldInfo& field) {
    return Form::tr("Change %1").arg(qt(field.label));
}

Form::Form(Workspace& workspace) : workspace_(workspace), column_(new QVBoxLayout) {
    QWidget* content = newPanel();
    QVBoxLayout* column = tightColumn(content);
    column->addLayout(column_);
    column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(240);
}

void Form::addSection(Words title, const QString& helpTopic, Condition shownIf) {
    // Each widget is made in its parent, since moving it there would style it again.
    auto* frame = new QWidget(widget());
    Section& section = sections_.emplace_back(Section{
        std::move(title), std::move(shownIf), frame, new QToolButton(frame), new QWidget(frame), new QGridLayout, {}});
    section.frame->hide();
    section.frame->setProperty(helpTopicProperty, helpTopic);
    section.heading->setProperty("heading", true);
    section.heading->setToolTip(tr("Fold or unfold this section"));
    section.heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    section.heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    section.heading->setFocusPolicy(Qt::TabFocus);
    section.grid->setContentsMargins(12, 0, 10, 10);
    section.grid->setHorizontalSpacing(8);
    section.grid->setVerticalSpacing(4);
    section.grid->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * 9);
    section.grid->setColumnStretch(1, 1);
    section.body->setLayout(section.grid);
    QVBoxLayout* column = tightColumn(section.frame);
    column->addWidget(section.heading);
    column->addWidget(section.body);
    column_->addWidget(section.frame);
    setFolded(section, false);
    connect(section.heading, &QToolButton::clicked, this,
            [&section] { setFolded(section, !section.body->isHidden()); });
}

void Form::addWhenNeeded(Condition neededIf, std::function<void()> build) {
    auto* place = new QVBoxLayout;
    column_->addLayout(place);
    waiting_.push_back({std::move(neededIf), std::move(build), place});
}

void Form::buildWaitingSections(bool onlyNeeded) {
    for (Waiting& waiting : waiting_) {
        if (!waiting.build || (onlyNeeded && !waiting.neededIf()))
            continue;
        const QScopedValueRollback inPlace(column_, waiting.place);
        std::exchange(waiting.build, {})();
    }
}

void Form::setFolded(const Section& section, bool folded) {
    section.body->setHidden(folded);
    section.heading->setIcon(icon(folded ? "chevron-right" : "chevron-down"));
}

Form::Row& Form::addRow(const QString& label, QWidget* control, std::function<void()> refresh) {
    Section& section = sections_.back();
    Row& row = section.rows.emplace_back();
    row.control = control;
    row.refresh = std::move(refresh);
    row.cell = new QWidget(section.body);
    row.besideLabel = plainLabel({}, true);
    row.beneathLabel = plainLabel({}, true);
    row.beneathLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row.beneathLabel->setWordWrap(true);
    QHBoxLayout* line = toolRow(0);
    line->setSpacing(8);
    line->addWidget(control, 1);
    line->addWidget(row.besideLabel, 1);
    QVBoxLayout* column = tightColumn(row.cell, 3);
    column->addLayout(line);
    column->addWidget(row.beneathLabel);

    const int place = static_cast<int>(section.rows.size());
    section.grid->addWidget(row.cell, place, label.isEmpty() ? 0 : 1, 1, label.isEmpty() ? 2 : 1);
    if (!label.isEmpty()) {
        row.label = plainLabel(label, true);
        row.label->setMinimumHeight(control->inherits("QLabel") ? 0 : 24);
        section.grid->addWidget(row.label, place, 0, Qt::AlignTop);
    }
    return row;
}

Form::Row& Form::addField(const FieldInfo& info, std::function<Names()> pointers, QWidget* control,
                          std::function<void()> refresh) {
    describeControl(control, qt(info.label), qt(info.hint), info.helpTopic);
    Row& row = addRow(qt(info.label), control, std::move(refresh));
    row.pointers = std::move(pointers);
    row.label->setToolTip(control->toolTip());
    row.label->setProperty(helpTopicProperty, info.helpTopic);
    row.cell->setProperty(helpTopicProperty, info.helpTopic);
    if (*info.unit.source != '\0')
        row.beside = [unit = qt(info.unit)] { return unit; };
    return row;
}

Form::Row& Form::addText(const QString& label, const Words& text) {
    QLabel* words = plainLabel({}, label.isEmpty());
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    words->setWordWrap(true);
    return addRow(label, words, [words, text, isNarrow = !label.isEmpty()] {
        words->setText(isNarrow ? wrappable(text()) : text());
    });
}

Form::Row& Form::addButtons(const std::vector<QAction*>& actions) {
    auto* holder = new QWidget;
    QVBoxLayout* column = tightColumn(holder, 4);
    for (QAction* action : actions) {
        if (action->icon().isNull())
            action->setIcon(blankIcon());
        QToolButton* button = actionButton(action, true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column->addWidget(button);
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    return addRow({}, holder, [] {});
}

Form::Row& Form::addButton(const QString& text, const QString& hint, const QString& helpTopic,
                           const std::function<void()>& run, const char* iconName) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setIcon(icon(iconName));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setProperty("framed", true);
    button->setMinimumHeight(26);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    describeControl(button, text, hint, helpTopic);
    connect(button, &QToolButton::clicked, button, run);
    return addRow({}, button, [] {});
}

Form::Row& Form::addButtonRow(const std::vector<QAction*>& actions) {
    auto* holder = new QWidget;
    QHBoxLayout* line = toolRow(0);
    line->setSpacing(4);
    holder->setLayout(line);
    for (QAction* action : actions) {
        QToolButton* button = actionButton(action);
        button->setProperty("framed", true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumHeight(26);
        line->addWidget(button, 1);
    }
    return addRow({}, holder, [] {});
}

void Form::refreshRow(Row& row, const Diagnostics& diagnostics) {
    const bool shown = !row.shownIf || row.shownIf();
    row.cell->setVisible(shown);
    if (row.label != nullptr)
        row.label->setVisible(shown);
    if (!shown)
        return;
    row.refresh();
    showWords(row.besideLabel, row.beside ? row.beside() : QString());
    const Diagnostic* fault = row.pointers && !diagnostics.empty() ? worstAt(row.pointers(), diagnostics) : nullptr;
    const bool isError = fault != nullptr && fault->severity == Severity::Error;
    if (fault != nullptr)
        showWords(row.beneathLabel, shortened(qt(fault->message)));
    else
        showWords(row.beneathLabel, row.beneath ? row.beneath() : QString());
    row.beneathLabel->setToolTip(fault != nullptr ? plainToolTip(qt(fault->message)) : QString());
    row.beneathLabel->setProperty(helpTopicProperty,
                                  fault != nullptr ? QString("diagnostics#") + spelling(fault->code) : QString());
    const char* warning = fault != nullptr ? "warning" : "";
    setStyleState(row.beneathLabel, "severity", isError ? "error" : warning);
    setStyleState(row.control, "faulty", isError);
}

void Form::refresh(const Diagnostics& diagnostics) {
    buildWaitingSections(true);
    for (Section& section : sections_) {
        const bool shown = !section.shownIf || section.shownIf();
        section.frame->setVisible(shown);
        if (!shown)
            continue;
        section.heading->setText(plainMenuText(section.title()));
        section.heading->setAccessibleName(section.title());
        for (Row& row : section.rows)
            refreshRow(row, diagnostics);
    }
}

void Form::revealSection(const QString& helpTopic) {
    // Later, once the layout has given it a place.
    for (const Section& section : sections_)
        if (!section.frame->isHidden() && section.frame->property(helpTopicProperty) == helpTopic)
            QTimer::singleShot(0, this, [this, frame = section.frame] { ensureWidgetVisible(frame, 0, 0); });
}

bool Form::reveal(const std::string& pointer) {
    for (const Section& section : sections_) {
        for (const Row& row : section.rows) {
            if (section.frame->isHidden() || row.cell->isHidden() || !row.pointers)
                continue;
            if (std::ranges::count(row.pointers(), pointer) == 0)
                continue;
            setFolded(section, false);
            row.control->setFocus(Qt::ShortcutFocusReason);
            ensureWidgetVisible(row.cell);
            return true;
        }
    }
    return false;
}

} // namespace playset
