#include "app/referee/gestures.h"

#include "model/ancients/aids/lookahead.h"

namespace acies::referee {
namespace {

class AncientsGestures : public table::ForAncients<Gestures> {
    Q_DECLARE_TR_FUNCTIONS(AncientsGestures)

public:
    using ForAncients::ForAncients;

    std::optional<Answer> meaningOf(PieceId actor, PieceId piece, Cell cell) const override {
        if (prompt().offers(Verb::Choose))
            return choiceAt(piece, cell);
        const PieceId there = m_table.pieceAt(cell);
        // A leader never battles, so with him selected his unit is meant.
        if (there && m_table.onBoard(actor) && m_table[there].side != m_table[actor].side)
            actor = m_table.pieceAt(m_table[actor].at);
        for (const Answer& option : prompt().options) {
            const bool picks =
                option.verb == Verb::Order || option.verb == Verb::Pick || option.verb == Verb::Restore;
            if (option.verb == Verb::Attack || option.verb == Verb::Fire
                    ? option.piece == actor && option.target == there
                : picks ? option.piece == piece
                        : option.verb != Verb::Use && option.cell == cell)
                return option;
        }
        const Verb usual = prompt().options.empty() ? Verb::Done : prompt().options.front().verb;
        if (prompt().atRest && m_table.isUnit(actor) && there && m_table[there].side != m_table[actor].side)
            return Answer{m_table.distance(actor, there) > 1 && m_table.range(actor) > 0 ? Verb::Fire
                                                                                         : Verb::Attack,
                          actor, there};
        if (piece && (usual == Verb::Order || usual == Verb::Restore))
            return Answer{usual, piece};
        if (!piece && std::ranges::any_of(prompt().options,
                                          [](const Answer& one) { return one.cell && one.verb != Verb::Use; }))
            return Answer{.verb = usual == Verb::Done ? Verb::Move : usual, .piece = actor, .cell = cell};
        return std::nullopt;
    }

    bool isListed(const Answer& option, PieceId selected) const override {
        constexpr std::size_t few = 9;
        if (option.verb == Verb::Choose)
            return isListedChoice(option);
        if (!option.piece || (option.piece == selected && !option.cell) ||
            (option.verb == Verb::Use && option.target == selected && selected))
            return true;
        if (!prompt().atRest || battle().isStrict()) {
            // An attached leader is a small thing to click.
            const bool isAttached =
                m_table[option.piece].isLeader() && !m_table.isLoneLeader(option.piece) && !option.cell;
            if (prompt().options.size() <= few || isAttached || option.verb == Verb::Restore ||
                (option.verb == Verb::Retreat && !option.cell))
                return true;
        }
        // A unit that returns has a button for each hex, so those wait until the hex is picked.
        return option.verb == Verb::Use && !m_table.onBoard(option.piece) && !option.cell;
    }

    bool isInVain(const Answer& option) const override {
        return !battle().isStrict() && prompt().atRest && !option.piece &&
               (option.verb == Verb::Rally || option.verb == Verb::Use) &&
               ancients::ralliesNothing(*battle().ancients(), option);
    }

    std::optional<Answer> revokedBy(PieceId piece) const override {
        return isIn(ancients::Phase::Orders) && piece && m_table[piece].has(ancients::Mark::Ordered) &&
                       &m_table.playOf(piece) == &m_table.inHand()
                   ? std::optional(Answer{Verb::Order, piece})
                   : std::nullopt;
    }

    /// Enter must not throw away a whole turn, or a battle.
    bool isDefault(const Answer& option) const override {
        const bool wastes =
            (isIn(ancients::Phase::Orders) && m_table.inHand().orders.given == ancients::OrderPools().given &&
             prompt().offers(Verb::Order)) ||
            (isIn(ancients::Phase::Battle) && (prompt().offers(Verb::Attack) || prompt().offers(Verb::Fire)));
        if (isIn(ancients::Phase::Card) && prompt().offers(Verb::Done))
            return option.verb == Verb::Done;
        return !wastes && Gestures::isDefault(option);
    }

    QString keyOf(const Answer& option) const override {
        return option.verb == Verb::Done && prompt().atRest ? QStringLiteral("E") : Gestures::keyOf(option);
    }

    QString outlook() const override {
        if (const ancients::CardFigures& card = m_table.printedCard(); isIn(ancients::Phase::Orders)) {
            const QString usual = text::ruleText(card.rule, m_table.rules.scenario);
            return card.fieldCount == 0 || m_table.inHand().generals.empty()
                       ? usual
                       : usual + u' ' +
                             tr("As a field card it orders only %n unit(s), all in one section.", nullptr,
                                card.fieldCount);
        }
        if (battle().isStrict() && prompt().offers(Verb::Move) && prompt().piece &&
            std::ranges::any_of(ancients::moveCosts(m_table, prompt().piece),
                                &ancients::MoveCost::forfeitsBattle))
            return tr("After a move to a hex that is dotted red, the unit cannot battle this turn.");
        return {};
    }

private:
    bool isIn(ancients::Phase phase) const {
        return battle().isStrict() && prompt().atRest && m_table.turn().phase == phase;
    }
};

} // namespace

std::unique_ptr<Gestures> Gestures::ofAncients(const AnyBattle& battle, bool hasBoard) {
    return std::make_unique<AncientsGestures>(battle, hasBoard);
}

} // namespace acies::referee
