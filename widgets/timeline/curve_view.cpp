#include "widgets/timeline/curve_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/curve_sheet.h"

#include <QScrollBar>

namespace playset {

namespace {

/// More lines than this cannot be told apart, and would make every repaint slow.
constexpr std::size_t mostChannels = 60;

} // namespace

CurveView::CurveView(Actions& actions) : TimelineView(actions), tools_(new QWidget(this)) {
    describeControl(this, tr("Curves"), {}, "keys#the-curve-editor");
    setAccessibleDescription(tr("Drag keys and their tangents. The wheel zooms time, and with Ctrl, values."));
    curves_.time = &layout_;
    QHBoxLayout* row = toolRow(0);
    tools_->setLayout(row);
    for (const ActionId id : {ActionId::NormaliseCurves, ActionId::AlignTangents, ActionId::BreakTangents})
        row->addWidget(actionButton(actions[id]));
    row->addStretch();
    tools_->setGeometry(filter_->geometry());
    connect(&actions, &Actions::settingChanged, this, [this](ActionId id) {
        fitsValues_ = fitsValues_ || id == ActionId::NormaliseCurves;
        refresh();
    });
}

KeySelection CurveView::selectedKeys() const {
    return sheet() != nullptr ? sheet()->curveSet().selected : KeySelection();
}

void CurveView::listChannels() {
    const std::vector<Channel> old = std::exchange(curves_.channels, {});
    const KeySelection selected = selectedKeys();
    if (std::exchange(pickedHere_, selected) != selected && !pull_)
        active_.clear();
    const auto hasSelectedKey = [&](std::size_t curve) { return selected.contains(curve); };
    const auto wasListed = [&](std::size_t curve) {
        return std::ranges::any_of(old, [&](const Channel& channel) { return channel.id.first == curve; });
    };
    const bool hasSelectedGroup = std::ranges::any_of(sheet()->groups(), &SheetGroup::selected);
    for (const SheetGroup& group : sheet()->groups()) {
        // Clicking beside the keys must not take the curves away.
        const bool stays =
            !hasSelectedGroup && (selected.empty() || !active_.empty()) && std::ranges::any_of(group.curves, wasListed);
        if (!group.selected && !stays && (hasSelectedGroup || std::ranges::none_of(group.curves, hasSelectedKey)))
            continue;
        for (const std::size_t index : group.curves) {
            const SheetCurve& source = sheet()->curves()[index];
            if ((source.curve->empty() && !source.wave) || source.channels.empty() ||
                curves_.channels.size() >= mostChannels)
                continue;
            const auto same = std::ranges::find_if(
                old, [&](const Channel& channel) { return channel.plot->curve() == source.curve; });
            const auto plot =
                same != old.end()
                    ? same->plot
                    : std::make_shared<const CurvePlot>(
                          source.wave ? std::make_shared<const Curve>(source.wave->sampled(model_->length()))
                                      : source.curve);
            for (std::size_t i = 0; i < std::min(source.channels.size(), plot->channels()); ++i) {
                const QString label = group.label + " · " + source.channels[i].first;
                curves_.channels.push_back({{index, i},
                                            plot,
                                            label,
                                            source.channels[i].second,
                                            hidden_.contains(label),
                                            active_.empty() || active_.contains({index, i})});
                curves_.channels.back().wave = source.wave;
            }
        }
    }
    fitsValues_ = fitsValues_ || !std::ranges::equal(old, curves_.channels, {}, &Channel::label, &Channel::label);
}

void CurveView::refresh() {
    TimelineView::refresh();
    filter_->hide();
    tools_->setVisible(sheet() != nullptr);
    // Plotting takes time in proportion to the keys, which a hidden view must not spend on every edit.
    if (sheet() == nullptr || !isVisible()) {
        curves_.channels.clear();
        return;
    }
    listChannels();
    curves_.normalise(actions_.isOn(ActionId::NormaliseCurves));
    for (std::size_t i = 0; pull_ && i < std::min(curves_.channels.size(), pull_->before.channels.size()); ++i) {
        curves_.channels[i].middle = pull_->before.channels[i].middle;
        curves_.channels[i].half = pull_->before.channels[i].half;
    }
    if (fitsValues_ && !pull_)
        curves_.fit({});
    const double listHeight = static_cast<double>(curves_.channels.size()) * layout_.rowHeight;
    verticalScrollBar()->setRange(0, static_cast<int>(std::max(0.0, listHeight - layout_.lanes().height())));
}

void CurveView::fit() {
    fitsValues_ = true;
    TimelineView::fit();
    if (const KeySelection selected = selectedKeys(); countKeys(selected) > 1) {
        curves_.fit(selected);
        fitsValues_ = false;
    }
}

void CurveView::showEvent(QShowEvent* event) {
    TimelineView::showEvent(event);
    refresh();
}

void CurveView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    if (sheet() == nullptr) {
        painter.setPen(theme().dim);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Curves are edited in a clip's tab. Right-click a character and choose New Clip."));
        return;
    }
    paintTimeAxis(painter, *model_, layout_, actions_.isOn(ActionId::TimeInSeconds), [&] {
        if (curves_.channels.empty()) {
            painter.setPen(theme().dim);
            painter.drawText(layout_.lanes(), Qt::AlignCenter, tr("Select a bone that has keys to see its curves."));
            return;
        }
        paintCurves(painter, curves_, selectedKeys(), !actions_.isOn(ActionId::NormaliseCurves));
        paintSineGrips(painter, curves_, model_->framesPerSecond());
        paintChannelList(painter, curves_);
    });
    if (pull_ && !pull_->grip && !pull_->sine && pull_->hasMoved)
        paintBox(painter, QRectF(pull_->start, pull_->now));
}

} // namespace playset
