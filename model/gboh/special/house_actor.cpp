#include "model/gboh/special/house_actor.h"

#include "model/gboh/aids/overrides.h"
#include "model/gboh/turn/between_actions.h"
#include "model/house/frame_step.h"

namespace acies::gboh {
namespace {

using HouseStep = house::FrameStep<Table, Game, HouseWorld, HouseActor>;

int clauseOf(const Table& table, const Answer& answer) {
    return house::actionsOf(table.rules.house, table.rules.houseRules[answer.value].first)[answer.subject];
}

} // namespace

void Game::announce(house::When when, const house::Scope& scope) {
    if (when == house::When::TurnStart)
        house::beginTurn(rules.house, now.house);
    if (rules.house.heeds(when))
        then(HouseStep{house::opening(rules.house, when, scope)});
}

void HouseActor::then(const house::Frame& frame) {
    m_game.then(HouseStep{frame});
}

void HouseActor::affect(const house::Effect& effect, PieceId piece, int amount, Side army) {
    using enum house::Part;
    const RuleRef rule = effect.rule;
    PieceState& state = m_game.change(piece);
    if (effect.part == Hit && m_game.isUnit(piece)) {
        m_game.hit(piece, std::min(amount, m_game.tq(piece)), rule);
    } else if (effect.part == Heal && state.hits > 0 && amount > 0) {
        state.hits = std::max(0, state.hits - amount);
        m_game.say(Tone::Hit, rule, "gboh.override.hits"_say, Count{state.hits}, piece);
    } else if (effect.part == Eliminate) {
        m_game.eliminate(piece, rule);
    } else if (effect.part == Remove) {
        m_game.say(rule, "piece.exits"_say, piece);
        m_game.lift(piece);
    } else if (effect.part == HandOver && state.side != army && m_game.isUnit(piece)) {
        // A stack goes over together, and overruns any leader who was with it.
        for (const PieceId unit : m_game.stackOf(piece)) {
            m_game.say(Tone::Instruction, rule, "house.handed-over"_say, unit, army);
            m_game.change(unit).side = army;
        }
        m_game.overrun(army, m_game.cellsOf(piece));
    }
}

void HouseActor::place(const house::Effect& effect, PieceId piece, Cell cell) {
    const bool arrives = !m_game.onMap(piece);
    if (!arrives)
        m_game.say(effect.rule, "house.placed"_say, piece, cell);
    setDown(m_game, {.verb = Verb::Put, .piece = piece, .cell = cell});
    if (arrives)
        m_game.say(Tone::Instruction, effect.rule, "piece.arrives"_say, piece);
}

void HouseActor::layTerrain(const house::Effect& effect, Cell cell) {
    const Terrain terrain = *named<Terrain>(terrainIds, effect.stated.text("kind"));
    const auto standsThere = [&](PieceId piece) { return m_world.standsIn(piece, cell); };
    if (m_game.terrain(cell) == terrain ||
        (terrain >= Terrain::Village && std::ranges::any_of(m_game.pieces(), standsThere)))
        return;
    m_game.now.sites[cell.index()].terrain = terrain;
    m_game.now.sites[cell.index()].reconstructed = false;
    m_game.say(Tone::Instruction, effect.rule, "house.laid"_say, cell, terrain);
}

void HouseActor::award(Side side, int amount, RuleRef rule) {
    Small& points = m_game.now.routPoints[side.index()];
    points = std::clamp(points + amount, 0, house::mostCount);
    m_game.say(Tone::Result, rule, "gboh.override.rout-points"_say, Count{points}, side);
}

void HouseActor::finish(Side winner, const Event& why) {
    m_game.tell(why);
    m_game.finish(winner, why.rule);
}

void offerHouseActions(const Table& table, Prompt& prompt) {
    const HouseWorld world(table);
    for (int rule = 0; rule < std::ssize(table.rules.houseRules); ++rule) {
        const std::vector<int> clauses = house::actionsOf(world.book, table.rules.houseRules[rule].first);
        for (int number = 0; number < std::ssize(clauses); ++number)
            // In a game turn of SPQR, a free table does not know whose phase it is.
            for (const Side side : bothSides)
                for (const PieceId piece : house::actorsFor(world, clauses[number], side))
                    if ((side == table.state.side || (!table.state.strict && !table.rules.simple)) &&
                        !house::whyNotAct(world, clauses[number], side, piece))
                        prompt.offerTo(side, {.verb = Verb::Use,
                                              .piece = piece,
                                              .side = side,
                                              .value = rule,
                                              .subject = number});
    }
}

Event labelOfHouseAction(const Table& table, const Answer& answer) {
    return house::labelOf(HouseWorld(table), clauseOf(table, answer), answer.piece);
}

void takeHouseAction(Game& game, const Answer& answer) {
    HouseActor actor(game);
    house::act(actor, clauseOf(game, answer), answer.side, answer.piece);
}

State inMidBattle(const Rules& rules) {
    State state = rules.start;
    std::vector<Step> steps;
    Game game(rules, state, steps, nullptr);
    for (int index = 0; index < game.pieceCount(); ++index)
        if (const PieceId piece(index); game[piece].has(Mark::Waiting))
            setDown(game, {.verb = Verb::Put, .piece = piece, .cell = HouseWorld(game).homeOf(piece)});
    steps.clear();
    openBattle(game);
    runUnasked(game, steps);
    state.house.spent = 0;
    return state;
}

} // namespace acies::gboh
