#include "model/files/battle/rule_trial.h"

#include "model/analysis/players/random_play.h"
#include "model/ancients/pieces/position.h"
#include "model/gboh/pieces/position.h"
#include "model/scenario/where.h"

namespace acies::files {
namespace {

using Answers = std::vector<Answer>;

/// A search gives no more answers than this divided by the battle's pieces, so that a large one takes no
/// longer.
constexpr int searchEffort = 1'200'000;
constexpr int answersInAGame = 1500;
constexpr int answersInAnAction = 40;
constexpr int positionsCompared = 12;

void addHexesNamed(const Settings& settings, const Scenario& scenario, const Board& board,
                   std::vector<Cell>& cells) {
    if (settings.has("zone") || !settings.hexes("hexes").empty() || !settings.words("terrain").empty())
        for (const Hex hex : hexesWhere(settings, scenario, board))
            cells.push_back(board.cell(hex));
    for (const Setting& setting : settings.entries()) {
        addHexesNamed(settings.record(setting.key), scenario, board, cells);
        for (const Settings& record : settings.records(setting.key))
            addHexesNamed(record, scenario, board, cells);
    }
}

/// Special rules go by other numbers in a battle that lacks one.
std::optional<Answer> translated(const Answer& answer, const AnyBattle& from, const AnyBattle& to) {
    return answer.verb != Verb::Use ? answer : to.lexicon().answerFrom(from.lexicon().wordsOf(answer));
}

bool looksAlike(const AnyBattle& one, const AnyBattle& another) {
    const auto choices = [](const AnyBattle& battle) {
        OptionList options = battle.prompt().options;
        options.removeIf([](const Answer& option) { return option.verb == Verb::Use; });
        return options;
    };
    for (int index = 0; index < one.pieceCount(); ++index)
        if (const PieceId piece(index);
            one.cellOf(piece) != another.cellOf(piece) || one.strengthOf(piece) != another.strengthOf(piece))
            return false;
    return one.prompt().kind == another.prompt().kind && one.prompt().dice == another.prompt().dice &&
           choices(one) == choices(another);
}

class Search {
public:
    Search(const Scenario& scenario, int rule, int attempt)
        : m_rule(rule),
          m_chance(attempt),
          m_with(*begun(scenario, {})),
          m_without(*begun(lacking(scenario, rule), {})) {
        addHexesNamed(scenario.rules[rule].parameters, scenario, m_with.battle.board(), m_named);
        m_left =
            searchEffort / std::max(m_with.battle.pieceCount(), 20) / (m_with.battle.gboh() != nullptr ? 4 : 1);
    }

    std::optional<RuleTrial> run(bool fromTheStart) {
        if (fromTheStart && (cites(m_with.log) || m_with.battle.prompt().question.rule.setting == m_rule))
            return trial(m_with, m_without, {}, {});
        // A position in which the ruling names the rule explains itself, so a few are looked at for one.
        std::optional<RuleTrial> first;
        for (int seen = 0; m_left > 0 && seen < positionsCompared;) {
            std::optional<RuleTrial> found =
                game(fromTheStart && !first ? 0 : m_chance.below(answersInAGame / 5));
            if (found && cites(found->with.log))
                return found;
            seen += found ? 1 : 0;
            if (!first)
                first = std::move(found);
        }
        return first;
    }

private:
    static Scenario lacking(Scenario scenario, int rule) {
        scenario.rules[rule].enabled = false;
        return scenario;
    }

    bool cites(const Events& events) const {
        return std::ranges::any_of(events, [this](const Event& event) { return event.rule.setting == m_rule; });
    }

    Answer anyAnswer(const AnyBattle& battle) {
        const Prompt& prompt = battle.prompt();
        if (battle.gboh() != nullptr && prompt.kind == Prompt::Kind::Roll)
            return rollFor(battle);
        // Pieces are carried to the enemy and to the rule's hexes, which they would seldom reach by chance.
        if (prompt.atRest && m_chance.below(battle.gboh() != nullptr ? 2 : 8) == 0) {
            const PieceId piece(m_chance.below(battle.pieceCount()));
            // A free table of Great Battles must be told who has moved.
            if (const Answer moved{.verb = Verb::SetMoved, .piece = piece, .value = 1};
                battle.gboh() != nullptr && m_chance.below(3) == 0 && !battle.whyNot(moved))
                return moved;
            Cell cell = !m_named.empty() && m_chance.below(2) == 0
                            ? m_named[m_chance.below(static_cast<int>(m_named.size()))]
                            : Cell();
            if (const Cell near = cell ? cell : battle.cellOf(PieceId(m_chance.below(battle.pieceCount())));
                near && (!cell || m_chance.below(2) == 0))
                cell = battle.board().neighbours(near)[m_chance.below(6)];
            if (const Answer put{.verb = Verb::Put, .piece = piece, .cell = cell};
                battle.cellOf(piece) && !battle.whyNot(put))
                return put;
        }
        return analysis::randomAnswer(prompt, m_chance);
    }

    /// Gives the answer to both battles, and says whether the rule has now made a difference.
    bool part(AnyBattle& with, AnyBattle& without, const Answer& answer) const {
        Events events;
        const std::optional<Answer> same = translated(answer, with, without);
        with.take(answer, &events);
        return !same || without.answer(*same) || cites(events) || !looksAlike(with, without) ||
               (with.prompt().kind == Prompt::Kind::Roll && cites(with.reasons()));
    }

    bool parts(const AnyBattle& start, const Answers& answers) const {
        AnyBattle with = start;
        std::optional<AnyBattle> without = m_without.battle.at(with.position());
        for (const Answer& answer : answers) {
            if (!without || with.whyNot(answer))
                return false;
            if (part(with, *without, answer))
                return &answer == &answers.back();
        }
        return false;
    }

    std::optional<RuleTrial> game(int warmUp) {
        AnyBattle with = m_with.battle;
        AnyBattle rest = with;
        std::optional<AnyBattle> without;
        Answers answers;
        for (int given = 0; --m_left > 0 && given < answersInAGame && !with.isOver(); ++given) {
            if (with.prompt().atRest) {
                rest = with;
                answers.clear();
                if (!without && given >= warmUp)
                    without = m_without.battle.at(with.position());
            }
            answers.push_back(anyAnswer(with));
            if (!without) {
                with.take(answers.back());
            } else if (part(with, *without, answers.back())) {
                if (parts(rest, answers))
                    return trimmed(rest, answers);
                without.reset();
            }
        }
        return std::nullopt;
    }

    /// Takes off every piece that the difference does without.
    RuleTrial trimmed(AnyBattle rest, const Answers& answers) {
        for (int index = rest.pieceCount() - 1; index >= 0; --index) {
            AnyBattle fewer = rest;
            if (!fewer.answer({Verb::Remove, PieceId(index)}) && fewer.prompt().atRest && !fewer.isOver() &&
                parts(fewer, answers))
                rest = fewer;
        }
        // What a file leaves out is as the battle was set up.
        const Position setUp = rest.gboh() != nullptr
                                   ? positionOf(rest.gboh()->rules(), rest.gboh()->rules().start)
                                   : positionOf(rest.ancients()->rules(), rest.ancients()->rules().start);
        Position position = rest.position();
        const Played without{*m_without.battle.at(position)};
        std::erase_if(position, [&setUp](const auto& entry) {
            return setUp.contains(entry.first) && setUp.at(entry.first) == entry.second;
        });
        // An empty position would mean the start.
        position["turn"] = rest.position().at("turn");
        return trial({rest}, without, position, answers);
    }

    RuleTrial trial(Played with, Played without, const Position& position, const Answers& answers) {
        RuleTrial found{{position}, with.battle, with, without};
        for (const Answer& answer : answers) {
            found.ruling.answers.push_back(with.battle.lexicon().wordsOf(answer));
            const std::optional<Answer> same = translated(answer, with.battle, without.battle);
            with.give(answer);
            if (same && !without.battle.whyNot(*same))
                without.give(*same);
        }
        // Where they differ only in what may be chosen, that choice is the thing to show.
        const bool isChoice = !cites(with.log) && with.battle.prompt().kind == Prompt::Kind::Choice &&
                              with.battle.prompt().question.key == without.battle.prompt().question.key;
        Answers strikes;
        for (int count = 0; !isChoice && !with.battle.prompt().atRest && count < answersInAnAction; ++count) {
            const Prompt& prompt = with.battle.prompt();
            const Answer answer =
                prompt.kind == Prompt::Kind::Roll ? rollFor(with.battle) : prompt.options.front();
            if (answer.verb == Verb::Roll && prompt.purpose != Purpose::House)
                strikes.push_back(answer);
            found.ruling.answers.push_back(with.battle.lexicon().wordsOf(answer));
            with.give(answer);
        }
        for (int count = 0; !isChoice && !without.battle.prompt().atRest && count < answersInAnAction; ++count)
            without.give(without.battle.prompt().kind == Prompt::Kind::Roll
                             ? sameRollFor(without.battle, strikes)
                             : without.battle.prompt().options.front());
        found.with = std::move(with);
        found.without = std::move(without);
        return found;
    }

    Answer rollFor(const AnyBattle& battle) {
        return battle.gboh() != nullptr ? Answer{.verb = Verb::Roll, .value = m_chance.below(10)}
                                        : analysis::randomRoll(battle.prompt(), m_chance);
    }

    /// The next of those rolls, less any spare dice or with some more.
    Answer sameRollFor(const AnyBattle& battle, Answers& rolls) {
        if (rolls.empty())
            return rollFor(battle);
        Answer roll = rolls.front();
        rolls.erase(rolls.begin());
        while (battle.ancients() != nullptr && roll.faces.total() != battle.prompt().dice)
            if (const Face face = allFaces[m_chance.below(allFaces.size())];
                roll.faces.total() < battle.prompt().dice)
                roll.faces.add(face);
            else if (roll.faces[face] > 0)
                roll.faces.add(face, -1);
        return roll;
    }

    int m_rule;
    analysis::Chance m_chance;
    Played m_with;
    Played m_without;
    std::vector<Cell> m_named;
    int m_left = 0;
};

} // namespace

std::optional<RuleTrial> trialOf(const Scenario& scenario, int rule, int attempt) {
    return scenario.piece(0) == nullptr ? std::nullopt : Search(scenario, rule, attempt).run(attempt == 0);
}

} // namespace acies::files
