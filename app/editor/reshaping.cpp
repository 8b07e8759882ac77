#include "app/editor/reshaping.h"

#include "app/editor/map_edits.h"
#include "app/editor/references.h"
#include "app/text/phrases.h"
#include "model/files/scenario/hex_text.h"
#include <set>

namespace acies::editor {
namespace {

struct Usage {
    std::set<Hex> ground;
    std::set<Hex> pieces;
    std::set<Hex> named;
};

Usage usageOf(Scenario scenario) {
    Usage usage;
    for (const auto& [hex, ground] : scenario.map.ground)
        usage.ground.insert(hex);
    for (int index = 0; const Piece* piece = scenario.piece(index); ++index)
        for (const std::optional<Hex>& hex : {piece->at, piece->second})
            if (hex)
                usage.pieces.insert(*hex);
    for (const Zone& zone : scenario.zones)
        usage.named.insert(zone.hexes.begin(), zone.hexes.end());
    forEachSetting(scenario, [&usage](const Field& /*field*/, Value& value) {
        if (const auto* hexes = std::get_if<Hexes>(&value))
            usage.named.insert(hexes->begin(), hexes->end());
    });
    return usage;
}

} // namespace

void MapPreview::show(const Scenario& scenario, paint::Overlay overlay) {
    m_overlay = std::move(overlay);
    setScene(paint::sceneOf(scenario));
    emit reframed();
    emit overlayChanged();
}

void Reshaping::begin(Map map, bool bringsGround) {
    m_map = std::move(map);
    m_bringsGround = bringsGround;
    const Board before(m_document.scenario().map.board);
    const Board after(m_map.board);
    const bool staysPut = before.size() == after.size() && std::ranges::all_of(before.hexes(), [&](Hex hex) {
                              return after.contains(hex) && carried(hex, before, after, {}) == hex;
                          });
    const Usage usage = usageOf(m_document.scenario());
    m_pending =
        !staysPut && !((usage.ground.empty() || bringsGround) && usage.pieces.empty() && usage.named.empty());
    setAnchor(-1);
    if (!m_pending)
        apply();
}

void Reshaping::setAnchor(int anchor) {
    const Scenario& old = m_document.scenario();
    const Board before(old.map.board);
    const Board after(m_map.board);
    const Hex by = anchor < 0 ? Hex() : shiftToAnchor(before, after, anchor % 3, 2 - anchor / 3);
    m_anchor = anchor;
    m_result = old;
    reshape(m_result, m_map.board, by);
    if (m_bringsGround)
        m_result.map = m_map;

    paint::Overlay overlay;
    QStringList losses;
    const auto list = [&](const std::set<Hex>& used, const QString& pattern) {
        Hexes fallen;
        for (const Hex hex : used) {
            if (const auto to = carried(hex, before, after, by);
                (to && after.contains(*to)) || !before.contains(hex))
                continue;
            fallen.push_back(hex);
            overlay.lit.push_back({hex, paint::Light::Problem});
        }
        QStringList runs;
        for (const std::string& run : files::runsOf(fallen, before))
            runs.append(text::fromUtf8(run));
        if (!fallen.empty())
            losses.append(text::filled(pattern, {runs.join(QStringLiteral(", "))}));
    };
    const Usage usage = usageOf(old);
    list(m_bringsGround ? std::set<Hex>() : usage.ground, tr("Ground is lost in %1."));
    list(usage.pieces, tr("The pieces in %1 leave the map, and stay in the roster."));
    list(usage.named, tr("Zones and rules lose %1."));
    m_losses = losses.join(u'\n');
    m_before->show(old, overlay);
    m_after->show(m_result);
    emit changed();
}

void Reshaping::apply() {
    m_pending = false;
    m_document.edit(m_result);
    emit changed();
}

} // namespace acies::editor
