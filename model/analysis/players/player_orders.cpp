// Which card to play, and whom to order with it. Each card is tried on a copy of the battle.
#include "model/analysis/players/player.h"

#include "model/ancients/turn/card_play.h"
#include "model/ancients/turn/order_rules.h"

#include <limits>
#include <numeric>

namespace acies::analysis {
namespace {

using namespace ancients;

/// Its pieces move or fight otherwise than under a plain order.
bool changesOrders(const CardFigures& card) {
    return card.noMove || card.noFire || card.noCloseCombat || card.closeDice > 0 || card.linked ||
           card.pace != CardFigures::Pace::Usual;
}

/// What is given up by not keeping the card for a better moment.
double worthOfKeeping(const CardFigures& card, const Weights& weights) {
    if (weights.isGreedy)
        return 0;
    const int orders = card.sections[0] + card.sections[1] + card.sections[2] + card.count;
    return card.strikesFirst    ? weights.keepFirstStrike
           : card.closeDice > 0 ? weights.keepDice
           : card.linked        ? weights.keepLine
                                : weights.keepOrder * (orders < 0 ? 4 : std::min(orders, 4));
}

int blocksToRally(const Table& table) {
    int missing = 0;
    for (const PieceId unit : table.pieces())
        if (table.isActive(unit) && table.isUnit(unit))
            missing += table[unit].startBlocks - table[unit].blocks;
    return std::min(missing, 6);
}

} // namespace

void Player::weighOrders(const Battle& battle) {
    const Table table = battle.table();
    if (m_turn == table.turn().number && std::ssize(m_gains) == table.pieceCount())
        return;
    m_turn = table.turn().number;
    m_gains.assign(table.pieceCount(), 0);
    Appraisal appraisal = appraisalOf(battle, battle.prompt().chooser());
    for (const PieceId piece : table.pieces())
        if (table.isActive(piece))
            m_gains[piece.index()] = appraisal.order(piece);
}

Answer Player::keenest(const Prompt& prompt, Verb verb) const {
    const Answer* best = &prompt.options.back();
    double most = std::numeric_limits<double>::lowest();
    for (const Answer& option : prompt.options) {
        const double gain = option.verb == verb ? m_gains[option.piece.index()] : most;
        best = gain > most ? &option : best;
        most = std::max(most, gain);
    }
    return *best;
}

double Player::keenestGains(const Prompt& prompt, int orders) const {
    thread_local std::vector<double> gains;
    gains.clear();
    for (const Answer& option : prompt.options)
        if (option.verb == Verb::Order)
            gains.push_back(m_gains[option.piece.index()]);
    std::ranges::sort(gains, std::greater());
    return std::accumulate(gains.begin(), gains.begin() + std::min<std::ptrdiff_t>(orders, std::ssize(gains)),
                           0.0);
}

bool Player::isGivingOrders(const Battle& trial, int slot) const {
    const Turn& turn = trial.state().turn;
    return turn.phase == Phase::Orders && turn.number == m_turn && turn.inHand == slot;
}

double Player::giveOrders(Battle& trial, int slot) const {
    while (isGivingOrders(trial, slot) && trial.prompt().kind == Prompt::Kind::Choice)
        trial.take(keenest(trial.prompt(), Verb::Order));
    const Table table = trial.table();
    const CardPlay& play = table.turn().plays[slot];
    const auto sumOf = [&](auto gainOf) {
        double sum = 0;
        for (const PieceId piece : table.piecesOrdered())
            if (&table.playOf(piece) == &play)
                sum += gainOf(piece);
        return sum;
    };
    if (!changesOrders(table.rules.cards[play.acting]))
        return sumOf([this](PieceId piece) { return m_gains[piece.index()]; });
    Appraisal underCard = appraisalOf(trial, table.turn().side);
    return sumOf([&underCard](PieceId piece) { return underCard.order(piece); });
}

Player::Plan Player::nextOrder(const Battle& battle) {
    weighOrders(battle);
    const Table table = battle.table();
    const Answer first = keenest(battle.prompt(), Verb::Order);
    Plan best{first, m_gains[first.piece.index()]};
    if (table.printedCard().kind != CardFigures::Kind::Leadership || table.inHand().commander)
        return best;
    for (const Answer& option : battle.prompt().options) {
        if (option.verb != Verb::Order || !table[option.piece].isLeader())
            continue;
        const Scratch trial(battle);
        trial->take(option);
        if (const double worth = giveOrders(*trial, table.turn().inHand); worth > best.worth)
            best = {option, worth};
    }
    return best;
}

double Player::worthOfCard(const Battle& battle, const Answer& play) {
    const Scratch copy(battle);
    Battle& trial = *copy;
    trial.take(play);
    // A field card is tried as though it were the only one.
    const auto slot = static_cast<int>(slotOf(generalsOf(battle.table(), play)));
    if (trial.state().turn.phase == Phase::Card && trial.prompt().offers(Verb::Done))
        trial.take({Verb::Done});
    const CardFigures& card = trial.rules().cards[trial.state().turn.plays[slot].acting];
    if (trial.prompt().kind == Prompt::Kind::Roll && trial.state().turn.inHand == slot) {
        const double keenestGain = *std::ranges::max_element(m_gains);
        return card.kind == CardFigures::Kind::Rally
                   ? keenestGain / 2 + m_weights.rally * blocksToRally(trial.table())
                   : m_weights.ordersByDice * keenestGain;
    }
    const OptionList& options = trial.prompt().options;
    if (card.kind == CardFigures::Kind::Leadership && !options.empty() && options.front().verb == Verb::Order &&
        isGivingOrders(trial, slot))
        return nextOrder(trial).worth;
    if (const std::optional<int> orders =
            isGivingOrders(trial, slot) && !changesOrders(card) ? looseOrders(trial.table()) : std::nullopt)
        return keenestGains(trial.prompt(), *orders);
    return giveOrders(trial, slot);
}

std::vector<Player::Cards> Player::bestCards(const Battle& battle, std::size_t most) {
    weighOrders(battle);
    std::vector<Plan> plans;
    for (const Answer& option : battle.prompt().options) {
        if (option.verb != Verb::Play)
            continue;
        const double worth = worthOfCard(battle, option);
        const double keeping =
            worthOfKeeping(battle.rules().cards[static_cast<Card>(int{option.value})], m_weights);
        plans.push_back({option, worth - keeping});
        m_worths[option.value] = worth + keeping;
    }
    std::vector<Cards> found;
    while (found.size() < most && !plans.empty()) {
        found.push_back(battle.rules().epic ? bestHandOut(battle.table(), plans)
                                            : Cards{*std::ranges::max_element(plans, {}, &Plan::worth)});
        const Answer chief = std::ranges::max(found.back(), {}, &Plan::worth).answer;
        std::erase_if(plans, [&chief](const Plan& plan) { return plan.answer == chief; });
    }
    return found;
}

void Player::commit(const Battle& battle, Cards cards, const Weights& weights) {
    m_weights = weights;
    m_cards = std::move(cards);
    m_committed = battle.state().turn.number;
    // Every trial of this way then begins from the same reckoning.
    m_turn = -1;
    weighOrders(battle);
}

Answer Player::discard(const Battle& battle) const {
    return std::ranges::min(battle.prompt().options, {}, [&](const Answer& option) {
        return m_weights.keepOrder == 0
                   ? 0
                   : m_worths[option.value].value_or(
                         3 *
                         worthOfKeeping(battle.rules().cards[static_cast<Card>(int{option.value})], m_weights));
    });
}

Player::Plan Player::card(const Battle& battle) {
    weighOrders(battle);
    const Prompt& prompt = battle.prompt();
    if (!battle.state().turn.hasCard() && m_committed != m_turn)
        m_cards = bestCards(battle, 1).front();
    Plan next{{Verb::Done}};
    for (const Plan& plan : m_cards)
        if (holds(prompt.options, plan.answer) && !isInPlay(battle.table(), plan.answer))
            next = {plan.answer, next.worth + plan.worth};
    return next;
}

std::vector<Player::Plan> Player::bestHandOut(const Table& table, const std::vector<Plan>& plans) const {
    // A general's roll orders a piece about half of the time, and now and then costs him dear.
    std::array<double, 3> initiative{};
    for (const PieceId piece : table.pieces())
        for (const Section section : allSections)
            if (table.isActive(piece) && table.sections(piece).has(section))
                initiative[indexOf(section)] =
                    std::max(initiative[indexOf(section)], 0.3 * m_gains[piece.index()]);
    const ArmyState& army = table.army(table.turn().side);
    // A third card shrinks the hand, which matters the more the smaller it is already.
    const double costOfThird = m_weights.isGreedy ? 0 : 0.08 * (1 + army.command - army.handSize);
    std::vector<Plan> best;
    std::vector<Plan> chosen;
    double most = std::numeric_limits<double>::lowest();
    const auto extend = [&](const auto& self, std::size_t first, Sections served, double worth) -> void {
        for (std::size_t index = first; index < plans.size(); ++index) {
            const Answer& play = plans[index].answer;
            const Sections generals = generalsOf(table, play);
            const auto copies = std::ranges::count_if(
                chosen, [&play](const Plan& one) { return one.answer.value == play.value; });
            if ((!chosen.empty() && generals.empty()) || !(generals & served).empty() ||
                (table.rules.options.trackDeck && copies >= army.hand[play.value]))
                continue;
            chosen.push_back(plans[index]);
            double total = worth + plans[index].worth - (chosen.size() > 2 ? costOfThird : 0);
            for (const Section section : allSections)
                total +=
                    generals.empty() || (served | generals).has(section) ? 0 : initiative[indexOf(section)];
            if (total > most) {
                most = total;
                best = chosen;
            }
            if (!generals.empty())
                self(self, index + 1, served | generals, worth + plans[index].worth);
            chosen.pop_back();
        }
    };
    extend(extend, 0, {}, 0);
    return best;
}

} // namespace acies::analysis
