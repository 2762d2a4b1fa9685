#pragma once

#include "core/workspace/workspace.h"

#include <QElapsedTimer>
#include <QTimer>

namespace playset {

struct TimelineRow {
    enum class Style : std::uint8_t { Markers, Keys, Bars };

    QString label;
    QString icon;
    Style style = Style::Keys;
    /// Whether its keys can be selected and dragged.
    bool movable = false;
    bool addable = false;
    bool renamable = false;
    /// What to do while it has no keys.
    QString hint;
};

struct TimelineKey {
    /// Unique over all the rows whose keys are movable.
    std::size_t id = 0;
    double frame = 0;
    QString label;
    /// For bars, of which one without length is a marker: where it ends, how long it fades in, and the length of one
    /// lap within it.
    double endFrame = 0;
    double fadeFrames = 0;
    double lapFrames = 0;
    bool faulty = false;
};

/// All that the timeline knows of a tab: rows of keys, a playhead, and the edits that the rows allow.
/// It also keeps the clock, which runs only while something plays.
class TimelineModel : public QObject {
    Q_OBJECT

public:
    TimelineModel();

    [[nodiscard]] virtual std::vector<TimelineRow> rows() const = 0;
    /// At least those that show between the two frames.
    [[nodiscard]] virtual std::vector<TimelineKey> keys(std::size_t row, double from, double to) const = 0;
    /// What to say when there are no rows.
    [[nodiscard]] virtual QString placeholder() const = 0;
    [[nodiscard]] virtual double length() const = 0;
    [[nodiscard]] virtual double framesPerSecond() const = 0;

    [[nodiscard]] virtual Indices selectedKeys() const = 0;
    virtual void selectKeys(const Indices& keys) = 0;
    /// Moves the selected keys by that much from where they were when the drag began.
    virtual void moveKeys(double frames, Gesture gesture) = 0;
    virtual void cancelMove() = 0;
    virtual void addKey(std::size_t row, double frame) = 0;
    virtual void renameKey(std::size_t /*key*/, const QString& /*name*/) {}
    /// The menu of a right click on that row, after the key there has been selected.
    virtual void showMenu(std::size_t row, double frame, const QPoint& global) = 0;

    [[nodiscard]] virtual double position() const = 0;
    virtual void seek(double frame) = 0;
    /// False while errors block playing.
    [[nodiscard]] virtual bool canPlay() const = 0;

    [[nodiscard]] bool playing() const { return timer_.isActive(); }
    void play();
    void pause();
    /// Pauses, and goes back to the authored state.
    void stop();

    [[nodiscard]] double rate() const { return rate_; }
    void setRate(double rate) { rate_ = rate; }

Q_SIGNALS:
    void contentChanged();
    /// It now shows another thing, which the view should fit.
    void subjectChanged();
    void positionChanged();
    void playingChanged();
    void fired(std::size_t key);
    void renameRequested(std::size_t key);

protected:
    /// Playback is about to begin, or to go on.
    virtual void begin() = 0;
    /// Returns whether there is more to play.
    virtual bool advance(double seconds) = 0;
    virtual void rewind() = 0;

private:
    void tick();

    QTimer timer_;
    QElapsedTimer sinceTick_;
    double rate_ = 1;
};

} // namespace playset
