#include "app/cli/command_line.h"

#include "core/workspace/qt_text.h"

#include <span>

namespace playset::cli {
namespace {

using Words = std::span<const std::string>;

std::string say(const Text& text) {
    return text.str(translateCore);
}

std::string firstWord(std::string_view name) {
    return std::string(name.substr(0, name.find(' ')));
}

std::string spell(const Option& option) {
    return option.value != nullptr ? std::string(option.name) + " " + option.value : option.name;
}

void printRow(std::ostream& out, std::string left, const Text& right) {
    left.resize(std::max<std::size_t>(left.size() + 2, 20), ' ');
    out << "  " << left << say(right) << '\n';
}

void printHelp(std::ostream& out) {
    out << say(Core::tr("Playset, an animation editor for game characters.")) << "\n\n";
    printRow(out, "playset [FILE...]", Core::tr("Open the editor, with these files"));
    printRow(out, "playset --version", Core::tr("Print the version"));
    out << '\n' << say(Core::tr("Commands, which need no display:")) << '\n';
    for (const Command& command : commands())
        printRow(out, command.name, command.summary);
    out << '\n'
        << say(Core::tr("“playset COMMAND --help” lists a command's options.")) << '\n'
        << say(Core::tr("Exit status: 0 done, 1 bad input or failed output, 2 wrong usage.")) << '\n';
}

void printHelp(std::ostream& out, const Command& command) {
    out << usageLine(command) << "\n\n" << say(command.summary) << ".\n\n";
    for (const Option& option : command.options)
        printRow(out, spell(option), option.help);
}

const Option& findOption(const Command& command, const std::string& name) {
    Names known;
    for (const Option& option : command.options) {
        if (name == option.name)
            return option;
        known.emplace_back(option.name);
    }
    throw UsageError{Core::tr("There is no option “%1”. %2").arg(name, suggestName(name, known))};
}

Arguments parse(const Command& command, Words words) {
    Arguments arguments;
    bool optionsEnded = false;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        if (optionsEnded || !word.starts_with('-')) {
            arguments.files.push_back(pathFromUtf8(word));
            continue;
        }
        optionsEnded = word == "--";
        if (optionsEnded)
            continue;
        const std::size_t equals = word.find('=');
        const Option& option = findOption(command, word.substr(0, equals));
        std::string value = equals != std::string::npos ? word.substr(equals + 1) : std::string();
        if (option.value == nullptr && equals != std::string::npos)
            throw UsageError{Core::tr("%1 takes no value.").arg(option.name)};
        if (option.value != nullptr && equals == std::string::npos && ++i < words.size())
            value = words[i];
        if (option.value != nullptr && value.empty())
            throw UsageError{Core::tr("%1 needs a value: %2.").arg(option.name, spell(option))};
        if (!arguments.options.emplace(option.name, std::move(value)).second)
            throw UsageError{Core::tr("%1 is given twice.").arg(option.name)};
    }
    if (command.operand == nullptr && !arguments.files.empty())
        throw UsageError{Core::tr("This command takes only options, not “%1”.").arg(utf8(arguments.files[0]))};
    if (command.operand != nullptr && arguments.files.empty())
        throw UsageError{Core::tr("%1 is missing.").arg(command.operand)};
    if (arguments.files.size() > 1 && !command.takesSeveral)
        throw UsageError{
            Core::tr("Only one %1 can be given; “%2” is one too many.").arg(command.operand, utf8(arguments.files[1]))};
    for (const Option& option : command.options)
        if (option.required && !arguments.has(option.name))
            throw UsageError{Core::tr("%1 is missing.").arg(spell(option))};
    return arguments;
}

bool asksForHelp(Words words) {
    const auto end = std::ranges::find(words, "--");
    return std::any_of(words.begin(), end, [](const std::string& word) { return word == "--help" || word == "-h"; });
}

Status runCommand(const Command& command, Words words, const Console& console) {
    if (asksForHelp(words)) {
        printHelp(console.out, command);
        return Status::Done;
    }
    try {
        return command.run(parse(command, words), console);
    } catch (const UsageError& error) {
        console.err << say(error.message) << '\n' << say(Core::tr("Usage: %1").arg(usageLine(command))) << '\n';
        return Status::WrongUsage;
    }
}

Status dispatch(Words words, const Console& console) {
    const std::string first = words.empty() ? std::string() : words.front();
    const std::string firstTwo = words.size() > 1 ? first + " " + words[1] : first;
    Names known;
    for (const Command& command : commands()) {
        if (command.name == first || command.name == firstTwo)
            return runCommand(command, words.subspan(command.name == first ? 1 : 2), console);
        known.emplace_back(command.name);
    }
    if (first == "--version") {
        console.out << "playset " << PLAYSET_VERSION << '\n';
        return Status::Done;
    }
    if (asksForHelp(words)) {
        printHelp(console.out);
        return Status::Done;
    }
    const std::string typed = first == "new" ? firstTwo : first;
    console.err << say(Core::tr("There is no command “%1”. %2").arg(typed, suggestName(typed, known))) << '\n';
    return Status::WrongUsage;
}

} // namespace

std::string usageLine(const Command& command) {
    std::string line = std::string("playset ") + command.name;
    if (command.operand != nullptr)
        line.append(" ").append(command.operand);
    if (command.takesSeveral)
        line += "...";
    for (const Option& option : command.options)
        line += option.required ? " " + spell(option) : " [" + spell(option) + "]";
    return line;
}

bool isCommandLine(const std::vector<std::string>& words) {
    if (words.empty())
        return false;
    const std::string& first = words.front();
    const auto startsCommand = [&](const Command& command) { return firstWord(command.name) == first; };
    // A bare word that is no file is a mistyped command, and must not open a window.
    std::error_code error;
    const bool isBareWord = first.find_first_of("./\\") == std::string::npos && !std::filesystem::exists(first, error);
    return first.starts_with('-') || isBareWord || std::ranges::any_of(commands(), startsCommand);
}

Status run(const std::vector<std::string>& words, const Console& console) {
    std::vector<std::string> spelledOut = words;
    if (!words.empty() && words.front() == "help") {
        spelledOut.erase(spelledOut.begin());
        spelledOut.emplace_back("--help");
    }
    const Status status = dispatch(spelledOut, console);
    if (console.out.flush())
        return status;
    return console.report({Code::UnwritableFile, Core::tr("Standard output could not be written.")}, {});
}

} // namespace playset::cli
