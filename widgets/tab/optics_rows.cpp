#include "widgets/tab/optics_rows.h"

#include "core/model/optics_fields.h"

namespace playset {

void addLightRows(Form& form, const Records<Light>& lights) {
    const auto any = [lights] { return lights.count() > 0; };
    const auto isSpot = [=] { return any() && lights.first()->kind == LightKind::Spot; };
    form.add(lights[fields::lightKind]).shownIf = any;
    form.add(lights[fields::lightColor]).shownIf = any;
    form.add(lights[fields::lightIntensity]).shownIf = any;
    form.add(lights[fields::lightRange]).shownIf = [=] {
        return isSpot() || (any() && lights.first()->kind == LightKind::Point);
    };
    form.add(lights[fields::innerCone]).shownIf = isSpot;
    form.add(lights[fields::outerCone]).shownIf = isSpot;
    form.add(lights[fields::lightShadows]).shownIf = [=] {
        return any() && lights.first()->kind != LightKind::Ambient;
    };
}

void addCameraRows(Form& form, const Records<Camera>& cameras) {
    for (const auto* field : {&fields::cameraFov, &fields::cameraNear, &fields::cameraFar})
        form.add(cameras[*field]).shownIf = [cameras] { return cameras.count() > 0; };
}

} // namespace playset
