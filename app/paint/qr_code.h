#pragma once

#include <QPainter>

namespace acies::paint {

/// In the middle of the box, with the white margin that a camera needs.
void paintQrCode(QPainter& painter, const QRectF& box, const QString& text);

} // namespace acies::paint
