#pragma once

#include <QPainter>
#include <functional>

namespace acies::paint {

/// A picture of that size, of whatever `draw` paints. It needs a QGuiApplication.
QByteArray asSvg(QSize size, const std::function<void(QPainter&)>& draw, const QString& title = {});

} // namespace acies::paint
