#include "app/ui/piece_names.h"

#include "app/text/terms.h"

#include <QCoreApplication>

namespace acies::ui {
namespace {

struct PieceName {
    Q_DECLARE_TR_FUNCTIONS(PieceName)
};

QString joinedParts(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral(", "));
}

QString nameOf(const paint::Scene& scene, const paint::ScenePiece& piece) {
    return joinedParts({scene.retreats[piece.side].first, text::term("unit", piece.type), piece.name,
                        piece.isLeader() ? QString() : PieceName::tr("%n block(s)", nullptr, piece.blocks)});
}

QString nameOf(const paint::Scene& scene, const paint::SceneCounter& piece) {
    QStringList parts{scene.retreats[piece.side].first,
                      text::term("unit", gboh::typeIds[indexOf(piece.counter.type)]), piece.name, piece.number};
    if (piece.counter.type != gboh::UnitType::Leader)
        parts << gboh::facingIds[piece.facing] << PieceName::tr("%n hit(s)", nullptr, piece.hits);
    for (std::size_t status = 0; status < gboh::statusIds.size(); ++status)
        if (piece.marks.has(static_cast<gboh::Mark>(status)))
            parts << text::term("status", gboh::statusIds[status]);
    return joinedParts(parts);
}

} // namespace

std::vector<std::pair<Hex, QString>> pieceNamesIn(const paint::Scene& scene) {
    std::vector<std::pair<Hex, QString>> names;
    const auto add = [&](const auto& piece) {
        names.emplace_back(piece.at,
                           joinedParts({text::fromUtf8(scene.board.name(piece.at)), nameOf(scene, piece)}));
    };
    std::ranges::for_each(scene.pieces, add);
    std::ranges::for_each(scene.counters, add);
    return names;
}

QStringList pieceNamesAt(const paint::Scene& scene, Hex hex) {
    QStringList names;
    for (const paint::ScenePiece& piece : scene.pieces)
        if (piece.at == hex)
            names << nameOf(scene, piece);
    for (const paint::SceneCounter& piece : scene.counters)
        if (piece.at == hex || piece.second == hex)
            names << nameOf(scene, piece);
    return names;
}

} // namespace acies::ui
