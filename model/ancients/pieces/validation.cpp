#include "model/ancients/pieces/validation.h"

#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/pieces/own_units.h"
#include "model/ancients/turn/set_up.h"
#include "model/house/survey.h"
#include "model/scenario/checker.h"
#include "model/scenario/where.h"

namespace acies::ancients {
namespace {

class BoardChecker : public Checker {
public:
    using Checker::Checker;

private:
    void checkPiece(const Army& army, const Piece& piece, bool isLeader) override {
        if (blocksNow(scenario(), piece) > startBlocks(scenario(), piece))
            error(piece.place, "piece.blocks"_say,
                  {blocksNow(scenario(), piece), startBlocks(scenario(), piece)}, piece.at);
        if (!piece.at || arrivesLater(piece) || house::isBroughtOn(scenario(), piece))
            return;
        Occupants& there = m_occupants[*piece.at];
        if (const auto figures = figuresOf(scenario(), piece.type);
            figures && figures->traits.has(Trait::Object)) {
            if (std::exchange(there.object, true))
                error(piece.place, "piece.two-objects"_say, {board().name(*piece.at)}, piece.at);
            return;
        }
        if (there.army != nullptr && there.army != &army)
            error(piece.place, "piece.both-armies"_say, {board().name(*piece.at)}, piece.at);
        else if (std::exchange(isLeader ? there.leader : there.unit, true))
            error(piece.place, isLeader ? "piece.two-leaders"_say : "piece.two-units"_say,
                  {board().name(*piece.at)}, piece.at);
        there.army = &army;
    }

    bool arrivesLater(const Piece& piece) const {
        return piece.details.has("group") &&
               std::ranges::any_of(scenario().rules, [&](const RuleSetting& rule) {
                   return rule.kind == "reinforcements" && rule.enabled &&
                          rule.parameters.text("group") == piece.details.text("group");
               });
    }

    void checkWhole() override {
        for (const Problems& faults : {faultsInOwnUnits(scenario()), house::tooManyParts(scenario())})
            for (const Problem& fault : faults)
                report(fault);
        if (!isSound())
            return;
        const Rules rules(scenario(), {});
        for (const Problem& problem : rules.problems)
            report(problem);
        const Table table(rules, rules.start);
        for (const PieceId id : table.pieces())
            checkStanding(table, id, *scenario().piece(id.index()));
        if (isSound() && !hasRoomToSetUp(table))
            error(scenario().armies[0].place, "set-up.too-small"_say);
    }

    void checkStanding(const Table& table, PieceId id, const Piece& piece) {
        const Roster& facts = table.rules.facts(id);
        if (!facts.at) {
            if (facts.setUp.empty() && !facts.arrives)
                error(piece.place, "piece.nowhere"_say);
        } else if (const Terrain& terrain = table.terrain(facts.at); table.is(id, terrain.barred)) {
            error(piece.place, "piece.impassable"_say, {board().name(facts.at), terrain.id}, piece.at);
        } else if (!facts.setUp.empty() && !facts.setUp[facts.at.index()]) {
            report(
                {Severity::Warning, piece.place, "piece.outside-zone"_say, {board().name(facts.at)}, piece.at});
        }
    }

    struct Occupants {
        const Army* army = nullptr;
        bool unit = false;
        bool leader = false;
        bool object = false;
    };
    std::map<Hex, Occupants> m_occupants;
};

} // namespace

Problems validate(const Scenario& scenario) {
    return BoardChecker(scenario, catalogue()).check();
}

Problems advise(const Scenario& scenario) {
    const bool otherBanners =
        house::states(scenario, house::Part::Award) || house::states(scenario, house::Part::Worth) ||
        std::ranges::any_of(scenario.rules, [](const RuleSetting& rule) {
            const RuleDeclaration* declaration = catalogue().rule(rule.kind);
            return rule.enabled && declaration != nullptr &&
                   (findField(declaration->parameters, "banners") != nullptr || rule.kind == "returning-units");
        });
    Problems found = rulesWithNoPlace(scenario, catalogue());
    for (const Side side : bothSides) {
        const Army& army = scenario.armies[side.index()];
        const Army& enemy = scenario.armies[other(side).index()];
        const auto goal = withDefaults(army.council, catalogue().armyFields).limit("banners");
        const int targets = static_cast<int>(enemy.units.size() + enemy.leaders.size());
        if (army.units.empty())
            found.push_back({Severity::Warning, army.place, "army.empty"_say, {army.title()}});
        else if (goal > targets && !enemy.units.empty() && !otherBanners)
            found.push_back(
                {Severity::Warning, army.place, "army.cannot-win"_say, {army.title(), *goal, targets}});
    }
    return found;
}

} // namespace acies::ancients
