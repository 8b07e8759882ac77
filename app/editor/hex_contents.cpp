#include "app/editor/hex_contents.h"

#include "app/text/terms.h"
#include "app/ui/piece_names.h"

#include <QCoreApplication>

namespace acies::editor {

QString groundName(const paint::Scene& scene, std::string_view kind) {
    for (const OwnTerrain& own : scene.ownTerrain)
        if (own.id == kind)
            return text::fromUtf8(own.name.empty() ? own.id : own.name);
    return text::term(named<Road>(roadIds, kind) ? "road" : "terrain", kind);
}

QString contentsOf(const paint::Scene& scene, Hex hex) {
    const Ground& ground = scene.map.at(hex);
    QStringList land;
    if (!ground.kind.empty() || !ground.hill)
        land << groundName(scene, ground.kind.empty() ? "clear" : ground.kind);
    if (ground.hill)
        land << groundName(scene, "hill");
    if (ground.road != Road::None)
        land << groundName(scene, roadIds[indexOf(ground.road)]);
    if (!ground.streams.empty())
        land << groundName(scene, "stream");
    if (ground.level > 0)
        land << text::filled(QCoreApplication::translate("HexContents", "level %1"),
                             {QString::number(ground.level)});
    QStringList parts{text::fromUtf8(scene.board.name(hex)), text::fromUtf8(ground.label).simplified(),
                      text::capitalised(land.join(QStringLiteral(", ")))};
    for (const paint::SceneZone& zone : scene.zones)
        if (std::ranges::binary_search(zone.hexes, hex))
            parts << zone.caption;
    parts << ui::pieceNamesAt(scene, hex);
    parts.removeAll(QString());
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace acies::editor
