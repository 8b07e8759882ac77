#include "model/analysis/players/outlook.h"

#include "model/analysis/players/threats.h"
#include "model/base/scratch.h"

#include <cmath>
#include <numeric>

namespace acies::analysis {
namespace {

using namespace ancients;

class Survey {
public:
    Survey(const Table& table, Side side, const Aim& goal, const Aim* exit)
        : m_table(table), m_side(side), m_goal(goal) {
        const std::optional<int> banners = table.rules.goals[other(side).index()];
        const int left = banners ? *banners - 1 - table.army(other(side)).banners : table.pieceCount();
        int farOut = 0;
        for (const PieceId piece : table.piecesOf(side))
            if (table[piece].at && goal.who.hasPiece(table, piece)) {
                m_party.push_back(piece);
                farOut +=
                    exit != nullptr && table.isUnit(piece) && exit->steps[table[piece].at.index()] > 3 ? 1 : 0;
            }
        std::ranges::sort(m_party, {}, [this](PieceId piece) { return std::pair(stepsOf(piece), piece); });
        m_needed = goal.pieces.value_or(static_cast<int>(m_party.size()) - left);
        m_party.resize(std::clamp<std::ptrdiff_t>(m_needed + 2, 0, std::ssize(m_party)));
        of(Sign::Always) = 1;
        of(Sign::LossesLeft) = std::min(left, 8);
        of(Sign::Overextended) = std::max(0, farOut - left);
        noteProgress();
        std::erase_if(m_party, [&table](PieceId piece) { return !table.isUnit(piece); });
        if (m_party.empty())
            return;
        noteDangers();
        noteHand();
        noteEnemy();
    }

    const Signs& signs() const { return m_signs; }

private:
    double& of(Sign sign) { return m_signs[indexOf(sign)]; }
    int stepsOf(PieceId piece) const { return m_goal.steps[m_table[piece].at.index()]; }
    Hex hexOf(PieceId piece) const { return m_table.board().hex(m_table[piece].at); }
    Hex middle() const {
        Hex sum;
        for (const PieceId unit : m_party)
            sum = {sum.x + hexOf(unit).x, sum.y + hexOf(unit).y};
        const int count = static_cast<int>(m_party.size());
        return {(sum.x + count / 2) / count, (sum.y + count / 2) / count};
    }

    void noteProgress() {
        for (const auto& [sign, hexes, mostShort] : {std::tuple(Sign::InPlace, 0, 3),
                                                     {Sign::WithinOne, 1, 3},
                                                     {Sign::WithinTwo, 2, 10},
                                                     {Sign::WithinFour, 4, 3}}) {
            const auto there = std::ranges::count_if(
                m_party, [&, most = hexes](PieceId piece) { return stepsOf(piece) <= most; });
            of(sign) = std::clamp(static_cast<int>(there) - m_needed, -mostShort, 1);
        }
        for (const PieceId piece : m_party | std::views::take(std::max(m_needed, 0)))
            of(Sign::Orders) +=
                m_table.isUnit(piece)
                    ? std::ceil(stepsOf(piece) / std::max<double>(1.5, m_table.figures(piece).move))
                    : 0;
        of(Sign::LastOrders) = std::min(of(Sign::Orders), 10.0);
        for (int rank = m_needed - 1; const Sign sign : {Sign::Last, Sign::FirstSpare, Sign::SecondSpare}) {
            of(sign) = rank < 0 ? 0 : rank < std::ssize(m_party) ? std::min(stepsOf(m_party[rank]), 14) : 16;
            ++rank;
        }
    }

    void noteDangers() {
        const Threats fresh;
        const Scratch threats(fresh);
        threats->follow(m_table, other(m_side), {.fromFurther = 0.3, .enemyLeaders = 1});
        const Hex centre = middle();
        for (const PieceId unit : m_party) {
            const PieceState& state = m_table[unit];
            const double hits = std::min(3.0, threats->at(m_table, state.at, m_table.figures(unit)).hits);
            of(Sign::BlocksLost) += state.startBlocks - state.blocks;
            of(Sign::Hits) += hits;
            of(Sign::Peril) += hits / std::max(1, state.blocks * state.blocks);
            of(Sign::Spread) += distance(centre, hexOf(unit)) / static_cast<double>(m_party.size());
        }
    }

    /// Roughly, for those that have yet to arrive.
    int ordersBy(const CardFigures& card) const {
        int orders = 0;
        for (const Section section : allSections) {
            const auto waiting = static_cast<int>(std::ranges::count_if(m_party, [&](PieceId unit) {
                return m_table.sections(unit).has(section) && stepsOf(unit) > 0;
            }));
            if (const int given = card.sections[indexOf(section)]; card.kind == CardFigures::Kind::Section)
                orders += std::min(given, waiting);
            else if (card.kind == CardFigures::Kind::Leadership && given > 0 && waiting > 1)
                orders = card.count;
        }
        if (card.kind != CardFigures::Kind::Troops)
            return orders;
        const auto called =
            std::ranges::count_if(m_party, [&](PieceId unit) { return m_table.is(unit, card.types); });
        return std::min(static_cast<int>(called),
                        card.count == CardFigures::command ? int{m_table.army(m_side).command} : card.count);
    }
    void noteHand() {
        const Pile& hand = m_table.army(m_side).hand;
        for (const Card card : Cards::fromBits(kindsIn(hand, m_table.rules.cards.size())))
            of(Sign::OrdersInHand) += hand[indexOf(card)] * ordersBy(m_table.rules.cards[card]);
    }

    void noteEnemy() {
        const Board& board = m_table.board();
        const Side enemy = other(m_side);
        const Cell gate = std::ranges::min(m_goal.rim, {}, [&board, centre = middle()](Cell cell) {
            return std::pair(distance(centre, board.hex(cell)), std::abs(centre.x - board.hex(cell).x));
        });
        for (const PieceId piece : m_table.piecesStanding(enemy)) {
            const int gap = std::ranges::min(
                m_party | std::views::transform([&](PieceId unit) { return m_table.distance(piece, unit); }));
            const double strength = m_table.isUnit(piece)
                                        ? m_table.figures(piece).attackDice * (2 + m_table[piece].blocks) / 6.0
                                        : 0;
            of(Sign::Leaders) += m_table[piece].isLeader() && gap <= 3 ? 1 : 0;
            of(Sign::Strength) += gap <= 2 ? strength : 0;
            of(Sign::StrengthAtGate) += board.distance(gate, m_table[piece].at) <= 4 ? strength : 0;
        }
        for (int index = 0; index < board.size(); ++index)
            if (const Cell cell(index); board.distance(gate, cell) <= 2 && m_goal.steps[index] == 0)
                of(Sign::Room) +=
                    m_table.holders(cell).hasAny(troopsOf(enemy)) || m_table.besideUnitOf(enemy, cell) ? 0 : 1;
    }

    const Table& m_table;
    Side m_side;
    const Aim& m_goal;
    /// The nearest to the goal first.
    std::vector<PieceId> m_party;
    int m_needed = 0;
    Signs m_signs{};
};

} // namespace

std::optional<Signs> signsOf(const Table& table, Side side, const Aims& aims) {
    const auto home = std::ranges::find_if(
        aims, [&](const Aim& aim) { return aim.isExit && aim.isDecisive && aim.binds(table, side, true); });
    const Aim* const exit = home == aims.end() ? nullptr : &*home;
    const Aim* const mission = aims.missionOf(table, side);
    const Aim* const goal = mission != nullptr ? mission : exit;
    if (goal == nullptr || goal->rim.empty())
        return std::nullopt;
    return Survey(table, side, *goal, exit).signs();
}

std::optional<double> outlookOf(const Table& table, Side side, const Aims& aims) {
    if (table.state.over)
        return !table.state.winner ? 0.5 : table.state.winner == side ? 1 : 0;
    const std::optional<Signs> signs = signsOf(table, side, aims);
    if (!signs)
        return std::nullopt;
    const Signs& weights = outlookWeights()[aims.missionOf(table, side) != nullptr ? 0 : 1];
    return 1 / (1 + std::exp(-std::inner_product(signs->begin(), signs->end(), weights.begin(), 0.0)));
}

} // namespace acies::analysis
