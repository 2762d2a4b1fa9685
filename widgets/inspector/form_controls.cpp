#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/inspector/form.h"
#include "widgets/inspector/slider_field.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QPushButton>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace playset {
namespace {

/// Scrolling the inspector past it must not edit the document.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox() {
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setMaxVisibleItems(20);
        setItemDelegate(new QStyledItemDelegate(this));
    }

    void showChoices(std::vector<Choice> choices, const std::optional<std::string>& value) {
        if (value && std::ranges::find(choices, *value, &Choice::value) == choices.end())
            choices.push_back({*value, qt(*value)});
        if (choices != choices_) {
            choices_ = std::move(choices);
            clear();
            for (const Choice& choice : choices_)
                addItem(choice.text);
        }
        const auto current = value ? std::ranges::find(choices_, *value, &Choice::value) : choices_.end();
        setCurrentIndex(current != choices_.end() ? static_cast<int>(current - choices_.begin()) : -1);
    }

    void showPopup() override {
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
        QComboBox::showPopup();
        // Qt leaves no room for the style sheet's border.
        view()->window()->resize(view()->window()->size() + QSize(0, 2));
    }

    [[nodiscard]] std::string valueAt(int index) const { return choices_.at(static_cast<std::size_t>(index)).value; }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    /// Qt would cut a long name off in the middle of a letter.
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        const QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        painter.setPen(currentIndex() >= 0 ? theme().text : theme().faint);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(currentIndex() >= 0 ? currentText() : Form::tr("mixed"),
                                                  Qt::ElideMiddle, room.width()));
    }

private:
    std::vector<Choice> choices_;
};

/// It has no words of its own to click, so its whole row counts.
class RowCheckBox : public QCheckBox {
protected:
    [[nodiscard]] bool hitButton(const QPoint& point) const override { return rect().contains(point); }
};

template <class Vector>
std::vector<Editable<double>> axesOf(const Editable<Vector>& field) {
    std::vector<Editable<double>> axes;
    axes.reserve(Vector::length());
    for (int axis = 0; axis < Vector::length(); ++axis)
        axes.push_back(field.as([axis](const Vector& vector) { return vector[axis]; },
                                [axis](Vector& vector, double value) { vector[axis] = value; }));
    return axes;
}

} // namespace

Form::Row& Form::add(const Editable<std::string>& field) {
    auto* line = new TextField;
    connect(line, &TextField::committed, this, [field](const QString& text) { field.set(text.toStdString()); });
    return addField(field.info, field.pointers, line, [line, field] {
        const auto text = field.common();
        line->showText(text ? std::optional(qt(*text)) : std::nullopt);
    });
}

NumberField* Form::numberField(const Editable<double>& field) {
    auto* number = new NumberField;
    number->setRange(field.info.min, field.info.max, field.info.step);
    connect(number, &NumberField::edited, this, [field](double value, Gesture gesture) { field.set(value, gesture); });
    connect(number, &NumberField::dragCancelled, &workspace_, &Workspace::cancelGesture);
    connect(number, &NumberField::rejected, this,
            [this](const QString& text) { Q_EMIT complained(tr("“%1” is not a number.").arg(text)); });
    return number;
}

Form::Row& Form::add(const Editable<double>& field) {
    NumberField* number = numberField(field);
    return addField(field.info, field.pointers, number, [number, field] { number->showNumber(field.common()); });
}

Form::Row& Form::addSlider(const Editable<double>& field) {
    auto* slider = new SliderField(field.info.min, field.info.max, field.info.step);
    slider->describe(qt(field.info.label), qt(field.info.hint), field.info.helpTopic);
    connect(slider, &SliderField::edited, this, [field](double value, Gesture gesture) { field.set(value, gesture); });
    connect(slider, &SliderField::dragCancelled, &workspace_, &Workspace::cancelGesture);
    connect(slider, &SliderField::rejected, this,
            [this](const QString& text) { Q_EMIT complained(tr("“%1” is not a number.").arg(text)); });
    return addField(field.info, field.pointers, slider, [slider, field] { slider->showNumber(field.common()); });
}

Form::Row& Form::addAxes(const FieldInfo& info, const std::vector<Editable<double>>& axes) {
    auto* holder = new QWidget;
    QHBoxLayout* line = toolRow(0);
    holder->setLayout(line);
    std::vector<NumberField*> numbers;
    for (const Editable<double>& component : axes) {
        const int axis = static_cast<int>(numbers.size());
        NumberField* number = numbers.emplace_back(numberField(component));
        describeControl(number, qt(info.label) + ' ' + QChar('X' + axis), qt(info.hint), info.helpTopic);
        number->setMark(QChar('X' + axis));
        number->setStyleSheet("border-left: 2px solid " + axisColour(axis).name() + "; padding: 2px;");
        line->addWidget(number, 1);
    }
    holder->setFocusProxy(numbers.front());
    const auto pointers = [axes] {
        Names all;
        for (const Editable<double>& axis : axes)
            if (axis.pointers)
                std::ranges::move(axis.pointers(), std::back_inserter(all));
        return all;
    };
    return addField(info, pointers, holder, [axes, numbers] {
        for (std::size_t i = 0; i < axes.size(); ++i)
            numbers[i]->showNumber(axes[i].common());
    });
}

Form::Row& Form::add(const Editable<glm::dvec2>& field) {
    return addAxes(field.info, axesOf(field));
}

Form::Row& Form::add(const Editable<glm::dvec3>& field) {
    return addAxes(field.info, axesOf(field));
}

Form::Row& Form::add(const Editable<bool>& field) {
    auto* box = new RowCheckBox;
    box->setMinimumHeight(24);
    connect(box, &QCheckBox::clicked, this, [field] { field.set(!field.common().value_or(false)); });
    return addField(field.info, field.pointers, box, [box, field] {
        const auto value = field.common();
        box->setCheckState(value.value_or(false) ? Qt::Checked : Qt::Unchecked);
        if (!value)
            box->setCheckState(Qt::PartiallyChecked);
    });
}

Form::Row& Form::add(const Editable<Rgb>& field) {
    auto* button = new QPushButton;
    connect(button, &QPushButton::clicked, this, [this, field] {
        const QColor chosen = QColorDialog::getColor(QColor(qt(field.common().value_or(Rgb()).hex())), this);
        if (const auto colour = Rgb::fromHex(chosen.name().toStdString()); colour && chosen.isValid())
            field.set(*colour);
    });
    return addField(field.info, field.pointers, button, [button, field] {
        const auto colour = field.common();
        QPixmap swatch(16, 16);
        swatch.fill(colour ? QColor(qt(colour->hex())) : QColor(Qt::transparent));
        button->setIcon(swatch);
        button->setText(colour ? qt(colour->hex()) : tr("mixed"));
    });
}

Form::Row& Form::add(const Editable<std::string>& field, const std::function<std::vector<Choice>()>& choices) {
    auto* box = new ChoiceBox;
    connect(box, &QComboBox::activated, this, [box, field](int index) { field.set(box->valueAt(index)); });
    return addField(field.info, field.pointers, box,
                    [box, field, choices] { box->showChoices(choices(), field.common()); });
}

Form::Row& Form::addEnum(const Editable<std::string>& field, const std::vector<std::pair<const char*, Phrase>>& names) {
    std::vector<Choice> choices;
    choices.reserve(names.size());
    for (const auto& [spelling, label] : names)
        choices.push_back({spelling, qt(label)});
    return add(field, [choices] { return choices; });
}

} // namespace playset
