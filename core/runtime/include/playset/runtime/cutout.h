#pragma once

#include <playset/runtime/world.h>

/// The 2D stage: pixels, with Y down, and positive turns clockwise. A 2D entity's `Transform` moves it along X and Y
/// and turns it about Z.
namespace playset::runtime {

namespace detail {
struct SpeechData;
} // namespace detail

/// The mouth cues of one spoken line. It is immutable, cheap to copy, and may be shared between threads.
class PLAYSET_API Speech {
public:
    /// There is no moving, so that a line is never empty.
    Speech(const Speech&) = default;
    Speech& operator=(const Speech&) = default;
    ~Speech() = default;

    /// Reads Rhubarb's JSON or TSV.
    static Result<Speech> load(const std::filesystem::path& file);

    [[nodiscard]] Seconds duration() const;

private:
    friend class CutoutCharacter;
    explicit Speech(std::shared_ptr<const detail::SpeechData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::SpeechData> data_;
};

struct CutoutOptions {
    /// Below 0, it plays backward from the end.
    double speed = 1;
    /// The animation's own, unless given.
    std::optional<bool> loop = std::nullopt;
    /// Cuts the play short or lets it run on. It never stretches the animation.
    std::optional<Seconds> duration = std::nullopt;
    /// Start over even if the animation is paused.
    bool restart = false;
};

enum class Blinking : std::uint8_t { Fixed, Random, Off };

/// A node relative to its parent.
struct CutoutNodeState {
    /// Such as "head/left_eye". The first node holds all the others, and its path is empty.
    std::string path;
    /// An earlier node.
    std::optional<std::size_t> parent;
    std::array<double, 2> position{0, 0};
    double rotationRadians = 0;
    std::array<double, 2> scale{1, 1};
    /// Empty for the first node.
    std::string attachment;
};

/// An entity, seen as the cutout that it shows. If it shows none, or is stale, this changes nothing and reads as empty.
class PLAYSET_API CutoutCharacter {
public:
    CutoutCharacter() = default;
    explicit CutoutCharacter(Entity entity) : entity_(std::move(entity)) {}

    explicit operator bool() const;
    [[nodiscard]] const Entity& entity() const { return entity_; }
    /// As authored.
    [[nodiscard]] std::vector<std::string> animations() const;

    /// The animation takes over the properties that it has tracks for, and other plays go on beside it.
    /// If it cannot play, nothing changes and the error lists every reason.
    Result<void> play(std::string_view animation, const CutoutOptions& options = {}) const;
    /// Ends every play. Their last values stay.
    void stop() const;
    /// Playing an animation again goes on from here.
    void pause() const;
    /// Moves every play to that time in its animation.
    void seek(Seconds time) const;
    /// Moves the mouth from now on, through any `stop`. Gives the warning, if the character lacks some of the shapes.
    Result<std::vector<Diagnostic>> say(const Speech& speech) const;
    /// Characters with different seeds blink at different times. In a scene, the seed is the entity's name.
    void setBlinking(Blinking blinking, std::string_view seed) const;

    /// The animations that are running, in starting order.
    [[nodiscard]] std::vector<std::string> playing() const;
    [[nodiscard]] bool speaking() const;
    /// False, with `nodes` emptied, if there is no cutout.
    bool readPose(std::vector<CutoutNodeState>& nodes) const;

private:
    Entity entity_;
};

/// One drawing to paint.
struct StageSprite {
    /// An SVG, PNG, JPEG or WebP file, which the game decodes.
    std::filesystem::path file;
    /// The drawing's own width and height.
    std::array<double, 2> size{0, 0};
    /// a, b, c, d, e, f: the drawing's point (u, v), from (0, 0) at its top left to (1, 1), goes to the stage's
    /// (a u + c v + e, b u + d v + f).
    std::array<double, 6> matrix{1, 0, 0, 1, 0, 0};
    double opacity = 1;
    Entity entity;
};

/// Replaces `sprites` with those of the entity and everything beneath it, from back to front.
PLAYSET_API void readSprites(const Entity& entity, std::vector<StageSprite>& sprites);

} // namespace playset::runtime
