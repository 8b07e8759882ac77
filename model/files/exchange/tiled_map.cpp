#include "model/files/exchange/tiled_map.h"

#include "model/files/exchange/tileset.h"
#include "model/files/yaml/node.h"

#include <QStringList>
#include <QtEndian>

#include <zlib.h>

namespace acies::files {
namespace {

using TileId = TiledMap::TileId;

/// The short rows of a board lack a hex, so its rectangle has more cells than it has hexes.
constexpr long long mostCells = 2LL * mostHexes;
constexpr long long mostCellsInAllLayers = 1'000'000;
constexpr int farthest = 1'000'000;

/// Nothing unless it unpacks to exactly that size, so a small file cannot swell.
std::optional<QByteArray> unpacked(QByteArray packed, qsizetype size) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    QByteArray bytes(size + 1, 0);
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(bytes.size())};
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK)
        return std::nullopt;
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    bytes.truncate(static_cast<qsizetype>(stream.total_out));
    return status == Z_STREAM_END || bytes.size() > size ? std::optional(bytes) : std::nullopt;
}

class MapReader {
public:
    MapReader(QString folder, Problems& problems) : m_folder(std::move(folder)), m_problems(problems) {}

    std::optional<TiledMap> read(const Element& root) && {
        if (root.name != u"map")
            error(root, "tmx.not-map"_say);
        else if (root["orientation"] != u"hexagonal")
            error(root, "tmx.not-hexagonal"_say, {root["orientation"].toStdString()});
        else
            readGrid(root);
        if (m_failed)
            return std::nullopt;
        m_map.properties = propertiesOf(root);
        qsizetype allowance = Limits{}.bytes();
        for (const Element& element : root.children)
            if (element.name == u"tileset")
                m_tilesets.try_emplace(element["firstgid"].toUInt(), element, m_folder, allowance, m_problems);
        readLayers(root);
        if (m_isInfinite && !m_failed)
            crop(root);
        return m_failed ? std::nullopt : std::optional(std::move(m_map));
    }

private:
    void error(const Element& element, Key key, std::vector<Problem::Argument> arguments = {}) {
        if (!std::exchange(m_failed, true))
            m_problems.push_back({Severity::Error, element.place, key, std::move(arguments)});
    }
    int number(const Element& element, const char* key, int least) {
        bool isNumber = false;
        const long long value = element[key].toLongLong(&isNumber);
        if (isNumber && value > farthest && least > 0)
            error(element, "limit.hexes"_say, {mostHexes});
        else if (!isNumber || value < least || value > farthest)
            error(element, "shape.number"_say, {key, element[key].toStdString(), least, farthest});
        return m_failed ? 1 : static_cast<int>(value);
    }
    QSize sizeOf(const Element& element) {
        const QSize size{number(element, "width", 1), number(element, "height", 1)};
        if (static_cast<long long>(size.width()) * size.height() > mostCells)
            error(element, "limit.hexes"_say, {mostHexes});
        return size;
    }

    void readGrid(const Element& root) {
        m_isInfinite = root["infinite"] == u"1";
        m_map.size = m_isInfinite ? QSize() : sizeOf(root);
        m_map.staggersColumns = root["staggeraxis"] == u"x";
        m_map.oddShifted = root["staggerindex"] != u"even";
        const auto pixels = [&root](const char* key) { return std::clamp(root[key].toInt(), 0, farthest); };
        const QSizeF tile(std::max(2, pixels("tilewidth")), std::max(2, pixels("tileheight")));
        m_map.firstCentre = {tile.width() / 2, tile.height() / 2};
        m_map.step = tile;
        qreal& staggered = m_map.staggersColumns ? m_map.step.rwidth() : m_map.step.rheight();
        staggered = (staggered + pixels("hexsidelength")) / 2;
    }

    void readLayers(const Element& parent) {
        for (const Element& layer : parent.children) {
            const bool isLayer =
                QStringList{"layer", "group", "objectgroup", "imagelayer"}.contains(layer.name);
            if (m_failed || !isLayer)
                continue;
            if (layer["visible"] == u"0" || layer.name == u"imagelayer")
                m_problems.push_back(
                    {Severity::Warning,
                     layer.place,
                     layer.name == u"imagelayer" ? "tmx.picture-layer"_say : "tmx.hidden-layer"_say,
                     {layer["name"].toStdString()}});
            else if (layer.name == u"group")
                readLayers(layer);
            else if (layer.name == u"objectgroup")
                readObjects(layer);
            else if (!m_isInfinite)
                readCells(layer, layer.child("data"), {QPoint(), m_map.size});
            else
                for (const Element& chunk : layer.child("data").children)
                    readCells(
                        layer, chunk,
                        {QPoint(number(chunk, "x", -farthest), number(chunk, "y", -farthest)), sizeOf(chunk)});
        }
    }

    void readObjects(const Element& layer) {
        int dropped = 0;
        for (const Element& object : layer.children) {
            const QString text =
                object["name"].isEmpty() ? object.child("text").text.simplified() : object["name"];
            // A tile object hangs from its bottom left corner, and any other from its top left.
            const QPointF middle(object["x"].toDouble() + object["width"].toDouble() / 2,
                                 object["y"].toDouble() +
                                     object["height"].toDouble() / (object["gid"].isEmpty() ? 2 : -2));
            if (!text.isEmpty() && middle.manhattanLength() < 1e9)
                m_map.marks.push_back({middle, text.toStdString()});
            else if (object.name == u"object")
                ++dropped;
        }
        if (dropped > 0)
            m_problems.push_back({Severity::Warning,
                                  layer.place,
                                  "tmx.objects"_say,
                                  {Count{dropped}, layer["name"].toStdString()}});
    }

    std::vector<TileId> numbersIn(const Element& layer, const Element& data, qsizetype cells) {
        const QString encoding = layer.child("data")["encoding"];
        const QString compression = layer.child("data")["compression"];
        std::vector<TileId> numbers;
        bool isSound = true;
        if (encoding.isEmpty()) {
            for (const Element& tile : data.children)
                numbers.push_back(tile["gid"].toUInt());
        } else if (encoding == u"csv") {
            for (const QStringView part : QStringTokenizer(data.text, u','))
                if (isSound && !part.trimmed().isEmpty())
                    numbers.push_back(part.trimmed().toUInt(&isSound));
        } else if (encoding == u"base64" && QStringList{"", "zlib", "gzip"}.contains(compression)) {
            const QByteArray packed = QByteArray::fromBase64(data.text.toLatin1());
            const auto bytes = compression.isEmpty() ? packed : unpacked(packed, cells * 4);
            if (bytes && bytes->size() > cells * 4 && !compression.isEmpty())
                error(layer, "limit.unpacked"_say,
                      {layer["name"].toStdString(), static_cast<int>(cells), mostHexes});
            isSound = bytes && bytes->size() % 4 == 0;
            for (qsizetype at = 0; isSound && at < bytes->size(); at += 4)
                numbers.push_back(qFromLittleEndian<quint32>(bytes->constData() + at));
        } else {
            error(layer, "tmx.encoding"_say,
                  {layer["name"].toStdString(), (encoding + u' ' + compression).toStdString()});
        }
        if (!isSound)
            error(layer, "tmx.damaged"_say, {layer["name"].toStdString()});
        else if (std::ssize(numbers) != cells)
            error(layer, "tmx.count"_say,
                  {layer["name"].toStdString(), static_cast<int>(numbers.size()), static_cast<int>(cells)});
        return m_failed ? std::vector<TileId>() : numbers;
    }

    void readCells(const Element& layer, const Element& data, const QRect& area) {
        if (m_failed)
            return;
        const int cells = area.width() * area.height();
        m_cells += cells;
        if (m_cells > mostCellsInAllLayers)
            return error(layer, "limit.cells"_say, {static_cast<int>(mostCellsInAllLayers)});
        int index = 0;
        for (const TileId number : numbersIn(layer, data, cells)) {
            const auto flag = [number](unsigned bit) { return (number >> bit & 1U) != 0; };
            const TileId id = number & 0x0fffffffU;
            if (id != 0) {
                m_map.laid.push_back({area.topLeft() + QPoint(index % area.width(), index / area.width()), id,
                                      flag(31), flag(30), (flag(29) ? 1 : 0) + (flag(28) ? 2 : 0)});
                use(id, layer);
            }
            ++index;
        }
    }

    void use(TileId id, const Element& layer) {
        const auto [entry, isNew] = m_map.tiles.try_emplace(id);
        TiledMap::Tile& tile = entry->second;
        if (std::ssize(m_map.tiles) > mostHexes)
            return error(layer, "limit.tiles"_say, {mostHexes});
        if (isNew) {
            const auto after = m_tilesets.upper_bound(id);
            tile = after != m_tilesets.begin() ? std::prev(after)->second.tile(id)
                                               : TiledMap::Tile{'#' + std::to_string(id)};
            tile.place = layer.place;
        }
        tile.uses += 1;
    }

    /// An infinite map is as large as its tiles reach.
    void crop(const Element& root) {
        QRect reach;
        for (const TiledMap::Laid& laid : m_map.laid)
            reach |= QRect(laid.at, QSize(1, 1));
        if (reach.isEmpty())
            reach = {0, 0, 2, 1};
        if (static_cast<long long>(reach.width()) * reach.height() > mostCells)
            return error(root, "limit.hexes"_say, {mostHexes});
        for (TiledMap::Laid& laid : m_map.laid)
            laid.at -= reach.topLeft();
        m_map.size = reach.size();
        m_map.oddShifted = m_map.isShifted((m_map.staggersColumns ? reach.x() : reach.y()) + 1);
        m_map.firstCentre += QPointF(reach.x() * m_map.step.width(), reach.y() * m_map.step.height());
    }

    QString m_folder;
    Problems& m_problems;
    TiledMap m_map;
    std::map<TileId, Tileset> m_tilesets;
    bool m_isInfinite = false;
    bool m_failed = false;
    long long m_cells = 0;
};

} // namespace

std::optional<TiledMap> readTiledMap(const QByteArray& bytes, const QString& folder, Problems& problems) {
    const auto root = parseXml(bytes, problems);
    return root ? MapReader(folder, problems).read(*root) : std::nullopt;
}

} // namespace acies::files
