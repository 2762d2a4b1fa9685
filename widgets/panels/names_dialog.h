#pragma once

#include "core/base/files.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace playset {

/// Asks, in one go, where to save several untitled files.
class NamesDialog : public QDialog {
    Q_OBJECT

public:
    NamesDialog(const std::vector<Path>& suggestions, QWidget* parent);

    /// In the order of the suggestions, each with its suggestion's extension.
    [[nodiscard]] std::vector<Path> paths() const;

private:
    void check();

    QLineEdit* folder_;
    std::vector<std::pair<QLineEdit*, QString>> namesAndExtensions_;
    QLabel* note_;
    QPushButton* save_ = nullptr;
};

} // namespace playset
