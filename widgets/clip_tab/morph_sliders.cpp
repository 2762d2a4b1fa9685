#include "widgets/clip_tab/morph_sliders.h"

#include "widgets/clip_tab/clip_tab.h"
#include "widgets/clip_tab/clip_timeline.h"
#include "widgets/common/controls.h"
#include "widgets/inspector/slider_field.h"

#include <QGridLayout>

namespace playset {

namespace {

/// With more, only the selected mesh's are listed.
constexpr std::size_t mostUnasked = 64;

} // namespace

MorphSliders::MorphSliders(ClipTab& tab) : tab_(tab) {
    tightColumn(this);
}

std::vector<MorphSliders::Morph> MorphSliders::list() const {
    std::vector<Morph> morphs;
    const auto add = [&](const Subject& mesh, bool isAmongOthers) {
        const Model& model = *tab_.rig()->modelOf(mesh.piece);
        for (std::size_t i = 0; i < model.nodes[mesh.index].weightCount; ++i)
            morphs.push_back(
                {mesh, i,
                 (isAmongOthers ? tab_.nameOfSubject(mesh) + " · " : QString()) + morphName(model, mesh.index, i)});
    };
    if (!tab_.canPose())
        return morphs;
    if (const auto subject = tab_.soleSubject(); subject && subject->kind == Subject::Kind::Bone)
        add(*subject, false);
    const Model& model = *tab_.rig()->model;
    if (!morphs.empty() || model.rest.weights.size() > mostUnasked)
        return morphs;
    for (std::size_t node = 0; node < model.nodes.size(); ++node)
        add({Subject::Kind::Bone, node}, model.nodes[node].weightCount < model.rest.weights.size());
    return morphs;
}

void MorphSliders::rebuild() {
    if (rows_ != nullptr) {
        rows_->hide();
        rows_->deleteLater();
    }
    rows_ = new QWidget;
    layout()->addWidget(rows_);
    auto* grid = new QGridLayout(rows_);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    grid->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * 9);
    grid->setColumnStretch(1, 1);
    sliders_.clear();
    for (const Morph& morph : morphs_) {
        auto* slider = sliders_.emplace_back(new SliderField(0, 1, 0.05));
        slider->describe(morph.name, tr("How much of “%1” shows.").arg(morph.name), "posing#morphs");
        QLabel* label = plainLabel(fontMetrics().elidedText(morph.name, Qt::ElideMiddle, 100), true);
        label->setToolTip(plainToolTip(morph.name));
        grid->addWidget(label, static_cast<int>(sliders_.size()), 0);
        grid->addWidget(slider, static_cast<int>(sliders_.size()), 1);
        connect(slider, &SliderField::dragCancelled, &tab_.workspace(), &Workspace::cancelGesture);
        connect(slider, &SliderField::edited, this, [this, morph](double weight, Gesture gesture) {
            const auto make = [&](const Poser& start) {
                PosedValue value{RigProperty::Weights,
                                 std::vector<std::optional<double>>(start.morphWeights(morph.mesh).size())};
                value.numbers.at(morph.target) = weight;
                PoseChanges changes;
                if (const auto target = targetOf(*tab_.rig(), morph.mesh))
                    changes.put(*target, value);
                return changes;
            };
            tab_.pose(tr("Change Morph"), make, gesture);
        });
    }
}

void MorphSliders::refresh() {
    if (std::vector<Morph> morphs = list(); morphs != morphs_) {
        morphs_ = std::move(morphs);
        rebuild();
    }
    std::vector<double> weights;
    for (std::size_t i = 0; i < morphs_.size(); ++i) {
        if (morphs_[i].target == 0)
            weights = tab_.poser().morphWeights(morphs_[i].mesh);
        sliders_[i]->showNumber(weights[morphs_[i].target]);
    }
}

} // namespace playset
