// The unit types and their groups (unit.table, unit.groups).
#pragma once

#include "model/base/enum_set.h"
#include "model/play/faces.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace acies::ancients {

enum class UnitType : std::uint8_t {
    LightInfantry,
    LightBow,
    LightSling,
    Auxilia,
    MediumInfantry,
    Warriors,
    HeavyInfantry,
    HeavyWarMachine,
    LightCavalry,
    LightBowCavalry,
    MediumCavalry,
    HeavyCavalry,
    CataphractCavalry,
    BarbarianChariot,
    HeavyChariot,
    Camel,
    CataphractCamel,
    Elephant,
    /// Not a unit. It is here so that one set can name units and leaders alike.
    Leader
};
using UnitTypes = EnumSet<UnitType>;

/// No missile reaches farther, whatever a special rule says.
inline constexpr int longestRange = 9;

enum class Arm : std::uint8_t { Foot, Cavalry, Chariot, Camel, Elephant, Leader };
enum class Evades : std::uint8_t { Never, Anyone, FootAndRedMounted, FootAndElephants };
/// What a unit may do after winning a close combat.
enum class Momentum : std::uint8_t { None, BonusWithLeader, Bonus, BonusAndExtraHex };

struct UnitFigures {
    UnitType type;
    const char* id;
    const char* code;
    /// The face that hits it.
    Face colour;
    bool bordered;
    Arm arm;
    int blocks;
    /// Hexes it may move at all, and hexes it may move and still battle.
    int move;
    int moveAndBattle;
    int range;
    int attackDice;
    int battleBackDice;
    /// What an elephant rolls against it (elephant.dice).
    int elephantDice;
    bool hitsOnSwords;
    int swordsIgnored;
    Evades evades;
    int retreat;
    Momentum momentum;
};

const UnitFigures& figuresOf(UnitType type);
/// Every type but Leader.
std::span<const UnitFigures> unitTable();
std::optional<UnitType> unitTypeNamed(std::string_view id);

namespace groups {
using enum UnitType;
inline constexpr UnitTypes units = UnitTypes::all().without({Leader});
inline constexpr UnitTypes lightFoot{LightInfantry, LightBow, LightSling, Auxilia};
inline constexpr UnitTypes foot =
    lightFoot | UnitTypes{MediumInfantry, Warriors, HeavyInfantry, HeavyWarMachine};
inline constexpr UnitTypes cavalry{LightCavalry, LightBowCavalry, MediumCavalry, HeavyCavalry,
                                   CataphractCavalry};
inline constexpr UnitTypes chariots{BarbarianChariot, HeavyChariot};
inline constexpr UnitTypes camels{Camel, CataphractCamel};
inline constexpr UnitTypes horses = cavalry | chariots;
inline constexpr UnitTypes mounted = horses | camels | UnitTypes{Elephant};
inline constexpr UnitTypes redMounted{HeavyCavalry, CataphractCavalry, HeavyChariot, Elephant};
inline constexpr UnitTypes green = lightFoot | UnitTypes{LightCavalry, LightBowCavalry, BarbarianChariot};
inline constexpr UnitTypes blue = camels | UnitTypes{MediumInfantry, Warriors, MediumCavalry};
inline constexpr UnitTypes red = redMounted | UnitTypes{HeavyInfantry, HeavyWarMachine};
inline constexpr UnitTypes strongWhenFull{Warriors, BarbarianChariot};
} // namespace groups

/// The words that name types in a special rule: each type's id, then each group's.
std::vector<std::string> unitWords();
UnitTypes typesNamed(const std::vector<std::string>& words);

} // namespace acies::ancients
