#include "app/table/captions.h"
#include "app/text/language.h"
#include "app/text/terms.h"
#include "model/gboh/combat/missiles.h"
#include "model/gboh/simple/activation.h"
#include "model/gboh/special/house_actor.h"
#include "model/gboh/spqr/line_command.h"
#include "model/gboh/turn/attacks.h"
#include "model/gboh/turn/reach.h"

#include <QCoreApplication>
#include <QLocale>

namespace acies::table {
namespace {

using gboh::Deed;
using gboh::Phase;
using text::filled;
using text::fromUtf8;

class GbohCaptions : public ForGboh<Captions> {
    Q_DECLARE_TR_FUNCTIONS(GbohCaptions)

public:
    using ForGboh::ForGboh;

    Portrait portrait(PieceId piece) const override {
        const gboh::PieceState& state = m_table[piece];
        const gboh::Counter& counter = m_table.counter(piece);
        const char* ground = gboh::terrainIds[indexOf(m_table.terrain(state.at))];
        const int level = m_table.level(state.at);
        const auto number = [](int value) { return QString::number(value); };
        Portrait made{QStringLiteral("unit/%1/%2").arg(m_table.typeOf(piece)).arg(state.side.index()),
                      QStringLiteral("terrain/") + ground,
                      level > 0 ? filled(tr("%1, level %2"), {text::term("terrain", ground), number(level)})
                                : text::term("terrain", ground),
                      m_table.isUnit(piece)
                          ? filled(tr("TQ %1, Size %2, MA %3, %n hit(s)", nullptr, state.hits),
                                   {number(m_table.tq(piece)), number(counter.size), number(counter.ma)})
                          : filled(tr("Initiative %1, range %2"),
                                   {number(m_table.rating(piece, gboh::Rating::Initiative)),
                                    number(m_table.rating(piece, gboh::Rating::Range))})};
        for (const PieceId leader : m_table.isUnit(piece) ? m_table.leadersWith({piece}) : gboh::Pieces())
            made.leaders.append(name(leader, Naming::Bare));
        return made;
    }

    QString label(const Answer& option) const override {
        if (prompt().purpose == Purpose::HandOut)
            return option.piece ? filled(tr("One to %1"), {name(option.piece)}) : tr("Share them evenly");
        switch (option.verb) {
        case Verb::Choose: return nameOfChoice(option);
        case Verb::Use: return words(gboh::labelOfHouseAction(m_table, option), Naming::ByHex);
        case Verb::Place: return name(option.cell);
        case Verb::Attack: return filled(tr("Shock %1"), {name(option.target)});
        case Verb::Fire: return filled(tr("Shoot at %1"), {name(option.target)});
        case Verb::FireScreen:
            return filled(tr("The screen of %1 shoots at %2"), {name(option.piece), name(option.target)});
        case Verb::Approach: return filled(tr("They have just come next to %1"), {name(option.target)});
        case Verb::Disengage: return filled(tr("Fall back to %1"), {name(option.cell)});
        case Verb::ChangeMode:
            return m_table[option.piece].has(gboh::Mark::Limbered) ? tr("Set to shoot") : tr("Set to move");
        case Verb::Rally: return filled(tr("%1 rallies %2"), {name(option.piece), name(option.target)});
        case Verb::Restore: return tr("Recover hits");
        case Verb::Join:
            return filled(m_table[option.piece].side == m_table[m_table.shock().attackers.front()].side
                              ? tr("%1 attack too")
                              : tr("%1 are attacked too"),
                          {name(option.piece)});
        case Verb::Pick:
            return prompt().purpose == Purpose::Pursuit
                       ? text::capitalised(name(option.piece))
                       : filled(tr("Count the type of %1"), {name(option.piece)});
        case Verb::Evade: return filled(tr("%1 retreat before the shock"), {name(option.piece)});
        case Verb::Retreat: return option.cell ? name(option.cell) : tr("Off the map: eliminated");
        case Verb::Advance:
            return option.cell ? filled(tr("%1 to %2"), {name(option.piece), name(option.cell)})
                               : tr("Off the map");
        case Verb::LetThrough: return tr("Let them through");
        case Verb::Withdraw:
            return filled(m_table.isUnit(option.piece) ? tr("%1 withdraw") : tr("%1 slips away"),
                          {name(option.piece)});
        case Verb::Decline: return prompt().offers(Verb::LetThrough) ? tr("Stand firm") : tr("Stay");
        default: return tr("End the turn");
        }
    }

    Score score(Side side) const override {
        const int points = m_table.state.routPoints[side.index()];
        const auto limit = m_table.rules.withdrawsAt[side.index()];
        return {limit ? filled(tr("%1 of %n rout point(s)", nullptr, *limit), {QString::number(points)})
                      : tr("%n rout point(s)", nullptr, points),
                points,
                limit.value_or(0),
                filled(tr("Retreats %1"),
                       {text::term("compass", m_table.board().bearingOf(
                                                  m_table.rules.scenario.armies[side.index()].edge))}),
                m_table.rules.simple,
                m_table.rules.simple && side == m_table.state.side};
    }

    QString turn() const override {
        return filled(tr("%1, turn %2"), {text::term("ruleset", m_table.rules.simple ? "simple" : "spqr"),
                                          QString::number(m_table.state.turn)});
    }

    QStringList card(PieceId piece) const override {
        const gboh::Counter& counter = m_table.counter(piece);
        const Settings& details = m_table.rules.scenario.piece(piece.index())->details;
        QStringList lines{
            filled(tr("%1 of the %2."),
                   {text::capitalised(text::term("unit", m_table.typeOf(piece))), name(m_table[piece].side)})};
        const auto add = [&lines](bool applies, const QString& pattern, const QStringList& arguments = {}) {
            if (applies)
                lines.append(filled(pattern, arguments));
        };
        add(details.has("formation"), tr("Formation: %1."), {fromUtf8(details.text("formation"))});
        add(details.has("printed"), tr("Its counter says %1."), {fromUtf8(details.text("printed"))});
        add(counter.missile != gboh::Missile::None, tr("Missile: %1, range %2."),
            {text::term("missile", gboh::missileIds[indexOf(counter.missile)]),
             QString::number(gboh::rangeOf(m_table, piece))});
        add(m_table.isUnit(piece) && m_table.tq(piece) != counter.tq, tr("It counts as TQ %1 now."),
            {QString::number(m_table.tq(piece))});
        add(m_table.rules.simple && counter.hasReducedSide, tr("It has a reduced side."));
        add(gboh::hasScreen(m_table, piece), tr("Its screen of archers shoots in reaction only."));
        add(m_table.mountOf(piece) || m_table.riderOf(piece),
            tr("%1 rides an elephant, which goes wherever he does."),
            {counter.isMount ? fromUtf8(details.text("rider")) : name(piece, Naming::Bare)});
        add(counter.rank != gboh::Rank::None, tr("Rank: %1."),
            {text::term("rank", gboh::rankIds[indexOf(counter.rank)])});
        add(m_table.traitsOf(piece).overall, tr("Overall commander."));
        add(m_table.rules.simple && counter.heroic, tr("Heroic."));
        add(m_table.rules.simple && details.number("seizures") > 0, tr("Seizure attempts: %1."),
            {QString::number(m_table.traitsOf(piece).seizures - m_table.progress(piece).seizures)});
        add(!m_table.rules.simple, tr("Rout points if lost: %1."), {QString::number(counter.routPoints())});
        // Turn by turn, the values are shown only while overruling.
        add(!battle().hasLongActions() &&
                (!counter.reconstructed.empty() || m_table.site(m_table[piece].at).reconstructed),
            tr("A value with a question mark is reconstructed: correct it, or press it if it is right."));
        return lines;
    }

    QList<RosterLine> roster() const override {
        QList<RosterLine> rows;
        for (int index = 0; index < m_table.pieceCount(); ++index) {
            const PieceId piece(index);
            const gboh::PieceState& state = m_table[piece];
            if (index == 0 || m_table[PieceId(index - 1)].side != state.side)
                rows.append({.label = name(state.side),
                             .hits = tr("Hits"),
                             .missiles = tr("Missiles"),
                             .condition = tr("State")});
            const bool shoots = m_table.isUnit(piece) && m_table.counter(piece).missile != gboh::Missile::None;
            rows.append({.piece = index,
                         .label = text::capitalised(name(piece)),
                         .hits = m_table.isUnit(piece) || m_table.isTuckedAway(piece)
                                     ? filled(tr("%1 of %2"),
                                              {QString::number(state.hits), QString::number(m_table.tq(piece))})
                                     : QString(),
                         .missiles = !shoots                             ? QString()
                                     : !m_table.hasMissiles(piece)       ? tr("none")
                                     : state.has(gboh::Mark::MissileLow) ? tr("low")
                                                                         : tr("full"),
                         .condition = stateOf(piece).join(QStringLiteral(", "))});
        }
        return rows;
    }

protected:
    /// What the roster says of its state.
    virtual QStringList stateOf(PieceId piece) const {
        if (!m_table.onMap(piece))
            return {m_table[piece].has(gboh::Mark::Lost) ? tr("lost") : tr("off the map")};
        QStringList words;
        for (const gboh::Mark mark : shownMarks)
            if (m_table[piece].has(mark))
                words.append(text::term("status", gboh::markIds[indexOf(mark)]));
        return words;
    }
};

class GbohTurnCaptions : public GbohCaptions {
    Q_DECLARE_TR_FUNCTIONS(GbohTurnCaptions)

public:
    using GbohCaptions::GbohCaptions;

    QString label(const Answer& option) const override {
        if (prompt().purpose == Purpose::HandOut)
            return GbohCaptions::label(option);
        const QString piece = option.piece ? name(option.piece) : QString();
        const auto of = [&](const QString& pattern) {
            return filled(pattern, {piece, option.target ? name(option.target) : QString()});
        };
        switch (option.verb) {
        case Verb::Start:
            return m_table.rules.simple ? filled(tr("%1 starts"), {name(option.side)}) : tr("Begin");
        case Verb::Activate: return prompt().purpose == Purpose::Succession ? piece : of(tr("Activate %1"));
        case Verb::Replace: return filled(tr("Place him on %1"), {name(m_table.topAt(option.cell))});
        case Verb::Trump: return of(tr("%1 tries to trump"));
        case Verb::Wait: return of(tr("%1 waits"));
        case Verb::Plot: return of(tr("%1 pre-arranges a withdrawal"));
        case Verb::Seize:
            return filled(tr("%1 tries (%n left)", nullptr,
                             m_table.traitsOf(option.piece).seizures - m_table.progress(option.piece).seizures),
                          {piece});
        case Verb::Command: return formationLabel(option);
        case Verb::Line: return lineLabel(option);
        case Verb::Face: return turnLabel(option);
        case Verb::Column: return columnLabel(option);
        case Verb::Fire: return prompt().atRest ? GbohCaptions::label(option) : of(tr("%1 shoot at %2"));
        case Verb::FireMoving: return of(tr("Shoot at %2, then move"));
        case Verb::Harass: return of(tr("Harass %2"));
        case Verb::Swap: return tr("Go on top");
        case Verb::Extend: return filled(tr("Extend the line into %1"), {name(option.cell)});
        case Verb::Stay:
            if (prompt().purpose == Purpose::Posting)
                return of(tr("Take %1 off"));
            return m_table.did(option.piece, Deed::Stays) ? tr("Ride with the unit")
                                                          : tr("Stay when the unit moves");
        case Verb::WithdrawLine: return of(tr("The line of %1 withdraws"));
        case Verb::Attack: return of(tr("%1 attack %2"));
        case Verb::Hold: return of(option.target ? tr("%1 leave %2 alone") : tr("%1 do not attack"));
        case Verb::AttackAll: return tr("All who may attack");
        case Verb::Done:
            return isIn(Phase::Orders)                  ? tr("End the moves")
                   : !isIn(Phase::Shock)                ? tr("Done")
                   : m_table.sequence().attacks.empty() ? tr("Make no attack")
                                                        : tr("Resolve the shocks");
        case Verb::Decline:
            return prompt().offers(Verb::LetThrough) ? GbohCaptions::label(option) : declineLabel();
        default: return GbohCaptions::label(option);
        }
    }

    QStringList card(PieceId piece) const override {
        QStringList lines = GbohCaptions::card(piece);
        if (isIn(Phase::Orders) && m_table.did(piece, Deed::Moving))
            lines.prepend(filled(
                tr("Movement points left: %1."),
                {QLocale(text::languageInUse())
                     .toString((gboh::allowanceOf(m_table, piece) - m_table.progress(piece).spent) / 2.0)}));
        if (const QStringList state = stateOf(piece); !state.isEmpty())
            lines.prepend(text::capitalised(filled(tr("%1."), {state.join(QStringLiteral(", "))})));
        return lines;
    }

private:
    QStringList stateOf(PieceId piece) const override {
        QStringList words = GbohCaptions::stateOf(piece);
        for (const Deed deed : {Deed::HasMoved, Deed::Finished, Deed::OutOfCommand})
            if (m_table.onMap(piece) && m_table.did(piece, deed))
                words.append(text::term("status", gboh::deedIds[indexOf(deed)]));
        if (m_table.onMap(piece) && gboh::mustAttack(m_table, piece))
            words.append(tr("must attack"));
        return words;
    }

    QString formationLabel(const Answer& option) const {
        const gboh::Formation& formation = m_table.rules.armies.formations[option.value];
        QString title = formation.name.empty() ? tr("Auxiliaries") : fromUtf8(formation.name);
        const PieceId commander = option.piece                   ? option.piece
                                  : formation.commanders.empty() ? PieceId()
                                                                 : formation.commanders.front();
        if (!formation.members.empty())
            title = filled(tr("Group: %1"), {title});
        return m_table.onMap(commander) ? filled(tr("%1, under %2"), {title, name(commander)}) : title;
    }

    QString lineLabel(const Answer& option) const {
        const gboh::Pieces line =
            m_table.rules.simple ? gboh::simple::lineOf(m_table, option) : gboh::spqr::lineOf(m_table, option);
        const auto [first, last] =
            std::ranges::minmax(line, {}, [this](PieceId unit) { return m_table[unit].at; });
        return filled(tr("Line of %n unit(s), %1 to %2", nullptr, static_cast<int>(line.size())),
                      {name(m_table[first].at), name(m_table[last].at)});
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
        if (m_table[option.piece].has(gboh::Mark::Column))
            return isFirst != m_table.counter(option.piece).twoHexes ? tr("Leave column, to the right")
                                                                     : tr("Leave column, to the left");
        return isFirst != m_table.counter(option.piece).twoHexes ? tr("Form column, to the left")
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

std::unique_ptr<Captions> Captions::ofGboh(const AnyBattle& battle, bool hasBoard) {
    if (battle.isStrict())
        return std::make_unique<GbohTurnCaptions>(battle, hasBoard);
    return std::make_unique<GbohCaptions>(battle, hasBoard);
}

} // namespace acies::table
