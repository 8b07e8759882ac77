#include "app/sheets/palette.h"

#include <span>

namespace acies::sheets {
namespace {

std::span<const quint16> lineOf(const QImage& picture, int y) {
    return {reinterpret_cast<const quint16*>(picture.constScanLine(y)),
            static_cast<std::size_t>(picture.width())};
}

QRgb widened(int code) {
    return qRgb((code >> 11) * 255 / 31, (code >> 5 & 63) * 255 / 63, (code & 31) * 255 / 31);
}

int apart(QRgb one, QRgb another) {
    const auto squared = [](int value) { return value * value; };
    return squared(qRed(one) - qRed(another)) + squared(qGreen(one) - qGreen(another)) +
           squared(qBlue(one) - qBlue(another));
}

} // namespace

QImage withPalette(const QImage& picture) {
    constexpr int codes = 1 << 16;
    std::vector<qint64> counts(codes);
    for (int y = 0; y < picture.height(); ++y)
        for (const quint16 code : lineOf(picture, y))
            ++counts[code];
    struct Used {
        int code;
        qint64 error;
    };
    std::vector<Used> used;
    for (int code = 0; code < codes; ++code)
        if (counts[code] > 0)
            used.push_back({code, 1 << 18});
    // Each next colour is the one that the palette so far serves worst, over all its pixels.
    QList<QRgb> palette;
    std::vector<uchar> places(codes);
    while (palette.size() < 256) {
        const QRgb colour = widened(std::ranges::max(used, {}, [&counts](const Used& one) {
                                        return one.error * counts[one.code];
                                    }).code);
        for (Used& one : used) {
            if (const int error = apart(colour, widened(one.code)); error < one.error) {
                one.error = error;
                places[one.code] = static_cast<uchar>(palette.size());
            }
        }
        palette.append(colour);
    }
    QImage indexed(picture.size(), QImage::Format_Indexed8);
    indexed.setColorTable(palette);
    for (int y = 0; y < picture.height(); ++y)
        std::ranges::transform(lineOf(picture, y), indexed.scanLine(y),
                               [&places](quint16 code) { return places[code]; });
    return indexed;
}

} // namespace acies::sheets
