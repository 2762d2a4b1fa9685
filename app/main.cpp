#include "app/cli/command_line.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[]) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const QCoreApplication application(argc, argv);
    return static_cast<int>(playset::cli::run(words, {std::cout, std::cerr}));
}
