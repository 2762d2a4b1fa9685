#pragma once

#include <playset/runtime/world.h>

#include <functional>
#include <map>

namespace playset::runtime {

namespace detail {
struct LayerState;
} // namespace detail

/// The numbers never change.
enum class LayerMode : std::uint8_t {
    /// The clip owns the body, and the entity's set stands still.
    Exclusive = 0,
    /// The clip replaces what it keys.
    Overlay = 1,
    /// The clip's motion away from its first keys is added.
    Additive = 2,
};

/// An exclusive layer has no weight, fades or mask. A number out of range is clamped, and NaN counts as 0.
struct LayerOptions {
    LayerMode mode = LayerMode::Exclusive;
    bool loop = true;
    /// Read only when the layer is added.
    bool playOnStart = true;
    /// From 0 to 1.
    double weight = 1;
    Seconds blendIn{0.15};
    Seconds blendOut{0.2};
    /// The bones that the clip may take, each with all beneath it. None means all.
    std::vector<std::string> mask{};
    /// For an object or part of the clip, such as "door" or "door/handle", the entity that it moves.
    /// A stale handle binds nothing.
    std::map<std::string, Entity> parts{};
    /// The `alias` of its markers' events. If empty, it is the clip's name. Read only when the layer is added.
    std::string name{};
};

/// A handle to a rig clip that is enabled on an entity. Once the layer is disabled or its entity is gone, the handle
/// is stale, and safe: it changes nothing, and reads as empty. Dropping a handle leaves the layer as it is.
class PLAYSET_API Layer {
public:
    /// No layer.
    Layer() = default;

    /// False for a stale handle.
    explicit operator bool() const { return !state_.expired(); }
    bool operator==(const Layer& other) const {
        return !state_.owner_before(other.state_) && !other.state_.owner_before(state_);
    }

    [[nodiscard]] std::string name() const;
    [[nodiscard]] Entity entity() const;
    /// What it has put up beneath its entity: lights, cameras, then props, each in the clip's order.
    [[nodiscard]] std::vector<Entity> spawned() const;

    /// Goes on from here, unless the clip is at its end or has faded out: then it starts over. Looks names up afresh.
    void play() const;
    /// Plays from frame 0, wherever it is.
    void restart() const;
    /// Holds the frame, and stays faded in.
    void pause() const;
    /// An exclusive layer goes back to frame 0. Another fades out from where it is.
    void stop() const;
    /// Clamped to the clip. Nothing fires. NaN is ignored.
    void seek(double frame) const;
    /// Hands back the bones, and destroys what the layer put up. Parts stay where they are.
    void disable() const;

    [[nodiscard]] LayerOptions options() const;
    /// Keeps the frame and the fade. It fails, with nothing changed, if a part is in another world or, for a layer
    /// that a timeline started, outside that scene.
    Result<void> setOptions(const LayerOptions& options) const;
    /// The same for one part. No entity unbinds it.
    Result<void> setPart(const std::string& name, const Entity& entity) const;
    void setWeight(double weight) const;

    [[nodiscard]] double frame() const;
    /// To the clip's last key.
    [[nodiscard]] Seconds duration() const;
    /// From 0 at the first frame to 1 at the last.
    [[nodiscard]] double normalizedTime() const;
    /// Where the fade is, from 0 to 1. Always 1 for an exclusive layer.
    [[nodiscard]] double blend() const;
    [[nodiscard]] bool playing() const;

    /// Called once each time that a clip which does not loop reaches its end. `World::advance` calls it when the whole
    /// step is done, so it may use any of this library. It replaces the one before; an empty one removes that.
    void onFinished(std::function<void()> callback) const;

private:
    friend detail::LayerState;
    explicit Layer(std::weak_ptr<detail::LayerState> state) : state_(std::move(state)) {}

    std::weak_ptr<detail::LayerState> state_;
};

} // namespace playset::runtime
