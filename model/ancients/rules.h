// A scenario compiled for play. It never changes, so that every copy of a battle shares it.
#pragma once

#include "model/ancients/pieces/decks.h"
#include "model/ancients/pieces/going.h"
#include "model/ancients/pieces/terrain.h"
#include "model/ancients/special/specials.h"
#include "model/house/book.h"
#include "model/play/options.h"
#include "model/scenario/scenario.h"

#include <memory>

namespace acies::ancients {

/// What never changes about a piece.
struct Roster {
    /// Unique in the battle: the author's, a leader's name, or else made from the army's.
    std::string id;
    std::string name;
    std::string force;
    std::string tag;
    std::string group;
    /// The scenario's hex, which for a piece that is set up freely is a suggestion.
    Cell at;
    /// Where it may be set up; empty if its hex is fixed.
    std::vector<bool> setUp;
    int setUpOrder = 0;
    /// A leader must start with one of these, if there are any.
    UnitTypes startsWith;
    /// It waits off the board for a rule to bring it on.
    bool arrives = false;
};

struct HexFacts {
    /// An index into Rules::terrain.
    int terrain = 0;
    bool hill = false;
    int level = 0;
    Directions sides;
    /// Hexes of one connected hill, or of one wall, share a number; 0 for others.
    int hillNumber = 0;
    int wallNumber = 0;
};

struct Rules {
    /// The scenario must be free of errors.
    Rules(Scenario source, PlayOptions how, UnitTable types = standardUnits(),
          const CardTable& deck = standardCards());

    Scenario scenario;
    PlayOptions options;
    Board board;
    std::array<Edge, 2> edges;
    UnitTable unitTypes;
    CardTable cards;
    /// Those that a side can play as its turn's only card.
    Cards armyCards;
    /// By card, so that a prompt need not measure its name.
    std::array<Term, mostCards + 1> cardTerms;
    std::optional<Epic> epic;
    std::vector<Terrain> terrain;
    Going going;
    std::vector<HexFacts> hexes;
    /// On the map as it is at the start.
    bool hasMarsh = false;
    std::vector<Roster> roster;
    /// For any piece that the referee adds.
    Roster added;
    std::array<std::optional<int>, 2> goals;
    /// Heights take the place of hills, for dice and for sight.
    bool levelsRule = false;
    bool advanceFromFord = true;
    /// In an order that does not depend on the file's.
    Specials specials;
    /// The house rules, and the kinds that are made of their parts.
    house::Book house;
    /// Whether there are any of either.
    bool hasSpecialRules = false;
    /// What they make a ruling depend on.
    EnumSet<Reads> reads;
    /// What each slot of State::memory is called in a saved battle.
    std::vector<std::string> memoryNames;
    State start;
    /// Special rules that contradict each other or can never work, and what each has laid down, with its index.
    Problems problems;
    std::map<std::string, std::pair<std::string, int>> stipulations;

    Edge edge(Side side) const { return edges[side.index()]; }
    /// Pieces that the referee adds have an empty entry.
    const Roster& facts(PieceId piece) const {
        return piece.index() < std::ssize(roster) ? roster[piece.index()] : added;
    }
    std::string idOf(PieceId piece) const;
    /// The index of a kind in `terrain`; 0, clear ground, for any other word.
    int terrainIndex(std::string_view kind) const;
};

} // namespace acies::ancients
