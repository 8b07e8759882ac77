#include "app/referee/solo_text.h"

#include "app/table/captions.h"
#include "app/text/phrases.h"
#include "app/text/terms.h"

#include <QLocale>

namespace acies::referee {
namespace {

struct SoloText {
    Q_DECLARE_TR_FUNCTIONS(SoloText)
};

QString reasonFor(const analysis::Hint& hint, const table::Captions& captions) {
    using enum analysis::Hint::Reason;
    switch (hint.reason) {
    case BringsBlows:
        return SoloText::tr("With it, %n unit(s) can attack or shoot this turn.", nullptr, hint.count);
    case Manoeuvres: return SoloText::tr("With it, %n unit(s) can move to better hexes.", nullptr, hint.count);
    case Reaches:
        return text::filled(SoloText::tr("That gives it a target: %1."), {captions.name(hint.target)});
    case Closes: return SoloText::tr("That brings it nearer to the enemy.");
    case GetsAway: return SoloText::tr("That takes it farther from the enemy.");
    case NearsAim: return SoloText::tr("That brings it nearer to its objective.");
    case GoodOdds:
        return text::filled(SoloText::tr("On average the enemy loses %1 blocks by it, and you lose %2."),
                            {QLocale().toString(hint.given, 'f', 1), QLocale().toString(hint.taken, 'f', 1)});
    case NothingLeft: return SoloText::tr("Nothing more that can be done here would gain anything.");
    case Best: break;
    }
    return SoloText::tr("Of the choices here, the computer rates this one highest.");
}

} // namespace

QString ordersText(const AnyBattle& battle, Side side) {
    if (battle.ancients() == nullptr || battle.ancients()->state().turn.side != side)
        return {};
    const ancients::Table table = battle.ancients()->table();
    const auto captions = table::Captions::of(battle, true);
    QStringList cards;
    for (const ancients::CardPlay& play : table.turn().plays)
        if (play.played != ancients::Card::None)
            cards.append(text::term(table.rules.cards[play.played].term()));
    QStringList pieces;
    for (const PieceId piece : table.piecesOf(side))
        if (table.onBoard(piece) && table[piece].has(ancients::Mark::Ordered))
            pieces.append(captions->name(piece));
    if (cards.isEmpty())
        return {};
    return text::filled(
        pieces.isEmpty() ? SoloText::tr("%1 plays %2.") : SoloText::tr("%1 plays %2. Ordered: %3."),
        {captions->name(side), QLocale().createSeparatedList(cards), pieces.join(QStringLiteral(", "))});
}

QString handText(const AnyBattle& battle, Side side) {
    if (battle.ancients() == nullptr)
        return {};
    const ancients::Table table = battle.ancients()->table();
    QStringList cards;
    for (const ancients::CardFigures& card : table.rules.cards)
        for (int copy = 0; copy < table.army(side).hand[indexOf(card.card)]; ++copy)
            cards.append(text::term(card.term()));
    return cards.isEmpty() ? QString()
                           : text::filled(SoloText::tr("Your hand: %1."), {cards.join(QStringLiteral("; "))});
}

QString hintText(const AnyBattle& battle, const analysis::Hint& hint) {
    const auto captions = table::Captions::of(battle, true);
    const Answer& answer = hint.answer;
    const bool isMove = answer.cell && (answer.verb == Verb::Move || answer.verb == Verb::MoveLine);
    const QString what = isMove ? text::filled(SoloText::tr("%1 to %2"),
                                               {captions->name(answer.piece), captions->name(answer.cell)})
                                : captions->label(answer);
    return text::filled(SoloText::tr("Hint: %1. %2"), {what, reasonFor(hint, *captions)});
}

} // namespace acies::referee
