#include "core/cutout/cutout_player.h"
#include "core/cutout/posing.h"
#include "core/cutout/resolve.h"
#include "tests/core/cutout/cutouts.h"
#include "tests/support/properties.h"

using namespace playset;
using namespace playset::test;

namespace {

std::string swapTrack(const std::string& slot, const std::string& frames) {
    return "{'target': 'slot:" + slot + ".attachment', 'type': 'step', 'frames': [" + frames + "]}";
}

std::vector<PlayFault> causes(const Cutout& cutout, const Names& missing = {}) {
    std::vector<PlayFault> found;
    for (const PlayProblem& problem : resolvePlay(cutout, "test", artOf(cutout, missing)).problems)
        found.push_back(problem.cause);
    return found;
}

/// Whether every value of `part` is in `whole` too, whatever the order of keys.
bool isWithin(const Json& part, const Json& whole) {
    if (const auto* members = part.object())
        return std::ranges::all_of(*members, [&](const Json::Member& member) {
            return whole.find(member.first) != nullptr && isWithin(member.second, *whole.find(member.first));
        });
    if (part.array() != nullptr && whole.array() != nullptr)
        return std::ranges::equal(*part.array(), *whole.array(), isWithin);
    return part == whole;
}

std::string paintedPaths(const PreparedCutout& cutout) {
    Names paths;
    for (const std::size_t node : spritesOf(cutout, cutout.rest).nodes)
        paths.push_back(cutout.nodes[node].path);
    return joined(paths);
}

CutoutTrack anyTrack() {
    CutoutTrack track{.type = anyOf({TrackType::Step, TrackType::Step, TrackType::Linear, TrackType::Sine})};
    track.target = CutoutTarget::parse(
        anyOf({"bone:root.x", "bone:torso.y", "bone:head.rotation_deg", "bone:arm_l.scale_x", "bone:torso.skew",
               "bone:tail.x", "slot:left_eye.attachment", "slot:right_eye.attachment", "slot:mouth.attachment",
               "slot:hat.attachment", "torso.y"}));
    track.amplitude = 3;
    const bool isMouth = track.target.name == "mouth";
    const double three = 3;
    if ((track.target.kind == CutoutTarget::Kind::Slot) != (anyBelow(10) == 9))
        track.swaps = {{0, isMouth ? anyOf({"mouth_a", "mouth_b"}) : anyOf({"closed", "closed", "shut"})}};
    else
        track.curve.append(0, {&three, 1}, Ease::Linear);
    return track;
}

Cutout anyCutout() {
    Cutout cutout = cutoutWith();
    cutout.nesting = anyOf({Nesting::Flat, Nesting::Bones});
    cutout.faceOverlay = anyBelow(6) < 5;
    if (anyBelow(3) == 2)
        cutout.slotList.erase(anyBelow(cutout.slotList.size()));
    if (anyBelow(4) == 3)
        cutout.slotList.update(anyBelow(cutout.slotList.size()), [](CutoutSlot& slot) {
            slot.bone = anyOf({"head", "tail"});
        });
    if (anyBelow(6) == 5)
        cutout.swapSets.append({"more", {SwapKey{"A", "closed"}}});
    CutoutAnimation animation{"test", 2};
    for (std::size_t count = 1 + anyBelow(2); count > 0; --count)
        animation.tracks.append(anyTrack());
    cutout.animations = {animation};
    return cutout;
}

/// Judged by what is built and drawn, and not by the rules: whether the track changes what it names.
bool takesEffect(const PreparedCutout& cutout, const Cutout& authored, const CutoutTrack& track,
                 const CutoutPose& pose) {
    for (std::size_t i = 0; i < pose.size(); ++i) {
        const CutoutNode& node = cutout.nodes[i];
        if ((node.slot ? authored.slotList[*node.slot].name : "root") == track.target.name)
            return pose[i] != cutout.rest[i] && (!node.slot || node.attachments[pose[i].attachment].art);
    }
    return false;
}

} // namespace

class TestCutoutRules : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDefaultRigNestsItsFaceUnderTheHead() {
        Cutout cutout = cutoutWith();
        const ArtFiles unseen;
        const auto suppressed = [&] {
            const CutoutRules rules(cutout, unseen);
            Names names;
            for (std::size_t slot = 0; slot < cutout.slotList.size(); ++slot)
                if (rules.isSuppressed(slot))
                    names.push_back(cutout.slotList[slot].name);
            std::ranges::sort(names);
            return joined(names);
        };
        const CutoutRules rules(cutout, unseen);
        QCOMPARE(rules.primarySlot(rules.findBone("head").value()), rules.findSlot("head"));
        QCOMPARE(rules.nodePath(rules.findSlot("left_eye").value()), "head/left_eye");
        QCOMPARE(rules.nodePath(rules.findSlot("torso").value()), "torso");
        QCOMPARE(rules.origin(), glm::dvec2(512, 700));
        QCOMPARE(suppressed(), "");
        cutout.faceOverlay = false;
        QCOMPARE(suppressed(), "left_brow left_eye mouth right_brow right_eye");
    }

    void aBlinkResolvesToOneSetWithItsSmallestKeys() {
        const Cutout cutout = cutoutWith("'asset_sets': {'eyelid': {'Z': 'open', 'OPEN': 'open', 'CLOSED': 'closed'},"
                                         "'awake': {'A': 'open'}}");
        Names found;
        for (const ResolvedSlotTrack& track : resolvePlay(cutout, "blink").slotTracks)
            found.push_back(cutout.slotList[track.slot].name + ":" + track.swapSet + ":" + joined(track.keys));
        QCOMPARE(joined(found), "left_eye:eyelid:OPEN CLOSED OPEN right_eye:eyelid:OPEN CLOSED OPEN");
        QCOMPARE(resolvePlay(cutout, "walk").problems.at(0).message.str(),
                 "The character has no animation “walk”. Known names: “blink”, “idle_breath”.");
    }

    void eachProblemHasItsCause() {
        using enum PlayFault;
        const auto has = [](const std::string& track, const std::vector<PlayFault>& expected,
                            const std::string& more = "", const Names& missing = {}) {
            return causes(cutoutWith(animationOf(track) + more), missing) == expected;
        };
        const std::string shut = swapTrack("left_eye", "[0, 'closed']");
        QVERIFY(has("{'target': 'torso.y'}, {'target': 'slot:mouth.x'}", {MalformedTarget, MalformedTarget}));
        QVERIFY(has("{'target': 'bone:tail.skew', 'frames': [[0, 'a']]}",
                    {UnknownProperty, UndeclaredBone, FrameNotNumber}));
        QVERIFY(has("{'target': 'bone:root.x'}, {'target': 'bone:head.x'}", {NoPrimarySlot},
                    ", 'slots': [{'name': 'face', 'bone': 'head'}]"));
        QVERIFY(has("{'target': 'bone:head.x'}", {DefaultArtMissing}, "", {"head.svg"}));
        QVERIFY(has("{'target': 'slot:hat.attachment'}", {SineOnSlot}));
        QVERIFY(has(swapTrack("hat", ""), {UndeclaredSlot}));
        QVERIFY(has(swapTrack("hat", ""), {SlotOnUndeclaredBone}, ", 'slots': [{'name': 'hat', 'bone': 'top'}]"));
        QVERIFY(has(swapTrack("hat", ""), {NoAttachments}, ", 'slots': [{'name': 'hat', 'bone': 'head'}]"));
        QVERIFY(has(swapTrack("mouth", "[0, 'mouth_a'], [1, 2]"), {FrameNotName}));
        QVERIFY(has(swapTrack("mouth", ""), {NoFrames}));
        QVERIFY(has(swapTrack("mouth", "[0, 'open']"), {UnknownAttachment}));
        QVERIFY(has(shut, {FaceSuppressed}, ", 'face_overlay': false"));
        QVERIFY(has(shut, {MissingArt}, "", {"eye_l_closed.svg"}));
        QVERIFY(has(shut, {DefaultArtMissing}, "", {"head.svg"}));
        QVERIFY(has(shut, {NoSwapSet}, ", 'asset_sets': {}"));
        QVERIFY(has(shut, {SeveralSwapSets}, ", 'asset_sets': {'a': {'k': 'closed'}, 'b': {'k': 'closed'}}"));
    }

    void artThatNobodyLookedForIsTakenToBeThere() {
        const Cutout cutout = cutoutWith();
        QVERIFY(resolvePlay(cutout, "blink").problems.empty());
        const PlayProblem problem = resolvePlay(cutout, "blink", artOf(cutout, {"eye_r_closed.svg"})).problems.at(0);
        QCOMPARE(joined({problem.slot, problem.attachment, utf8(problem.file)}),
                 "right_eye closed /maya/parts/eye_r_closed.svg");
        QCOMPARE(problem.track.value(), 1U);
    }

    void aFixMendsItsProblem() {
        for (const std::string& fields :
             {animationOf("{'target': 'bone:torzo.x'}"), animationOf("{'target': 'bone:torso.rotation'}"),
              animationOf(swapTrack("mouth", "")), animationOf(swapTrack("head", "[0, 'head']")),
              animationOf("{'target': 'slot:mouth.attachment', 'frames': [[0, 'mouth_a']]}"),
              animationOf(swapTrack("mouth", "[0, 'mouth_a']")) + ", 'face_overlay': false"}) {
            const Cutout cutout = cutoutWith(fields);
            const auto fix = fixFor(cutout, 0, resolvePlay(cutout, "test").problems.at(0));
            QVERIFY2(causes(fix.value().fixed).empty(), fields.c_str());
        }
        const Cutout eitherArm = cutoutWith(animationOf("{'target': 'bone:arm_x.x'}"));
        QVERIFY(!fixFor(eitherArm, 0, resolvePlay(eitherArm, "test").problems.at(0)));
    }

    void aPlayPassesValidationExactlyWhenItPlays() {
        std::map<bool, int> outcomes;
        QVERIFY(alwaysHolds([&] {
            const Cutout cutout = anyCutout();
            const auto [prepared, diagnostics] =
                judge(cutout, {anyOf({"", "", "head.svg", "torso.svg", "eye_l_closed.svg", "mouth_a.svg"})});
            Names warnings;
            for (const Diagnostic& diagnostic : diagnostics)
                if (pointerIsWithin(diagnostic.pointer, "/animations/test"))
                    warnings.push_back(diagnostic.message.str());
            Names errors;
            for (const PlayProblem& problem : prepared->playProblems("test"))
                errors.push_back(problem.message.str());
            RC_ASSERT(warnings == errors);
            ++outcomes[warnings.empty()];
            const auto animation = prepared->findAnimation("test");
            const auto& tracks = cutout.animations[0].tracks;
            RC_ASSERT(warnings.empty() == (animation->bones.size() + animation->swaps.size() == tracks.size()));
            if (!warnings.empty())
                return;
            CutoutPlayer player(prepared, {BlinkMode::Off, ""});
            player.play(animation);
            player.advance(0.5);
            for (const CutoutTrack& track : tracks)
                RC_ASSERT(takesEffect(*prepared, cutout, track, player.pose()));
        }));
        QVERIFY(outcomes[true] >= 5 && outcomes[false] >= 5);
    }

    void mistakesAreReportedAndSavedBack_data() {
        addVerdictColumns();
        const std::string idle = ", " + animationOf("") + ", 'slots': [{'name': 'torso', 'bone': 'torso'}]";
        addVerdictRow("cycle", "'bones': [{'name': 'torso', 'parent': 'b'}, {'name': 'b', 'parent': 'torso'}]" + idle,
                      "cycle /bones/0/parent", "torso → b → torso");
        addVerdictRow("parent", "'bones': [{'name': 'torso', 'parent': 'hip'}]" + idle, "unknown-name /bones/0/parent",
                      "“hip”");
        addVerdictRow("twins", "'bones': [{'name': 'torso'}, {'name': 'torso'}]" + idle,
                      "duplicate-name /bones/1/name");
        addVerdictRow("types", "'bones': [{'name': 'torso', 'x': 'far'}, 7]" + idle,
                      "wrong-type /bones/0/x, wrong-type /bones/1");
        addVerdictRow("view box", "'view_box': [0, 0, 10, 0]", "out-of-range /view_box");
        addVerdictRow("version", "'schema_version': 3", "wrong-type /schema_version");
        addVerdictRow("sets", "'asset_sets': {'a': {'k': 1}, 'b': []}" + idle,
                      "wrong-type /asset_sets/a/k, wrong-type /asset_sets/b");
        addVerdictRow("url",
                      "'skins': {'s': {'slots': {'torso': {'t': {'path': 'https://example.invalid/t.svg'}}}}}" + idle,
                      "remote-reference /skins/s/slots/torso/t/path");
        addVerdictRow("frames", animationOf("{'target': 'bone:root.x', 'frames': [1], 'period': 0}"),
                      "wrong-type /animations/test/tracks/0/frames, out-of-range /animations/test/tracks/0/period");
        addVerdictRow("easing", animationOf("{'target': 'bone:root.x', 'frames': [[0, 1]], 'interpolation': 'x'}"),
                      "wrong-type /animations/test/tracks/0/interpolation");
        addVerdictRow("mixed", animationOf("{'target': 'bone:root.x', 'frames': [[1, 1], [0, null]]}"),
                      "warning wrong-type /animations/test/tracks/0");
        addVerdictRow("limit", "'bones': [" + repeatedItems(cutoutPartLimit + 1, "{'name': 'b#'}") + "]",
                      "limit /bones", "4096");
    }

    void mistakesAreReportedAndSavedBack() {
        const Cutout cutout = cutoutWith(rowInput());
        verifyRowVerdict(judge(cutout).diagnostics);
        QVERIFY(isWithin(jsonOf("{" + rowInput() + "}"), writeDefinition(cutout, "/maya")));
    }

    void savingKeepsUnknownFieldsAtEveryLevel() {
        const Json file = jsonOf(
            "{'name': 'n', 'display_name': 'N', 'metadata': {'a': [1, {'b': null}]}, 'mood': 1,"
            " 'bones': [{'name': 'b', 'parent': null, 'pivot': 'hip', 'u': 1}], 'slots': [{'name': 'b', 'bone': 'b', "
            "'u': 2}],"
            " 'skins': {'s': {'name': 'other', 'u': 3, 'slots': {'b': {'a': {'path': '../a.png', 'width': 5, 'u': "
            "4}}}}},"
            " 'asset_sets': {}, 'animations': {'a': {'u': 5, 'tracks': [{'target': 'bone:b.x', 'type': 'linear', 'u': "
            "6,"
            " 'frames': [[0, 0.1], [1, 2]], 'interpolation': ['cubic', 'step'], 'tangents': [null, 1, 2, 3]}]}}}");
        const Cutout cutout = readCutout(file, "/maya");
        QCOMPARE(places(judge(cutout).diagnostics), "");
        const Json saved = writeDefinition(cutout, "/maya");
        QVERIFY2(isWithin(file, saved), saved.compact().c_str());
        QVERIFY(readCutout(saved, "/maya") == cutout);
        QVERIFY(readCutout(writeDefinition(cutout, "/else/where"), "/else/where") == cutout);
    }

    void theFirstVersionIsMigrated() {
        const Cutout cutout = cutoutWith(
            "'schema_version': '0.1.0', 'viseme_map': {'A': 'ah'}, 'metadata': {'art_provenance': 'dicebear'},"
            "'slots': [{'name': 'eye_l', 'bone': 'head', 'attachment': 'eye_l_open'}],"
            "'skins': {'default': {'slots': {'eye_l': {'eye_l_open': {'path': 'eye_l_open.svg'},"
            "                                          'eye_l_closed': {'path': 'c.svg', 'x': 1}}}}}," +
            animationOf(swapTrack("eye_l", "[0, 'eye_l_closed']")));
        const Json saved = writeDefinition(cutout, "/maya");
        QVERIFY2(
            isWithin(jsonOf("{'schema_version': '0.3.0', 'face_overlay': false,"
                            " 'asset_sets': {'viseme': {'A': 'ah'}, 'eyelid': {'OPEN': 'open', 'CLOSED': 'closed'}},"
                            " 'slots': [{'name': 'left_eye', 'attachment': 'open'}], 'skins': {'default': {'slots':"
                            " {'left_eye': {'open': {'path': 'eye_l_open.svg', 'x': -41.6, 'y': -17.8},"
                            "               'closed': {'x': 1, 'y': 0}}}}}, " +
                            animationOf(swapTrack("left_eye", "[0, 'closed']")) + "}"),
                     saved),
            saved.compact().c_str());
        QVERIFY(saved.find("viseme_map") == nullptr);
        QCOMPARE(joined(namesIn(cutoutWith("'schema_version': '0.2.0'").swapSets)), "viseme eyelid");
    }

    void theVersionRisesOnlyWhenItMust() {
        const auto version = [](const Cutout& cutout) {
            return *writeDefinition(cutout).find("schema_version")->string();
        };
        Cutout tilted = cutoutWith("'bones': [{'name': 'head', 'rotation_deg': 30}]");
        QVERIFY(!tilted.restRotation);
        QCOMPARE(version(tilted), "0.3.0");
        Cutout nested = tilted;
        nested.nesting = Nesting::Bones;
        QCOMPARE(version(nested), "0.4.0");
        QVERIFY(!readCutout(writeDefinition(nested), {}).restRotation);
        tilted.restRotation = true;
        QCOMPARE(version(tilted), "0.4.0");
        const auto prepared = judge(tilted).value;
        VERIFY_NEAR(nodeIn(*prepared, prepared->rest, "head").rotation, glm::radians(30.0));
        QVERIFY(newerCutoutVersion(jsonOf("{'schema_version': '0.10.0'}")));
        QVERIFY(!newerCutoutVersion(jsonOf("{'schema_version': '0.4.2'}")));
    }

    void flatNestingPaintsTheTreeAndBoneNestingTheWholeCharacter() {
        Cutout cutout = cutoutWith();
        cutout.slotList.update(indexOfName(cutout.slotList, "arm_r").value(),
                               [](CutoutSlot& slot) { slot.drawOrder = 5; });
        QCOMPARE(paintedPaths(*judge(cutout).value), "leg_l leg_r torso arm_l head head/left_eye head/right_eye "
                                                     "head/mouth head/left_brow head/right_brow arm_r");
        QCOMPARE(paintedPaths(*judge(cutout, {"head.svg"}).value), "leg_l leg_r torso arm_l arm_r");
        cutout.nesting = Nesting::Bones;
        QVERIFY(paintedPaths(*judge(cutout).value)
                    .starts_with("leg_l leg_r torso torso/arm_l torso/head torso/arm_r torso/head/"));
    }

    void aDrawingFitsItsSizeAndSitsOnItsAnchor() {
        const auto cutout =
            judge(cutoutWith("'view_box': [0, 0, 690, 690], 'origin': [0, 0], 'bones': [{'name': 'a', 'x': 100}],"
                             "'slots': [{'name': 'a', 'bone': 'a'}], 'skins': {'only': {'slots': {'a': {'a': {"
                             "'path': 'a.png', 'anchor': [0.25, 1], 'y': 20, 'width': 400, 'height': 100}}}}}"))
                .value;
        const glm::dmat3 placed = stageMatrix({1000, 0}, 0, {1, 1});
        const glm::dmat3 drawing = spritesOf(*cutout, cutout->rest, placed).sprites.at(0).toStage;
        VERIFY_NEAR(drawing * glm::dvec3(0, 0, 1), glm::dvec3(1025, -40, 1));
        VERIFY_NEAR(drawing * glm::dvec3(1, 1, 1), glm::dvec3(1125, 10, 1));
        VERIFY_NEAR(boneMatrices(*cutout, nodeMatrices(*cutout, cutout->rest, placed)).at(0)[2],
                    glm::dvec3(1050, 0, 1));
    }
};

QTEST_GUILESS_MAIN(TestCutoutRules)
#include "test_cutout_rules.moc"
