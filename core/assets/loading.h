#pragma once

#include "core/assets/envelope.h"
#include "core/base/cancellation.h"

namespace playset {

/// Whether the extension is that of a model file, in any letter case.
bool isModelPath(const Path& path);

/// The paths that open files name, and that nobody has looked at yet.
std::vector<Path> missingDependencies(const Project& project);

/// Reads `paths`, and whatever they depend on, into the project. What fails is remembered there, with the reason.
/// Files that the project already has are not read again.
void loadInto(Project& project, std::vector<Path> paths, const Cancellation& cancellation = {});

/// A document as it is on disk, without its dependencies.
struct StoredDocument {
    /// Nothing if it could not be read, for which the origin's diagnostics give the reason.
    std::optional<Document> document;
    Origin origin;
};

StoredDocument readStoredDocument(const Path& actual);

/// What stands for a file whose loading was cancelled.
Loaded cancelledLoad();

/// Takes over what `loadInto` added to a copy of the project, on another thread say.
/// Where the project has opened the same file meanwhile, its own stays.
void adoptLoaded(Project& project, const Project& before, const Project& after);

/// A file read together with its dependencies.
struct OpenedFile {
    Project project;
    Loaded loaded;
    /// None for a model, or a file that could not be read.
    ResourceId root = ResourceId::None;
};

OpenedFile openFile(const Path& path, const Cancellation& cancellation = {});

/// Why the file could not be opened, or else what was said of it while reading.
Diagnostics loadDiagnostics(const Path& path, const Loaded& loaded);

} // namespace playset
