// Which card to play, and whom to order with it. Each card is tried on a copy of the battle.
#include "model/analysis/players/player.h"

#include "model/analysis/players/appraisal.h"

namespace acies::analysis {
namespace {

using namespace ancients;

/// Its pieces move or fight otherwise than under a plain order.
bool changesOrders(const CardFigures& card) {
    return card.noMove || card.noFire || card.noCloseCombat || card.closeDice > 0 || card.linked;
}

/// What is given up by not keeping the card for a better moment.
double worthOfKeeping(const CardFigures& card) {
    return card.strikesFirst ? 0.3 : card.closeDice > 0 ? 0.2 : card.linked ? 0.05 : 0;
}

double worthOfRally(const Table& table) {
    int missing = 0;
    for (const PieceId unit : table.pieces())
        if (table.isActive(unit) && table.isUnit(unit))
            missing += table[unit].startBlocks - table[unit].blocks;
    return 0.06 * std::min(missing, 6);
}

} // namespace

void Player::weighOrders(const Battle& battle) {
    const Table table = battle.table();
    if (m_turn == table.turn().number && std::ssize(m_gains) == table.pieceCount())
        return;
    m_turn = table.turn().number;
    m_gains.assign(table.pieceCount(), 0);
    Appraisal appraisal(table, *m_aims, isGreedy());
    for (const PieceId piece : table.pieces())
        if (table.isActive(piece))
            m_gains[piece.index()] = appraisal.order(piece);
}

Answer Player::keenest(const Prompt& prompt, Verb verb) const {
    const Answer* best = nullptr;
    for (const Answer& option : prompt.options)
        if (option.verb == verb &&
            (best == nullptr || m_gains[option.piece.index()] > m_gains[best->piece.index()]))
            best = &option;
    return best != nullptr ? *best : prompt.options.back();
}

double Player::giveOrders(Battle& trial) const {
    while (trial.state().turn.phase == Phase::Orders && trial.prompt().kind == Prompt::Kind::Choice &&
           trial.state().turn.number == m_turn)
        trial.take(keenest(trial.prompt(), Verb::Order));
    const Table table = trial.table();
    std::optional<Appraisal> underCard;
    if (changesOrders(table.printedCard()))
        underCard.emplace(table, *m_aims, isGreedy());
    double sum = 0;
    for (const PieceId piece : table.pieces())
        if (table[piece].has(Mark::Ordered) && table.isActive(piece))
            sum += underCard ? underCard->order(piece) : m_gains[piece.index()];
    return sum;
}

Player::Plan Player::nextOrder(const Battle& battle) {
    weighOrders(battle);
    const Table table = battle.table();
    const Answer first = keenest(battle.prompt(), Verb::Order);
    Plan best{first, m_gains[first.piece.index()]};
    if (table.printedCard().kind != CardFigures::Kind::Leadership || table.turn().commander)
        return best;
    for (const Answer& option : battle.prompt().options) {
        if (option.verb != Verb::Order || !table[option.piece].isLeader())
            continue;
        Battle trial = battle;
        trial.take(option);
        if (const double worth = giveOrders(trial); worth > best.worth)
            best = {option, worth};
    }
    return best;
}

double Player::worthOfCard(const Battle& battle, const Answer& play) {
    Battle trial = battle;
    trial.take(play);
    const CardFigures& card = trial.table().printedCard();
    if (trial.prompt().kind == Prompt::Kind::Roll) {
        const double keenestGain = *std::ranges::max_element(m_gains);
        return card.kind == CardFigures::Kind::Rally ? keenestGain / 2 + worthOfRally(trial.table())
                                                     : 2 * keenestGain;
    }
    const std::vector<Answer>& options = trial.prompt().options;
    if (card.kind == CardFigures::Kind::Leadership && !options.empty() && options.front().verb == Verb::Order &&
        trial.state().turn.number == m_turn)
        return nextOrder(trial).worth;
    return giveOrders(trial);
}

Player::Plan Player::card(const Battle& battle) {
    weighOrders(battle);
    std::optional<Plan> best;
    for (const Answer& option : battle.prompt().options) {
        if (option.verb != Verb::Play)
            continue;
        const double worth =
            worthOfCard(battle, option) -
            (isGreedy() ? 0 : worthOfKeeping(battle.rules().cards[static_cast<Card>(int{option.value})]));
        if (!best || worth > best->worth)
            best = {option, worth};
    }
    return best.value_or(Plan{battle.prompt().options.front()});
}

} // namespace acies::analysis
