#include "app/referee/guide.h"

#include "model/files/scenario/scenario_file.h"

namespace acies::referee {
namespace {

constexpr auto guidedId = "guided-attacker";

} // namespace

Scenario Guide::scenario() {
    Scenario made =
        files::readScenario(
            "format: 1\narmies:\n"
            "  rome: {first: true, units: [{type: heavy-infantry, at: D7}], leaders: [{name: Varro, at: D7}]}\n"
            "  carthage: {units: [{type: medium-infantry, at: F6-F8}]}\n")
            .scenario.value();
    made.title = tr("Your first combat").toStdString();
    made.armies[0].name = tr("Roman Army").toStdString();
    made.armies[0].units.front().id = guidedId;
    made.armies[1].name = tr("Carthaginian Army").toStdString();
    return made;
}

void Guide::follow() {
    const Piece* first =
        referee() != nullptr && referee()->isActive() ? referee()->battle().scenario().piece(0) : nullptr;
    m_advice.clear();
    if (first != nullptr && first->id == guidedId && referee()->battle().ancients() != nullptr) {
        const table::View& view = referee()->seat().view();
        const ancients::Table table = view.battle.ancients()->table();
        const PieceId attacker(0);
        const bool hasFought = std::ranges::count(referee()->table().record().history().entries(), Verb::Roll,
                                                  [](const auto& entry) { return entry.answer.verb; }) > 0;
        m_step = !view.prompt.atRest ? (view.prompt.purpose == Purpose::Attack     ? 3
                                        : view.prompt.kind == Prompt::Kind::Choice ? 4
                                                                                   : 5)
                 : hasFought         ? 6
                 : table.onBoard(attacker) && table.besideEnemy(attacker) ? 2
                                                                          : 1;
        m_advice =
            std::array{tr("The screen follows the real table. Drag the dark unit one hex forward, so that it "
                          "touches the enemy."),
                       tr("To start a combat, click the attacker and then its target. Dragging it onto the "
                          "target does the same."),
                       tr("The card says how many dice to roll, and why. Click the faces that came up, or type "
                          "them. With no dice at hand, try b, h, f, g and g."),
                       tr("Each die says what it did. Now there is a choice: press Enter for the highlighted "
                          "answer, or just type the next roll."),
                       tr("Another roll is due, and the card says whose. Enter it in the same way, or press A "
                          "to let Acies roll. Backspace takes back a die."),
                       tr("The yellow box says what to do on the table. A click on any line opens its rule, "
                          "Ctrl+Z undoes, and ? lists every command. That is all there is to it.")}[m_step - 1];
    }
    emit changed();
}

} // namespace acies::referee
