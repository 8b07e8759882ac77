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

void addEnd(Prospects& prospects, std::size_t before, std::size_t blocks, double chance) {
    prospects.ends.resize(std::max({prospects.ends.size(), blocks + 1, before + 1}));
    prospects.ends[blocks] += chance;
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

enum class Noted : std::uint8_t { AfterRampage, AtNextStrike, Never };

/// What a bystander loses has no bearing on the rest of the action. So its blocks are noted once and put back,
/// and the branches join that would otherwise multiply, as under a rampage.
struct Bystanders {
    const State* before;
    /// By piece.
    std::vector<Noted> when;
    /// The odds must be begun again if one that was taken for a bystander has a further part.
    std::stop_source abandoned;
    Odds odds;
    PieceId mistaken;
};

struct Branch {
    Battle battle;
    const Ruling* choices;
    const Turn* began;

    Bystanders* bystanders = nullptr;
    /// The bystanders whose blocks have been noted, with the hexes that they were in.
    std::vector<std::pair<PieceId, Cell>> noted;

    bool operator==(const Branch&) const = default;
    std::size_t hash() const {
        std::size_t sum = battle.hashOfStep();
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
    bool isNoted(PieceId piece) const {
        return std::ranges::count(noted, piece, &std::pair<PieceId, Cell>::first) > 0;
    }

    void checkBystanders() const {
        const Prompt& prompt = battle.prompt();
        for (const auto& [piece, cell] : noted) {
            const PieceState& now = battle.state().pieces[piece.index()];
            if (now.blocks == bystanders->before->pieces[piece.index()].blocks && now.at == cell &&
                (isOver() || (prompt.piece != piece && prompt.target != piece)))
                continue;
            bystanders->mistaken = piece;
            bystanders->abandoned.request_stop();
        }
    }

    void noteBystander(PieceId piece, Noted when, double chance) {
        if (bystanders->when[piece.index()] != when || isOver() || !battle.table().isUnit(piece) ||
            isNoted(piece))
            return;
        const int blocks = battle.table()[piece].blocks;
        const int before = bystanders->before->pieces[piece.index()].blocks;
        addEnd(bystanders->odds[piece.index()], before, blocks, chance);
        noted.emplace_back(piece, battle.table()[piece].at);
        battle.suppose([&](State& state) { state.pieces[piece.index()].blocks = before; });
    }

    template <class Visit>
    void fork(double reach, Visit visit) const {
        auto roll = [&](const Faces& faces, double chance) {
            Branch next = *this;
            next.battle.take({.verb = Verb::Roll, .faces = faces});
            next.choose();
            next.checkBystanders();
            if (battle.prompt().purpose == Purpose::Rampage)
                next.noteBystander(battle.prompt().target, Noted::AfterRampage, reach * chance);
            if (isStrike(next.battle.prompt().purpose))
                for (const PieceId piece : battle.table().pieces())
                    next.noteBystander(piece, Noted::AtNextStrike, reach * chance);

            return visit(std::move(next), chance);
        };
        eachRoll(sharesFor(battle), battle.prompt().dice, 0, {}, 1, roll);
    }
};

void add(Prospects& prospects, const PieceState& before, const PieceState& after, bool isNoted, double chance) {
    const bool isLost = after.fate == Fate::Eliminated;
    prospects.lost += isLost ? chance : 0;
    // An advance counts as a move, and a retreat does not.
    prospects.retreats += !isLost && after.at != before.at && after.moved <= before.moved ? chance : 0;
    if (!before.isLeader() && !isNoted)
        addEnd(prospects, before.blocks, isLost ? 0 : int{after.blocks}, chance);
}

} // namespace
} // namespace ancients_odds

std::optional<Odds> oddsOf(const ancients::Battle& battle, const ancients::Ruling& choices,
                           const std::stop_token& stop) {
    const ancients::State& before = battle.state();
    const std::size_t bytes = 2 * sizeof(ancients_odds::Branch) +
                              before.pieces.size() * sizeof(ancients::PieceState) +
                              before.hexes.size() * sizeof(ancients::HexState);
    using ancients_odds::Noted;
    std::vector when(before.pieces.size(),
                     battle.rules().house.readsStrength ? Noted::Never : Noted::AfterRampage);
    for (const PieceId piece : {battle.prompt().piece, battle.prompt().target})
        if (piece)
            when[piece.index()] = Noted::Never;
    // Each mistake puts off the noting of a piece, so this ends.
    while (true) {
        ancients_odds::Bystanders bystanders{&before, when, {}, Odds(before.pieces.size())};
        const std::stop_callback passOn(stop, [&bystanders] { bystanders.abandoned.request_stop(); });
        const auto reached = [&](const ancients_odds::Branch& end, double chance) {
            for (const PieceId piece : battle.table().pieces())
                ancients_odds::add(bystanders.odds[piece.index()], battle.table()[piece],
                                   end.battle.table()[piece], end.isNoted(piece), chance);
        };
        ancients_odds::Branch start{battle, &choices, &before.turn, &bystanders};
        start.choose();
        const Enumerated how = enumerate(std::move(start), bytes, bystanders.abandoned.get_token(), reached);
        if (stop.stop_requested() || !bystanders.mistaken)
            return finished(std::move(bystanders.odds), how);
        Noted& its = when[bystanders.mistaken.index()];
        its = its == Noted::AfterRampage ? Noted::AtNextStrike : Noted::Never;
    }
}

} // namespace acies::analysis
