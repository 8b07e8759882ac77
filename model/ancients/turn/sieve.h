// Puts pieces through a rule's tests. The same tests list all who pass, or say why one piece does not.
#pragma once

#include "model/ancients/pieces/state.h"
#include "model/play/prompt.h"

namespace acies::ancients {

class Sieve {
public:
    /// An option with that verb for each piece that passes. `sift` takes a Sieve.
    template <Verb verb, class Sift>
    static void offer(const State& state, Prompt& prompt, Sift sift) {
        for (const PieceSets& block : state.pieceSets) {
            Sieve sieve(block, block.armies[0] | block.armies[1], nullptr);
            sift(sieve);
            prompt.options.addRun<verb>(PieceSet::capacity, [&](auto add) {
                for (const Member member : sieve.m_left)
                    add().piece = block[member];
            });
        }
    }
    /// The first test that the piece fails.
    template <class Sift>
    static Refusal whyNot(const State& state, PieceId piece, Sift sift) {
        Refusal refusal;
        Sieve sieve(state.pieceSets[PieceSets::blockOf(piece)], {PieceSets::memberOf(piece)}, &refusal);
        sift(sieve);
        return refusal;
    }

    template <class Sift>
    static bool passes(const State& state, PieceId piece, Sift sift) {
        Sieve sieve(state.pieceSets[PieceSets::blockOf(piece)], {PieceSets::memberOf(piece)}, nullptr);
        sift(sieve);
        return !sieve.m_left.empty();
    }

    const PieceSets& all;

    PieceSet left() const { return m_left; }
    /// `why` makes the refusal for a piece, and is called only if someone has asked.
    void drop(PieceSet some, auto why) {
        if (m_refusal != nullptr && m_left.hasAny(some)) [[unlikely]]
            *m_refusal = why(all[*m_left.begin()]);
        m_left = m_left.without(some);
    }
    void keep(PieceSet some, auto why) { drop(PieceSet::all().without(some), why); }
    /// For a test that must look at each piece, and gives a Refusal.
    void test(PieceSet among, auto whyNot) {
        for (const Member member : m_left& among)
            if (const Refusal refusal = whyNot(all[member]))
                drop({member}, [&refusal](PieceId /*piece*/) { return *refusal; });
    }
    void test(auto whyNot) { test(m_left, whyNot); }

private:
    Sieve(const PieceSets& block, PieceSet pieces, Refusal* refusal)
        : all(block), m_left(pieces), m_refusal(refusal) {}

    PieceSet m_left;
    Refusal* m_refusal;
};

} // namespace acies::ancients
