#pragma once

#include "model/ancients/game.h"
#include "model/ancients/special/house_world.h"

namespace acies::ancients {

/// What the effects of house rules do in Ancients.
class HouseActor final : public house::Actor {
public:
    explicit HouseActor(Game& game) : m_game(game), m_world(game) {}

    const house::World& world() const override { return m_world; }
    house::Memory& memory() override { return m_game.now.house; }
    void then(const house::Frame& frame) override;
    void tell(const Event& event) override { m_game.tell(event); }

    void affect(const house::Effect& effect, PieceId piece, int amount, Side army) override;
    void place(const house::Effect& effect, PieceId piece, Cell cell) override;
    void layTerrain(const house::Effect& effect, Cell cell) override;
    void award(Side side, int amount, RuleRef rule) override { m_game.award(side, amount, rule); }
    void finish(Side winner, const Event& why) override { m_game.finish(winner, why); }
    void countChanged() override { m_game.needsJudging(); }
    void changeCards(const house::Effect& effect, Side side, int amount) override;

private:
    void push(const house::Effect& effect, PieceId piece, int amount);
    void handOver(PieceId piece, Side army, RuleRef rule);
    void become(PieceId piece, UnitType type, RuleRef rule);
    void order(PieceId piece, RuleRef rule);

    Game& m_game;
    HouseWorld m_world;
};

} // namespace acies::ancients
