#include "widgets/common/controls.h"
#include "widgets/cutout_tab/cutout_inspector.h"
#include "widgets/cutout_tab/cutout_tab.h"

namespace playset {

namespace {

using Kind = CutoutPart::Kind;

/// More would push the rest of the inspector out of sight, and Problems lists them all.
constexpr std::size_t mostProblems = 4;

std::string unescaped(const std::vector<std::string>& steps, std::size_t step) {
    return step < steps.size() ? qt(steps[step]).replace("~1", "/").replace("~0", "~").toStdString() : std::string();
}

/// Those of the selected track, if it has any.
std::vector<PlayProblem> listedProblems(const CutoutTab& tab) {
    const CutoutSelection chosen = tab.chosen();
    std::vector<PlayProblem> problems = tab.playProblems(chosen.animation);
    if (std::ranges::count(problems, chosen.track, &PlayProblem::track) > 0)
        std::erase_if(problems, [&](const PlayProblem& problem) { return problem.track != chosen.track; });
    return problems;
}

} // namespace

bool CutoutTab::selectAt(const std::vector<std::string>& steps) {
    const Cutout& cutout = definition();
    const std::string list = unescaped(steps, 0);
    const std::string name = unescaped(steps, 1);
    CutoutSelection next{.animation = chosen().animation};
    bool isWhole = steps.size() == 2;
    if (const auto index = indexAt(steps, 1); index && (list == "bones" || list == "slots")) {
        next.choose({list == "bones" ? Kind::Bone : Kind::Slot, *index});
    } else if (const auto skin = indexOfName(cutout.skins, name); skin && list == "skins") {
        next.choose({Kind::Skin, *skin});
        if (const auto slot = indexOfName(cutout.slotList, unescaped(steps, 3))) {
            next.choose({Kind::Slot, *slot});
            next.entry = indexOfName(attachmentsOf(cutout, *skin, *slot), unescaped(steps, 4));
        }
    } else if (const auto set = indexOfName(cutout.swapSets, name); set && list == "asset_sets") {
        next.choose({Kind::SwapSet, *set});
    } else if (const auto played = indexOfName(cutout.animations, name); played && list == "animations") {
        next.choose({Kind::Animation, *played});
        next.track = indexAt(steps, 3);
        isWhole = isWhole || steps.size() == 4;
    } else {
        isWhole = false;
    }
    choose([&](CutoutSelection& current) { current = next; });
    return isWhole;
}

void CutoutTab::showCause(const PlayProblem& problem) {
    const Cutout& cutout = definition();
    const auto slot = indexOfName(cutout.slotList, problem.slot);
    const auto bone = indexOfName(cutout.bones, problem.bone);
    const std::string skinPointer = "/skins" + pointerStep(activeSkin(cutout).name) + "/slots";
    using enum PlayFault;
    if (problem.cause == FaceSuppressed)
        reveal("/face_overlay");
    else if (problem.cause == SeveralSwapSets)
        reveal("/asset_sets" + pointerStep(problem.swapSets.back()));
    else if (problem.cause == MissingArt || problem.cause == DefaultArtMissing)
        reveal(skinPointer + pointerStep(problem.slot) + pointerStep(problem.attachment) + "/path");
    else if (slot && problem.cause == SlotOnUndeclaredBone)
        reveal("/slots/" + std::to_string(*slot) + "/bone");
    else if (slot && (problem.cause == NoAttachments || problem.cause == UnknownAttachment))
        reveal("/slots/" + std::to_string(*slot));
    else if (bone && problem.cause == NoPrimarySlot)
        reveal("/bones/" + std::to_string(*bone));
    else
        reveal("/animations" + pointerStep(animation().name) + "/tracks/" + std::to_string(problem.track.value_or(0)) +
               "/target");
}

void CutoutInspector::addProblemSection() const {
    CutoutTab& tab = tab_;
    form_.addSection([&tab] { return tr("“%1” cannot play").arg(qt(tab.animation().name)); }, "cutouts#problems",
                     [&tab] { return tab.isAnimating() && !listedProblems(tab).empty(); });
    for (std::size_t i = 0; i < mostProblems; ++i) {
        const auto isListed = [&tab, i] { return i < listedProblems(tab).size(); };
        const auto problem = [&tab, i] { return listedProblems(tab).at(i); };
        const auto fix = [&tab, problem] { return fixFor(tab.definition(), tab.chosen().animation, problem()); };
        Form::Row& words = form_.addText({}, [problem] { return qt(problem().message); });
        words.shownIf = isListed;
        words.control->setProperty("severity", "warning");

        const auto apply = [&tab, fix] {
            if (const auto remedy = fix())
                tab.editKeyed(qt(remedy->label), [&](const Cutout&, std::size_t, Selection& selection) {
                    CutoutSelection next = tab.chosen();
                    if (remedy->fixed.animations[next.animation].tracks.size() < tab.animation().tracks.size())
                        next.track.reset();
                    next.putInto(selection);
                    selection.curveKeys.clear();
                    return remedy->fixed;
                });
        };
        Form::Row& fixRow =
            form_.addButton(tr("Fix"), tr("Apply the one remedy that makes sense"), "cutouts#problems", apply, "check");
        fixRow.shownIf = [=] { return isListed() && fix(); };
        fixRow.beneath = [fix] {
            const auto remedy = fix();
            return remedy ? qt(remedy->label) : QString();
        };
        form_
            .addButton(
                tr("Show Cause"), tr("Go to what has to change"), "cutouts#problems",
                [&tab, problem] { tab.showCause(problem()); }, "search")
            .shownIf = isListed;
    }
}

} // namespace playset
