#include "app/referee/briefing.h"

#include "app/text/phrases.h"

namespace acies::referee {
namespace {

using text::filled;

std::vector<LineRow> lineRows(const QList<table::Line>& lines) {
    constexpr std::array tones{"plain",       "heading",  "hit",    "miss",   "loss",
                               "instruction", "override", "result", "caveat", "reconstructed"};
    std::vector<LineRow> rows;
    for (const table::Line& line : lines)
        rows.push_back({line.text, tones[indexOf(line.tone)], line.die ? idOf(*line.die) : "", line.rule,
                        line.ruleText, line.chart});
    return rows;
}

} // namespace

void Briefing::describe(const RefereeSeat& seat, bool hexHasControls) {
    const table::View& view = seat.view();
    table::WordedView words = table::worded(view);
    const auto captions = table::Captions::of(view.battle, view.hasBoard);
    const QString own = ownQuestion(seat);
    m_title = words.title;
    m_armyNames = {captions->name(Side(0)), captions->name(Side(1))};
    m_turn = words.turn;
    m_who = words.who;
    m_headline = words.headline;
    m_question = own.isEmpty() ? words.question : own;
    m_outlook = Gestures::of(view.shown(), view.hasBoard)->outlook();
    m_instructionsTitle = words.instructionsTitle;
    m_instructions = words.instructions.join(u'\n');
    m_lastResult = words.outcome.join(u'\n');
    m_rolling = view.prompt.kind == Prompt::Kind::Roll && !seat.state().isAsking();
    m_tenSided = view.battle.gboh() != nullptr;
    m_over = view.battle.isOver();
    m_dice = view.prompt.dice;
    m_typed.clear();
    for (const int die : view.dice)
        m_typed.append(m_tenSided ? QString::number(die) : faceIds[die]);

    const auto guesses = std::ranges::stable_partition(words.reasons, [](const table::Line& line) {
                             return line.tone != Tone::Reconstructed;
                         }).begin();
    m_reasons->set(lineRows({words.reasons.begin(), guesses}));
    m_guesses->set(lineRows({guesses, words.reasons.end()}));
    m_reminders->set(lineRows(words.reminders));
    m_log->set(lineRows(words.log));
    describeLists(view, *captions);
    describeSelection(seat, *captions, hexHasControls);
    emit changed();
}

QString Briefing::ownQuestion(const RefereeSeat& seat) {
    const AnyBattle& battle = seat.battle();
    const PieceId selected = seat.state().selection.piece;
    if (const auto* needs = std::get_if<Interaction::NeedsCard>(&seat.state().pending))
        return needs->action.verb == Verb::EndTurn ? tr("Was this turn’s card one of these?")
                                                   : tr("That depends on the turn’s card. Which was played?");
    if (const auto* needs = std::get_if<Interaction::NeedsMove>(&seat.state().pending))
        return filled(battle.gboh() != nullptr ? tr("You dragged %1. Was that a move just now?")
                                               : tr("You dragged %1. Was that a move of this turn?"),
                      {seat.gestures().name(needs->question.piece)});
    if (!seat.view().hasBoard && battle.prompt().atRest)
        return tr("That is the ruling.");
    if (battle.prompt().atRest && !battle.isStrict() && !battle.isOver() && selected &&
        !battle.isLeader(selected))
        return filled(tr("Pick a target for %1."), {seat.gestures().name(selected)});
    return {};
}

void Briefing::describeLists(const table::View& view, const table::Captions& captions) {
    std::vector<ArmyRow> armies;
    for (const Side side : bothSides) {
        const table::Captions::Score score = captions.score(side);
        const QString player = text::fromUtf8(view.label.players[side.index()]);
        armies.push_back(
            {player.isEmpty() ? captions.name(side) : filled(tr("%1 (%2)"), {captions.name(side), player}),
             score.text, score.points, score.limit, score.detail, score.takesTurns, score.isActive});
    }
    m_armies->set(armies);

    std::vector<ConditionRow> roster;
    for (const auto& [piece, label, hits, missiles, condition] :
         view.hasBoard ? captions.roster() : QList<table::Captions::RosterLine>())
        roster.push_back({piece, label, hits, missiles, condition});
    m_roster->set(roster);

    std::vector<ui::LabelRow> timeline{{tr("The start")}};
    for (const table::TurnStart& turn : view.turns)
        timeline.push_back({captions.words(turn.heading)});
    timeline.push_back({tr("The latest answer")});
    m_timeline->set(timeline);
}

void Briefing::describeSelection(const RefereeSeat& seat, const table::Captions& captions,
                                 bool hexHasControls) {
    const auto& [piece, cell, group] = seat.state().selection;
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
