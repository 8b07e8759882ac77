#include "app/referee/override_panel.h"
#include "app/text/phrases.h"
#include "model/house/counts.h"

namespace acies::referee {
namespace {

std::vector<ControlRow> rowsOf(const Controls& controls) {
    std::vector<ControlRow> rows;
    for (const Control& control : controls)
        rows.push_back({.control = control.id,
                        .label = control.label,
                        .key = control.key,
                        .lessKey = control.lessKey,
                        .isStepper = control.less.has_value(),
                        .isTick = control.isOn.has_value(),
                        .isOn = control.isOn.value_or(false)});
    return rows;
}

Controls countControls(const table::BattleReader& reader, PieceId piece, Cell cell) {
    const house::Book& book = reader.battle().houseRules();
    std::vector<Answer> counts = house::markerOverrides(book, reader.battle().counts(), piece, cell);
    std::ranges::copy(house::counterOverrides(book, reader.battle().counts()), std::back_inserter(counts));
    Controls controls;
    for (const Answer& now : counts) {
        const QString name = text::fromUtf8(book.names[now.subject].text);
        const QString holder = now.piece  ? reader.name(now.piece)
                               : now.cell ? reader.name(now.cell)
                               : now.side ? reader.name(now.side)
                                          : QString();
        controls.push_back(stepper(
            "count-" + QString::number(controls.size()),
            text::filled(holder.isEmpty() ? OverridePanel::tr("“%1”: %2") : OverridePanel::tr("“%1”, %3: %2"),
                         {name, QString::number(now.value), holder}),
            now));
    }
    return controls;
}

} // namespace

void OverridePanel::refresh() {
    const table::View& view = m_seat.view();
    const Interaction& state = m_seat.state();
    const auto controls = OverrideControls::of(view.battle, view.hasBoard);
    m_controls = controls->rollControls();
    if (view.ahead)
        std::ranges::copy_if(OverrideControls::of(*view.ahead, view.hasBoard)->rollControls(),
                             std::back_inserter(m_controls),
                             [](const Control& control) { return control.answer.verb == Verb::SetDice; });
    m_rollRows->set(rowsOf(m_controls));

    // Turn by turn, a selection is for giving orders, and overrides would only be in the way.
    Controls own = view.battle.hasLongActions() && state.tool != Interaction::Tool::Overruling
                       ? Controls()
                       : controls->pieceControls(state.selection.piece, state.selection.cell);
    m_pieceRows->set(rowsOf(own));
    m_controls.insert(m_controls.end(), own.begin(), own.end());
    const Controls counts = countControls(*controls, state.selection.piece, state.selection.cell);
    m_countRows->set(rowsOf(counts));
    m_controls.insert(m_controls.end(), counts.begin(), counts.end());

    m_spares = controls->spares();
    std::vector<ui::LabelRow> spares;
    for (const Control& spare : m_spares)
        spares.push_back({spare.label});
    m_spareRows->set(spares);
}

bool OverridePanel::workByKey(const QString& key) {
    const auto control = std::ranges::find_if(
        m_controls, [&key](const Control& one) { return one.key == key || one.lessKey == key; });
    if (control == m_controls.end())
        return false;
    const std::size_t before = m_seat.table().record().history().entries().size();
    work(QString(control->id), key == control->lessKey);
    // The control may be out of sight, so what it did is told.
    const auto entries = m_seat.table().record().history().entries();
    if (entries.size() > before && !entries.back().events.empty())
        m_seat.notify(m_seat.gestures().words(entries.back().events.front()));
    return true;
}

void OverridePanel::pickSpare(int row) {
    m_seat.state().pending = Interaction::NeedsHex{m_spares.at(row).answer};
    m_seat.refresh();
}

void OverridePanel::setScore(int side, int points) {
    m_seat.give({{.verb = m_seat.battle().gboh() != nullptr ? Verb::SetRoutPoints : Verb::SetBanners,
                  .side = Side(side),
                  .value = points}});
}

void OverridePanel::confirm(const QString& id) {
    const auto control = std::ranges::find(m_controls, id, &Control::id);
    if (control == m_controls.end())
        return;
    Answer answer = control->answer;
    answer.value -= control->less ? 1 : 0;
    if (!control->less || answer.verb == Verb::SetRating || answer.verb == Verb::SetLevel)
        m_seat.give({answer});
}

void OverridePanel::work(const QString& id, bool less) {
    const auto control = std::ranges::find(m_controls, id, &Control::id);
    if (control == m_controls.end())
        return;
    const Answer answer = less ? control->less.value_or(control->answer) : control->answer;
    // Changing the attacker's dice, like typing them, says that the defender stands.
    if (m_seat.view().ahead && answer.verb == Verb::SetDice)
        m_seat.giveAll({{Verb::Stand}, answer});
    else
        m_seat.give({answer});
}

} // namespace acies::referee
