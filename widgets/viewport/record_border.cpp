#include "widgets/viewport/record_border.h"

#include "widgets/common/theme.h"

namespace playset {

void addRecordBorder(Frame& frame, const glm::vec3& inView) {
    const glm::mat4 toClip = frame.view.projection * frame.view.worldToEye;
    const glm::vec4 seen = toClip * glm::vec4(inView, 1);
    const auto corner = [&, toWorld = glm::inverse(glm::dmat4(toClip))](int index) {
        const glm::dvec4 point =
            toWorld * glm::dvec4(index % 4 == 1 || index == 2 ? 1 : -1, index % 4 > 1 ? 1 : -1, seen.z / seen.w, 1);
        return glm::vec3(point / point.w);
    };
    for (int i = 0; i < 4; ++i)
        frame.onTop.lines.push_back({corner(i), corner(i + 1), toColour(theme().record), 5});
}

} // namespace playset
