#include "widgets/preferences/preferences_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/preferences/preferences.h"
#include "widgets/preferences/shortcuts_page.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QTabWidget>

namespace playset {

PreferencesDialog::PreferencesDialog(Actions& actions, QWidget* parent)
    : QDialog(parent), actions_(actions), rows_(new QFormLayout),
      restart_(plainLabel(tr("This counts from the next time that Playset starts."))) {
    setWindowTitle(tr("Preferences"));
    setProperty(helpTopicProperty, "preferences");
    resize(600, 480);
    auto* pages = new QTabWidget;
    pages->addTab(buildGeneralPage(), tr("General"));
    pages->addTab(new ShortcutsPage(actions), tr("Shortcuts and Mouse"));
    describeControl(pages->tabBar(), tr("Pages"), {}, "preferences");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(pages, 1);
    column->addWidget(buttons);
}

void PreferencesDialog::change(const std::function<void(Preferences&)>& alter) {
    const Preferences before = Preferences::saved();
    Preferences after = before;
    alter(after);
    after.save();
    restart_->setVisible(after.sizePercent != before.sizePercent || after.language != before.language);
    Q_EMIT changed();
}

void PreferencesDialog::addChoice(const QString& label, const QString& hint, const Choices& choices,
                                  const QVariant& current, const std::function<void(const QVariant&)>& choose) {
    auto* box = new QComboBox;
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setMinimumWidth(300);
    for (const auto& [text, value] : choices)
        box->addItem(text, value);
    box->setCurrentIndex(box->findData(current));
    describeControl(box, label, hint, "preferences#general");
    connect(box, &QComboBox::activated, this, [box, choose] { choose(box->currentData()); });
    rows_->addRow(plainLabel(label, true), box);
}

void PreferencesDialog::addToggle(const QString& label, const QString& hint, ActionId id, const QString& off,
                                  const QString& on) {
    addChoice(label, hint, {{off, false}, {on, true}}, actions_.isOn(id), [this, id](const QVariant& isOn) {
        if (actions_.isOn(id) != isOn.toBool())
            actions_[id]->trigger();
    });
}

QWidget* PreferencesDialog::buildGeneralPage() {
    const Preferences now = Preferences::saved();
    addToggle(tr("Theme"), tr("The colours of the window"), ActionId::LightTheme, tr("Dark"), tr("Light"));
    Choices sizes;
    const double ownScale = qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble();
    for (const int percent : {100, 110, 125, 150, 175, 200}) {
        const QSize room = screen()->size() * (ownScale * 100 / percent);
        const bool fits = percent == 100 || (room.width() >= 1200 && room.height() >= 680);
        sizes.emplace_back((fits ? tr("%1%") : tr("%1% (too large for this screen)")).arg(percent), percent);
    }
    addChoice(tr("Interface size"), tr("On top of the system's own scale"), sizes, now.sizePercent,
              [this](const QVariant& value) { change([&](Preferences& all) { all.sizePercent = value.toInt(); }); });
    Choices languages{{tr("As the system"), QString()}};
    for (const QString& file : QDir(":/translations").entryList({"playset_*.qm"})) {
        const QString code = file.section('_', 1).section('.', 0, 0);
        languages.emplace_back(
            code == "en" ? "English" : tr("%1 (machine-translated)").arg(QLocale(code).nativeLanguageName()), code);
    }
    addChoice(tr("Language"), tr("Of the window and of messages. The manual is in English."), languages, now.language,
              [this](const QVariant& value) { change([&](Preferences& all) { all.language = value.toString(); }); });
    addToggle(tr("Time display"), tr("What the timeline's ruler counts"), ActionId::TimeInSeconds, tr("Frames"),
              tr("Seconds"));
    Choices delays;
    for (const int seconds : {2, 10, 30})
        delays.emplace_back(tr("%1 s after a change").arg(seconds), seconds);
    for (const int minutes : {1, 5})
        delays.emplace_back(tr("%1 min after a change").arg(minutes), minutes * 60);
    addChoice(tr("Autosave"), tr("How soon unsaved work is copied for recovery. Your own files are never touched."),
              delays, static_cast<int>(now.autosaveDelay.count()), [this](const QVariant& value) {
                  change([&](Preferences& all) { all.autosaveDelay = std::chrono::seconds(value.toInt()); });
              });
    addChoice(
        tr("At start"), tr("What opens when Playset is started without a file"),
        {{tr("Reopen the last files"), true}, {tr("Show the welcome view"), false}}, now.reopensWorkspace,
        [this](const QVariant& value) { change([&](Preferences& all) { all.reopensWorkspace = value.toBool(); }); });
    addChoice(tr("Scrolling"), tr("A wheel zooms. Two fingers orbit, and with Shift they pan."),
              {{tr("By the device"), 0}, {tr("Always as a wheel"), 1}, {tr("Always as a trackpad"), 2}},
              static_cast<int>(now.scrolling), [this](const QVariant& value) {
                  change([&](Preferences& all) { all.scrolling = static_cast<Scrolling>(value.toInt()); });
              });
    restart_->setProperty("severity", "warning");
    rows_->addRow(restart_);
    restart_->hide();
    rows_->setContentsMargins(16, 16, 16, 16);
    rows_->setHorizontalSpacing(16);
    rows_->setVerticalSpacing(8);
    rows_->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    auto* page = new QWidget;
    page->setLayout(rows_);
    return page;
}

} // namespace playset
