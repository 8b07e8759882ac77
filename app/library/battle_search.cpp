#include "app/library/battle_search.h"

#include "app/text/phrases.h"

#include <ranges>
#include <set>

namespace acies::library {

BattleSearch::BattleSearch(ui::FileDialogs& dialogs, QObject* parent) : QObject(parent), m_dialogs(dialogs) {
    connect(&m_shelf, &Shelf::changed, this, &BattleSearch::list);
    connect(this, &BattleSearch::wordsChanged, this, &BattleSearch::listAfresh);
}

bool BattleSearch::passes(const Summary& summary, const QStringList& wanted) const {
    return m_isGboh.value_or(summary.isGboh) == summary.isGboh &&
           m_century.value_or(summary.century) == summary.century &&
           m_size.value_or(summary.size) == summary.size &&
           std::ranges::all_of(wanted,
                               [&summary](const QString& word) { return summary.words.contains(word); });
}

QString BattleSearch::nameOfCentury(int century) {
    const QString last = QString::number(100 * std::abs(century));
    const QString first = QString::number(100 * std::abs(century) - 99);
    return century == 0  ? tr("No date")
           : century < 0 ? text::filled(tr("%1–%2 BC"), {last, first})
                         : text::filled(tr("AD %1–%2"), {first, last});
}

void BattleSearch::listChoices(const std::vector<const Summary*>& all) {
    std::set<int> centuries;
    for (const Summary* one : all)
        centuries.insert(one->century);
    m_centuries.assign(centuries.begin(), centuries.end());
    std::ranges::stable_partition(m_centuries, [](int century) { return century != 0; });
    std::vector<ui::LabelRow> dates{{tr("Any date")}};
    for (const int century : m_centuries)
        dates.push_back({nameOfCentury(century)});
    m_dates->set(dates);
    m_games->set({{tr("Both games")}, {tr("Ancients")}, {tr("Great Battles")}});
    const auto number = [](int units) { return QString::number(units); };
    m_sizes->set({{tr("Any size")},
                  {text::filled(tr("Up to %1 units"), {number(Summary::mostInSmall)})},
                  {text::filled(tr("%1 to %2 units"),
                                {number(Summary::mostInSmall + 1), number(Summary::mostInMedium)})},
                  {text::filled(tr("More than %1 units"), {number(Summary::mostInMedium)})}});
    m_chosen = {m_games->at(!m_isGboh   ? 0
                            : *m_isGboh ? 2
                                        : 1)
                    .label,
                m_century ? nameOfCentury(*m_century) : dates.front().label,
                m_sizes->at(m_size ? static_cast<int>(*m_size) + 1 : 0).label};
    std::vector<FileRow> folders;
    for (const QStringList paths = Shelf::folders(); const QString& path : paths)
        folders.push_back({QDir::toNativeSeparators(path), QDir(path).dirName()});
    m_folders->set(folders);
}

void BattleSearch::list() {
    std::vector<const Summary*> found = m_shelf.all();
    listChoices(found);
    std::erase_if(found, [this, wanted = text::searchable(m_words).simplified().split(u' ')](
                             const Summary* one) { return !passes(*one, wanted); });
    std::vector<BattleRow> rows;
    for (const Summary* one : found | std::views::take(m_shown))
        rows.push_back(one->row);
    m_rows->set(rows);
    m_more = static_cast<int>(found.size() - rows.size());
    m_status = m_shelf.isReading() ? tr("Reading your folders…")
               : found.empty()     ? tr("No battle fits.")
                                   : tr("%n battle(s)", nullptr, static_cast<int>(found.size()));
    emit listed();
}

void BattleSearch::listAfresh() {
    m_shown = screenful;
    list();
}

void BattleSearch::pickGame(int row) {
    m_isGboh = row == 0 ? std::nullopt : std::optional(row == 2);
    listAfresh();
}

void BattleSearch::pickDate(int row) {
    m_century = row == 0 ? std::nullopt : std::optional(m_centuries.at(row - 1));
    listAfresh();
}

void BattleSearch::pickSize(int row) {
    m_size = row == 0 ? std::nullopt : std::optional(static_cast<Summary::Size>(row - 1));
    listAfresh();
}

void BattleSearch::showMore() {
    m_shown += screenful;
    list();
}

void BattleSearch::addFolder() {
    m_dialogs.askToOpen(tr("Add a folder of battles"), "folder", [this](const QString& path) {
        QStringList folders = Shelf::folders() << QDir(path).absolutePath();
        folders.removeDuplicates();
        m_shelf.setFolders(folders);
    });
}

void BattleSearch::removeFolder(int row) {
    QStringList folders = Shelf::folders();
    if (row < folders.size())
        folders.removeAt(row);
    m_shelf.setFolders(folders);
}

} // namespace acies::library
