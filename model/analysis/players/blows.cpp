#include "model/analysis/players/blows.h"

#include "model/ancients/combat/strike.h"

namespace acies::analysis {
namespace {

using namespace ancients;

/// The chances that at least one of the dice succeeds, then at least two, and so on.
class Tail {
public:
    constexpr Tail(int dice, double each) : m_dice(dice), m_odds(each / (1 - each)) {
        for (int die = 0; die < dice; ++die)
            m_term *= 1 - each;
    }
    constexpr double next() {
        m_fewer += m_term;
        m_term *= (m_dice - m_count) / (m_count + 1.0) * m_odds;
        return ++m_count > m_dice ? 0 : 1 - m_fewer;
    }

private:
    int m_dice;
    int m_count = 0;
    double m_odds;
    double m_term = 1;
    double m_fewer = 0;
};

constexpr double face = 1.0 / 6;

/// By the dice: the chances that one face shows more than 0, 1 and 2 times.
constexpr auto faceShows = [] {
    std::array<std::array<double, 3>, mostDice + 1> made{};
    for (int dice = 0; dice <= mostDice; ++dice)
        for (Tail tail(dice, face); double& chance : made[dice])
            chance = tail.next();
    return made;
}();

bool hasTwo(Directions sides) {
    return (sides.bits() & (sides.bits() - 1)) != 0;
}

struct Losses {
    double blocks = 0;
    double kills = 0;
};

/// The same few rolls come up again and again, so the latest are kept.
Losses lossesTo(int blocks, int dice, double each) {
    struct Known {
        std::tuple<int, int, double> roll;
        Losses losses;
    };
    constinit thread_local std::array<Known, 256> known{};
    Known& slot =
        known[static_cast<std::size_t>(blocks + 5 * dice + 37 * static_cast<int>(60 * each)) % known.size()];
    if (const std::tuple roll(blocks, dice, each); slot.roll != roll) {
        slot = {roll};
        Tail tail(dice, each);
        for (int count = 1; count <= blocks; ++count) {
            slot.losses.kills = tail.next();
            slot.losses.blocks += slot.losses.kills;
        }
    }
    return slot.losses;
}

} // namespace

[[gnu::flatten, gnu::noinline]] Blows::Blow Blows::blow(const Strike& strike) const {
    const int dice = diceFor(m_table, strike);
    const PieceId target = strike.target;
    const PieceState& state = m_table[target];
    const double kill = worthOfKill(state.side) + (m_table.leaderAt(state.at) ? m_weights.leaderAtRisk : 0);
    if (state.isLeader()) {
        const double kills = faceShows[dice][0];
        return {kills * (m_weights.isGreedy ? 0.15 : kill), kills, 1};
    }
    double each = face;
    if (strike.isCloseCombat() && !strike.evading) {
        const FaceSheet faces = facesFor(m_table, strike);
        each += face * ((faces.swordsHit ? (faces.swords.total() > 0 ? 0.3 : 1) : 0) +
                        (faces.helmets > 0 ? 1 : 0) - (faces.colours.total() > 0 ? 0.7 : 0));
    }
    if (m_weights.isGreedy)
        return {0.15 * dice * each};
    const int steady = (m_table.helperOf(target) ? 1 : 0) +
                       (hasTwo(m_table.sidesHeld(state.at, troopsOf(state.side))) ? 1 : 0);
    const double flagged = strike.evading ? 0 : faceShows[dice][steady];
    const bool cornered = isCornered(m_table, state.at, state.side);
    if (cornered && dice > 0)
        each = std::min(0.8, each + flagged * m_table.figures(target).retreat / dice);
    const int blocks = state.blocks;
    const auto [hits, kills] = lossesTo(blocks, dice, each);
    return {hits * (worthOfBlock(target) + m_weights.finishing / blocks) + kills * kill +
                m_weights.flag * flagged,
            kills, cornered ? 0 : flagged};
}

double Blows::closeCombat(PieceId unit, PieceId target, bool evades, double toBeat) const {
    Strike strike = strikeOf(m_table, Strike::Kind::Attack, unit, target);
    strike.evading = evades;
    const Blow given = blow(strike);
    if (evades || m_weights.isGreedy || m_table[target].isLeader() || given.worth <= toBeat)
        return given.worth;
    Strike reply = strikeOf(m_table, Strike::Kind::BattleBack, target, unit);
    reply.reply = true;
    return given.worth - m_weights.battleBack * (1 - given.kills) * (1 - given.drivesOff) * blow(reply).worth;
}

double Blows::attack(PieceId unit, PieceId target, double toBeat) const {
    const UnitFigures& its = m_table.figures(target);
    const bool evades = its.evades == Evades::Anyone && its.battleBackDice < m_table.figures(unit).attackDice;
    return closeCombat(unit, target, !m_weights.isGreedy && evades, toBeat);
}

double Blows::fire(PieceId unit, PieceId target) const {
    return blow(strikeOf(m_table, Strike::Kind::Fire, unit, target)).worth;
}

double Blows::material(Side side) const {
    double sum = m_weights.banner * (m_table.army(side).banners - m_table.army(other(side)).banners);
    for (const PieceId piece : m_table.pieces())
        if (const PieceState& state = m_table[piece];
            !state.isLeader() && (state.fate == Fate::Active || state.fate == Fate::Left))
            sum += (state.side == side ? 1 : -1) * state.blocks * worthOfBlock(piece);
    return sum;
}

} // namespace acies::analysis
