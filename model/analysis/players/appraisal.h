// A computer player's quick guess at what positions are worth, in banners. The engine gives the moves; nothing
// here decides a rule. It reads neither the enemy's hand nor the deck.
#pragma once

#include "model/analysis/players/course.h"
#include "model/analysis/players/openings.h"
#include "model/analysis/players/threats.h"

namespace acies::analysis {

class Appraisal {
public:
    /// `side` is the one that thinks, whose pieces are weighed and whose hand may count. The threats are those
    /// to it, and serve one appraisal at a time.
    Appraisal(const ancients::Table& table, Side side, const Aims& aims, const Weights& weights,
              Threats& threats);
    Appraisal(const Appraisal&) = delete;
    Appraisal& operator=(const Appraisal&) = delete;
    ~Appraisal() = default;

    /// The piece in that hex, after moving that far, with its best blow from there if it has one.
    double place(PieceId piece, Cell cell, int hexes, Then then);
    /// How much better off the piece would be for an order.
    double order(PieceId piece);
    /// The whole board.
    double standing();
    /// The places of its pieces alone.
    double footings();

private:
    /// What is the same in each place of the piece that has been picked up.
    struct Mover {
        const ancients::UnitFigures* figures = nullptr;
        /// For each hex between it and the enemy.
        double pull = 0;
        /// What a hit on it costs in blocks, and toward its loss: as it is, and with a leader in its hex.
        double block = 0;
        std::array<double, 2> wipeOut{};
        /// How much less it need fear for each die that it hits back with.
        double deterrence = 0;
    };
    /// What so many friends beside a unit are worth, far from the enemy and near him, and how exposed it is.
    struct Company {
        std::array<double, 2> worth;
        double exposure;
    };
    struct Worth {
        double footing = 0;
        double blow = 0;

        double total() const { return footing + blow; }
    };

    void pickUp(PieceId piece);
    /// If the place comes to no more than `toBeat`, the answer is only no more than that.
    Worth placeOfMover(Cell cell, int hexes, Then then, double toBeat = Blows::anything);
    double footing(Cell cell, const Threats::Found& threat, int friends) const;
    double dangerIn(Cell cell, const Threats::Found& threat, int friends) const;
    double readiness(Cell cell, int nearest) const;
    double leaderFooting(Cell cell, int nearest, int friends) const;

    double boldness() const;
    double aimIn(Cell cell) const { return m_aims.empty() ? 0 : m_course.worth(cell); }
    double worthOfLeaving(PieceId piece) const;

    Sandbox m_sandbox;
    ancients::Table m_table;
    const Aims& m_aims;
    const Weights& m_weights;
    Threats& m_threats;
    Side m_side;
    Openings m_openings;
    Course m_course;
    std::optional<Expedition> m_expedition;
    double m_boldness;
    /// By section, the orders that the hand holds for it.
    std::array<int, 3> m_ordersInHand{};
    std::array<Company, 7> m_byFriends;
    Mover m_mover;
};

} // namespace acies::analysis
