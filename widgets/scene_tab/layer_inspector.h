#pragma once

#include "widgets/scene_tab/scene_tab.h"

namespace playset {

/// The row that says which layer a `stop`, `pause`, `seek` or `remove` is for.
void addLayerChoice(Form& form, const Records<Action>& actions, const SceneTab& tab);
/// The sections of the selected `layer` actions. `entities` are what a part can be bound to.
void addLayerSections(Form& form, const Records<Action>& actions, const SceneTab& tab,
                      const std::function<std::vector<Choice>()>& entities);

} // namespace playset
