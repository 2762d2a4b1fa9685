#pragma once

#include "widgets/speech/cue_edits.h"
#include "widgets/speech/line_files.h"
#include "widgets/speech/soundtrack.h"
#include "widgets/tab/tab.h"

namespace playset {

/// The line that a cutout says in its tab: a row of mouth cues over one with the waveform. The tab's selected `keys`
/// are cues.
class SpokenLine : public QObject {
    Q_OBJECT

public:
    SpokenLine(Tab& tab, TimelineModel& timeline);

    void addCommands(Commands& commands);
    /// For the selected cues, and for the whole line.
    void addCueSection(Form& form);
    void addLineSection(Form& form, const Form::Condition& shownIf);
    /// Takes up the document's line, for the character as it is shown, which may be null.
    void refresh(const std::shared_ptr<const PreparedCutout>& cutout);

    [[nodiscard]] bool isLoaded() const { return line_.has_value(); }
    /// Of the cues or the sound, whichever is longer.
    [[nodiscard]] double seconds() const;
    /// The animation's pose, with the line's mouth if there is one.
    [[nodiscard]] CutoutPose poseOver(const PreparedCutout& cutout, const PreparedAnimation& animation,
                                      double seconds) const;

    /// The timeline's first rows: the cues while a line is loaded, and beneath them its sound if it has one.
    [[nodiscard]] std::vector<TimelineRow> rows() const;
    [[nodiscard]] std::vector<TimelineKey> keys() const;
    void paintBehind(QPainter& painter, std::size_t row, const TimelineLayout& layout) const;
    void showMenu(double frame, const QPoint& global);

    void addCueAt(double frame, MouthShape shape = MouthShape::C);
    /// For an edit that takes other keys along.
    [[nodiscard]] Cutout retimed(Cutout cutout, Indices& cues, const Retiming& retiming) const;
    [[nodiscard]] Cutout without(Cutout cutout, Indices& cues) const;

    /// Whether they are all cue files and sounds, and there are some.
    [[nodiscard]] static bool accepts(const std::vector<Path>& files);
    void load(const std::vector<Path>& files);

Q_SIGNALS:
    /// A file has become the line, or its sound.
    void loaded();

private:
    using Change = std::function<LipSync(LipSync, Indices&)>;

    [[nodiscard]] Path folder() const;
    [[nodiscard]] Cutout withCuesChanged(Cutout cutout, Indices& cues, const Change& change) const;
    void editCues(const QString& label, const Change& change, Gesture gesture = Gesture::Finished) const;
    void store(const QString& label, const std::optional<StoredLine>& line) const;
    void loadCues(const Path& file);
    void loadSound(const Path& file);
    void saveCues();
    [[nodiscard]] bool differsFromFile() const;
    void prepareMouths();

    Tab& tab_;
    TimelineModel& timeline_;
    Soundtrack soundtrack_;
    std::optional<StoredLine> line_;
    std::vector<MouthCue> shown_;
    std::shared_ptr<const PreparedCutout> cutout_;
    std::shared_ptr<const PreparedAnimation> speech_;
    /// Why the stored line cannot be used, and which of its shapes the character lacks.
    QString fault_;
    QString missingShapes_;
    std::map<MouthShape, std::pair<std::shared_ptr<const Art>, QIcon>> mouths_;
};

} // namespace playset
