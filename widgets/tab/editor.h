#pragma once

#include "core/workspace/scope_edits.h"
#include "core/workspace/workspace.h"
#include "widgets/actions/actions.h"

#include <any>

namespace playset {

class MeshVisibility;

struct LoggedEvent {
    double seconds = 0;
    QString entity;
    QString alias;
    QString name;
};

/// What the window offers to its tabs and panels.
class Editor {
public:
    virtual ~Editor() = default;

    virtual QWidget* dialogParent() = 0;
    virtual Workspace& workspace() = 0;
    virtual Actions& actions() = 0;
    virtual MeshVisibility& meshVisibility() = 0;
    /// Copied events or actions, on their way between tabs.
    virtual std::any& clipboard() = 0;

    virtual void openTab(ResourceId id) = 0;
    /// The scene that was active last, whose assets the Assets panel lists; None if no scene is open.
    [[nodiscard]] virtual ResourceId homeScene() const = 0;
    /// Loads a model, set or scene in the background. If it can be had, `loaded` gets the entry that would list it.
    virtual void loadAsset(const Path& path, std::function<void(const AssetEntry&)> loaded) = 0;
    /// Makes an animation set from a model that is loaded, and opens it.
    virtual void createSet(const Path& model) = 0;

    /// Makes a blank rig clip on a model that is loaded, and opens it.
    virtual void createClip(const Path& model) = 0;
    /// Opens rig clips made from those of the model's own. With no names, it asks which.
    virtual void editAsClip(const Path& model, const Names& clips) = 0;
    virtual void embedInScene(ResourceId root) = 0;
    /// Makes an embedded resource a file of its own, asking where.
    virtual void saveAsFile(ResourceId id) = 0;

    /// In the status line.
    virtual void say(const QString& message) = 0;
    virtual void log(const LoggedEvent& event) = 0;

    /// Makes the edit, or says why it is refused.
    void tryEdit(const QString& label, ResourceId tab,
                 const std::function<Refusable(const Project&, Selection&)>& edit);
};

/// Its file's name, or its alias if it is embedded. A set that is untitled is called after its model.
QString resourceName(const Project& project, ResourceId id);
/// Where it is saved, in a sentence.
QString describeScope(const Project& project, ResourceId id);
QString assetIconName(AssetKind kind);
/// The entry by which a scene would list an open file.
AssetEntry entryForFile(const Project& project, ResourceId root);
/// The scene's own assets, then the other open files.
std::vector<AssetEntry> availableAssets(const Project& project, ResourceId scene);
/// New Clip and Edit as Clip, for whichever model file `model` gives at the time.
void addClipMakingCommands(Editor& editor, Commands& commands, const std::function<std::optional<Path>()>& model);
/// Null unless the path has been loaded, and holds a model.
std::shared_ptr<const Model> loadedModel(const Project& project, const std::optional<Path>& path);

} // namespace playset
