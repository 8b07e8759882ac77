#include "model/analysis/players/appraisal.h"

#include "model/ancients/turn/movement.h"

#include <cmath>

namespace acies::analysis {

namespace {

using namespace ancients;

/// Unlike std::min it compiles to no branch, which would often be mispredicted.
double smaller(double one, double another) {
    return (one + another - std::abs(one - another)) / 2;
}

} // namespace

Appraisal::Appraisal(const Table& table, Side side, const Aims& aims, const Weights& weights, Threats& threats)
    : m_copy(table.state),
      m_state(*m_copy),
      m_table(table.rules, m_state),
      m_aims(aims),
      m_weights(weights),
      m_blows(m_table, weights),
      m_side(side),
      m_boldness(boldness()),
      m_expedition(Expedition::of(table, side, aims, weights)),
      m_threats(threats),
      m_course(table.board(), aims, weights) {
    m_friends.count(table, side);
    m_facesLoneLeader =
        !table
             .piecesOf(other(side),
                       [&table](const PieceState& piece) { return all(piece.at, !table.unitAt(piece.at)); })
             .empty();
    threats.follow(table, other(side), weights);
    for (int friends = 0; friends < std::ssize(m_byFriends); ++friends) {
        const double worth = weights.neighbour * std::min(friends, 3);
        m_byFriends[friends] = {{worth, worth + (friends >= 2 ? weights.support : 0)},
                                1 + (friends < 2 ? weights.unsupported : 0)};
    }
    for (std::size_t card = 0; weights.inHand != 0 && card < table.rules.cards.size(); ++card)
        if (const CardFigures& figures = table.rules.cards[static_cast<Card>(card)];
            table.army(side).hand[card] > 0)
            for (std::size_t section = 0; section < m_ordersInHand.size(); ++section)
                m_ordersInHand[section] +=
                    table.army(side).hand[card] * std::clamp(figures.sections[section], 0, 4);
}

double Appraisal::boldness() const {
    const Side side = m_side;
    const int lead = m_table.army(side).banners - m_table.army(other(side)).banners;
    double boldness = (1 + m_table.turn().number / m_weights.patience) /
                      std::max(0.25, 1 + m_weights.cautionWhenAhead * lead);
    for (const Special* special : m_table.rules.specials.with(&Special::clock))
        if (const auto clock = m_weights.haste > 0 ? special->clock(m_table) : std::nullopt) {
            const double factor =
                1 + 2 * m_weights.haste / std::max(1, 1 + clock->turn - m_table.army(side).turns);
            boldness *= clock->leader == side ? 1 / factor : factor;
        }
    return boldness;
}

double Appraisal::worthOfLeaving(PieceId piece) const {
    return m_weights.aims * m_weights.leaving * m_aims.worthOfLeaving(m_table, piece);
}

void Appraisal::pickUp(PieceId piece) {
    if (m_mover.id == piece)
        return;
    putDown();
    const PieceState& state = m_table[piece];
    const UnitFigures& figures = m_table.figures(piece);
    const bool evades = figures.evades == Evades::Anyone;
    const bool isFit = state.blocks > 1 || state.startBlocks <= 2;
    const double pull = isFit ? m_weights.pull * figures.attackDice * (evades ? m_weights.pullOfLight : 1)
                              : m_weights.pullOfWeak;
    const double fear = m_weights.danger / m_boldness;
    const double wipeOut = fear * m_weights.wipeOut / std::max(1, state.blocks * state.blocks);
    const double kill = m_blows.worthOfKill(m_side);
    Mover& mover = m_mover;
    mover.id = piece;
    mover.state = state;
    mover.figures = &figures;
    mover.leader = state.isLeader() ? PieceId() : m_table.leaderWith(piece);
    mover.origin = m_state.hexes[state.at];
    mover.pull = m_table.rules.goals[m_side.index()] ? pull * m_boldness : 0;
    mover.block = fear * m_blows.worthOfBlock(piece) * (evades ? m_weights.evader : 1);
    mover.wipeOut = {wipeOut * (kill + (mover.leader ? m_weights.leaderAtRisk : 0)),
                     wipeOut * (kill + m_weights.leaderAtRisk)};
    mover.deterrence = evades ? 0 : m_weights.deterrence * mover.block;
    mover.dice = figures.battleBackDice;
    mover.allowance.reset();
    mover.range = m_table.rules.house.changes(house::Part::Range) ? longestRange : figures.range;
    mover.reach = m_facesLoneLeader ? m_table.board().size() : std::max(1, mover.range);
    if (!m_aims.empty())
        m_course.setFor(m_table, piece, m_expedition ? &*m_expedition : nullptr);
    m_state.hexes[state.at].release(state);
    if (m_mover.leader)
        m_state.hexes[state.at].release(m_table[m_mover.leader]);
    mover.vacates = mover.origin.holders.hasAny(troopsOf(m_side)) && !m_table.pieceAt(state.at);
    if (mover.vacates)
        m_friends.add(m_table.board(), state.at, -1);
}

void Appraisal::putDown() {
    if (!std::exchange(m_mover.id, {}))
        return;
    m_state.hexes[m_mover.state.at] = m_mover.origin;
    if (m_mover.vacates)
        m_friends.add(m_table.board(), m_mover.state.at, 1);
}

const Allowance& Appraisal::allowance() {
    if (!m_mover.allowance) {
        std::swap(m_state.hexes[m_mover.state.at], m_mover.origin);
        m_mover.allowance = allowanceOf(m_table, m_mover.id);
        std::swap(m_state.hexes[m_mover.state.at], m_mover.origin);
    }
    return *m_mover.allowance;
}

/// Only the engine's own worksheets need the piece to stand there.
template <class Weigh>
double Appraisal::whenIn(Cell cell, int hexes, Weigh weigh) {
    const HexState before = m_state.hexes[cell];
    PieceState& unit = m_state.pieces[m_mover.id.index()];
    PieceState* const leader =
        m_mover.leader && !m_table.leaderAt(cell) ? &m_state.pieces[m_mover.leader.index()] : nullptr;
    unit.at = cell;
    unit.moved = hexes;
    m_state.hexes[cell].hold(m_mover.id, unit);
    if (leader != nullptr) {
        leader->at = cell;
        m_state.hexes[cell].hold(m_mover.leader, *leader);
    }
    const double worth = weigh();
    m_state.hexes[cell] = before;
    unit = m_mover.state;
    if (leader != nullptr)
        leader->at = unit.at;
    return worth;
}

[[gnu::noinline]] double Appraisal::bestAttack(Cell cell, int hexes, Then then, double toBeat) {
    if (then != Then::Bonus &&
        (m_table.printedCard(m_mover.id).noCloseCombat || hexes > allowance().mostToBattle(false)))
        return 0;
    return whenIn(cell, hexes, [&] {
        double best = 0;
        for (const Direction side : m_table.sidesHeld(cell, troopsOf(other(m_side))))
            best = std::max(best, m_weights.closeCombat *
                                      m_blows.attack(m_mover.id,
                                                     m_table.pieceAt(m_table.board().neighbour(cell, side)),
                                                     std::max(best, toBeat) / m_weights.closeCombat));
        return best;
    });
}

PieceId Appraisal::weakestWithin(int hexes, Cell cell) {
    if (m_targets.empty()) {
        m_targets.reserve(m_table.pieceCount());
        for (const PieceId unit : m_table.piecesOf(other(m_side)))
            if (m_table.isUnit(unit))
                m_targets.emplace_back(m_table[unit].blocks, unit);
        std::ranges::sort(m_targets);
    }
    for (const auto away = m_table.board().distancesFrom(cell); const auto& [blocks, unit] : m_targets)
        if (away(m_table[unit].at) <= hexes)
            return unit;
    return {};
}

[[gnu::noinline, gnu::flatten]] double Appraisal::bestShot(Cell cell, int hexes) {
    const PieceId unit = m_mover.id;
    if (m_table.printedCard(unit).noFire || hexes > allowance().moveAndFire)
        return 0;
    const int range = m_mover.range == m_mover.figures->range
                          ? m_mover.range
                          : static_cast<int>(whenIn(cell, hexes, [&] { return m_table.range(unit); }));
    if (range == 0)
        return 0;
    const PieceId weakest = weakestWithin(range, cell);
    if (!weakest)
        return 0;
    Shot& shot = m_shots[weakest.index() % m_shots.size()];
    if (const std::tuple cause(unit, weakest, hexes > 0, m_table.terrainIndexAt(cell)); shot.cause != cause)
        shot = {cause, whenIn(cell, hexes, [&] { return m_blows.fire(unit, weakest); })};
    // The line of sight is not traced, so the shot is not counted in full.
    return m_weights.shot * shot.worth;
}

/// Those who stand and hit back hard have less to fear; a unit that could be wiped out has more.
double Appraisal::dangerIn(Cell cell, const Threats::Found& threat, int friends) const {
    const bool isTrapped = m_weights.cornered != 0 && isCornered(m_table, cell, m_side);
    const double exposure = smaller(threat.hits, m_weights.crowding * threat.hits + m_weights.crowdingFrom) *
                            (m_byFriends[friends].exposure + (isTrapped ? m_weights.cornered : 0));
    return exposure * (m_mover.block - m_mover.deterrence * std::min(m_mover.dice, threat.cap + 1) +
                       m_mover.wipeOut[m_table.leaderAt(cell) ? 1 : 0]);
}

double Appraisal::footing(Cell cell, const Threats::Found& threat, int friends) const {
    const int nearest = threat.nearest;
    if (m_weights.isGreedy)
        return -0.002 * nearest;
    return m_byFriends[friends].worth[nearest <= 3 ? 1 : 0] - dangerIn(cell, threat, friends) -
           m_mover.pull * nearest + readiness(cell, nearest) + aimIn(cell);
}

/// What its place is worth for the turns to come.
double Appraisal::readiness(Cell cell, int nearest) const {
    if (m_weights.poised == 0 && m_weights.inHand == 0)
        return 0;
    const Side side = m_mover.state.side;
    const Edge edge = m_table.rules.edge(side);
    const Board& board = m_table.board();
    const double worth = board.hex(cell).y == board.homeRow(edge) && nearest <= 4 ? -m_weights.homeRow : 0;
    if (nearest > m_mover.figures->moveAndBattle + 1)
        return worth;
    int orders = 0;
    for (const Section section : allSections)
        orders += board.sections(cell, edge).has(section) ? m_ordersInHand[indexOf(section)] : 0;
    return worth + m_mover.figures->attackDice *
                       (m_weights.poised + m_weights.inHand * std::min(orders, 6) +
                        (m_table.holdersBeside(cell).hasAny(leaderOf(side)) ? m_weights.besideLeader : 0));
}

double Appraisal::leaderFooting(Cell cell, int nearest, int friends) const {
    const PieceId unit = m_table.unitAt(cell);
    if (m_weights.isGreedy)
        return unit ? 0.01 : 0;
    const double aim = aimIn(cell) + m_weights.leaderNeighbour * friends;
    if (!unit)
        return aim - (nearest <= 4 ? m_weights.aloneNearEnemy : m_weights.alone);
    const bool leads = m_table.helps(m_mover.id, unit) && m_table.figures(unit).arm != Arm::Elephant;
    return aim - m_weights.leaderPull * nearest +
           (leads
                ? m_weights.leading * m_table.figures(unit).attackDice * std::min<int>(m_table[unit].blocks, 3)
                : 0);
}

[[gnu::flatten, gnu::noinline]] Appraisal::Worth Appraisal::placeOfMover(Cell cell, int hexes, Then then,
                                                                         double toBeat) {
    if (m_mover.state.isObject)
        return {aimIn(cell)};
    const Threats::Found threat = m_threats.at(m_table, cell, *m_mover.figures);
    const int friends = m_friends.beside(cell);
    if (m_mover.state.isLeader())
        return {leaderFooting(cell, threat.nearest, friends)};
    const double worth = footing(cell, threat, friends);
    // Most places are out of its reach, which one test settles.
    if (then == Then::Rest || threat.nearest > m_mover.reach)
        return {worth};
    const bool isEngaged = threat.nearest == 1 ||
                           (m_facesLoneLeader && m_table.holdersBeside(cell).hasAny(leaderOf(other(m_side))));
    if ((!isEngaged && (then == Then::Bonus || threat.nearest > m_mover.range)) ||
        (hexes > 0 && m_table.terrain(cell).noBattleOnEntry.has(*m_mover.figures)))
        return {worth};
    return {worth, isEngaged ? bestAttack(cell, hexes, then, toBeat - worth) : bestShot(cell, hexes)};
}

double Appraisal::place(PieceId piece, Cell cell, int hexes, Then then) {
    if (m_table[piece].side != m_side)
        return 0;
    pickUp(piece);
    // A leader who leaves the board, or a hex that is not free yet.
    return !cell || m_table.likeAt(piece, cell) ? -1 : placeOfMover(cell, hexes, then).total();
}

double Appraisal::order(PieceId piece) {
    putDown();
    const Allowance allowed = allowanceOf(m_table, piece);
    const std::span<const Destination> ends =
        !m_table.printedCard(piece).noMove && !m_table.objectionToMove(piece)
            ? destinations(m_table, piece, allowed)
            : std::span<const Destination>();
    pickUp(piece);
    m_mover.allowance = allowed;
    const Cell at = m_table[piece].at;
    const Worth staying = placeOfMover(at, 0, Then::Battle);
    double best = staying.total();
    for (const Destination& end : ends)
        best = std::max(best, placeOfMover(end.cell, end.hexes, Then::Battle, best).total());
    const double leaves = m_weights.isGreedy ? 0 : worthOfLeaving(piece);
    const bool atExit = leaves > 0 && m_aims.isAtExit(m_table, piece);
    return (atExit ? std::max(best, leaves) : best) - staying.footing;
}

double Appraisal::standing() {
    if (m_state.over)
        return !m_state.winner ? 0 : m_state.winner == m_side ? 100 : -100;
    return m_blows.material(m_side) + footings();
}

double Appraisal::footings() {
    double sum = 0;
    for (const PieceId piece : m_table.piecesOf(m_side))
        if (const PieceState& state = m_table[piece]; !m_weights.isGreedy)
            sum += state.at                   ? place(piece, state.at, 0, Then::Rest)
                   : state.fate == Fate::Left ? worthOfLeaving(piece)
                                              : 0;
    return sum;
}

} // namespace acies::analysis
