#pragma once

#include "core/scene/world.h"

namespace playset {

/// One clip fading into another. Clips go by their source, which stays while an alias is renamed.
struct Transition {
    std::string from;
    std::string to;
    bool sync = false;
    /// When `to` is played; unless given, a little into the second lap of `from`.
    std::optional<double> switchUnits;

    bool operator==(const Transition&) const = default;
};

/// A set's own world: one character that plays one clip, or one transition, as a game would.
/// Time is in ticks for a clip, and in update units for a transition.
class SetPreview {
public:
    /// Keeps the cursor where the model is the same, so that edits show while it plays.
    void use(std::shared_ptr<const PreparedSet> set);
    /// With `crossfade`, the character goes on from where it is, as in a game. Otherwise it starts afresh.
    void show(const std::string& source, bool crossfade);
    void show(const Transition& transition);

    /// Nothing fires. The character stands where playing from the start would have taken it.
    void seek(double position);
    void rewind();
    /// Returns the events that fired.
    std::vector<WorldEvent> advance(double units);

    [[nodiscard]] double position() const;
    [[nodiscard]] double length() const;
    [[nodiscard]] bool atEnd() const;
    [[nodiscard]] double seconds() const { return elapsedUnits_ / unitsPerSecond; }

    [[nodiscard]] const std::shared_ptr<const PreparedSet>& set() const { return set_; }
    [[nodiscard]] const std::optional<Transition>& transition() const { return transition_; }
    /// Null if the set does not map that clip.
    [[nodiscard]] const PreparedClip* findSource(const std::string& source) const;
    [[nodiscard]] double switchUnits() const;
    /// All that the transition fires from start to end.
    [[nodiscard]] std::vector<WorldEvent> transitionEvents() const;
    /// It has one entity once there is a set.
    [[nodiscard]] World& world() { return world_; }

    /// In the world. With `extract` the character stays put, so the path slides away beneath it.
    struct RootPath {
        std::vector<glm::vec3> travelled;
        /// The current lap, at even times.
        std::vector<glm::vec3> lap;
    };
    [[nodiscard]] RootPath rootPath() const;

private:
    [[nodiscard]] const SetPlayer* player() const;
    void play(const std::string& source, PlayOptions options);
    void step(double units);
    void markTravel();

    std::shared_ptr<const PreparedSet> set_;
    std::string source_;
    std::optional<Transition> transition_;
    World world_;
    double elapsedUnits_ = 0;
    bool hasSwitched_ = false;
    RootDelta travel_;
    std::deque<glm::dvec3> trail_;
};

/// How long one pass through the clip takes, in update units; infinite at speed 0.
double lapUnits(const PreparedClip& clip);

} // namespace playset
