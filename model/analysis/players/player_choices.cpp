// Moves, attacks, evades, retreats and advances: each option is appraised, and the best is taken.
#include "model/analysis/players/player.h"

#include "model/analysis/players/appraisal.h"

namespace acies::analysis {
namespace {

using namespace ancients;

/// What the piece may still do once it has taken that option.
Then sequelOf(const Table& table, const Prompt& prompt) {
    const Verb verb = prompt.options.back().verb;
    if (table.turn().phase == Phase::Move && verb == Verb::Move)
        return Then::Battle;
    if (table.turn().phase != Phase::Battle || (verb != Verb::Advance && verb != Verb::Move))
        return Then::Rest;
    const Momentum momentum = table.figures(prompt.piece).momentum;
    return momentum != Momentum::BonusWithLeader || table.helperOf(prompt.piece) ? Then::Bonus : Then::Rest;
}

bool movesPiece(const Answer& option) {
    return holds(std::array{Verb::Place, Verb::Move, Verb::Advance, Verb::Retreat}, option.verb);
}

/// The appraisal is needed only if some option moves a piece.
std::optional<double> worthOf(const Answer& option, const Battle& battle, Appraisal* appraisal,
                              const Weights& weights) {
    const Prompt& prompt = battle.prompt();
    const Table table = battle.table();
    const Blows blows(table, weights);
    switch (option.verb) {
    case Verb::Attack: return blows.attack(option.piece, option.target);
    case Verb::Fire: return blows.fire(option.piece, option.target);
    case Verb::Stand: return -blows.closeCombat(prompt.target, prompt.piece, false);
    case Verb::Evade: return -blows.closeCombat(prompt.target, prompt.piece, true) - weights.evading;
    case Verb::Restore: return 1.0 / table[option.piece].blocks;
    case Verb::Place: {
        const bool isSuggested = table.turn().phase == Phase::SetUp && option == prompt.options.front();
        return appraisal->place(option.piece, option.cell, 0, Then::Rest) +
               (isSuggested ? weights.suggested : 0);
    }
    case Verb::Move:
    case Verb::Advance:
    case Verb::Retreat: {
        const int hexes = option.cell ? table.board().distance(table[option.piece].at, option.cell) : 0;
        return appraisal->place(option.piece, option.cell, hexes, sequelOf(table, prompt));
    }
    case Verb::Done:
    case Verb::Decline:
        if (table.turn().phase == Phase::SetUp)
            return std::nullopt;
        if (!holds(std::array{Verb::Move, Verb::Advance}, prompt.options.back().verb))
            return 0;
        return appraisal->place(prompt.piece, table[prompt.piece].at, 0,
                                table.turn().phase == Phase::Move || option.verb == Verb::Done
                                    ? sequelOf(table, prompt)
                                    : Then::Rest);
    default: return std::nullopt;
    }
}

} // namespace

Player::Plan Player::onTheBoard(const Battle& battle) const {
    const Prompt& prompt = battle.prompt();
    const Answer& first = prompt.options.front();
    // What is not weighed here takes the usual answer.
    if (battle.state().turn.phase == Phase::SetUp && m_weights.suggested >= Weights().suggested &&
        prompt.options.back().verb == Verb::Done)
        return {prompt.options.back()};
    if ((first.verb == Verb::Stand && m_weights.isGreedy) || first.verb == Verb::Pick ||
        first.verb == Verb::IgnoreFlags)
        return {first};
    const auto bestBy = [&](Appraisal* appraisal) {
        std::optional<Plan> best;
        for (const Answer& option : prompt.options)
            if (const std::optional<double> worth = worthOf(option, battle, appraisal, m_weights);
                worth && (!best || *worth > best->worth))
                best = {option, *worth};
        return Plan{best ? best->answer : first};
    };
    if (std::ranges::none_of(prompt.options, movesPiece))
        return bestBy(nullptr);
    Appraisal appraisal = appraisalOf(battle, prompt.chooser());
    return bestBy(&appraisal);
}

} // namespace acies::analysis
