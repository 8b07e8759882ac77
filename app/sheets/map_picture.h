// The map alone, for a forum post. These need a QGuiApplication.
#pragma once

#include "app/paint/ink_filter.h"
#include "model/scenario/scenario.h"

#include <QByteArray>

namespace acies::sheets {

inline constexpr int leastPictureWidth = 100;
inline constexpr int longestPictureSide = 12000;

/// With a width of 0, a hex is 150 pixels across, or the picture's longer side 8,000. No side is ever longer
/// than longestPictureSide.
QByteArray mapAsPng(const Scenario& scenario, paint::Ink ink = paint::Ink::Colour, int width = 0);
QByteArray mapAsSvg(const Scenario& scenario, paint::Ink ink = paint::Ink::Colour, int width = 0);

} // namespace acies::sheets
