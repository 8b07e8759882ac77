#include "app/text/event_text.h"

#include "app/text/phrasebooks.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"

#include <QCoreApplication>

namespace acies::text {
namespace {

using ancients::Rules;

class Wording {
    Q_DECLARE_TR_FUNCTIONS(Event)

public:
    Wording(const Scenario& scenario, const Board& board) : m_scenario(scenario), m_board(board) {}

    QString operator()(std::monostate /*nothing*/) const { return {}; }
    QString operator()(Count /*plural*/) const { return {}; }
    QString operator()(int number) const { return QString::number(number); }
    QString operator()(Cell cell) const { return cell ? fromUtf8(m_board.name(cell)) : QString(); }
    QString operator()(Side side) const { return fromUtf8(m_scenario.armies[side.index()].title()); }
    QString operator()(Term word) const { return term(word.vocabulary, word.word); }
    QString operator()(OwnText own) const { return fromUtf8(own.text); }
    QString operator()(const Faces& faces) const {
        QStringList names;
        for (const Face face : allFaces)
            names += QStringList(faces[face], term("face", idOf(face)));
        return names.isEmpty() ? tr("no dice") : names.join(QStringLiteral(", "));
    }
    QString operator()(const PieceAt& piece) const {
        // A piece that the referee has added is not in the scenario.
        const Piece* known = m_scenario.piece(piece.id.index());
        QString own = known != nullptr ? fromUtf8(known->name) : QString();
        if (std::string_view(piece.type) == "leader" && !own.isEmpty())
            return own;
        const QString name = own.isEmpty() ? filled(tr("the %1"), {term("unit", piece.type)}) : own;
        return piece.at ? filled(tr("%1 (%2)"), {name, (*this)(piece.at)}) : name;
    }

    QString label(const ancients::Battle& battle, const Answer& option) const {
        const ancients::Table table = battle.table();
        const auto name = [&table](PieceId piece) { return pieceName(table, piece); };
        const int value = option.value;
        switch (option.verb) {
        case Verb::Draw:
        case Verb::Discard:
        case Verb::Play: return (*this)(ancients::termOf(static_cast<ancients::Card>(value)));
        case Verb::Order:
        case Verb::Pick: return name(option.piece);
        case Verb::Place:
        case Verb::Move:
        case Verb::Retreat: return option.cell ? (*this)(option.cell) : tr("Off the board");
        case Verb::Attack: return filled(tr("%1 attack %2"), {name(option.piece), name(option.target)});
        case Verb::Fire: return filled(tr("%1 fire at %2"), {name(option.piece), name(option.target)});
        case Verb::Stand: return tr("Stand");
        case Verb::Evade: return tr("Evade");
        case Verb::FirstStrike: return tr("The defender plays First Strike");
        case Verb::Decline:
            return battle.prompt().kind == Prompt::Kind::Roll ? tr("No battle back") : tr("Stay");
        case Verb::CancelSword: return tr("Cancel a sword");
        case Verb::CancelFlag: return tr("Keep the flag");
        case Verb::IgnoreFlags: return value == 0 ? tr("Ignore none") : tr("Ignore %n flag(s)", nullptr, value);
        case Verb::Advance: return tr("Advance");
        case Verb::Rally: return filled(tr("Rally card (%1)"), {(*this)(option.side)});
        case Verb::Restore:
            return filled(tr("%1, with a %2"), {name(option.piece), term("face", faceIds[value])});
        case Verb::Use: {
            const Event label = table.rules.specials[value]->label(table, option);
            return label.key == "use.note"_say ? ruleHeading(label, table.rules) : describe(label, table.rules);
        }
        case Verb::EndTurn: return tr("End the turn");
        default:
            return battle.state().turn.phase == ancients::Phase::SetUp ? tr("Set up the rest as suggested")
                                                                       : tr("Done");
        }
    }

    static QString withFace(Face face, const QString& effect) {
        return filled(tr("%1: %2"), {term("face", idOf(face)), effect});
    }

private:
    const Scenario& m_scenario;
    const Board& m_board;
};

} // namespace

QString describe(const Event& event, const Rules& rules) {
    return describeIn(event, rules.scenario, rules.board);
}

QString describeIn(const Event& event, const Scenario& scenario, const Board& board) {
    int count = -1;
    QStringList arguments;
    for (const Event::Argument& argument : event.arguments) {
        if (const auto* plural = std::get_if<Count>(&argument))
            count = plural->value;
        else
            arguments.append(std::visit(Wording(scenario, board), argument));
    }
    QString pattern;
    for (const Phrasebook& book : {combatPhrases(), turnPhrases(), refusalPhrases(), gbohPhrases()})
        if (pattern.isNull())
            pattern = book.find(event.key.text(), count);
    const QString sentence = filled(pattern, arguments);
    return capitalised(event.die ? Wording::withFace(*event.die, sentence) : sentence);
}

QString ruleHeading(const Event& event, const Rules& rules) {
    return event.rule.setting < 0 ? QString() : ruleTitle(rules.scenario.rules[event.rule.setting]);
}

QString pieceName(const ancients::Table& table, PieceId piece) {
    return Wording(table.rules.scenario,
                   table.board())(PieceAt{piece, table[piece].at, table.figures(piece).id});
}

QString armyName(const Rules& rules, Side side) {
    return fromUtf8(rules.scenario.armies[side.index()].title());
}

QString optionLabel(const ancients::Battle& battle, const Answer& option) {
    return capitalised(Wording(battle.rules().scenario, battle.rules().board).label(battle, option));
}

} // namespace acies::text
