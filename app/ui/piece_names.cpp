#include "app/ui/piece_names.h"

#include "app/text/terms.h"

#include <QCoreApplication>

namespace acies::ui {
namespace {

struct PieceName {
    Q_DECLARE_TR_FUNCTIONS(PieceName)
};

} // namespace

std::vector<std::pair<Hex, QString>> pieceNamesIn(const paint::Scene& scene) {
    std::vector<std::pair<Hex, QString>> names;
    const auto add = [&](Hex at, int side, QStringList parts) {
        parts = QStringList{text::fromUtf8(scene.board.name(at)), scene.retreats[side].first} + parts;
        parts.removeAll(QString());
        names.emplace_back(at, parts.join(QStringLiteral(", ")));
    };
    for (const paint::ScenePiece& piece : scene.pieces)
        add(piece.at, piece.side,
            {text::term("unit", piece.type), piece.name,
             piece.isLeader() ? QString() : PieceName::tr("%n block(s)", nullptr, piece.blocks)});
    for (const paint::SceneCounter& piece : scene.counters) {
        QStringList parts{text::term("unit", gboh::typeIds[indexOf(piece.counter.type)]), piece.name,
                          piece.number};
        if (piece.counter.type != gboh::UnitType::Leader)
            parts << gboh::facingIds[piece.facing] << PieceName::tr("%n hit(s)", nullptr, piece.hits);
        for (std::size_t status = 0; status < gboh::statusIds.size(); ++status)
            if (piece.marks.has(static_cast<gboh::Mark>(status)))
                parts << text::term("status", gboh::statusIds[status]);
        add(piece.at, piece.side, parts);
    }
    return names;
}

} // namespace acies::ui
