#include "app/text/event_text.h"

#include "app/text/language.h"
#include "app/text/phrasebooks.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/gboh/pieces/counters.h"
#include "model/house/conditions.h"

#include <QCoreApplication>

namespace acies::text {
namespace {

class Wording {
    Q_DECLARE_TR_FUNCTIONS(Event)

public:
    Wording(const Scenario& scenario, const Board* board, Whereabouts whereabouts = {})
        : m_scenario(scenario), m_board(board), m_whereabouts(std::move(whereabouts)) {}

    QString operator()(std::monostate /*nothing*/) const { return {}; }
    QString operator()(Count /*plural*/) const { return {}; }
    QString operator()(int number) const { return QString::number(number); }
    QString operator()(Cell cell) const {
        return cell && m_board != nullptr ? fromUtf8(m_board->name(cell)) : QString();
    }
    QString operator()(Side side) const { return armyName(m_scenario, side); }
    QString operator()(Term word) const {
        if (m_board == nullptr && std::string_view(word.vocabulary) == "bearing")
            return term("bare-bearing", word.word.starts_with("back") ? "back" : "on");
        return std::string_view(word.vocabulary) == "unit" ? unitName(m_scenario, word.word)
                                                           : term(word.vocabulary, word.word);
    }
    QString operator()(OwnText own) const { return authorsText(m_scenario, own.text); }
    QString operator()(const Faces& faces) const {
        QStringList names;
        for (const Face face : allFaces)
            names += QStringList(faces[face], term("face", idOf(face)));
        return names.isEmpty() ? tr("no dice") : names.join(QStringLiteral(", "));
    }
    QString operator()(const PieceAt& piece) const {
        // A piece that the referee has added is not in the scenario.
        const Piece* known = m_scenario.piece(piece.id.index());
        QString own = known == nullptr      ? QString()
                      : known->type.empty() ? fromUtf8(known->name)
                                            : authorsText(m_scenario, known->name);
        if (std::string_view(piece.type) == "leader" && !own.isEmpty())
            return own;
        if (known != nullptr && !own.isEmpty() && named<int>(gboh::typeIds, piece.type))
            own = QStringList{own, piece.type, fromUtf8(known->details.text("number"))}.join(u' ').trimmed();
        const QString name = own.isEmpty() ? filled(tr("the %1"), {unitName(m_scenario, piece.type)}) : own;
        if (m_whereabouts) {
            const QString where = m_whereabouts(piece);
            return where.isEmpty() ? name : filled(tr("%1 (%2)"), {name, where});
        }
        // With no hexes to tell them apart, two units of one type need their armies.
        if (m_board == nullptr && known != nullptr && piece.id.index() >= 0)
            return filled(tr("%1 (%2)"),
                          {name, (*this)(Side(piece.id.index() < std::ssize(m_scenario.armies[0].units) +
                                                                     std::ssize(m_scenario.armies[0].leaders)
                                                  ? 0
                                                  : 1))});
        return piece.at && m_board != nullptr ? filled(tr("%1 (%2)"), {name, (*this)(piece.at)}) : name;
    }

    QString ofRule(RuleRef rule, Term part) const {
        return part == house::ownHeading ? ruleHeading(rule, m_scenario) : ruleText(rule, m_scenario);
    }

    static QString withFace(Face face, const QString& effect) {
        return filled(tr("%1: %2"), {term("face", idOf(face)), effect});
    }

private:
    const Scenario& m_scenario;
    /// Null if hexes are not to be named.
    const Board* m_board;
    Whereabouts m_whereabouts;
};

QString patternOf(std::string_view key, int count) {
    for (const Phrasebook& book : eventPhrasebooks())
        if (QString pattern = book.find(key, count); !pattern.isNull())
            return pattern;
    return {};
}

QString worded(const Event& event, const Wording& wording, std::string_view key) {
    const bool isSigned =
        key.starts_with("gboh.mod.") || key.starts_with("gboh.shift.") || key == "gboh.ask.shock-modifier";
    int count = -1;
    QStringList arguments;
    for (const Event::Argument& argument : event.arguments) {
        if (const auto* plural = std::get_if<Count>(&argument))
            count = plural->value;
        else if (const auto* amount = std::get_if<int>(&argument);
                 amount != nullptr && isSigned && arguments.isEmpty())
            arguments.append(QString::asprintf("%+d", *amount));
        else if (const auto* word = std::get_if<Term>(&argument);
                 word != nullptr && (*word == house::ownHeading || *word == house::ownSentence))
            arguments.append(wording.ofRule(event.rule, *word));
        else
            arguments.append(std::visit(wording, argument));
    }
    QString sentence = filled(patternOf(key, count), arguments);
    if (event.kind == Event::Kind::Unconfirmed)
        sentence = filled(QCoreApplication::translate("Gboh", "%1 (unconfirmed)."), {sentence.chopped(1)});
    return capitalised(event.die ? Wording::withFace(*event.die, sentence) : sentence);
}

} // namespace

QString describe(const Event& event, const Scenario& scenario, const Board& board) {
    return describeWith(event, scenario, board, {});
}

QString describeWith(const Event& event, const Scenario& scenario, const Board& board,
                     const Whereabouts& whereabouts) {
    return worded(event, Wording(scenario, &board, whereabouts), event.key.text());
}

QString describeWithoutHexes(const Event& event, const Scenario& scenario, const Whereabouts& whereabouts) {
    const std::string bare = std::string(event.key.text()) + "/bare";
    if (!patternOf(bare, 1).isNull())
        return worded(event, Wording(scenario, nullptr, whereabouts), bare);
    const bool namesHex = std::ranges::any_of(event.arguments, [](const Event::Argument& argument) {
        return std::holds_alternative<Cell>(argument);
    });
    return namesHex && !event.key.text().starts_with("refuse.")
               ? QString()
               : worded(event, Wording(scenario, nullptr, whereabouts), event.key.text());
}

QString describeBriefly(const Event& event, const Scenario& scenario, const Board* board) {
    const std::string brief = std::string(event.key.text()) + "/brief";
    return worded(event, Wording(scenario, board),
                  board == nullptr && !patternOf(brief + "/bare", 1).isNull() ? brief + "/bare" : brief);
}

QString ruleHeading(RuleRef rule, const Scenario& scenario) {
    if (rule.setting < 0)
        return {};
    const RuleSetting& setting = scenario.rules[rule.setting];
    return setting.name.empty() ? kindTitle(setting.kind) : authorsText(scenario, setting.name);
}

QString ruleText(RuleRef rule, const Scenario& scenario) {
    if (rule.setting >= 0)
        return ruleSentence(scenario.rules[rule.setting], scenario);
    const QString own = ruleTexts().find(rule.id.text());
    return own.isNull() ? kindSummary(rule.id.text()) : own;
}

QString pieceName(const PieceAt& piece, const Scenario& scenario, const Board* board,
                  const Whereabouts& whereabouts) {
    return Wording(scenario, board, whereabouts)(piece);
}

QString armyName(const Scenario& scenario, Side side) {
    return authorsText(scenario, scenario.armies[side.index()].title());
}

} // namespace acies::text
