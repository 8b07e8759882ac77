// Great Battles of History, followed turn by turn.
#include "app/referee/gboh_view.h"
#include "app/text/language.h"
#include "app/text/terms.h"
#include "model/gboh/simple/activation.h"
#include "model/gboh/spqr/activation.h"
#include "model/gboh/spqr/line_command.h"
#include "model/gboh/turn/attacks.h"
#include "model/gboh/turn/moves.h"
#include "model/gboh/turn/orders.h"
#include "model/gboh/turn/phases.h"

#include <QLocale>

namespace acies::referee {
namespace {

using gboh::Deed;
using gboh::Phase;
using text::filled;
using text::fromUtf8;

class GbohTurnView : public GbohView {
    Q_DECLARE_TR_FUNCTIONS(GbohTurnView)

public:
    explicit GbohTurnView(const AnyBattle& any) : GbohView(any, false) {}

    bool isStrict() const override { return true; }
    bool hasLongActions() const override { return true; }
    bool isDefault(const Answer& option) const override {
        return !prompt().options.empty() && option == prompt().options.front() &&
               (option.verb != Verb::Line || !prompt().atRest);
    }
    std::vector<Answer> answersFor(PieceId selected) const override {
        return prompt().atRest ? gboh::answersFor(table(), selected) : std::vector<Answer>();
    }
    PieceId stillInHand(const Answer& answer) const override {
        const bool goesOn = isIn(Phase::Orders) && answer.piece && answer.verb != Verb::MoveLine &&
                            answer.verb != Verb::Line && table().did(answer.piece, Deed::Moving);
        return goesOn || answer.verb == Verb::Place || (isIn(Phase::SetUp) && answer.verb == Verb::Face)
                   ? answer.piece
                   : PieceId();
    }

    std::optional<Answer> meaningOf(PieceId actor, PieceId piece, Cell cell) const override {
        if (!prompt().atRest)
            return GbohView::meaningOf(actor, piece, cell);
        const PieceId top = table().topAt(cell);
        const bool isEnemy = table().onMap(actor) && top && table()[top].side != table()[actor].side;
        if (isIn(Phase::Shock) && isEnemy && table().isUnit(actor) &&
            table()[actor].side == table().state.side) {
            const PieceId attacker = table().stackOf(actor).front();
            if (!holds(table().sequence().attacks, std::pair(attacker, top)))
                return Answer{Verb::Attack, attacker, top};
            const auto targets =
                std::ranges::count(table().sequence().attacks, attacker, &gboh::Pairs::value_type::first);
            return Answer{Verb::Hold, attacker, targets > 1 ? top : PieceId()};
        }
        if (!isIn(Phase::Orders) || !table().onMap(actor) || table()[actor].side != table().state.side)
            return std::nullopt;
        if (isEnemy && table().isUnit(actor)) {
            const Answer shot{Verb::Fire, actor, top};
            const Answer dart{Verb::Harass, actor, top};
            return !table().hasMissiles(actor)                       ? Answer{Verb::Attack, actor, top}
                   : battle().whyNot(shot) && !battle().whyNot(dart) ? dart
                                                                     : shot;
        }
        // A click on a friend selects it; it takes a drag to join one.
        if (!piecesAt(cell).empty())
            return std::nullopt;
        return Answer{.verb = Verb::Move, .piece = actor, .cell = cell};
    }

    std::optional<Answer> meaningOfDrag(PieceId piece, Cell from, Cell to, PieceId selected) const override {
        if (!table().onMap(piece) || !from)
            return std::nullopt;
        const Hex anchor = hex(anchorOf(piece));
        Answer move{.verb = isIn(Phase::SetUp) ? Verb::Place : Verb::Move,
                    .piece = piece,
                    .cell = table().board().cell(
                        {anchor.x + hex(to).x - hex(from).x, anchor.y + hex(to).y - hex(from).y})};
        if (selected && holds(piecesAt(from), selected)) {
            move.piece = selected;
        } else if (isIn(Phase::Orders) && table().isUnit(piece)) {
            const bool isInLine = gboh::lineMovingWith(table(), piece).size() > 1;
            move.verb = isInLine ? Verb::MoveLine : Verb::Move;
            move.piece = isInLine ? piece : table().stackOf(piece).back();
        }
        return move;
    }

    void preview(paint::Overlay& overlay, const Answer& answer) const override {
        if (answer.verb == Verb::Place && answer.cell)
            overlay.arrows.push_back({{hex(anchorOf(answer.piece)), hex(answer.cell)}});
        if ((answer.verb != Verb::Move && answer.verb != Verb::MoveLine) || !isIn(Phase::Orders))
            return;
        for (const gboh::Leg& leg : gboh::legsOf(table(), answer)) {
            std::vector path{hex(std::ranges::min(leg.at))};
            int hits = 0;
            for (const gboh::Stride& stride : leg.strides) {
                hits += stride.hits[0];
                if (const Hex next = hex(std::ranges::min(stride.to)); next != path.back())
                    path.push_back(next);
            }
            if (hits > 0)
                overlay.badges.push_back({path.back(), QString::asprintf("%+d", hits)});
            overlay.arrows.push_back({path, paint::Arrow::Kind::Move});
        }
    }

    void decorate(paint::Overlay& overlay, PieceId selected, const AnyBattle& before) const override {
        GbohView::decorate(overlay, selected, before);
        const auto light = [&](const gboh::Pieces& pieces, paint::Light how) {
            for (const PieceId piece : pieces)
                for (const Cell cell : table().cellsOf(piece))
                    overlay.lit.push_back({hex(cell), how});
        };
        if (isIn(Phase::Orders) && !selected) {
            gboh::Pieces ready = gboh::piecesAwaitingOrders(table());
            std::erase_if(ready, [this](PieceId piece) {
                return table().did(piece, Deed::OutOfCommand) ||
                       (table().rules.simple && !table().isUnit(piece));
            });
            light(ready, paint::Light::Option);
        }
        if (const PieceId leader = table().sequence().activation.leader; leader && isIn(Phase::Orders))
            light({leader}, paint::Light::Selected);
        for (const auto& [unit, target] : isIn(Phase::Shock) ? table().sequence().attacks : gboh::Pairs()) {
            overlay.arrows.push_back(
                {{hex(nearestHalf(unit, target)), hex(nearestHalf(target, unit))}, paint::Arrow::Kind::Attack});
            if (gboh::mustAttack(table(), unit))
                overlay.badges.push_back({hex(table()[unit].at), QStringLiteral("!")});
        }
        for (const gboh::Leg& leg : table().state.march.legs)
            if (!leg.strides.empty())
                overlay.arrows.push_back(
                    {{hex(leg.at.front()), hex(leg.strides.back().to.front())}, paint::Arrow::Kind::Move});
    }

    bool isListed(const Answer& option, PieceId selected) const override {
        constexpr std::size_t few = 9;
        const bool isSelected = selected && option.piece && table()[option.piece].at == table()[selected].at;
        if (option.verb == Verb::Move || (option.verb == Verb::Retreat && prompt().options.size() > few))
            return isDefault(option);
        if (option.verb == Verb::Plot)
            return isSelected;
        const bool isPerUnit = option.verb == Verb::Face || option.verb == Verb::Attack ||
                               option.verb == Verb::Hold || option.verb == Verb::Pick ||
                               option.verb == Verb::Extend ||
                               (option.verb == Verb::Withdraw && !table().isUnit(option.piece));
        const auto others =
            std::ranges::count_if(prompt().options, [](const Answer& one) { return one.verb != Verb::Face; });
        // A long list shows only what the selected unit can do.
        return !option.piece || isSelected || !holds(prompt().options, option) ||
               prompt().options.size() <= few ||
               (!isPerUnit && (prompt().atRest || std::cmp_less_equal(others, 2 * few)));
    }

    QString keyOf(const Answer& option) const override {
        const bool isOwn = option.verb == Verb::Face && prompt().atRest;
        return isOwn && turnOf(option) == 1   ? QStringLiteral(".")
               : isOwn && turnOf(option) == 5 ? QStringLiteral(",")
                                              : GbohView::keyOf(option);
    }

    QString label(const Answer& option) const override {
        if (isHandingOut())
            return GbohView::label(option);
        const QString piece = option.piece ? name(option.piece) : QString();
        const auto of = [&](const QString& pattern) {
            return filled(pattern, {piece, option.target ? name(option.target) : QString()});
        };
        switch (option.verb) {
        case Verb::Start:
            return table().rules.simple ? filled(tr("%1 starts"), {name(option.side)}) : tr("Begin");
        case Verb::Activate: return of(tr("Activate %1"));
        case Verb::Trump: return of(tr("%1 tries to trump"));
        case Verb::Wait: return of(tr("%1 waits"));
        case Verb::Plot: return of(tr("%1 pre-arranges a withdrawal"));
        case Verb::Seize:
            return filled(tr("%1 tries (%n left)", nullptr,
                             table().office(option.piece).seizures - table().progress(option.piece).seizures),
                          {piece});
        case Verb::Command: return formationLabel(option);
        case Verb::Line: return lineLabel(option);
        case Verb::Face: return turnLabel(option);
        case Verb::Column: return columnLabel(option);
        case Verb::Fire: return prompt().atRest ? GbohView::label(option) : of(tr("%1 shoot at %2"));
        case Verb::FireMoving: return of(tr("Shoot at %2, then move"));
        case Verb::Harass: return of(tr("Harass %2"));
        case Verb::Swap: return tr("Go on top");
        case Verb::Extend: return filled(tr("Extend the line into %1"), {name(option.cell)});
        case Verb::Stay:
            return table().did(option.piece, Deed::Stays) ? tr("Ride with the unit")
                                                          : tr("Stay when the unit moves");
        case Verb::Withdraw: return of(table().isUnit(option.piece) ? tr("%1 withdraw") : tr("%1 slips away"));
        case Verb::WithdrawLine: return of(tr("The line of %1 withdraws"));
        case Verb::Attack: return of(tr("%1 attack %2"));
        case Verb::Hold: return of(option.target ? tr("%1 leave %2 alone") : tr("%1 do not attack"));
        case Verb::AttackAll: return tr("All who may attack");
        case Verb::Done:
            return isIn(Phase::Orders)  ? tr("End the moves")
                   : isIn(Phase::Shock) ? tr("Resolve the shocks")
                                        : tr("Done");
        case Verb::Decline: return declineLabel();
        default: return GbohView::label(option);
        }
    }

    QString outlook() const override {
        QStringList lines;
        if (isIn(Phase::Orders))
            lines.append(table().rules.simple ? tr("Outlined units are in command and may still move. Any "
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
        for (const PieceId leader : table().rules.simple || isIn(Phase::SetUp) || battle().isOver()
                                        ? gboh::Pieces()
                                        : gboh::spqr::waitingLeaders(table()))
            if (leader != table().sequence().activation.leader)
                leaders.append(
                    filled(tr("%1\u00a0%2"),
                           {name(leader), QString::number(table().rating(leader, gboh::Rating::Initiative))}));
        if (!leaders.isEmpty() && prompt().atRest)
            lines.append(filled(tr("Still to act, by initiative: %1."), {leaders.join(QStringLiteral(", "))}));
        return lines.join(u'\n');
    }

    QStringList card(PieceId piece) const override {
        QStringList lines = GbohView::card(piece);
        if (isIn(Phase::Orders) && table().did(piece, Deed::Moving))
            lines.prepend(filled(
                tr("Movement points left: %1."),
                {QLocale(text::languageInUse())
                     .toString((gboh::allowanceOf(table(), piece) - table().progress(piece).spent) / 2.0)}));
        if (const QStringList state = stateOf(piece); !state.isEmpty())
            lines.prepend(text::capitalised(filled(tr("%1."), {state.join(QStringLiteral(", "))})));
        return lines;
    }

    Controls pieceControls(PieceId piece, Cell cell) const override {
        Controls controls = GbohView::pieceControls(piece, cell);
        const Deed deed = table().rules.simple    ? Deed::OutOfCommand
                          : table().isUnit(piece) ? Deed::HasMoved
                                                  : Deed::Finished;
        if (piece && (!table().rules.simple || table().isUnit(piece)))
            controls.insert(controls.begin() + 1,
                            {gboh::deedIds[indexOf(deed)],
                             text::capitalised(text::term("status", gboh::deedIds[indexOf(deed)])),
                             {},
                             {.verb = Verb::Flip, .piece = piece, .value = static_cast<int>(deed)},
                             table().did(piece, deed)});
        return controls;
    }
    Controls rollControls() const override {
        Controls controls = GbohView::rollControls();
        // Whether a unit has moved is known here.
        std::erase_if(controls, [](const Control& control) { return control.answer.verb == Verb::SetMoved; });
        return controls;
    }
    Controls spares() const override {
        Controls controls;
        for (int index = 0; index < table().pieceCount(); ++index) {
            const PieceId piece(index);
            if (const auto answers = table().onMap(piece) ? std::vector<Answer>() : answersFor(piece);
                !answers.empty())
                controls.push_back(
                    {.label = filled(answers.front().verb == Verb::Recall ? tr("Order: recall %1")
                                                                          : tr("Order: replace %1"),
                                     {name(piece)}),
                     .answer = answers.front()});
        }
        std::ranges::copy(GbohView::spares(), std::back_inserter(controls));
        return controls;
    }

protected:
    QStringList stateOf(PieceId piece) const override {
        QStringList words = GbohView::stateOf(piece);
        for (const Deed deed : {Deed::HasMoved, Deed::Finished, Deed::OutOfCommand})
            if (table().onMap(piece) && table().did(piece, deed))
                words.append(text::term("status", gboh::deedIds[indexOf(deed)]));
        if (table().onMap(piece) && gboh::mustAttack(table(), piece))
            words.append(tr("must attack"));
        return words;
    }

private:
    bool isIn(Phase phase) const {
        return prompt().atRest && !battle().isOver() && table().sequence().phase == phase;
    }
    int turnOf(const Answer& option) const { return (option.value - table()[option.piece].facing + 6) % 6; }
    Cell nearestHalf(PieceId unit, PieceId another) const {
        return std::ranges::min(table().cellsOf(unit), {},
                                [&](Cell cell) { return table().distance(another, cell); });
    }

    QString formationLabel(const Answer& option) const {
        const gboh::Formation& formation = table().rules.armies.formations[option.value];
        QString title = formation.name.empty() ? tr("Auxiliaries") : fromUtf8(formation.name);
        const PieceId commander = option.piece                   ? option.piece
                                  : formation.commanders.empty() ? PieceId()
                                                                 : formation.commanders.front();
        if (!formation.members.empty())
            title = filled(tr("Group: %1"), {title});
        return table().onMap(commander) ? filled(tr("%1, under %2"), {title, name(commander)}) : title;
    }
    QString lineLabel(const Answer& option) const {
        const gboh::Pieces line =
            table().rules.simple ? gboh::simple::lineOf(table(), option) : gboh::spqr::lineOf(table(), option);
        const auto [first, last] =
            std::ranges::minmax(line, {}, [this](PieceId unit) { return table()[unit].at; });
        return filled(tr("Line of %n unit(s), %1 to %2", nullptr, static_cast<int>(line.size())),
                      {name(table()[first].at), name(table()[last].at)});
    }
    QString turnLabel(const Answer& option) const {
        if (prompt().question.key == "gboh.ask.face"_say)
            return filled(tr("Face %1"), {text::term("facing", gboh::facingIds[option.value])});
        const int turn = turnOf(option);
        if (prompt().atRest)
            return turn == 1 ? tr("Turn right") : turn == 5 ? tr("Turn left") : tr("Face about");
        return filled(turn == 1   ? tr("%1 turn right")
                      : turn == 5 ? tr("%1 turn left")
                                  : tr("%1 face about"),
                      {name(option.piece)});
    }
    QString columnLabel(const Answer& option) const {
        const bool isFirst = turnOf(option) == 0;
        if (table()[option.piece].has(gboh::Mark::Column))
            return isFirst != table().counter(option.piece).twoHexes ? tr("Leave column, to the right")
                                                                     : tr("Leave column, to the left");
        return isFirst != table().counter(option.piece).twoHexes ? tr("Form column, to the left")
                                                                 : tr("Form column, to the right");
    }
    QString declineLabel() const {
        const Key asked = prompt().question.key;
        if (asked == "gboh.ask.react"_say || asked == "gboh.ask.react-to-all"_say ||
            asked == "gboh.ask.retreats-before"_say)
            return tr("Decline all");
        return asked == "gboh.ask.slip-alone"_say ? tr("Stay, and be lost")
               : asked == "gboh.ask.momentum"_say ? tr("Do not try")
                                                  : tr("No");
    }
};

} // namespace

std::unique_ptr<GameView> gbohTurnView(const AnyBattle& battle) {
    return std::make_unique<GbohTurnView>(battle);
}

} // namespace acies::referee
