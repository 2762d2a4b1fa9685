#include "tests/window/support/driver.h"
#include "widgets/scene_tab/scene_tab.h"
#include "widgets/tab/asset_mime.h"

#include <QComboBox>
#include <QDialog>

using namespace playset;
using namespace playset::test;

namespace {

constexpr const char* pipAsset = "'pip': {'kind': 'model', 'path': 'pip.glb', 'options': {'animated': true}}";

/// The right arm goes up and the door slides. A doll shows in the hand until frame 20.
constexpr const char* wave =
    "{'model': 'pip', 'tracks': ["
    "{'bone': 'UpperArm.R', 'property': 'euler', 'frames': [0, 30], 'values': [0, 0, 0, 0, 0, -120]},"
    "{'part': 'door', 'property': 'translation', 'frames': [0, 30], 'values': [1, 0, 0, 2, 0, 0]}],"
    "'objects': [{'name': 'door', 'parts': [{'name': 'handle'}]}],"
    "'props': [{'name': 'doll', 'model': 'pip', 'bone': 'Hand.R', 'end': 20, 'scale': [0.3, 0.3, 0.3]}],"
    "'lights': [{'name': 'fill', 'export': true, 'position': [-1, 1, 0], 'light': {'kind': 'ambient'}}],"
    "'cameras': [{'name': 'close', 'export': true, 'position': [0, 1, 2], 'camera': {}}]}";

std::string document(const std::string& format, const std::string& assets, const std::string& definition) {
    return jsonText("{'format': 'playset." + format + "', 'version': 1, 'assets': {" + pipAsset + assets +
                    "}, 'definition': " + definition + "}");
}

/// Pip, with a set or without, and the groups door and gate.
void openScene(const Driver& user, const std::string& timeline = "", bool hasSet = true) {
    user.folder.write("wave.animclip", document("clip", "", wave));
    user.folder.write("salute.animclip", document("clip", "", wave));
    const std::string assets = ", 'wave': {'kind': 'clip', 'path': 'wave.animclip'}, 'moves': {'kind': 'animset', "
                               "'definition': {'model': 'pip', 'clips': [{'alias': 'walk', 'source': 'Walk'}]}}";
    user.folder.write(
        "park.scene",
        document("scene", assets,
                 "{'entities': [{'name': 'hero', 'model': {'asset': '" + std::string(hasSet ? "moves" : "pip") +
                     "'}}, {'name': 'door', 'position': [1, 0, 0]}, {'name': 'gate', 'position': [1, 0, 1]}],"
                     "'timeline': [" +
                     timeline + "]}"));
    user.open(user.folder / "park.scene");
}

std::string layerAt(int seconds, const std::string& more = "") {
    return "{'action': 'layer', 'target': 'hero', 'clip': 'wave', 'at': " + std::to_string(seconds) + more + "}";
}

SceneTab& tab(const Driver& user) {
    return *qobject_cast<SceneTab*>(user.window->tabs().active());
}

QString rowLabels(const Driver& user) {
    QStringList labels;
    for (const TimelineRow& row : user.timeline().rows())
        labels.append((row.indented ? "> " : "") + row.label);
    return labels.join(", ");
}

using Parts = std::vector<std::pair<std::string, std::string>>;

} // namespace

class SceneLayers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDroppedClipBecomesALayerAtThePlayhead() {
        const Driver user;
        openScene(user);
        user.timeline().seek(30);
        const AssetEntry clip = *user.workspace().project().fileOf(user.activeId()).findAsset("wave");
        Driver::drop(user.inWorld({0, 1, 0}), AssetMime(clip));
        const Action action = user.scene().timeline[0];
        QVERIFY(action.kind == ActionKind::Layer && action.atSeconds == 0.5 && action.clip == "wave");
        QVERIFY(action.layer == LayerSettings{LayerMode::Overlay} && action.parts == (Parts{{"door", "door"}}));
        QCOMPARE(rowLabels(user), "hero, > wave");
        QCOMPARE(user.steps(), 1U);

        Driver::click(user.row("Entities", "gate"));
        tab(user).dropAsset(clip, std::nullopt, {});
        QVERIFY(user.status().contains("plays on a model") && user.scene().timeline.size() == 1);
    }

    void aDroppedFileGivesAModelWithoutASetItsRows() {
        const Driver user;
        openScene(user, "", false);
        QCOMPARE(rowLabels(user), "");
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(qt(user.folder / "salute.animclip"))});
        Driver::drop(user.inWorld({0, 1, 0}), file);
        QTRY_COMPARE(rowLabels(user), "hero, > salute");
        QVERIFY(user.scene().timeline[0].layer == LayerSettings{LayerMode::Exclusive});
        user.choose("Clip", "wave");
        QCOMPARE(rowLabels(user), "hero, > wave");
        QCOMPARE(places(tab(user).preparation().diagnostics), "");
        user.clickButton("Edit Clip");
        QVERIFY(user.workspace().project().get<RigClip>(user.activeId()) != nullptr);
    }

    void theInspectorEditsALayerAndStartsFromWhatItInherits() {
        const Driver user;
        openScene(user, layerAt(0, ", 'mode': 'overlay', 'blendIn': 1, 'parts': {'door': 'door'}") + ", " + layerAt(3));
        Driver::click(user.inTimeline(200, 1));
        user.fill("Weight", "0.5");
        user.clickButton("Loop");
        user.clickButton("Restart");
        QVERIFY(user.scene().timeline[1].layer == (LayerSettings{LayerMode::Overlay, false, 0.5, 1}));
        QVERIFY(user.scene().timeline[1].restart && user.scene().timeline[1].parts == (Parts{{"door", "door"}}));
        user.choose("door", "None");
        user.choose("door/handle", "gate");
        QVERIFY(user.scene().timeline[1].parts == (Parts{{"door/handle", "gate"}}));
        user.choose("Mode", "Exclusive");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, std::ignore = user.control("Weight"));
    }

    void aMaskIsTickedAndAStrayNameIsRelinked() {
        Driver user;
        openScene(user, layerAt(0, ", 'mode': 'overlay', 'mask': ['uperarm.R', 'Tail', 'Neck']"));
        Driver::click(user.inTimeline(30, 1));
        QVERIFY(Driver::labels(&tab(user).inspector()).contains("UpperArm.R"));
        user.onDialog([&](QWidget* dialog) {
            auto* bones = user.control<QTreeWidget>("Bones", dialog);
            QTest::keyClick(user.control<QComboBox>("Relink uperarm.R", dialog), Qt::Key_Down);
            for (const char* name : {"Tail", "Thigh.L"}) {
                bones->setCurrentItem(bones->findItems(name, Qt::MatchRecursive).at(0));
                QTest::keyClick(bones, Qt::Key_Space);
            }
            qobject_cast<QDialog*>(dialog)->accept();
        });
        user.clickButton("Choose Bones…");
        user.waitForAnswers();
        Names mask = user.scene().timeline[0].layer.value().mask;
        std::ranges::sort(mask);
        QCOMPARE(mask, (Names{"Neck", "Thigh.L", "UpperArm.R"}));
        QCOMPARE(places(tab(user).preparation().diagnostics), "");
    }

    void aLayersRowStopsItAndPlaysItAgain() {
        const Driver user;
        openScene(user, layerAt(0));
        user.rightClick(user.inTimeline(120, 1), "Add Action Here");
        Driver::doubleClick(user.inTimeline(300, 1));
        QVERIFY(user.scene().timeline[1].kind == ActionKind::Stop && user.scene().timeline[1].clip == "wave");
        QVERIFY(user.scene().timeline[2].kind == ActionKind::Layer && !user.scene().timeline[2].layer);
        tab(user).select({{}, {1}});
        user.choose("Clip", "None");
        QCOMPARE(user.timeline().keys(0, 0, 480).size(), 1U);
    }

    void whatALayerPutsUpStandsForItsCharacter() {
        const Driver user;
        openScene(user,
                  layerAt(1, ", 'loop': false") + ", {'action': 'remove', 'target': 'hero', 'clip': 'wave', 'at': 3}");
        const auto modelsAt = [&](double frame) {
            user.timeline().seek(frame);
            Frame shown{.view = user.viewport().view()};
            tab(user).view().compose(shown);
            return shown.models.size();
        };
        QVERIFY(modelsAt(0) == 1 && modelsAt(110) == 1 && modelsAt(200) == 1 && modelsAt(70) == 2);
        Driver::click(user.inWorld({-1, 1, 0}));
        QCOMPARE(tab(user).selection().items, Indices{0});
        user.clickButton("Look Through Camera");
        QVERIFY(tab(user).view().notice().contains("hero/wave/close"));
        for (const double frame : {0, 200, 70}) {
            user.timeline().seek(frame);
            QCOMPARE(tab(user).view().fixedView({64, 64}, 1).has_value(), frame == 70);
        }
    }

    void aLightSaysWhetherItCastsShadows() {
        const Driver user;
        openScene(user);
        user.useMenu("Scene", "Add Light");
        user.clickButton("Shadows");
        QVERIFY(!user.scene().entities[3].light.value().castsShadows);
    }
};

WINDOW_TEST_MAIN(SceneLayers)
#include "test_scene_layers.moc"
