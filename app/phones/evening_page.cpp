#include "app/phones/evening_page.h"

#include "app/phones/rows_as_json.h"
#include "app/text/language.h"

namespace acies::phones {

EveningPage::EveningPage(club::Evening& evening, bool organises, Gallery& gallery, Links& links)
    : m_evening(evening), m_organises(organises), m_gallery(gallery), m_links(links) {
    connect(&evening, &club::Evening::changed, this, &Page::outdate);
    connect(&links, &Links::changed, this, &Page::outdate);
}

QJsonObject EveningPage::json(const QString& /*tab*/) {
    m_board.describe();
    QJsonObject view =
        jsonOfObject(m_board, {"title", "heading", "bye", "round", "games", "standings"}, m_gallery);
    view["kind"] = "evening";
    if (!m_organises)
        return view;
    QJsonObject desk = jsonOfObject(m_board, {"next", "mayTakeBack"}, m_gallery);
    QJsonArray referees;
    for (int game = 0; game < view.value("games").toArray().size(); ++game)
        referees.append(m_evening.tableOf(game) != nullptr
                            ? m_links.to(*m_evening.tableOf(game), Chair::referee)
                            : QString());
    desk["referees"] = referees;
    desk["screen"] = m_links.to(m_evening, Links::screen);
    desk["refusal"] = m_refusal;
    view["desk"] = desk;
    return view;
}

void EveningPage::act(const QJsonObject& action) {
    const int round = action["round"].toInt(-2);
    if (!m_organises || round + 1 != std::ssize(m_evening.plan().rounds))
        return;
    // What is saved, and what the window shows, are in the laptop's language.
    const text::InLanguage speaking(text::ownLanguage());
    if (action["do"] == "pair")
        m_refusal = m_evening.pairNextRound();
    else if (action["do"] == "take-back")
        m_refusal = m_evening.takeBackRound();
    else if (action["do"] == "result")
        m_refusal =
            m_evening.setResult(round, action["row"].toInt(-1),
                                Scoreboard::resultFor(action["outcome"].toInt(-1), action["score"][0].toInt(),
                                                      action["score"][1].toInt()));
}

} // namespace acies::phones
