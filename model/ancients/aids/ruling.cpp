#include "model/ancients/aids/ruling.h"

namespace acies::ancients {
namespace {

/// Answers a battle's prompts from a ruling.
class Resolver {
public:
    Resolver(const Ruling& ruling, Battle battle) : m_ruling(&ruling), m_verdict{std::move(battle)} {}

    Verdict resolveFrom(const Answer& action) && {
        give(action);
        return std::move(*this).finish();
    }

private:
    Verdict finish() && {
        while (!m_verdict.refused && !m_verdict.waiting && m_verdict.problems.empty() && !prompt().atRest) {
            const std::optional<Answer> answer = standingAnswer(m_verdict.battle, *m_ruling);
            if (!answer)
                roll();
            else if (prompt().offers(Verb::Restore) && m_ruling->restore)
                return std::move(*this).restore();
            else
                give(*answer);
        }
        if (m_verdict.refused || m_verdict.waiting || !m_verdict.problems.empty())
            return std::move(m_verdict);
        const bool rallied = m_ruling->action >= Ruling::Action::Rally;
        if (rallied && m_ruling->restore && m_restored < m_ruling->restore->size() &&
            !m_verdict.battle.state().over)
            refuse(table().event("card.rally"_rule, "refuse.no-die"_say, (*m_ruling->restore)[m_restored]));
        else if (const std::size_t used = m_verdict.rolls.size(); used < m_ruling->rolls.size())
            m_verdict.problems.push_back(
                {Severity::Error, m_ruling->rolls[used].place, "ruling.spare-roll"_say});
        return std::move(m_verdict);
    }

    const Prompt& prompt() const { return m_verdict.battle.prompt(); }
    Table table() const { return m_verdict.battle.table(); }
    void refuse(const Event& why) {
        m_verdict.refused = true;
        m_verdict.log.push_back(why);
    }
    void give(const Answer& answer) {
        if (const Refusal refusal = m_verdict.battle.answer(answer, &m_verdict.log))
            refuse(*refusal);
    }

    void roll() {
        const Verdict::Roll due{prompt().purpose, prompt().dice};
        m_verdict.log.push_back(prompt().question);
        for (const Event& reason : m_verdict.battle.reasons())
            m_verdict.log.push_back(reason);
        if (m_verdict.rolls.size() == m_ruling->rolls.size()) {
            m_verdict.waiting = due;
            return;
        }
        const Ruling::Roll& next = m_ruling->rolls[m_verdict.rolls.size()];
        if (next.faces.total() != due.dice) {
            m_verdict.problems.push_back({Severity::Error,
                                          next.place,
                                          "ruling.wrong-dice"_say,
                                          {Count{due.dice}, next.faces.total(), idOf(due.purpose)}});
            return;
        }
        m_verdict.rolls.push_back(due);
        give({.verb = Verb::Roll, .faces = next.faces});
    }

    /// The list names units and not dice, so each die that could serve is tried in turn.
    Verdict restore() && {
        if (m_restored == m_ruling->restore->size()) {
            give({Verb::Done});
            return std::move(*this).finish();
        }
        const PieceId unit = (*m_ruling->restore)[m_restored++];
        std::optional<Verdict> first;
        for (const Answer& option : prompt().options) {
            if (option.piece != unit)
                continue;
            Verdict tried = Resolver(*this).resolveFrom(option);
            if (!tried.refused)
                return tried;
            first = first.value_or(std::move(tried));
        }
        return first ? *std::move(first) : std::move(*this).resolveFrom({Verb::Restore, unit});
    }

    const Ruling* m_ruling;
    Verdict m_verdict;
    std::size_t m_restored = 0;
};

} // namespace

std::pair<Battle, std::optional<Answer>> openingOf(const Scenario& scenario, const Ruling& ruling) {
    const auto rules = std::make_shared<const Rules>(scenario, PlayOptions{Depth::Ruling});
    State state = rules->start;
    // Markers that a house rule hands out at the start are there by now.
    std::vector<Step> steps;
    Game opening(*rules, state, steps, nullptr);
    opening.announce(house::When::BattleStart, {});
    runUnasked(opening, steps);
    state.turn.side = ruling.by ? state.pieces[ruling.by.index()].side : ruling.side;
    state.turn.phase = Phase::Card;
    state.turn.plays[0].acting = ruling.card;
    Battle battle(rules, std::move(state));

    Answer action{ruling.action == Ruling::Action::Fire ? Verb::Fire : Verb::Attack, ruling.by, ruling.target};
    if (ruling.action == Ruling::Action::Rally)
        action = {.verb = Verb::Rally, .side = ruling.side};
    if (ruling.action == Ruling::Action::LineRally) {
        const auto isLineRally = [](const auto& special) { return special->rule.id == "line-rally"_rule; };
        const auto found = std::ranges::find_if(rules->specials, isLineRally);
        if (found == rules->specials.end())
            return {battle, std::nullopt};
        action = (*found)->action();
    }
    return {battle, action};
}

std::optional<Answer> standingAnswer(const Battle& battle, const Ruling& ruling) {
    const Prompt& prompt = battle.prompt();
    const bool isRoll = prompt.kind == Prompt::Kind::Roll;
    const auto found = ruling.choices.find(isRoll ? prompt.target : prompt.piece);
    const Choices choices = found == ruling.choices.end() ? Choices{} : found->second;
    if (isRoll)
        return choices.firstStrike && prompt.offers(Verb::FirstStrike)
                   ? std::optional(Answer{Verb::FirstStrike, prompt.target})
                   : std::nullopt;
    const Answer& usual = prompt.options.front();
    if (usual.verb == Verb::Stand && choices.evade)
        return Answer{Verb::Evade};
    if (usual.verb == Verb::CancelSword && choices.cancelFlag)
        return Answer{Verb::CancelFlag};
    if (usual.verb == Verb::IgnoreFlags && choices.ignoreFlags)
        return Answer{.verb = Verb::IgnoreFlags, .value = std::min<int>(usual.value, *choices.ignoreFlags)};
    if (usual.verb == Verb::Retreat && choices.retreatTo)
        return Answer{
            .verb = Verb::Retreat, .piece = usual.piece, .cell = battle.rules().board.cell(*choices.retreatTo)};
    return choices.advance && prompt.offers(Verb::Advance) ? prompt.options.back() : usual;
}

Verdict resolve(const Scenario& scenario, const Ruling& ruling) {
    auto [battle, action] = openingOf(scenario, ruling);
    if (!action)
        return {.battle = battle, .refused = true, .log = {{"line-rally"_rule, "refuse.no-such-rule"_say}}};
    return Resolver(ruling, std::move(battle)).resolveFrom(*action);
}

} // namespace acies::ancients
