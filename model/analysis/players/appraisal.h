// A computer player's quick guess at what positions are worth, in banners. The engine gives the moves; nothing
// here decides a rule. It reads neither the enemy's hand nor the deck.
#pragma once

#include "model/analysis/players/blows.h"
#include "model/analysis/players/course.h"
#include "model/analysis/players/friends.h"
#include "model/analysis/players/threats.h"
#include "model/base/scratch.h"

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

    enum class Then : std::uint8_t { Rest, Battle, Bonus };
    /// The piece in that hex, after moving that far, with its best blow from there if it has one.
    double place(PieceId piece, Cell cell, int hexes, Then then);
    /// How much better off the piece would be for an order.
    double order(PieceId piece);
    /// The whole board.
    double standing();
    /// The places of its pieces alone.
    double footings();

private:
    /// The piece whose places are being weighed, with all that is the same in each of them.
    struct Mover {
        PieceId id;
        ancients::PieceState state;
        const ancients::UnitFigures* figures = nullptr;
        /// The leader who goes with a unit.
        PieceId leader;
        ancients::HexState origin;
        /// No one of its army stays behind there.
        bool vacates = false;
        /// For each hex between it and the enemy.
        double pull = 0;
        /// What a hit on it costs in blocks, and toward its loss: as it is, and with a leader in its hex.
        double block = 0;
        std::array<double, 2> wipeOut{};
        /// How much less it need fear for each die that it hits back with, and how many it has.
        double deterrence = 0;
        int dice = 0;
        /// As it sets out, which is when the rules judge it.
        std::optional<ancients::Allowance> allowance;
        /// How far it might shoot; and how far the nearest enemy unit may be, if it is to strike any blow.
        int range = 0;
        int reach = 0;
    };

    /// Until it is put down its hex counts as empty, but it still counts as being there.
    void pickUp(PieceId piece);
    void putDown();
    const ancients::Allowance& allowance();

    struct Worth {
        double footing = 0;
        double blow = 0;

        double total() const { return footing + blow; }
    };
    /// If the place comes to no more than `toBeat`, the answer is only no more than that.
    Worth placeOfMover(Cell cell, int hexes, Then then, double toBeat = Blows::anything);
    double footing(Cell cell, const Threats::Found& threat, int friends) const;
    double dangerIn(Cell cell, const Threats::Found& threat, int friends) const;
    double readiness(Cell cell, int nearest) const;
    double leaderFooting(Cell cell, int nearest, int friends) const;
    double bestAttack(Cell cell, int hexes, Then then, double toBeat);
    PieceId weakestWithin(int hexes, Cell cell);
    double bestShot(Cell cell, int hexes);
    template <class Weigh>
    double whenIn(Cell cell, int hexes, Weigh weigh);

    double boldness() const;
    double aimIn(Cell cell) const { return m_aims.empty() ? 0 : m_course.worth(cell); }
    double worthOfLeaving(PieceId piece) const;

    Scratch<ancients::State> m_copy;
    ancients::State& m_state;
    ancients::Table m_table;
    const Aims& m_aims;
    const Weights& m_weights;
    Blows m_blows;
    Side m_side;
    double m_boldness;
    std::optional<Expedition> m_expedition;
    /// By section, the orders that the hand holds for it.
    std::array<int, 3> m_ordersInHand{};
    /// By the friends beside a unit: what they are worth, far from the enemy and near him, and how exposed it
    /// is.
    struct Company {
        std::array<double, 2> worth;
        double exposure;
    };
    std::array<Company, 7> m_byFriends;
    Threats& m_threats;
    /// The mover is not counted.
    Friends m_friends;
    bool m_facesLoneLeader = false;
    /// The enemy's units, the weakest first, once a shot has been weighed.
    std::vector<std::pair<int, PieceId>> m_targets;
    Mover m_mover;
    Course m_course;
    /// Many of the mover's places give the same shot. These are the latest, by their targets.
    struct Shot {
        std::tuple<PieceId, PieceId, bool, int> cause;
        double worth = 0;
    };
    std::array<Shot, 8> m_shots{};
};

} // namespace acies::analysis
