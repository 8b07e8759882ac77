#include "app/table/worded_view.h"

#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/terms.h"

#include <QCoreApplication>

namespace acies::table {
namespace {

using text::fromUtf8;
using Naming = BattleReader::Naming;

struct ViewText {
    Q_DECLARE_TR_FUNCTIONS(ViewText)
};

/// `pattern` puts a special rule's heading (%2) with the sentence (%1).
QList<Line> linesOf(const Events& events, const BattleReader& reader, Naming naming,
                    const QString& pattern = {}) {
    const Scenario& scenario = reader.battle().scenario();
    QList<Line> lines;
    for (const Event& event : events) {
        const QString heading = text::ruleHeading(event.rule, scenario);
        if (const QString sentence = reader.words(event, naming); !sentence.isEmpty())
            lines.append(
                {heading.isEmpty() || pattern.isEmpty() ? sentence : text::filled(pattern, {sentence, heading}),
                 event.tone, event.die, heading.isEmpty() ? fromUtf8(event.rule.id.text()) : heading,
                 text::ruleText(event.rule, scenario), fromUtf8(gboh::chartBehind(event.rule.id))});
    }
    return lines;
}

QStringList sentencesOf(const Events& events, const BattleReader& reader) {
    QStringList sentences;
    for (const Event& event : events)
        sentences.append(reader.words(event));
    sentences.removeAll(QString());
    return sentences;
}

QString subjectOf(const PieceAt& piece, const BattleReader& reader) {
    const AnyBattle& battle = reader.battle();
    const QString army = reader.name(battle.sideOf(piece.id));
    if (!reader.hasBoard() || battle.gboh() != nullptr)
        return text::filled(ViewText::tr("%1: %2"),
                            {army, reader.name(piece.id, reader.hasBoard() ? Naming::ByHex : Naming::Bare)});
    return text::filled(ViewText::tr("%1, %2: %3"),
                        {army, reader.placeOf(piece), reader.name(piece.id, Naming::ByRank)});
}

QList<Instruction> instructionsOf(const View& view) {
    // The players have yet to do it, so the pieces are named as they stood.
    const BattleReader reader(view.before.pieceCount() == view.battle.pieceCount() ? view.before : view.battle,
                              view.hasBoard);
    QList<Instruction> found;
    for (const Event& event : view.instructions) {
        const QString gist = text::describeBriefly(event, view.battle.scenario(),
                                                   view.hasBoard ? &view.battle.board() : nullptr);
        if (const QString sentence = reader.words(event, Naming::ByRank); !sentence.isEmpty())
            found.append(
                {sentence, gist.isEmpty() ? gist : subjectOf(event.piece(), reader), gist, event.piece().id});
    }
    if (found.isEmpty() && view.changedNothing)
        found.append({ViewText::tr("Nothing changes.")});
    return found;
}

} // namespace

WordedView worded(const View& view, const QString& language) {
    const text::InLanguage speaking(language);
    const auto now = Captions::of(view.battle, view.hasBoard);
    const auto shown = Captions::of(view.shown(), view.hasBoard);
    const Scenario& scenario = view.battle.scenario();
    const bool isLong = view.battle.hasLongActions();
    // The card shows the two who fight, so its lines need not say whose they are.
    const Naming onCard = view.combatants.size() == 2 ? Naming::Bare : Naming::BySeat;
    const Naming ofOthers = view.battle.gboh() != nullptr && view.hasBoard ? Naming::ByHex : onCard;
    const QString withHeading = ViewText::tr("%1 (%2)");
    Events reminders = view.reminders;
    const auto others = std::ranges::stable_partition(
        reminders, [](const Event& event) { return event.kind == Event::Kind::Opportunity; });
    WordedView words{
        .title = text::authorsText(scenario, scenario.title).simplified(),
        .turn = now->turn(),
        .question =
            shown->words(view.prompt.question, view.battle.gboh() != nullptr               ? ofOthers
                                               : holds(view.combatants, view.prompt.piece) ? Naming::Bare
                                                                                           : Naming::BySeat),
        .reasons = linesOf(view.reasons, *shown, ofOthers, withHeading),
        .rolled = linesOf(view.rolled, *now, ofOthers, withHeading),
        .instructions = instructionsOf(view),
        .outcome = sentencesOf(view.outcome, *now),
        .opportunities =
            linesOf({reminders.begin(), others.begin()}, *now, Naming::ByHex, ViewText::tr("%2: %1")),
        .reminders = linesOf({others.begin(), others.end()}, *now, Naming::BySeat, ViewText::tr("%2: %1"))};
    if (view.prompt.seat.side && (!view.prompt.atRest || isLong))
        words.who = now->name(view.prompt.seat.side);
    if (view.prompt.kind == Prompt::Kind::Roll)
        words.headline = view.battle.gboh() != nullptr
                             ? ViewText::tr("Roll the d10")
                             : ViewText::tr("Roll %n dice", nullptr, view.prompt.dice);
    for (const Offer& offer : view.offers)
        words.offers.append((offer.size() > 1 ? shown : now)->label(offer.back()));
    return words;
}

QList<Line> wordedLog(const View& view, const QString& language) {
    const text::InLanguage speaking(language);
    QList<Line> lines =
        linesOf(view.log, BattleReader(view.battle, view.hasBoard), Naming::BySeat, ViewText::tr("%1 (%2)"));
    for (const std::string& line : view.oldLog)
        lines.append({fromUtf8(line)});
    return lines;
}

} // namespace acies::table
