#pragma once

#include "widgets/scene_tab/scene_tab.h"

namespace playset {

/// The stage's size, while nothing is selected in a scene that has anything 2D about it.
void addStageSection(Form& form, const SceneTab& tab);
/// These add rows to the last section, which show while the selection is all 2D, or all for cutouts.
void addStageTransformRows(Form& form, const SceneTab& tab, const Records<Entity>& entities);
void addCutoutActionRows(Form& form, const SceneTab& tab, const Records<Action>& actions);
void addStageComponentSections(Form& form, const SceneTab& tab, const Records<Entity>& entities);

bool areAll2d(const Records<Entity>& entities);
bool areForCutouts(const SceneTab& tab, const Records<Action>& actions);

} // namespace playset
