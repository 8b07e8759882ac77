#include "model/ancients/units.h"

namespace acies::ancients {
namespace {

using T = UnitType;
using E = Evades;
using M = Momentum;
using enum Face;
constexpr int everySword = 99;

// clang-format off
constexpr std::array<UnitFigures, 19> table{{
//                                                      bordered       blocks, move, to battle, range | dice: attack, back, elephant's | swords: hit, ignored
{T::LightInfantry,     "light-infantry",     "LI",   Green,  false, Arm::Foot,     4, 2, 2, 2,  2, 2, 2,  false, 0, E::Anyone,            2, M::BonusWithLeader},
{T::LightBow,          "light-bow",          "LB",   Green,  false, Arm::Foot,     4, 2, 2, 3,  2, 2, 2,  false, 0, E::Anyone,            2, M::BonusWithLeader},
{T::LightSling,        "light-sling",        "LS",   Green,  false, Arm::Foot,     4, 2, 2, 3,  2, 2, 2,  false, 0, E::Anyone,            2, M::BonusWithLeader},
{T::Auxilia,           "auxilia",            "AX",   Green,  true,  Arm::Foot,     4, 2, 1, 2,  3, 3, 3,  true,  0, E::Never,             1, M::BonusWithLeader},
{T::MediumInfantry,    "medium-infantry",    "MI",   Blue,   false, Arm::Foot,     4, 1, 1, 0,  4, 4, 4,  true,  0, E::Never,             1, M::BonusWithLeader},
{T::Warriors,          "warriors",           "WA",   Blue,   true,  Arm::Foot,     4, 1, 1, 0,  3, 3, 3,  true,  0, E::Never,             2, M::Bonus},
{T::HeavyInfantry,     "heavy-infantry",     "HI",   Red,    false, Arm::Foot,     4, 1, 1, 0,  5, 5, 5,  true,  0, E::Never,             1, M::BonusWithLeader},
{T::HeavyWarMachine,   "heavy-war-machine",  "HWM",  Red,    false, Arm::Foot,     2, 1, 0, 6,  2, 2, 2,  false, 0, E::Anyone,            1, M::None},
{T::LightCavalry,      "light-cavalry",      "LC",   Green,  false, Arm::Cavalry,  3, 4, 4, 2,  2, 2, 2,  false, 0, E::Anyone,            4, M::BonusAndExtraHex},
{T::LightBowCavalry,   "light-bow-cavalry",  "LBC",  Green,  false, Arm::Cavalry,  3, 4, 4, 3,  2, 2, 2,  false, 0, E::Anyone,            4, M::BonusAndExtraHex},
{T::MediumCavalry,     "medium-cavalry",     "MC",   Blue,   false, Arm::Cavalry,  3, 3, 3, 0,  3, 3, 3,  true,  0, E::FootAndRedMounted, 3, M::BonusAndExtraHex},
{T::HeavyCavalry,      "heavy-cavalry",      "HC",   Red,    false, Arm::Cavalry,  3, 2, 2, 0,  4, 4, 4,  true,  0, E::FootAndElephants,  2, M::BonusAndExtraHex},
{T::CataphractCavalry, "cataphract-cavalry", "HCC",  Red,    true,  Arm::Cavalry,  3, 2, 2, 0,  4, 4, 4,  true,  1, E::FootAndElephants,  2, M::BonusAndExtraHex},
{T::BarbarianChariot,  "barbarian-chariot",  "BCH",  Green,  true,  Arm::Chariot,  3, 3, 3, 0,  2, 2, 2,  true,  1, E::Anyone,            3, M::Bonus},
{T::HeavyChariot,      "heavy-chariot",      "HCH",  Red,    false, Arm::Chariot,  2, 2, 2, 0,  4, 3, 3,  true,  1, E::FootAndElephants,  2, M::Bonus},
{T::Camel,             "camel",              "CAM",  Blue,   false, Arm::Camel,    3, 3, 3, 0,  3, 2, 3,  true,  0, E::FootAndRedMounted, 3, M::Bonus},
{T::CataphractCamel,   "cataphract-camel",   "CCAM", Blue,   true,  Arm::Camel,    3, 3, 3, 0,  3, 2, 3,  true,  1, E::FootAndRedMounted, 3, M::Bonus},
{T::Elephant,          "elephant",           "EL",   Red,    false, Arm::Elephant, 2, 2, 2, 0,  0, 0, 3,  true,  everySword, E::Never,    1, M::Bonus},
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

const UnitFigures& figuresOf(UnitType type) {
    return table[indexOf(type)];
}

std::span<const UnitFigures> unitTable() {
    return std::span(table).first(indexOf(UnitType::Leader));
}

std::optional<UnitType> unitTypeNamed(std::string_view id) {
    for (const UnitFigures& figures : unitTable())
        if (figures.id == id)
            return figures.type;
    return std::nullopt;
}

std::vector<std::string> unitWords() {
    std::vector<std::string> words;
    for (const UnitFigures& figures : unitTable())
        words.emplace_back(figures.id);
    for (const NamedGroup& group : namedGroups)
        words.emplace_back(group.id);
    return words;
}

UnitTypes typesNamed(const std::vector<std::string>& words) {
    UnitTypes types;
    for (const std::string& word : words) {
        if (const auto type = unitTypeNamed(word))
            types.set(*type);
        for (const NamedGroup& group : namedGroups)
            if (group.id == word)
                types = types | group.types;
    }
    return types;
}

} // namespace acies::ancients
