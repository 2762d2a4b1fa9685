#include "tests/support/scratch_folder.h"

#include "core/base/limits.h"

#include <QDir>

#include <fstream>

namespace playset::test {

Path ScratchFolder::path() const {
    return canonicalPath(pathFromUtf8(folder_.path().toStdString()));
}

void ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    const Path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
}

std::string ScratchFolder::read(std::string_view name) const {
    return readFile(*this / name, limits::modelBytes).value();
}

std::string ScratchFolder::listing() const {
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
    return QDir(folder_.path()).entryList(everything, QDir::Name).join(' ').toStdString();
}

} // namespace playset::test
