#include "widgets/actions/action_table.h"

namespace playset {

std::span<const ActionSpec> ActionTable::rows() { // NOLINT(readability-function-size): a table
    using enum ActionId;
    static const std::vector<ActionSpec> table{
        {NewScene, MenuId::File, "new-scene", QT_TR_NOOP("New Scene"), "Ctrl+N", "scene", "files#opening"},
        {Open, MenuId::File, "open", QT_TR_NOOP("Open…"), "Ctrl+O", "folder", "files#opening"},
        {OpenSample, MenuId::File, "open-sample", QT_TR_NOOP("Open Sample Character"), "", "model", "files#opening",
         Toggle::None, true},
        {Save, MenuId::File, "save", QT_TR_NOOP("Save"), "Ctrl+S", "save", "files#saving"},
        {SaveAs, MenuId::File, "save-as", QT_TR_NOOP("Save As…"), "Ctrl+Shift+S", "", "files#saving"},
        {SaveAll, MenuId::File, "save-all", QT_TR_NOOP("Save All"), "Ctrl+Alt+S", "", "files#saving", Toggle::None,
         true},
        {Embed, MenuId::File, "embed", QT_TR_NOOP("Embed in Scene"), "", "embed", "files#embedded-and-external"},
        {SaveAsFile, MenuId::File, "save-as-file", QT_TR_NOOP("Save as File…"), "", "save",
         "files#embedded-and-external"},
        {Pack, MenuId::File, "pack", QT_TR_NOOP("Pack…"), "", "", "files#packing"},
        {LocateMissing, MenuId::File, "locate-missing", QT_TR_NOOP("Locate Missing File…"), "", "search",
         "files#missing-files", Toggle::None, true},
        {CloseTab, MenuId::File, "close-tab", QT_TR_NOOP("Close Tab"), "Ctrl+W", "", "files#closing"},
        {Quit, MenuId::File, "quit", QT_TR_NOOP("Quit"), "Ctrl+Q", "", "files#closing"},
        {Undo, MenuId::Edit, "undo", QT_TR_NOOP("Undo"), "Ctrl+Z", "undo", "window#history"},
        {Redo, MenuId::Edit, "redo", QT_TR_NOOP("Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo", "window#history", Toggle::None,
         true},
        {Copy, MenuId::Edit, "copy", QT_TR_NOOP("Copy"), "Ctrl+C", "", "sets#events"},
        {Paste, MenuId::Edit, "paste", QT_TR_NOOP("Paste"), "Ctrl+V", "", "sets#events"},
        {Duplicate, MenuId::Edit, "duplicate", QT_TR_NOOP("Duplicate"), "Ctrl+D", "", "window#selecting"},
        {Rename, MenuId::Edit, "rename", QT_TR_NOOP("Rename"), "F2", "", "window#selecting"},
        {Delete, MenuId::Edit, "delete", QT_TR_NOOP("Delete"), "Del", "delete", "window#selecting", Toggle::None, true},
        {SelectAll, MenuId::Edit, "select-all", QT_TR_NOOP("Select All"), "Ctrl+A", "", "window#selecting"},
        {Find, MenuId::Edit, "find", QT_TR_NOOP("Find"), "Ctrl+F", "search", "window#selecting"},
        {FindCommand, MenuId::Edit, "find-command", QT_TR_NOOP("Find a Command…"), "Ctrl+Shift+P", "",
         "window#command-palette"},
        {Frame, MenuId::View, "frame", QT_TR_NOOP("Frame Selection"), "F", "frame", "viewport#navigating"},
        {Follow, MenuId::View, "follow", QT_TR_NOOP("Follow Character"), "Shift+F", "follow", "viewport#navigating",
         Toggle::On},
        {ViewPerspective, MenuId::View, "view-perspective", QT_TR_NOOP("Perspective"), "5", "view", "viewport#views"},
        {ViewFront, MenuId::View, "view-front", QT_TR_NOOP("Front"), "1", "", "viewport#views"},
        {ViewSide, MenuId::View, "view-side", QT_TR_NOOP("Side"), "3", "", "viewport#views"},
        {ViewTop, MenuId::View, "view-top", QT_TR_NOOP("Top"), "7", "", "viewport#views"},
        {LookThrough, MenuId::View, "look-through", QT_TR_NOOP("Look Through Camera"), "0", "camera", "scenes#cameras",
         Toggle::State, true},
        {ShowGrid, MenuId::View, "show-grid", QT_TR_NOOP("Grid and Shadow"), "G", "grid", "viewport#overlays",
         Toggle::On},
        {ShowSkeleton, MenuId::View, "show-skeleton", QT_TR_NOOP("Skeleton"), "B", "bone", "viewport#overlays",
         Toggle::Off},
        {XRay, MenuId::View, "x-ray", QT_TR_NOOP("X-Ray Skeleton"), "X", "xray", "viewport#overlays", Toggle::On},
        {DeformingOnly, MenuId::View, "deforming-only", QT_TR_NOOP("Deforming Bones Only"), "", "filter",
         "viewport#overlays", Toggle::On},
        {ShowPath, MenuId::View, "show-path", QT_TR_NOOP("Root Motion Path"), "P", "path", "sets#root-motion",
         Toggle::On, true},
        {HideMesh, MenuId::View, "hide-mesh", QT_TR_NOOP("Hide Mesh"), "H", "eye-off", "viewport#hiding-meshes"},
        {IsolateMesh, MenuId::View, "isolate-mesh", QT_TR_NOOP("Isolate Mesh"), "Shift+H", "",
         "viewport#hiding-meshes"},
        {ShowAllMeshes, MenuId::View, "show-all-meshes", QT_TR_NOOP("Show All Meshes"), "Ctrl+Shift+H", "eye",
         "viewport#hiding-meshes", Toggle::None, true},
        {SourcePage, MenuId::View, "source-page", QT_TR_NOOP("Source Page"), "Ctrl+U", "", "files#the-source-page",
         Toggle::State},
        {NextTab, MenuId::View, "next-tab", QT_TR_NOOP("Next Tab"), "Ctrl+PgDown", "", "window#tabs"},
        {PreviousTab, MenuId::View, "previous-tab", QT_TR_NOOP("Previous Tab"), "Ctrl+PgUp", "", "window#tabs"},
        {LightTheme, MenuId::View, "light-theme", QT_TR_NOOP("Light Theme"), "", "light", "window#layout", Toggle::Off},
        {ResetLayout, MenuId::View, "reset-layout", QT_TR_NOOP("Reset Layout"), "", "", "window#layout"},
        {AddAsset, MenuId::Scene, "add-asset", QT_TR_NOOP("Add from File…"), "", "model", "scenes#entities"},
        {AddGroup, MenuId::Scene, "add-group", QT_TR_NOOP("Add Group"), "", "group", "scenes#entities"},
        {AddLight, MenuId::Scene, "add-light", QT_TR_NOOP("Add Light"), "", "light", "scenes#lights"},
        {AddCamera, MenuId::Scene, "add-camera", QT_TR_NOOP("Add Camera"), "", "camera", "scenes#cameras"},
        {AddAction, MenuId::Scene, "add-action", QT_TR_NOOP("Add Action"), "K", "play", "scenes#the-scene-timeline",
         Toggle::None, true},
        {MoveTool, MenuId::Scene, "move-tool", QT_TR_NOOP("Move"), "W", "move", "scenes#transforms", Toggle::State},
        {RotateTool, MenuId::Scene, "rotate-tool", QT_TR_NOOP("Rotate"), "E", "rotate", "scenes#transforms",
         Toggle::State},
        {ScaleTool, MenuId::Scene, "scale-tool", QT_TR_NOOP("Scale"), "R", "scale", "scenes#transforms", Toggle::State},
        {LocalSpace, MenuId::Scene, "local-space", QT_TR_NOOP("Local Axes"), "L", "local", "scenes#transforms",
         Toggle::Off},
        {SnapTransforms, MenuId::Scene, "snap-transforms", QT_TR_NOOP("Snap Transforms"), "", "magnet",
         "scenes#transforms", Toggle::Off, true},
        {CapturePrefab, MenuId::Scene, "capture-prefab", QT_TR_NOOP("Capture as Prefab"), "Ctrl+G", "prefab",
         "scenes#prefabs"},
        {ExpandPrefab, MenuId::Scene, "expand-prefab", QT_TR_NOOP("Expand Prefab"), "Ctrl+Shift+G", "",
         "scenes#prefabs"},
        {EditPrefab, MenuId::Scene, "edit-prefab", QT_TR_NOOP("Edit Prefab"), "", "", "scenes#prefabs"},
        {AnimationSet, MenuId::Animation, "animation-set", QT_TR_NOOP("Animation Set"), "Ctrl+Shift+A", "set",
         "sets#making-a-set"},
        {EditSet, MenuId::Animation, "edit-set", QT_TR_NOOP("Edit Animation Set"), "", "set", "sets#making-a-set"},
        {ChangeModel, MenuId::Animation, "change-model", QT_TR_NOOP("Change Model…"), "", "model", "sets#model"},
        {UseAsRootBone, MenuId::Animation, "use-as-root-bone", QT_TR_NOOP("Use as Root Motion Bone"), "", "path",
         "sets#root-motion", Toggle::None, true},
        {AddClips, MenuId::Animation, "add-clips", QT_TR_NOOP("Add Clips…"), "", "add", "sets#the-clip-list"},
        {RemoveClips, MenuId::Animation, "remove-clips", QT_TR_NOOP("Remove Clips"), "", "remove",
         "sets#the-clip-list"},
        {KeepOnly, MenuId::Animation, "keep-only", QT_TR_NOOP("Keep Only Selected Clips"), "", "",
         "sets#the-clip-list"},
        {MoveUp, MenuId::Animation, "move-up", QT_TR_NOOP("Move Clips Up"), "Alt+Up", "", "sets#the-clip-list"},
        {MoveDown, MenuId::Animation, "move-down", QT_TR_NOOP("Move Clips Down"), "Alt+Down", "", "sets#the-clip-list",
         Toggle::None, true},
        {AddEvent, MenuId::Animation, "add-event", QT_TR_NOOP("Add Event"), "M", "add-event", "sets#events"},
        {CopyEventsTo, MenuId::Animation, "copy-events-to", QT_TR_NOOP("Copy Events to Clips…"), "", "", "sets#events",
         Toggle::None, true},
        {PlayClip, MenuId::Animation, "play-clip", QT_TR_NOOP("Play clip"), "Ctrl+Space", "play", "sets#previewing"},
        {PreviewTransition, MenuId::Animation, "preview-transition", QT_TR_NOOP("Preview Transition"), "T",
         "transition", "sets#previewing-a-transition", Toggle::State},
        {PlayPause, MenuId::Playback, "play-pause", QT_TR_NOOP("Play or Pause"), "Space", "play", "timeline#transport"},
        {Stop, MenuId::Playback, "stop", QT_TR_NOOP("Stop"), "Shift+Space", "stop", "timeline#transport"},
        {Repeat, MenuId::Playback, "repeat", QT_TR_NOOP("Repeat"), "", "repeat", "timeline#transport", Toggle::Off,
         true},
        {GoToStart, MenuId::Playback, "go-to-start", QT_TR_NOOP("Go to Start"), "Home", "start", "timeline#transport"},
        {GoToEnd, MenuId::Playback, "go-to-end", QT_TR_NOOP("Go to End"), "End", "end", "timeline#transport"},
        {StepBack, MenuId::Playback, "step-back", QT_TR_NOOP("Previous Frame"), "Left", "step-back",
         "timeline#transport"},
        {StepForward, MenuId::Playback, "step-forward", QT_TR_NOOP("Next Frame"), "Right", "step-forward",
         "timeline#transport"},
        {PreviousKey, MenuId::Playback, "previous-key", QT_TR_NOOP("Previous Key"), ",", "", "timeline#transport"},
        {NextKey, MenuId::Playback, "next-key", QT_TR_NOOP("Next Key"), ".", "", "timeline#transport", Toggle::None,
         true},
        {SnapToFrames, MenuId::Playback, "snap-to-frames", QT_TR_NOOP("Snap to Frames"), "", "magnet",
         "timeline#editing", Toggle::On},
        {TimeInSeconds, MenuId::Playback, "time-in-seconds", QT_TR_NOOP("Ruler in Seconds"), "", "clock",
         "timeline#the-ruler", Toggle::Off},
        {FitTimeline, MenuId::Playback, "fit-timeline", QT_TR_NOOP("Fit Timeline"), "", "fit", "timeline#the-ruler"},
        {Help, MenuId::Help, "help", QT_TR_NOOP("Help on This Control"), "F1", "help", "window#help"},
        {Manual, MenuId::Help, "manual", QT_TR_NOOP("Manual"), "", "", "window#help"},
        {Shortcuts, MenuId::Help, "shortcuts", QT_TR_NOOP("Keyboard Shortcuts"), "", "", "window#help"},
        {About, MenuId::Help, "about", QT_TR_NOOP("About Playset"), "", "", "window#help"},
    };
    return table;
}

QString ActionTable::menuTitle(MenuId menu) {
    const std::array titles{tr("&File"),      tr("&Edit"),     tr("&View"), tr("&Scene"),
                            tr("&Animation"), tr("&Playback"), tr("&Help")};
    return titles.at(static_cast<std::size_t>(menu));
}

QString ActionTable::shortcutsPage() {
    QString page = "# " + tr("Keyboard shortcuts") + "\n";
    std::optional<MenuId> menu;
    for (const ActionSpec& spec : rows()) {
        if (*spec.shortcut == '\0')
            continue;
        if (std::exchange(menu, spec.menu) != spec.menu)
            page += QString("\n## %1\n\n| %2 | %3 |\n|---|---|\n")
                        .arg(menuTitle(spec.menu).remove('&'), tr("Command"), tr("Keys"));
        page += QString("| %1 | `%2` |\n").arg(tr(spec.text), QString(spec.shortcut).replace("; ", "`, `"));
    }
    return page;
}

} // namespace playset
