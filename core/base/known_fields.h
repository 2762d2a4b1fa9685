#pragma once

#include "core/base/diagnostic.h"
#include "core/base/json.h"
#include "core/base/names.h"

#include <map>

namespace playset {

/// The fields of each record of another program's format, by the field that holds the record, and "" for the top.
using KnownFields = std::map<std::string, Names, std::less<>>;

/// Once for each kind of record and name, since a program that writes a field writes it everywhere.
void warnOfUnknownFields(const Json& file, const KnownFields& known, const Reporter& reporter);

} // namespace playset
