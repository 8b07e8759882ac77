#include "app/editor/map_import.h"

#include "app/text/problem_text.h"
#include "app/text/terms.h"
#include "app/ui/picture_file.h"
#include "model/files/disk/open_file.h"
#include "model/files/exchange/tile_names.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"

#include <QFileInfo>

namespace acies::editor {
namespace {

using text::filled;
using text::fromUtf8;

const Catalogue& catalogueOf(const std::string& system) {
    return files::catalogueOf({.system = system});
}

QString groundText(const std::string& name, const std::string& system) {
    const Ground ground = files::groundNamed(name, catalogueOf(system).terrainKinds).value_or(Ground());
    QStringList parts;
    for (const char* kind :
         {ground.kind.c_str(), ground.hill ? "hill" : "", ground.streams.empty() ? "" : "stream",
          ground.road == Road::None ? "" : roadIds[indexOf(ground.road)]})
        if (*kind != '\0')
            parts << text::term("terrain", kind);
    if (ground.level > 0)
        parts << filled(MapImport::tr("level %1"), {QString::number(ground.level)});
    return text::capitalised(text::allOf(parts));
}

std::map<files::TiledMap::TileId, QImage> picturesOf(const files::TiledMap& map) {
    constexpr std::size_t mostShown = 200;
    constexpr int longestSheet = 8192;
    constexpr int side = 96;
    std::map<files::TiledMap::TileId, QImage> pictures;
    QString path;
    QImage sheet;
    for (const auto& [id, tile] : map.tiles) {
        Problems ignored;
        if (std::exchange(path, tile.picture) != tile.picture)
            sheet = QFileInfo(path).isFile()
                        ? ui::readPicture(path, tile.part.isNull() ? side : longestSheet, ignored)
                        : QImage();
        if (!sheet.isNull() && (tile.part.isNull() || sheet.rect().contains(tile.part)))
            pictures[id] = sheet.copy(tile.part).scaled(side, side, Qt::KeepAspectRatio);
        if (pictures.size() == mostShown)
            break;
    }
    return pictures;
}

} // namespace

MapImport::MapImport(Document& document, QObject* parent) : BoardSource(parent), m_document(document) {}

bool MapImport::begin(const QString& path, Problems& problems) {
    const auto bytes = files::readFile(path, files::Limits{}.mebibytes, problems);
    auto map = bytes ? files::readTiledMap(*bytes, QFileInfo(path).absolutePath(), problems) : std::nullopt;
    if (!map)
        return false;
    m_map = *std::move(map);
    m_title = QFileInfo(path).completeBaseName();
    m_readProblems = problems;
    m_pictures = picturesOf(m_map);
    m_pending = true;
    useSystem(files::systemOf(m_map));
    return true;
}

bool MapImport::isNumbered() const {
    return m_system == gboh::catalogue().system;
}

void MapImport::setNumbered(bool numbered) {
    if (numbered != isNumbered())
        useSystem((numbered ? gboh::catalogue() : ancients::catalogue()).system);
}

void MapImport::useSystem(const std::string& system) {
    m_system = system;
    m_matches = files::matchedByName(m_map, system);
    std::vector<ui::LabelRow> rows;
    for (const std::string& name : files::tilePalette(catalogueOf(system)))
        rows.push_back({.label = groundText(name, system)});
    m_kindRows->set(rows);
    refresh();
    emit reframed();
}

void MapImport::match(int tile, int kind) {
    m_matches[std::next(m_map.tiles.begin(), tile)->first] = files::tilePalette(catalogueOf(m_system)).at(kind);
    refresh();
}

void MapImport::refresh() {
    m_imported = files::withTiledMap(files::blankScenario(m_system), m_map, m_matches);
    std::vector<TileRow> rows;
    rows.reserve(m_map.tiles.size());
    for (const auto& [id, tile] : m_map.tiles)
        rows.push_back({.label = filled(tr("%1: %n hex(es)", nullptr, tile.uses),
                                        {fromUtf8(tile.names.empty() ? tile.label : tile.names.front())}),
                        .picture = m_pictures[id],
                        .meaning = m_matches.contains(id) ? groundText(m_matches[id], m_system) : QString()});
    m_tileRows->set(rows);
    std::vector<ui::ProblemRow> problemRows;
    for (const Problems* problems : {&m_readProblems, &m_imported.problems})
        for (const Problem& problem : *problems)
            if (problem.key != "tmx.unmatched"_say)
                problemRows.push_back({.line = text::capitalised(text::describe(problem)),
                                       .isError = problem.severity == Severity::Error});
    m_problemRows->set(problemRows);
    setScene(paint::sceneOf(m_imported.scenario.value_or(files::blankScenario(m_system))));
    emit changed();
}

void MapImport::openAsNew() {
    Scenario scenario = *m_imported.scenario;
    if (scenario.title.empty())
        scenario.title = m_title.toStdString();
    m_document.adopt(files::writeScenario(scenario));
    setProperty("pending", false);
    emit finished();
}

void MapImport::replaceMap() {
    setProperty("pending", false);
    emit replacing(m_imported.scenario->map);
    emit finished();
}

} // namespace acies::editor
