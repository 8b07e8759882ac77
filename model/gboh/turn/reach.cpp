#include "model/gboh/turn/reach.h"

#include "model/gboh/spqr/clash.h"
#include "model/gboh/spqr/elephant_command.h"
#include "model/gboh/spqr/roman_command.h"
#include "model/gboh/spqr/shying.h"

namespace acies::gboh {
namespace {

using enum UnitType;
constexpr int spqrLeaderMa = 9;
constexpr int aboutFace = 6;

/// The enemies that hold a unit in their zones and could attack it.
Pieces holdersOf(const Table& table, PieceId unit) {
    Pieces found = table.pieces();
    std::erase_if(found, [&](PieceId enemy) {
        return table[enemy].side == table[unit].side || !spqr::canShock(table, enemy) ||
               table.stackOf(enemy).front() != enemy ||
               std::ranges::none_of(table.cellsOf(unit),
                                    [&](Cell cell) { return table.controls(enemy, cell); });
    });
    return found;
}

bool holdsEnemy(const Table& table, Side side, Cell cell) {
    const Pieces there = table.unitsAt(cell);
    return !there.empty() && table[there.front()].side != side;
}

} // namespace

Pieces moversOf(const Table& table, PieceId piece) {
    return !table.isUnit(piece) || table.stackOf(piece).front() == piece ? Pieces{piece} : table.stackOf(piece);
}

int allowanceOf(const Table& table, PieceId piece) {
    if (table.is(piece, {Leader}))
        return 2 * (table.rules.simple ? table.figure(Point::LeaderMa) : spqrLeaderMa);
    return 2 * std::max(0, table.pace(piece) + (table[piece].has(Mark::Column) ? 1 : 0) -
                               (table.did(piece, Deed::Extended) ? 2 : 0));
}

int turnCostOf(const Table& table, PieceId unit, int corners) {
    if (table.rules.simple)
        return 2 * corners * table.figure(Point::TurnCost);
    return table.isDrilled(unit)                                 ? 2
           : table.is(unit, {SK}) || table.counter(unit).isMount ? 0
           : table.is(unit, {EL, CH})                            ? 4 * corners
                                                                 : 2 * corners;
}

int turnHitsOf(const Table& table, PieceId unit, int corners) {
    return table.rules.simple || table.is(unit, {SK, EL}) ? 0 : corners;
}

Refusal whyHeld(const Table& table, PieceId unit) {
    if (const PieceId rider = table.riderOf(unit))
        return table.event("F-EL-7"_rule, "gboh.refuse.move-the-rider"_say, rider);
    if (Refusal refusal = spqr::whyNotTriariiMove(table, unit))
        return refusal;
    if (!table.isUnit(unit) || table.did(unit, Deed::Stepped) || !table.inEnemyZone(unit))
        return std::nullopt;
    if (table.rules.simple)
        return table.did(unit, Deed::OutOfCommand) && !table.did(unit, Deed::MayDisengage)
                   ? table.event("S-CMD-3"_rule, "gboh.refuse.held-out-of-command"_say, unit)
                   : Refusal();
    if (table.progress(unit).spent > 0 || table.did(unit, Deed::Turned))
        return table.event("F-ZOC-3"_rule, "gboh.refuse.turned-in-zone"_say, unit);
    for (const PieceId enemy : holdersOf(table, unit))
        if (table.pace(enemy) >= table.pace(unit))
            return table.event("F-ZOC-2"_rule, "gboh.refuse.held"_say, unit, enemy);
    return std::nullopt;
}

Reach::Reach(const Table& table, PieceId piece, bool turnsOnly)
    : m_table(table),
      m_movers(moversOf(table, piece)),
      m_unit(m_movers.front()),
      m_turnsOnly(
          turnsOnly || table.counter(piece).isMount ||
          std::ranges::any_of(
              m_movers, [&table](PieceId one) { return spqr::whyNotTriariiMove(table, one).has_value(); })),
      m_driven(spqr::isDriven(table, piece)),
      m_startsInZone(table.isUnit(piece) && !table.did(piece, Deed::Stepped) && table.inEnemyZone(piece)),
      m_mayLeave(
          std::ranges::none_of(m_movers, [&table](PieceId one) { return whyHeld(table, one).has_value(); })),
      m_shy(table.rules.simple && table.isUnit(piece) && std::ranges::any_of(m_movers, [&table](PieceId one) {
                return table.did(one, Deed::OutOfCommand) || table.did(one, Deed::BeganInZone);
            })) {
    m_allowance = std::min(allowanceOf(table, m_movers.front()), allowanceOf(table, m_movers.back()));
    const Progress& progress = table.progress(m_unit);
    keep({.stride = {table.cellsOf(m_unit), table[m_unit].facing,
                     std::max<int>(progress.spent, table.progress(m_movers.back()).spent), progress.climbed}});
    for (int index = 0; index < std::ssize(m_nodes); ++index)
        if (!m_nodes[index].stopped)
            expand(index);
}

void Reach::expand(int index) {
    const Stride now = m_nodes[index].stride;
    if (!m_table.isUnit(m_unit)) {
        for (const Direction way : allDirections)
            if (!m_turnsOnly)
                step(index, shifted(m_table, now.to, way), now.facing);
        return;
    }
    const bool isColumn = m_table[m_unit].has(Mark::Column);
    // In SPQR a unit that has turned in an enemy zone stays in its hex.
    if (!m_turnsOnly && (!isHeld(m_nodes[index]) || (m_mayLeave && (m_table.rules.simple || index == 0)))) {
        const int toll = isHeld(m_nodes[index]) && m_table.did(m_unit, Deed::OutOfCommand) ? 1 : 0;
        for (const Direction way : m_table.frontsOf(m_unit, now.facing))
            step(index, shifted(m_table, now.to, way), now.facing, 0, toll);
        for (const int corner : {1, 5}) {
            const int facing = (now.facing + corner) % 6;
            for (const Direction way : m_table.frontsOf(m_unit, facing)) {
                if (now.to.size() == 1 &&
                    ((isColumn && !m_table.rules.simple) ||
                     followsRoad(m_table, m_unit, now.to.front(), m_table.next(now.to.front(), way)))) {
                    step(index, shifted(m_table, now.to, way), facing);
                } else if (now.to.size() == 2 && isColumn) {
                    // The head of a two-hex column turns, and its tail follows.
                    const bool firstLeads =
                        m_table.next(now.to.back(), m_table.frontsOf(m_unit, now.facing).front()) ==
                        now.to.front();
                    const Cell head = firstLeads ? now.to.front() : now.to.back();
                    step(index, {m_table.next(head, way), head}, facing,
                         m_table.rules.simple ? turnCostOf(m_table, m_unit, 1) : 0, toll);
                }
            }
        }
    }
    if (m_table.is(m_unit, {SC}) ||
        (m_driven && (m_nodes[index].stepped || m_table.did(m_unit, Deed::Stepped))))
        return;
    if (now.to.size() == 1)
        turn(index);
    else
        swing(index);
}

/// F-ZOC-3, S-CMD-3
bool Reach::mayTurnInZone(const Node& node) const {
    const Side side = m_table[m_unit].side;
    if (m_table.rules.simple)
        return !m_table.did(m_unit, Deed::OutOfCommand) ||
               std::ranges::none_of(m_table.frontsOf(m_unit, node.stride.facing), [&](Direction way) {
                   return std::ranges::any_of(shifted(m_table, node.stride.to, way),
                                              [&](Cell cell) { return holdsEnemy(m_table, side, cell); });
               });
    if (m_table.did(m_unit, Deed::Turned))
        return true;
    const auto& around = m_table.board().neighbours(node.stride.to.front());
    return holdersOf(m_table, m_unit).size() <= 1 && std::ranges::none_of(around, [&](Cell cell) {
               return holdsEnemy(m_table, side, cell) && m_table.controls(m_unit, cell);
           });
}

Reach::Node Reach::after(int index) const {
    const Node& from = m_nodes[index];
    return {{from.stride.to, from.stride.facing, from.stride.spent, from.stride.climbed},
            index,
            from.harm,
            from.among,
            from.stepped};
}

void Reach::turn(int index) {
    const bool held = isHeld(m_nodes[index]);
    if (held && !mayTurnInZone(m_nodes[index]))
        return;
    const int most = held && !m_table.rules.simple ? 2 * ((m_table.counter(m_unit).ma + 1) / 2) : m_allowance;
    for (const int by : {1, 5, 2, 4, 3}) {
        const int corners = std::min(by, 6 - by);
        if (corners > 1 && (m_table.rules.simple || !m_table.isDrilled(m_unit)))
            break;
        Node next = after(index);
        next.stride.facing = (next.stride.facing + by) % 6;
        next.stride.spent += turnCostOf(m_table, m_unit, corners);
        const int hits = m_table.isRough(next.stride.to.front()) ? turnHitsOf(m_table, m_unit, corners) : 0;
        next.stride.hits = {hits, hits};
        next.harm += hits;
        if (next.stride.spent <= most)
            keep(std::move(next));
    }
}

/// F-MOV-6, which Simple borrows (S-MOV-3).
void Reach::swing(int index) {
    const Stride now = m_nodes[index].stride;
    const bool held = isHeld(m_nodes[index]);
    const bool isSimple = m_table.rules.simple;
    // F-DD-2: a pair neither wheels nor faces about, and its top phalanx leaves it straight ahead.
    const bool isPair = m_table.isDoubleDepth(m_unit) && (m_movers.size() == 2 || !m_nodes[index].stepped);
    if (isPair && (held || m_movers.size() == 1))
        return;
    if (!held && !isPair && (isSimple || !m_table[m_unit].has(Mark::Column)) &&
        (isSimple || std::ranges::none_of(now.to, [this](Cell cell) { return m_table.isRough(cell); }))) {
        Node next = after(index);
        next.stride.facing = (now.facing + 3) % 6;
        next.stride.spent += aboutFace;
        keep(std::move(next));
    }
    if (m_table[m_unit].has(Mark::Column) || (m_turnsOnly && index > 0) ||
        (held && isSimple && !mayTurnInZone(m_nodes[index])))
        return;
    const Side enemy = other(m_table[m_unit].side);
    for (const std::size_t half : {0U, 1U}) {
        const Cell fixed = now.to[1 - half];
        if (held && !m_mayLeave && m_table.isControlledBy(enemy, now.to[half]))
            continue;
        const bool wheels = !isSimple && isWheeling(m_table, m_unit, fixed);
        for (const Direction way : sidesOf(now.facing, Aspect::Front)) {
            Cells to = now.to;
            to[half] = m_table.next(now.to[half], way);
            if (to[half] && m_table.board().distance(to[half], fixed) == 1)
                step(index, to, facingAlong(m_table, to, now.facing), 0,
                     isSimple ? m_table.figure(Point::PivotHits) : 1, wheels);
        }
    }
}

bool Reach::pay(const Node& from, Node& next) const {
    for (std::size_t member = 0; member < m_movers.size(); ++member) {
        const Cost cost =
            costOf(m_table, m_movers[member], from.stride.to, next.stride.to, from.stride.climbed);
        if (cost.barred)
            return false;
        next.stride.hits[member] += m_table.isUnit(m_unit) ? cost.hits : 0;
        next.stride.spent += member == 0 ? cost.halfPoints : 0;
        next.stride.climbed += member == 0 ? cost.climb : 0;
        next.stride.borrowed = cost.borrowed;
    }
    return true;
}

/// F-STK
bool Reach::meetFriends(const Node& from, Node& next) const {
    next.among.clear();
    for (const Cell cell : next.stride.to)
        for (const PieceId there : m_table.unitsAt(cell))
            if (!holds(m_movers, there) && !holds(next.among, there) && !m_table.makesWayFor(there, m_unit))
                next.among.push_back(there);
    if (std::ranges::any_of(next.among, [this](PieceId unit) { return m_table.isDoubleDepth(unit); }))
        return false;
    const auto isColumn = [this](PieceId unit) { return m_table[unit].has(Mark::Column); };
    if (!next.among.empty() &&
        (isColumn(m_unit) ||
         (!m_table.rules.simple && (isHeld(from) || std::ranges::any_of(next.among, isColumn)))))
        return false;
    // A friend is passed through once the mover has left its hex.
    bool pays = false;
    for (const PieceId passed : from.among) {
        if (holds(next.among, passed) ||
            std::ranges::all_of(m_movers, [&](PieceId one) { return m_table.passesFreely(one, passed); }))
            continue;
        next.stride.jostled.push_back(passed);
        const bool isNewStack =
            next.stride.jostled.size() == 1 || m_table[passed].at != m_table[next.stride.jostled.front()].at;
        pays = true;
        for (Small& hits : next.stride.hits)
            hits += isNewStack ? 1 : 0;
    }
    next.harm += pays ? static_cast<int>(next.stride.jostled.size()) : 0;
    return true;
}

void Reach::step(int index, const Cells& to, int facing, int halfPoints, int hits, bool wheels) {
    const Node& from = m_nodes[index];
    const Side side = m_table[m_unit].side;
    if (holds(to, Cell()) || from.stride.spent >= m_allowance)
        return;
    Node next = after(index);
    next.stride = {to, facing, from.stride.spent + halfPoints, from.stride.climbed, {hits, hits}};
    next.stride.wheels = wheels;
    next.stepped = true;
    for (const Cell cell : to) {
        const auto isEnemy = [&](Cell near) { return holdsEnemy(m_table, side, near); };
        if (isEnemy(cell) || spqr::balksAt(m_table, m_unit, cell) ||
            (m_shy && !holds(from.stride.to, cell) &&
             std::ranges::any_of(m_table.board().neighbours(cell), isEnemy)))
            return;
        next.stopped = next.stopped || m_table.isControlledBy(other(side), cell);
    }
    // F-LDR-2
    const bool isAlone = m_table.unitsAt(to.front()).empty() && !m_table.mountOf(m_unit);
    if (m_table.isUnit(m_unit) ? !meetFriends(from, next) : next.stopped && isAlone)
        return;
    if (!pay(from, next))
        return;
    next.stopped = next.stopped && (!m_table.rules.simple || m_table.plays(Point::ZonesStop));
    next.harm += next.stride.hits[0] + (wheels ? 1 : 0);
    if (formsDoubleDepth(from, next)) {
        Node paired = next;
        paired.stride.to = m_table.cellsOf(next.among.front());
        paired.stride.spent += 2;
        paired.stopped = true;
        paired.pairsUp = true;
        keep(std::move(paired));
    }
    keep(std::move(next));
}

/// F-DD-1
bool Reach::formsDoubleDepth(const Node& from, const Node& next) const {
    const PieceId leader = m_table.sequence().activation.leader;
    return next.stride.to.size() == 2 && from.parent < 0 && from.stride.spent == 0 && m_movers.size() == 1 &&
           next.among.size() == 1 && !m_table.rules.simple && leader && m_table.traitsOf(leader).overall &&
           m_table.mayStack(m_unit, next.among.front()) &&
           m_table[next.among.front()].facing == next.stride.facing &&
           std::ranges::is_permutation(next.stride.to, m_table.cellsOf(next.among.front()));
}

bool Reach::mayStopAt(const Node& node) const {
    if (!m_table.isUnit(m_unit)) {
        const PieceId host = m_table.topAt(node.stride.to.front());
        return !m_table.mountOf(m_unit) || !host || !m_table.is(host, cavalry);
    }
    if (!node.among.empty() && node.stride.to.size() == 2)
        return node.pairsUp;
    if (node.among.empty())
        return node.stepped || m_movers.size() == m_table.stackOf(m_unit).size();
    return m_movers.size() == 1 && node.among.size() == 1 && m_table.mayStack(m_unit, node.among.front()) &&
           m_table[node.among.front()].facing == node.stride.facing;
}

void Reach::keep(Node node) {
    if (node.stride.spent > m_allowance && !m_nodes.empty())
        return;
    node.mayStop = mayStopAt(node);
    for (int index = node.parent; m_driven && node.mayStop && node.stepped && index >= 0;
         index = m_nodes[index].parent)
        m_nodes[index].goesOn = true;
    std::vector<int>& rivals = m_known[{std::ranges::min(node.stride.to), node.stride.facing}];
    if (std::ranges::any_of(rivals, [&](int index) {
            const Node& rival = m_nodes[index];
            return rival.pairsUp == node.pairsUp && rival.stride.spent <= node.stride.spent &&
                   rival.harm <= node.harm &&
                   std::min<int>(rival.stride.climbed, 1) <= std::min<int>(node.stride.climbed, 1);
        }))
        return;
    rivals.push_back(static_cast<int>(m_nodes.size()));
    m_nodes.push_back(std::move(node));
}

Cells Reach::ends() const {
    Cells found;
    for (const Node& node : m_nodes)
        if (const Cell cell = std::ranges::min(node.stride.to);
            isEnd(node) && cell != std::ranges::min(m_nodes.front().stride.to) && !holds(found, cell))
            found.push_back(cell);
    return found;
}

std::vector<Reach::Stop> Reach::stops() const {
    std::vector<Stop> found;
    for (const Cell cell : ends()) {
        const Node& node = m_nodes[bestTo(cell, false)];
        found.push_back({node.stride.to, node.stride.facing, node.harm});
    }
    return found;
}

Reach::Route Reach::to(Cell cell, bool keepsFacing) const {
    return routeTo(bestTo(cell, keepsFacing));
}

int Reach::bestTo(Cell cell, bool keepsFacing) const {
    const Stride& start = m_nodes.front().stride;
    const auto rank = [&](const Node& node) {
        const bool hasTurned = node.stride.facing != start.facing;
        return std::tuple(hasTurned && (keepsFacing || start.to.size() == 2), node.harm, int{node.stride.spent},
                          hasTurned);
    };
    int best = 0;
    for (int index = 1; cell != std::ranges::min(start.to) && index < std::ssize(m_nodes); ++index)
        if (const Node& node = m_nodes[index]; isEnd(node) && std::ranges::min(node.stride.to) == cell &&
                                               (best == 0 || rank(node) < rank(m_nodes[best])))
            best = index;
    return best;
}

Reach::Route Reach::toFacing(int facing) const {
    const auto rank = [](const Node& node) { return std::pair(node.harm, int{node.stride.spent}); };
    int best = 0;
    for (int index = 1; facing != m_nodes.front().stride.facing && index < std::ssize(m_nodes); ++index)
        if (const Node& node = m_nodes[index];
            node.mayStop && node.stride.facing == facing && (best == 0 || rank(node) < rank(m_nodes[best])))
            best = index;
    return routeTo(best);
}

Reach::Route Reach::routeTo(int index) const {
    Route route;
    for (; index > 0; index = m_nodes[index].parent) {
        const Node& node = m_nodes[index];
        if (route.empty() || (node.mayStop && node.among.empty())) {
            route.insert(route.begin(), node.stride);
            continue;
        }
        // It does not pause in a friend's hex.
        Stride& whole = route.front();
        for (std::size_t member = 0; member < whole.hits.size(); ++member)
            whole.hits[member] += node.stride.hits[member];
        whole.jostled.insert(whole.jostled.begin(), node.stride.jostled.begin(), node.stride.jostled.end());
        whole.via.insert(whole.via.begin(), node.stride.to.begin(), node.stride.to.end());
        whole.wheels = whole.wheels || node.stride.wheels;
    }
    return route;
}

} // namespace acies::gboh
