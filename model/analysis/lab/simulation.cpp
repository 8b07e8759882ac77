#include "model/analysis/lab/simulation.h"

#include <thread>

namespace acies::analysis {
namespace {

using namespace ancients;

constexpr PlayOptions wholeGame{Depth::Strict, true};
/// Each search plays a game again for every rule, so only the first games have one.
constexpr int mostSearched = 100;

void add(std::vector<long long>& sums, std::size_t index, long long amount = 1) {
    sums.resize(std::max(sums.size(), index + 1));
    sums[index] += amount;
}

void add(std::vector<long long>& sums, const std::vector<long long>& more) {
    for (std::size_t index = 0; index < more.size(); ++index)
        add(sums, index, more[index]);
}

void add(Results& total, const Results& part) {
    total.games += part.games;
    total.draws += part.draws;
    total.unfinished += part.unfinished;
    total.turns += part.turns;
    total.searched += part.searched;
    for (const int side : {0, 1}) {
        total.wins[side] += part.wins[side];
        add(total.banners[side], part.banners[side]);
    }
    for (const auto sums : {&Results::lengths, &Results::blocksLost, &Results::eliminated, &Results::fighting,
                            &Results::ruleUses})
        add(total.*sums, part.*sums);
}

/// Follows a game under rules that lack one special rule. That rule has come into play once the same answers
/// are refused, or lead to another board, hand, number of dice or set of choices.
class GameWithoutRule {
public:
    GameWithoutRule(Battle start, int rule) : m_battle(std::move(start)), m_rule(rule) {}

    int rule() const { return m_rule; }
    bool hasParted() const { return m_parted; }
    void compare(const Battle& real) {
        const State& own = m_battle.state();
        const State& its = real.state();
        // A battle with no special rules keeps no moveJudgement of moves.
        const auto seen = [](PieceState piece) {
            piece.marks = piece.marks.without(moveJudgement);
            return piece;
        };
        m_parted = m_parted || !std::ranges::equal(own.pieces, its.pieces, {}, seen, seen) ||
                   own.armies != its.armies || own.over != its.over || own.winner != its.winner ||
                   m_battle.prompt().dice != real.prompt().dice;
    }
    void follow(const Battle& real, Answer answer) {
        compare(real);
        const auto choices = [](const Prompt& prompt) {
            return std::ranges::count_if(prompt.options,
                                         [](const Answer& one) { return one.verb != Verb::Use; });
        };
        m_parted = m_parted || (m_battle.prompt().question.key == real.prompt().question.key &&
                                m_battle.state().turn == real.state().turn &&
                                choices(m_battle.prompt()) != choices(real.prompt()));
        if (m_parted)

            return;
        if (answer.verb == Verb::Use) {
            const RuleRef used = real.rules().specials[answer.value]->rule;
            const auto& specials = m_battle.rules().specials;
            answer.value = static_cast<int>(
                std::ranges::find(specials, used.setting, [](const auto& one) { return one->rule.setting; }) -
                specials.begin());
        }
        // An offer that was not taken up leaves a question in the real game that is not asked here.
        const bool passes = answer.verb == Verb::Done || answer.verb == Verb::Decline;
        if (passes && (m_battle.state().turn != real.state().turn ||
                       m_battle.prompt().question.key != real.prompt().question.key))
            return;
        m_parted = m_battle.answer(answer).has_value();
    }

private:
    Battle m_battle;
    int m_rule;
    bool m_parted = false;
};

} // namespace

Interval changeInWins(const Results& earlier, const Results& results) {
    return difference(shareOf(earlier.wins[0], earlier.games), shareOf(results.wins[0], results.games));
}

Simulation::Simulation(const Scenario& scenario, const Trial& trial)
    : m_trial(trial), m_start(scenario, wholeGame), m_aims(m_start.rules()) {
    for (std::size_t index = 0; index < scenario.rules.size(); ++index) {
        Scenario lacking = scenario;
        const bool wasOn = std::exchange(lacking.rules[index].enabled, false);
        m_without.push_back(wasOn ? std::optional(Battle(lacking, wholeGame)) : std::nullopt);
    }
}

template <class Watch>
Battle Simulation::play(int game, Watch watch) const {
    Chance chance = Chance::forGame(m_trial.seed, game);
    std::array players{Player(m_trial.players[0], m_aims), Player(m_trial.players[1], m_aims)};
    Battle battle = m_start;
    while (!isFinished(battle)) {
        const Side side = battle.prompt().chooser();
        const Answer answer = players[side.index()].answer(battle, chance);
        watch(battle, answer);
        battle.take(answer);
    }
    return battle;
}

Battle Simulation::play(int game, std::vector<Answer>* answers) const {
    return play(game, [answers](const Battle&, const Answer& answer) {
        if (answers != nullptr)
            answers->push_back(answer);
    });
}

void Simulation::count(int game, Results& results) const {
    std::vector<GameWithoutRule> shadows;
    for (int rule = 0; game < mostSearched && rule < std::ssize(m_without); ++rule)
        if (const std::optional<Battle>& without = m_without[rule])
            shadows.emplace_back(*without, rule);
    const Battle end = play(game, [&](const Battle& battle, const Answer& answer) {
        if (answer.verb == Verb::Attack || answer.verb == Verb::Fire)
            add(results.fighting, battle.table()[answer.target].at.index());
        for (GameWithoutRule& shadow : shadows)
            shadow.follow(battle, answer);
    });
    results.searched += game < mostSearched ? 1 : 0;
    for (GameWithoutRule& shadow : shadows) {
        shadow.compare(end);
        add(results.ruleUses, shadow.rule(), shadow.hasParted() ? 1 : 0);
    }

    const State& state = end.state();
    const int turns = std::min<int>(state.turn.number, mostTurns);
    results.games += 1;
    results.turns += turns;
    (!state.over ? results.unfinished : state.winner ? results.wins[state.winner.index()] : results.draws) += 1;
    add(results.lengths, turns);
    for (const int side : {0, 1})
        add(results.banners[side], std::max<int>(0, state.armies[side].banners));
    for (std::size_t index = 0; index < state.pieces.size(); ++index) {
        const PieceState& piece = state.pieces[index];
        const bool isLost = piece.fate == Fate::Eliminated;
        add(results.eliminated, index, isLost ? 1 : 0);
        add(results.blocksLost, index,
            std::max(0, m_start.state().pieces[index].blocks - (isLost ? 0 : int{piece.blocks})));
    }
}

Results Simulation::run(int threads, const std::stop_token& stop, std::atomic<int>* played) const {
    std::vector<Results> parts(std::clamp(threads, 1, std::max(m_trial.games, 1)));
    std::atomic<int> next = 0;
    const auto work = [&](Results& part) {
        for (int game = next++; game < m_trial.games && !stop.stop_requested(); game = next++) {
            count(game, part);
            if (played != nullptr)
                ++*played;
        }
    };
    {
        std::vector<std::jthread> workers;
        for (std::size_t index = 1; index < parts.size(); ++index)
            workers.emplace_back(work, std::ref(parts[index]));
        work(parts.front());
    }
    Results total;
    total.fighting.resize(m_start.rules().board.size());
    total.ruleUses.resize(m_without.size());
    total.blocksLost.resize(m_start.state().pieces.size());
    total.eliminated.resize(total.blocksLost.size());
    for (const Results& part : parts)
        add(total, part);
    return total;
}

Problems whyNotSimulated(const Scenario& scenario) {
    Problems problems;
    for (const Army& army : scenario.armies)
        if (army.units.empty())
            problems.push_back({Severity::Error, army.place, "army.nothing-to-play"_say, {army.title()}});
    return problems;
}

} // namespace acies::analysis
