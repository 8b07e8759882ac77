#include "app/phones/page.h"

#include "app/phones/page_words.h"
#include "app/text/language.h"

#include <QJsonDocument>

namespace acies::phones {

const Page::Shown& Page::shown(const QString& language, const QString& tab) {
    m_lastSeen.start();
    if (const QStringList wanted{language, tab}; m_shownFor != wanted) {
        const text::InLanguage speaking(language);
        QJsonObject view = json(tab);
        view["page"] = pageWords();
        const QByteArray bytes = QJsonDocument(view).toJson(QJsonDocument::Compact);
        m_shown.tag = QString::number(qHash(bytes), 36);
        m_shown.json = R"({"tag":")" + m_shown.tag.toLatin1() + R"(","view":)" + bytes + '}';
        m_shownFor = wanted;
    }
    return m_shown;
}

bool Page::take(const QString& language, const QJsonObject& action) {
    if (!m_allowance.spend())
        return false;
    if (const qint64 serial = action["serial"].toInteger(); serial > m_lastAction) {
        m_lastAction = serial;
        const text::InLanguage speaking(language);
        act(action);
        outdate();
    }
    return true;
}

void Page::outdate() {
    m_shownFor.clear();
    emit outdated();
}

} // namespace acies::phones
