// Settings in the form that QSettings keeps.
#pragma once

#include "model/scenario/settings.h"

#include <QVariantMap>

namespace acies::home {

/// Lists of words and hexes are left out.
QVariantMap variantOf(const Settings& settings);
Settings settingsOf(const QVariantMap& map);

} // namespace acies::home
