// What the owner's boxes of Ancients hold, which is kept with the settings, against what battles need.
#pragma once

#include "model/scenario/field.h"
#include "model/scenario/scenario.h"

#include <QString>

namespace acies::inventory {

/// `boxes`; and for one box `tiles`, `blocks`, `boards`, `decks`, `dice` (sets), each terrain kind, and each
/// unit type in one block set.
Fields inventoryFields();
Settings ownInventory();
void keepInventory(const Settings& inventory);

struct Need {
    /// A terrain kind, a unit type or "leader"; or a total, such as "tiles" or "boards".
    std::string key;
    /// For blocks.
    std::string blockSet;
    int count = 0;
    /// Nothing if the inventory does not say.
    std::optional<int> held;

    int shortage() const { return held ? std::max(0, count - *held) : 0; }
};
/// For so many tables of each battle. Those of Great Battles of History need none of this.
std::vector<Need> needsOf(const std::vector<std::pair<const Scenario*, int>>& tables,
                          const Settings& inventory);
int boardsFor(const Scenario& scenario);
QString inventoryLabel(const std::string& key);
Need needOf(const std::string& key, int count, const Settings& inventory, const std::string& blockSet = {});

} // namespace acies::inventory
