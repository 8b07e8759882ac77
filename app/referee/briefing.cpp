#include "app/referee/briefing.h"

#include "app/referee/line_rows.h"
#include "app/text/phrases.h"
#include "app/text/terms.h"

namespace acies::referee {
using text::filled;
using Naming = table::BattleReader::Naming;

void Briefing::describe(const RefereeSeat& seat, const table::WordedView& words, bool hexHasControls) {
    const table::View& view = seat.view();
    const auto captions = table::Captions::of(view.battle, view.hasBoard);
    const QString own = ownQuestion(seat);
    m_title = words.title;
    m_armyNames = {captions->name(Side(0)), captions->name(Side(1))};
    m_turn = words.turn;
    m_who = seat.state().isAsking() ? QString() : words.who;
    m_question = own.isEmpty() ? words.question : own;
    m_outlook = Gestures::of(view.shown(), view.hasBoard)->outlook();
    if (view.prompt.offers(Verb::Play) && view.conceals(view.prompt, 0) && view.label.isDealt)
        m_outlook = tr("Acies deals in this battle, so cards are played on the players’ own phones.");
    m_lastResult = words.outcome.join(u'\n');
    m_tenSided = view.battle.gboh() != nullptr;
    m_over = view.battle.isOver();
    m_resting = view.prompt.atRest && !view.battle.hasLongActions() && !seat.state().selection.piece;
    m_opportunities->set(lineRows(words.opportunities));
    m_reminders->set(lineRows(words.reminders));
    describeLists(view);
    describeSelection(seat, *captions, hexHasControls);
    emit changed();
}

QString Briefing::ownQuestion(const RefereeSeat& seat) {
    const AnyBattle& battle = seat.battle();
    const PieceId selected = seat.state().selection.piece;
    if (const auto* needs = std::get_if<Interaction::NeedsCard>(&seat.state().pending))
        return needs->action.verb == Verb::EndTurn ? tr("Was this turn’s card one of these?")
                                                   : tr("That depends on the turn’s card. Which was played?");
    if (const auto* needs = std::get_if<Interaction::NeedsGeneral>(&seat.state().pending))
        return filled(tr("Who is given %1?"),
                      {text::term(battle.ancients()
                                      ->rules()
                                      .cards[static_cast<ancients::Card>(int{needs->plays.front().value})]
                                      .term())});
    if (const auto* needs = std::get_if<Interaction::NeedsMove>(&seat.state().pending))
        return filled(battle.gboh() != nullptr ? tr("You dragged %1. Was that a move just now?")
                                               : tr("You dragged %1. Was that a move of this turn?"),
                      {seat.gestures().name(needs->question.piece,
                                            seat.battle().gboh() != nullptr ? Naming::ByHex : Naming::BySeat)});
    if (!seat.view().hasBoard && battle.prompt().atRest)
        return tr("That is the ruling.");
    if (battle.prompt().atRest && !battle.isStrict() && !battle.isOver() && selected &&
        !battle.isLeader(selected))
        return tr("Now pick its target.");
    return {};
}

void Briefing::describeLists(const table::View& view) {
    const auto captions = table::Captions::of(view.battle, view.hasBoard);
    std::vector<ArmyRow> armies;
    for (const Side side : bothSides) {
        const table::Captions::Score score = captions->score(side);
        const QString player = text::fromUtf8(view.label.players[side.index()]);
        armies.push_back(
            {player.isEmpty() ? captions->name(side) : filled(tr("%1 (%2)"), {captions->name(side), player}),
             score.text, score.points, score.limit, score.detail, score.takesTurns, score.isActive});
    }
    m_armies->set(armies);

    std::vector<ConditionRow> roster;
    for (const auto& [piece, label, hits, missiles, condition] :
         view.hasBoard&& m_listsRoster ? captions->roster() : QList<table::Captions::RosterLine>())
        roster.push_back({piece, label, hits, missiles, condition});
    m_roster->set(roster);

    QList<table::Line> log = m_listsLog ? table::wordedLog(view) : QList<table::Line>();
    // Great Battles of History repeats every reason of every roll.
    if (!m_logsReasons)
        log.removeIf([](const table::Line& line) {
            return line.tone == Tone::Reconstructed || (line.tone == Tone::Miss && !line.die);
        });
    m_log->set(lineRows(log));

    std::vector<ui::LabelRow> timeline{{tr("The start")}};
    for (const table::TurnStart& turn : view.turns)
        timeline.push_back({captions->words(turn.heading)});
    timeline.push_back({tr("The latest answer")});
    m_timeline->set(timeline);
}

void Briefing::describeSelection(const RefereeSeat& seat, const table::Captions& captions,
                                 bool hexHasControls) {
    const auto& [piece, cell, group, isPicked] = seat.state().selection;
    m_selected = piece            ? text::capitalised(captions.name(piece))
                 : hexHasControls ? filled(tr("Hex %1"), {captions.name(cell)})
                                  : QString();
    // A sentence that names its special rule ends a line, so that it is plain which one the name goes with.
    m_card.clear();
    for (const QString& sentence : piece ? captions.card(piece) : QStringList())
        m_card += sentence + (sentence.endsWith(u')') ? u'\n' : u' ');
    m_card = m_card.trimmed();
}

} // namespace acies::referee
