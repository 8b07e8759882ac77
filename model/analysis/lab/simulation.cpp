#include "model/analysis/lab/simulation.h"
#include "model/gboh/pieces/catalogue.h"
#include "model/play/battle_procedure.h"

#include <stdexcept>
#include <thread>

namespace acies::analysis {
namespace {

/// A search plays a game again for each rule that did something, so only the first games have one.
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
                            &Results::visits, &Results::ruleSearches, &Results::ruleUses})
        add(total.*sums, part.*sums);
}

AnyBattle startOf(const Scenario& scenario, const gboh::Charts& charts) {
    if (scenario.system != gboh::catalogue().system)
        return ancients::Battle(scenario, {Depth::Strict, true});
    if (charts.size() == 0)
        throw std::invalid_argument("a trial of Great Battles needs its charts");
    return gboh::Battle(scenario, charts, true);
}

template <class Battle>
void addVisits(Results& results, const Battle& battle) {
    for (const auto& piece : battle.state().pieces)
        if (piece.at)
            ++results.visits[piece.at.index()];
}

/// Before the answer is taken.
void addToMap(Results& results, const ancients::Battle& battle, const Answer& answer) {
    if (answer.cell)
        ++results.visits[answer.cell.index()];
    else if (answer.verb == Verb::Attack || answer.verb == Verb::Fire)
        ++results.fighting[battle.table()[answer.target].at.index()];
}

void addToMap(Results& results, const gboh::Battle& battle, const Answer& answer) {
    const Prompt& prompt = battle.prompt();
    if (answer.verb == Verb::Done)
        addVisits(results, battle);
    else if (answer.verb == Verb::Roll && prompt.target && battle.table()[prompt.target].at &&
             (prompt.purpose == Purpose::Shock || prompt.purpose == Purpose::Fire))
        ++results.fighting[battle.table()[prompt.target].at.index()];
}

void addLosses(Results& results, const AnyBattle& start, const AnyBattle& end) {
    for (const Side side : bothSides)
        add(results.banners[side.index()],
            std::max<int>(0, end.gboh() != nullptr ? end.gboh()->state().routPoints[side.index()]
                                                   : end.ancients()->table().army(side).banners));
    for (int index = 0; index < start.pieceCount(); ++index) {
        const PieceId piece(index);
        const bool isLost = end.gboh() != nullptr
                                ? end.gboh()->table()[piece].has(gboh::Mark::Lost)
                                : end.ancients()->table()[piece].fate == ancients::Fate::Eliminated;
        const int left =
            isLost && end.gboh() != nullptr ? -end.gboh()->table().counter(piece).tq : end.strengthOf(piece);
        results.eliminated[index] += isLost ? 1 : 0;
        results.blocksLost[index] += std::max(0, start.strengthOf(piece) - left);
    }
}

} // namespace

Interval changeInWins(const Results& earlier, const Results& results) {
    return difference(shareOf(earlier.wins[0], earlier.games), shareOf(results.wins[0], results.games));
}

Simulation::Simulation(const Scenario& scenario, Trial trial)
    : m_trial(std::move(trial)),
      m_start(startOf(scenario, m_trial.charts)),
      m_aims(aimsOf(m_start)),
      m_search(std::make_shared<const RuleSearch>(
          scenario, [charts = m_trial.charts](const Scenario& lacking) { return startOf(lacking, charts); })) {
    for (Skill& skill : m_trial.players)
        skill = skillFor(skill, m_start.gboh() != nullptr);
}

template <class Watch>
AnyBattle Simulation::play(int game, Watch watch) const {
    Chance chance = Chance::forGame(m_trial.seed, game);
    std::array players{Computer(m_trial.players[0], m_start, Side(0), m_aims),
                       Computer(m_trial.players[1], m_start, Side(1), m_aims)};
    return m_start.visit([&, most = mostTurnsOf(m_start)](auto battle) {
        const Prompt& prompt = battle.prompt();
        const auto nextAnswer = [&]() -> decltype(players[0].answer(battle, chance)) {
            // A question of neither army's, such as who starts, falls to the first.
            decltype(auto) answer = players[prompt.chooser() == Side(1) ? 1 : 0].answer(battle, chance);
            watch(battle, answer);
            return answer;
        };
        battle.playOn([&] { return battle.turns() <= most || !prompt.atRest; }, nextAnswer);
        return AnyBattle(std::move(battle));
    });
}

AnyBattle Simulation::play(int game, std::vector<Answer>* answers) const {
    return play(game, [answers](const auto&, const Answer& answer) {
        if (answers != nullptr)
            answers->push_back(answer);
    });
}

void Simulation::count(int game, Results& results) const {
    const bool searches = m_trial.searchesRules && game < mostSearched;
    std::vector<Answer> answers;
    const AnyBattle end = play(game, [&](const auto& battle, const Answer& answer) {
        addToMap(results, battle, answer);
        if (searches)
            answers.push_back(answer);
    });
    if (searches) {
        results.searched += 1;
        for (const int rule : m_search->soughtIn(game))
            ++results.ruleSearches[rule];
        for (const int rule : m_search->inPlay(game, m_start, answers))
            ++results.ruleUses[rule];
    }

    const int turns = std::min(end.turns(), mostTurnsOf(end));
    results.games += 1;
    results.turns += turns;
    (!end.isOver()  ? results.unfinished
     : end.winner() ? results.wins[end.winner().index()]
                    : results.draws) += 1;
    add(results.lengths, turns);
    addLosses(results, m_start, end);
    for (const AnyBattle* battle : {&m_start, &end})
        battle->visit([&](const auto& one) { addVisits(results, one); });
}

Results Simulation::run(int threads, Progress* progress) const {
    Results total;
    total.fighting.resize(m_start.board().size());
    total.visits.resize(total.fighting.size());
    total.ruleUses.resize(m_start.scenario().rules.size());
    total.ruleSearches.resize(total.ruleUses.size());
    total.blocksLost.resize(m_start.pieceCount());
    total.eliminated.resize(total.blocksLost.size());
    std::vector<Results> parts(std::clamp(threads, 1, std::max(m_trial.games, 1)), total);
    std::atomic<int> next = 0;
    const auto work = [&](Results& part) {
        for (int game = next++;
             game < m_trial.games && (progress == nullptr || !progress->stop.stop_requested()); game = next++) {
            count(game, part);
            if (progress != nullptr)
                ++progress->played;
        }
    };
    {
        std::vector<std::jthread> workers;
        for (std::size_t index = 1; index < parts.size(); ++index)
            workers.emplace_back(work, std::ref(parts[index]));
        work(parts.front());
    }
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
