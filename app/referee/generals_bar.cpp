#include "app/referee/generals_bar.h"

#include "app/text/phrases.h"
#include "app/text/terms.h"
#include "model/ancients/aids/generals.h"
#include "model/ancients/turn/card_play.h"

namespace acies::referee {
namespace {

const ancients::Battle* epicAt(const RefereeSeat& seat) {
    const ancients::Battle* battle =
        seat.isActive() && seat.view().hasBoard ? seat.battle().ancients() : nullptr;
    return battle != nullptr && battle->rules().epic ? battle : nullptr;
}

QString wordsFor(const ancients::GeneralsTurn& turn) {
    using enum ancients::GeneralsTurn::Task;
    switch (turn.task) {
    case AwaitsCard: return GeneralsBar::tr("no card yet");
    case Waits: return GeneralsBar::tr("has yet to order");
    case MayRoll: return GeneralsBar::tr("may roll for initiative");
    case Orders: return GeneralsBar::tr("gives orders now");
    case Moves: return GeneralsBar::tr("%n to move", nullptr, turn.pieces);
    case Battles: return GeneralsBar::tr("%n to battle", nullptr, turn.pieces);
    case Done: return GeneralsBar::tr("done");
    default: return {};
    }
}

} // namespace

GeneralsBar::GeneralsBar(RefereeSeat& seat, QObject* parent) : QObject(parent), m_seat(seat) {
    connect(&seat, &RefereeSeat::reseated, this, [this] { m_shown = m_due = std::nullopt; });
}

Section GeneralsBar::sectionAt(int row) const {
    const ancients::Table table = epicAt(m_seat)->table();
    const bool isUpright = (table.rules.edge(table.turn().side) == Edge::Bottom) != m_seat.state().isTurned;
    return allSections[isUpright ? row : 2 - row];
}

std::optional<int> GeneralsBar::rowThatIsDue() const {
    const ancients::Battle& battle = *epicAt(m_seat);
    const Prompt& prompt = battle.prompt();
    if (!battle.table().isStrict() ||
        (!prompt.atRest && (prompt.seat.general == 0 || prompt.seat.side != battle.state().turn.side)))
        return m_due;
    std::optional<int> first;
    for (int row = 0; row < 3; ++row) {
        const Seat general = ancients::seatOf(battle.state().turn.side, {sectionAt(row)});
        if (prompt.seat != general && !holds(prompt.optionSeats, general))
            continue;
        // A general keeps the view until he has done.
        if (row == m_due && battle.state().turn.phase == m_phase)
            return row;
        first = !first || sectionAt(row) < sectionAt(*first) ? row : first;
    }
    return first;
}

void GeneralsBar::refresh() {
    if (const std::optional<int> due = epicAt(m_seat) != nullptr ? rowThatIsDue() : std::nullopt;
        std::exchange(m_due, due) != due)
        goTo(due);
    if (epicAt(m_seat) != nullptr)
        m_phase = epicAt(m_seat)->state().turn.phase;
    describe();
}

void GeneralsBar::describe() {
    const ancients::Battle* battle = epicAt(m_seat);
    std::vector<GeneralRow> rows;
    for (int row = 0; battle != nullptr && row < 3; ++row) {
        using Task = ancients::GeneralsTurn::Task;
        const Section section = sectionAt(row);
        const ancients::GeneralsTurn turn = turnOfGeneral(battle->table(), battle->prompt(), section);
        const QString title = text::capitalised(text::term(ancients::nameOf({section})));
        const QString player =
            text::fromUtf8(m_seat.view().label.generals[battle->state().turn.side.index()][indexOf(section)]);
        const QString card =
            turn.card == ancients::Card::None ? QString() : text::term(battle->rules().cards[turn.card].term());
        rows.push_back({player.isEmpty() ? title : text::filled(tr("%1: %2"), {title, player}),
                        turn.copies > 1 ? text::filled(tr("%1, twice"), {card}) : text::capitalised(card),
                        wordsFor(turn), turn.task > Task::AwaitsCard && turn.task < Task::Done,
                        row == m_shown});
    }
    m_rows->set(rows);
}

void GeneralsBar::goTo(std::optional<int> row) {
    m_shown = row;
    std::vector<Hex> hexes;
    if (const ancients::Battle* battle = epicAt(m_seat); battle != nullptr && row) {
        const Board& board = battle->rules().board;
        const Edge edge = battle->rules().edge(battle->state().turn.side);
        std::ranges::copy_if(board.hexes(), std::back_inserter(hexes), [&](Hex hex) {
            return board.sections(board.cell(hex), edge).has(sectionAt(*row));
        });
    }
    emit wentTo(hexes);
}

void GeneralsBar::pick(int row) {
    if (row >= m_rows->count())
        return;
    if (const auto* needs = std::get_if<Interaction::NeedsGeneral>(&m_seat.state().pending)) {
        const auto his = std::ranges::find(needs->plays, Sections{sectionAt(row)}, [this](const Answer& play) {
            return generalsOf(epicAt(m_seat)->table(), play);
        });
        if (his != needs->plays.end())
            m_seat.give({*his});
        else
            m_seat.refuse(tr("That general cannot be given this card."));
        return;
    }
    goTo(row == m_shown ? std::nullopt : std::optional(row));
    describe();
}

void GeneralsBar::leave() {
    m_shown.reset();
    describe();
}

} // namespace acies::referee
