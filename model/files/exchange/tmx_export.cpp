#include "model/files/exchange/tile_names.h"
#include "model/files/exchange/tmx.h"
#include "model/files/scenario/description.h"
#include "model/files/scenario/systems.h"

#include <QVariant>
#include <QXmlStreamWriter>

namespace acies::files {
namespace {

constexpr int sideLength = 36;

class TmxWriter {
public:
    explicit TmxWriter(const Scenario& scenario)
        : m_scenario(scenario),
          m_board(scenario.map.board),
          m_xml(&m_bytes),
          m_tiles(tilePalette(catalogueOf(scenario))) {}

    Exported write(const TilePainter& paint) && {
        const Layers layers = laidOut();
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        const bool topIsShifted = m_board.hexes().back().x % 2 == 1;
        open("map", {{"version", "1.8"},
                     {"orientation", "hexagonal"},
                     {"renderorder", "right-down"},
                     {"width", m_board.columns()},
                     {"height", m_board.rows()},
                     {"tilewidth", tileSize.width()},
                     {"tileheight", tileSize.height()},
                     {"infinite", 0},
                     {"hexsidelength", sideLength},
                     {"staggeraxis", "y"},
                     {"staggerindex", topIsShifted ? "even" : "odd"}});
        writeProperties();
        writeTileset(paint);
        for (std::size_t layer = 0; layer < layers.size(); ++layer)
            writeLayer(layer, layers[layer]);
        writeLabels();
        m_xml.writeEndDocument();

        Words keys = keysBeyondMapAndArmies(m_scenario);
        std::erase(keys, "title");
        keys.insert(keys.begin(), "armies");
        addLeftBehind(m_problems, "tmx.left-behind"_say, keys);
        return {m_bytes.toStdString(), m_problems};
    }

private:
    using Layers = std::array<std::vector<int>, tileLayers.size()>;

    void open(const char* name, std::initializer_list<std::pair<const char*, QVariant>> attributes) {
        m_xml.writeStartElement(name);
        for (const auto& [key, value] : attributes) {
            QString text = value.toString();
            // XML cannot hold these at all.
            text.removeIf([](QChar one) {
                return (one < u' ' && one != u'\n' && one != u'\t') || one.unicode() >= 0xfffe;
            });
            m_xml.writeAttribute(key, text);
        }
    }
    void close() { m_xml.writeEndElement(); }

    QPoint cellOf(Hex hex) const { return {hex.x / 2, m_board.rows() - 1 - hex.y}; }

    /// A kind of the author's own means nothing without its rule, so it goes as the kind that it is drawn as.
    Ground carried(Ground ground) {
        for (const OwnTerrain& own : m_ownKinds) {
            if (own.id != ground.kind)
                continue;
            ground.kind = own.like;
            if (!holds(m_changedKinds, own.id))
                m_problems.push_back(
                    {Severity::Warning,
                     {},
                     "tmx.own-terrain"_say,
                     {m_changedKinds.emplace_back(own.id), own.like.empty() ? "clear" : own.like}});
            break;
        }
        return ground;
    }

    Layers laidOut() {
        Layers layers;
        layers.fill(std::vector<int>(static_cast<std::size_t>(m_board.columns()) * m_board.rows()));
        for (const Hex hex : m_board.hexes()) {
            const auto names = tileNamesOf(carried(m_scenario.map.at(hex)));
            for (std::size_t layer = 0; layer < names.size(); ++layer) {
                if (names[layer].empty())
                    continue;
                if (!holds(m_tiles, names[layer]))
                    m_tiles.push_back(names[layer]);
                layers[layer][cellOf(hex).y() * m_board.columns() + cellOf(hex).x()] =
                    1 + static_cast<int>(std::ranges::find(m_tiles, names[layer]) - m_tiles.begin());
            }
        }
        return layers;
    }

    void writeProperties() {
        const writer::Entry described =
            writer::describe({.system = m_scenario.system, .map = {m_scenario.map.board}});
        m_xml.writeStartElement("properties");
        for (const auto& [name, value] :
             {std::pair("acies-board", writer::inlineText(*described.find("map"), writer::Context::Flow)),
              std::pair("acies-system", m_scenario.system), std::pair("title", m_scenario.title)}) {
            open("property", {{"name", name}, {"value", QString::fromStdString(value)}});
            close();
        }
        close();
    }

    void writeTileset(const TilePainter& paint) {
        open("tileset", {{"firstgid", 1},
                         {"name", "Acies"},
                         {"tilewidth", tileSize.width()},
                         {"tileheight", tileSize.height()},
                         {"tilecount", static_cast<int>(m_tiles.size())},
                         {"columns", 0}});
        for (int id = 0; id < std::ssize(m_tiles); ++id) {
            open("tile", {{"id", id}, {"type", QString::fromStdString(m_tiles[id])}});
            open("image", {{"format", "png"}, {"width", tileSize.width()}, {"height", tileSize.height()}});
            open("data", {{"encoding", "base64"}});
            m_xml.writeCharacters(QString::fromLatin1(paint(m_tiles[id]).toBase64()));
            close();
            close();
            close();
        }
        close();
    }

    void writeLayer(std::size_t layer, const std::vector<int>& cells) {
        const std::string_view name = tileLayers[layer];
        if (m_board.isNumbered() ? name == "Hills" : name == "Roads" || name == "Streams")
            return;
        QString text;
        for (std::size_t index = 0; index < cells.size(); ++index)
            text += (index % m_board.columns() == 0 ? "\n" : "") + QString::number(cells[index]) + u',';
        text.back() = u'\n';
        open("layer", {{"name", tileLayers[layer]}, {"width", m_board.columns()}, {"height", m_board.rows()}});
        open("data", {{"encoding", "csv"}});
        m_xml.writeCharacters(text);
        close();
        close();
    }

    void writeLabels() {
        open("objectgroup", {{"name", "Labels"}});
        int id = 0;
        for (const auto& [hex, ground] : m_scenario.map.ground) {
            if (ground.label.empty())
                continue;
            open("object",
                 {{"id", ++id},
                  {"name", QString::fromStdString(ground.label)},
                  {"x", (hex.x + 1) * tileSize.width() / 2},
                  {"y", (cellOf(hex).y() * (tileSize.height() + sideLength) + tileSize.height()) / 2}});
            m_xml.writeEmptyElement("point");
            close();
        }
        close();
    }

    const Scenario& m_scenario;
    Board m_board;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml;
    Words m_tiles;
    std::vector<OwnTerrain> m_ownKinds = catalogueOf(m_scenario).ownTerrain(m_scenario);
    Words m_changedKinds;
    Problems m_problems;
};

} // namespace

Exported writeTmx(const Scenario& scenario, const TilePainter& paint) {
    return TmxWriter(scenario).write(paint);
}

} // namespace acies::files
