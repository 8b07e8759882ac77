#include "model/analysis/lab/rule_search.h"

namespace acies::analysis {
namespace {

constexpr std::size_t mostInBand = 24;

bool hasSameBoard(const AnyBattle& one, const AnyBattle& another) {
    if (one.isOver() != another.isOver() || one.winner() != another.winner() ||
        one.prompt().dice != another.prompt().dice)
        return false;
    if (one.gboh() != nullptr)
        return one.gboh()->state().pieces == another.gboh()->state().pieces;
    // A battle with no special rules keeps no judgement of moves.
    const auto seen = [](ancients::PieceState piece) {
        piece.marks = piece.marks.without(ancients::moveJudgement);
        return piece;
    };
    const ancients::State& own = one.ancients()->state();
    const ancients::State& its = another.ancients()->state();
    return std::ranges::equal(own.pieces, its.pieces, {}, seen, seen) && own.armies == its.armies;
}

bool asksTheSame(const AnyBattle& one, const AnyBattle& another) {
    return one.prompt().question.key == another.prompt().question.key &&
           (one.gboh() != nullptr || one.ancients()->state().turn == another.ancients()->state().turn);
}

/// An action is named by its rule's place among those that are on.
Answer translated(Answer answer, const AnyBattle& from, const AnyBattle& to) {
    if (answer.verb != Verb::Use || from.ancients() == nullptr)
        return answer;
    const int used = from.ancients()->rules().specials[answer.value]->rule.setting;
    const auto& specials = to.ancients()->rules().specials;
    answer.value =
        static_cast<int>(std::ranges::find(specials, used, [](const auto& one) { return one->rule.setting; }) -
                         specials.begin());
    return answer;
}

bool parts(AnyBattle real, AnyBattle lacking, std::span<const Answer> answers) {
    const auto choices = [](const AnyBattle& battle) {
        return std::ranges::count_if(battle.prompt().options,
                                     [](const Answer& one) { return one.verb != Verb::Use; });
    };
    for (const Answer& answer : answers) {
        const bool isInStep = asksTheSame(real, lacking);
        if (!hasSameBoard(real, lacking) || (isInStep && choices(real) != choices(lacking)))
            return true;
        // An offer that was not taken up leaves a question in the real game that is not asked in the other.
        const bool passes = answer.verb == Verb::Done || answer.verb == Verb::Decline;
        if ((isInStep || !passes) && lacking.answer(translated(answer, real, lacking)))
            return true;
        real.take(answer);
    }
    return !hasSameBoard(real, lacking);
}

} // namespace

RuleSearch::RuleSearch(Scenario scenario, Start start)
    : m_scenario(std::move(scenario)), m_start(std::move(start)) {
    for (int index = 0; index < std::ssize(m_scenario.rules); ++index)
        if (m_scenario.rules[index].enabled)
            m_rules.push_back(index);
}

RuleSearch::Group RuleSearch::bandOf(int game) const {
    const std::size_t bands = std::max<std::size_t>(1, (m_rules.size() + mostInBand - 1) / mostInBand);
    const std::size_t band = game % bands;
    return {band * m_rules.size() / bands, (band + 1) * m_rules.size() / bands};
}

std::span<const int> RuleSearch::soughtIn(int game) const {
    const auto [first, end] = bandOf(game);
    return std::span(m_rules).subspan(first, end - first);
}

AnyBattle RuleSearch::startWithout(Group group) const {
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_starts.find(group); known != m_starts.end())
        return known->second;
    // One band's are kept, so that memory too grows only in step with the rules.
    if (m_starts.size() >= 2 * mostInBand)
        m_starts.clear();
    Scenario lacking = m_scenario;
    for (std::size_t index = group.first; index < group.second; ++index)
        lacking.rules[m_rules[index]].enabled = false;
    return m_starts.emplace(group, m_start(lacking)).first->second;
}

std::vector<int> RuleSearch::inPlay(int game, const AnyBattle& start, std::span<const Answer> answers) const {
    std::vector<int> found;
    for (std::vector<Group> open{bandOf(game)}; !open.empty();) {
        const auto [first, end] = open.back();
        open.pop_back();
        if (first == end || !parts(start, startWithout({first, end}), answers))
            continue;
        if (end - first == 1)
            found.push_back(m_rules[first]);
        else
            open.insert(open.end(), {{first, (first + end) / 2}, {(first + end) / 2, end}});
    }
    return found;
}

} // namespace acies::analysis
