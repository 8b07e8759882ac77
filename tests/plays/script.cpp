#include "tests/plays/script.h"

#include "app/text/event_text.h"
#include "app/text/phrases.h"
#include "app/text/problem_text.h"
#include "model/ancients/aids/answer_words.h"
#include "model/ancients/battle.h"
#include "model/ancients/pieces/position.h"
#include "model/files/scenario/presets.h"
#include "model/files/scenario/scenario_file.h"

#include <QRegularExpression>

namespace acies::tests {
namespace {

using namespace ancients;
using text::fromUtf8;

struct Failure {
    QString what;
};

void require(bool holds, const QString& otherwise) {
    if (!holds)
        throw Failure{otherwise};
}

QString armyYaml(const QString& id, const QStringList& words) {
    static const QRegularExpression piece(
        R"(^(\w+)(?::([\w-]+))?(?:@((?:[12]/)?\w+))?(?:/(\d))?((?:\+[^+]+)*)$)");
    QStringList council;
    QStringList units;
    QStringList leaders;
    for (const QString& word : words) {
        const QRegularExpressionMatch match = piece.match(word);
        if (!match.hasMatch()) {
            council.append(QString(word).replace("=", ": "));
            continue;
        }
        QString entry = match.hasCaptured(2) ? "{id: " + match.captured(1) + ", type: " + match.captured(2)
                                             : "{name: " + match.captured(1);
        entry += match.hasCaptured(3) ? ", at: " + match.captured(3) : "";
        entry += match.hasCaptured(4) ? ", blocks: " + match.captured(4) : "";
        (match.hasCaptured(2) ? units : leaders)
            .append(entry + match.captured(5).replace("+", ", ").replace("=", ": ") + '}');
    }
    council << "units: [" + units.join(", ") + ']' << "leaders: [" + leaders.join(", ") + ']';
    return "  " + id + ": {" + council.join(", ") + "}\n";
}

/// Takes the lines that set a case up out of `lines`.
Battle setUp(QStringList& lines, Events& events) {
    PlayOptions options;
    QString head = "format: 1\n";
    QString armies = "armies:\n";
    QString bundled;
    QStringList enabled;
    QStringList presets;
    for (const QString& line : std::exchange(lines, {})) {
        const QString first = line.section(' ', 0, 0);
        const QString rest = line.section(' ', 1);
        if (first == "rome" || first == "carthage" || first == "sertorians")
            armies += armyYaml(first, rest.split(' ', Qt::SkipEmptyParts));
        else if (first == "base" || first == "yaml")
            head += (first == "base" ? "based-on: " : "") + rest + '\n';
        else if (first == "epic")
            head += "map: {board: wide}\nrules: [{rule: epic, deck: " + rest + "}]\n";
        else if (first == "battle")
            bundled = rest;
        else if (first == "enable" || first == "preset")
            (first == "enable" ? enabled : presets).append(rest);
        else if (line == "free")
            options.depth = Depth::FreeTable;
        else if (line == "tracked")
            options.trackDeck = true;
        else
            lines.append(line);
    }
    files::ScenarioFile file =
        bundled.isEmpty() ? files::readScenario((head + armies).toUtf8()) : files::openScenario(bundled);
    for (const Problem& problem : file.problems)
        require(problem.severity != Severity::Error, text::describe(problem));
    for (RuleSetting& rule : file.scenario->rules)
        rule.enabled = rule.enabled || enabled.contains(fromUtf8(rule.kind));
    for (const files::Preset& preset : files::bundledPresets())
        if (presets.removeOne(fromUtf8(preset.name)))
            std::ranges::copy(preset.rules, std::back_inserter(file.scenario->rules));
    require(presets.isEmpty(), "no such preset");
    return {*file.scenario, options, &events};
}

class Player {
public:
    explicit Player(QStringList& lines) : m_battle(setUp(lines, m_events)) {}

    void perform(const QString& statement) {
        const QStringList words = statement.split(' ', Qt::SkipEmptyParts);
        const QString& first = words.front();
        const QStringList rest = words.mid(1);
        if (first == "no")
            refused(statement.section(' ', 1).section(" = ", 0, 0).split(' '), statement.section(" = ", 1));
        else if (first == "dice")
            same(prompt().kind == Prompt::Kind::Roll
                     ? QString::number(prompt().dice) + ' ' + idOf(prompt().purpose)
                     : asked(),
                 rest.join(' '));
        else if (first == "asks")
            same(fromUtf8(prompt().question.key.text()), rest.front());
        else if (first == "seat")
            same(QString::number(prompt().seat.general), rest.front());
        else if (first == "chooser")
            same(fromUtf8(m_battle.rules().scenario.armies[prompt().chooser().index()].id), rest.front());
        else if (first == "said")
            said(rest.front());
        else if (first == "options")
            options(rest);
        else if (first == "reach")
            Player(*this).reach(rest);
        else if (first == "is")
            position(rest);
        else if (first == "end")
            finishTurn();
        else if (first == "skip")
            skip(rest.front().toInt());
        else
            give(prepared(words));
    }

private:
    const Prompt& prompt() const { return m_battle.prompt(); }
    QString asked() const {
        return text::describe(prompt().question, m_battle.rules().scenario, m_battle.rules().board);
    }
    static void same(const QString& found, const QString& expected) {
        require(found == expected, "found \"" + found + '"');
    }
    bool offers(const Answer& answer) const { return std::ranges::count(prompt().options, answer) > 0; }

    void give(const Answer& answer) {
        if (const Refusal refusal = m_battle.answer(answer, &m_events))
            throw Failure{
                "refused: " + text::describe(*refusal, m_battle.rules().scenario, m_battle.rules().board) +
                " The prompt is: " + asked()};
        const std::string_view fault = inconsistency(m_battle.table());
        require(fault.empty(), fromUtf8(fault));
    }

    /// Reads an answer, and first gives those that only lead up to it.
    Answer prepared(const QStringList& written) {
        Words words;
        for (const QString& word : written)
            words.push_back(word == "-" ? "" : word.toStdString());
        if (words.front() == "roll") {
            words.resize(1);
            for (const QChar letter : written.value(1))
                words.emplace_back(faceIds.at(QStringView(u"gbrhfs").indexOf(letter)));
        }
        const auto answer = lexiconOf(m_battle.table()).answerFrom(words);
        require(answer.has_value(), "this is no answer");
        const bool battles =
            answer->verb == Verb::Attack || answer->verb == Verb::Fire || written.value(1) == "pilum";
        const bool moves =
            answer->verb == Verb::Move || answer->verb == Verb::Pick || written.value(1) == "exits";
        const Phase due = battles ? Phase::Battle : moves ? Phase::Move : Phase::SetUp;
        while (prompt().atRest && offers({Verb::Done}) && m_battle.state().turn.phase < due)
            give({Verb::Done});
        if (answer->verb == Verb::Move && offers({Verb::Pick, answer->piece}))
            give({Verb::Pick, answer->piece});
        if (answer->verb == Verb::Roll && offers({Verb::Stand}))
            give({Verb::Stand});
        return *answer;
    }

    void refused(const QStringList& words, const QString& rule) {
        Player trial = *this;
        const Answer answer = trial.prepared(words);
        const Battle before = trial.m_battle;
        // A turn with nothing left to choose ends itself, and then everything is refused.
        const bool isLate = before.table().isStrict() && trial.prompt().atRest && !answer.isOverride() &&
                            answer.piece && before.table()[answer.piece].side != trial.prompt().seat.side;
        require(!isLate, "the turn is over already");
        const Refusal refusal = trial.m_battle.answer(answer);
        require(refusal.has_value(), "it was accepted");
        require(refusal->key != "refuse.not-now"_say || rule == "now",
                "it was merely out of turn; the prompt is: " + trial.asked());
        if (rule != "now")
            same(fromUtf8(refusal->rule.id.text()), rule);
        require(trial.m_battle == before, "the refusal changed the battle");
    }

    void said(const QString& key) {
        const auto found =
            std::ranges::find(m_events, key, [](const Event& event) { return fromUtf8(event.key.text()); });
        require(found != m_events.end(), "no such event");
        m_events.erase(m_events.begin(), found + 1);
    }

    QStringList lastWords() const {
        QStringList found;
        for (const Answer& option : prompt().options)
            found.append(fromUtf8(lexiconOf(m_battle.table()).wordsOf(option).back()));
        found.sort();
        return found;
    }
    void options(QStringList expected) const {
        expected.sort();
        same(lastWords().join(' '), expected.join(' '));
    }
    void reach(const QStringList& words) {
        const Answer pick = prepared({"pick", words.front()});
        if (prompt().piece != pick.piece)
            give(pick);
        require(prompt().piece == pick.piece, "the piece cannot move at all");
        for (const QString& hex : words.mid(1))
            require(lastWords().contains(hex.mid(1)) == hex.startsWith('+'),
                    hex + " is wrong: " + lastWords().join(' '));
    }

    void position(const QStringList& entries) const {
        const Position now = positionOf(m_battle.rules(), m_battle.state());
        for (const QString& entry : entries) {
            const auto found = now.find(entry.section('=', 0, 0).toStdString());
            require(found != now.end(), "no such entry: " + entry);
            same(entry.section('=', 0, 1).section('=', 0, 0) + '=' + fromUtf8(found->second).replace(' ', ','),
                 entry);
        }
    }

    void finishTurn() {
        const Side playing = m_battle.state().turn.side;
        while (!m_battle.state().over && m_battle.state().turn.side == playing &&
               (m_battle.state().turn.phase != Phase::Card || offers({Verb::Done})))
            give(prompt().kind == Prompt::Kind::Draw || prompt().purpose == Purpose::Initiative
                     ? prompt().options.front()
                     : Answer{Verb::Done});
    }
    void skip(int turns) {
        for (; turns > 0; --turns) {
            const auto isSection = [](const Answer& option) {
                return option.verb == Verb::Play &&
                       standardCards()[static_cast<Card>(int{option.value})].kind == CardFigures::Kind::Section;
            };
            const auto lastFirst = prompt().options | std::views::reverse;
            const auto card = std::ranges::find_if(lastFirst, isSection);
            require(prompt().atRest && card != lastFirst.end(), "no turn to skip at: " + asked());
            give(m_battle.table().isStrict() ? *card : Answer{Verb::EndTurn});
            finishTurn();
        }
    }

    Events m_events;
    Battle m_battle;
};

} // namespace

QString play(const QStringList& lines) {
    QString statement = "setting up";
    try {
        QStringList script = lines;
        Player player(script);
        require(!script.isEmpty(), "the case asserts nothing");
        for (const QString& line : script) {
            for (const QString& next : line.split(';')) {
                statement = next.trimmed() + "  (in: " + line + ')';
                player.perform(next.trimmed());
            }
        }
    } catch (const Failure& failure) {
        return statement + ": " + failure.what;
    }
    return {};
}

} // namespace acies::tests
