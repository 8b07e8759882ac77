#include "app/editor/roster.h"

#include "app/editor/totals_text.h"
#include "app/text/terms.h"
#include "model/ancients/pieces/catalogue.h"

#include <QCoreApplication>

namespace acies::editor {
namespace {

using text::filled;
using text::fromUtf8;

struct Roster {
    Q_DECLARE_TR_FUNCTIONS(Roster)
};

QString countsOf(const Scenario& scenario, const Army& army, bool numbered) {
    std::map<std::string, int> types;
    int blocks = 0;
    for (const Piece& unit : army.units) {
        ++types[unit.type];
        blocks += numbered ? 0 : ancients::blocksNow(scenario, unit);
    }
    QStringList counts;
    for (const auto& [type, count] : types)
        counts.append(text::countedUnits(scenario, type, count));
    return (numbered ? totalsText(army)
                     : filled(Roster::tr("%1. Units: %2. Blocks: %3. Leaders: %4."),
                              {fromUtf8(army.title()), QString::number(army.units.size()),
                               QString::number(blocks), QString::number(army.leaders.size())})) +
           u'\n' + text::capitalised(counts.join(QStringLiteral(", ")));
}

QString strengthOf(const Scenario& scenario, const Piece& piece, bool numbered) {
    if (!numbered)
        return piece.type.empty() ? QString() : QString::number(ancients::blocksNow(scenario, piece));
    QStringList ratings;
    for (const char* key : {"size", "tq", "ma", "initiative", "range"})
        if (piece.details.has(key))
            ratings.append(QString::number(piece.details.number(key)));
    return ratings.join(u'-');
}

} // namespace

QString titleOf(const Scenario& scenario, const Piece& piece) {
    return text::capitalised(piece.name.empty() ? text::unitName(scenario, piece.type)
                                                : fromUtf8(piece.name).simplified());
}

std::vector<PieceRow> rosterOf(const Scenario& scenario, const Selection& selection) {
    const Board board(scenario.map.board);
    std::vector<PieceRow> rows;
    int index = 0;
    for (const Army& army : scenario.armies) {
        rows.push_back({.piece = -1, .label = countsOf(scenario, army, board.isNumbered())});
        for (const auto* pieces : {&army.units, &army.leaders}) {
            for (const Piece& piece : *pieces) {
                QStringList notes{piece.name.empty() || piece.type.empty()
                                      ? QString()
                                      : text::unitName(scenario, piece.type)};
                for (const char* key : {"number", "force", "tag", "group", "formation"})
                    notes.append(fromUtf8(piece.details.text(key)));
                notes.removeAll(QString());
                rows.push_back({.piece = index,
                                .label = titleOf(scenario, piece),
                                .hex = piece.at ? fromUtf8(board.name(*piece.at)) : QStringLiteral("–"),
                                .strength = strengthOf(scenario, piece, board.isNumbered()),
                                .notes = notes.join(QStringLiteral(", ")),
                                .isSelected = std::ranges::binary_search(selection, index)});
                ++index;
            }
        }
    }
    return rows;
}

} // namespace acies::editor
