#pragma once

#include "app/window/clip_flow.h"
#include "app/window/disk_flow.h"
#include "app/window/file_flow.h"
#include "app/window/library_flow.h"
#include "app/window/panels.h"
#include "render/art_diagnostics.h"
#include "widgets/tab/mesh_visibility.h"

#include <QMainWindow>

namespace playset {

class ContextHelp;

/// Holds the workspace, and joins the tabs, the panels and the actions to it.
class MainWindow : public QMainWindow, public Editor {
    Q_OBJECT

public:
    /// If the first of the files for `start` is a model, it is read while the window is built, for its first frame.
    explicit MainWindow(const std::vector<Path>& files = {});
    ~MainWindow() override;

    /// Once it is showing: offers to restore abandoned work, then opens the files.
    void start(const std::vector<Path>& files);
    [[nodiscard]] TabArea& tabs() const { return *tabs_; }

    QWidget* dialogParent() override { return this; }
    Workspace& workspace() override { return workspace_; }
    Actions& actions() override { return actions_; }
    MeshVisibility& meshVisibility() override { return meshVisibility_; }
    std::any& clipboard() override { return clipboard_; }
    void openTab(ResourceId id) override { tabs_->open(id); }
    [[nodiscard]] ResourceId homeScene() const override { return tabs_->homeScene(); }
    void loadAsset(const Path& path, std::function<void(const AssetEntry&)> loaded) override;
    void createSet(const AssetLocation& model) override;
    void createClip(const AssetLocation& model) override { clips_.createBlank(model); }
    void editAsClip(const AssetLocation& model, const Names& clips) override { clips_.convert(model, clips); }
    void createLibrary(const std::optional<Path>& model) override { libraries_.create(model); }
    void addClipFiles(ResourceId target, const std::vector<Path>& paths) override {
        libraries_.addFiles(target, paths);
    }
    void addClips(ResourceId target, const AssetEntry& clips) override { libraries_.add(target, {clips}); }
    void showChecks() override { panels_.raiseChecks(); }
    void embedInScene(ResourceId root) override { files_.embedInScene(root); }
    void saveAsFile(ResourceId id) override { files_.saveAsFile(id); }
    void say(const QString& message) override;
    void log(const LoggedEvent& event) override;

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    bool readAhead(const std::vector<Path>& files);
    void addCommands();
    void buildMenus();
    void buildStatusBar();
    void connectParts();
    [[nodiscard]] std::vector<const Commands*> commandProviders() const;
    void refreshAround();
    void showAttempt(const Diagnostics& diagnostics);
    void reveal(const Diagnostic& diagnostic);
    void showHelp(const QString& topic);
    void showPreferences();

    Workspace workspace_;
    bool hasReadAhead_;
    Actions actions_;
    MeshVisibility meshVisibility_;
    std::any clipboard_;
    Commands commands_;
    /// What went wrong with the last thing that was tried, which belongs to no open tab.
    Diagnostics attempt_;
    ArtChecker artChecker_;
    TabArea* tabs_;
    Panels panels_;
    FileFlow files_;
    ClipFlow clips_;
    LibraryFlow libraries_;
    DiskFlow disk_;
    ContextHelp* help_;
};

} // namespace playset
