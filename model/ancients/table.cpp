#include "model/ancients/table.h"
#include "model/ancients/special/house_lines.h"

namespace acies::ancients {

const Special* Table::rivalry(PieceId one, PieceId another) const {
    for (const Special* special : rules.specials.with(&Special::rivals))
        if (special->rivals(*this, one, another))
            return special;
    return nullptr;
}

const CardPlay& Table::epicPlayOf(PieceId piece) const {
    static constexpr CardPlay none;
    const PieceState& its = (*this)[piece];
    if (its.play > 0)
        return turn().plays[its.play - 1];
    const bool mayYetBeOrdered = isStrict() && turn().phase == Phase::Orders && !its.has(Mark::Ordered);
    return inHand().generals.empty() || mayYetBeOrdered ? inHand() : none;
}

Cards Table::cardsOn(PieceId piece) const {
    Cards cards;
    if (piece && (*this)[piece].side == turn().side)
        cards.set(playOf(piece).acting);
    else if (isStrict() && turn().phase == Phase::Orders)
        cards.set(inHand().acting);
    else
        for (const CardPlay& play : turn().plays)
            cards.set(play.acting);
    return cards.without({Card::None});
}

CardFigures Table::card(const CardPlay& play) const {
    CardFigures figures = rules.cards[play.acting];
    const ArmyState& own = army(turn().side);
    // epic.army counts the hand, with the card just played. A free table knows only its starting size.
    if (figures.fieldCount > 0 && !play.generals.empty())
        figures.count = figures.fieldCount;
    else if (figures.count == CardFigures::command)
        figures.count = isEpic() && isStrict() ? own.handSize + 1 : int{own.command};
    consult(&Special::card, figures);
    if (rules.house.changes(house::Part::Orders))
        addHouseLines(*this, figures);
    return figures;
}

const CardFigures& Table::cardFor(PieceId piece) const {
    const CardPlay& play = playOf(piece);
    const bool benefits = !play.fallback && (*this)[piece].side == turn().side &&
                          (is(piece, rules.cards[play.acting].types) || alsoOrdered(piece));
    return rules.cards[benefits ? play.acting : Card::None];
}

int Table::extraDice(const CardFigures& printed, bool fire) const {
    const auto extra = fire ? &CardFigures::fireDice : &CardFigures::closeDice;
    if (rules.specials.with(&Special::card).empty() || printed.card == Card::None)
        return printed.*extra;
    CardFigures changed = printed;
    consult(&Special::card, changed);
    return changed.*extra;
}

bool Table::alsoOrdered(PieceId unit) const {
    for (const Special* special : rules.specials.with(&Special::alsoOrdered))
        if (special->alsoOrdered(*this, unit))
            return true;
    return allows(house::Act::Order, unit);
}

Missiles Table::missiles(PieceId unit) const {
    Missiles found{.range = figures(unit).range};
    if (rules.house.changes(house::Part::Range))
        addHouseLines(*this, unit, found);
    return found;
}

Refusal Table::objectionToMove(PieceId piece, bool advancing) const {
    if (Refusal refusal = objection(&Special::whyNotMove, piece, advancing))
        return refusal;
    return advancing ? std::nullopt : forbids(house::Act::Move, piece);
}

Refusal Table::objectionToEntry(PieceId piece, Cell cell) const {
    if (Refusal refusal = forbids(house::Act::Enter, piece, (*this)[piece].at, cell))
        return refusal;
    return objection(&Special::whyNotEnter, piece, cell);
}

} // namespace acies::ancients
