#include "app/print/print_preview.h"

#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/inventory/inventory.h"
#include "app/sheets/map_picture.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_writer.h"

namespace acies::print {
namespace {

using text::filled;

} // namespace

PrintPreview::PrintPreview(ui::FileDialogs& dialogs, QObject* parent)
    : QObject(parent),
      m_dialogs(dialogs),
      m_letter(home::settings().value("print/letter", sheets::usualPaper() == QPageSize::Letter).toBool()),
      m_black(home::settings().value("print/black").toBool()) {
    connect(this, &PrintPreview::chosen, this, [this] {
        home::settings().setValue("print/letter", m_letter);
        home::settings().setValue("print/black", m_black);
        refresh();
    });
}

PrintPreview::~PrintPreview() = default;

void PrintPreview::show(const Scenario* open, const gboh::Charts& charts) {
    m_open = open != nullptr ? std::optional(*open) : std::nullopt;
    m_charts = charts;
    m_battles.clear();
    refresh();
}

QString PrintPreview::languageName() const {
    return text::nameOfLanguage(m_language.isEmpty() ? text::languageInUse() : m_language);
}

void PrintPreview::setPart(int part, bool on) {
    m_parts.set(static_cast<sheets::Part>(part), on);
    refresh();
}

void PrintPreview::setTables(int row, int tables) {
    const QString& path = m_battles.at(row).first;
    auto booked = std::ranges::find(m_tables, path, &Booked::path);
    if (booked == m_tables.end())
        booked = m_tables.insert(booked, {path});
    booked->tables = std::min(tables, sheets::mostTables);
    if (tables <= 0)
        m_tables.erase(booked);
    refresh();
}

void PrintPreview::setLanguage(int row) {
    m_language = text::languages().at(row);
    refresh();
}

sheets::Order PrintPreview::order() const {
    sheets::Order made{{},
                       m_club ? m_parts : m_parts.without(sheets::clubParts),
                       m_letter ? QPageSize::Letter : QPageSize::A4,
                       m_black ? paint::Ink::Black : paint::Ink::Colour,
                       inventory::ownInventory(),
                       m_charts,
                       m_club ? m_event : QString(),
                       m_date,
                       m_twoSided};
    if (!m_club && m_open)
        made.battles.push_back({*m_open});
    for (const Booked& booked : m_tables)
        for (const auto& [path, scenario] : m_battles)
            if (m_club && path == booked.path)
                made.battles.push_back({scenario, booked.tables});
    return made;
}

void PrintPreview::listChoices() {
    if (m_club && m_battles.empty()) {
        for (const QString& path : home::knownScenarios())
            if (const files::ScenarioFile file = files::openScenario(path);
                file.scenario && !hasErrors(file.problems))
                m_battles.emplace_back(path, *file.scenario);
        if (m_open &&
            std::ranges::none_of(m_battles, [this](const auto& one) { return one.second == *m_open; }))
            m_battles.emplace(m_battles.begin(), QString(), *m_open);
    }
    std::erase_if(m_tables, [this](const Booked& booked) {
        return m_club && std::ranges::count(m_battles, booked.path, &std::pair<QString, Scenario>::first) == 0;
    });
    std::vector<BookingRow> rows;
    for (const auto& [path, scenario] : m_battles) {
        const QString title = text::authorsText(scenario, scenario.title).simplified();
        rows.push_back({.title = path.isEmpty() ? filled(tr("%1 (as it is open)"), {title}) : title});
        int first = 1;
        for (const Booked& booked : m_tables)
            if (booked.path == path)
                rows.back() = {rows.back().title, booked.tables, first};
            else
                first += booked.tables;
    }
    m_battleRows->set(rows);
    std::vector<PartRow> parts;
    const QStringList labels{tr("Setup sheet"),
                             tr("Pick list and placement"),
                             tr("Player aids"),
                             tr("Large map, over several pages"),
                             tr("Contents and combined pick list"),
                             tr("Score slips")};
    for (int index = 0; index < labels.size(); ++index)
        if (const auto part = static_cast<sheets::Part>(index); m_club || !sheets::clubParts.has(part))
            parts.push_back({.part = index,
                             .name = sheets::partIds[index],
                             .label = labels[index],
                             .isOn = m_parts.has(part)});
    m_partRows->set(parts);
    std::vector<ui::LabelRow> languages;
    for (const QString& code : text::languages())
        languages.push_back({.label = text::nameOfLanguage(code)});
    m_languageRows->set(languages);
}

void PrintPreview::warn(const sheets::Order& order) {
    std::vector<std::pair<const Scenario*, int>> tables;
    QByteArray texts = (order.event + order.date).toUtf8();
    for (const sheets::Booking& booking : order.battles) {
        tables.emplace_back(&booking.scenario, booking.tables);
        texts += files::writeScenario(booking.scenario);
    }
    QStringList lines;
    if (const QStringList missing = sheets::unprintable(QString::fromUtf8(texts)); !missing.isEmpty())
        lines.append(filled(tr("No installed font has these characters, so they will not print: %1. Install "
                               "%2, and start Acies again."),
                            {missing.mid(0, 20).join(u' '), text::allOf(sheets::fontsFor(missing))}));
    const auto shortages =
        std::ranges::count_if(inventory::needsOf(tables, order.inventory),
                              [](const inventory::Need& need) { return need.shortage() > 0; });
    if (m_club && shortages > 0)
        lines.append(tr("The inventory is short of %n item(s).", nullptr, static_cast<int>(shortages)));
    m_warning = lines.join(u'\n');
}

void PrintPreview::refresh() {
    listChoices();
    const sheets::Order wanted = order();
    warn(wanted);
    {
        const text::InLanguage language(m_language);
        m_document = sheets::layOut(wanted);
    }
    ++m_edition;
    std::vector<PageRow> rows;
    rows.reserve(m_document.pages.size());
    for (const sheets::Page& page : m_document.pages)
        rows.push_back({m_edition, m_document.sizeOf(page).height() / m_document.sizeOf(page).width()});
    m_pages->set(rows);
    emit changed();
}

QVariant PrintPreview::picture(int page, int /*edition*/) const {
    constexpr int width = 1400;
    const text::InLanguage language(m_language);
    return page >= 0 && page < std::ssize(m_document.pages) ? sheets::asImage(m_document, page, width)
                                                            : QImage();
}

void PrintPreview::print() {
    m_printDialog.show(m_document, m_language);
}

void PrintPreview::exportAs(const QString& suffix) {
    m_dialogs.askToWrite(tr("Export as"), home::fileNameOf(m_document.title.toStdString()) + u'.' + suffix,
                         suffix,
                         [this, suffix](const QString& path) { m_dialogs.write(path, exported(suffix)); });
}

QByteArray PrintPreview::exported(const QString& suffix) const {
    const text::InLanguage language(m_language);
    if (suffix == u"pdf" || !m_open)
        return sheets::asPdf(m_document);
    return suffix == u"png" ? sheets::mapAsPng(*m_open, m_document.ink)
                            : sheets::mapAsSvg(*m_open, m_document.ink);
}

} // namespace acies::print
