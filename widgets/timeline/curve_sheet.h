#pragma once

#include "core/curves/key_edits.h"
#include "widgets/actions/actions.h"
#include "widgets/timeline/sine_wave.h"
#include "widgets/timeline/timeline_model.h"

namespace playset {

class Form;

struct SheetCurve {
    SharedCurve curve;
    QString label;
    /// A name and a colour for each of the plot's channels. With none, its values mean nothing to plot.
    std::vector<std::pair<QString, QColor>> channels;
    /// Of a key's value, for a curve that swaps drawings.
    std::function<QIcon(double value)> picture;
    /// In the place of keys.
    std::optional<SineWave> wave;
};

/// Such as a bone, with its curves.
struct SheetGroup {
    QString label;
    QString icon;
    /// Places in the list of curves.
    std::vector<std::size_t> curves;
    bool selected = false;
    bool faulty = false;
};

/// A timeline of curves: the rows of the dope sheet, what the curve editor shows, and the edits of keys that both
/// offer. A tab says which curves there are and how to put them back. Rows of its own, for markers, come first.
class CurveSheet : public TimelineModel {
    Q_OBJECT

public:
    explicit CurveSheet(Actions& actions) : actions_(actions) {}

    /// Those of the Keys menu and the loop range.
    void addCommands(Commands& commands, QWidget* dialogParent);
    void addKeySection(Form& form);

    [[nodiscard]] const std::vector<SheetCurve>& curves() const { return curves_; }
    [[nodiscard]] const std::vector<SheetGroup>& groups() const { return groups_; }
    [[nodiscard]] CurveSet curveSet() const;
    [[nodiscard]] bool hasSelectedKeys() const;
    void selectAllKeys();
    /// The playhead's, unless copies there would land on the keys themselves: then just after them.
    [[nodiscard]] double frameForDuplicates() const;

    [[nodiscard]] const QString& filter() const { return filter_; }
    void setFilter(const QString& text);
    [[nodiscard]] std::optional<FrameRange> loopRange() const override { return loop_; }
    /// An empty one is none.
    void setLoopRange(std::optional<FrameRange> range);
    [[nodiscard]] bool dragScales() const { return dragScales_; }

    /// The set's selection is the tab's, and becomes it again.
    virtual void editKeys(const QString& label, const std::function<void(CurveSet&)>& change, Gesture gesture) = 0;
    /// Only a sheet that has waves is asked to.
    virtual void editWave(std::size_t /*curve*/, const SineWave& /*wave*/, Gesture /*gesture*/) {}
    void moveKeys(double frames, Gesture gesture) override;
    void scaleKeys(double factor, bool toWholeFrames, Gesture gesture);
    /// On each curve, with the value that it has there.
    void insertKeys(const std::vector<std::size_t>& curves, double frame);
    void showKeyMenu(const QPoint& global) const;

    [[nodiscard]] std::vector<TimelineRow> rows() const override { return rows_; }
    [[nodiscard]] std::vector<TimelineKey> keys(std::size_t row, double from, double to) const override;
    [[nodiscard]] std::vector<TimelineKey> shownKeys(std::size_t row, const FrameRange& range,
                                                     double grainFrames) const override;
    [[nodiscard]] std::optional<double> adjacentKey(int direction) const override;
    void paintBehind(QPainter& painter, std::size_t row, const TimelineLayout& layout) const override;
    void mark(Selection& selection, std::size_t row, const TimelineKey& key, bool selected) const override;
    void chooseRow(std::size_t row, Qt::KeyboardModifiers modifiers) override;
    void foldRow(std::size_t row) override;
    void addKey(std::size_t row, double frame) override;
    void showMenu(std::size_t row, double frame, const QPoint& global) override;

protected:
    /// `hint` is what the summary row says while there are no keys.
    void show(std::vector<TimelineRow> ownRows, std::vector<SheetGroup> groups, std::vector<SheetCurve> curves,
              QString hint);
    /// The keys of the tab's own rows go by ids, which the selection's `keys` holds.
    [[nodiscard]] virtual std::vector<TimelineKey> ownKeys(std::size_t row) const = 0;
    virtual void addOwnKey(std::size_t row, double frame) = 0;
    virtual void chooseGroup(std::size_t group, Qt::KeyboardModifiers modifiers) = 0;
    /// Of the selected keys, and whatever else is selected on the timeline. Nothing may land before frame 0.
    virtual void retimeKeys(const QString& label, const Retiming& retiming, Gesture gesture) = 0;
    /// A negative length removes time.
    virtual void insertTime(double frame, double length) = 0;

    /// Of the selected keys of both kinds.
    [[nodiscard]] std::optional<FrameRange> selectedSpan() const;

    Actions& actions_;

private:
    struct RowSource {
        std::optional<std::size_t> group;
        std::vector<std::size_t> curves;
    };

    void layOutRows();
    void addEaseCommands(Commands& commands);
    [[nodiscard]] std::optional<Ease> commonEase() const;

    std::vector<TimelineRow> ownRows_;
    std::vector<SheetGroup> groups_;
    std::vector<SheetCurve> curves_;
    QString hint_;
    std::vector<TimelineRow> rows_;
    /// One for each row after the tab's own.
    std::vector<RowSource> sources_;
    QSet<QString> unfolded_;
    QString filter_;
    std::optional<FrameRange> loop_;
    bool dragScales_ = false;
};

} // namespace playset
