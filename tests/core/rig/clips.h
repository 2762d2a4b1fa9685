#pragma once

#include "core/rig/rig_binding.h"
#include "tests/support/checks.h"
#include "tests/support/samples.h"

namespace playset::test {

/// `fields` are those of the definition but its model, written as for `jsonOf`.
inline RigClip clipOf(const std::string& fields) {
    return readRigClip(jsonOf("{'model': 'pip'" + (fields.empty() ? "" : ", " + fields) + "}"));
}

/// Every asset is the one model.
inline Verdict<PreparedRig> judgeClip(const RigClip& clip, const std::shared_ptr<const Model>& model = sampleModel()) {
    Verdict<PreparedRig> verdict;
    verdict.value = prepareRig(
        clip, [&](const std::string&, const Reporter&) { return model; }, Reporter(verdict.diagnostics, {}));
    return verdict;
}

/// Throws unless the clip is sound.
inline std::shared_ptr<const PreparedRig> prepared(const RigClip& clip,
                                                   const std::shared_ptr<const Model>& model = sampleModel()) {
    const Verdict<PreparedRig> verdict = judgeClip(clip, model);
    if (!verdict.value)
        throw std::runtime_error(places(verdict.diagnostics));
    return verdict.value;
}

inline Pose poseOf(const RigClip& clip, double frame, const std::shared_ptr<const Model>& model = sampleModel()) {
    Pose pose = model->rest;
    RigBinding(prepared(clip, model)).sample(frame, pose);
    return pose;
}

inline std::size_t nodeOf(const char* bone) {
    return sampleModel()->findBone(bone).value();
}

inline glm::dvec3 placeOf(const char* bone, const Pose& pose) {
    return nodeMatrix(*sampleModel(), pose, nodeOf(bone))[3];
}

} // namespace playset::test
