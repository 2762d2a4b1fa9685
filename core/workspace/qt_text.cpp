#include "core/workspace/qt_text.h"

#include <QCoreApplication>

namespace playset {

std::string translateCore(const char* pattern) {
    return QCoreApplication::translate(Core::context, pattern).toStdString();
}

QString qt(const Text& text) {
    return qt(text.str(translateCore));
}

} // namespace playset
