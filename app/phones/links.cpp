#include "app/phones/links.h"

#include "app/text/language.h"
#include "app/text/phrases.h"

namespace acies::phones {

void Links::setOrigin(const QString& origin) {
    m_origin = origin;
    emit changed();
}

QString Links::to(const QObject& owner, const QString& role) {
    return m_origin.isEmpty() || !keys.has(&owner) ? QString() : m_origin + "/#" + keys.keyOf(&owner, role);
}

void Links::withdraw(const QObject& owner, const QString& role) {
    keys.withdraw(&owner, role);
    emit changed();
}

sheets::TableCard Links::cardOf(const table::Table& table) {
    const Scenario& scenario = table.battle().scenario();
    const QString title = text::authorsText(scenario, scenario.title).simplified();
    const QString place = text::fromUtf8(table.record().label().table);
    sheets::TableCard card{place.isEmpty() ? title : place, place.isEmpty() ? QString() : title};
    for (const Chair& chair : chairsOf(table))
        if (chair.id != Chair::referee)
            card.codes.push_back({nameOf(chair, table), to(table, chair.id)});
    return card;
}

} // namespace acies::phones
