#pragma once

#include <QWidget>

class QTextBrowser;
class QUrl;

namespace playset {

class PanelTree;

/// The manual, which is compiled in. A topic is "page" or "page#heading".
class HelpWindow : public QWidget {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);

    /// False if there is no such page or heading.
    bool showTopic(const QString& topic);
    [[nodiscard]] QString topic() const { return visited_.isEmpty() ? QString() : visited_.last(); }

private:
    bool display(const QString& topic);
    void follow(const QUrl& link);

    PanelTree* contents_;
    QTextBrowser* browser_;
    QStringList visited_;
};

/// That of the control, or of the nearest thing around it that has one.
QString helpTopicOf(const QWidget* control);

/// A heading as links name it: "Root motion" is "root-motion".
QString headingAnchor(const QString& heading);

} // namespace playset
