#pragma once

#include "core/animset/prepared_set.h"

namespace playset {

struct PlayOptions {
    /// Start over even if the alias is already running.
    bool restart = false;
    /// Start at the fraction of its length that the previous alias has reached.
    bool sync = false;
};

/// One character's playback of a shared set: cursors, crossfades, the event queue. docs/playback.md has the rules.
/// A copy is independent. It starts stopped, in the rest pose.
class SetPlayer {
public:
    explicit SetPlayer(std::shared_ptr<const PreparedSet> set);

    /// False, with nothing changed, for an unknown alias.
    bool play(std::string_view alias, PlayOptions options = {});
    /// Holds the pose. Playing the same alias again goes on from here.
    void pause();
    /// Holds the pose. Playing any alias starts it over.
    void stop();
    /// Moves the current alias's cursor. Nothing fires, and nothing travels.
    void seek(double tick);
    /// Ends a crossfade at once, in the current alias.
    void finishFade();

    /// Returns the root motion of the step, in the character's frame at its start.
    RootDelta advance(double units);
    /// Lets time pass with nothing moving.
    void wait(double units) { clockUnits_ += units; }

    /// Takes over another set of the same model, keeping every cursor.
    void rebind(std::shared_ptr<const PreparedSet> set);

    /// Lasts until the next call. Allocates only the first time after a `play`.
    const Pose& pose();

    [[nodiscard]] const std::shared_ptr<const PreparedSet>& set() const { return set_; }
    /// The alias played last; null before the first.
    [[nodiscard]] const PreparedClip* current() const { return voices_.back().clip.get(); }
    [[nodiscard]] double cursor() const { return voices_.back().playhead.cursor(); }
    [[nodiscard]] bool playing() const;
    /// Whether time still changes the pose: a fade may outlast a short clip.
    [[nodiscard]] bool moving() const { return playing() || (state_ == State::Playing && voices_.size() > 1); }
    [[nodiscard]] double clockUnits() const { return clockUnits_; }
    [[nodiscard]] EventQueue& events() { return events_; }

private:
    enum class State : std::uint8_t { Stopped, Paused, Playing };

    /// A clip that is showing, or the rest pose.
    struct Voice {
        std::shared_ptr<const PreparedClip> clip;
        Playhead playhead;
        /// Against the mix of all earlier voices.
        double weight = 1;
        bool held = false;
        std::optional<ClipSampler> sampler;
    };

    RootDelta advanceVoice(Voice& voice, double units);
    RootDelta advanceFade(double units);
    void dropUnseenVoices();
    void samplePose(Voice& voice, Pose& pose) const;

    std::shared_ptr<const PreparedSet> set_;
    /// Oldest first, never empty. There are several only during a crossfade.
    std::vector<Voice> voices_;
    State state_ = State::Stopped;
    double fadeUnits_ = 0;
    double fadedUnits_ = 0;
    double clockUnits_ = 0;
    EventQueue events_;
    Pose pose_;
    Pose scratch_;
};

} // namespace playset
