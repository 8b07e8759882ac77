#include "app/referee/gestures.h"
#include "app/text/phrases.h"
#include "model/gboh/spqr/activation.h"
#include "model/gboh/spqr/scorpions.h"
#include "model/gboh/turn/moves.h"

#include <QCoreApplication>

namespace acies::referee {
namespace {

using gboh::Deed;
using gboh::Phase;
using text::filled;

class GbohGestures : public table::ForGboh<Gestures> {
public:
    using ForGboh::ForGboh;

    std::optional<Answer> meaningOf(PieceId actor, PieceId piece, Cell cell) const override {
        if (prompt().offers(Verb::Choose))
            return choiceAt(piece, cell);
        const gboh::Pieces there = m_table.unitsAt(cell);
        for (const Answer& option : prompt().options)
            if ((option.cell == cell &&
                 (option.verb != Verb::Disengage || option.piece == actor || !prompt().atRest)) ||
                ((option.verb == Verb::Join || (prompt().purpose == Purpose::HandOut)) &&
                 holds(there, option.piece)))
                return option;
        if (const Answer shot{Verb::Fire, actor, piece};
            there.empty() && prompt().atRest && holds(prompt().options, shot))
            return shot;
        if (!prompt().atRest || !m_table.onMap(actor) || there.empty())
            return std::nullopt;
        const PieceId target = m_table.isUnit(piece) ? piece : there.front();
        if (m_table[target].side == m_table[actor].side)
            return !m_table.isUnit(actor) && !m_table.stands(target)
                       ? std::optional(Answer{Verb::Rally, actor, target})
                       : std::nullopt;
        if (!m_table.stands(actor))
            return std::nullopt;
        const Answer shock{Verb::Attack, actor, target};
        const Answer shot{Verb::Fire, actor, there.front()};
        const bool shoots = m_table.distance(actor, target) > 1
                                ? m_table.counter(actor).missile != gboh::Missile::None
                                : holds(prompt().options, shot) && !holds(prompt().options, shock);
        return shoots ? shot : shock;
    }

    bool isListed(const Answer& option, PieceId selected) const override {
        if (option.verb == Verb::Choose || option.verb == Verb::Place)
            return option.verb == Verb::Place ? isDefault(option) : isListedChoice(option);
        if (prompt().atRest)
            return !option.piece || option.piece == selected ||
                   (option.verb == Verb::Rally && option.target == selected);
        // A ruling file cannot hold a retreat before shock, or hits that are handed out.
        return hasBoard() ||
               (option.verb != Verb::Evade && (!(prompt().purpose == Purpose::HandOut) || !option.piece));
    }
};

class GbohTurnGestures : public GbohGestures {
    Q_DECLARE_TR_FUNCTIONS(GbohTurnGestures)

public:
    using GbohGestures::GbohGestures;

    std::optional<Answer> meaningOf(PieceId actor, PieceId piece, Cell cell) const override {
        if (!prompt().atRest)
            return GbohGestures::meaningOf(actor, piece, cell);
        const PieceId top = m_table.topAt(cell);
        const bool isEnemy = m_table.onMap(actor) && top && m_table[top].side != m_table[actor].side;
        if (isIn(Phase::Shock) && isEnemy && m_table.isUnit(actor) &&
            m_table[actor].side == m_table.state.side) {
            const PieceId attacker = m_table.stackOf(actor).front();
            if (!holds(m_table.sequence().attacks, std::pair(attacker, top)))
                return Answer{Verb::Attack, attacker, top};
            const auto targets =
                std::ranges::count(m_table.sequence().attacks, attacker, &gboh::Pairs::value_type::first);
            return Answer{Verb::Hold, attacker, targets > 1 ? top : PieceId()};
        }
        if (const Answer back{.verb = Verb::Disengage, .piece = actor, .cell = cell};
            holds(prompt().options, back))
            return back;
        if (const Answer shot{Verb::Fire, actor, top};
            isIn(Phase::Orders) && isEnemy && gboh::spqr::isVolley(m_table, shot))
            return shot;
        if (!isIn(Phase::Orders) || !m_table.onMap(actor) || m_table[actor].side != m_table.state.side)
            return std::nullopt;
        if (isEnemy && m_table.isUnit(actor)) {
            const Answer shot{Verb::Fire, actor, top};
            const Answer dart{Verb::Harass, actor, top};
            return !m_table.hasMissiles(actor)                       ? Answer{Verb::Attack, actor, top}
                   : battle().whyNot(shot) && !battle().whyNot(dart) ? dart
                                                                     : shot;
        }
        if (const Answer shot{Verb::Fire, actor, piece}; !top && piece && !battle().whyNot(shot))
            return shot;
        // A click on a friend selects it; it takes a drag to join one.
        if (!battle().piecesAt(cell).empty())
            return std::nullopt;
        return Answer{.verb = Verb::Move, .piece = moverFor(actor), .cell = cell};
    }

    std::optional<Answer> meaningOfDrag(PieceId piece, Cell from, Cell to, PieceId selected) const override {
        if (!m_table.onMap(piece) || !from)
            return std::nullopt;
        const Hex anchor = hex(battle().anchorOf(piece));
        Answer move{.verb = isIn(Phase::SetUp) ? Verb::Place : Verb::Move,
                    .piece = piece,
                    .cell = m_table.board().cell(
                        {anchor.x + hex(to).x - hex(from).x, anchor.y + hex(to).y - hex(from).y})};
        if (selected && holds(battle().piecesAt(from), selected)) {
            move.piece = selected;
        } else if (isIn(Phase::Orders) && m_table.isUnit(piece)) {
            const bool isInLine = gboh::lineMovingWith(m_table, piece).size() > 1;
            move.verb = isInLine ? Verb::MoveLine : Verb::Move;
            move.piece = isInLine ? piece : m_table.stackOf(piece).back();
        }
        move.piece = moverFor(move.piece);
        return move;
    }

    bool isListed(const Answer& option, PieceId selected) const override {
        constexpr std::size_t few = 9;
        if (option.verb == Verb::Choose || option.verb == Verb::Place)
            return GbohGestures::isListed(option, selected);
        const bool isSelected = selected && option.piece && m_table[option.piece].at == m_table[selected].at;
        if (option.verb == Verb::Move || (option.verb == Verb::Retreat && prompt().options.size() > few))
            return isDefault(option);
        if (option.verb == Verb::Plot)
            return isSelected;
        const bool isPerUnit = option.verb == Verb::Face || option.verb == Verb::Attack ||
                               option.verb == Verb::Hold || option.verb == Verb::Pick ||
                               option.verb == Verb::Extend || option.verb == Verb::Disengage ||
                               (option.verb == Verb::Withdraw && !m_table.isUnit(option.piece));
        const auto others =
            std::ranges::count_if(prompt().options, [](const Answer& one) { return one.verb != Verb::Face; });
        // A long list shows only what the selected unit can do.
        return !option.piece || isSelected || !holds(prompt().options, option) ||
               prompt().options.size() <= few ||
               (!isPerUnit && (prompt().atRest || std::cmp_less_equal(others, 2 * few)));
    }

    PieceId stillInHand(const Answer& answer) const override {
        const bool goesOn = isIn(Phase::Orders) && answer.piece && answer.verb != Verb::MoveLine &&
                            answer.verb != Verb::Line && m_table.did(answer.piece, Deed::Moving);
        return goesOn || answer.verb == Verb::Place || (isIn(Phase::SetUp) && answer.verb == Verb::Face)
                   ? answer.piece
                   : PieceId();
    }

    bool isDefault(const Answer& option) const override {
        return !prompt().options.empty() && option == prompt().options.front() &&
               (option.verb != Verb::Line || !prompt().atRest);
    }

    QString keyOf(const Answer& option) const override {
        const bool isOwn = option.verb == Verb::Face && prompt().atRest;
        return isOwn && turnOf(option) == 1   ? QStringLiteral(".")
               : isOwn && turnOf(option) == 5 ? QStringLiteral(",")
                                              : GbohGestures::keyOf(option);
    }

    QString outlook() const override {
        QStringList lines;
        if (isIn(Phase::Orders))
            lines.append(m_table.rules.simple ? tr("Outlined units are in command and may still move. Any "
                                                   "other activated unit is out of command.")
                                              : tr("Outlined pieces can take an order."));
        if (isIn(Phase::Shock))
            lines.append(tr("A unit marked ! must attack. Click a unit for its choices."));
        else if (!prompt().atRest && prompt().options.size() > 1 &&
                 !std::ranges::all_of(prompt().options,
                                      [this](const Answer& one) { return isListed(one, {}); }))
            lines.append(tr("Click an outlined hex for its choices."));
        if (std::ranges::count(prompt().options, Verb::Plot, &Answer::verb) > 0)
            lines.append(tr("To pre-arrange a line’s withdrawal for this turn, click its leader now."));
        QStringList leaders;
        for (const PieceId leader : m_table.rules.simple || isIn(Phase::SetUp) || battle().isOver()
                                        ? gboh::Pieces()
                                        : gboh::spqr::waitingLeaders(m_table))
            if (leader != m_table.sequence().activation.leader)
                leaders.append(
                    filled(tr("%1\u00a0%2"),
                           {name(leader), QString::number(m_table.rating(leader, gboh::Rating::Initiative))}));
        if (!leaders.isEmpty() && prompt().atRest)
            lines.append(filled(tr("Still to act, by initiative: %1."), {leaders.join(QStringLiteral(", "))}));
        return lines.join(u'\n');
    }

private:
    /// To move a leader's elephant is to move him.
    PieceId moverFor(PieceId piece) const { return m_table.riderOf(piece) ? m_table.riderOf(piece) : piece; }
};

} // namespace

std::unique_ptr<Gestures> Gestures::ofGboh(const AnyBattle& battle, bool hasBoard) {
    if (battle.isStrict())
        return std::make_unique<GbohTurnGestures>(battle, hasBoard);
    return std::make_unique<GbohGestures>(battle, hasBoard);
}

} // namespace acies::referee
