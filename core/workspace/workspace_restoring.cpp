#include "core/workspace/scope_edits.h"
#include "core/workspace/workspace.h"

namespace playset {
namespace {

std::optional<Document> readUnsaved(const UnsavedFile& file) {
    Diagnostics ignored;
    // The extension tells the kind of a file whose own “format” is at fault.
    return readDocument(file.text, Reporter(ignored, pathFromUtf8("unsaved" + file.extension)));
}

/// The changes that give `root`, which may be the document's own, that content.
Documents contentFor(const Project& project, ResourceId root, const Document& content) {
    return root == content.root ? content.values : replaceContent(project, root, content).value_or(Documents());
}

File withLinks(File file, const UnsavedFile& unsaved, const std::vector<ResourceId>& roots) {
    for (AssetEntry& entry : file.assets) {
        const auto link = unsaved.links.find(entry.alias);
        if (link != unsaved.links.end() && link->second < roots.size() && roots[link->second] != ResourceId::None) {
            entry.location = roots[link->second];
            entry.kept.release("path");
        }
    }
    return file;
}

} // namespace

std::function<UnsavedFiles()> Workspace::copyLater(const std::vector<ResourceId>& roots) const {
    UnsavedFiles files;
    for (const ResourceId root : roots) {
        UnsavedFile& file =
            files.emplace_back(UnsavedFile{project_.pathOf(root), kindOf(*project_.resource(root)).extension});
        for (const AssetEntry& entry : project_.fileOf(root).assets)
            if (const auto* id = std::get_if<ResourceId>(&entry.location))
                if (const auto linked = std::ranges::find(roots, *id); linked != roots.end())
                    file.links[entry.alias] = static_cast<std::size_t>(linked - roots.begin());
        if (const std::string* draft = sourceDraft(root))
            file.sourceDraft = *draft;
        file.isDraftOutdated = isDraftOutdated(root);
    }
    return [project = project_, roots, files = std::move(files)] {
        UnsavedFiles written = files;
        for (std::size_t i = 0; i < roots.size(); ++i)
            written[i].text = writeDocument(project, roots[i], {});
        return written;
    };
}

ResourceId Workspace::openForRestoring(const UnsavedFile& file, const Document& content) {
    if (file.path.empty())
        return content.root;
    const auto isOfSameKind = [&](const Documents& values, ResourceId root) {
        return values.resources.at(root)->index() == content.values.resources.at(content.root)->index();
    };
    if (const ResourceId root = project_.findFile(file.path); root != ResourceId::None)
        return !isDirty(root) && isOfSameKind(project_, root) ? root : content.root;
    const auto [document, origin] = readStoredDocument(file.path);
    if (!document || !isOfSameKind(document->values, document->root)) {
        project_.origins[content.root] = {file.path, {}, origin.fingerprint};
        return content.root;
    }
    project_.apply(document->values);
    project_.origins[document->root] = origin;
    saved_[document->root] = FileSnapshot(project_, document->root);
    return document->root;
}

std::vector<ResourceId> Workspace::restore(const UnsavedFiles& files) {
    takeBackGesture();
    std::vector<std::optional<Document>> contents;
    std::vector<ResourceId> roots;
    std::set<Path> taken;
    for (const UnsavedFile& file : files) {
        const auto& content = contents.emplace_back(readUnsaved(file));
        if (!content)
            roots.push_back(ResourceId::None);
        else
            roots.push_back(taken.insert(file.path).second ? openForRestoring(file, *content) : content->root);
    }
    Documents changes;
    ResourceId tab = ResourceId::None;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const auto& content = contents[i];
        if (!content)
            continue;
        tab = roots[i];
        Documents own = contentFor(project_, tab, *content);
        own.put(tab, withLinks(*own.files.at(tab), files[i], roots));
        for (const auto& [id, resource] : own.resources)
            selections_.erase(id);
        changes.resources.merge(own.resources);
        changes.files.merge(own.files);
    }
    Project restored = project_;
    restored.apply(changes);
    for (std::size_t i = 0; i < files.size(); ++i)
        if (const auto& draft = files[i].sourceDraft; draft && contents[i])
            sourceDrafts_[roots[i]] = {*draft,
                                       files[i].isDraftOutdated ? FileSnapshot() : FileSnapshot(restored, roots[i])};
    edit(tr("Restore Unsaved Work"), tab,
         [&](const Project& /*project*/, Selection& /*selection*/) { return changes; });
    return roots;
}

} // namespace playset
