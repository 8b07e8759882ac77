#include "app/referee/gestures.h"

namespace acies::referee {
namespace {

class AncientsGestures : public table::ForAncients<Gestures> {
public:
    using ForAncients::ForAncients;

    std::optional<Answer> meaningOf(PieceId actor, PieceId piece, Cell cell) const override {
        const PieceId there = m_table.pieceAt(cell);
        for (const Answer& option : prompt().options) {
            const bool picks =
                option.verb == Verb::Order || option.verb == Verb::Pick || option.verb == Verb::Restore;
            if (option.verb == Verb::Attack || option.verb == Verb::Fire
                    ? option.piece == actor && option.target == there
                : picks ? option.piece == piece
                        : option.verb != Verb::Use && option.cell == cell)
                return option;
        }
        const Verb usual = prompt().options.empty() ? Verb::Done : prompt().options.front().verb;
        if (prompt().atRest && m_table.isUnit(actor) && there && m_table[there].side != m_table[actor].side)
            return Answer{m_table.distance(actor, there) > 1 && m_table.missiles(actor).range > 0
                              ? Verb::Fire
                              : Verb::Attack,
                          actor, there};
        if (piece && (usual == Verb::Order || usual == Verb::Restore))
            return Answer{usual, piece};
        if (!piece && std::ranges::any_of(prompt().options,
                                          [](const Answer& one) { return one.cell && one.verb != Verb::Use; }))
            return Answer{.verb = usual == Verb::Done ? Verb::Move : usual, .piece = actor, .cell = cell};
        return std::nullopt;
    }

    bool isListed(const Answer& option, PieceId selected) const override {
        constexpr std::size_t few = 9;
        if (!option.piece || (option.piece == selected && !option.cell) ||
            (option.verb == Verb::Use && option.target == selected && selected))
            return true;
        if (!prompt().atRest || battle().isStrict()) {
            // An attached leader is a small thing to click.
            const bool isAttached =
                m_table[option.piece].isLeader() && !m_table.isLoneLeader(option.piece) && !option.cell;
            if (prompt().options.size() <= few || isAttached || option.verb == Verb::Restore ||
                (option.verb == Verb::Retreat && !option.cell))
                return true;
        }
        // A unit that returns has a button for each hex, so those wait until the hex is picked.
        return option.verb == Verb::Use && !m_table.onBoard(option.piece) && !option.cell;
    }
};

} // namespace

std::unique_ptr<Gestures> Gestures::ofAncients(const AnyBattle& battle, bool hasBoard) {
    return std::make_unique<AncientsGestures>(battle, hasBoard);
}

} // namespace acies::referee
