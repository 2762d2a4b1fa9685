#include "widgets/timeline/curve_sheet.h"

#include "widgets/common/controls.h"

namespace playset {

namespace {

/// The first key from `from` on that is not before `frame`, in time that grows with the log of how far that is.
std::size_t gallop(const std::vector<double>& frames, std::size_t from, double frame) {
    std::size_t stride = 1;
    for (; from + stride < frames.size() && frames[from + stride] < frame; stride *= 2)
        from += stride;
    const auto begin = frames.begin();
    return static_cast<std::size_t>(
        std::lower_bound(begin + static_cast<std::ptrdiff_t>(from),
                         begin + static_cast<std::ptrdiff_t>(std::min(from + stride, frames.size())), frame) -
        begin);
}

} // namespace

void CurveSheet::show(std::vector<TimelineRow> ownRows, std::vector<SheetGroup> groups, std::vector<SheetCurve> curves,
                      QString hint) {
    ownRows_ = std::move(ownRows);
    groups_ = std::move(groups);
    curves_ = std::move(curves);
    hint_ = std::move(hint);
    layOutRows();
}

void CurveSheet::layOutRows() {
    using Fold = TimelineRow::Fold;
    rows_ = ownRows_;
    rows_.push_back(
        {tr("Summary"), "key", TimelineRow::Style::Keys, true, true, false, groups_.empty() ? hint_ : QString()});
    sources_.assign(1, {});
    const auto hintOf = [this](std::size_t curve) {
        return curves_[curve].wave ? tr("A sine has no keys. Shape it in Curves") : QString();
    };
    for (std::size_t index = 0; index < groups_.size(); ++index) {
        const SheetGroup& group = groups_[index];
        std::vector<std::size_t> shown = group.curves;
        std::erase_if(shown, [&](std::size_t curve) {
            return !filter_.isEmpty() && !matchesFilter(group.label + ' ' + curves_[curve].label, filter_);
        });
        if (shown.empty())
            continue;
        const bool isOpen = unfolded_.contains(group.label);
        sources_.front().curves.insert(sources_.front().curves.end(), shown.begin(), shown.end());
        rows_.push_back({group.label, group.faulty ? "warning" : group.icon, TimelineRow::Style::Keys, true, true,
                         false, shown.empty() ? QString() : hintOf(shown.front()), isOpen ? Fold::Open : Fold::Closed,
                         false, group.selected});
        sources_.push_back({index, shown});
        for (std::size_t i = 0; isOpen && i < shown.size(); ++i) {
            rows_.push_back({curves_[shown[i]].label,
                             {},
                             TimelineRow::Style::Keys,
                             true,
                             true,
                             false,
                             hintOf(shown[i]),
                             Fold::None,
                             true});
            sources_.push_back({index, {shown[i]}});
        }
    }
    Q_EMIT contentChanged();
}

void CurveSheet::setFilter(const QString& text) {
    if (std::exchange(filter_, text) != text)
        layOutRows();
}

void CurveSheet::setLoopRange(std::optional<FrameRange> range) {
    if (range)
        range = {std::max(range->first, 0.0), std::min(range->last, reach())};
    loop_ = range && range->last > range->first ? range : std::nullopt;
    actions_.refresh();
    Q_EMIT contentChanged();
}

CurveSet CurveSheet::curveSet() const {
    CurveSet set{{}, selection().curveKeys};
    set.curves.reserve(curves_.size());
    for (const SheetCurve& each : curves_)
        set.curves.push_back(each.curve);
    set.clampSelection();
    return set;
}

bool CurveSheet::hasSelectedKeys() const {
    const Selection current = selection();
    return !current.keys.empty() || !current.curveKeys.empty();
}

void CurveSheet::selectAllKeys() {
    Selection all;
    for (std::size_t row = 0; row < ownRows_.size(); ++row)
        for (const TimelineKey& key : ownRows_[row].movable ? ownKeys(row) : std::vector<TimelineKey>())
            all.keys.insert(key.id);
    for (const std::size_t curve : sources_.front().curves)
        if (const std::size_t count = curves_[curve].curve->size(); count > 0)
            all.curveKeys[curve] = KeyRange{0, count};
    selectKeys(all);
}

std::optional<FrameRange> CurveSheet::selectedSpan() const {
    const auto frames = curveSet().selectedFrames();
    std::optional<FrameRange> span = frames ? std::optional(FrameRange{frames->first, frames->second}) : std::nullopt;
    const Indices ids = selection().keys;
    for (std::size_t row = 0; row < ownRows_.size() && !ids.empty(); ++row) {
        for (const TimelineKey& key : ownKeys(row)) {
            const FrameRange own{key.frame, std::max(key.frame, key.endFrame)};
            if (ids.contains(key.id))
                span = span ? FrameRange{std::min(span->first, own.first), std::max(span->last, own.last)} : own;
        }
    }
    return span;
}

std::vector<TimelineKey> CurveSheet::keys(std::size_t row, double from, double to) const {
    constexpr double mostKeys = 4096;
    return shownKeys(row, {from, to}, std::max((to - from) / mostKeys, 4 * sameFrame));
}

std::vector<TimelineKey> CurveSheet::shownKeys(std::size_t row, const FrameRange& range, double grainFrames) const {
    if (row < ownRows_.size())
        return ownKeys(row);
    // On a grid that is fixed in time, so that panning does not regroup the keys.
    const double origin = std::floor(range.first / grainFrames) * grainFrames;
    std::vector<std::optional<TimelineKey>> bins(static_cast<std::size_t>((range.last - origin) / grainFrames) + 1);
    const KeySelection selected = selection().curveKeys;
    for (const std::size_t index : sources_.at(row - ownRows_.size()).curves) {
        const Curve& curve = *curves_[index].curve;
        const auto chosen = selected.find(index);
        for (std::size_t key = gallop(curve.frames, 0, origin), end = 0; key < curve.size(); key = end) {
            const double place = std::floor((curve.frames[key] - origin) / grainFrames);
            if (place >= static_cast<double>(bins.size()))
                break;
            end = std::max(gallop(curve.frames, key, origin + ((place + 1) * grainFrames)), key + 1);
            std::optional<TimelineKey>& slot = bins[static_cast<std::size_t>(place)];
            TimelineKey& bin = slot ? *slot
                                    : slot.emplace(TimelineKey{.id = TimelineKey::noId,
                                                               .frame = curve.frames[key],
                                                               .endFrame = curve.frames[key],
                                                               .ease = curve.eases[key]});
            bin.frame = std::min(bin.frame, curve.frames[key]);
            bin.endFrame = std::max(bin.endFrame, curve.frames[end - 1]);
            bin.selected = bin.selected || (chosen != selected.end() && chosen->second.touches({key, end}));
            if (curves_[index].picture && sources_[row - ownRows_.size()].group)
                bin.picture = curves_[index].picture(curve.value(end - 1).front());
            if (bin.ease != curve.eases[key])
                bin.ease.reset();
        }
    }
    std::vector<TimelineKey> shown;
    for (auto& bin : bins)
        if (bin)
            shown.push_back(std::move(*bin));
    return shown;
}

std::optional<double> CurveSheet::adjacentKey(int direction) const {
    const double here = position();
    std::optional<double> nearest;
    const auto consider = [&](double frame) {
        if ((frame - here) * direction > 1e-3 && (!nearest || (frame - *nearest) * direction < 0))
            nearest = frame;
    };
    const bool isNarrowed = std::ranges::any_of(groups_, &SheetGroup::selected);
    for (const SheetGroup& group : groups_) {
        for (const std::size_t index : group.selected || !isNarrowed ? group.curves : std::vector<std::size_t>()) {
            const Curve& curve = *curves_[index].curve;
            if (const std::size_t key =
                    direction > 0 ? curve.firstAfter(here + 1e-3) : curve.firstFrom(here - 1e-3) - 1;
                key < curve.size())
                consider(curve.frames[key]);
        }
    }
    for (std::size_t row = 0; row < ownRows_.size() && !isNarrowed; ++row)
        for (const TimelineKey& key : ownKeys(row))
            consider(key.frame);
    return nearest;
}

void CurveSheet::mark(Selection& selection, std::size_t row, const TimelineKey& key, bool selected) const {
    if (row < ownRows_.size() || row - ownRows_.size() >= sources_.size()) {
        TimelineModel::mark(selection, row, key, selected && row < ownRows_.size());
        return;
    }
    for (const std::size_t index : sources_[row - ownRows_.size()].curves) {
        const Curve& curve = *curves_[index].curve;
        const KeyRange range{curve.firstFrom(key.frame), curve.firstAfter(key.endFrame)};
        KeyRanges& keys = selection.curveKeys[index];
        if (selected)
            keys.add(range);
        else
            keys.remove(range);
        if (keys.empty())
            selection.curveKeys.erase(index);
    }
}

void CurveSheet::chooseRow(std::size_t row, Qt::KeyboardModifiers modifiers) {
    if (row < ownRows_.size())
        return;
    if (const auto group = sources_.at(row - ownRows_.size()).group)
        chooseGroup(*group, modifiers);
    else
        selectAllKeys();
}

void CurveSheet::foldRow(std::size_t row) {
    if (const QString label = rows_.at(row).label; !unfolded_.remove(label))
        unfolded_.insert(label);
    layOutRows();
}

void CurveSheet::addKey(std::size_t row, double frame) {
    if (row < ownRows_.size())
        addOwnKey(row, frame);
    else
        insertKeys(std::vector(sources_.at(row - ownRows_.size()).curves), frame);
}

void CurveSheet::insertKeys(const std::vector<std::size_t>& curves, double frame) {
    const auto insert = [&](CurveSet& set) {
        set.selected.clear();
        for (const std::size_t index : curves)
            set.selected[index] = KeyRange{0, 1};
        set.clampSelection();
        set.update([frame](std::size_t, Curve& curve, KeyRanges& keys) {
            const std::size_t key = insertKeyOnCurve(curve, frame);
            keys = KeyRange{key, key + 1};
        });
    };
    editKeys(tr("Add Key"), insert, Gesture::Finished);
}

double CurveSheet::frameForDuplicates() const {
    const FrameRange span = selectedSpan().value_or(FrameRange());
    const bool isOnThem = position() > span.first - sameFrame && position() < span.last + sameFrame;
    return isOnThem ? span.last + 1 : position();
}

void CurveSheet::moveKeys(double frames, Gesture gesture) {
    retimeKeys(tr("Move Keys"), {frames}, gesture);
}

void CurveSheet::scaleKeys(double factor, bool toWholeFrames, Gesture gesture) {
    retimeKeys(tr("Scale Keys"), {0, factor, position(), toWholeFrames}, gesture);
}

} // namespace playset
