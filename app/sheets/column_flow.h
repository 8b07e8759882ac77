// Paragraphs of plain text that run down two columns and on over further pages.
#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

#include <functional>
#include <vector>

class QPainter;

namespace acies::sheets {

struct Paragraph {
    /// Set in bold before the text.
    QString lead;
    QString text;
    bool isHeading = false;
};

inline constexpr QColor headingInk{0x8c, 0x2a, 0x1e};
inline constexpr QColor textInk{0x1e, 0x1a, 0x16};
/// A sheet is drawn in tenths of a point, so that whole pixel sizes are fine enough.
inline constexpr qreal point = 10;
QFont sheetFont(qreal points, bool bold = false, bool serif = false);

class ColumnFlow {
public:
    ColumnFlow(const std::vector<Paragraph>& paragraphs, qreal width);
    ~ColumnFlow();
    Q_DISABLE_COPY_MOVE(ColumnFlow)

    /// The least height in which two columns hold it all.
    qreal balancedHeight() const;
    /// `nextPage` starts a page and returns the room on it.
    void paint(QPainter& painter, QRectF room, const std::function<QRectF()>& nextPage) const;

private:
    struct Line;
    struct Laid;
    /// The first line that does not fit in a column of that height.
    std::size_t endOfColumn(std::size_t first, qreal height) const;

    qreal m_columnWidth;
    std::vector<Laid> m_paragraphs;
    std::vector<Line> m_lines;
};

} // namespace acies::sheets
