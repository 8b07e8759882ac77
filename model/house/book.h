// A battle's house rules, compiled.
#pragma once

#include "model/base/seldom.h"
#include "model/house/memory.h"
#include "model/house/parts.h"

#include <memory>

namespace acies::house {

/// What the parts of a clause are talking about.
struct Scope {
    /// The army whose moment it is.
    Side side;
    /// The piece that was named last.
    PieceId piece;
    PieceId opponent;
    Cell hex;
    Cell from;
    /// An index into Dialect::rolls.
    Small strike = -1;
    /// One that is about to be played, in place of the one in play.
    Small card = -1;
    /// The piece that the moment itself is about.
    PieceId actor;
    Faces faces;
    Small die;
    Section section = Section::Centre;
};

struct Party {
    enum class Kind : std::uint8_t { Unstated, Own, Enemy, Named };

    Kind kind = Kind::Unstated;
    Side named;

    /// None if it is unstated.
    Side in(const Scope& scope) const {
        return kind == Kind::Own ? scope.side : kind == Kind::Enemy ? other(scope.side) : named;
    }
};

enum class Sort : std::uint8_t { Unit, Leader, Object };
struct Where;

/// Pieces. Every part that is stated must hold.
struct Who {
    PieceId Scope::* the = nullptr;
    Party army;
    EnumSet<Sort> sorts;
    /// One bit for each type.
    std::uint64_t types = ~std::uint64_t{0};
    /// By piece: those whose name, group, force and tag fit. Empty if none of these is stated.
    std::vector<bool> named;
    std::optional<std::vector<PieceId>> with;
    std::optional<std::vector<PieceId>> near;
    EnumSet<Status> statuses;
    int marker = -1;
    std::shared_ptr<const Where> in;
    int reach = 0;
    std::shared_ptr<const Who> within;
    std::shared_ptr<const Who> except;
};

/// Hexes. Every part that is stated must hold.
struct Where {
    enum class Spot : std::uint8_t { Hex, Beside, Ahead, Behind, Anywhere };

    /// By cell: those that fit whatever happens in the battle.
    std::vector<bool> cells;
    Words terrain;
    Spot the = Spot::Anywhere;
    Sections sections;
    bool inPickedSection = false;
    Party baseline;
    std::optional<bool> isEmpty;
    std::shared_ptr<const Who> holding;
    int marker = -1;
    std::shared_ptr<const Where> except;
};

/// A condition or a quantity.
struct Test {
    Part part = Part::All;
    Party army;
    std::shared_ptr<const Who> who;
    std::shared_ptr<const Where> where;
    std::shared_ptr<const Where> beyond;
    /// One bit for each card, face or kind of roll.
    std::uint64_t members = 0;
    /// The face that hits the piece counts too.
    bool ownColour = false;
    int name = -1;
    int least = -mostCount;
    int most = mostCount;
    /// The conditions that it joins, or the quantity that it must exceed.
    std::vector<Test> inner;
};
using Tests = std::vector<Test>;

/// A line, a permission, an effect or the head of a clause. The others are named by their place in the book.
struct Effect {
    static constexpr int none = -1;
    struct Option {
        std::string label;
        int body = none;
    };

    Part part = Part::Clause;
    RuleRef rule;
    /// As stated, with the defaults.
    Settings stated;
    Party army;
    std::shared_ptr<const Who> who;
    std::shared_ptr<const Where> where;
    Tests tests;
    std::optional<Test> forEach;
    /// A counter or marker; for a clause, the first of its two counts of uses.
    int name = -1;
    int next = none;
    int body = none;
    int otherwise = none;
    std::vector<Option> options;
};

/// One change that a clause makes to a line, or one act that it rules on.
struct Standing {
    /// The order in which changes are made.
    enum class Stage : std::uint8_t { To, By, AtLeast, AtMost };

    int clause = 0;
    int effect = 0;
    Stage stage = Stage::To;
    /// For a permission, the Act.
    int amount = 0;
};

struct Name {
    enum class Kind : std::uint8_t { Counter, Marker, Uses, UsesThisTurn };

    std::string text;
    Kind kind = Kind::Counter;
    /// The first rule that sets it; it has no id if none does.
    RuleRef rule;
    /// What it is kept for.
    EnumSet<Slot::Holder> holders;
};

struct Book {
    std::vector<Effect> effects;
    std::vector<Name> names;
    /// The first clause of each moment, which leads on to the others.
    std::array<int, whenIds.size()> first = [] {
        std::array<int, whenIds.size()> made{};
        made.fill(Effect::none);
        return made;
    }();
    std::vector<int> actions;
    /// By Part, in the order of their stages.
    std::array<std::vector<Standing>, indexOf(Part::Roll)> standing;
    std::array<EnumSet<Act>, 3> acts;
    /// By piece: it waits off the board for a rule to bring it on. Empty if none does.
    std::vector<bool> waiting;
    /// Some condition goes by how much a piece has lost.
    bool readsStrength = false;

    bool empty() const { return usually(effects.empty()); }
    bool heeds(When when) const { return seldom(first[indexOf(when)] != Effect::none); }
    bool changes(Part line) const { return seldom(!standing[indexOf(line)].empty()); }
    bool rulesOn(Part stance, Act act) const {
        return seldom(acts[indexOf(stance) - indexOf(Part::Allow)].has(act));
    }
    bool waits(int piece) const { return piece < std::ssize(waiting) && waiting[piece]; }
    bool has(Part part) const { return std::ranges::find(effects, part, &Effect::part) != effects.end(); }
};

} // namespace acies::house
