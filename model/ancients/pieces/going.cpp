#include "model/ancients/pieces/going.h"

namespace acies::ancients {
namespace {

constexpr Passage passageOf(bool ends, bool passes) {
    Passage passage;
    passage.set(May::End, ends);
    passage.set(May::Pass, passes);
    return passage;
}

constexpr Passage amongPieces(Mover mover, Holders there) {
    if (mover.sort == HexState::Object)
        return passageOf(there.empty(), there.empty());
    if (there.hasAny(troopsOf(other(mover.side))))
        return {};
    const bool isLeader = mover.sort == HexState::Leader;
    const bool meetsUnit = there.hasAny(unitOf(mover.side));
    const bool meetsLeader = there.hasAny(leaderOf(mover.side));
    return passageOf((isLeader || !meetsUnit) && !(mover.bringsLeader && meetsLeader),
                     isLeader || (meetsUnit ? mover.passesUnits : !meetsLeader));
}

Passage overGround(const UnitFigures& type, const Terrain& terrain, bool isFirstHex) {
    const bool enters = !terrain.barred.has(type) && (isFirstHex || !terrain.wall);
    return passageOf(enters, enters && !terrain.stops.has(type));
}

constexpr int numberOf(Mover mover) {
    return 8 * mover.sort + (mover.bringsLeader ? 4 : 0) + (mover.passesUnits ? 2 : 0) + mover.side.index();
}

constexpr auto passagesByMover = [] {
    std::array<std::array<Passage, 64>, 24> made{};
    for (const Side side : bothSides)
        for (const HexState::Slot sort : {HexState::Unit, HexState::Leader, HexState::Object})
            for (const Mover mover : {Mover{side, sort, false, false}, Mover{side, sort, false, true},
                                      Mover{side, sort, true, false}, Mover{side, sort, true, true}})
                for (std::size_t bits = 0; bits < made[0].size(); ++bits)
                    made[numberOf(mover)][bits] = amongPieces(mover, Holders::fromBits(bits));
    return made;
}();

} // namespace

const Passage* passagesAmongPieces(const Mover& mover) {
    return passagesByMover[numberOf(mover)].data();
}

Going::Going(const UnitTable& types, const std::vector<Terrain>& kinds) : m_kinds(kinds.size()) {
    for (const UnitFigures& type : types)
        for (const bool isFirstHex : {true, false})
            for (const Terrain& terrain : kinds)
                m_passages.push_back(ancients::overGround(type, terrain, isFirstHex));
}

} // namespace acies::ancients
