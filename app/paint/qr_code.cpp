#include "app/paint/qr_code.h"

#include "app/paint/pen_work.h"

#include <qrcodegen.hpp>

namespace acies::paint {

void paintQrCode(QPainter& painter, const QRectF& box, const QString& text) {
    constexpr int margin = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const QRectF whole(-margin, -margin, code.getSize() + 2 * margin, code.getSize() + 2 * margin);
    // As one shape, the modules show no seams.
    QPainterPath dark;
    for (int y = 0; y < code.getSize(); ++y)
        for (int x = 0; x < code.getSize(); ++x)
            if (code.getModule(x, y))
                dark.addRect(x, y, 1, 1);
    const Placed placed(painter, box, whole);
    painter.fillRect(whole, Qt::white);
    painter.fillPath(dark, Qt::black);
}

} // namespace acies::paint
