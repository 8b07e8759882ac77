#include "app/sheets/composer.h"

#include "app/sheets/column_flow.h"

#include <QFontMetricsF>
#include <QPainter>

#include <numeric>

namespace acies::sheets {
namespace {

constexpr qreal footer = 14 * point;
constexpr qreal padding = 1.3 * point;

/// For the head or foot of a page, which only repeats what stands in full elsewhere.
QString shortened(const QString& text, const QFont& font, qreal width) {
    return QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, width);
}

int linesOf(const std::vector<std::pair<qreal, TextBlock>>& cells) {
    int lines = 1;
    for (const auto& [left, block] : cells)
        lines = std::max(lines, block.lines());
    return lines;
}

} // namespace

void Composer::begin(const QString& running) {
    m_document.pages.push_back({.isLandscape = m_isLandscape});
    m_running = running;
    m_y = margin;
}

void Composer::begin(const QString& title, const QString& beside, const QString& below, qreal size) {
    begin(title);
    const qreal side = beside.isEmpty() && below.isEmpty() ? 0 : 0.3 * room().width();
    const std::array blocks{
        TextBlock({{}, title}, room().width() - side - gap, sheetFont(size, true, true), headingInk),
        TextBlock({{}, beside}, side, sheetFont(std::min(size - 3, 13.0), false, true), textInk,
                  Qt::AlignRight),
        TextBlock({{}, below}, side, sheetFont(), textInk, Qt::AlignRight)};
    const qreal right = blocks[1].height() + (below.isEmpty() ? 0 : blocks[2].height());
    if (const qreal height = std::max(blocks[0].height(), right); height < room().height() / 4) {
        put(blocks[0], room().topLeft());
        put(blocks[1], {room().right() - side, m_y});
        put(blocks[2], {room().right() - side, m_y + blocks[1].height()});
        m_y += height + gap / 3;
    } else {
        paragraph({title, beside + u' ' + below});
    }
    rule(m_y, headingInk, point);
    m_y += gap;
}

QRectF Composer::room() const {
    const QSizeF size = m_document.sizeOf({.isLandscape = m_isLandscape});
    return {QPointF(margin, m_y), QPointF(size.width() - margin, size.height() - margin - footer - m_fit.foot)};
}

QSizeF Composer::roomUnder(const QString& title, const QString& beside, const QString& below) const {
    Document trial{.paper = m_document.paper};
    Composer composer(trial, m_isLandscape);
    composer.begin(title, beside, below);
    return composer.room().size();
}

void Composer::newPage() {
    begin(QString(m_running));
    const QFont font = sheetFont(11, true, true);
    flow(TextBlock({{}, shortened(m_running, font, room().width() - gap)}, room().width(), font, headingInk));
    m_y += gap;
}

void Composer::need(qreal height) {
    if (room().height() < height)
        newPage();
}

void Composer::put(const TextBlock& block, QPointF at) {
    for (int index = 0; index < block.lines(); ++index)
        add(block.line(index, at + QPointF(0, index * block.lineHeight())));
}

void Composer::rule(qreal y, const QColor& ink, qreal weight) {
    add([line = QLineF(room().left(), y, room().right(), y),
         pen = QPen(ink, weight, Qt::SolidLine, Qt::FlatCap)](QPainter& painter) {
        painter.setPen(pen);
        painter.drawLine(line);
    });
}

void Composer::flow(const TextBlock& block) {
    for (int index = 0; index < block.lines(); ++index) {
        need(block.lineHeight());
        add(block.line(index, room().topLeft()));
        m_y += block.lineHeight();
    }
}

void Composer::setHeading(qreal above) {
    if (m_heading.isEmpty())
        return;
    const TextBlock block({{}, std::exchange(m_heading, {})}, room().width(),
                          sheetFont(headingSize, true, true), headingInk);
    m_y += m_fit.isTight ? gap / 2 : gap;
    need(block.height() + padding + std::min(above, 250 * point));
    flow(block);
    m_y += padding;
}

void Composer::paragraph(const Paragraph& paragraph) {
    const TextBlock block(paragraph, room().width());
    setHeading(3 * block.lineHeight());
    flow(block);
    m_y += 2 * padding;
}

Composer::Cells Composer::cellsOf(const Table& table, const Table::Row& row) const {
    const qreal unit = room().width() / std::accumulate(table.shares.begin(), table.shares.end(), 0.0);
    const bool hasIcons =
        std::ranges::any_of(table.rows, [](const Table::Row& one) { return static_cast<bool>(one.icon); });
    std::vector<std::pair<qreal, TextBlock>> cells;
    qreal x = room().left();
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        const qreal indent = column == 0 && hasIcons ? iconSize() + 2 * padding : 0;
        // A row of one cell runs right across.
        const qreal width = row.cells.size() == 1 ? room().width() : unit * table.shares[column];
        cells.emplace_back(x + indent, TextBlock({{}, row.cells[column]}, width - indent - 3 * padding,
                                                 sheetFont(textSize, row.isBold)));
        x += width;
    }
    return cells;
}

qreal Composer::roomFor(const Table::Row& row, const Cells& cells) const {
    const qreal pitch = cells.front().second.lineHeight();
    // Only a very tall row is split between pages, and one that heads others keeps the first of them with it.
    return std::max(std::min(linesOf(cells), 20) * pitch, row.icon ? iconSize() : 0) + 2 * rowPadding() +
           (row.isBold ? 3 * pitch : 0);
}

void Composer::row(const Table& table, const Table::Row& row, bool isHead) {
    const Cells cells = cellsOf(table, row);
    const int lines = linesOf(cells);
    const qreal pitch = cells.front().second.lineHeight();
    const qreal height = std::max(lines * pitch, row.icon ? iconSize() : 0);
    if (room().height() < roomFor(row, cells)) {
        newPage();
        if (!isHead && !table.head.isEmpty())
            this->row(table, {table.head, {}, true}, true);
    }
    m_y += rowPadding();
    if (row.icon)
        add([icon = row.icon, box = QRectF(room().topLeft(), QSizeF(iconSize(), iconSize()))](
                QPainter& painter) { icon(painter, box); });
    const qreal spare = (height - lines * pitch) / 2;
    m_y += spare;
    // Cell by cell, so that text which is selected or read aloud comes in its order.
    for (int first = 0; first < lines;) {
        need(pitch);
        const int end = std::min(lines, first + static_cast<int>(room().height() / pitch));
        for (const auto& [left, block] : cells)
            for (int index = first; index < std::min(end, block.lines()); ++index)
                add(block.line(index, {left, m_y + (index - first) * pitch}));
        m_y += (end - std::exchange(first, end)) * pitch;
    }
    m_y += spare + rowPadding();
    rule(m_y, isHead ? textInk : ruleInk);
}

void Composer::table(Table table) {
    // A translated heading may be longer than its column. The widest column then gives up the room.
    const qreal unit = room().width() / std::accumulate(table.shares.begin(), table.shares.end(), 0.0);
    for (qsizetype column = 0; column < table.head.size(); ++column) {
        for (const QString& word : table.head[column].split(u' ')) {
            const qreal lacking = (TextBlock({word, {}}, room().width()).width() + 3 * padding + point) / unit -
                                  table.shares[column];
            if (qreal& widest = *std::ranges::max_element(table.shares); lacking > 0 && lacking < widest / 4) {
                widest -= lacking;
                table.shares[column] += lacking;
            }
        }
    }
    const Table::Row head{table.head, {}, true};
    if (!table.rows.empty())
        setHeading(roomFor(table.rows.front(), cellsOf(table, table.rows.front())) +
                   (table.head.isEmpty() ? 0 : roomFor(head, cellsOf(table, head))));
    if (!table.head.isEmpty() && !table.rows.empty())
        row(table, head, true);
    for (const Table::Row& one : table.rows)
        row(table, one, false);
    m_y += 2 * padding;
}

qreal Composer::heightInColumns(const std::vector<Paragraph>& paragraphs) const {
    return ColumnFlow(paragraphs, room().width(), m_fit.isTight).balancedHeight(0);
}

void Composer::columns(const std::vector<Paragraph>& paragraphs) {
    const ColumnFlow text(paragraphs, room().width(), m_fit.isTight);
    setHeading(80 * point);
    // A scrap of text under a tall map reads worse than none.
    need(std::min(text.balancedHeight(0), 80 * point));
    for (std::size_t first = 0; first < text.size();) {
        if (first > 0)
            newPage();
        QRectF box = room();
        box.setHeight(std::min(box.height(), text.balancedHeight(first, box.height())));
        first = text.fill(m_document.pages.back().marks, box, first);
        m_y = box.bottom();
    }
}

void addFooter(Document& document, int page, const QString& label) {
    const QSizeF size = document.sizeOf(document.pages[page]);
    const qreal width = size.width() - 2 * margin;
    const QPointF at(margin, size.height() - margin - 1.25 * textSize * point);
    document.pages[page].marks.push_back(
        TextBlock({{}, shortened(label, sheetFont(), 0.85 * width)}, width).line(0, at));
    document.pages[page].marks.push_back(
        TextBlock({{}, QString::number(page + 1)}, width, sheetFont(), textInk, Qt::AlignRight).line(0, at));
}

QString boxes(int count) {
    return QStringList(count, QStringLiteral("☐")).join(u' ');
}

} // namespace acies::sheets
