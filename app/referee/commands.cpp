#include "app/referee/commands.h"

#include <QCoreApplication>

namespace acies::referee {
namespace {

using Scope = Command::Scope;
using Route = Command::Route;

// clang-format off
const Command commandTable[] = {
    {"quick", Scope::Always, Route::Window, "Ctrl+K", QT_TRANSLATE_NOOP("Commands", "Quick ruling")},
    {"new-battle", Scope::Battle, Route::Shortcut, "Ctrl+B", QT_TRANSLATE_NOOP("Commands", "New battle: free table, or strict play…")},
    {"label-table", Scope::Battle, Route::Shortcut, "Ctrl+L", QT_TRANSLATE_NOOP("Commands", "Name the table and its players, or close it…")},
    {"timeline", Scope::Battle, Route::Shortcut, "Ctrl+T", QT_TRANSLATE_NOOP("Commands", "Go to the start of any turn…")},
    {"report", Scope::Battle, Route::Shortcut, "Ctrl+R", QT_TRANSLATE_NOOP("Commands", "Result, report and rematch…")},
    {"display", Scope::Battle, Route::Shortcut, "Ctrl+D", QT_TRANSLATE_NOOP("Commands", "Table display, for a second screen")},
    {"save-battle", Scope::Battle, Route::Shortcut, "", QT_TRANSLATE_NOOP("Commands", "Save a copy…")},
    {"save-corrections", Scope::GbohBattle, Route::Shortcut, "", QT_TRANSLATE_NOOP("Commands", "Save a copy of the scenario with the ratings and ground that you have corrected")},
    {"charts", Scope::Gboh, Route::Shortcut, "Ctrl+H", QT_TRANSLATE_NOOP("Commands", "Charts")},
    {"rules", Scope::Always, Route::Shortcut, "F3", QT_TRANSLATE_NOOP("Commands", "Search the rules…")},
    {"log", Scope::Always, Route::Shortcut, "F7", QT_TRANSLATE_NOOP("Commands", "Log")},
    {"log-keys", Scope::Always, Route::Shortcut, "F1", QT_TRANSLATE_NOOP("Commands", "Go through the log, where Enter opens a line’s rule")},
    {"adjust", Scope::Always, Route::Shortcut, "F4", QT_TRANSLATE_NOOP("Commands", "Adjust the roll, the selected piece or the score")},
    {"odds", Scope::Always, Route::Shortcut, "F6", QT_TRANSLATE_NOOP("Commands", "Odds")},
    {"next-table", Scope::Always, Route::Shortcut, "Ctrl+Tab", QT_TRANSLATE_NOOP("Commands", "The next open battle")},
    {"undo", Scope::Always, Route::Window, "Ctrl+Z", QT_TRANSLATE_NOOP("Commands", "Undo")},
    {"redo", Scope::Always, Route::Window, "Ctrl+Shift+Z", QT_TRANSLATE_NOOP("Commands", "Redo")},
    {"help", Scope::Always, Route::Typed, "?", QT_TRANSLATE_NOOP("Commands", "Commands and keys")},
    {"die", Scope::Ancients, Route::Typed, "G B R H F S 1 2 3 4 5 6", QT_TRANSLATE_NOOP("Commands", "A die: green, blue, red, helmet, flag or sword")},
    {"d10", Scope::Gboh, Route::Typed, "0 1 2 3 4 5 6 7 8 9", QT_TRANSLATE_NOOP("Commands", "A die")},
    {"roll", Scope::Always, Route::Typed, "A", QT_TRANSLATE_NOOP("Commands", "Let Acies roll")},
    {"default", Scope::Always, Route::Window, "Return", QT_TRANSLATE_NOOP("Commands", "The highlighted answer")},
    {"back", Scope::Always, Route::Window, "Backspace", QT_TRANSLATE_NOOP("Commands", "Take back a die, or the last answer")},
    {"cancel", Scope::Always, Route::Window, "Esc", QT_TRANSLATE_NOOP("Commands", "Drop the typed dice, the selection or a move")},
    {"evade", Scope::Ancients, Route::Typed, "V", QT_TRANSLATE_NOOP("Commands", "Evade")},
    {"first-strike", Scope::Ancients, Route::Typed, "X", QT_TRANSLATE_NOOP("Commands", "Play First Strike")},
    {"no", Scope::Always, Route::Typed, "N", QT_TRANSLATE_NOOP("Commands", "No: decline what is offered")},
    {"end", Scope::Battle, Route::Typed, "E", QT_TRANSLATE_NOOP("Commands", "End the turn, or this part of it")},
    {"cards", Scope::AncientsBattle, Route::Typed, "C", QT_TRANSLATE_NOOP("Commands", "Name a card")},
    {"moved", Scope::Battle, Route::Typed, "M", QT_TRANSLATE_NOOP("Commands", "For this roll: the unit has moved")},
    {"leader-near", Scope::AncientsBattle, Route::Typed, "L", QT_TRANSLATE_NOOP("Commands", "For this roll: a leader is near")},
    {"outflanked", Scope::AncientsBattle, Route::Typed, "O", QT_TRANSLATE_NOOP("Commands", "For this roll: the unit is outflanked")},
    {"leader-attached", Scope::AncientsBattle, Route::Typed, "T", QT_TRANSLATE_NOOP("Commands", "For this roll: the target has a leader")},
    {"supported", Scope::AncientsBattle, Route::Typed, "U", QT_TRANSLATE_NOOP("Commands", "For this roll: the target is supported")},
    {"blocked", Scope::AncientsBattle, Route::Typed, "K", QT_TRANSLATE_NOOP("Commands", "For this roll: the target’s retreat is blocked")},
    {"units-behind", Scope::AncientsBattle, Route::Typed, "I", QT_TRANSLATE_NOOP("Commands", "For this roll: units block the elephant’s retreat")},
    {"dice", Scope::AncientsBattle, Route::Typed, "+ -", QT_TRANSLATE_NOOP("Commands", "One die more, or fewer")},
    {"modifier", Scope::Gboh, Route::Typed, "+ -", QT_TRANSLATE_NOOP("Commands", "Raise or lower this roll")},
    {"blocks", Scope::AncientsBattle, Route::Typed, "> <", QT_TRANSLATE_NOOP("Commands", "The selected unit: one block more, or fewer")},
    {"hits", Scope::GbohBattle, Route::Typed, "> <", QT_TRANSLATE_NOOP("Commands", "The selected unit: one hit more, or fewer")},
    {"hexes-moved", Scope::AncientsBattle, Route::Typed, ". ,", QT_TRANSLATE_NOOP("Commands", "The selected unit: one hex more moved, or fewer")},
    {"turn", Scope::GbohBattle, Route::Typed, ". ,", QT_TRANSLATE_NOOP("Commands", "The selected unit: turn right, or left")},
    {"just-moved", Scope::GbohBattle, Route::Typed, "C", QT_TRANSLATE_NOOP("Commands", "The selected unit: it has just moved")},
    {"ammunition", Scope::GbohBattle, Route::Typed, "I", QT_TRANSLATE_NOOP("Commands", "The selected unit: its missiles")},
    {"hex", Scope::Battle, Route::Typed, "/", QT_TRANSLATE_NOOP("Commands", "Go to a hex by its name")},
    {"cursor", Scope::Battle, Route::Window, "Space", QT_TRANSLATE_NOOP("Commands", "Pick the hex that the arrow keys have reached")},
    {"cursor-move", Scope::Battle, Route::Window, "Shift+Return", QT_TRANSLATE_NOOP("Commands", "Move the selection to that hex")},
    {"sight", Scope::Battle, Route::Shortcut, "Ctrl+E", QT_TRANSLATE_NOOP("Commands", "Show what blocks a line of sight")},
    {"group", Scope::Battle, Route::Shortcut, "Ctrl+G", QT_TRANSLATE_NOOP("Commands", "Gather a group, to drag as one")},
    {"overrule", Scope::Battle, Route::Shortcut, "Ctrl+U", QT_TRANSLATE_NOOP("Commands", "Overrule: drag or select any piece")},
    {"add-piece", Scope::Battle, Route::Shortcut, "", QT_TRANSLATE_NOOP("Commands", "Put a piece on the board")},
    {"roster", Scope::GbohBattle, Route::Shortcut, "Ctrl+J", QT_TRANSLATE_NOOP("Commands", "Roster")},
    {"turn-board", Scope::Battle, Route::Shortcut, "Ctrl+F", QT_TRANSLATE_NOOP("Commands", "See the board from the other seat")},
    {"zoom-in", Scope::Battle, Route::Shortcut, "PgUp", QT_TRANSLATE_NOOP("Commands", "Zoom in")},
    {"zoom-out", Scope::Battle, Route::Shortcut, "PgDown", QT_TRANSLATE_NOOP("Commands", "Zoom out")},
    {"fit", Scope::Battle, Route::Shortcut, "Home", QT_TRANSLATE_NOOP("Commands", "Show the whole battle")},
    {"section-left", Scope::Epic, Route::Shortcut, "Ctrl+Left", QT_TRANSLATE_NOOP("Commands", "The section on the screen’s left")},
    {"section-centre", Scope::Epic, Route::Shortcut, "Ctrl+Up", QT_TRANSLATE_NOOP("Commands", "The centre section")},
    {"section-right", Scope::Epic, Route::Shortcut, "Ctrl+Right", QT_TRANSLATE_NOOP("Commands", "The section on the screen’s right")},
    {"computer", Scope::AncientsBattle, Route::Window, "F2", QT_TRANSLATE_NOOP("Commands", "Let the computer choose, if the deck is tracked; or give a hint in solo play")},
};
// clang-format on

} // namespace

QString Command::label() const {
    return QCoreApplication::translate("Commands", source);
}

bool Command::isFor(bool isGboh, bool hasBoard) const {
    const bool needsBoard =
        scope == Scope::Battle || scope == Scope::AncientsBattle || scope == Scope::GbohBattle;
    return (hasBoard || !needsBoard) && (scope <= Scope::Battle || isGboh == (scope >= Scope::Gboh));
}

std::span<const Command> commands() {
    return commandTable;
}

const Command* commandFor(const QString& typed, bool isGboh) {
    for (const Command& command : commands())
        if (command.route == Route::Typed && command.isFor(isGboh, true) &&
            QString(command.keys).split(u' ').contains(typed))
            return &command;
    return nullptr;
}

QString answerKeys(bool isGboh) {
    return isGboh ? QStringLiteral("QWYZJPDLOTUK") : QStringLiteral("QWYZJPD7890");
}

} // namespace acies::referee
