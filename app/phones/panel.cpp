#include "app/phones/panel.h"

#include "app/phones/rows_as_json.h"
#include "app/referee/solo_text.h"
#include "app/text/phrases.h"
#include "app/text/terms.h"

namespace acies::phones {

QJsonObject Panel::json() {
    if (!m_seat.isActive())
        return {};
    const table::View& view = m_seat.view();
    const table::WordedView words = table::worded(view);
    m_offers.refresh();
    m_cards.refresh();
    m_combat.describe(m_seat, words);
    m_briefing.describe(m_seat, words, false);
    QJsonObject json = jsonOfObject(
        m_briefing,
        {"title", "turn", "armies", "who", "outlook", "selected", "card", "opportunities", "reminders", "over"},
        m_gallery);
    json["question"] = view.question;
    json["asking"] = m_briefing.property("question").toString();
    json["waiting"] = waitingText();
    json["refusal"] = m_seat.refusal();
    json["notice"] = m_seat.notice();
    json["combat"] = jsonOfObject(
        m_combat, {"fighters", "headline", "reasons", "guesses", "rolled", "instructions"}, m_gallery);
    json["dice"] = rolls() ? diceJson() : QJsonValue();
    json["offers"] = jsonOfObject(m_offers, {"rows"}, m_gallery).value("rows");
    json["cards"] = cardsJson();
    json["cardIsDue"] = m_cards.property("due").toBool();
    json["hand"] = view.seat.side ? referee::handText(view.battle, view.seat.side) : QString();
    json["mayLetPass"] = view.mayLetPass;
    json["canUndo"] = view.seat.role != Seat::Role::Watcher &&
                      (view.canUndo || !view.dice.empty() || m_seat.state().isAsking());
    if (view.asksUndo && view.seat.role != Seat::Role::Watcher) {
        const bool isOwn = view.asksUndo == view.seat.side;
        json["undoAsked"] = QJsonObject{
            {"isOwn", isOwn},
            {"text", isOwn ? tr("This undo needs the other side or the referee. They have been asked.")
                           : text::filled(tr("%1 asks to take back the last step."),
                                          {m_seat.gestures().name(view.asksUndo)})}};
    }
    if (view.seat.role == Seat::Role::Referee && view.hasBoard) {
        m_overrides.refresh();
        json["adjust"] = jsonOfObject(m_overrides, {"roll", "piece", "counts"}, m_gallery);
    }
    return json;
}

bool Panel::rolls() const {
    const table::View& view = m_seat.view();
    return view.prompt.kind == Prompt::Kind::Roll && view.seat.speaksFor(view.prompt.seat) &&
           !m_seat.state().isAsking();
}

QJsonObject Panel::diceJson() {
    const table::View& view = m_seat.view();
    QJsonArray faces;
    for (int digit = 0; view.battle.gboh() != nullptr && digit < 10; ++digit)
        faces.append(QJsonObject{{"name", QString::number(digit)}, {"picture", QString()}});
    for (const Face face : allFaces)
        if (view.battle.gboh() == nullptr)
            faces.append(QJsonObject{{"name", text::capitalised(text::term("face", idOf(face)))},
                                     {"picture", m_gallery.iconOf(QStringLiteral("die/") + idOf(face))}});
    QJsonArray typed;
    for (const int die : view.dice)
        typed.append(die);
    return {{"count", view.prompt.dice}, {"faces", faces}, {"typed", typed}, {"mayRoll", !view.awaitsReaction}};
}

QJsonArray Panel::cardsJson() {
    QJsonArray open;
    const QJsonArray all = jsonOfObject(m_cards, {"rows"}, m_gallery).value("rows").toArray();
    for (int row = 0; row < all.size(); ++row)
        if (all[row]["isOpen"].toBool())
            open.append(QJsonObject{{"row", row}, {"label", all[row]["name"]}});
    return open;
}

QString Panel::waitingText() const {
    const table::View& view = m_seat.view();
    const Prompt& prompt = view.prompt;
    if (view.mayLetPass)
        return tr("The enemy’s dice count once you have had your say.");
    if (view.awaitsReaction && rolls())
        return tr("Your dice count once the other side has had its say.");
    if (view.battle.isOver() || view.seat.speaksFor(prompt.seat) || !prompt.options.empty() ||
        !prompt.seat.side || (prompt.atRest && !view.battle.isStrict()))
        return {};
    return text::filled(tr("Waiting for: %1"), {m_seat.gestures().name(prompt.seat.side)});
}

bool Panel::isInTime(const QJsonObject& action) {
    if (!m_seat.isActive())
        return false;
    if (action["question"].toInt(-1) == m_seat.view().question)
        return true;
    m_seat.refuse(
        tr("The battle had moved on before that arrived, so it was left out. This is how things stand now."));
    return false;
}

void Panel::act(const QJsonObject& action) {
    if (!isInTime(action))
        return;
    const QString what = action["do"].toString();
    // These pick from a list, which must still be the one that the phone showed.
    const QJsonObject shown = what == u"offer" || what == u"card" || what == u"adjust" ? json() : QJsonObject();
    const int row = action["row"].toInt(-1);
    const Seat own = m_seat.seat();
    const QJsonObject picked{{"row", row}, {"label", action["label"]}};
    if (what == u"offer" && row >= 0 && row < std::ssize(m_offers.buttons()) &&
        shown["offers"][row]["label"] == action["label"])
        m_offers.choose(row);
    else if (what == u"card" && shown["cards"].toArray().contains(picked))
        m_cards.pick(row);
    else if (what == u"die" && rolls())
        m_seat.addDie(row);
    else if (what == u"roll" && rolls())
        m_seat.rollForMe();
    else if (what == u"pass")
        m_seat.send([&] { return m_seat.table().letPass(own); });
    else if (what == u"undo")
        m_seat.takeBack([own](table::Table& table) { table.askUndo(own); });
    else if (what == u"allow-undo" || what == u"refuse-undo")
        m_seat.rewind([&](table::Table& table) { table.answerUndo(own, what == u"allow-undo"); });
    else if (what == u"adjust" && shown.contains("adjust"))
        m_overrides.work(action["control"].toString(), action["less"].toBool());
}

} // namespace acies::phones
