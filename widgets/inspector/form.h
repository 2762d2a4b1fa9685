#pragma once

#include "core/base/enum_names.h"
#include "core/base/rgb.h"
#include "widgets/inspector/editable.h"

#include <QScrollArea>

#include <deque>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QToolButton;

namespace playset {

class NumberField;

struct Choice {
    std::string value;
    QString text;

    bool operator==(const Choice&) const = default;
};

/// An inspector: sections of rows that are built once from field descriptions, and refreshed from the documents.
class Form : public QScrollArea {
    Q_OBJECT

public:
    using Condition = std::function<bool()>;
    using Words = std::function<QString()>;

    struct Row {
        /// Always, if empty.
        Condition shownIf;
        /// Quiet words beside the control, or beneath it.
        Words beside;
        Words beneath;

        QWidget* control = nullptr;
        std::function<void()> refresh;
        std::function<Names()> pointers;
        QLabel* label = nullptr;
        QWidget* cell = nullptr;
        QLabel* besideLabel = nullptr;
        QLabel* beneathLabel = nullptr;
    };

    explicit Form(Workspace& workspace);

    /// Later rows go into it.
    void addSection(Words title, const QString& helpTopic, Condition shownIf = {});

    /// Keeps the place of the sections that `build` adds, and calls it when they are first needed.
    void addWhenNeeded(Condition neededIf, std::function<void()> build);
    /// Those that are needed now, or else all.
    void buildWaitingSections(bool onlyNeeded = false);

    Row& add(const Editable<std::string>& field);
    Row& add(const Editable<double>& field);
    Row& add(const Editable<bool>& field);
    Row& add(const Editable<glm::dvec2>& field);
    Row& add(const Editable<glm::dvec3>& field);
    /// Numbers that are fields of their own, side by side as the X, Y and Z of one.
    Row& addAxes(const FieldInfo& info, const std::vector<Editable<double>>& axes);
    Row& add(const Editable<Rgb>& field);
    /// The field's range is the slider's.
    Row& addSlider(const Editable<double>& field);
    /// A control of the caller's own. Without a label it takes the whole width.
    Row& addRow(const QString& label, QWidget* control, std::function<void()> refresh);
    /// The same, as the control of a field: described by it, and showing its diagnostics.
    Row& addField(const FieldInfo& info, std::function<Names()> pointers, QWidget* control,
                  std::function<void()> refresh);
    /// A value that is not among the choices is shown all the same.
    Row& add(const Editable<std::string>& field, const std::function<std::vector<Choice>()>& choices);

    template <NamedEnum Enum>
    Row& add(const Editable<Enum>& field) {
        std::vector<std::pair<const char*, Phrase>> names;
        for (const auto& name : enumNames(Enum{}))
            names.emplace_back(name.spelling, name.label);
        return addEnum(
            field.as([](Enum value) { return std::string(nameOf(value).spelling); },
                     [](Enum& value, const std::string& seen) { value = enumSpelled<Enum>(seen).value_or(value); }),
            names);
    }

    /// Text that cannot be edited. Without a label it takes the whole width.
    Row& addText(const QString& label, const Words& text);
    /// A button for each of the actions that can run.
    Row& addButtons(const std::vector<QAction*>& actions);
    /// For what only this form offers, and so is in no menu.
    Row& addButton(const QString& text, const QString& hint, const QString& helpTopic, const std::function<void()>& run,
                   const char* iconName);
    /// Their icons, side by side.
    Row& addButtonRow(const std::vector<QAction*>& actions);

    /// Pointers are within the definition.
    void refresh(const Diagnostics& diagnostics);
    /// Gives the focus to the control of that field, if one is showing.
    bool reveal(const std::string& pointer);
    /// Scrolls to the section with that help topic, if it is showing.
    void revealSection(const QString& helpTopic);

Q_SIGNALS:
    void complained(const QString& message);

private:
    struct Section {
        Words title;
        Condition shownIf;
        QWidget* frame = nullptr;
        QToolButton* heading = nullptr;
        QWidget* body = nullptr;
        QGridLayout* grid = nullptr;
        std::deque<Row> rows;
    };

    struct Waiting {
        Condition neededIf;
        std::function<void()> build;
        QBoxLayout* place = nullptr;
    };

    Row& addEnum(const Editable<std::string>& field, const std::vector<std::pair<const char*, Phrase>>& names);
    NumberField* numberField(const Editable<double>& field);
    static void setFolded(const Section& section, bool folded);
    static void refreshRow(Row& row, const Diagnostics& diagnostics);

    Workspace& workspace_;
    std::deque<Section> sections_;
    std::vector<Waiting> waiting_;
    /// Where the next section goes.
    QBoxLayout* column_;
};

} // namespace playset
