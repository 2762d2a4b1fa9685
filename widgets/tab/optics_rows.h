#pragma once

#include "core/model/optics.h"
#include "widgets/inspector/form.h"

namespace playset {

/// The rows show only while there is such a record.
void addLightRows(Form& form, const Records<Light>& lights);
void addCameraRows(Form& form, const Records<Camera>& cameras);

} // namespace playset
