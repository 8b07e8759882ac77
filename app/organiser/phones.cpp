#include "app/organiser/phones.h"

#include "app/phones/networks.h"
#include "app/text/language.h"
#include "app/text/phrases.h"

#include <QUrl>

namespace acies::organiser {
namespace {

constexpr const char* servedSetting = "window/served";

} // namespace

Phones::Phones(referee::TableTabs& tabs, ui::FileDialogs& dialogs, QObject* parent)
    : QObject(parent), m_tabs(tabs), m_printDialog(dialogs.messages()) {
    connect(&m_host.links(), &phones::Links::changed, this, &Phones::describe);
    connect(&tabs.tables(), &table::Tables::closed, this, &Phones::remember);
}

void Phones::show() {
    std::vector<ui::LabelRow> rows;
    m_networks.clear();
    for (const auto& [name, address] : phones::networks()) {
        m_networks.push_back(address);
        rows.push_back({address.isLoopback() ? tr("This computer only, to try it in a browser")
                                             : text::filled(tr("%1 (%2)"), {name, address.toString()})});
    }
    m_networkRows->set(rows);
    m_refusal.clear();
    m_next = nullptr;
    if (m_host.isListening() && m_tabs.currentTable() != nullptr)
        m_host.invite(*m_tabs.currentTable());
    remember();
    describe();
    emit aboutToShow();
}

void Phones::startThen(std::function<void()> next) {
    show();
    m_next = std::move(next);
}

void Phones::start(int network) {
    const QString trouble = m_host.listen(m_networks.at(network), 0, QStringLiteral("window"));
    m_refusal =
        trouble.isEmpty() ? QString() : text::filled(tr("Acies cannot listen on that network: %1"), {trouble});
    if (trouble.isEmpty()) {
        for (const QStringList paths = phones::privateSettings().value(servedSetting).toStringList();
             const QString& path : paths) {
            Problems ignored;
            const bool wasOpen = m_tabs.tables().withFile(path) != nullptr;
            table::Table* table =
                wasOpen || !home::FileLock::isTaken(path) ? m_tabs.tables().resume(path, ignored) : nullptr;
            if (table != nullptr && !wasOpen && table->battle().isOver())
                m_tabs.tables().close(*table);
            else if (table != nullptr)
                m_host.invite(*table);
        }
        if (m_tabs.currentTable() == nullptr && m_tabs.tables().count() > 0)
            m_tabs.setCurrent(0);
        if (m_tabs.currentTable() != nullptr)
            m_host.invite(*m_tabs.currentTable());
        emit started();
        remember();
    }
    describe();
    if (trouble.isEmpty() && m_next) {
        emit aboutToHide();
        std::exchange(m_next, nullptr)();
    }
}

void Phones::stop() {
    m_host.stop();
}

void Phones::remember() {
    QStringList paths;
    for (int index = 0; index < m_tabs.tables().count(); ++index)
        if (const table::Table& table = m_tabs.tables().at(index); m_host.links().keys.has(&table))
            paths.append(table.path());
    if (m_host.isListening())
        phones::privateSettings().setValue(servedSetting, paths);
}

void Phones::describe() {
    phones::Links& links = m_host.links();
    const table::Table* table = m_tabs.currentTable();
    m_address = QUrl(links.origin()).authority();
    m_table.clear();
    m_canDeal = table != nullptr && table->battle().isStrict() && table->battle().options().trackDeck &&
                !table->record().label().computer;
    m_deals = table != nullptr && table->record().label().isDealt;
    std::vector<SeatRow> seats;
    if (table != nullptr && m_host.isListening() && links.keys.has(table)) {
        const sheets::TableCard card = links.cardOf(*table);
        m_table = card.beside.isEmpty() ? card.title : text::filled(tr("%1: %2"), {card.title, card.beside});
        for (const phones::Chair& chair : phones::chairsOf(*table))
            seats.push_back({phones::nameOf(chair, *table), links.to(*table, chair.id)});
    }
    m_seats->set(seats);
    emit changed();
}

void Phones::withdraw(int seat) {
    if (const table::Table* table = m_tabs.currentTable(); table != nullptr && seat < m_seats->count())
        m_host.links().withdraw(*table, phones::chairsOf(*table).at(seat).id);
}

void Phones::setDeals(bool deals) {
    if (table::Table* table = m_tabs.currentTable(); table != nullptr && m_canDeal) {
        files::BattleRecord::Label label = table->record().label();
        label.isDealt = deals;
        table->setLabel(label);
    }
    describe();
}

void Phones::printCard() {
    if (m_tabs.currentTable() != nullptr && m_seats->count() > 0)
        m_printDialog.show(sheets::layOutTableCards({m_host.links().cardOf(*m_tabs.currentTable())}),
                           text::languageInUse());
}

} // namespace acies::organiser
