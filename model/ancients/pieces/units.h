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

/// A row of a UnitTable. These are the rulebook's, and any further ones come after them.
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

/// What rules go by, so that a new type takes part in them with no new code.
enum class Trait : std::uint8_t {
    // These follow from a type's arm and colour.
    Unit,
    Leader,
    Foot,
    Cavalry,
    Chariot,
    Camel,
    Elephant,
    Green,
    Blue,
    Red,
    LightFoot,
    RedMounted,
    // A type states these.
    WarMachine,
    /// It has a die and a flag more at full strength (unit.fullstrength).
    StrongWhenFull,
    /// unit.charge
    Charges,
    /// It may not battle in the turn in which it enters a forest.
    HinderedByForest,
    /// It stands in a hex beside any unit, and never battles. It has no colour, but moves as its arm does.
    Object
};
inline constexpr std::size_t traitCount = indexOf(Trait::Object) + 1;
using Traits = EnumSet<Trait>;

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
    Traits traits;
    /// The figure on its blocks; by default that of its own id.
    const char* symbol = nullptr;
};

/// The types that have any of some traits, and some more by name.
struct UnitTypes {
    Traits traits;
    EnumSet<UnitType, std::uint64_t> named;

    constexpr bool has(const UnitFigures& figures) const {
        return (((traits & figures.traits).bits()) | (named.bits() >> indexOf(figures.type) & 1U)) != 0;
    }
    constexpr bool empty() const { return traits.empty() && named.empty(); }
    constexpr UnitTypes operator|(UnitTypes other) const {
        return {traits | other.traits, named | other.named};
    }
    bool operator==(const UnitTypes&) const = default;
};

namespace groups {
inline constexpr UnitTypes units{{Trait::Unit}};
inline constexpr UnitTypes leaders{{Trait::Leader}};
inline constexpr UnitTypes foot{{Trait::Foot}};
inline constexpr UnitTypes lightFoot{{Trait::LightFoot}};
inline constexpr UnitTypes cavalry{{Trait::Cavalry}};
inline constexpr UnitTypes chariots{{Trait::Chariot}};
inline constexpr UnitTypes camels{{Trait::Camel}};
inline constexpr UnitTypes elephants{{Trait::Elephant}};
inline constexpr UnitTypes warMachines{{Trait::WarMachine}};
inline constexpr UnitTypes redMounted{{Trait::RedMounted}};
inline constexpr UnitTypes green{{Trait::Green}};
inline constexpr UnitTypes blue{{Trait::Blue}};
inline constexpr UnitTypes red{{Trait::Red}};
inline constexpr UnitTypes strongWhenFull{{Trait::StrongWhenFull}};
inline constexpr UnitTypes hinderedByForest{{Trait::HinderedByForest}};
inline constexpr UnitTypes everyone = units | leaders;
inline constexpr UnitTypes horses = cavalry | chariots;
inline constexpr UnitTypes mounted = horses | camels | elephants;
} // namespace groups

/// The types of one battle, with the leader among them.
class UnitTable {
public:
    /// Gives the row its `type`, and the traits that follow from its arm and colour. It throws if a set of
    /// types could not hold one more.
    UnitType add(UnitFigures figures);

    const UnitFigures& operator[](UnitType type) const { return m_rows[indexOf(type)]; }
    auto begin() const { return m_rows.begin(); }
    auto end() const { return m_rows.end(); }
    std::size_t size() const { return m_rows.size(); }

    /// Nothing for the leader, who is no unit.
    std::optional<UnitType> named(std::string_view id) const;
    /// The id of each type of unit.
    std::vector<std::string> ids() const;
    /// The words that name types in a special rule: each id, then each group's.
    std::vector<std::string> words() const;
    UnitTypes allNamed(const std::vector<std::string>& words) const;

private:
    std::vector<UnitFigures> m_rows;
};

/// The rulebook's. Rules code reads the battle's own, Rules::unitTypes.
const UnitTable& standardUnits();

} // namespace acies::ancients
