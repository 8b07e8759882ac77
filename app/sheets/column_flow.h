// Paragraphs of plain text that run down two columns.
#pragma once

#include "app/sheets/text_block.h"

namespace acies::sheets {

inline constexpr qreal headingSize = 10.5;

class ColumnFlow {
public:
    ColumnFlow(const std::vector<Paragraph>& paragraphs, qreal width, bool isTight);

    /// In lines.
    std::size_t size() const { return m_lines.size(); }
    /// The least height in which two columns hold it all from that line on; or anything above `most`.
    qreal balancedHeight(std::size_t first, qreal most = 1000 * point) const;
    /// Returns the first line that did not fit.
    std::size_t fill(std::vector<Mark>& page, const QRectF& box, std::size_t first) const;

private:
    struct Line {
        TextBlock block;
        int index = 0;
        qreal height = 0;
        qreal gapAbove = 0;
        bool keepsWithNext = false;
    };
    /// The first line that does not fit in a column of that height.
    std::size_t endOfColumn(std::size_t first, qreal height) const;

    qreal m_columnWidth;
    std::vector<Line> m_lines;
};

} // namespace acies::sheets
