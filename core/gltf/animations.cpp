#include "core/base/limits.h"
#include "core/gltf/gltf.h"
#include "core/gltf/sections.h"

#include <map>

namespace playset::gltf {
namespace {

std::optional<Property> readProperty(const Entry& target) {
    constexpr std::array<std::pair<std::string_view, Property>, 4> properties{{{"translation", Property::Translation},
                                                                               {"rotation", Property::Rotation},
                                                                               {"scale", Property::Scale},
                                                                               {"weights", Property::Weights}}};
    const auto path = target.get<std::string>("path", true);
    if (!path)
        return std::nullopt;
    for (const auto& [name, property] : properties)
        if (*path == name)
            return property;
    // Only an extension can add to the four.
    if (*path == "pointer" || target.find("extensions") != nullptr)
        target.reporter().at("path").warning(
            Code::Unsupported,
            Core::tr("The channel animates “%1”, and is ignored. Translation, rotation, scale and weights are played.")
                .arg(*path));
    else
        target.reject("path", Core::tr("translation, rotation, scale or weights"));
    return std::nullopt;
}

std::optional<Interpolation> readInterpolation(const Entry& sampler) {
    const std::string name = sampler.get<std::string>("interpolation").value_or("LINEAR");
    if (name == "LINEAR")
        return Interpolation::Linear;
    if (name == "STEP")
        return Interpolation::Step;
    if (name == "CUBICSPLINE")
        return Interpolation::Spline;
    sampler.reject("interpolation", Core::tr("LINEAR, STEP or CUBICSPLINE"));
    return std::nullopt;
}

/// glTF interleaves a spline's incoming tangent, value and outgoing tangent.
void storeValues(std::vector<float> numbers, Track& track) {
    if (track.interpolation == Interpolation::Spline) {
        for (std::size_t i = 0; i < numbers.size(); ++i)
            (i / track.width % 3 == 1 ? track.values : track.tangents).push_back(numbers[i]);
        return;
    }
    track.values = std::move(numbers);
    for (std::size_t i = 0; track.property == Property::Rotation && i < track.values.size(); i += 4) {
        float* xyzw = &track.values[i];
        const glm::quat unit = normalised({xyzw[3], xyzw[0], xyzw[1], xyzw[2]});
        std::ranges::copy(std::array{unit.x, unit.y, unit.z, unit.w}, xyzw);
    }
}

class AnimationReader {
public:
    AnimationReader(Accessors& accessors, const Model& model) : accessors_(accessors), model_(model) {}

    std::vector<std::shared_ptr<const Track>> readTracks(const Entry& animation) {
        const std::vector<Entry> samplers = animation.list("samplers");
        std::vector<std::shared_ptr<const Track>> tracks;
        std::map<std::pair<std::size_t, Property>, std::size_t> trackOfTarget;
        keysInClip_ = 0;
        for (const Entry& channel : animation.list("channels")) {
            const auto sampler = channel.index("sampler", samplers.size(), true);
            auto track = readTarget(channel.child("target"));
            if (!sampler || !track || !readKeys(samplers[*sampler], *track))
                continue;
            // Of two channels with one target, the later wins.
            const std::size_t slot =
                trackOfTarget.try_emplace({track->node, track->property}, tracks.size()).first->second;
            tracks.resize(std::max(tracks.size(), slot + 1));
            tracks[slot] = std::make_shared<const Track>(std::move(*track));
        }
        return tracks;
    }

private:
    [[nodiscard]] std::optional<Track> readTarget(const Entry& target) const {
        const auto property = readProperty(target);
        const auto node = target.index("node", model_.nodes.size());
        if (!property || !node)
            return std::nullopt;
        Track track{*node, *property};
        if (*property == Property::Rotation)
            track.width = 4;
        else if (*property == Property::Weights)
            track.width = model_.nodes[*node].weightCount;
        if (track.width > 0)
            return track;
        target.reporter().warning(
            Code::DamagedModel,
            Core::tr("The channel animates the weights of “%1”, which has no morph targets, and is ignored.")
                .arg(model_.nodes[*node].name));
        return std::nullopt;
    }

    TimeColumn readTimes(const Entry& sampler, std::size_t accessor) {
        const auto [cached, isNew] = columns_.try_emplace(accessor);
        auto numbers = isNew ? accessors_.numbers(accessor) : std::nullopt;
        if (!numbers || !checkShape(*numbers, 1, sampler, "input") || !checkFinite(*numbers, sampler, "input"))
            return cached->second;
        if (numbers->values.empty())
            sampler.damaged("input", Core::tr("The sampler has no keys."));
        else if (!std::ranges::is_sorted(numbers->values))
            sampler.damaged("input", Core::tr("The key times do not ascend."));
        else
            cached->second = std::make_shared<const std::vector<float>>(std::move(numbers->values));
        return cached->second;
    }

    bool countKeys(const Entry& sampler, std::size_t input) {
        const std::size_t claimed = accessors_.claimedCount(input).value_or(0);
        if (keysInClip_ + claimed <= limits::clipKeys) {
            keysInClip_ += claimed;
            return true;
        }
        sampler.reporter().at("input").error(
            Code::Limit, Core::tr("With this sampler's %1 keys, the clip has more than the limit of %2.")
                             .arg(claimed, limits::clipKeys));
        return false;
    }

    bool readKeys(const Entry& sampler, Track& track) {
        const auto interpolation = readInterpolation(sampler);
        const auto input = accessors_.indexIn(sampler, "input");
        const auto output = accessors_.indexIn(sampler, "output");
        if (!interpolation || !input || !output || !countKeys(sampler, *input))
            return false;
        track.interpolation = *interpolation;
        track.times = readTimes(sampler, *input);
        auto numbers = accessors_.numbers(*output);
        const std::size_t elementWidth = track.property == Property::Weights ? 1 : track.width;
        if (!track.times || !numbers || !checkShape(*numbers, elementWidth, sampler, "output") ||
            !checkFinite(*numbers, sampler, "output"))
            return false;
        const std::size_t needed =
            track.keyCount() * (track.width / elementWidth) * (*interpolation == Interpolation::Spline ? 3 : 1);
        if (numbers->count() != needed) {
            sampler.damaged("output", Core::tr("The sampler's key times need %n values, but it has %1.",
                                               "The sampler's key time needs 1 value, but it has %1.", needed)
                                          .arg(numbers->count()));
            return false;
        }
        storeValues(std::move(numbers->values), track);
        return true;
    }

    Accessors& accessors_;
    const Model& model_;
    std::map<std::size_t, TimeColumn> columns_;
    std::size_t keysInClip_ = 0;
};

} // namespace

void readAnimations(const Entry& root, Accessors& accessors, const Cancellation& cancellation, Model& model) {
    AnimationReader reader(accessors, model);
    for (const Entry& animation : root.list("animations")) {
        if (cancellation.requested())
            return;
        std::string name = animation.get<std::string>("name").value_or("");
        if (name.empty())
            name = "clip" + std::to_string(model.clips.size());
        model.clips.emplace_back(std::move(name), gltfTicksPerSecond, reader.readTracks(animation));
    }
}

} // namespace playset::gltf
