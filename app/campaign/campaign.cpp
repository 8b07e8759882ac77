#include "app/campaign/campaign.h"

#include "app/home/folders.h"
#include "app/sheets/muster_sheet.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "app/text/terms.h"
#include "model/files/scenario/scenario_writer.h"

namespace acies::campaign {

using text::filled;
using text::fromUtf8;

void Campaign::begin(const gboh::Table& battle) {
    const auto muster = gboh::Muster::after(battle);
    if (!muster)
        return;
    // A saved battle does not know its scenario's folder, so a file beside that may have to be pointed out.
    const QString next = fromUtf8(muster->fought().settings.record("campaign").text("next"));
    if (!next.isEmpty() && files::openScenario(next).scenario)
        return beginWith(*muster, next);
    m_dialogs.askToOpen(tr("Open the scenario of the next battle"), "yaml",
                        [this, muster](const QString& path) { beginWith(*muster, path); });
}

void Campaign::beginWith(const gboh::Muster& muster, const QString& path) {
    const files::ScenarioFile file = files::openScenario(path);
    if (!file.isPlayable())
        return m_dialogs.messages().complain(tr("The next battle could not be opened."), path, file.problems);
    if (!muster.inBattle(*file.scenario))
        return m_dialogs.messages().complain(
            filled(tr("That battle has no army with the id “%1”."), {fromUtf8(muster.army(*file.scenario).id)}),
            {}, {});
    keep();
    m_muster = muster;
    m_next = file;
    describe();
    emit begun();
}

void Campaign::keep() {
    if (m_isUnkept)
        setUpNextBattle();
}

void Campaign::describe() {
    if (!m_muster)
        return;
    const Scenario& fought = m_muster->fought();
    const Army army = m_muster->army(*m_next.scenario);
    const int side = fought.armies[0].id == army.id ? 0 : 1;
    m_army = text::authorsText(fought, fought.armies[side].title());
    m_nextTitle = text::authorsText(*m_next.scenario, m_next.scenario->title);
    m_between = sheets::betweenBattles(*m_muster, *m_next.scenario);
    std::vector<MusterRow> rows;
    for (const gboh::Muster::Entry& entry : m_muster->entries()) {
        const Piece& piece = entry.piece;
        const std::string type = piece.type.empty() ? "leader" : piece.type;
        rows.push_back({.name = entry.formerTq ? sheets::nameInMuster(fought, piece)
                                               : text::authorsText(fought, piece.name),
                        .kind = text::term("unit", type),
                        .picture = QStringLiteral("unit/%1/%2").arg(fromUtf8(type)).arg(side),
                        .fate = entry.fate() == gboh::Muster::Fate::Survived
                                    ? QString()
                                    : text::term("fate", gboh::Muster::fateIds[indexOf(entry.fate())]),
                        .size = piece.details.number("size"),
                        .tq = piece.details.number("tq"),
                        .ma = piece.details.number("ma"),
                        .isLeader = piece.type.empty(),
                        .isLost = entry.isLost,
                        .isRecruit = !entry.formerTq});
    }
    m_rows->set(rows);
    std::vector<ui::LabelRow> types;
    types.reserve(gboh::typeIds.size());
    for (std::size_t type = 0; type < indexOf(gboh::UnitType::Leader); ++type)
        types.push_back(
            {fromUtf8(gboh::typeIds[type]) + QStringLiteral("  ") + text::term("unit", gboh::typeIds[type])});
    m_types->set(types);
    m_summary.clear();
    for (const sheets::Paragraph& paragraph : sheets::summaryOfMuster(*m_muster, *m_next.scenario))
        m_summary << paragraph.lead << paragraph.text;
    emit changed();
}

void Campaign::edited() {
    m_isUnkept = true;
    describe();
}

void Campaign::setLost(int row, bool isLost) {
    m_muster->setLost(row, isLost);
    edited();
}

void Campaign::setRating(int row, const QString& rating, int value) {
    m_muster->setRating(row, named<gboh::Rating>(gboh::ratingIds, rating.toStdString()).value(), value);
    edited();
}

void Campaign::rename(int row, const QString& name) {
    m_muster->rename(row, name.simplified().toStdString());
    edited();
}

void Campaign::showRecruit() {
    edited();
    const auto isUnit = [](const gboh::Muster::Entry& entry) { return !entry.piece.type.empty(); };
    emit recruited(static_cast<int>(std::ranges::count_if(m_muster->entries(), isUnit)) - 1);
}

void Campaign::recruit(int type) {
    m_muster->recruit(static_cast<gboh::UnitType>(type));
    showRecruit();
}

void Campaign::recruitLike(int row) {
    m_muster->recruitLike(row);
    showRecruit();
}

void Campaign::dismiss(int row) {
    m_muster->dismiss(row);
    edited();
}

void Campaign::printList() {
    m_printDialog.show(sheets::layOutMuster(*m_muster, *m_next.scenario), text::languageInUse());
}

void Campaign::exportPdf() {
    m_dialogs.askToWrite(tr("Save the army list as"), home::fileNameOf(m_next.scenario->title) + "-army.pdf",
                         "pdf", [this](const QString& path) {
                             m_dialogs.write(path,
                                             sheets::asPdf(sheets::layOutMuster(*m_muster, *m_next.scenario)));
                         });
}

void Campaign::setUpNextBattle() {
    Scenario next = m_muster->inBattle(*m_next.scenario).value();
    QStringList notes{fromUtf8(next.notes), m_between + u'.'};
    for (const sheets::Paragraph& paragraph : sheets::summaryOfMuster(*m_muster, *m_next.scenario))
        notes.back() += u' ' + paragraph.lead + u' ' + paragraph.text;
    next.notes = notes.join(u'\n').trimmed().toStdString();
    next.basedOn.clear();
    m_isUnkept = false;
    emit scenarioMade(
        files::writeScenario(next, m_next.scenario->basedOn.empty() ? m_next.bytes : QByteArray()));
}

} // namespace acies::campaign
