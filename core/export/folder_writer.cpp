#include "core/export/folder_writer.h"

#include <fstream>
#include <random>
#include <ranges>

namespace playset {
namespace fs = std::filesystem;
namespace {

/// Changes to a folder that are taken back unless they are kept. Each step throws `filesystem_error` if it fails.
class Transaction {
public:
    Transaction() = default;
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    ~Transaction() {
        std::error_code error;
        bool isAllBack = true;
        for (const auto& [from, to] : std::views::reverse(moves_)) {
            fs::rename(to, from, error);
            isAllBack = isAllBack && !error;
        }
        // Otherwise it holds the only copy of something that was replaced.
        if (isAllBack && !scratch_.empty())
            fs::remove_all(scratch_, error);
        for (const Path& folder : std::views::reverse(madeFolders_))
            fs::remove(folder, error);
    }

    void makeFolders(const Path& folder) {
        Path reached;
        for (const Path& part : folder)
            if (reached /= part; !fs::is_directory(reached) && fs::create_directory(reached))
                madeFolders_.push_back(reached);
    }

    /// Within `folder`, so that moving out of it never crosses a file system.
    const Path& makeScratch(const Path& folder) {
        std::random_device random;
        while (scratch_.empty())
            if (const Path candidate = folder / (".packing-" + std::to_string(random()));
                fs::create_directory(candidate))
                scratch_ = candidate;
        return scratch_;
    }

    void move(const Path& from, const Path& to) {
        fs::rename(from, to);
        moves_.emplace_back(from, to);
    }

    void keep() {
        moves_.clear();
        madeFolders_.clear();
    }

private:
    Path scratch_;
    std::vector<Path> madeFolders_;
    std::vector<std::pair<Path, Path>> moves_;
};

void writeContent(const PackedFile& file, const Path& path) {
    if (const auto* source = std::get_if<Path>(&file.content)) {
        fs::copy_file(*source, path);
        fs::permissions(path, fs::perms::owner_write, fs::perm_options::add);
        return;
    }
    errno = EIO;
    std::ofstream stream(path, std::ios::binary);
    stream << std::get<std::string>(file.content);
    stream.close();
    if (!stream)
        throw fs::filesystem_error("write", std::error_code(errno, std::generic_category()));
}

} // namespace

void writeFolder(const Path& folder, const std::vector<PackedFile>& files, const PackOptions& options,
                 Diagnostics& diagnostics) {
    Path current = folder;
    try {
        Transaction transaction;
        transaction.makeFolders(folder);
        const Path scratch = transaction.makeScratch(folder);
        for (std::size_t i = 0; i < files.size() && !options.cancellation.requested(); ++i) {
            current = folder / files[i].name;
            writeContent(files[i], scratch / std::to_string(i));
            if (options.progress)
                options.progress(i + 1, files.size());
        }
        if (options.cancellation.requested()) {
            Reporter(diagnostics, folder).error(Code::Cancelled, Core::tr("Packing was cancelled."));
            return;
        }
        for (std::size_t i = files.size(); i-- > 0;) {
            current = folder / files[i].name;
            transaction.makeFolders(current.parent_path());
            if (fs::is_directory(current))
                throw fs::filesystem_error("replace", std::make_error_code(std::errc::is_a_directory));
            if (fs::exists(fs::symlink_status(current)))
                transaction.move(current, scratch / ("replaced-" + std::to_string(i)));
            transaction.move(scratch / std::to_string(i), current);
        }
        transaction.keep();
    } catch (const fs::filesystem_error& error) {
        Reporter(diagnostics, current)
            .error(Code::UnwritableFile,
                   Core::tr("“%1” could not be written: %2.").arg(utf8(current), error.code().message()));
    }
}

} // namespace playset
