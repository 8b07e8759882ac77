#include "model/analysis/players/appraisal.h"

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
    : m_sandbox(table, side),
      m_table(m_sandbox.table()),
      m_aims(aims),
      m_weights(weights),
      m_threats(threats),
      m_side(side),
      m_openings(m_sandbox, side, weights),
      m_course(table.board(), aims, weights),
      m_expedition(Expedition::of(table, side, aims, weights)),
      m_boldness(boldness()) {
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
    const int lead = m_table.army(m_side).banners - m_table.army(other(m_side)).banners;
    double boldness = (1 + m_table.turn().number / m_weights.patience) /
                      std::max(0.25, 1 + m_weights.cautionWhenAhead * lead);
    for (const Special* special : m_table.rules.specials.with(&Special::clock))
        if (const auto clock = m_weights.haste > 0 ? special->clock(m_table) : std::nullopt) {
            const double factor =
                1 + 2 * m_weights.haste / std::max(1, 1 + clock->turn - m_table.army(m_side).turns);
            boldness *= clock->leader == m_side ? 1 / factor : factor;
        }
    return boldness;
}

double Appraisal::worthOfLeaving(PieceId piece) const {
    return m_weights.aims * m_weights.leaving * m_aims.worthOfLeaving(m_table, piece);
}

void Appraisal::pickUp(PieceId piece) {
    if (m_sandbox.piece() == piece)
        return;
    m_sandbox.pickUp(piece);
    m_openings.follow();
    if (!m_aims.empty())
        m_course.setFor(m_table, piece, m_expedition ? &*m_expedition : nullptr);
    const Blows blows(m_table, m_weights);
    const PieceState& state = m_table[piece];
    const UnitFigures& figures = m_table.figures(piece);
    const bool evades = figures.evades == Evades::Anyone;
    const bool isFit = state.blocks > 1 || state.startBlocks <= 2;
    const double pull = isFit ? m_weights.pull * figures.attackDice * (evades ? m_weights.pullOfLight : 1)
                              : m_weights.pullOfWeak;
    const double fear = m_weights.danger / m_boldness;
    const double wipeOut = fear * m_weights.wipeOut / std::max(1, state.blocks * state.blocks);
    const double kill = blows.worthOfKill(m_side);
    const double block = fear * blows.worthOfBlock(piece) * (evades ? m_weights.evader : 1);
    m_mover = {.figures = &figures,
               .pull = m_table.rules.goals[m_side.index()] ? pull * m_boldness : 0,
               .block = block,
               .wipeOut = {wipeOut * (kill + (m_sandbox.leader() ? m_weights.leaderAtRisk : 0)),
                           wipeOut * (kill + m_weights.leaderAtRisk)},
               .deterrence = evades ? 0 : m_weights.deterrence * block};
}

/// Those who stand and hit back hard have less to fear; a unit that could be wiped out has more.
double Appraisal::dangerIn(Cell cell, const Threats::Found& threat, int friends) const {
    const bool isTrapped = m_weights.cornered != 0 && isCornered(m_table, cell, m_side);
    const double exposure = smaller(threat.hits, m_weights.crowding * threat.hits + m_weights.crowdingFrom) *
                            (m_byFriends[friends].exposure + (isTrapped ? m_weights.cornered : 0));
    return exposure *
           (m_mover.block - m_mover.deterrence * std::min(m_mover.figures->battleBackDice, threat.cap + 1) +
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
    const Edge edge = m_table.rules.edge(m_side);
    const Board& board = m_table.board();
    const double worth = board.hex(cell).y == board.homeRow(edge) && nearest <= 4 ? -m_weights.homeRow : 0;
    if (nearest > m_mover.figures->moveAndBattle + 1)
        return worth;
    int orders = 0;
    for (const Section section : allSections)
        orders += board.sections(cell, edge).has(section) ? m_ordersInHand[indexOf(section)] : 0;
    return worth + m_mover.figures->attackDice *
                       (m_weights.poised + m_weights.inHand * std::min(orders, 6) +
                        (m_table.holdersBeside(cell).hasAny(leaderOf(m_side)) ? m_weights.besideLeader : 0));
}

double Appraisal::leaderFooting(Cell cell, int nearest, int friends) const {
    const PieceId unit = m_table.unitAt(cell);
    if (m_weights.isGreedy)
        return unit ? 0.01 : 0;
    const double aim = aimIn(cell) + m_weights.leaderNeighbour * friends;
    if (!unit)
        return aim - (nearest <= 4 ? m_weights.aloneNearEnemy : m_weights.alone);
    const bool leads = m_table.helps(m_sandbox.piece(), unit) && m_table.figures(unit).arm != Arm::Elephant;
    return aim - m_weights.leaderPull * nearest +
           (leads
                ? m_weights.leading * m_table.figures(unit).attackDice * std::min<int>(m_table[unit].blocks, 3)
                : 0);
}

[[gnu::flatten, gnu::noinline]] Appraisal::Worth Appraisal::placeOfMover(Cell cell, int hexes, Then then,
                                                                         double toBeat) {
    if (m_sandbox.state().isObject)
        return {aimIn(cell)};
    const Threats::Found threat = m_threats.at(m_table, cell, *m_mover.figures);
    const int friends = m_sandbox.friendsBeside(cell);
    if (m_sandbox.state().isLeader())
        return {leaderFooting(cell, threat.nearest, friends)};
    const double worth = footing(cell, threat, friends);
    if (then == Then::Rest || !m_openings.mayStrike(threat.nearest))
        return {worth};
    return {worth, m_openings.bestFrom(cell, hexes, then, threat.nearest, toBeat - worth)};
}

double Appraisal::place(PieceId piece, Cell cell, int hexes, Then then) {
    if (m_table[piece].side != m_side)
        return 0;
    pickUp(piece);
    // A leader who leaves the board, or a hex that is not free yet.
    return !cell || m_table.likeAt(piece, cell) ? -1 : placeOfMover(cell, hexes, then).total();
}

double Appraisal::order(PieceId piece) {
    pickUp(piece);
    const std::span<const Destination> ends = m_sandbox.destinations();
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
    if (m_table.state.over)
        return !m_table.state.winner ? 0 : m_table.state.winner == m_side ? 100 : -100;
    return Blows(m_table, m_weights).material(m_side) + footings();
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
