#include "app/cli/commands.h"
#include "app/home/own_charts.h"
#include "app/inventory/inventory.h"
#include "app/sheets/map_picture.h"
#include "app/sheets/pack.h"
#include "app/text/phrases.h"
#include "model/files/battle/charts_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"
#include "model/files/yaml/decoding.h"

#include <QFileInfo>

namespace acies::cli {
namespace {

using text::filled;

QStringList listIn(const QString& value) {
    QStringList words = value.toLower().split(u',');
    for (QString& word : words)
        word = word.trimmed();
    return words;
}

std::optional<sheets::Parts> partsIn(const QString& value) {
    sheets::Parts parts;
    for (const QString& word : listIn(value)) {
        const auto part = named<sheets::Part>(sheets::partIds, word.toStdString());
        if (!part && word != u"all")
            return std::nullopt;
        parts = part ? parts | sheets::Parts{*part} : sheets::Parts::all();
    }
    return parts;
}

/// The owner's, with these figures over it.
std::optional<Settings> inventoryWith(const QString& value) {
    Settings inventory = inventory::ownInventory();
    const Fields fields = inventory::inventoryFields();
    for (const QString& entry : value.isEmpty() ? QStringList() : listIn(value)) {
        bool isNumber = false;
        const int count = entry.section(u'=', 1).toInt(&isNumber);
        const Field* field = findField(fields, entry.section(u'=', 0, 0).trimmed().toStdString());
        if (field == nullptr || !isNumber || count < field->least || count > field->most)
            return std::nullopt;
        inventory.set({field->key, count});
    }
    return inventory;
}

/// A warning at the first place of each character that cannot be printed.
Problems unprintableIn(const files::ScenarioFile& file) {
    const QString source = QString::fromStdString(files::decoded(file.bytes));
    Problems problems;
    for (const QString& character :
         sheets::unprintable(QString::fromUtf8(files::writeScenario(*file.scenario)))) {
        const QString before = source.left(std::max<qsizetype>(0, source.indexOf(character)));
        problems.push_back({Severity::Warning,
                            {static_cast<int>(before.count(u'\n')) + 1,
                             static_cast<int>(before.size() - before.lastIndexOf(u'\n'))},
                            "sheet.no-font"_say,
                            {character.toStdString(), sheets::fontsFor({character}).front().toStdString()}});
    }
    return problems;
}

} // namespace

int Commands::sheet() {
    const QString out = m_parser.value("output");
    const QString kind = QFileInfo(out).suffix().toLower();
    const QString paper = m_parser.value("paper").toLower();
    const QString ink = m_parser.value("ink").toLower();
    const int width = m_parser.value("width").toInt();
    const QStringList tables =
        m_parser.isSet("tables") ? listIn(m_parser.value("tables")) : QStringList(m_files.size(), "1");
    const bool isClub = m_files.size() > 1 || m_parser.isSet("tables");
    const auto parts = m_parser.isSet("parts")
                           ? partsIn(m_parser.value("parts"))
                           : sheets::usualParts | (isClub ? sheets::clubParts : sheets::Parts());
    const auto inventory = inventoryWith(m_parser.value("box"));
    if (kind != u"pdf" && kind != u"png" && kind != u"svg")
        return usageError(tr("-o must name a .pdf, .png or .svg file."));
    if (paper != u"a4" && paper != u"letter")
        return usageError(tr("--paper takes a4 or letter."));
    if (ink != u"colour" && ink != u"color" && ink != u"black")
        return usageError(tr("--ink takes colour or black."));
    if (kind != u"pdf" && m_files.size() > 1)
        return usageError(tr("a .png or .svg file holds one map; several battles need a .pdf."));
    if (m_parser.isSet("width") && (width < sheets::leastPictureWidth || width > sheets::longestPictureSide))
        return usageError(
            filled(tr("--width takes a number of pixels from %1 to %2."),
                   {QString::number(sheets::leastPictureWidth), QString::number(sheets::longestPictureSide)}));
    if (!parts)
        return usageError(filled(tr("--parts takes “all”, or some of these with commas between them: %1."),
                                 {QStringList(sheets::partIds.begin(), sheets::partIds.end()).join(u' ')}));
    if (tables.size() != m_files.size() || std::ranges::any_of(tables, [](const QString& count) {
            return count.toInt() < 1 || count.toInt() > sheets::mostTables;
        }))
        return usageError(
            filled(tr("--tables takes a number from 1 to %1 for each battle, with commas between them."),
                   {QString::number(sheets::mostTables)}));
    if (!inventory)
        return usageError(tr("--box takes figures such as boxes=3,hill=18,medium-infantry=32."));

    sheets::Order order{{},
                        *parts,
                        paper == u"a4" ? QPageSize::A4 : QPageSize::Letter,
                        ink == u"black" ? paint::Ink::Black : paint::Ink::Colour,
                        *inventory,
                        files::bundledCharts(),
                        m_parser.value("title"),
                        m_parser.value("date"),
                        !m_parser.isSet("one-sided")};
    for (qsizetype index = 0; index < m_files.size(); ++index) {
        if (const auto file = openPlayable(m_files[index])) {
            order.battles.push_back({*file->scenario, tables[index].toInt()});
            report(m_files[index], unprintableIn(*file));
        }
    }
    if (std::ssize(order.battles) < m_files.size())
        return faultyInput;
    if (kind == u"pdf" &&
        std::ranges::any_of(order.battles, [](const auto& one) { return files::isGboh(one.scenario); })) {
        Problems problems;
        order.charts = home::ownCharts(problems).value_or(order.charts);
        if (!report(home::chartsPath(), problems))
            return faultyInput;
    }
    const Scenario& first = order.battles.front().scenario;
    const bool written = write(out, kind == u"png"   ? sheets::mapAsPng(first, order.ink, width)
                                    : kind == u"svg" ? sheets::mapAsSvg(first, order.ink, width)
                                                     : sheets::asPdf(sheets::layOut(order)));
    return written ? fine : faultyInput;
}

} // namespace acies::cli
