#include "app/table/captions.h"
#include "app/text/event_text.h"
#include "app/text/terms.h"
#include "model/ancients/aids/instructions.h"
#include "model/ancients/aids/lookahead.h"
#include "model/ancients/aids/unit_card.h"
#include "model/ancients/pieces/own_units.h"
#include "model/ancients/turn/card_play.h"

#include <QCoreApplication>
#include <set>

namespace acies::table {
namespace {

using text::filled;

class AncientsCaptions : public ForAncients<Captions> {
    Q_DECLARE_TR_FUNCTIONS(AncientsCaptions)

public:
    using ForAncients::ForAncients;

    Portrait portrait(PieceId piece) const override {
        const ancients::PieceState& state = m_table[piece];
        const std::string& kind = m_table.terrain(state.at).id;
        const bool isPlain = m_table.terrainIndexAt(state.at) == 0;
        const std::string ground = !isPlain ? kind : m_table.facts(state.at).hill ? "hill" : "clear";
        const PieceId leader = state.isLeader() ? PieceId() : m_table.leaderWith(piece);
        const QString groundName = text::term("terrain", ground);
        const int level = m_table.facts(state.at).level;
        return {QStringLiteral("unit/%1/%2/%3/%4")
                    .arg(text::fromUtf8(ancients::lookWord(m_table.rules.scenario, m_table.figures(piece).id)))
                    .arg(state.side.index())
                    .arg(int{state.blocks})
                    .arg(int{state.startBlocks}),
                "terrain/" + text::fromUtf8(ground),
                level > 0 ? filled(tr("%1, level %2"), {groundName, QString::number(level)}) : groundName,
                state.isLeader() ? QString() : tr("%n block(s)", nullptr, state.blocks),
                leader ? QStringList{name(leader, Naming::Bare)} : QStringList()};
    }

    QString label(const Answer& option) const override {
        const int value = option.value;
        switch (option.verb) {
        case Verb::Draw:
        case Verb::Discard: return nameOf(static_cast<ancients::Card>(value));
        case Verb::Play:
            return filled(option.subject == 0 ? QStringLiteral("%1") : tr("%1 (%2)"),
                          {nameOf(static_cast<ancients::Card>(value)),
                           text::term(ancients::nameOf(generalsOf(m_table, option)))});
        case Verb::Order:
        case Verb::Pick: return name(option.piece);
        case Verb::Place:
        case Verb::Move: return name(option.cell);
        case Verb::Retreat:
            if (const int lost = ancients::blocksForRetreat(*battle().ancients(), option); lost > 0)
                return filled(tr("%1: lose %n block(s)", nullptr, lost), {wayTo(option)});
            return option.cell ? wayTo(option) : tr("Off the board: no banner");
        case Verb::Attack: return filled(tr("%1 attack %2"), {name(option.piece), name(option.target)});
        case Verb::Fire: return filled(tr("%1 fire at %2"), {name(option.piece), name(option.target)});
        case Verb::Stand: return tr("Stand");
        case Verb::Evade:
            return filled(tr("Evade: only %1 hits, no battle back"),
                          {text::term("face", idOf(m_table.figures(prompt().piece).colour))});
        case Verb::FirstStrike: return tr("First Strike: the defender rolls first");
        case Verb::Decline:
            return prompt().purpose == Purpose::Initiative ? tr("No roll")
                   : prompt().kind == Prompt::Kind::Roll   ? tr("No battle back")
                                                           : tr("Stay");
        case Verb::CancelSword: return tr("Cancel a sword: one hit fewer");
        case Verb::CancelFlag: return tr("Take the sword: he may cancel a flag");
        case Verb::IgnoreFlags: return flagsLabel(option);
        case Verb::Advance:
            return !hasBoard() ? tr("Advance") : filled(tr("Advance into %1"), {name(option.cell)});
        case Verb::Rally: return filled(tr("Rally card (%1)"), {name(option.side)});
        case Verb::Restore:
            return filled(tr("%1, with a %2: back to %n block(s)", nullptr, m_table[option.piece].blocks + 1),
                          {name(option.piece), text::term("face", faceIds[value])});
        case Verb::Use: {
            const Event label = m_table.rules.specials[value]->label(m_table, option);
            return label.key == "use.note"_say ? text::ruleHeading(label.rule, m_table.rules.scenario)
                                               : words(label, Naming::ByHex);
        }
        case Verb::Choose: return nameOfChoice(option);
        case Verb::EndTurn: return tr("End the turn");
        default: return doneLabel();
        }
    }

    QString ownLabel(const Answer& option) const override {
        if (option.verb != Verb::Attack && option.verb != Verb::Fire)
            return label(option);
        return filled(option.verb == Verb::Attack ? tr("Attack %1") : tr("Fire at %1"), {name(option.target)});
    }

    Score score(Side side) const override {
        const ancients::ArmyState& army = m_table.army(side);
        const auto goal = m_table.rules.goals[side.index()];
        return {.text = goal ? filled(tr("%1 of %n banner(s)", nullptr, *goal), {QString::number(army.banners)})
                             : tr("No banners"),
                .points = army.banners,
                .limit = goal.value_or(0),
                .detail =
                    filled(m_table.rules.epic && m_table.isStrict() ? tr("%2 of %1 cards") : tr("Command %1"),
                           {QString::number(army.command), QString::number(army.handSize)}),
                .isActive = side == m_table.turn().side};
    }

    QString turn() const override {
        const ancients::Turn& turn = m_table.turn();
        const QString number = turn.number == 0
                                   ? tr("Setting up")
                                   : filled(tr("Turn %1"), {QString::number(m_table.army(turn.side).turns)});
        const ancients::CardPlay& play = m_table.inHand();
        return play.acting == ancients::Card::None || !play.generals.empty()
                   ? number
                   : filled(tr("%1, %2"), {number, nameOf(play.acting)});
    }

    QStringList card(PieceId piece) const override {
        QStringList lines;
        for (const Event& line : ancients::unitCard(m_table, piece)) {
            const QString heading = text::ruleHeading(line.rule, m_table.rules.scenario);
            const QString sentence = words(line, Naming::Bare);
            lines.append(heading.isEmpty() ? sentence : filled(tr("%1 (%2)"), {sentence, heading}));
        }
        return lines;
    }

private:
    QString nameOf(ancients::Card card) const { return text::term(m_table.rules.cards[card].term()); }

    /// Real boards have no hex names.
    QString wayTo(const Answer& retreat) const {
        const ancients::PieceState& piece = m_table[retreat.piece];
        if (!hasBoard() || piece.at == retreat.cell)
            return name(retreat.cell);
        const Term way = ancients::bearingOf(m_table, piece.side, piece.at, retreat.cell);
        // A leader may stop at any of several distances that lie the same way.
        const int hexes = m_table.board().distance(piece.at, retreat.cell);
        return text::capitalised(
            filled(piece.isLeader() ? tr("%n hex(es) %1 (%2)", nullptr, hexes) : tr("%1 (%2)"),
                   {text::term(way.vocabulary, way.word), name(retreat.cell)}));
    }

    QString doneLabel() const {
        using ancients::Phase;
        const Phase phase = m_table.turn().phase;
        if (phase == Phase::SetUp)
            return tr("Set up the rest as suggested");
        if (!prompt().atRest)
            return prompt().offers(Verb::Move) && battle().isStrict() ? tr("Do not move") : tr("Done");
        if (phase == Phase::Card)
            return tr("No further card");
        if (phase == Phase::Orders)
            return m_table.inHand().orders.given == ancients::OrderPools().given &&
                           m_table.inHand().generals.empty()
                       ? tr("Give no orders, and end the turn")
                       : tr("End the orders");
        std::set<PieceId> ready;
        for (const Answer& option : prompt().options)
            if (option.verb == Verb::Attack || option.verb == Verb::Fire)
                ready.insert(option.piece);
        return phase != Phase::Battle ? tr("End the moves")
               : ready.empty()        ? tr("End the battles")
                                      : tr("End the battles, though %n unit(s) could still fight", nullptr,
                                           static_cast<int>(ready.size()));
    }

    QString flagsLabel(const Answer& option) const {
        const int hexes = ancients::hexesToRetreat(*battle().ancients(), option);
        return filled(tr("%1: %2"),
                      {option.value == 0 ? tr("Ignore none") : tr("Ignore %n flag(s)", nullptr, option.value),
                       hexes == 0 ? tr("hold the hex") : tr("retreat %n hex(es)", nullptr, hexes)});
    }
};

} // namespace

std::unique_ptr<Captions> Captions::ofAncients(const AnyBattle& battle, bool hasBoard) {
    return std::make_unique<AncientsCaptions>(battle, hasBoard);
}

} // namespace acies::table
