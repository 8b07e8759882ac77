#include "model/analysis/odds/odds.h"

#include "model/analysis/odds/enumeration.h"

namespace acies::analysis {
namespace ancients_odds {
namespace {

using namespace ancients;

/// How many of a die's six sides each face stands for. The two colours that miss a unit are as good as one,
/// unless a rule reads them.
using Shares = std::array<int, allFaces.size()>;

Shares sharesFor(const Battle& battle) {
    const Prompt& prompt = battle.prompt();
    Shares shares{1, 1, 1, 1, 1, 1};
    if (!isStrike(prompt.purpose) || !battle.table().isUnit(prompt.target))
        return shares;
    const std::size_t hits = indexOf(battle.table().figures(prompt.target).colour);
    const EnumSet<Face> missing{allFaces[(hits + 1) % 3], allFaces[(hits + 2) % 3]};
    const auto readsOne = [missing](const auto& special) { return !(special->facesRead() & missing).empty(); };
    if (std::ranges::none_of(battle.rules().specials, readsOne)) {
        shares[(hits + 1) % 3] = 2;
        shares[(hits + 2) % 3] = 0;
    }
    return shares;
}

/// Calls visit(faces, chance) for each roll, until it returns false.
template <class Visit>
bool eachRoll(const Shares& shares, int dice, std::size_t face, Faces faces, double chance, Visit& visit) {
    const bool isLast = face + 1 == shares.size();
    for (int showing = 0; showing <= (shares[face] > 0 ? dice : 0); ++showing) {
        if (isLast ? showing == dice && !visit(faces, chance)
                   : !eachRoll(shares, dice - showing, face + 1, faces, chance, visit))
            return false;
        faces.add(allFaces[face]);
        chance *= (dice - showing) / (showing + 1.0) * shares[face] / 6;
    }
    return true;
}

struct Restored {
    Battle battle;
    /// For each unit of the list, whether a die was found for it.
    std::vector<bool> served;
};

/// A ruling's list need not suit every roll. Earlier units come first, and one that no die serves is passed
/// over.
Restored restoredTo(std::span<const PieceId> units, const Battle& battle) {
    const Prompt& prompt = battle.prompt();
    const bool hasDice = !prompt.atRest && prompt.offers(Verb::Restore);
    if (!hasDice || units.empty()) {
        Restored done{battle, std::vector<bool>(units.size())};
        if (hasDice)
            done.battle.take({Verb::Done});
        return done;
    }
    std::optional<Restored> best;
    for (const Answer& option : prompt.options) {
        if (option.piece != units.front() || (best && !holds(best->served, false)))
            continue;
        Battle next = battle;
        next.take(option);
        if (Restored rest = restoredTo(units.subspan(1), next); !best || rest.served > best->served)
            best = std::move(rest);
    }
    const bool isServed = best.has_value();
    Restored found = isServed ? *std::move(best) : restoredTo(units.subspan(1), battle);
    found.served.insert(found.served.begin(), isServed);
    return found;
}

struct Branch {
    Battle battle;
    const Ruling* choices;
    const Turn* began;
    /// All that has been rolled for a strike that is still being re-rolled, which the pieces do not show yet.
    Faces pending;

    bool operator==(const Branch&) const = default;
    std::size_t hash() const {
        std::size_t sum = battle.prompt().dice;
        for (const Face face : allFaces)
            sum = sum * 131 + pending[face];
        for (const PieceState& piece : battle.state().pieces)
            sum = (sum * 131 + piece.at.index()) * 131 + piece.blocks;
        return sum;
    }
    bool isOver() const {
        const Turn& turn = battle.state().turn;
        return battle.prompt().atRest || battle.prompt().kind == Prompt::Kind::Draw ||
               turn.number != began->number || turn.phase != began->phase;
    }
    void choose() {
        while (!isOver()) {
            const std::optional<Answer> answer = standingAnswer(battle, *choices);
            if (!answer)
                return;
            if (choices->restore && battle.prompt().offers(Verb::Restore))
                battle = restoredTo(*choices->restore, battle).battle;
            else // A hex that the ruling names need not suit every roll.
                battle.take(battle.whyNot(*answer) ? battle.prompt().options.front() : *answer);
        }
    }
    template <class Visit>
    void fork(Visit visit) const {
        auto roll = [&](const Faces& faces, double chance) {
            Branch next = *this;
            next.battle.take({.verb = Verb::Roll, .faces = faces});
            next.choose();
            for (const Face face : allFaces)
                next.pending.add(face, faces[face]);
            if (next.battle.prompt().purpose != Purpose::ReRoll)
                next.pending = {};
            return visit(std::move(next), chance);
        };
        eachRoll(sharesFor(battle), battle.prompt().dice, 0, {}, 1, roll);
    }
};

void add(Prospects& prospects, const PieceState& before, const PieceState& after, double chance) {
    const bool isLost = after.fate == Fate::Eliminated;
    prospects.lost += isLost ? chance : 0;
    // An advance counts as a move, and a retreat does not.
    prospects.retreats += !isLost && after.at != before.at && after.moved <= before.moved ? chance : 0;
    if (before.isLeader())
        return;
    const std::size_t blocks = isLost ? 0 : int{after.blocks};
    prospects.ends.resize(std::max({prospects.ends.size(), blocks + 1, std::size_t{1} + before.blocks}));
    prospects.ends[blocks] += chance;
}

} // namespace
} // namespace ancients_odds

std::optional<Odds> oddsOf(const ancients::Battle& battle, const ancients::Ruling& choices,
                           const std::stop_token& stop) {
    const ancients::State& before = battle.state();
    Odds odds(before.pieces.size());
    const auto reached = [&](const ancients_odds::Branch& end, double chance) {
        for (std::size_t piece = 0; piece < odds.size(); ++piece)
            ancients_odds::add(odds[piece], before.pieces[piece], end.battle.state().pieces[piece], chance);
    };
    ancients_odds::Branch start{battle, &choices, &before.turn};
    start.choose();
    const std::size_t bytes = 2 * sizeof(ancients_odds::Branch) +
                              before.pieces.size() * sizeof(ancients::PieceState) +
                              before.hexes.size() * sizeof(ancients::HexState);
    const Enumerated how = enumerate(std::move(start), bytes, stop, reached);
    return finished(std::move(odds), how);
}

} // namespace acies::analysis
