#pragma once

#include <QImage>

namespace acies::sheets {

/// A picture of Format_RGB16 in the 256 colours that serve it best. Qt's own conversion has a fixed palette,
/// which spoils the tints, or else is slower than writing the picture whole.
QImage withPalette(const QImage& picture);

} // namespace acies::sheets
