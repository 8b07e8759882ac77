#include "app/phones/quick_panel.h"

#include "app/phones/rows_as_json.h"

namespace acies::phones {

QuickPanel::QuickPanel(const AnyBattle& battle, Side side, Gallery& gallery)
    : m_gallery(gallery),
      m_charts(battle.gboh() != nullptr ? battle.gboh()->state().charts : gboh::Charts()),
      m_panel(Seat::referee(), gallery) {
    QObject::connect(&m_question, &referee::QuickQuestion::restarted, &m_panel,
                     [this] { m_panel.seat().sitAt(m_question.table()); });
    m_question.pose(battle.scenario(), referee::keptAsBase(battle.scenario()));
    if (side == Side(1))
        m_question.swapSides();
    // A counter's ratings matter, so it begins with two that are in the battle.
    for (int role = 0; battle.gboh() != nullptr && role < 2; ++role)
        m_question.pickUnit(role, 0);
}

QJsonObject QuickPanel::json() {
    QJsonObject json = jsonOfObject(m_question, {"actorUnits", "targetUnits", "armies"}, m_gallery);
    QJsonArray forms;
    for (forms::Form* form : m_question.allForms())
        forms.append(jsonOfRows(form->rows(), m_gallery));
    json["forms"] = forms;
    json["whyNot"] = m_question.whyNot();
    json["panel"] = m_question.table() != nullptr ? m_panel.json() : QJsonValue();
    return json;
}

void QuickPanel::act(const QJsonObject& action) {
    const QString what = action["do"].toString();
    const int part = action["part"].toInt(-1);
    const int row = action["row"].toInt(-1);
    if (what == u"unit" && (part == 1 || part == 2) && row >= 0 && row < m_question.unitsFor(part - 1))
        m_question.pickUnit(part - 1, row);
    else if (what == u"field" && part >= 0 && part < std::ssize(m_question.allForms()))
        fillIn(*m_question.allForms()[part], action);
    else if (what == u"swap")
        m_question.swapSides();
    else if (what == u"again")
        m_question.restart();
    else
        m_panel.act(action);
}

void QuickPanel::fillIn(forms::Form& form, const QJsonObject& action) {
    for (int index = 0; index < form.rows().count(); ++index) {
        const forms::FieldRow row = form.rows().at(index);
        if (row.path != action["path"].toString())
            continue;
        if (row.control == u"tick")
            form.tick(row.path, row.value.isEmpty());
        else if (row.control == u"number")
            form.step(row.path, action["less"].toBool() ? -1 : 1);
        else if (const QString word = action["word"].toString(); row.words.contains(word))
            form.toggle(row.path, word);
        return;
    }
}

} // namespace acies::phones
