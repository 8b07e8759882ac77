#include "app/referee/combat_card.h"

#include "app/referee/line_rows.h"
#include "app/table/captions.h"
#include "app/text/phrases.h"
#include "app/text/terms.h"
#include "model/gboh/aids/shock_chart.h"

namespace acies::referee {
namespace {

/// The selection, once the last action is no longer of interest.
bool showsSelection(const RefereeSeat& seat) {
    return seat.view().prompt.atRest && seat.state().selection.piece && !seat.state().isAsking();
}

std::vector<PieceId> piecesOnCard(const RefereeSeat& seat) {
    const auto* needs = std::get_if<Interaction::NeedsMove>(&seat.state().pending);
    if (needs != nullptr && !needs->action.empty() && needs->action.back().piece && needs->action.back().target)
        return {needs->action.back().piece, needs->action.back().target};
    if (needs != nullptr)
        return {needs->question.piece};
    return showsSelection(seat) ? std::vector{seat.state().selection.piece} : seat.view().combatants;
}

/// A heading needs no article.
QString titleOf(PieceId piece, const table::BattleReader& reader) {
    const Piece* known = reader.battle().scenario().piece(piece.index());
    return text::capitalised(
        known != nullptr && !known->name.empty()
            ? reader.name(piece, table::BattleReader::Naming::Bare)
            : text::unitName(reader.battle().scenario(), reader.battle().facts(piece).type));
}

} // namespace

void CombatCard::describe(const RefereeSeat& seat, const table::WordedView& words) {
    const table::View& view = seat.view();
    const bool isAsking = seat.state().isAsking();
    m_rolling = view.prompt.kind == Prompt::Kind::Roll && !isAsking;
    m_headline = words.headline;
    m_dice = view.prompt.dice;
    m_typed.clear();
    for (const int die : view.dice)
        m_typed.append(view.battle.gboh() != nullptr ? QString::number(die) : faceIds[die]);
    m_chart.clear();
    for (const auto& [row, attacker, defender] :
         view.battle.gboh() != nullptr ? gboh::shockChart(*view.battle.gboh()) : std::vector<gboh::ShockRow>())
        m_chart.append(QStringLiteral("%1\n%2(%3)").arg(row).arg(attacker).arg(defender));

    QList<table::Line> reasons = isAsking ? QList<table::Line>() : words.reasons;
    const auto guesses = std::ranges::stable_partition(reasons, [](const table::Line& line) {
                             return line.tone != Tone::Reconstructed;
                         }).begin();
    m_reasons->set(lineRows({reasons.begin(), guesses}));
    m_guesses->set(lineRows({guesses, reasons.end()}));
    m_rolled->set(showsSelection(seat) || isAsking ? std::vector<LineRow>() : lineRows(words.rolled));
    describeFighters(seat);
    describeInstructions(view, isAsking && view.prompt.atRest ? table::WordedView() : words);
    emit changed();
}

void CombatCard::describeFighters(const RefereeSeat& seat) {
    const table::View& view = seat.view();
    std::vector<FighterRow> rows;
    for (const PieceId piece : piecesOnCard(seat)) {
        const bool isLost = !view.battle.cellOf(piece);
        // A long action's last roll may have begun with the piece gone already.
        if (isLost && !view.before.cellOf(piece))
            continue;
        const auto captions = table::Captions::of(isLost ? view.before : view.battle, view.hasBoard);
        const table::Captions::Portrait portrait = captions->portrait(piece);
        const QString army = captions->name(view.battle.sideOf(piece));
        const QString place = captions->placeOf(captions->battle().facts(piece));
        rows.push_back({portrait.picture, titleOf(piece, *captions),
                        place.isEmpty() ? army : text::filled(tr("%1, %2"), {army, place}),
                        isLost ? tr("Off the board") : portrait.figures, text::allOf(portrait.leaders),
                        portrait.ground, portrait.groundName, m_rolling && piece == view.prompt.piece, isLost});
    }
    m_fighters->set(rows);
}

void CombatCard::describeInstructions(const table::View& view, const table::WordedView& words) {
    std::vector<InstructionRow> rows;
    QStringList lines;
    PieceId last;
    for (const table::Instruction& instruction : words.instructions) {
        const AnyBattle& holder = view.battle.cellOf(instruction.piece) ? view.battle : view.before;
        if (instruction.gist.isEmpty())
            rows.push_back({.lines = instruction.text});
        else if (std::exchange(last, instruction.piece) == instruction.piece)
            rows.back().lines += u'\n' + instruction.gist;
        else
            rows.push_back(
                {holder.cellOf(instruction.piece)
                     ? table::Captions::of(holder, view.hasBoard)->portrait(instruction.piece).picture
                     : QString(),
                 instruction.subject, instruction.gist});
        lines.append(instruction.text);
    }
    m_lineLengths.clear();
    for (const InstructionRow& row : rows) {
        if (!row.subject.isEmpty())
            m_lineLengths.append(0);
        for (const QString& line : row.lines.split(u'\n'))
            m_lineLengths.append(static_cast<int>(line.size()));
    }
    m_instructions->set(rows);
    m_summary = lines.join(u'\n');
}

} // namespace acies::referee
