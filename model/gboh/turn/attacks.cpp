#include "model/gboh/turn/attacks.h"

#include "model/gboh/combat/declaration.h"
#include "model/gboh/combat/shock.h"
#include "model/gboh/spqr/clash.h"
#include "model/gboh/spqr/command.h"
#include "model/gboh/spqr/engaged.h"
#include "model/gboh/spqr/roman_command.h"
#include "model/gboh/turn/leader_range.h"
#include "model/gboh/turn/phases.h"
#include "model/gboh/turn/resolution.h"

namespace acies::gboh {
namespace {

using enum UnitType;

RuleId attackRuleOf(const Table& table) {
    return table.rules.simple ? "S-SHK-1"_rule : "F-SHK"_rule;
}

/// The top units that it could attack, if it is the top of a stack that may attack.
Pieces targetsOf(const Table& table, PieceId unit) {
    if (!table.stands(unit) || table[unit].side != table.state.side)
        return {};
    const Pieces stack = table.stackOf(unit);
    const bool isActive =
        std::ranges::any_of(stack, [&table](PieceId one) { return table.did(one, Deed::Activated); });
    Pieces targets = isActive && stack.front() == unit ? table.enemiesFacing(unit) : Pieces();
    std::erase_if(targets, [&](PieceId target) {
        return table.stackOf(target).front() != target ||
               whyNotShock(table, shockBetween(table, {unit}, {target}));
    });
    return targets;
}

bool attacks(const Pairs& pairs, PieceId unit) {
    return std::ranges::count(pairs, unit, &Pairs::value_type::first) > 0;
}

bool isAttacked(const Pairs& pairs, PieceId unit) {
    return std::ranges::count(pairs, unit, &Pairs::value_type::second) > 0;
}

/// Drops what has become impossible, and adds what the rules require: one against one wherever that can be.
Pairs completed(const Table& table, Pairs pairs, const Pieces& volunteers = {}) {
    std::erase_if(pairs,
                  [&table](const auto& pair) { return !holds(targetsOf(table, pair.first), pair.second); });
    std::map<PieceId, Pieces> unpaired;
    for (const PieceId unit : table.pieces())
        if (!attacks(pairs, unit) && (mustAttack(table, unit) || holds(volunteers, unit)))
            unpaired[unit] = targetsOf(table, unit);
    while (!unpaired.empty()) {
        const auto isFree = [&pairs](PieceId target) { return !isAttacked(pairs, target); };
        const auto next = std::ranges::min_element(unpaired, {}, [&](const auto& one) {
            const auto free = std::ranges::count_if(one.second, isFree);
            return std::pair(free == 0, free);
        });
        const auto free = std::ranges::find_if(next->second, isFree);
        if (!next->second.empty())
            pairs.emplace_back(next->first, free == next->second.end() ? next->second.front() : *free);
        unpaired.erase(next);
    }
    for (const auto& [unit, paired] : table.rules.simple ? Pairs() : Pairs(pairs))
        for (const PieceId target : targetsOf(table, unit))
            if (!isAttacked(pairs, target))
                pairs.emplace_back(unit, target);
    return pairs;
}

Pairs without(Pairs pairs, const Answer& hold) {
    std::erase_if(pairs, [&hold](const auto& pair) {
        return pair.first == hold.piece && (!hold.target || pair.second == hold.target);
    });
    return pairs;
}

struct Declare {
    static Pieces idle(const Table& table) {
        Pieces found = table.pieces();
        std::erase_if(found, [&table](PieceId unit) {
            return attacks(table.sequence().attacks, unit) || targetsOf(table, unit).empty();
        });
        return found;
    }

    static Refusal whyNotHold(const Table& table, const Answer& hold) {
        const Pairs rest = without(table.sequence().attacks, hold);
        if (mustAttack(table, hold.piece) && !attacks(rest, hold.piece))
            return table.isEngaged(hold.piece)
                       ? table.event("F-ENG-3"_rule, "gboh.refuse.must-fight-on"_say, hold.piece)
                       : table.event(attackRuleOf(table), "gboh.refuse.must-attack"_say, hold.piece);
        if (hold.target && attacks(rest, hold.piece) && !table.rules.simple && !isAttacked(rest, hold.target))
            return table.event(attackRuleOf(table), "gboh.refuse.must-be-attacked"_say, hold.target);
        return std::nullopt;
    }

    static void offerNames(const Table& table, Prompt& prompt) {
        const std::vector<Shock> combats = combatsOf(table);
        for (const Shock& combat : combats) {
            for (const PieceId unit : combat.attackers) {
                Pieces order = combat.attackers;
                order.insert(order.begin(), unit);
                // In Simple, naming an attacker also brings its combat forward.
                if ((unit != combat.attackers.front() || (table.rules.simple && &combat != &combats.front())) &&
                    !whyNotShock(table, shockBetween(table, order, combat.defenders)))
                    prompt.offer({Verb::Pick, unit});
            }
            for (const PieceId unit : combat.defenders)
                if (unit != combat.defenders.front())
                    prompt.offer({Verb::Pick, unit});
        }
    }

    static bool ask(const Table& table, Prompt& prompt) {
        const Pairs& pairs = table.sequence().attacks;
        prompt.offer({Verb::Done});
        if (!idle(table).empty())
            prompt.offer({Verb::AttackAll});
        for (const PieceId unit : table.pieces()) {
            for (const PieceId target : targetsOf(table, unit)) {
                const Answer hold{Verb::Hold, unit, target};
                if (!holds(pairs, std::pair(unit, target)))
                    prompt.offer({Verb::Attack, unit, target});
                else if (std::ranges::count(pairs, unit, &Pairs::value_type::first) > 1 &&
                         !whyNotHold(table, hold))
                    prompt.offer(hold);
            }
            if (attacks(pairs, unit) && !whyNotHold(table, {Verb::Hold, unit}))
                prompt.offer({Verb::Hold, unit});
            if (table.did(unit, Deed::MustShock))
                prompt.options.append(spqr::waysToDisengage(table, unit));
        }
        offerNames(table, prompt);
        if (table.rules.simple &&
            std::ranges::any_of(pairs, [&table](const auto& pair) { return mustAttack(table, pair.first); }))
            prompt.explain(
                table.recalled(Point::MustShock, table.event(attackRuleOf(table), "gboh.must-shock"_say)));
        return (!pairs.empty() || prompt.options.size() > 1) &&
               askAtRest(prompt, table.state.side,
                         table.event(attackRuleOf(table), "gboh.ask.attacks"_say,
                                     Count{static_cast<int>(combatsOf(table).size())}));
    }

    static Refusal whyNot(const Table& table, const Answer& answer) {
        if (!table.isUnit(answer.piece))
            return std::nullopt;
        if (answer.verb == Verb::Hold)
            return whyNotHold(table, answer);
        if (answer.verb == Verb::Pick && table.rules.simple && attacks(table.sequence().attacks, answer.piece))
            return table.event("S-SHK-5"_rule, "gboh.refuse.name-the-flank"_say);
        if (answer.verb != Verb::Attack || !answer.target)
            return std::nullopt;
        if (Refusal refusal = whyNotShock(table, shockBetween(table, {answer.piece}, {answer.target})))
            return refusal;
        return table.event(table.rules.simple ? "S-SHK-2"_rule : attackRuleOf(table),
                           holds(table.sequence().attacks, std::pair(answer.piece, answer.target))
                               ? "gboh.refuse.declared"_say
                               : "gboh.refuse.not-activated"_say,
                           answer.piece);
    }

    static void run(Game& game) { resolveShocks(game); }
    static void take(Game& game, const Answer& answer) {
        Sequence& sequence = game.now.sequence;
        switch (answer.verb) {
        case Verb::Attack:
            sequence.attacks.emplace_back(answer.piece, answer.target);
            return game.say(attackRuleOf(game), "gboh.will-attack"_say, answer.piece, answer.target);
        case Verb::Disengage: return spqr::disengage(game, answer.piece, answer.cell);
        case Verb::AttackAll:
            sequence.attacks = completed(game, sequence.attacks, idle(game));
            return game.say(attackRuleOf(game), "gboh.all-attack"_say);
        case Verb::Hold:
            sequence.attacks = without(sequence.attacks, answer);
            return game.say(attackRuleOf(game), answer.target ? "gboh.will-not-attack"_say : "gboh.holds"_say,
                            answer.piece, answer.target ? answer.target : answer.piece);
        case Verb::Pick:
            std::erase(sequence.named, answer.piece);
            sequence.named.insert(sequence.named.begin(), answer.piece);
            return game.say(game.rules.simple ? "S-SHK-4"_rule : "F-SHK"_rule, "gboh.named"_say, answer.piece);
        default: return run(game);
        }
    }
};

struct Pair {
    static void run(Game& game) {
        game.now.sequence.attacks = completed(game, game.sequence().attacks);
        game.then({Declare{}});
    }
};

} // namespace

void beginShockPhase(Game& game) {
    game.now.sequence.phase = Phase::Shock;
    game.now.sequence.entryFire.clear();
    game.now.sequence.screenFire.clear();
    spqr::closeOrders(game);
    const PieceId leader = game.sequence().activation.leader;
    std::vector<Step> retreats;
    for (const PieceId unit : game.rules.simple || !game.onMap(leader) ? Pieces() : game.pieces()) {
        if (game[unit].side != game.state.side || !game.stands(unit) ||
            (game.enemiesFacing(unit).empty() && !game.isEngaged(unit)) || !isInRange(game, leader, unit))
            continue;
        // F-ENG-3: whatever his limits of command.
        const bool isBound = game.isEngaged(unit) && game.counter(leader).rank != Rank::ElephantLeader;
        game.note(unit, Deed::MustShock, isBound);
        if (isBound || spqr::mayCommand(game, leader, unit))
            game.note(unit, Deed::Activated);
        if (isBound && !spqr::canShock(game, unit))
            retreats.push_back(spqr::forcedDisengagement(unit));
    }
    game.then(retreats);
}

Step declareAttacks() {
    return Pair{};
}

bool mustAttack(const Table& table, PieceId unit) {
    const bool hasCharged = table[unit].moved && !table.is(unit, {LP, LI, SK, LC}) &&
                            (!table.rules.simple || table.plays(Point::MustShock));
    return (hasCharged || (table.did(unit, Deed::MustShock) && table.isEngaged(unit))) &&
           !targetsOf(table, unit).empty();
}

std::optional<Shock> legallyNamed(const Table& table, const Pieces& attackers, const Pieces& defenders) {
    for (const PieceId defender : defenders) {
        for (const PieceId attacker : attackers) {
            std::array sides{attackers, defenders};
            sides[0].insert(sides[0].begin(), attacker);
            sides[1].insert(sides[1].begin(), defender);
            if (Shock shock = shockBetween(table, sides[0], sides[1]); !whyNotShock(table, shock))
                return shock;
        }
    }
    return std::nullopt;
}

std::vector<Shock> combatsOf(const Table& table) {
    const Pieces& named = table.sequence().named;
    const auto rank = [&named](PieceId unit) { return std::ranges::find(named, unit) - named.begin(); };
    std::vector<Shock> combats;
    for (Pairs left = table.sequence().attacks; !left.empty();) {
        Pieces attackers{left.front().first};
        Pieces defenders;
        for (std::size_t known = 0; known != attackers.size() + defenders.size();) {
            known = attackers.size() + defenders.size();
            for (const auto& [attacker, defender] : left) {
                if (holds(attackers, attacker) != holds(defenders, defender))
                    holds(attackers, attacker) ? defenders.push_back(defender) : attackers.push_back(attacker);
            }
        }
        std::erase_if(left, [&attackers](const auto& pair) { return holds(attackers, pair.first); });
        Shock shock = shockBetween(table, attackers, defenders);
        // Unless the attacker says otherwise, a unit on a flank or the rear counts.
        std::ranges::stable_sort(shock.attackers, {}, [&, whole = shock](PieceId unit) {
            return std::pair(rank(unit), -static_cast<int>(aspectStruck(table, whole, unit)));
        });
        std::ranges::stable_sort(shock.defenders, {}, rank);
        if (const auto legal = legallyNamed(table, shock.attackers, shock.defenders))
            combats.push_back(*legal);
    }
    std::ranges::stable_sort(combats, {}, [&](const Shock& shock) {
        return table.rules.simple ? rank(shock.attackers.front()) : 0;
    });
    return combats;
}

} // namespace acies::gboh
