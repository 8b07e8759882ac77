#include "model/analysis/players/appraisal.h"

#include "model/ancients/combat/strike.h"
#include "model/ancients/turn/movement.h"
#include <cmath>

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

constexpr double face = 1.0 / 6;

} // namespace

Appraisal::Appraisal(const Table& table, Side side, const Aims& aims, const Weights& weights)
    : m_state(table.state), m_table(table.rules, m_state), m_aims(aims), m_weights(weights), m_side(side) {
    m_holders.assign(m_state.hexes.size() + 1, -1);
    for (const PieceState& piece : m_state.pieces)
        if (piece.at && !piece.isObject)
            m_holders[piece.at.index() + 1] = static_cast<std::int8_t>(piece.side.index());
    m_boldness = {boldnessOf(Side(0)), boldnessOf(Side(1))};
    if (!aims.empty())
        m_roles = aims.roles(m_table, static_cast<int>(std::lround(weights.spare)));
    for (std::size_t card = 0; weights.inHand != 0 && card < table.rules.cards.size(); ++card)
        if (const CardFigures& figures = table.rules.cards[static_cast<Card>(card)];
            table.army(side).hand[card] > 0)
            for (std::size_t section = 0; section < m_ordersInHand.size(); ++section)
                m_ordersInHand[section] +=
                    table.army(side).hand[card] * std::clamp(figures.sections[section], 0, 4);
}

double Appraisal::boldnessOf(Side side) const {
    const int lead = m_table.army(side).banners - m_table.army(other(side)).banners;
    double boldness = (1 + m_table.turn().number / m_weights.patience) /
                      std::max(0.25, 1 + m_weights.cautionWhenAhead * lead);
    for (const auto& special : m_table.rules.specials)
        if (const auto clock = m_weights.haste > 0 ? special->clock(m_table) : std::nullopt) {
            const double factor =
                1 + 2 * m_weights.haste / std::max(1, 1 + clock->turn - m_table.army(side).turns);
            boldness *= clock->leader == side ? 1 / factor : factor;
        }
    return boldness;
}

double Appraisal::aimOf(PieceId piece) const {
    return m_aims.empty() ? 0
                          : m_weights.aims * m_aims.worth(m_table, piece, m_table[piece].at, m_weights,
                                                          m_roles[piece.index()]);
}

double Appraisal::worthOfLeaving(PieceId piece) const {
    return m_weights.aims * m_weights.leaving * m_aims.worthOfLeaving(m_table, piece);
}

bool Appraisal::isCornered(PieceId unit) const {
    return std::ranges::none_of(m_table.rearHexes(m_table[unit].at, m_table[unit].side),
                                [this](Cell cell) { return cell && !m_table.unitAt(cell); });
}

double Appraisal::worthOfBlock(PieceId unit) const {
    return (m_weights.unit + m_weights.unitPerDie * m_table.figures(unit).attackDice) /
           m_table[unit].startBlocks;
}

double Appraisal::worthOfKill(PieceId piece) const {
    const Side enemy = other(m_table[piece].side);
    const std::optional<int> goal = m_table.rules.goals[enemy.index()];
    const double banner =
        goal && m_table.army(enemy).banners + 1 >= *goal ? m_weights.lastBanner : m_weights.banner;
    return banner + (m_table.leaderAt(m_table[piece].at) ? m_weights.leaderAtRisk : 0);
}

int Appraisal::heldBeside(Cell cell, Side side) const {
    int held = 0;
    for (const Cell next : m_table.board().neighbours(cell))
        held += m_holders[next.index() + 1] == side.index() ? 1 : 0;
    return held;
}

void Appraisal::noteHolder(Cell cell) {
    const PieceId piece = m_table.pieceAt(cell);
    m_holders[cell.index() + 1] = static_cast<std::int8_t>(piece ? m_table[piece].side.index() : -1);
}

const Threats& Appraisal::threatsTo(Side side) const {
    std::optional<Threats>& threats = m_threats[side.index()];
    return threats ? *threats : threats.emplace(m_table, other(side), m_weights);
}

Appraisal::Blow Appraisal::blow(const Strike& strike) const {
    const int dice = diceFor(m_table, strike);
    const PieceId target = strike.target;
    if (m_table[target].isLeader()) {
        const double kills = atLeast(1, dice, face);
        return {kills * (m_weights.isGreedy ? 0.15 : worthOfKill(target)), kills, 1};
    }
    double each = face;
    if (strike.isCloseCombat() && !strike.evading) {
        const FaceSheet faces = facesFor(m_table, strike);
        each += face * ((faces.swordsHit ? (faces.swords.total() > 0 ? 0.3 : 1) : 0) +
                        (faces.helmets > 0 ? 1 : 0) - (faces.colours.total() > 0 ? 0.7 : 0));
    }
    if (m_weights.isGreedy)
        return {0.15 * dice * each};
    const int steady = (m_table.helperOf(target) ? 1 : 0) + (friendsBeside(target) >= 2 ? 1 : 0);
    const double flagged = strike.evading ? 0 : atLeast(steady + 1, dice, face);
    const bool cornered = isCornered(target);
    if (cornered && dice > 0)
        each = std::min(0.8, each + flagged * m_table.figures(target).retreat / dice);
    const int blocks = m_table[target].blocks;
    double hits = 0;
    double kills = 0;
    for (int count = 1; count <= blocks; ++count) {
        kills = atLeast(count, dice, each);
        hits += kills;
    }
    return {hits * (worthOfBlock(target) + m_weights.finishing / blocks) + kills * worthOfKill(target) +
                m_weights.flag * flagged,
            kills, cornered ? 0 : flagged};
}

double Appraisal::closeCombat(PieceId unit, PieceId target, bool evades) const {
    Strike strike = strikeOf(m_table, Strike::Kind::Attack, unit, target);
    strike.evading = evades;
    const Blow given = blow(strike);
    if (evades || m_weights.isGreedy || m_table[target].isLeader())
        return given.worth;
    Strike reply = strikeOf(m_table, Strike::Kind::BattleBack, target, unit);
    reply.reply = true;
    return given.worth - m_weights.battleBack * (1 - given.kills) * (1 - given.drivesOff) * blow(reply).worth;
}

bool Appraisal::wouldEvade(PieceId unit, PieceId attacker) const {
    const UnitFigures& figures = m_table.figures(unit);
    return figures.evades == Evades::Anyone && figures.battleBackDice < m_table.figures(attacker).attackDice;
}

double Appraisal::attack(PieceId unit, PieceId target) const {
    return closeCombat(unit, target, !m_weights.isGreedy && wouldEvade(target, unit));
}

double Appraisal::fire(PieceId unit, PieceId target) const {
    return blow(strikeOf(m_table, Strike::Kind::Fire, unit, target)).worth;
}

double Appraisal::bestBlow(PieceId unit, int hexes, Then then, int nearest) const {
    const Cell at = m_table[unit].at;
    const Side enemy = other(m_table[unit].side);
    const bool isEngaged = heldBeside(at, enemy) > 0;
    const int range = isEngaged || then == Then::Bonus ? 0 : m_table.missiles(unit).range;
    if ((!isEngaged && nearest > range) || (hexes > 0 && m_table.is(unit, m_table.terrain(at).noBattleOnEntry)))
        return 0;
    const Allowance allowance = allowanceOf(m_table, unit);
    const CardFigures& card = m_table.printedCard(unit);
    if (isEngaged) {
        double best = 0;
        if (then == Then::Bonus || (!card.noCloseCombat && hexes <= allowance.mostToBattle(false)))
            for (const Cell cell : m_table.board().neighbours(at))
                if (m_holders[cell.index() + 1] == enemy.index())
                    best = std::max(best, m_weights.closeCombat * attack(unit, m_table.pieceAt(cell)));
        return best;
    }
    if (card.noFire || hexes > allowance.moveAndFire)
        return 0;
    PieceId weakest;
    for (const PieceId target : m_table.piecesOf(enemy))
        if (m_table.isUnit(target) && m_table.distance(unit, target) <= range &&
            (!weakest || m_table[target].blocks < m_table[weakest].blocks))
            weakest = target;
    // The line of sight is not traced, so the shot is not counted in full.
    return weakest ? m_weights.shot * fire(unit, weakest) : 0;
}

/// Those who stand and hit back hard have less to fear; a unit that could be wiped out has more.
double Appraisal::dangerTo(PieceId unit, double hits, int cap, int friends) const {
    if (hits == 0)
        return 0;
    const UnitFigures& figures = m_table.figures(unit);
    const int blocks = m_table[unit].blocks;
    const double exposure = std::min(hits, m_weights.crowding * hits + m_weights.crowdingFrom) *
                            (1 + (m_weights.cornered != 0 && isCornered(unit) ? m_weights.cornered : 0) +
                             (friends < 2 ? m_weights.unsupported : 0));
    const double answers = figures.evades == Evades::Anyone
                               ? m_weights.evader
                               : 1 - m_weights.deterrence * std::min(figures.battleBackDice, cap + 1);
    return m_weights.danger * exposure *
           (answers * worthOfBlock(unit) +
            m_weights.wipeOut * worthOfKill(unit) / std::max(1, blocks * blocks));
}

double Appraisal::placeOfUnit(PieceId unit, int hexes, Then then) const {
    const Cell at = m_table[unit].at;
    const int cap = std::min(m_table.terrain(at).closeCap, m_table.facts(at).hill ? 2 : noCap);
    const Threats::Found threat =
        threatsTo(m_table[unit].side).at(m_table.board().hex(at), m_table.figures(unit), cap);
    return footing(unit, threat, cap) + (then == Then::Rest ? 0 : bestBlow(unit, hexes, then, threat.nearest));
}

double Appraisal::footing(PieceId unit, const Threats::Found& threat, int cap) const {
    const PieceState& state = m_table[unit];
    const UnitFigures& figures = m_table.figures(unit);
    const bool evades = figures.evades == Evades::Anyone;
    const auto [nearest, hits] = threat;
    if (m_weights.isGreedy)
        return -0.002 * nearest;
    const int friends = friendsBeside(unit);
    const double boldness = m_boldness[state.side.index()];
    const bool isFit = state.blocks > 1 || state.startBlocks <= 2;
    const double pull = isFit ? m_weights.pull * figures.attackDice * (evades ? m_weights.pullOfLight : 1)
                              : m_weights.pullOfWeak;
    const bool seeksBattle = m_table.rules.goals[state.side.index()].has_value();
    return m_weights.neighbour * std::min(friends, 3) + (friends >= 2 && nearest <= 3 ? m_weights.support : 0) -
           dangerTo(unit, hits, cap, friends) / boldness - (seeksBattle ? pull * boldness * nearest : 0) +
           readiness(unit, nearest) + aimOf(unit);
}

/// What its place is worth for the turns to come.
double Appraisal::readiness(PieceId unit, int nearest) const {
    if (m_weights.poised == 0 && m_weights.inHand == 0)
        return 0;
    const PieceState& state = m_table[unit];
    const UnitFigures& figures = m_table.figures(unit);
    const Board& board = m_table.board();
    double worth = board.hex(state.at).y == board.homeRow(m_table.rules.edge(state.side)) && nearest <= 4
                       ? -m_weights.homeRow
                       : 0;
    if (nearest > figures.moveAndBattle + 1)
        return worth;
    int orders = 0;
    for (const Section section : allSections)
        orders +=
            state.side == m_side && m_table.sections(unit).has(section) ? m_ordersInHand[indexOf(section)] : 0;
    const auto isLed = [&](Cell cell) {
        return m_table.leaderAt(cell) && m_table[m_table.leaderAt(cell)].side == state.side;
    };
    worth += figures.attackDice *
             (m_weights.poised + m_weights.inHand * std::min(orders, 6) +
              (std::ranges::any_of(board.neighbours(state.at), isLed) ? m_weights.besideLeader : 0));
    return worth;
}

double Appraisal::leaderFooting(PieceId leader) const {
    const PieceState& state = m_table[leader];
    const int nearest =
        threatsTo(state.side).at(m_table.board().hex(state.at), m_table.figures(leader), 0).nearest;
    if (m_weights.isGreedy)
        return m_table.unitAt(state.at) ? 0.01 : 0;
    const double aim = aimOf(leader) + m_weights.leaderNeighbour * friendsBeside(leader);
    const PieceId unit = m_table.unitAt(state.at);
    if (!unit)
        return aim - (nearest <= 4 ? m_weights.aloneNearEnemy : m_weights.alone);
    const bool leads = m_table.helps(leader, unit) && m_table.figures(unit).arm != Arm::Elephant;
    return aim - m_weights.leaderPull * nearest +
           (leads
                ? m_weights.leading * m_table.figures(unit).attackDice * std::min<int>(m_table[unit].blocks, 3)
                : 0);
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
    noteHolder(std::exchange(state.at, to));
    noteHolder(to);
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
                         : was.isObject ? aimOf(piece)
                                        : placeOfUnit(piece, hexes, then);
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
    const double leaves = m_weights.isGreedy ? 0 : worthOfLeaving(piece);
    const bool atExit = leaves > 0 && m_aims.isAtExit(m_table, piece);
    return (atExit ? std::max(best, leaves) : best) - place(piece, at, 0, Then::Rest);
}

double Appraisal::material(Side side) const {
    double sum = m_weights.banner * (m_table.army(side).banners - m_table.army(other(side)).banners);
    for (const PieceId piece : m_table.pieces())
        if (const PieceState& state = m_table[piece];
            !state.isLeader() && (state.fate == Fate::Active || state.fate == Fate::Left))
            sum += (state.side == side ? 1 : -1) * state.blocks * worthOfBlock(piece);
    return sum;
}

double Appraisal::standing(Side side) {
    if (m_state.over)
        return !m_state.winner ? 0 : m_state.winner == side ? 100 : -100;
    return material(side) + footings(side);
}

double Appraisal::footings(Side side) {
    double sum = 0;
    for (const PieceId piece : m_table.piecesOf(side))
        if (const PieceState& state = m_table[piece]; !m_weights.isGreedy)
            sum += state.at                   ? place(piece, state.at, 0, Then::Rest)
                   : state.fate == Fate::Left ? worthOfLeaving(piece)
                                              : 0;
    return sum;
}

} // namespace acies::analysis
