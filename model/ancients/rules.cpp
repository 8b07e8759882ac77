#include "model/ancients/rules.h"

#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/pieces/own_units.h"
#include "model/ancients/special/house_world.h"
#include "model/ancients/special/rule_source.h"
#include "model/scenario/rule_order.h"

namespace acies::ancients {
namespace {

PieceState stateOf(const UnitTable& types, const Piece& piece, Side side) {
    PieceState state{.side = side, .type = types.named(piece.type).value_or(UnitType::Leader)};
    state.isObject = types[state.type].traits.has(Trait::Object);
    state.startBlocks = piece.details.limit("start-blocks").value_or(types[state.type].blocks);
    state.blocks = piece.details.limit("blocks").value_or(state.startBlocks);
    state.moved = piece.details.number("moved");
    for (const Mark status : statuses)
        state.marks.set(status,
                        std::ranges::count(piece.details.words("status"), markIds[indexOf(status)]) > 0);
    return state;
}

void enlist(Rules& rules, const Piece& piece, Side side, std::string id) {
    Roster facts{.id = std::move(id),
                 .name = piece.name,
                 .force = piece.details.text("force"),
                 .tag = piece.details.text("tag"),
                 .group = piece.details.text("group"),
                 .at = piece.at ? rules.board.cell(*piece.at) : Cell(),
                 .startsWith = rules.unitTypes.allNamed(piece.details.words("starts-with"))};
    for (const Group& group : rules.scenario.armies[side.index()].groups) {
        if (group.id != facts.group || !group.details.has("set-up"))
            continue;
        facts.setUp = cellsWhere(group.details.record("set-up"), rules);
        facts.setUpOrder = group.details.limit("order").value_or(1);
    }
    rules.roster.push_back(std::move(facts));
    rules.start.pieces.push_back(stateOf(rules.unitTypes, piece, side));
}

void buildSpecials(Rules& rules, house::Compiler& compiler, bool shapingTerrain) {
    for (const RuleKind& kind : ruleKinds()) {
        if (kind.addsTerrain != shapingTerrain)
            continue;
        for (const auto& [index, name] :
             rulesOfKind(rules.scenario, kind.declaration.id.text(), shapingTerrain)) {
            RuleSource source(rules, compiler, kind.declaration, index, name);
            kind.build(source);
            rules.reads = rules.reads | kind.reads;
        }
    }
}

template <class Belongs>
void numberAreas(Rules& rules, int HexFacts::* number, Belongs belongs) {
    for (int first = 0; first < rules.board.size(); ++first) {
        std::vector<Cell> open{Cell(first)};
        while (!open.empty()) {
            const Cell cell = open.back();
            open.pop_back();
            if (!cell || rules.hexes[cell.index()].*number != 0 || !belongs(rules.hexes[cell.index()]))
                continue;
            rules.hexes[cell.index()].*number = first + 1;
            open.insert(open.end(), rules.board.neighbours(cell).begin(), rules.board.neighbours(cell).end());
        }
    }
}

void standPieces(Rules& rules) {
    for (int index = 0; index < std::ssize(rules.roster); ++index) {
        Roster& facts = rules.roster[index];
        PieceState& piece = rules.start.pieces[index];
        // A ruling is about pieces that have arrived.
        facts.arrives =
            facts.arrives || (rules.house.waits(index) && (!facts.at || rules.options.depth != Depth::Ruling));
        if (!facts.at || facts.arrives || (!facts.setUp.empty() && rules.options.depth == Depth::Strict))
            continue;
        piece.fate = Fate::Active;
        piece.at = facts.at;
        piece.began = piece.moved == 0 ? facts.at : Cell();
    }
    rules.start.reindex(rules);
}

} // namespace

Rules::Rules(Scenario source, PlayOptions how, UnitTable types, const CardTable& deck)
    : scenario(std::move(source)),
      options(how),
      board(scenario.map.board),
      edges{scenario.armies[0].edge, scenario.armies[1].edge},
      unitTypes(withOwnUnits(std::move(types), scenario)),
      cards(deckOf(scenario, deck)),
      epic(epicOf(scenario)),
      terrain(baseTerrain()) {
    house::Compiler compiler(scenario, board, houseLanguage(), houseMeanings(*this), house, problems);
    buildSpecials(*this, compiler, true);
    start.isStrict = options.depth == Depth::Strict;
    start.hexes = HexStates(board);
    for (const Hex hex : board.hexes()) {
        const Ground& ground = scenario.map.at(hex);
        hexes.push_back(
            {terrainIndex(ground.kind), ground.hill, ground.level, protectedSides(board, hex, ground)});
    }
    const std::vector<std::string> ids = pieceIds(scenario);
    for (const Side side : bothSides) {
        const Army& army = scenario.armies[side.index()];
        for (const auto* pieces : {&army.units, &army.leaders})
            for (const Piece& piece : *pieces)
                enlist(*this, piece, side, ids[roster.size()]);
        const Settings council = withDefaults(army.council, catalogue().armyFields);
        goals[side.index()] = council.limit("banners");
        start.armies[side.index()].command = council.number("command");
    }
    advanceFromFord = scenario.settings.text("advance-from-ford") != "if-unmoved";
    buildSpecials(*this, compiler, false);
    compiler.finish();
    hasSpecialRules = !specials.empty() || !house.empty();
    numberAreas(*this, &HexFacts::hillNumber, [](const HexFacts& hex) { return hex.hill; });
    numberAreas(*this, &HexFacts::wallNumber,
                [this](const HexFacts& hex) { return terrain[hex.terrain].wall; });
    for (std::size_t card = 0; card <= mostCards; ++card)
        cardTerms[card] = cards[static_cast<Card>(card)].term();
    for (const CardFigures& figures : cards)
        armyCards.set(figures.card, figures.copies > 0 && figures.mayGoTo({}));
    for (int index = 0; index < board.size(); ++index)
        start.hexes[Cell(index)].terrain = hexes[index].terrain;
    hasMarsh = std::ranges::any_of(hexes, [this](const HexFacts& hex) { return terrain[hex.terrain].marsh; });
    going = Going(board, start.hexes, unitTypes, terrain);
    standPieces(*this);
    start.memory.resize(memoryNames.size());
    start.turn.side = Side(scenario.firstArmy());
    start.deck.pileSize = cards.deckSize();
    if (options.trackDeck)
        for (const CardFigures& figures : cards)
            start.deck.pile[indexOf(figures.card)] = static_cast<std::uint8_t>(figures.copies);
}

std::string Rules::idOf(PieceId piece) const {
    if (piece.index() < std::ssize(roster))
        return roster[piece.index()].id;
    std::string id = "added-" + std::to_string(piece.index() - std::ssize(roster) + 1);
    while (std::ranges::count(roster, id, &Roster::id) > 0)
        id += '+';
    return id;
}

int Rules::terrainIndex(std::string_view kind) const {
    const auto found = std::ranges::find(terrain, kind, &Terrain::id);
    return found == terrain.end() ? 0 : static_cast<int>(found - terrain.begin());
}

} // namespace acies::ancients
