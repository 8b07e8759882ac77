#include "model/ancients/special/house_actor.h"

#include "model/ancients/combat/leader_evade.h"
#include "model/ancients/combat/leaders.h"
#include "model/ancients/combat/retreat.h"
#include "model/ancients/pieces/catalogue.h"
#include "model/house/frame_step.h"

namespace acies::ancients {
namespace {

using HouseStep = house::FrameStep<Table, Game, HouseWorld, HouseActor>;

} // namespace

void Game::runClauses(house::When when, const house::Scope& scope) {
    then(HouseStep{house::opening(rules.house, when, scope)});
}

void HouseActor::then(const house::Frame& frame) {
    m_game.then(HouseStep{frame});
}

void HouseActor::affect(const house::Effect& effect, PieceId piece, int amount, Side army) {
    using enum house::Part;
    const RuleRef rule = effect.rule;
    switch (effect.part) {
    case Eliminate: amount = m_game[piece].blocks; [[fallthrough]];
    case Hit:
        if (!m_game[piece].isLeader())
            m_game.loseBlocks(piece, amount, rule);
        else if (amount > 0)
            m_game.eliminate(piece);
        return m_game.then(leaderChecks());
    case Heal:
        for (int block = 0; block < std::min(amount, mostBlocks); ++block)
            m_game.restoreBlock(piece, rule);
        return m_game.needsJudging();
    case Push: return push(effect, piece, amount);
    case Remove: m_game.say(rule, "piece.exits"_say, piece); return m_game.lift(piece, Fate::Left);
    case HandOver: return handOver(piece, army, rule);
    case Become: return become(piece, *m_game.rules.unitTypes.named(effect.stated.text("type")), rule);
    case Order: return order(piece, rule);
    default:
        m_game.mark(piece, {Mark::Halted, Mark::Battled});
        return m_game.say(rule, "house.halted"_say, piece);
    }
}

void HouseActor::push(const house::Effect& effect, PieceId piece, int amount) {
    if (amount <= 0 || m_game[piece].isObject)
        return;
    if (m_game[piece].isLeader())
        return m_game.then(leaderEvades(piece));
    const int each = effect.stated.flag("by-flags") ? hexesPerFlag(m_game, piece) : 1;
    forceBack(m_game, piece, std::min(amount * each, mostMoved), effect.rule);
}

/// A hex holds one side, so a unit and its leader go over together.
void HouseActor::handOver(PieceId piece, Side army, RuleRef rule) {
    const Cell at = m_game[piece].at;
    for (const PieceId one :
         m_game[piece].isObject ? std::vector{piece} : std::vector{m_game.unitAt(at), m_game.leaderAt(at)}) {
        if (!one || m_game[one].side == army)
            continue;
        m_game.say(Tone::Instruction, rule, "house.handed-over"_say, one, army);
        m_game.change(one).side = army;
        m_game.now.reindex(m_game.rules);
        m_game.mark(one, Mark::Ordered, false);
        m_game.needsJudging();
    }
}

void HouseActor::become(PieceId piece, UnitType type, RuleRef rule) {
    const UnitFigures& figures = m_game.rules.unitTypes[type];
    PieceState& state = m_game.change(piece);
    if (state.isLeader() || state.type == type || state.isObject != figures.traits.has(Trait::Object))
        return;
    m_game.say(Tone::Instruction, rule, "house.became"_say, piece, Term{"unit", figures.id});
    state.type = type;
    state.startBlocks = figures.blocks;
    state.blocks = std::min<int>(state.blocks, figures.blocks);
    m_game.now.reindex(m_game.rules);
    m_game.needsJudging();
}

void HouseActor::order(PieceId piece, RuleRef rule) {
    if (!m_game.isActive(piece) || m_game[piece].has(Mark::Ordered))
        return;
    m_game.mark(piece, {Mark::Ordered, Mark::OrderedByRule});
    m_game.say(rule, "order.given"_say, piece);
    m_game.announce(house::When::Order, piece);
}

void HouseActor::place(const house::Effect& effect, PieceId piece, Cell cell) {
    const bool arrives = !m_game.onBoard(piece);
    if (m_game[piece].blocks == 0)
        m_game.change(piece).blocks = m_game[piece].startBlocks;
    if (!arrives)
        m_game.say(effect.rule, "house.placed"_say, piece, cell);
    m_game.move(piece, cell);
    if (arrives)
        m_game.say(effect.rule, "piece.arrives"_say, piece);
    if (!effect.stated.flag("ordered") || !m_game.isActive(piece))
        return;
    order(piece, effect.rule);
    m_game.change(piece).setMoved(1);
    m_game.mark(piece, Mark::Entered);
    // A leader who enters with a unit goes on with it.
    m_game.mark(piece, Mark::Halted,
                m_game.is(piece, m_game.terrain(cell).stops) ||
                    (m_game[piece].isLeader() && m_game.unitAt(cell)));
}

void HouseActor::layTerrain(const house::Effect& effect, Cell cell) {
    const int index = m_game.rules.terrainIndex(effect.stated.text("kind"));
    const Terrain& terrain = m_game.rules.terrain[index];
    const auto isBarred = [&](PieceId piece) { return piece && m_game.is(piece, terrain.barred); };
    if (m_game.terrainIndexAt(cell) == index ||
        std::ranges::any_of(std::array{m_game.unitAt(cell), m_game.leaderAt(cell), m_game.objectAt(cell)},
                            isBarred))
        return;
    m_game.now.hexes.lay(cell, index);
    if (index == 0)
        m_game.say(Tone::Instruction, effect.rule, "hex.razed"_say, cell);
    else
        m_game.say(Tone::Instruction, effect.rule, "house.laid"_say, cell, terrain);
    m_game.needsJudging();
}

void HouseActor::changeCards(const house::Effect& effect, Side side, int amount) {
    if (effect.part == house::Part::SkipCard) {
        Turn& turn = m_game.now.turn;
        if (m_game.isStrict() && side == turn.side &&
            (turn.phase == Phase::Card || turn.phase == Phase::Orders))
            turn.phase = Phase::Move;
        return;
    }
    const int command =
        std::clamp(amount + (effect.stated.has("to") ? 0 : int{m_game.army(side).command}), 0, mostCommand);
    if (std::exchange(m_game.change(side).command, command) != command)
        m_game.say(Tone::Instruction, effect.rule, command == 0 ? "house.no-cards"_say : "hand.changed"_say,
                   Count{command}, side);
}

} // namespace acies::ancients
