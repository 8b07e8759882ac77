// A laid-out document: pages of drawing, which can be shown, printed or written as often as needed.
#pragma once

#include "app/paint/ink_filter.h"

#include <QImage>
#include <QPageSize>

#include <functional>
#include <vector>

class QPagedPaintDevice;

namespace acies::sheets {

/// A sheet is drawn in tenths of a point, so that whole pixel sizes are fine enough.
inline constexpr qreal point = 10;
/// Nothing is set smaller, on the map or off it.
inline constexpr qreal textSize = 8;

using Mark = std::function<void(QPainter&)>;

struct Page {
    std::vector<Mark> marks;
    bool isLandscape = false;
};

struct Document {
    QString title;
    QPageSize::PageSizeId paper = QPageSize::A4;
    paint::Ink ink = paint::Ink::Colour;
    std::vector<Page> pages;

    QSizeF sizeOf(const Page& page) const {
        const QSizeF upright = QPageSize::size(paper, QPageSize::Point) * point;
        return page.isLandscape ? upright.transposed() : upright;
    }
};

/// These need a QGuiApplication.
QByteArray asPdf(const Document& document);
QImage asImage(const Document& document, int page, int width);
/// Pages `first` to `last`, counted from 0, fitted to a device whose origin is the corner of its paper. False
/// if it cannot be drawn on.
bool print(const Document& document, QPagedPaintDevice& device, int first, int last);

/// The paper of the system's country.
QPageSize::PageSizeId usualPaper();

} // namespace acies::sheets
