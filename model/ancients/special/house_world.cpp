#include "model/ancients/special/house_world.h"

#include "model/ancients/combat/circumstances.h"

namespace acies::ancients {
namespace {

house::Sort sortOf(const UnitFigures& figures) {
    return figures.arm == Arm::Leader          ? house::Sort::Leader
           : figures.traits.has(Trait::Object) ? house::Sort::Object
                                               : house::Sort::Unit;
}

} // namespace

const house::Language& houseLanguage() {
    static const house::Language language(
        {.moments = {house::whenIds.begin(), house::whenIds.end()},
         .lacks = {"die", "modifier"},
         .unitTypes = standardUnits().words(),
         .statuses = {"moved", "ordered", "battled", "hurt", "led", "supported", "engaged", "eliminated",
                      "left", "waiting"},
         .cards = allCards().words(),
         .rolls = {strikeIds.begin(), strikeIds.end()},
         .acts = {{{"evade", "order", "pass-through", "bonus-combat"},
                   {"move", "enter", "advance", "attack", "fire", "battle-back", "bonus-combat", "evade",
                    "order", "play"},
                   {"stop", "advance", "attack", "evade"}}}});
    return language;
}

house::Meanings houseMeanings(const Rules& rules) {
    const auto types = [&rules](const Words& words) {
        const UnitTypes meant = rules.unitTypes.allNamed(words);
        EnumSet<UnitType, std::uint64_t> found = meant.named;
        // A group of units takes in no object.
        for (const UnitFigures& figures : rules.unitTypes)
            if (meant.has(figures) && !figures.traits.has(Trait::Object))
                found.set(figures.type);
        return found.bits();
    };
    return {types, [&rules](const Words& words) { return rules.cards.allNamed(words).bits(); },
            [&rules](const Piece& piece) {
                const UnitType type = rules.unitTypes.named(piece.type).value_or(UnitType::Leader);
                return std::pair(static_cast<int>(type), sortOf(rules.unitTypes[type]));
            },
            rules.epic ? 3 : 1};
}

house::PieceFacts HouseWorld::facts(PieceId piece) const {
    const PieceState& state = m_table[piece];
    const UnitFigures& figures = m_table.figures(piece);
    return {state.side, state.at, static_cast<int>(state.type), sortOf(figures), figures.id};
}

bool HouseWorld::is(PieceId piece, house::Status status) const {
    using enum house::Status;
    const PieceState& state = m_table[piece];
    switch (status) {
    case Moved: return state.moved > 0;
    case Ordered: return state.has(Mark::Ordered);
    case Battled: return state.has(Mark::Battled) || state.has(Mark::FiredOnce);
    case Hurt: return state.blocks < state.startBlocks;
    case Led: return m_table.isUnit(piece) && m_table.helperOf(piece);
    case Supported: return state.at && isSupported(m_table, piece);
    case Engaged: return state.at && m_table.besideEnemy(piece);
    case Eliminated: return state.fate == Fate::Eliminated;
    case Left: return state.fate == Fate::Left;
    case Waiting: return state.fate == Fate::Waiting;
    case Routed: break;
    }
    return false;
}

bool HouseWorld::hasRoom(PieceId piece, Cell cell) const {
    const PieceId there = m_table.pieceAt(cell);
    if (m_table.is(piece, m_table.terrain(cell).barred) || m_table.likeAt(piece, cell))
        return false;
    return !there || (!m_table[piece].isObject && m_table[there].side == m_table[piece].side &&
                      !(m_table.leaderWith(piece) && m_table.leaderAt(cell)));
}

bool HouseWorld::hasTerrain(Cell cell, std::string_view kind) const {
    if (kind == "hill")
        return m_table.facts(cell).hill;
    return kind == "clear" ? m_table.terrainIndexAt(cell) == 0 && !m_table.facts(cell).hill
                           : m_table.terrain(cell).id == kind;
}

} // namespace acies::ancients
