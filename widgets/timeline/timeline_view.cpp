#include "widgets/timeline/timeline_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/inspector/text_field.h"
#include "widgets/timeline/curve_sheet.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>

namespace playset {

TimelineView::TimelineView(Actions& actions)
    : actions_(actions), filter_(searchField(tr("Filter rows"), "keys#the-dope-sheet")) {
    filter_->setParent(this);
    filter_->setGeometry(2, 0, static_cast<int>(TimelineLayout::headerWidth) - 6,
                         static_cast<int>(TimelineLayout::rulerHeight));
    filter_->hide();
    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (sheet() != nullptr)
            sheet()->setFilter(text);
    });
    describeControl(this, tr("Timeline"), {}, "timeline");
    setAccessibleDescription(tr("Drag in the ruler to scrub. The wheel zooms."));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(80);
    viewport()->setMouseTracking(true);
    flashTimer_.setInterval(30);
    connect(&flashTimer_, &QTimer::timeout, this, &TimelineView::fadeFlashes);
    connect(&actions, &Actions::settingChanged, this, &TimelineView::refresh);
}

void TimelineView::setModel(TimelineModel* model) {
    if (model_)
        model_->disconnect(this);
    model_ = model;
    drag_ = {};
    flashes_.clear();
    layout_.rowHeight = sheet() != nullptr ? 21 : 26;
    filter_->setVisible(sheet() != nullptr);
    filter_->setText(sheet() != nullptr ? sheet()->filter() : QString());
    if (model != nullptr) {
        connect(model, &TimelineModel::contentChanged, this, &TimelineView::refresh);
        connect(model, &TimelineModel::subjectChanged, this, [this] {
            fit();
            // A subject that comes with a loop range is about that range.
            if (const auto loop = model_->loopRange()) {
                fittedFrames_ = std::max(loop->last, 1.0);
                refresh();
            }
        });
        connect(model, &TimelineModel::positionChanged, this, &TimelineView::keepPlayheadInView);
        connect(model, &TimelineModel::renameRequested, this, &TimelineView::rename);
        connect(model, &TimelineModel::fired, this, [this](std::size_t key) {
            fadeFlashes();
            flashes_[key] = 1;
            flashTimer_.start();
        });
    }
    fit();
}

CurveSheet* TimelineView::sheet() const {
    return qobject_cast<CurveSheet*>(model_.data());
}

void TimelineView::matchTime(const TimelineView& other) {
    isFitted_ = other.isFitted_;
    fittedFrames_ = other.fittedFrames_;
    layout_.firstFrame = other.layout_.firstFrame;
    layout_.pixelsPerFrame = other.layout_.pixelsPerFrame;
    refresh();
}

void TimelineView::fit() {
    isFitted_ = true;
    // A clip that is being keyed grows, so it gets room for that, and the view then holds still.
    if (sheet() != nullptr)
        fittedFrames_ = std::min(std::max(model_->length() * 1.15, 30.0), std::max(model_->reach(), 1.0));
    refresh();
}

void TimelineView::refresh() {
    layout_.size = viewport()->size();
    // Refitting under a dragged key would move it away from the pointer.
    if (isFitted_ && model_ && drag_.kind != Drag::Kind::Keys)
        layout_.fit(sheet() != nullptr ? fittedFrames_ : model_->length());
    const double rowsHeight = model_ ? static_cast<double>(model_->rows().size()) * layout_.rowHeight : 0;
    verticalScrollBar()->setRange(0, static_cast<int>(std::max(0.0, rowsHeight - layout_.lanes().height())));
    verticalScrollBar()->setPageStep(static_cast<int>(layout_.lanes().height()));
    verticalScrollBar()->setSingleStep(static_cast<int>(layout_.rowHeight / 3));
    viewport()->update();
}

void TimelineView::keepPlayheadInView() {
    const double x = layout_.xOf(model_->position());
    if ((!isFitted_ || sheet() != nullptr) && !isDragging() &&
        (x < TimelineLayout::headerWidth || x > layout_.size.width())) {
        isFitted_ = false;
        layout_.firstFrame = model_->position() - 20 / layout_.pixelsPerFrame;
    }
    viewport()->update();
}

void TimelineView::fadeFlashes() {
    // By the clock, or they would pile up while frames are slow.
    constexpr double flashMilliseconds = 330;
    for (auto& [key, glow] : flashes_)
        glow -= static_cast<double>(sinceFade_.elapsed()) / flashMilliseconds;
    sinceFade_.start();
    std::erase_if(flashes_, [](const auto& flash) { return flash.second <= 0; });
    if (flashes_.empty())
        flashTimer_.stop();
    viewport()->update();
}

void TimelineView::rename(std::size_t key) {
    for (const PlacedKey& placed : keysIn(layout_.lanes())) {
        if (placed.key.id != key || !placed.row.renamable || !isVisible())
            continue;
        auto* field = new TextField;
        field->setParent(viewport());
        describeControl(field, tr("Event name"), tr("Enter renames; Escape leaves it."), "timeline#editing");
        constexpr int width = 130;
        const int left = std::min(static_cast<int>(placed.rect.right()), viewport()->width() - width);
        field->setGeometry(left, static_cast<int>(placed.rect.top()) - 2, width, 24);
        field->showText(placed.key.label);
        field->selectAll();
        field->show();
        field->setFocus();
        connect(field, &TextField::committed, model_,
                [this, key](const QString& name) { model_->renameKey(key, name); });
        connect(qApp, &QApplication::focusChanged, field, [field](QWidget* old) {
            if (old == field)
                field->deleteLater();
        });
    }
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (!model_) {
        painter.fillRect(viewport()->rect(), theme().panel);
        painter.setPen(theme().dim);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Open a character to see its clips and events here."));
        return;
    }
    paintTimeline(painter, *model_, layout_, flashes_, actions_.isOn(ActionId::TimeInSeconds));
    if (model_->canLink())
        paintLinks(painter);
    if (drag_.kind == Drag::Kind::Box && drag_.hasMoved)
        paintBox(painter, QRectF(drag_.start, drag_.now));
}

void TimelineView::paintBox(QPainter& painter, const QRectF& box) {
    painter.setPen(theme().accent);
    painter.setBrush(withAlpha(theme().accent, 0.15));
    painter.drawRect(box.normalized());
}

void TimelineView::resizeEvent(QResizeEvent* event) {
    QAbstractScrollArea::resizeEvent(event);
    refresh();
}

void TimelineView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    layout_.scrollY = verticalScrollBar()->value();
    viewport()->update();
}

} // namespace playset
