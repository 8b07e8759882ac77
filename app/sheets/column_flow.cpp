#include "app/sheets/column_flow.h"

namespace acies::sheets {

ColumnFlow::ColumnFlow(const std::vector<Paragraph>& paragraphs, qreal width, bool isTight)
    : m_columnWidth((width - 16 * point) / 2) {
    for (const Paragraph& paragraph : paragraphs) {
        const TextBlock block = paragraph.isHeading ? TextBlock(paragraph, m_columnWidth,
                                                                sheetFont(headingSize, true, true), headingInk)
                                                    : TextBlock(paragraph, m_columnWidth);
        // No line of a paragraph is left alone at the head or foot of a column.
        for (int index = 0; index < block.lines(); ++index)
            m_lines.push_back(
                {block, index, (isTight ? 0.92 : 1) * block.lineHeight(),
                 index > 0 ? 0 : (paragraph.isHeading ? 7 : 3) * point * (isTight ? 0.6 : 1),
                 paragraph.isHeading || (index == 0 && block.lines() > 1) || index == block.lines() - 2});
    }
}

std::size_t ColumnFlow::endOfColumn(std::size_t first, qreal height) const {
    std::size_t end = first;
    for (; end < m_lines.size(); ++end) {
        height -= m_lines[end].height + (end > first ? m_lines[end].gapAbove : 0);
        if (height < 0)
            break;
    }
    std::size_t tidy = end;
    while (tidy > first && tidy < m_lines.size() && m_lines[tidy - 1].keepsWithNext)
        --tidy;
    return tidy > first ? tidy : end;
}

qreal ColumnFlow::balancedHeight(std::size_t first, qreal most) const {
    qreal height = 0;
    const auto holdsItAll = [&] {
        const std::size_t middle = endOfColumn(first, height);
        return endOfColumn(middle, height) == m_lines.size() &&
               (middle == m_lines.size() || middle == first || !m_lines[middle - 1].keepsWithNext);
    };
    while (height <= most && !holdsItAll())
        height += 2 * point;
    return height;
}

std::size_t ColumnFlow::fill(std::vector<Mark>& page, const QRectF& box, std::size_t first) const {
    for (const qreal left : {box.left(), box.right() - m_columnWidth}) {
        QPointF at(left, box.top());
        const std::size_t end = endOfColumn(first, box.height());
        for (std::size_t index = first; index < end; ++index) {
            const Line& line = m_lines[index];
            at.ry() += index > first ? line.gapAbove : 0;
            page.push_back(line.block.line(line.index, at));
            at.ry() += line.height;
        }
        first = end;
    }
    return first;
}

} // namespace acies::sheets
