#pragma once

#include <playset/runtime/api.h>
#include <playset/runtime/pose.h>
#include <playset/runtime/result.h>

#include <chrono>
#include <memory>
#include <string_view>

namespace playset::runtime {

namespace detail {
struct Access;
struct AssetData;
struct LoadingState;
} // namespace detail

/// The numbers never change. Later versions may add kinds.
enum class AssetKind : std::uint8_t { Model = 1, Image = 2, Scene = 3, AnimationSet = 14, RigClip = 15, Cutout = 16 };

struct RigClipInfo {
    /// Its alias in the file that lists it, or else its own file's name without the extension.
    std::string name;
    double framesPerSecond = 0;
    /// That of its last key.
    double lastFrame = 0;
    std::chrono::duration<double> duration{0};
    /// What can be bound to entities: each object, such as "door", followed by its parts, such as "door/handle".
    std::vector<std::string> parts;
};

/// A model, animation set, rig clip or scene that was loaded with all it depends on, and has no errors. It is
/// immutable, cheap to copy, and may be shared between threads and worlds. Entities keep alive what they need of it.
class PLAYSET_API Asset {
public:
    /// There is no moving, so that an asset is never empty.
    Asset(const Asset&) = default;
    Asset& operator=(const Asset&) = default;
    ~Asset() = default;

    [[nodiscard]] AssetKind kind() const;
    /// What was said of its files that did not stop them loading.
    [[nodiscard]] std::vector<Diagnostic> warnings() const;
    /// Of a set, as authored; otherwise empty.
    [[nodiscard]] std::vector<std::string> aliases() const;
    /// Of a model, a set or a rig clip; null for a scene.
    [[nodiscard]] std::shared_ptr<const ModelInfo> model() const;
    /// Nothing for another kind.
    [[nodiscard]] std::optional<RigClipInfo> rigClip() const;
    /// One of the loaded file's own `assets`, embedded or external, by its alias there.
    [[nodiscard]] Result<Asset> dependency(std::string_view alias) const;

private:
    friend detail::Access;
    explicit Asset(std::shared_ptr<const detail::AssetData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::AssetData> data_;
};

/// Reads and prepares a .animset, .animclip, .scene, .glb or .gltf file, or a cutout's character.json or folder, on the
/// calling thread.
PLAYSET_API Result<Asset> load(const std::filesystem::path& file);

/// The same on a thread of its own. Destroying it cancels the work and waits for the thread.
class PLAYSET_API Loading {
public:
    explicit Loading(const std::filesystem::path& file);
    Loading(Loading&& other) noexcept;
    Loading& operator=(Loading&& other) noexcept;
    ~Loading();

    /// Whether `wait` would return at once.
    [[nodiscard]] bool ready() const;
    /// From now on the result is the error "cancelled", however far the work had come. Safe from any thread.
    void cancel();
    /// May be called more than once.
    Result<Asset> wait() const;

private:
    std::unique_ptr<detail::LoadingState> state_;
};

} // namespace playset::runtime
