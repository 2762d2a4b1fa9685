#include "widgets/panels/names_dialog.h"

#include "core/base/names.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

#include <set>

namespace playset {
namespace {

constexpr const char* topic = "files#saving";

} // namespace

NamesDialog::NamesDialog(const std::vector<Path>& suggestions, QWidget* parent)
    : QDialog(parent), folder_(new QLineEdit(Dialogs::lastFolder())), note_(plainLabel()) {
    setWindowTitle(tr("Name the New Files"));
    setMinimumWidth(520);
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    describeControl(folder_, tr("Folder"), tr("Where the new files go"), topic);
    describeControl(browse, browse->text(), tr("Choose the folder"), topic);
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(folder_, 1);
    folderRow->addWidget(browse);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Folder"), folderRow);

    std::set<std::string> taken;
    for (const Path& suggestion : suggestions) {
        const std::string extension = utf8(suggestion.extension());
        std::string name = freeName(utf8(suggestion.stem()),
                                    [&](const std::string& stem) { return taken.contains(stem + extension); });
        name += extension;
        taken.insert(name);
        auto* field = new QLineEdit(qt(name));
        describeControl(field, qt(name), tr("A name in the folder, or a whole path"), topic);
        form->addRow(plainLabel(qt(name)), field);
        namesAndExtensions_.emplace_back(field, qt(extension));
        connect(field, &QLineEdit::textChanged, this, &NamesDialog::check);
    }
    note_->setWordWrap(true);
    form->addRow(note_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    save_ = buttons->addButton(tr("Save"), QDialogButtonBox::AcceptRole);
    save_->setDefault(true);
    form->addRow(buttons);

    connect(folder_, &QLineEdit::textChanged, this, &NamesDialog::check);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const auto folder = Dialogs::chooseFolder(this, tr("Choose a Folder")))
            folder_->setText(qt(*folder));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

std::vector<Path> NamesDialog::paths() const {
    std::vector<Path> result;
    for (const auto& [field, extension] : namesAndExtensions_) {
        const QString name = field->text().trimmed();
        result.push_back(toPath(folder_->text()) /
                         toPath(name.endsWith(extension, Qt::CaseInsensitive) ? name : name + extension));
    }
    return result;
}

void NamesDialog::check() {
    QString error;
    QStringList replaced;
    std::set<Path> seen;
    for (const Path& path : paths()) {
        if (!path.has_extension())
            error = tr("Each file needs a name.");
        else if (!QFileInfo(qt(path.parent_path())).isDir())
            error = tr("The folder “%1” does not exist.").arg(qt(path.parent_path()));
        else if (!seen.insert(canonicalPath(path)).second)
            error = tr("Two files cannot both be called “%1”.").arg(qt(path.filename()));
        else if (QFileInfo::exists(qt(path)))
            replaced.append(qt(path.filename()));
    }
    const QString warning = replaced.isEmpty() ? QString() : tr("This replaces: %1.").arg(replaced.join(", "));
    note_->setText(error.isEmpty() ? warning : error);
    setStyleState(note_, "severity", error.isEmpty() ? "warning" : "error");
    save_->setEnabled(error.isEmpty());
    save_->setText(replaced.isEmpty() ? tr("Save") : tr("Replace"));
}

} // namespace playset
