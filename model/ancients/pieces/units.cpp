#include "model/ancients/pieces/units.h"

namespace acies::ancients {
namespace {

using T = UnitType;
using E = Evades;
using M = Momentum;
using enum Face;
constexpr int everySword = 99;

// clang-format off
constexpr std::array<UnitFigures, 19> rulebookUnits{{
//                                                      bordered       blocks, move, to battle, range | dice: attack, back, elephant's | swords: hit, ignored
{T::LightInfantry,     "light-infantry",     "LI",   Green,  false, Arm::Foot,     4, 2, 2, 2,  2, 2, 2,  false, 0, E::Anyone,            2, M::BonusWithLeader},
{T::LightBow,          "light-bow",          "LB",   Green,  false, Arm::Foot,     4, 2, 2, 3,  2, 2, 2,  false, 0, E::Anyone,            2, M::BonusWithLeader},
{T::LightSling,        "light-sling",        "LS",   Green,  false, Arm::Foot,     4, 2, 2, 3,  2, 2, 2,  false, 0, E::Anyone,            2, M::BonusWithLeader},
{T::Auxilia,           "auxilia",            "AX",   Green,  true,  Arm::Foot,     4, 2, 1, 2,  3, 3, 3,  true,  0, E::Never,             1, M::BonusWithLeader},
{T::MediumInfantry,    "medium-infantry",    "MI",   Blue,   false, Arm::Foot,     4, 1, 1, 0,  4, 4, 4,  true,  0, E::Never,             1, M::BonusWithLeader, {Trait::HinderedByForest}},
{T::Warriors,          "warriors",           "WA",   Blue,   true,  Arm::Foot,     4, 1, 1, 0,  3, 3, 3,  true,  0, E::Never,             2, M::Bonus, {Trait::StrongWhenFull, Trait::Charges}},
{T::HeavyInfantry,     "heavy-infantry",     "HI",   Red,    false, Arm::Foot,     4, 1, 1, 0,  5, 5, 5,  true,  0, E::Never,             1, M::BonusWithLeader, {Trait::HinderedByForest}},
{T::HeavyWarMachine,   "heavy-war-machine",  "HWM",  Red,    false, Arm::Foot,     2, 1, 0, 6,  2, 2, 2,  false, 0, E::Anyone,            1, M::None, {Trait::WarMachine, Trait::HinderedByForest}},
{T::LightCavalry,      "light-cavalry",      "LC",   Green,  false, Arm::Cavalry,  3, 4, 4, 2,  2, 2, 2,  false, 0, E::Anyone,            4, M::BonusAndExtraHex, {Trait::HinderedByForest}},
{T::LightBowCavalry,   "light-bow-cavalry",  "LBC",  Green,  false, Arm::Cavalry,  3, 4, 4, 3,  2, 2, 2,  false, 0, E::Anyone,            4, M::BonusAndExtraHex, {Trait::HinderedByForest}},
{T::MediumCavalry,     "medium-cavalry",     "MC",   Blue,   false, Arm::Cavalry,  3, 3, 3, 0,  3, 3, 3,  true,  0, E::FootAndRedMounted, 3, M::BonusAndExtraHex, {Trait::HinderedByForest}},
{T::HeavyCavalry,      "heavy-cavalry",      "HC",   Red,    false, Arm::Cavalry,  3, 2, 2, 0,  4, 4, 4,  true,  0, E::FootAndElephants,  2, M::BonusAndExtraHex, {Trait::HinderedByForest}},
{T::CataphractCavalry, "cataphract-cavalry", "HCC",  Red,    true,  Arm::Cavalry,  3, 2, 2, 0,  4, 4, 4,  true,  1, E::FootAndElephants,  2, M::BonusAndExtraHex, {Trait::HinderedByForest}},
{T::BarbarianChariot,  "barbarian-chariot",  "BCH",  Green,  true,  Arm::Chariot,  3, 3, 3, 0,  2, 2, 2,  true,  1, E::Anyone,            3, M::Bonus, {Trait::StrongWhenFull, Trait::HinderedByForest}},
{T::HeavyChariot,      "heavy-chariot",      "HCH",  Red,    false, Arm::Chariot,  2, 2, 2, 0,  4, 3, 3,  true,  1, E::FootAndElephants,  2, M::Bonus, {Trait::HinderedByForest}},
{T::Camel,             "camel",              "CAM",  Blue,   false, Arm::Camel,    3, 3, 3, 0,  3, 2, 3,  true,  0, E::FootAndRedMounted, 3, M::Bonus, {Trait::HinderedByForest}},
{T::CataphractCamel,   "cataphract-camel",   "CCAM", Blue,   true,  Arm::Camel,    3, 3, 3, 0,  3, 2, 3,  true,  1, E::FootAndRedMounted, 3, M::Bonus, {Trait::HinderedByForest}},
{T::Elephant,          "elephant",           "EL",   Red,    false, Arm::Elephant, 2, 2, 2, 0,  0, 0, 3,  true,  everySword, E::Never,    1, M::Bonus, {Trait::HinderedByForest}},
{T::Leader,            "leader",             "LDR",  Helmet, false, Arm::Leader,   1, 3, 3, 0,  0, 0, 1,  false, 0, E::Never,             0, M::None},
}};
// clang-format on

struct NamedGroup {
    const char* id;
    UnitTypes types;
};

constexpr std::array<NamedGroup, 10> namedGroups{{{"foot", groups::foot},
                                                  {"light-foot", groups::lightFoot},
                                                  {"mounted", groups::mounted},
                                                  {"cavalry", groups::cavalry},
                                                  {"chariots", groups::chariots},
                                                  {"horses", groups::horses},
                                                  {"red-mounted", groups::redMounted},
                                                  {"green", groups::green},
                                                  {"blue", groups::blue},
                                                  {"red", groups::red}}};

} // namespace

UnitType UnitTable::add(UnitFigures figures) {
    constexpr std::array arms{Trait::Foot,  Trait::Cavalry,  Trait::Chariot,
                              Trait::Camel, Trait::Elephant, Trait::Leader};
    constexpr std::array colours{Trait::Green, Trait::Blue, Trait::Red};
    if (m_rows.size() == decltype(UnitTypes::named)::capacity)
        throw std::length_error("too many unit types");
    figures.type = static_cast<UnitType>(m_rows.size());
    const Traits derived =
        Traits{Trait::Unit, Trait::LightFoot, Trait::RedMounted, Trait::Green, Trait::Blue, Trait::Red};
    figures.traits = figures.traits.without(derived);
    for (const Trait arm : arms)
        figures.traits.set(arm, arm == arms[indexOf(figures.arm)]);
    figures.symbol = figures.symbol != nullptr ? figures.symbol : figures.id;
    if (figures.traits.has(Trait::Object)) {
        figures.traits.set(Trait::Unit);
    } else if (figures.arm != Arm::Leader) {
        figures.traits = figures.traits | Traits{Trait::Unit, colours.at(indexOf(figures.colour))};
        figures.traits.set(Trait::LightFoot, figures.arm == Arm::Foot && figures.colour == Face::Green);
        figures.traits.set(Trait::RedMounted, figures.arm != Arm::Foot && figures.colour == Face::Red);
    }
    return m_rows.emplace_back(figures).type;
}

std::optional<UnitType> UnitTable::named(std::string_view id) const {
    for (const UnitFigures& figures : m_rows)
        if (figures.id == id && figures.arm != Arm::Leader)
            return figures.type;
    return std::nullopt;
}

std::vector<std::string> UnitTable::ids() const {
    std::vector<std::string> ids;
    for (const UnitFigures& figures : m_rows)
        if (figures.arm != Arm::Leader)
            ids.emplace_back(figures.id);
    return ids;
}

std::vector<std::string> UnitTable::words() const {
    std::vector<std::string> words = ids();
    for (const NamedGroup& group : namedGroups)
        words.emplace_back(group.id);
    return words;
}

UnitTypes UnitTable::allNamed(const std::vector<std::string>& words) const {
    UnitTypes types;
    for (const std::string& word : words) {
        if (const auto type = named(word))
            types.named.set(*type);
        for (const NamedGroup& group : namedGroups)
            if (group.id == word)
                types = types | group.types;
    }
    return types;
}

const UnitTable& standardUnits() {
    static const UnitTable table = [] {
        UnitTable made;
        for (const UnitFigures& figures : rulebookUnits)
            made.add(figures);
        return made;
    }();
    return table;
}

} // namespace acies::ancients
