// Fills a document's pages from the top down. Whatever does not fit goes on to the next page.
#pragma once

#include "app/sheets/text_block.h"

namespace acies::sheets {

inline constexpr qreal margin = 30 * point;
inline constexpr qreal gap = 7 * point;

using Icon = std::function<void(QPainter&, const QRectF&)>;

struct Table {
    struct Row {
        QStringList cells;
        /// Before the first cell.
        Icon icon;
        bool isBold = false;
    };
    /// Repeated on each page.
    QStringList head;
    /// The columns' shares of the width.
    std::vector<qreal> shares;
    std::vector<Row> rows;
};

/// What a part may give up to save a page.
struct Fit {
    /// The map's share of its usual size. At 0 it is left out.
    qreal map = 1;
    /// Smaller pictures, and less space between rows and lines.
    bool isTight = false;
    /// Left blank at the foot of each page.
    qreal foot = 0;
};

class Composer {
public:
    explicit Composer(Document& document, bool isLandscape = false, const Fit& fit = {})
        : m_document(document), m_isLandscape(isLandscape), m_fit(fit) {}

    const Fit& fit() const { return m_fit; }

    /// A fresh page for something that has a title of its own; pages that it runs on to repeat `running`.
    void begin(const QString& running);
    /// The same with a title, a line beside it and a rule below them.
    void begin(const QString& title, const QString& beside, const QString& below = {}, qreal size = 15);
    /// What is left of the page.
    QRectF room() const;
    /// What would be left of a page that began so.
    QSizeF roomUnder(const QString& title, const QString& beside, const QString& below) const;
    /// Goes on to a new page unless that much is left.
    void need(qreal height);
    void skip(qreal height) { m_y += height; }
    void add(Mark mark) { m_document.pages.back().marks.push_back(std::move(mark)); }
    /// All of its lines, wherever the caller has found room.
    void put(const TextBlock& block, QPointF at);
    void rule(qreal y, const QColor& ink = ruleInk, qreal weight = 0.4 * point);

    /// It is set only with what follows it, and so never ends a page.
    void heading(const QString& text) { m_heading = text; }
    void paragraph(const Paragraph& paragraph);
    void table(Table table);
    /// In two columns, as even as they can be.
    void columns(const std::vector<Paragraph>& paragraphs);
    qreal heightInColumns(const std::vector<Paragraph>& paragraphs) const;

private:
    void newPage();
    void flow(const TextBlock& block);
    /// Sets the heading that is waiting, on a page that has that much room under it.
    void setHeading(qreal above);
    /// Each with its left edge.
    using Cells = std::vector<std::pair<qreal, TextBlock>>;
    Cells cellsOf(const Table& table, const Table::Row& row) const;
    /// The height that must be left on a page for the row to begin there.
    qreal roomFor(const Table::Row& row, const Cells& cells) const;
    qreal iconSize() const { return (m_fit.isTight ? 12 : 17) * point; }
    qreal rowPadding() const { return (m_fit.isTight ? 0.6 : 1.3) * point; }
    void row(const Table& table, const Table::Row& row, bool isHead);

    Document& m_document;
    bool m_isLandscape;
    Fit m_fit;
    QString m_running;
    QString m_heading;
    qreal m_y = margin;
};

/// Adds a label and the page's number to the foot of a page.
void addFooter(Document& document, int page, const QString& label);
/// Boxes to tick.
QString boxes(int count);

} // namespace acies::sheets
