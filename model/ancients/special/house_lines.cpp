#include "model/ancients/special/house_lines.h"

#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/special/house_world.h"

namespace acies::ancients {
namespace {

using house::Change;
using house::Part;

template <class Visit>
void eachChangeTo(const Table& table, Part line, const house::Scope& scope, const Visit& visit) {
    if (table.rules.house.changes(line))
        house::eachChange(HouseWorld(table), line, scope, visit);
}

/// A strike as its target meets it.
house::Scope aboutTarget(const Table& table, const Strike& strike) {
    house::Scope scope = table.about(strike);
    std::swap(scope.piece, scope.opponent);
    scope.actor = scope.piece;
    scope.side = table[scope.piece].side;
    return scope;
}

void changeIgnores(const Table& table, Part line, const Strike& strike, Ignores& ignores) {
    const bool isFlags = line == Part::FlagsIgnored;
    eachChangeTo(table, line, aboutTarget(table, strike), [&](const Change& change) {
        const int now = ignores.total();
        const int due = std::min(change(now), std::max(now, mostDice));
        if (due < now)
            ignores.limit(due, table.event(change.effect.rule, "house.ignores-fewer"_say, due));
        else
            ignores.add(due - now,
                        table.why(change.effect.rule, isFlags ? "flag.elite"_say : "die.sword-elite"_say));
    });
}

void letHit(const Table& table, const Strike& strike, Face face, RuleRef rule, FaceSheet& sheet) {
    if (face == Face::Sword && !sheet.swordsHit) {
        sheet.setSwords(true, table.why(rule, "die.sword-special"_say));
    } else if (face == Face::Helmet) {
        HelmetSheet own(sheet.helmetsWhy.explained());
        table.consult(&Special::helmets, strike.roller, PieceId(), own);
        if (own.most <= sheet.helmets)
            return;
        sheet.helmets = own.most;
        sheet.helmetsWhy.set(table.why(rule, "die.helmet-elite"_say));
        if (own.most < mostDice)
            sheet.helmetsWhyNot.set(own.whyNoMore);
    } else if (face != Face::Sword && face != table.figures(strike.target).colour) {
        sheet.alsoHit.set(face);
        sheet.facesRule = rule;
    }
}

void makeMiss(const Table& table, Face face, RuleRef rule, FaceSheet& sheet) {
    if (face == Face::Sword) {
        sheet.setSwords(false, table.why(rule, "die.house-miss"_say));
    } else if (face == Face::Helmet) {
        sheet.barHelmets(table.why(rule, "die.house-miss"_say));
    } else {
        sheet.miss.set(face);
        sheet.facesRule = rule;
    }
}

} // namespace

void addHouseLines(const Table& table, const Strike& strike, DiceSheet& sheet) {
    eachChangeTo(table, Part::Dice, table.about(strike), [&](const Change& change) {
        const int dice = std::min(change.amount, mostDice);
        const Count count{std::abs(dice)};
        const auto why = [&](Key key) { return table.why(change.effect.rule, key, count); };
        using enum house::Standing::Stage;
        switch (change.stage) {
        case To: return sheet.base(dice, why("dice.house"_say));
        case By:
            return dice > 0 ? sheet.bonus(dice, why("dice.more"_say))
                            : sheet.penalty(-dice, why("dice.fewer"_say));
        case AtLeast: return sheet.floor(dice, why("dice.house-least"_say));
        case AtMost: return sheet.limit(dice, why("dice.house-most"_say));
        }
    });
}

void addHouseLines(const Table& table, const Strike& strike, FaceSheet& sheet) {
    changeIgnores(table, Part::SwordsIgnored, strike, sheet.swords);
    eachChangeTo(table, Part::Faces, table.about(strike), [&](const Change& change) {
        for (const std::string& face : change.effect.stated.words("hit"))
            letHit(table, strike, *faceNamed(face), change.effect.rule, sheet);
    });
    // A face that one rule lets hit and another does not is a miss.
    eachChangeTo(table, Part::Faces, table.about(strike), [&](const Change& change) {
        for (const std::string& face : change.effect.stated.words("miss"))
            makeMiss(table, *faceNamed(face), change.effect.rule, sheet);
    });
}

void addHouseLines(const Table& table, const Strike& strike, FlagSheet& sheet) {
    changeIgnores(table, Part::FlagsIgnored, strike, sheet.flags);
}

void addHouseLines(const Table& table, PieceId piece, Allowance& allowance) {
    const house::Scope scope = table.about(piece);
    eachChangeTo(table, Part::Move, scope, [&](const Change& change) {
        const int before = allowance.move;
        allowance.move = std::min(change(before), mostMoved);
        // A piece that is slowed gets no farther by a charge or a march.
        if (allowance.move < before || change.stage == house::Standing::Stage::AtMost)
            for (int* hexes : {&allowance.charge, &allowance.march})
                *hexes = std::min(*hexes, change(*hexes));
    });
    allowance.moveAndAttack = withHouseLines(table, Part::MoveAndAttack, scope, allowance.moveAndAttack);
    allowance.moveAndFire = withHouseLines(table, Part::MoveAndFire, scope, allowance.moveAndFire);
    allowance.through = allowance.through || table.allows(house::Act::PassThrough, scope);
}

void addHouseLines(const Table& table, PieceId unit, Missiles& missiles) {
    eachChangeTo(table, Part::Range, table.about(unit), [&](const Change& change) {
        const std::optional<int> dice = change.effect.stated.limit("dice");
        // Only a range that is stated outright gives missiles to a unit that has none.
        if (missiles.range > 0 || change.stage != house::Standing::Stage::By)
            missiles.range = std::min(change(missiles.range), longestRange);
        if (dice || change.stage == house::Standing::Stage::To)
            missiles = {missiles.range, dice, change.effect.rule};
    });
}

void addHouseLines(const Table& table, CardFigures& card) {
    eachChangeTo(table, Part::Orders, {.side = table.turn().side, .card = static_cast<int>(card.card)},
                 [&](const Change& change) {
                     card.count = std::min(change(card.count), CardFigures::anyNumber);
                     for (int& orders : card.sections)
                         if (orders > 0 && card.kind == CardFigures::Kind::Section)
                             orders = std::min(change(orders), CardFigures::anyNumber);
                 });
}

int withHouseLines(const Table& table, Part line, const house::Scope& scope, int value, RuleRef* rule) {
    eachChangeTo(table, line, scope, [&](const Change& change) {
        value = std::clamp(change(value), 0, line == Part::Worth ? mostBanners : mostMoved);
        if (rule != nullptr)
            *rule = change.effect.rule;
    });
    return value;
}

Refusal Table::houseRuling(Part stance, house::Act act, house::Scope scope) const {
    return house::objection(HouseWorld(*this), stance, act, scope);
}

} // namespace acies::ancients
