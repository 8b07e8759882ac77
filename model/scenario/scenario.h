// What an author writes, as a value. A game system's catalogue says which words and settings it may hold.
#pragma once

#include "model/hex/board.h"
#include "model/scenario/settings.h"

#include <map>

namespace acies {

inline constexpr int mostHexes = 10000;
inline constexpr int mostPieces = 2000;

enum class Road : std::uint8_t { None, Dirt, Roman };
inline constexpr std::array roadIds{"none", "dirt", "roman"};

/// What lies in one hex.
struct Ground {
    bool hill = false;
    /// A terrain kind other than hill; empty for none.
    std::string kind;
    int level = 0;
    /// A rampart's protected sides, if stated. See protectedSides().
    Directions sides;
    /// It runs on to each neighbour that has one too.
    Road road = Road::None;
    /// The sides that a stream runs along. Either hex of a side may state it.
    Directions streams;
    /// A name to letter on the map.
    std::string label;

    bool operator==(const Ground&) const = default;
};

inline constexpr int highestLevel = 9;

struct Map {
    BoardShape board;
    /// Holds no entry for plain ground at level 0.
    std::map<Hex, Ground> ground;

    const Ground& at(Hex hex) const;
    void set(Hex hex, const Ground& value);
    bool operator==(const Map&) const = default;
};

/// The stated sides, or else the two that face the farther edge (the bottom, from the middle row).
Directions protectedSides(const Board& board, Hex hex, const Ground& ground);

/// One unit or one leader.
struct Piece {
    /// Empty for a leader.
    std::string type;
    /// As stated; may be empty.
    std::string id;
    std::string name;
    /// None for a piece of a group that is set up freely or arrives later. Where the group is set up
    /// freely, a hex here is the author's suggestion.
    std::optional<Hex> at;
    /// By the catalogue's unitFields or leaderFields.
    Settings details;
    Place place;
    /// The other hex of a two-hex unit, which comes after `at`.
    std::optional<Hex> second;

    bool operator==(const Piece&) const = default;
};

/// Pieces that set up together, arrive together or share a special rule. A piece names its group in `details`.
struct Group {
    std::string id;
    /// By the catalogue's groupFields.
    Settings details;
    Place place;

    const std::string& title() const { return details.text("name").empty() ? id : details.text("name"); }
    bool operator==(const Group&) const = default;
};

struct Army {
    std::string id;
    std::string name;
    Edge edge = Edge::Bottom;
    /// The war council, by the catalogue's armyFields.
    Settings council;
    std::vector<Group> groups;
    std::vector<Piece> units;
    std::vector<Piece> leaders;
    Place place;

    /// The name, or the id if it has none.
    const std::string& title() const { return name.empty() ? id : name; }
    bool operator==(const Army&) const = default;
};

/// A type of unit or object of the author's own.
struct OwnUnitType {
    std::string id;
    /// By the catalogue's unitTypeFields.
    Settings details;
    Place place;

    bool operator==(const OwnUnitType&) const = default;
};

struct Zone {
    std::string id;
    Hexes hexes;
    Place place;

    bool operator==(const Zone&) const = default;
};

/// One special rule, as an author has set it.
struct RuleSetting {
    /// The id of a RuleDeclaration.
    std::string kind;
    /// The author's own heading; may be empty.
    std::string name;
    /// A rule that is switched off keeps its parameters.
    bool enabled = true;
    Settings parameters;
    Place place;
    /// The author's own line for the sheet, which changes no ruling.
    std::string flavour;

    bool operator==(const RuleSetting&) const = default;
};

/// An author's texts in another language.
struct Translation {
    /// By the key of the text that each replaces: title, background and so on.
    std::map<std::string, std::string> texts;
    /// Names and short texts, by the words that each replaces.
    std::map<std::string, std::string> names;

    bool operator==(const Translation&) const = default;
};

struct Scenario {
    std::string system = "ancients";
    /// Which of its system's rule sets the battle starts with; empty for the usual one.
    std::string ruleset;
    std::string title;
    std::string date;
    std::string author;
    std::string background;
    /// The author's own words on winning, and any others. Neither changes a ruling.
    std::string victory;
    std::string notes;
    /// What in this battle is reconstructed rather than its designer's; empty if nothing is.
    std::string reconstruction;
    /// What `based-on` names. Whatever was taken over from there is already in this value.
    std::string basedOn;
    Map map;
    std::vector<Zone> zones;
    std::vector<OwnUnitType> unitTypes;
    std::array<Army, 2> armies;
    /// Readings of disputed rules, by the catalogue's settingFields.
    Settings settings;
    std::vector<RuleSetting> rules;
    /// By language code.
    std::map<std::string, Translation> translations;

    const Zone* zone(std::string_view id) const;
    /// The index of the army that moves first: the one marked `first`, or else the first listed.
    int firstArmy() const;
    /// By its place in the file: the first army's units, its leaders, then the second army's. Null past the
    /// end.
    const Piece* piece(int index) const;
    Piece* piece(int index) { return const_cast<Piece*>(std::as_const(*this).piece(index)); }
    bool operator==(const Scenario&) const = default;
};

/// The id of every piece, in the same order: the author's, a leader's name, or else one made from the army's.
std::vector<std::string> pieceIds(const Scenario& scenario);

} // namespace acies
