#pragma once

#include <string>

/// These turn parts of UTF-8 XML into spaces, so that every other letter keeps its line and column.

namespace playset {

/// XML allows no empty line before its declaration, but one does no harm.
std::string withoutLateDeclaration(std::string xml);

/// One that is never closed stays.
std::string withoutXmlComments(std::string_view xml);

} // namespace playset
