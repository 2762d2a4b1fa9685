#pragma once

#include "app/cli/command.h"

namespace playset::cli {

/// Whether the words after the program's name are for the command line, and not files for the editor to open.
bool isCommandLine(const std::vector<std::string>& words);

Status run(const std::vector<std::string>& words, const Console& console);

/// "playset pose FILE [--clip NAME] …"
std::string usageLine(const Command& command);

} // namespace playset::cli
