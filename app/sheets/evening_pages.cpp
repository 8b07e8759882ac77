#include "app/sheets/evening_pages.h"

#include "app/paint/qr_code.h"
#include "app/sheets/composer.h"

#include <QCoreApplication>

#include <span>

namespace acies::sheets {
namespace {

struct EveningPages {
    Q_DECLARE_TR_FUNCTIONS(EveningPages)
};

void addCodes(Composer& composer, std::span<const TableCard::Code> codes, int columns) {
    const qreal width = composer.room().width() / columns;
    // The codes stand well apart, so that a camera finds only one.
    const qreal side = 0.62 * width;
    qreal tallest = 0;
    composer.need(side + 50 * point);
    for (QPointF at = composer.room().topLeft(); const TableCard::Code& code : codes) {
        const TextBlock caption({code.seat, {}}, width - gap, sheetFont(columns > 2 ? 10 : 13), textInk,
                                Qt::AlignHCenter);
        composer.add([box = QRectF(at.x(), at.y(), width - gap, side), link = code.link](QPainter& painter) {
            paint::paintQrCode(painter, box, link);
        });
        composer.put(caption, at + QPointF(0, side));
        tallest = std::max(tallest, caption.height());
        at.rx() += width;
    }
    composer.skip(side + tallest + 4 * gap);
}

} // namespace

Document layOutTableCards(const std::vector<TableCard>& cards) {
    Document document{EveningPages::tr("Table cards"), usualPaper()};
    Composer composer(document);
    for (const TableCard& card : cards) {
        composer.begin(card.title, card.beside, {}, 20);
        const TextBlock advice(
            {{},
             EveningPages::tr("Join the laptop’s network, then point your phone’s camera at your own code.")},
            composer.room().width(), sheetFont(12));
        composer.put(advice, composer.room().topLeft() + QPointF(0, gap));
        composer.skip(advice.height() + 4 * gap);
        const std::size_t columns = card.codes.size() > 6 ? 4 : 2;
        for (std::size_t first = 0; first < card.codes.size(); first += columns)
            addCodes(composer,
                     std::span(card.codes).subspan(first, std::min(columns, card.codes.size() - first)),
                     static_cast<int>(columns));
    }
    return document;
}

Document layOutStandings(const QString& title, const QString& beside, const QList<QStringList>& rows) {
    Document document{title, usualPaper()};
    Composer composer(document);
    composer.begin(title, beside, {}, 22);
    composer.heading(EveningPages::tr("Standings"));
    Table table{rows.front(), std::vector<qreal>(rows.front().size(), 1)};
    table.shares.at(1) = 4;
    for (const QStringList& cells : rows.mid(1))
        table.rows.push_back({cells, {}, cells.front() == u"1"});
    composer.table(table);
    return document;
}

} // namespace acies::sheets
