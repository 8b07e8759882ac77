// Sorts a prompt by its kind, and tries out the actions that special rules offer.
#include "model/analysis/players/player.h"

namespace acies::analysis {
namespace {

using namespace ancients;

Player::Verbs verbsOf(const Prompt& prompt) {
    static_assert(indexOf(Verb::SetBlocks) <= Player::Verbs::capacity, "no override is offered");
    std::uint64_t bits = 0;
    for (const Answer& option : prompt.options)
        bits |= std::uint64_t{1} << indexOf(option.verb) % Player::Verbs::capacity;
    return Player::Verbs::fromBits(bits);
}

} // namespace

Answer Player::answer(const Battle& battle, Chance& chance) {
    const Prompt& prompt = battle.prompt();
    if (prompt.kind == Prompt::Kind::Draw)
        return randomAnswer(prompt, chance);
    const Verbs verbs = verbsOf(prompt);
    if (verbs.has(Verb::Discard))
        return discard(battle);
    if (prompt.kind == Prompt::Kind::Roll) {
        const bool strikesFirst = verbs.has(Verb::FirstStrike) && battle.rules().options.trackDeck &&
                                  battle.table().figures(prompt.target).battleBackDice >= 3;
        return strikesFirst ? Answer{Verb::FirstStrike, prompt.target} : randomRoll(prompt, chance);
    }
    if (verbs.has(Verb::Choose))
        return bestChoice(battle, chance);
    const Plan plan = usual(battle, verbs);
    const bool isCommitted =
        battle.state().turn.phase == Phase::Card && m_committed == battle.state().turn.number;
    return verbs.has(Verb::Use) && !isCommitted
               ? specialAction(battle, plan.worth, chance).value_or(plan.answer)
               : plan.answer;
}

Player::Plan Player::usual(const Battle& battle, Verbs verbs) {
    const Prompt& prompt = battle.prompt();
    if (verbs.has(Verb::Play))
        return card(battle);
    if (verbs.has(Verb::Order))
        return nextOrder(battle);
    if (prompt.atRest && verbs.has(Verb::Pick)) {
        weighOrders(battle);
        return {keenest(prompt, Verb::Pick)};
    }
    return onTheBoard(battle);
}

Answer Player::bestChoice(const Battle& battle, Chance& chance) {
    const Side side = battle.prompt().chooser();
    weighOrders(battle);
    // Every option meets the same dice, so that luck does not choose between them.
    const Chance dice(chance.below(1 << 30));
    std::optional<Plan> best;
    for (const Answer& option : battle.prompt().options) {
        Chance own = dice;
        const Scratch copy(battle);
        Battle& trial = *copy;
        trial.take(option);
        while (!trial.prompt().atRest && trial.prompt().kind != Prompt::Kind::Draw &&
               trial.state().turn.number == m_turn)
            trial.take(trial.prompt().kind == Prompt::Kind::Roll ? randomRoll(trial.prompt(), own)
                                                                 : trial.prompt().options.front());
        double worth = appraisalOf(trial, side).standing();
        for (const PieceId piece : battle.table().piecesOf(side))
            worth += trial.table()[piece].has(Mark::Ordered) ? m_gains[piece.index()] : 0;
        if (!best || worth > best->worth)
            best = {option, worth};
    }
    return best->answer;
}

std::optional<Answer> Player::specialAction(const Battle& battle, double forgone, Chance& chance) {
    const Side side = battle.prompt().chooser();
    const Turn& turn = battle.state().turn;
    const double before = appraisalOf(battle, side).standing();
    std::optional<Answer> best;
    double most = 0.02;
    for (const Answer& option : battle.prompt().options) {
        if (option.verb != Verb::Use || needsJudgement(battle, option))
            continue;
        // The dice of a trial are its own, and tell nothing of those to come.
        constexpr int samples = 4;
        double sum = 0;
        int tried = 0;
        for (bool rolled = true; rolled && tried < samples; ++tried) {
            rolled = false;
            const Scratch copy(battle);
            Battle& trial = *copy;
            trial.take(option);
            while (!trial.prompt().atRest && trial.prompt().kind != Prompt::Kind::Draw &&
                   trial.state().turn.number == turn.number) {
                const bool rolls = trial.prompt().kind == Prompt::Kind::Roll;
                rolled = rolled || rolls;
                trial.take(rolls                                 ? randomRoll(trial.prompt(), chance)
                           : trial.prompt().offers(Verb::Choose) ? bestChoice(trial, chance)
                                                                 : onTheBoard(trial).answer);
            }
            const bool replaces = turn.phase == Phase::Orders ||
                                  (turn.phase == Phase::Card && (trial.state().turn.phase != Phase::Card ||
                                                                 trial.state().turn.side != turn.side));
            sum += appraisalOf(trial, side).standing() - before - (replaces ? forgone : 0) +
                   (replaces && turn.phase == Phase::Card ? m_weights.passing : 0);
        }
        if (sum / tried > most) {
            most = sum / tried;
            best = option;
        }
    }
    return best;
}

} // namespace acies::analysis
