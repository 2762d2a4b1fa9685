#pragma once

#include "core/rig/layer_settings.h"
#include "core/rig/prepared_rig.h"

namespace playset {

/// The clock and the fade of one rig clip on one character. docs/layers.md has the rules.
/// It starts on frame 0, neither playing nor faded in.
class LayerPlayer {
public:
    LayerPlayer(std::shared_ptr<const PreparedRig> rig, LayerSettings settings);

    /// Goes on from here, unless the clip is at its end or has faded out: then it starts over.
    void play();
    /// Holds the frame. A fade goes on.
    void pause() { playing_ = false; }
    /// An exclusive layer goes back to frame 0. Another fades out from where it is.
    void stop();
    /// Nothing fires.
    void seek(double frame);
    /// To frame 0, whose markers will fire again.
    void rewind();
    /// Ends a fade at once.
    void finishFade() { blend_ = fadesIn_ ? 1 : 0; }
    /// Keeps the frame and the fade.
    void retune(LayerSettings settings);

    struct Step {
        /// The markers that it passed, at one frame for each `1 / fps` seconds from the start of the step.
        Sweep sweep;
        /// For how long the layer showed, from the start of the step.
        double shownSeconds = 0;
    };
    Step advance(double seconds);

    [[nodiscard]] const std::shared_ptr<const PreparedRig>& rig() const { return rig_; }
    [[nodiscard]] const LayerSettings& settings() const { return settings_; }
    [[nodiscard]] bool isExclusive() const { return settings_.mode == LayerMode::Exclusive; }
    [[nodiscard]] double frame() const { return isOnSeam_ ? rig_->lastFrame : playhead_.cursor(); }
    [[nodiscard]] double normalizedTime() const { return frame() / rig_->lastFrame; }
    /// Where the fade is, from 0 to 1.
    [[nodiscard]] double blend() const { return isExclusive() ? 1 : blend_; }
    /// How much of the clip reaches the body.
    [[nodiscard]] double weight() const;
    [[nodiscard]] bool playing() const { return playing_; }
    /// Whether it holds any bones or parts.
    [[nodiscard]] bool showing() const { return isExclusive() || fadesIn_ || blend_ > 0; }
    /// Whether time still changes anything.
    [[nodiscard]] bool moving() const { return playing_ || (!isExclusive() && blend_ != (fadesIn_ ? 1 : 0)); }
    /// How many times a clip that does not loop has reached its end.
    [[nodiscard]] std::uint64_t finishCount() const { return finishCount_; }

private:
    /// Returns how much of that time the layer showed.
    double fade(double seconds);

    std::shared_ptr<const PreparedRig> rig_;
    LayerSettings settings_;
    Playhead playhead_;
    double blend_ = 0;
    bool playing_ = false;
    bool fadesIn_ = false;
    /// A loop shows its last frame on the instant that it ends, though its markers have wrapped.
    bool isOnSeam_ = false;
    std::uint64_t finishCount_ = 0;
};

} // namespace playset
