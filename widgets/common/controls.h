#pragma once

#include "core/workspace/qt_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QToolButton>

/// Small builders that keep controls alike, and users' names plain text.
namespace playset {

inline constexpr const char* helpTopicProperty = "helpTopic";

/// Gives a control its accessible name, tooltip and F1 topic ("page#heading").
void describeControl(QWidget* control, const QString& name, const QString& hint, const QString& helpTopic);

/// Qt takes a tooltip for HTML if it looks like it, and an ampersand in a menu for a mnemonic.
QString plainToolTip(const QString& text);
QString plainMenuText(QString text);
QLabel* plainLabel(const QString& text = {}, bool dim = false);

/// Sets a property that the style sheet selects by, and applies it.
void setStyleState(QWidget* widget, const char* property, const QVariant& value);

QWidget* newPanel();
QVBoxLayout* tightColumn(QWidget* parent, int spacing = 0);
QHBoxLayout* toolRow(int margin = 4);
QToolButton* actionButton(QAction* action, bool withText = false);
QLineEdit* searchField(const QString& placeholder, const QString& helpTopic);
QTabBar* segmentedSwitch(const QStringList& labels);

/// With at most that many decimals and no trailing zeros, in the user's locale.
QString displayNumber(double value, int decimals = 4);
QString displaySeconds(double seconds);
/// Takes a point or a comma for the decimal mark.
std::optional<double> parseNumber(QString text);

/// Whether every word of `filter` occurs in `text`, in any letter case.
bool matchesFilter(const QString& text, const QString& filter);

} // namespace playset
