#include "model/analysis/gboh_players/gboh_player.h"

#include "model/gboh/turn/orders.h"

namespace acies::analysis {
namespace {

Answer tenSidedRoll(Chance& chance) {
    return {.verb = Verb::Roll, .value = chance.below(10)};
}

bool asksForOrders(const gboh::Battle& battle) {
    return battle.prompt().atRest && battle.state().sequence.phase == gboh::Phase::Orders;
}

int gapToEnemy(const gboh::Table& table, PieceId piece) {
    int gap = table.board().size();
    for (const PieceId enemy : table.pieces())
        if (table.stands(enemy) && table[enemy].side != table[piece].side)
            gap = std::min(gap, table.distance(enemy, table[piece].at));
    return gap;
}

/// How much of a formation or group could fight if it were in command.
double strikingPower(const gboh::Table& table, int index) {
    const gboh::Formation& formation = table.rules.armies.formations[index];
    double sum = 0;
    for (const int member : formation.members)
        sum += 0.6 * strikingPower(table, member);
    for (const PieceId unit : formation.members.empty() ? formation.units : gboh::Pieces())
        if (table.stands(unit) && gapToEnemy(table, unit) <= table.pace(unit) + 1)
            sum += GbohAppraisal::isScreen(table, unit) ? 1 : table.tq(unit) - table[unit].hits;
    return sum;
}

} // namespace

Answer randomGbohAnswer(const gboh::Battle& battle, Chance& chance) {
    const Prompt& prompt = battle.prompt();
    std::vector<Answer> options = prompt.options.toVector();
    std::erase_if(options, [](const Answer& option) { return option.verb == Verb::Use; });
    if (prompt.kind == Prompt::Kind::Roll && (options.empty() || chance.below(8) != 0))
        return tenSidedRoll(chance);
    gboh::Pieces pieces = asksForOrders(battle) && (!prompt.offers(Verb::Done) || chance.below(8) != 0)
                              ? gboh::piecesAwaitingOrders(battle.table())
                              : gboh::Pieces();
    const int lines = static_cast<int>(std::ranges::count(options, Verb::Line, &Answer::verb));
    while (!pieces.empty()) {
        const int pick = chance.below(static_cast<int>(pieces.size()) + lines);
        if (pick < lines)
            return *(std::ranges::find(options, Verb::Line, &Answer::verb) + pick);
        std::vector<Answer> orders = gboh::ordersFor(battle.table(), pieces[pick - lines]);
        std::erase_if(orders, [](const Answer& order) { return order.verb == Verb::Stay; });
        if (!orders.empty())
            return orders[chance.below(static_cast<int>(orders.size()))];
        pieces.erase(pieces.begin() + pick - lines);
    }
    return asksForOrders(battle) ? options.front() : options[chance.below(static_cast<int>(options.size()))];
}

Answer GbohPlayer::answer(const gboh::Battle& battle, Chance& chance) {
    const Prompt& prompt = battle.prompt();
    if (prompt.kind == Prompt::Kind::Roll)
        return tenSidedRoll(chance);
    if (asksForOrders(battle)) {
        if (const std::optional<Answer> order = GbohOrders(battle, m_isGreedy, m_weighed).next())
            return *order;
        if (!prompt.offers(Verb::Done))
            return randomGbohAnswer(battle, chance);
        m_weighed = {};
        return {Verb::Done};
    }
    if (prompt.atRest && battle.state().sequence.phase == gboh::Phase::Shock)
        return declaration(battle);
    if (prompt.offers(Verb::Command))
        return formation(battle);
    const auto taken = std::ranges::find_if(
        prompt.options, [&](const Answer& option) { return takesUp(battle.table(), option); });
    return taken != prompt.options.end() ? *taken : prompt.options.front();
}

bool GbohPlayer::takesUp(const gboh::Table& table, const Answer& option) const {
    switch (option.verb) {
    case Verb::Fire:
    case Verb::FireScreen:
    case Verb::Activate: return true;
    case Verb::Seize: return gapToEnemy(table, option.piece) <= 3;
    case Verb::Face: return !m_isGreedy && table.rules.simple && !table.state.march.legs.empty();
    case Verb::Withdraw:
        return !m_isGreedy && (table.isUnit(option.piece) ? GbohAppraisal::isScreen(table, option.piece)
                                                          : table.unitsAt(table[option.piece].at).empty());
    default: return false;
    }
}

Answer GbohPlayer::declaration(const gboh::Battle& battle) const {
    const gboh::Pairs& declared = battle.state().sequence.attacks;
    GbohAppraisal appraisal(battle.table(), m_isGreedy);
    std::pair<double, Answer> best{0, {Verb::Done}};
    for (const Answer& option : battle.prompt().options) {
        if (option.verb != Verb::Attack ||
            std::ranges::count(declared, option.piece, &gboh::Pairs::value_type::first) > 0)
            continue;
        // A second attacker adds his Size, and shares the hits.
        const bool joins = std::ranges::count(declared, option.target, &gboh::Pairs::value_type::second) > 0;
        if (const double worth = appraisal.shock(option.piece, option.target).value_or(-1) + (joins ? 0.8 : 0);
            worth > best.first)
            best = {worth, option};
    }
    return best.second;
}

Answer GbohPlayer::formation(const gboh::Battle& battle) {
    return std::ranges::max(battle.prompt().options, {}, [&battle](const Answer& option) {
        return option.verb == Verb::Command ? strikingPower(battle.table(), option.value) : -1;
    });
}

} // namespace acies::analysis
