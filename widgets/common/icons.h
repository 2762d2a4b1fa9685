#pragma once

#include "core/base/diagnostic.h"
#include "widgets/common/theme.h"

#include <QIcon>

namespace playset {

/// One of resources/icons, drawn at any scale in a colour of whichever theme is current.
QIcon icon(const QString& name, QColor Theme::*role = &Theme::dim);
QIcon severityIcon(Severity severity);

} // namespace playset
