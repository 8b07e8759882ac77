#include "app/table/battle_reader.h"

#include "app/text/phrases.h"
#include "app/text/terms.h"
#include "model/ancients/aids/instructions.h"

namespace acies::table {

QString BattleReader::placeOf(const PieceAt& piece) const {
    if (!piece.at || !m_hasBoard)
        return {};
    if (m_battle.gboh() != nullptr)
        return name(piece.at);
    const Edge edge = m_battle.ancients()->rules().edge(m_battle.sideOf(piece.id));
    return text::term("seat", ancients::placeId(m_battle.board().sections(piece.at, edge)));
}

text::Whereabouts BattleReader::whereabouts(Naming naming) const {
    if (naming == Naming::Bare)
        return [](const PieceAt& /*piece*/) { return QString(); };
    // A map of Great Battles of History has its hexes' numbers, and no sections.
    if (naming == Naming::ByHex || !m_hasBoard || (naming == Naming::ByRank && m_battle.gboh() != nullptr))
        return {};
    return [this, naming](const PieceAt& piece) {
        if (piece.id.index() >= m_battle.pieceCount())
            return QString();
        if (naming == Naming::BySeat)
            return piece.at ? text::filled(tr("%1, %2"), {name(m_battle.sideOf(piece.id)), placeOf(piece)})
                            : name(m_battle.sideOf(piece.id));
        const int rank = ancients::rankFromLeft(m_battle.ancients()->table(), piece.id);
        return rank > 0 ? tr("no. %1 from your left").arg(rank) : QString();
    };
}

QString BattleReader::words(const Event& event, Naming naming) const {
    return m_hasBoard ? text::describeWith(event, m_battle.scenario(), m_battle.board(), whereabouts(naming))
                      : text::describeWithoutHexes(event, m_battle.scenario(), whereabouts(naming));
}

QString BattleReader::name(PieceId piece, Naming naming) const {
    return text::pieceName(battle().facts(piece), m_battle.scenario(), m_hasBoard ? &m_battle.board() : nullptr,
                           whereabouts(naming));
}

QString BattleReader::nameOfChoice(const Answer& option) const {
    return option.piece         ? name(option.piece)
           : option.cell        ? name(option.cell)
           : option.subject > 0 ? words(prompt().optionNames[option.subject - 1])
                                : tr("None");
}

QString BattleReader::name(Side side) const {
    return text::armyName(m_battle.scenario(), side);
}

} // namespace acies::table
