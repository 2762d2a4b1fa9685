#include "core/scene/layer_action.h"

#include "core/scene/fields.h"

namespace playset {

namespace {

constexpr std::array settingKeys{"mode", "loop", "weight", "blendIn", "blendOut", "mask"};

bool isText(const Json& json) {
    return json.string() != nullptr;
}

void readMask(RecordReader& reader, Names& mask) {
    const Json* json = reader.takeJson("mask");
    if (json != nullptr && (json->array() == nullptr || !std::ranges::all_of(*json->array(), isText)))
        reader.reject("mask", Core::tr("a list of bone names"));
    else if (json != nullptr)
        for (const Json& name : *json->array())
            mask.push_back(*name.string());
}

void readParts(RecordReader& reader, Action& action) {
    const Json* json = reader.takeJson("parts");
    if (json != nullptr &&
        (json->object() == nullptr || !std::ranges::all_of(*json->object(), isText, &Json::Member::second)))
        reader.reject("parts", Core::tr("an object that gives an entity's name for each of the clip's"));
    else if (json != nullptr)
        for (const auto& [part, entity] : *json->object())
            action.parts.emplace_back(part, *entity.string());
}

} // namespace

void readLayerFields(RecordReader& reader, Action& action) {
    if (reader.takeJson("clip") == nullptr)
        reader.reject("clip", Core::tr("the alias of a rig clip"));
    reader.read(action, fields::actionPlays, fields::actionRestart);
    readParts(reader, action);
    if (std::ranges::count(settingKeys, nullptr, [&](const char* key) { return reader.takeJson(key); }) ==
        std::ssize(settingKeys))
        return;
    LayerSettings& settings = action.layer.emplace();
    reader.read(settings, fields::layerMode, fields::layerLoop, fields::layerWeight, fields::layerBlendIn,
                fields::layerBlendOut);
    readMask(reader, settings.mask);
}

void writeLayerFields(RecordWriter& writer, const Action& action) {
    if (const auto& settings = action.layer) {
        writer.write(*settings, fields::layerMode);
        writer.writeUnlessDefault(*settings, fields::layerLoop, fields::layerWeight, fields::layerBlendIn,
                                  fields::layerBlendOut);
        if (!settings->mask.empty())
            writer.put("mask", Json::Array(settings->mask.begin(), settings->mask.end()));
    }
    if (!action.parts.empty())
        writer.put("parts", Json::Object(action.parts.begin(), action.parts.end()));
    writer.writeUnlessDefault(action, fields::actionPlays, fields::actionRestart);
}

void setLayerSettings(Action& action, std::optional<LayerSettings> settings) {
    for (const char* key : settingKeys)
        action.kept.release(key);
    action.layer = std::move(settings);
}

} // namespace playset
