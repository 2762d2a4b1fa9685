#include "widgets/common/controls.h"

#include "widgets/common/icons.h"

#include <QAction>
#include <QCoreApplication>
#include <QLocale>
#include <QStyle>

namespace playset {

void describeControl(QWidget* control, const QString& name, const QString& hint, const QString& helpTopic) {
    control->setAccessibleName(name);
    control->setAccessibleDescription(hint);
    control->setToolTip(plainToolTip(hint));
    control->setProperty(helpTopicProperty, helpTopic);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&").replace('\t', ' ').replace('\n', ' ');
}

QLabel* plainLabel(const QString& text, bool dim) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("dim", dim);
    return label;
}

void setStyleState(QWidget* widget, const char* property, const QVariant& value) {
    if (widget->property(property) == value)
        return;
    widget->setProperty(property, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QWidget* newPanel() {
    auto* panel = new QWidget;
    panel->setProperty("panel", true);
    return panel;
}

QVBoxLayout* tightColumn(QWidget* parent, int spacing) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return column;
}

QHBoxLayout* toolRow(int margin) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(margin, margin, margin, margin);
    row->setSpacing(2);
    return row;
}

QToolButton* actionButton(QAction* action, bool withText) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    button->setProperty("framed", withText);
    if (withText)
        button->setMinimumHeight(26);
    button->setAccessibleName(action->iconText());
    button->setProperty(helpTopicProperty, action->property(helpTopicProperty));
    return button;
}

QLineEdit* searchField(const QString& placeholder, const QString& helpTopic) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    describeControl(field, placeholder, placeholder, helpTopic);
    return field;
}

QTabBar* segmentedSwitch(const QStringList& labels) {
    auto* bar = new QTabBar;
    bar->setProperty("segmented", true);
    bar->setUsesScrollButtons(false);
    for (const QString& label : labels)
        bar->addTab(label);
    return bar;
}

QString displayNumber(double value, int decimals) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double scale = std::pow(10.0, decimals);
    const double rounded = std::round(value * scale) / scale;
    return locale.toString(rounded == 0 ? 0.0 : rounded, 'g', 12);
}

QString displaySeconds(double seconds) {
    return QCoreApplication::translate("playset::Controls", "%1 s").arg(QLocale().toString(seconds, 'f', 2));
}

std::optional<double> parseNumber(QString text) {
    bool isNumber = false;
    const double value = text.replace(',', '.').replace(QChar(0x2212), '-').trimmed().toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool matchesFilter(const QString& text, const QString& filter) {
    return std::ranges::all_of(filter.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace playset
