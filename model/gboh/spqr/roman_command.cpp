#include "model/gboh/spqr/roman_command.h"

#include "model/gboh/combat/sight.h"
#include "model/gboh/turn/lines.h"

namespace acies::gboh::spqr {
namespace {

constexpr RuleId triariiRule = "F-ROME-6"_rule;
constexpr int triariiAlarm = 3;
constexpr int triariiGap = 6;

bool isVelites(const Table& table, PieceId unit) {
    return table.counter(unit).unitClass == "VE";
}

bool isRomanFoot(const Table& table, PieceId unit) {
    return table.isLegionFoot(unit) || isVelites(table, unit);
}

RuleId limitRuleOf(const Table& table, PieceId leader) {
    const Rank rank = table.counter(leader).rank;
    return rank == Rank::CavalryPrefect   ? "F-ROME-2"_rule
           : rank == Rank::ElephantLeader ? "F-EL-8"_rule
           : juniorRanks.has(rank)        ? "F-ROME-1"_rule
                                          : "G-LDR"_rule;
}

/// Whether a tribune or prefect may order both units in one phase.
bool goTogether(const Table& table, PieceId one, PieceId another) {
    const Counter& first = table.counter(one);
    const Counter& second = table.counter(another);
    if (table.is(one, cavalry))
        return first.ala == second.ala;
    return first.unitClass == second.unitClass && (isVelites(table, one) || first.colour == second.colour);
}

struct Succession {
    Side side;

    bool ask(const Table& table, Prompt& prompt) const {
        for (const PieceId leader : table.overallCommander(side) ? Pieces() : table.pieces())
            if (table[leader].side == side && table.counter(leader).rank == Rank::Proconsul &&
                !table.did(leader, Deed::Replacement))
                prompt.offer({Verb::Activate, leader});
        prompt.purpose = Purpose::Succession;
        return !prompt.options.empty() &&
               prompt.choose(side, table.event("F-ROME-4"_rule, "gboh.ask.successor"_say));
    }
    static void take(Game& game, const Answer& answer) {
        game.note(answer.piece, Deed::Succeeded);
        game.say(Tone::Result, "F-ROME-4"_rule, "gboh.succeeds"_say, answer.piece);
    }
};

bool isUnderDoctrine(const Table& table, PieceId unit) {
    return !table.rules.simple && table.rules.book.triariiDoctrine[table[unit].side.index()] &&
           table.counter(unit).unitClass == "TR";
}

bool hasCauseToMove(const Table& table, PieceId unit) {
    Pieces line = tabledLineThrough(table, unit);
    std::erase_if(line, [&table](PieceId one) { return !isUnderDoctrine(table, one); });
    bool isLeftBehind = true;
    for (const PieceId piece : table.pieces()) {
        const bool isEnemy = table[piece].side != table[unit].side;
        for (const PieceId one : table.isUnit(piece) ? line : Pieces()) {
            const int hexes = table.distance(one, piece);
            if (isEnemy && !table.is(piece, {UnitType::EL}) && hexes <= triariiAlarm &&
                canSee(table, one, piece))
                return true;
            if (!isEnemy && table.stands(piece) && isRomanFoot(table, piece) &&
                !isUnderDoctrine(table, piece) && hexes < triariiGap)
                isLeftBehind = false;
        }
    }
    return isLeftBehind;
}

} // namespace

bool mayCommandInLine(const Table& table, PieceId leader, PieceId unit) {
    const LeaderTraits traits = table.traitsOf(leader);
    if (!traits.commands.empty() && !table.is(unit, traits.commands))
        return false;
    switch (table.counter(leader).rank) {
    case Rank::Tribune:
    case Rank::Prefect: return !table.is(unit, mounted);
    case Rank::CavalryPrefect: return table.is(unit, cavalry);
    case Rank::ElephantLeader: return table.is(unit, {UnitType::EL});
    default: return true;
    }
}

bool mayCommand(const Table& table, PieceId leader, PieceId unit) {
    const Rank rank = table.counter(leader).rank;
    // F-ART-2: any leader orders a scorpion.
    if (table.rules.simple || (table.is(unit, {UnitType::SC}) && rank != Rank::ElephantLeader))
        return true;
    if (rank == Rank::ElephantLeader || !mayCommandInLine(table, leader, unit))
        return false;
    return (rank != Rank::Tribune && rank != Rank::Prefect) || isVelites(table, unit) ||
           (isRomanFoot(table, unit) && table.counter(unit).ala == (rank == Rank::Prefect));
}

Refusal whyNotHis(const Table& table, PieceId leader, PieceId unit) {
    return mayCommand(table, leader, unit)
               ? Refusal()
               : table.event(limitRuleOf(table, leader), "gboh.refuse.not-his"_say, leader, unit);
}

Refusal whyNotIndividually(const Table& table, const Pieces& pieces) {
    const PieceId leader = table.sequence().activation.leader;
    const auto counts = [&table](PieceId piece) { return !table.is(piece, {UnitType::Leader, UnitType::SC}); };
    Pieces ordered = pieces;
    for (int index = 0; juniorRanks.has(table.counter(leader).rank) && index < table.pieceCount(); ++index)
        if (table.did(PieceId(index), Deed::Activated))
            ordered.emplace_back(index);
    for (const PieceId piece : pieces) {
        if (Refusal refusal = table.isUnit(piece) || table.counter(leader).rank == Rank::ElephantLeader
                                  ? whyNotHis(table, leader, piece)
                                  : Refusal())
            return refusal;
        if (table.isDoubleDepth(piece) && !table.traitsOf(leader).overall)
            return table.event("F-DD-1"_rule, "gboh.refuse.overall-only"_say);
        for (const PieceId earlier :
             juniorRanks.has(table.counter(leader).rank) && counts(piece) ? ordered : Pieces())
            if (counts(earlier) && !goTogether(table, piece, earlier))
                return table.event(limitRuleOf(table, leader),
                                   table.is(piece, cavalry) ? "gboh.refuse.one-wing"_say
                                                            : "gboh.refuse.one-class"_say,
                                   leader);
    }
    return std::nullopt;
}

std::vector<Step> successionAfter(const Table& table, PieceId lost) {
    return table.state.strict && table.traitsOf(lost).overall ? std::vector<Step>{Succession{table[lost].side}}
                                                              : std::vector<Step>();
}

Refusal whyNotTriariiMove(const Table& table, PieceId unit) {
    if (!isUnderDoctrine(table, unit) || table.did(unit, Deed::Released))
        return std::nullopt;
    return table.event(triariiRule, "gboh.refuse.triarii-wait"_say, unit);
}

Refusal whyNotTriariiCharge(const Table& table, PieceId unit) {
    const int side = table[unit].side.index();
    const auto level = table.rules.withdrawsAt[side];
    if (!isUnderDoctrine(table, unit) || (!table[unit].moved && !table.did(unit, Deed::Stepped)) ||
        (level && table.state.routPoints[side] >= *level / 2))
        return std::nullopt;
    return table.event(triariiRule, "gboh.refuse.triarii-charge"_say, unit);
}

void releaseTriarii(Game& game) {
    for (const PieceId unit : game.pieces()) {
        if (!game.stands(unit) || !whyNotTriariiMove(game, unit) || !hasCauseToMove(game, unit))
            continue;
        game.note(unit, Deed::Released);
        game.say(triariiRule, "gboh.triarii-released"_say, unit);
    }
}

} // namespace acies::gboh::spqr
