#include "app/referee/key_input.h"

#include "app/text/phrases.h"

namespace acies::referee {

bool KeyInput::press(int key, const QString& text, Qt::KeyboardModifiers modifiers) {
    Interaction& state = m_seat.state();
    const bool shifted = modifiers.testFlag(Qt::ShiftModifier);
    const bool controlled = modifiers.testFlag(Qt::ControlModifier);
    if (!m_seat.isActive() || (controlled && key != Qt::Key_Space))
        return false;
    if (state.cursor.typed) {
        nameHex(key, text, shifted);
    } else if (m_seat.view().hasBoard && steer(key, shifted, controlled)) {
        return true;
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        pressEnter();
    } else if (key == Qt::Key_Backspace) {
        m_seat.takeBack(&table::Table::correct);
    } else if (key == Qt::Key_Escape) {
        state.cursor.isShown = false;
        state.tool = Tool::Playing;
        m_seat.clearSelection();
        m_seat.putPieceBack();
        m_seat.table().dropDice(Seat::referee());
    } else if (text.size() == 1 && text[0].isPrint() && key != Qt::Key_Space) {
        pressLetter(text == u"=" ? QStringLiteral("+") : text.toUpper());
    } else {
        return false;
    }
    return true;
}

void KeyInput::pressEnter() {
    const table::View& view = m_seat.view();
    if (view.prompt.kind == Prompt::Kind::Roll && view.prompt.dice == 0)
        m_seat.give({{Verb::Roll}});
    else if (!view.hasBoard && view.prompt.atRest)
        m_seat.rewind([](table::Table& table) { table.jumpTo(0); });
    else if (!m_offers.chooseDefault())
        m_seat.refuse(view.prompt.kind == Prompt::Kind::Roll
                          ? tr("The roll is made with its last die.")
                          : tr("No answer is highlighted, so Enter does nothing."));
}

void KeyInput::pressLetter(const QString& typed) {
    const table::View& view = m_seat.view();
    const bool tenSided = view.battle.gboh() != nullptr;
    const Command* command = commandFor(typed, tenSided);
    const std::string_view id =
        command != nullptr && command->isFor(tenSided, view.hasBoard) ? command->id : "";
    if (id == "die" || id == "d10") {
        const qsizetype place = QString(command->keys).split(u' ').indexOf(typed);
        m_seat.addDie(static_cast<int>(tenSided ? place : place % std::ssize(allFaces)));
    } else if (m_offers.chooseByKey(typed) || (!m_seat.state().isAsking() && m_overrides.workByKey(typed))) {
        return;
    } else if (id == "roll") {
        m_seat.rollForMe();
    } else if (id == "hex") {
        m_seat.state().cursor.typed = "";
        emit m_seat.moved();
    } else if (id == "help" || (id == "cards" && m_cards.isOpen())) {
        emit m_seat.commanded(command->id);
    } else {
        // The referee is not looking at the screen, and would take silence for consent.
        m_seat.refuse(whyNot(typed, command));
    }
}

QString KeyInput::whyNot(const QString& typed, const Command* command) const {
    const table::View& view = m_seat.view();
    if (command == nullptr)
        return text::filled(tr("The key “%1” does nothing here. Press ? for the commands."), {typed});
    const std::string_view id = command->id;
    const bool isOption = id == "evade" || id == "first-strike" || id == "no" || id == "end";
    if (isOption && !view.dice.empty())
        return tr("Some dice are typed already. Esc takes them back.");
    if (id == "end" && !view.battle.prompt().atRest)
        return tr("This comes first, and then the turn can end.");
    if (const Refusal refusal = id == "evade" || id == "first-strike"
                                    ? view.battle.whyNot({id == "evade" ? Verb::Evade : Verb::FirstStrike})
                                    : std::nullopt;
        refusal && refusal->key != "refuse.not-now"_say)
        return m_seat.gestures().words(*refusal);
    return text::filled(tr("The key “%1” cannot be used now. It stands for this: %2"),
                        {typed, command->label()});
}

void KeyInput::nameHex(int key, const QString& text, bool moves) {
    Interaction& state = m_seat.state();
    const QString name = text::fromUtf8(*state.cursor.typed);
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        state.cursor.typed.reset();
        const auto hex = m_seat.battle().board().parse(name.toStdString());
        if (const Cell cell = hex ? m_seat.battle().board().cell(*hex) : Cell()) {
            state.cursor = {cell, state.cursor.isShown || state.tool == Tool::Sighting};
            emit m_seat.pointedOut(*hex);
            actAtCursor(moves, state.tool == Tool::Gathering);
        } else {
            m_seat.refuse(text::filled(tr("There is no hex “%1”."), {name}));
        }
    } else if (key == Qt::Key_Escape || (key == Qt::Key_Backspace && name.isEmpty())) {
        state.cursor.typed.reset();
    } else if (key == Qt::Key_Backspace) {
        state.cursor.typed = name.chopped(1).toStdString();
    } else if (text.size() == 1 && text[0].isPrint()) {
        state.cursor.typed = (name + text.toUpper()).toStdString();
    }
    emit m_seat.moved();
}

bool KeyInput::steer(int key, bool moves, bool gathers) {
    Interaction& state = m_seat.state();
    const Board& board = m_seat.battle().board();
    if (state.cursor.isShown &&
        (key == Qt::Key_Space || (moves && (key == Qt::Key_Return || key == Qt::Key_Enter)))) {
        actAtCursor(key != Qt::Key_Space, gathers || state.tool == Tool::Gathering);
        return true;
    }
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return false;
    state.cursor.cell = state.cursor.cell      ? state.cursor.cell
                        : state.selection.cell ? state.selection.cell
                                               : Cell(board.size() / 2);
    const Hex at = board.hex(state.cursor.cell);
    const int forward = (key == Qt::Key_Right || key == Qt::Key_Up) != state.isTurned ? 1 : -1;
    // Up and down zigzag, so as to keep to one file.
    const int aside = at.y % 2 == 0 ? 1 : -1;
    const bool across = key == Qt::Key_Left || key == Qt::Key_Right;
    const Cell first = board.cell(across ? Hex{at.x + 2 * forward, at.y} : Hex{at.x + aside, at.y + forward});
    const Cell next = first || across ? first : board.cell({at.x - aside, at.y + forward});
    state.cursor.cell = next ? next : state.cursor.cell;
    state.cursor.isShown = true;
    emit m_seat.pointedOut(board.hex(state.cursor.cell));
    emit m_seat.moved();
    return true;
}

void KeyInput::actAtCursor(bool moves, bool gathers) {
    Interaction& state = m_seat.state();
    const PieceId mover = !state.selection.group.empty() ? state.selection.group.front()
                          : state.selection.piece        ? state.selection.piece
                                                         : m_seat.battle().prompt().piece;
    if (moves && m_seat.battle().cellOf(mover))
        m_board.drag(mover, m_seat.battle().anchorOf(mover), state.cursor.cell, state.tool == Tool::Overruling);
    else if (gathers)
        m_board.gather(m_board.pieceUnder(state.cursor.cell));
    else
        m_board.click(state.cursor.cell, m_board.pieceUnder(state.cursor.cell));
}

} // namespace acies::referee
