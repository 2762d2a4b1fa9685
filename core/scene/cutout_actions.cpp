#include "core/scene/cutout_actions.h"

#include "core/base/codec.h"
#include "core/scene/fields.h"
#include "core/scene/stage_fields.h"

#include <set>

namespace playset {
namespace {

bool checkPlay(PreparedAction& prepared, const PreparedCutout& cutout, const Reporter& place) {
    const Action& action = prepared.action;
    checkRange(fields::playSpeed.info, action.speed.value_or(1), place);
    checkRange(fields::playDuration.info, action.durationSeconds.value_or(0), place);
    if (!checkName(action, fields::actionAlias, place))
        return false;
    const std::vector<PlayProblem> problems = cutout.playProblems(action.alias);
    for (const PlayProblem& problem : problems)
        place.at("name").report(problem.as(Severity::Error));
    prepared.animation = cutout.findAnimation(action.alias);
    return problems.empty();
}

bool checkSay(PreparedAction& prepared, const PreparedCutout& cutout, const SpeechFiles& speech,
              const Reporter& place) {
    const Action& action = prepared.action;
    if (const auto sound = speech.find(action.audio); sound != speech.end()) {
        prepared.audio = sound->second.actual;
        // The mouth moves just as well in silence.
        if (const auto& finding = sound->second.finding)
            place.at("audio").warning(finding->code, finding->message);
    }
    if (action.cues.empty() && !action.kept.holds("cues"))
        place.at("cues").report(missingField("cues", Core::tr("the path of a file")));
    const auto cues = speech.find(action.cues);
    if (cues == speech.end())
        return false;
    if (const auto& finding = cues->second.finding)
        place.at("cues").report(*finding);
    prepared.line = cues->second.cues;
    if (prepared.line)
        prepared.animation = prepareSpeech(cutout, *prepared.line, place.at("cues"));
    return prepared.line != nullptr;
}

/// A node, and a property of its bone or else its attachment.
using Channels = std::set<std::pair<std::size_t, std::optional<BoneProperty>>>;

Channels channelsOf(const PreparedAnimation& animation) {
    Channels channels;
    for (const BoneChannel& channel : animation.bones)
        channels.emplace(channel.node, channel.property);
    for (const SwapChannel& channel : animation.swaps)
        channels.emplace(channel.node, std::nullopt);
    return channels;
}

ActionSpan ownSpan(const Action& action, const PreparedAnimation& animation) {
    const CutoutPlayOptions options = playOptionsOf(action);
    const bool repeats = options.loop.value_or(animation.loop) && options.speed != 0;
    return {action.atSeconds + playSeconds(animation, options), 0,
            repeats ? animation.duration / std::abs(options.speed) : 0};
}

} // namespace

CutoutPlayOptions playOptionsOf(const Action& action) {
    return {action.speed.value_or(1), action.loop, action.durationSeconds, action.restart};
}

bool checkCutoutAction(PreparedAction& prepared, const PreparedCutout& cutout, const SpeechFiles& speech,
                       const Reporter& place) {
    if (prepared.action.kind == ActionKind::Play)
        return checkPlay(prepared, cutout, place);
    return prepared.action.kind != ActionKind::Say || checkSay(prepared, cutout, speech, place);
}

void checkNoCutoutOptions(const Action& action, const Reporter& place) {
    const auto check = [&](const auto& field) {
        if (field.of(action))
            place.at(field.info.key)
                .warning(
                    Code::UnknownField,
                    Core::tr("“%1” is for cutouts; here it is kept, and has no effect. An alias plays as its set says.")
                        .arg(field.info.key));
    };
    check(fields::playSpeed);
    check(fields::playLoop);
    check(fields::playDuration);
}

void performOnCutout(const PreparedAction& prepared, CutoutPlayer& player) {
    const Action& action = prepared.action;
    if (action.kind == ActionKind::Play)
        player.play(prepared.animation, playOptionsOf(action));
    else if (action.kind == ActionKind::Say)
        player.say(prepared.animation);
    else if (action.kind == ActionKind::Stop)
        player.stop();
    else if (action.kind == ActionKind::Pause)
        player.pause();
    else if (action.kind == ActionKind::Seek)
        player.seek(action.seekSeconds);
}

void addCutoutSpans(const PreparedScene& scene, std::vector<ActionSpan>& spans) {
    struct Running {
        const PreparedAction* prepared = nullptr;
        Channels channels;
    };
    std::map<std::size_t, std::vector<Running>> running;
    for (const PreparedAction& prepared : scene.actions) {
        const Action& action = prepared.action;
        if (!scene.entities[prepared.target].cutout || action.clip)
            continue;
        const Channels taken = prepared.animation ? channelsOf(*prepared.animation) : Channels();
        const bool haltsPlays = action.kind == ActionKind::Stop || action.kind == ActionKind::Pause;
        for (Running& earlier : running[prepared.target]) {
            if (action.kind == ActionKind::Remove || (haltsPlays && earlier.prepared->action.kind == ActionKind::Play))
                earlier.channels.clear();
            for (const auto& channel : taken)
                earlier.channels.erase(channel);
            if (double& end = spans[earlier.prepared->authored].end; earlier.channels.empty())
                end = std::min(end, action.atSeconds);
        }
        std::erase_if(running[prepared.target], [](const Running& earlier) { return earlier.channels.empty(); });
        if (prepared.animation) {
            spans[prepared.authored] = ownSpan(action, *prepared.animation);
            running[prepared.target].push_back({&prepared, taken});
        }
    }
}

} // namespace playset
