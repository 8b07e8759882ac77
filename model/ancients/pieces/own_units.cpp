#include "model/ancients/pieces/own_units.h"

#include "model/ancients/pieces/catalogue.h"

namespace acies::ancients {
namespace {

constexpr std::array evasionIds{"never", "anyone", "foot-and-red-mounted", "foot-and-elephants"};
constexpr std::array momentumIds{"none", "bonus-with-leader", "bonus", "bonus-and-extra-hex"};

std::size_t mostOwnUnits() {
    return decltype(UnitTypes::named)::capacity - standardUnits().size();
}

UnitFigures asObject(UnitFigures figures) {
    figures.traits = {Trait::Object};
    figures.blocks = 1;
    figures.move = figures.moveAndBattle = figures.range = 0;
    figures.symbol = furtherSymbols.front();
    return figures;
}

UnitFigures restated(UnitFigures figures, const OwnUnitType& own) {
    const Settings& stated = own.details;
    const auto take = [&stated](const char* key, int& figure) { figure = stated.limit(key).value_or(figure); };
    if (stated.flag("object") && !figures.traits.has(Trait::Object))
        figures = asObject(figures);
    figures.id = figures.code = own.id.c_str();
    figures.colour = faceNamed(stated.text("colour")).value_or(figures.colour);
    const bool battlesAfterAnyMove = figures.moveAndBattle == figures.move;
    take("move", figures.move);
    figures.moveAndBattle = std::min(
        figures.move,
        stated.limit("move-and-battle").value_or(battlesAfterAnyMove ? figures.move : figures.moveAndBattle));
    take("blocks", figures.blocks);
    take("range", figures.range);
    for (int* dice : {&figures.attackDice, &figures.battleBackDice, &figures.elephantDice})
        take("dice", *dice);
    take("battle-back-dice", figures.battleBackDice);
    take("retreat", figures.retreat);
    take("swords-ignored", figures.swordsIgnored);
    figures.hitsOnSwords = stated.has("hits-on-swords") ? stated.flag("hits-on-swords") : figures.hitsOnSwords;
    figures.bordered = stated.has("bordered") ? stated.flag("bordered") : figures.bordered;
    figures.evades = named<Evades>(evasionIds, stated.text("evades")).value_or(figures.evades);
    figures.momentum = named<Momentum>(momentumIds, stated.text("momentum")).value_or(figures.momentum);
    figures.symbol = stated.has("symbol") ? stated.text("symbol").c_str() : figures.symbol;
    return figures;
}

/// `left` runs out if types are like each other in a circle.
std::optional<UnitFigures> derived(const Scenario& scenario, std::string_view type, std::size_t left) {
    if (const auto known = standardUnits().named(type))
        return standardUnits()[*known];
    const auto own = std::ranges::find(scenario.unitTypes, type, &OwnUnitType::id);
    if (own == scenario.unitTypes.end() || left == 0)
        return std::nullopt;
    const auto like = derived(scenario, own->details.text("like"), left - 1);
    return like ? std::optional(restated(*like, *own)) : std::nullopt;
}

} // namespace

Fields ownUnitFields() {
    using namespace field;
    Words symbols = standardUnits().ids();
    symbols.insert(symbols.end(), furtherSymbols.begin(), furtherSymbols.end());
    const auto figure = [](const char* key, int least, int most) {
        return number(key, std::nullopt, least, most);
    };
    return {required(word("like", vocabulary::unitType)),
            text("name"),
            word("symbol", vocabulary::unit, symbols),
            word("colour", "face", {"green", "blue", "red"}),
            flag("bordered", std::nullopt),
            figure("blocks", 1, mostBlocks),
            figure("move", 0, 9),
            figure("move-and-battle", 0, 9),
            figure("range", 0, longestRange),
            figure("dice", 1, 12),
            figure("battle-back-dice", 1, 12),
            flag("hits-on-swords", std::nullopt),
            figure("swords-ignored", 0, 9),
            figure("retreat", 1, 9),
            word("evades", "evades", {evasionIds.begin(), evasionIds.end()}),
            word("momentum", "momentum", {momentumIds.begin(), momentumIds.end()}),
            flag("object")};
}

std::optional<UnitFigures> figuresOf(const Scenario& scenario, std::string_view type) {
    return derived(scenario, type, mostOwnUnits());
}

UnitTable withOwnUnits(UnitTable types, const Scenario& scenario) {
    for (const OwnUnitType& own : scenario.unitTypes)
        if (const auto figures = figuresOf(scenario, own.id);
            figures && !types.named(own.id) && types.size() < decltype(UnitTypes::named)::capacity)
            types.add(*figures);
    return types;
}

std::string lookWord(const Scenario& scenario, std::string_view type) {
    const auto figures = standardUnits().named(type) ? std::nullopt : figuresOf(scenario, type);
    if (!figures)
        return std::string(type);
    return std::string(figures->symbol) + ':' + idOf(figures->colour) + (figures->bordered ? ":1" : ":0") +
           (figures->traits.has(Trait::Object) ? ":1:" : ":0:") + std::to_string(figures->blocks) + ':' +
           std::string(type);
}

Problems faultsInOwnUnits(const Scenario& scenario) {
    if (scenario.unitTypes.size() > mostOwnUnits())
        return {{Severity::Error,
                 scenario.unitTypes.back().place,
                 "limit.unit-types"_say,
                 {static_cast<int>(mostOwnUnits())}}};
    Words taken = standardUnits().words();
    taken.insert(taken.end(), {"leader", "leaders", "everyone", "no-one"});
    Problems found;
    for (const OwnUnitType& own : scenario.unitTypes) {
        if (holds(taken, own.id))
            found.push_back({Severity::Error, own.place, "unit-type.taken"_say, {own.id}});
        else if (!figuresOf(scenario, own.id))
            found.push_back({Severity::Error, own.place, "unit-type.circle"_say, {own.id}});
    }
    return found;
}

} // namespace acies::ancients
