#include "model/analysis/players/appraisal.h"

#include "model/ancients/combat/strike.h"
#include "model/ancients/turn/movement.h"

namespace acies::analysis {
namespace {

using namespace ancients;

/// The chance that at least `least` of the dice succeed.
double atLeast(int least, int dice, double each) {
    if (least > dice)
        return 0;
    double term = 1;
    for (int die = 0; die < dice; ++die)
        term *= 1 - each;
    double fewer = 0;
    for (int count = 0; count < least; ++count) {
        fewer += term;
        term *= (dice - count) / (count + 1.0) * each / (1 - each);
    }
    return 1 - fewer;
}

constexpr double side = 1.0 / 6;

} // namespace

Appraisal::Appraisal(const Table& table, const Aims& aims, bool greedy)
    : m_state(table.state), m_table(table.rules, m_state), m_aims(aims), m_greedy(greedy) {
    for (std::vector<Unit>& units : m_units)
        units.reserve(m_state.pieces.size());
    for (const PieceId piece : m_table.pieces())
        if (m_table.isUnit(piece))
            m_units[m_table[piece].side.index()].push_back(
                {piece, m_table.board().hex(m_table[piece].at), &m_table.figures(piece)});
}

double Appraisal::worthOfBlock(PieceId unit) const {
    return (0.4 + 0.05 * m_table.figures(unit).attackDice) / m_table[unit].startBlocks;
}

double Appraisal::worthOfKill(PieceId piece) const {
    const Side enemy = other(m_table[piece].side);
    const std::optional<int> goal = m_table.rules.goals[enemy.index()];
    const double banner = goal && m_table.army(enemy).banners + 1 >= *goal ? 1.5 : 0.5;
    return banner + (m_table.leaderAt(m_table[piece].at) ? 0.25 : 0);
}

int Appraisal::friendsBeside(PieceId piece) const {
    int friends = 0;
    for (const Cell cell : m_table.board().neighbours(m_table[piece].at))
        if (const PieceId there = m_table.pieceAt(cell); there && m_table[there].side == m_table[piece].side)
            ++friends;
    return friends;
}

Appraisal::Blow Appraisal::blow(const Strike& strike) const {
    const int dice = diceFor(m_table, strike);
    const PieceId target = strike.target;
    if (m_table[target].isLeader()) {
        const double kills = atLeast(1, dice, side);
        return {kills * (m_greedy ? 0.15 : worthOfKill(target)), kills, 1};
    }
    double each = side;
    if (strike.isCloseCombat() && !strike.evading) {
        const FaceSheet faces = facesFor(m_table, strike);
        each += side * ((faces.swordsHit ? (faces.swords.total() > 0 ? 0.3 : 1) : 0) +
                        (faces.helmets > 0 ? 1 : 0) - (faces.colours.total() > 0 ? 0.7 : 0));
    }
    if (m_greedy)
        return {0.15 * dice * each};
    const int steady = (m_table.helperOf(target) ? 1 : 0) + (friendsBeside(target) >= 2 ? 1 : 0);
    const double flagged = strike.evading ? 0 : atLeast(steady + 1, dice, side);
    const auto isOpen = [this](Cell cell) { return cell && !m_table.unitAt(cell); };
    const bool cornered =
        std::ranges::none_of(m_table.rearHexes(m_table[target].at, m_table[target].side), isOpen);
    if (cornered && dice > 0)
        each = std::min(0.8, each + flagged * m_table.figures(target).retreat / dice);
    const int blocks = m_table[target].blocks;
    double hits = 0;
    double kills = 0;
    for (int count = 1; count <= blocks; ++count) {
        kills = atLeast(count, dice, each);
        hits += kills;
    }
    return {hits * worthOfBlock(target) + kills * worthOfKill(target) + 0.03 * flagged, kills,
            cornered ? 0 : flagged};
}

double Appraisal::closeCombat(PieceId unit, PieceId target, bool evades) const {
    Strike strike = strikeOf(m_table, Strike::Kind::Attack, unit, target);
    strike.evading = evades;
    const Blow given = blow(strike);
    if (evades || m_greedy || m_table[target].isLeader())
        return given.worth;
    Strike reply = strikeOf(m_table, Strike::Kind::BattleBack, target, unit);
    reply.reply = true;
    return given.worth - 0.8 * (1 - given.kills) * (1 - given.drivesOff) * blow(reply).worth;
}

bool Appraisal::wouldEvade(PieceId unit, PieceId attacker) const {
    const UnitFigures& figures = m_table.figures(unit);
    return figures.evades == Evades::Anyone && figures.battleBackDice < m_table.figures(attacker).attackDice;
}

double Appraisal::attack(PieceId unit, PieceId target) const {
    return closeCombat(unit, target, !m_greedy && wouldEvade(target, unit));
}

double Appraisal::fire(PieceId unit, PieceId target) const {
    return blow(strikeOf(m_table, Strike::Kind::Fire, unit, target)).worth;
}

double Appraisal::bestBlow(PieceId unit, int hexes, Then then) const {
    const Cell at = m_table[unit].at;
    const Side enemy = other(m_table[unit].side);
    const Allowance allowance = allowanceOf(m_table, unit);
    const CardFigures& card = m_table.printedCard(unit);
    if (hexes > 0 && m_table.is(unit, m_table.terrain(at).noBattleOnEntry))
        return 0;
    const bool closes = then == Then::Bonus ||
                        (!card.noCloseCombat && hexes <= std::max(allowance.moveAndAttack, allowance.charge));
    double best = 0;
    bool engaged = false;
    for (const Cell cell : m_table.board().neighbours(at)) {
        if (const PieceId target = m_table.pieceAt(cell); target && m_table[target].side == enemy) {
            engaged = true;
            best = closes ? std::max(best, attack(unit, target)) : 0;
        }
    }
    if (engaged || then == Then::Bonus || card.noFire || hexes > allowance.moveAndFire)
        return best;
    const int range = m_table.missiles(unit).range;
    const Hex hex = m_table.board().hex(at);
    PieceId weakest;
    for (const Unit& target : m_units[enemy.index()])
        if (distance(hex, target.hex) <= range &&
            (!weakest || m_table[target.id].blocks < m_table[weakest].blocks))
            weakest = target.id;
    // The line of sight is not traced, so the shot is not counted in full.
    return weakest ? 0.8 * fire(unit, weakest) : 0;
}

double Appraisal::footing(PieceId unit) const {
    const PieceState& state = m_table[unit];
    const UnitFigures& figures = m_table.figures(unit);
    const Hex hex = m_table.board().hex(state.at);
    const Terrain& terrain = m_table.terrain(state.at);
    const int cap = std::min(terrain.closeCap, m_table.facts(state.at).hill ? 2 : noCap);
    int nearest = m_table.board().size();
    double hits = 0;
    for (const Unit& enemy : m_units[other(state.side).index()]) {
        const int away = distance(hex, enemy.hex);
        nearest = std::min(nearest, away);
        const UnitFigures& its = *enemy.figures;
        if (away <= its.moveAndBattle + 1) {
            const int dice = std::min(cap, its.arm == Arm::Elephant ? figures.elephantDice : its.attackDice);
            const double each = figures.evades == Evades::Anyone || !its.hitsOnSwords ? side : 2 * side;
            hits += dice * each * (away == 1 ? 1 : 0.8);
        } else if (its.range > 0 && away <= its.range + 1) {
            hits += side;
        }
    }
    if (m_greedy)
        return -0.002 * nearest;
    // Those who stand and hit back hard have less to fear; a unit that could be wiped out has more.
    const double exposure = std::min(hits, 0.5 * hits + 0.7);
    const double answers =
        figures.evades == Evades::Anyone ? 1 : 1 - 0.1 * std::min(figures.battleBackDice, cap + 1);
    const double danger =
        0.45 * exposure *
        (answers * worthOfBlock(unit) + 0.7 * worthOfKill(unit) / std::max(1, state.blocks * state.blocks));
    const int friends = friendsBeside(unit);
    const double line = 0.012 * std::min(friends, 3) + (friends >= 2 && nearest <= 3 ? 0.025 : 0);
    // Armies that only watch each other grow bolder, so that a battle ends.
    const double boldness = 1 + m_table.turn().number / 40.0;
    const bool seeksBattle = m_table.rules.goals[state.side.index()].has_value();
    const double pull =
        (state.blocks > 1 || state.startBlocks <= 2 ? 0.008 * figures.attackDice : 0.002) * boldness;
    return line - danger / boldness - (seeksBattle ? pull * nearest : 0) +
           m_aims.worth(m_table, unit, state.at);
}

double Appraisal::leaderFooting(PieceId leader) const {
    const PieceState& state = m_table[leader];
    const Hex hex = m_table.board().hex(state.at);
    int nearest = m_table.board().size();
    for (const Unit& enemy : m_units[other(state.side).index()])
        nearest = std::min(nearest, distance(hex, enemy.hex));
    if (m_greedy)
        return m_table.unitAt(state.at) ? 0.01 : 0;
    const double aim = m_aims.worth(m_table, leader, state.at) + 0.015 * friendsBeside(leader);
    const PieceId unit = m_table.unitAt(state.at);
    if (!unit)
        return aim - (nearest <= 4 ? 0.3 : 0.1);
    const bool leads = m_table.helps(leader, unit) && m_table.figures(unit).arm != Arm::Elephant;
    return aim - 0.012 * nearest +
           (leads ? 0.01 * m_table.figures(unit).attackDice * std::min<int>(m_table[unit].blocks, 3) : 0);
}

void Appraisal::shift(PieceId piece, Cell to, bool withLeader) {
    PieceState& state = m_state.pieces[piece.index()];
    const auto slot = HexState::slotOf(state);
    if (withLeader)
        shift(m_table.leaderAt(state.at), to, false);
    if (state.at)
        m_state.hexes[state.at.index()].*slot = {};
    if (to)
        m_state.hexes[to.index()].*slot = piece;
    state.at = to;
}

double Appraisal::place(PieceId piece, Cell cell, int hexes, Then then) {
    const PieceState was = m_table[piece];
    // A leader who leaves the board, or a hex that is not free yet.
    if (!cell || (cell != was.at && m_table.likeAt(piece, cell)))
        return -1;
    const bool withLeader = !was.isLeader() && m_table.leaderWith(piece) && !m_table.leaderAt(cell);
    shift(piece, cell, withLeader);
    m_state.pieces[piece.index()].moved = hexes;
    const double value = was.isLeader() ? leaderFooting(piece)
                         : was.isObject
                             ? m_aims.worth(m_table, piece, cell)
                             : footing(piece) + (then == Then::Rest ? 0 : bestBlow(piece, hexes, then));
    shift(piece, was.at, withLeader);
    m_state.pieces[piece.index()] = was;
    return value;
}

double Appraisal::order(PieceId piece) {
    const Cell at = m_table[piece].at;
    double best = place(piece, at, 0, Then::Battle);
    if (!m_table.printedCard(piece).noMove && !m_table.objectionToMove(piece))
        for (const Destination& end : destinations(m_table, piece, allowanceOf(m_table, piece)))
            best = std::max(best, place(piece, end.cell, end.hexes, Then::Battle));
    const double leaves = m_greedy ? 0 : m_aims.worthOfLeaving(m_table, piece);
    const bool atExit = leaves > 0 && m_aims.worth(m_table, piece, at) > 0.5 * leaves;
    return (atExit ? std::max(best, leaves) : best) - place(piece, at, 0, Then::Rest);
}

double Appraisal::standing(Side side) {
    if (m_state.over)
        return !m_state.winner ? 0 : m_state.winner == side ? 100 : -100;
    double sum = 0.5 * (m_table.army(side).banners - m_table.army(other(side)).banners);
    for (const PieceId piece : m_table.pieces()) {
        const PieceState& state = m_table[piece];
        const bool isOwn = state.side == side;
        if (!state.isLeader() && (state.fate == Fate::Active || state.fate == Fate::Left))
            sum += (isOwn ? 1 : -1) * state.blocks * worthOfBlock(piece);
        if (isOwn && !m_greedy)
            sum += state.at                   ? place(piece, state.at, 0, Then::Rest)
                   : state.fate == Fate::Left ? m_aims.worthOfLeaving(m_table, piece)
                                              : 0;
    }
    return sum;
}

} // namespace acies::analysis
