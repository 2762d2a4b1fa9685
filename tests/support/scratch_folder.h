#pragma once

#include "core/base/files.h"

#include <QTemporaryDir>

namespace playset::test {

/// An empty folder that goes away with this object.
class ScratchFolder {
public:
    [[nodiscard]] Path path() const;
    [[nodiscard]] Path operator/(std::string_view name) const { return path() / pathFromUtf8(name); }

    /// Makes any folders on the way.
    void write(std::string_view name, std::string_view bytes) const;
    [[nodiscard]] std::string read(std::string_view name) const;
    /// The names at the top, sorted, with spaces between them.
    [[nodiscard]] std::string listing() const;

private:
    QTemporaryDir folder_;
};

} // namespace playset::test
