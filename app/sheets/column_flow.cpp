#include "app/sheets/column_flow.h"

#include <QPainter>
#include <QTextLayout>

#include <memory>

namespace acies::sheets {
namespace {

constexpr qreal gutter = 16 * point;
constexpr qreal leastRoom = 80 * point;
constexpr qreal textSize = 8;
constexpr qreal headingSize = 10.5;

} // namespace

struct ColumnFlow::Laid {
    std::unique_ptr<QTextLayout> layout;
    bool isHeading = false;
};

struct ColumnFlow::Line {
    std::size_t paragraph = 0;
    int index = 0;
    qreal gapAbove = 0;
    qreal height = 0;
    bool keepsWithNext = false;
};

QFont sheetFont(qreal points, bool bold, bool serif) {
    QFont font(serif ? QStringLiteral("DejaVu Serif") : QStringLiteral("DejaVu Sans"));
    font.setPixelSize(qRound(points * point));
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing turns ligatures off, which would keep a search of the PDF from finding "flag".
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.1);
    return font;
}

ColumnFlow::ColumnFlow(const std::vector<Paragraph>& paragraphs, qreal width)
    : m_columnWidth((width - gutter) / 2) {
    for (const Paragraph& paragraph : paragraphs) {
        QString text = paragraph.lead.isEmpty() ? paragraph.text : paragraph.lead + u' ' + paragraph.text;
        auto layout = std::make_unique<QTextLayout>(text.replace(u'\n', QChar::LineSeparator),
                                                    paragraph.isHeading ? sheetFont(headingSize, true, true)
                                                                        : sheetFont(textSize));
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        layout->setFormats({{0, static_cast<int>(paragraph.lead.size()), bold}});
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout->setTextOption(wrapping);
        layout->beginLayout();
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(m_columnWidth);
            const bool isFirst = line.lineNumber() == 0;
            const bool goesOn = line.textStart() + line.textLength() < text.size();
            m_lines.push_back({m_paragraphs.size(), line.lineNumber(),
                               !isFirst ? 0 : (paragraph.isHeading ? 7 : 3) * point, line.height() * 1.1,
                               paragraph.isHeading || (isFirst && goesOn)});
        }
        layout->endLayout();
        m_paragraphs.push_back({std::move(layout), paragraph.isHeading});
    }
}

ColumnFlow::~ColumnFlow() = default;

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

qreal ColumnFlow::balancedHeight() const {
    qreal height = 0;
    for (const Line& line : m_lines)
        height += line.height / 2;
    while (endOfColumn(endOfColumn(0, height), height) < m_lines.size())
        height = height * 1.005 + point;
    return height;
}

void ColumnFlow::paint(QPainter& painter, QRectF room, const std::function<QRectF()>& nextPage) const {
    // A scrap of text under a tall map reads worse than none.
    if (room.height() < std::min(balancedHeight(), leastRoom))
        room = nextPage();
    room.setHeight(std::min(room.height(), balancedHeight()));
    for (std::size_t first = 0, column = 0; first < m_lines.size(); ++column) {
        if (column > 0 && column % 2 == 0)
            room = nextPage();
        QPointF at(column % 2 == 0 ? room.left() : room.right() - m_columnWidth, room.top());
        const std::size_t end = endOfColumn(first, room.height());
        for (std::size_t index = first; index < end; ++index) {
            const Line& line = m_lines[index];
            const Laid& paragraph = m_paragraphs[line.paragraph];
            at.ry() += index > first ? line.gapAbove : 0;
            painter.setPen(paragraph.isHeading ? headingInk : textInk);
            paragraph.layout->lineAt(line.index).draw(&painter, at);
            at.ry() += line.height;
        }
        first = end;
    }
}

} // namespace acies::sheets
