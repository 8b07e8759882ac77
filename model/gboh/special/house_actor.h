#pragma once

#include "model/gboh/game.h"
#include "model/gboh/special/house_world.h"

namespace acies::gboh {

/// What the effects of house rules do in Great Battles of History.
class HouseActor final : public house::Actor {
public:
    explicit HouseActor(Game& game) : m_game(game), m_world(game) {}

    const house::World& world() const override { return m_world; }
    house::Memory& memory() override { return m_game.now.house; }
    void then(const house::Frame& frame) override;
    void tell(const Event& event) override { m_game.tell(event); }
    int rolled(int die) const override { return die + m_game.state.extra; }

    void affect(const house::Effect& effect, PieceId piece, int amount, Side army) override;
    void place(const house::Effect& effect, PieceId piece, Cell cell) override;
    void layTerrain(const house::Effect& effect, Cell cell) override;
    void award(Side side, int amount, RuleRef rule) override;
    void finish(Side winner, const Event& why) override;
    void countChanged() override {}

private:
    Game& m_game;
    HouseWorld m_world;
};

/// The actions that house rules offer between two others.
void offerHouseActions(const Table& table, Prompt& prompt);
Event labelOfHouseAction(const Table& table, const Answer& answer);
void takeHouseAction(Game& game, const Answer& answer);

/// A state for a single ruling: its reserves are on the map, and whatever its house rules do unasked at the
/// start is done.
State inMidBattle(const Rules& rules);

} // namespace acies::gboh
