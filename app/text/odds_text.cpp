#include "app/text/odds_text.h"

#include "app/text/event_text.h"
#include "app/text/phrases.h"
#include "app/text/terms.h"

#include <QCoreApplication>

namespace acies::text {
namespace {

struct OddsText {
    Q_DECLARE_TR_FUNCTIONS(OddsText)

public:
    static std::vector<OddsLine::Chance> ofBlocks(const analysis::Prospects& prospects, int blocks) {
        std::vector<OddsLine::Chance> chances;
        for (int left = static_cast<int>(prospects.ends.size()) - 1; left >= 0; --left) {
            const int loss = blocks - left;
            chances.push_back({loss < 0    ? tr("regains %1").arg(-loss)
                               : loss == 0 ? tr("unhurt")
                               : left == 0 ? tr("eliminated")
                                           : tr("loses %1").arg(loss),
                               prospects.ends[left], std::max(0, loss) / static_cast<double>(blocks)});
        }
        chances.push_back({tr("retreats"), prospects.retreats});
        return chances;
    }
    static std::vector<OddsLine::Chance> ofHits(const analysis::Prospects& prospects, int hits) {
        std::vector<OddsLine::Chance> chances;
        const int worst = static_cast<int>(prospects.ends.size());
        chances.reserve(worst + 1);

        for (int end = 0; end < worst; ++end)
            chances.push_back({end == hits  ? tr("unhurt")
                               : end < hits ? tr("stands with %n hit(s)", nullptr, end)
                                            : tr("takes %n hit(s)", nullptr, end - hits),
                               prospects.ends[end],
                               std::max(0, end - hits) / std::max(1.0, 1.0 + worst - hits)});
        chances.push_back({tr("routs"), prospects.lost, 1});
        return chances;
    }
    static std::vector<OddsLine::Chance> ofLeader(const analysis::Prospects& prospects) {
        return {{tr("killed"), prospects.lost}};
    }
    static QString inPercent(const QString& figure) { return tr("%1%").arg(figure); }
};

void add(std::vector<OddsLine>& lines, OddsLine line) {
    std::erase_if(line.chances, [](const OddsLine::Chance& one) { return one.chance < 1e-9; });
    if (line.chances.size() > 1 || (line.chances.size() == 1 && line.chances.front().harm != 0))
        lines.push_back(std::move(line));
}

} // namespace

std::vector<OddsLine> oddsLines(const ancients::Table& table, const analysis::Odds& odds, bool namesHexes) {
    std::vector<OddsLine> lines;
    for (const PieceId piece : table.pieces())
        if (table.onBoard(piece))
            add(lines, {piece,
                        capitalised(pieceName({piece, table[piece].at, table.figures(piece).id},
                                              table.rules.scenario, namesHexes ? &table.board() : nullptr)),
                        table.isUnit(piece) ? OddsText::ofBlocks(odds[piece.index()], table[piece].blocks)
                                            : OddsText::ofLeader(odds[piece.index()])});
    return lines;
}

std::vector<OddsLine> oddsLines(const gboh::Table& table, const analysis::Odds& odds, bool namesHexes) {
    std::vector<OddsLine> lines;
    for (int index = 0; index < table.pieceCount(); ++index) {
        const PieceId piece(index);
        if (table.onMap(piece) && (!table[piece].has(gboh::Mark::Routed) || odds[index].lost < 1 - 1e-9))
            add(lines, {piece,
                        capitalised(pieceName({piece, table[piece].at, table.typeOf(piece)},
                                              table.rules.scenario, namesHexes ? &table.board() : nullptr)),
                        table.isUnit(piece) ? OddsText::ofHits(odds[index], table[piece].hits)
                                            : OddsText::ofLeader(odds[index])});
    }
    return lines;
}

QString percent(double chance) {
    const int points = qRound(100 * chance);
    return OddsText::inPercent(points == 0 && chance > 1e-9         ? QStringLiteral("<1")
                               : points == 100 && chance < 1 - 1e-9 ? QStringLiteral(">99")
                                                                    : QString::number(points));
}

} // namespace acies::text
