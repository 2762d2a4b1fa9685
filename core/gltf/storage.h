#pragma once

#include "core/base/files.h"
#include "core/gltf/entry.h"

#include <deque>

namespace playset::gltf {

/// The file that a URI of a model in `folder` means.
/// Exporters leave spaces and percent signs unescaped, and write paths of the machine that they ran on.
tl::expected<FoundFile, Problem> findCompanion(const Path& folder, const std::string& uri);

/// The file's buffers and buffer views, bounds-checked, with meshopt undone.
class Storage {
public:
    /// `binaryChunk` is a GLB's own buffer, and must outlive this.
    Storage(const Entry& root, std::optional<std::string_view> binaryChunk);

    struct View {
        std::string_view bytes;
        std::size_t stride = 0; ///< 0 is tightly packed.
    };

    /// The view that `user`'s "bufferView" names. Nothing if it is damaged, which has then been reported.
    [[nodiscard]] std::optional<View> view(const Entry& user) const;

    /// The bytes of a data URI or of a file beside the model. Problems of `severity` are reported at `place`.
    std::optional<std::string> fetch(const std::string& uri, const Reporter& place, Severity severity);

    /// Accounts for memory that the file's claims are about to cost, and refuses them past the limit.
    bool reserve(double bytes, const Reporter& place);
    /// The same for the zeros of an accessor without a view. No bytes vouch for them, so a small file gets few.
    bool reserveZeros(double bytes, const Reporter& place);

    [[nodiscard]] const std::vector<Path>& fetchedFiles() const { return fetchedFiles_; }

private:
    std::optional<std::string_view> readBuffer(const Entry& buffer, std::optional<std::string_view> binaryChunk);
    [[nodiscard]] std::optional<std::string_view> slice(const Entry& range) const;
    std::optional<View> readView(const Entry& view);

    std::deque<std::string> owned_;
    std::vector<std::optional<std::string_view>> buffers_;
    std::vector<std::optional<View>> views_;
    std::vector<Path> fetchedFiles_;
    double reservedBytes_ = 0;
    double bufferBytes_ = 0;
    double zeroBytes_ = 0;
};

} // namespace playset::gltf
