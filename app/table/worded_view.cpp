#include "app/table/worded_view.h"

#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/terms.h"

#include <QCoreApplication>

namespace acies::table {
namespace {

using text::fromUtf8;

struct ViewText {
    Q_DECLARE_TR_FUNCTIONS(ViewText)
};

/// `pattern` puts a special rule's heading (%2) with the sentence (%1).
QList<Line> linesOf(const Events& events, const BattleReader& reader, const QString& pattern = {}) {
    const Scenario& scenario = reader.battle().scenario();
    QList<Line> lines;
    for (const Event& event : events) {
        const QString heading = text::ruleHeading(event.rule, scenario);
        if (const QString sentence = reader.words(event); !sentence.isEmpty())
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

} // namespace

WordedView worded(const View& view, const QString& language) {
    const text::InLanguage speaking(language);
    const auto now = Captions::of(view.battle, view.hasBoard);
    const auto shown = Captions::of(view.shown(), view.hasBoard);
    const Scenario& scenario = view.battle.scenario();
    const bool isLong = view.battle.hasLongActions();
    WordedView words{.title = text::authorsText(scenario, scenario.title).simplified(),
                     .turn = now->turn(),
                     .question = shown->words(view.prompt.question),
                     .reasons = linesOf(view.reasons, *shown, ViewText::tr("%1 (%2)")),
                     .instructionsTitle = isLong ? ViewText::tr("On the table")
                                                 : ViewText::tr("On the table, for this whole action"),
                     .instructions = sentencesOf(view.instructions, *now),
                     .outcome = sentencesOf(view.outcome, *now),
                     .reminders = linesOf(view.reminders, *now, ViewText::tr("%2: %1")),
                     .log = linesOf(view.log, *now)};
    if (view.prompt.seat.side && (!view.prompt.atRest || isLong))
        words.who = now->name(view.prompt.seat.side);
    if (view.prompt.kind == Prompt::Kind::Roll)
        words.headline = view.battle.gboh() != nullptr
                             ? ViewText::tr("Roll the d10")
                             : ViewText::tr("Roll %n dice", nullptr, view.prompt.dice);
    for (const Offer& offer : view.offers)
        words.offers.append((offer.size() > 1 ? shown : now)->label(offer.back()));
    if (words.instructions.isEmpty() && view.changedNothing)
        words.instructions.append(ViewText::tr("Nothing changes."));
    for (const std::string& line : view.oldLog)
        words.log.append({fromUtf8(line), Tone::Miss});
    return words;
}

} // namespace acies::table
