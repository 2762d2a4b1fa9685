#pragma once

#include "core/cutout/art_plan.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace playset {

class PanelTree;

/// What each drawing is to become, to be corrected and confirmed.
class ArtDialog : public QDialog {
    Q_OBJECT

public:
    /// `pictures` has one for each drawing. `notes` go above the list.
    ArtDialog(QWidget* parent, const QString& title, const QString& notes, std::vector<PlannedArt> proposal,
              const std::vector<QIcon>& pictures);

    /// The ticked ones as they now read, by their place in the proposal.
    [[nodiscard]] std::map<std::size_t, PlannedArt> ticked() const;

private:
    void check();

    std::vector<PlannedArt> proposal_;
    PanelTree* list_;
    QLabel* fault_;
    QPushButton* accept_ = nullptr;
};

} // namespace playset
