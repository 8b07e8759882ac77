// Which pieces are what, so that a rule can pick out its own without a look at every one.
#pragma once

#include "model/ancients/pieces/piece_state.h"

#include <span>

namespace acies::ancients {

/// A piece, by its place in a block of 64. Most battles have only one block.
enum class Member : std::uint8_t {};
using PieceSet = EnumSet<Member, std::uint64_t>;

/// Those of one block.
struct PieceSets {
    /// The index of the block's first piece.
    int first = 0;
    std::array<PieceSet, 2> armies;
    PieceSet onBoard;
    /// As seen from each piece's own seat.
    std::array<PieceSet, allSections.size()> sections;
    std::array<PieceSet, markCount> marks;
    std::array<PieceSet, traitCount> traits;

    static constexpr std::size_t blockOf(PieceId piece) {
        return static_cast<unsigned>(piece.index()) / PieceSet::capacity;
    }
    static constexpr Member memberOf(PieceId piece) {
        return static_cast<Member>(static_cast<unsigned>(piece.index()) % PieceSet::capacity);
    }
    PieceId operator[](Member member) const { return PieceId(first + static_cast<int>(member)); }
    /// Empty for a piece of another block, or for none.
    PieceSet only(PieceId piece) const {
        const auto place = static_cast<unsigned>(piece.index() - first);
        return PieceSet::fromBits(std::uint64_t{place < PieceSet::capacity} << place % PieceSet::capacity);
    }

    PieceSet standing(Side side) const { return armies[side.index()] & onBoard; }
    PieceSet with(Mark mark) const { return marks[indexOf(mark)]; }
    PieceSet with(Trait trait) const { return traits[indexOf(trait)]; }
    PieceSet withAny(Traits some) const {
        PieceSet found;
        for (const Trait trait : some)
            found = found | with(trait);
        return found;
    }
    PieceSet leaders() const { return with(Trait::Leader); }
    PieceSet units() const { return with(Trait::Unit).without(with(Trait::Object)); }
    PieceSet in(Section section) const { return sections[indexOf(section)]; }
    PieceSet in(Sections some) const {
        PieceSet found;
        for (const Section section : some)
            found = found | in(section);
        return found;
    }

    void place(Member member, Sections where) {
        onBoard.set(member, !where.empty());
        for (const Section section : allSections)
            sections[indexOf(section)].set(member, where.has(section));
    }
    bool operator==(const PieceSets&) const = default;
};

/// The pieces that a function picks from each block, for a range-for. A block's are picked before the loop's
/// body sees the first of them.
template <class Pick>
class Picked {
public:
    Picked(std::span<const PieceSets> blocks, Pick pick) : m_blocks(blocks), m_pick(pick) {}

    struct Cursor {
        const Picked* range;
        const PieceSets* block;
        PieceSet::Cursor member;

        bool operator==(std::default_sentinel_t /*end*/) {
            while (member == PieceSet::end() && block != &range->m_blocks.back()) [[unlikely]]
                member = range->m_pick(*++block).begin();
            return member == PieceSet::end();
        }
        PieceId operator*() const { return (*block)[*member]; }
        void operator++() { ++member; }
    };
    Cursor begin() const { return {this, m_blocks.data(), m_pick(m_blocks.front()).begin()}; }
    static std::default_sentinel_t end() { return {}; }

private:
    /// There is at least one.
    std::span<const PieceSets> m_blocks;
    Pick m_pick;
};

} // namespace acies::ancients
