#include "app/table/battle_reader.h"

#include "app/text/event_text.h"

namespace acies::table {

QString BattleReader::words(const Event& event) const {
    return m_hasBoard ? text::describe(event, m_battle.scenario(), m_battle.board())
                      : text::describeWithoutHexes(event, m_battle.scenario());
}

QString BattleReader::name(PieceId piece) const {
    return text::pieceName(battle().facts(piece), m_battle.scenario(),
                           m_hasBoard ? &m_battle.board() : nullptr);
}

QString BattleReader::name(Side side) const {
    return text::armyName(m_battle.scenario(), side);
}

} // namespace acies::table
