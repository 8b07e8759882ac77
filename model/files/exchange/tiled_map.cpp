#include "model/files/exchange/tiled_map.h"

#include "model/files/exchange/tiled_json.h"
#include "model/files/exchange/tileset.h"
#include "model/files/yaml/node.h"

#include <QLineF>
#include <QStringList>
#include <QtEndian>
#include <QtMath>

#include <QDir>
#include <span>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace acies::files {
namespace {

using TileId = TiledMap::TileId;

/// The short rows of a board lack a hex, so its rectangle has more cells than it has hexes.
constexpr long long mostCells = 2LL * mostHexes;
constexpr long long mostCellsInAllLayers = 1'000'000;
constexpr TileId withoutFlips = 0x0fffffffU;
constexpr int farthest = 1'000'000;

/// This and the next stop just past `size`, so that a small file cannot swell.
std::optional<QByteArray> fromZstandard(const QByteArray& packed, qsizetype size) {
    QByteArray bytes(size + 1, 0);
    const std::size_t made = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(made) == 0)
        return bytes.left(static_cast<qsizetype>(made));
    return ZSTD_getErrorCode(made) == ZSTD_error_dstSize_tooSmall ? std::optional(bytes) : std::nullopt;
}

std::optional<QByteArray> fromZlib(QByteArray packed, qsizetype size) {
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

qreal pixelsOf(const QString& text) {
    const qreal value = text.toDouble();
    return qIsFinite(value) ? std::clamp<qreal>(value, -farthest, farthest) : 0;
}

/// An object turns clockwise about its own position. `anchor` is where that lies in its box.
QPointF middleOf(const Element& object, QPointF anchor) {
    QPointF middle((0.5 - anchor.x()) * pixelsOf(object["width"]),
                   (0.5 - anchor.y()) * pixelsOf(object["height"]));
    const QStringList points = (object.child("polygon")["points"] + object.child("polyline")["points"])
                                   .split(u' ', Qt::SkipEmptyParts);
    if (!points.isEmpty())
        middle = {};
    for (const QString& point : points)
        middle += QPointF(pixelsOf(point.section(u',', 0, 0)), pixelsOf(point.section(u',', 1, 1))) /
                  static_cast<qreal>(points.size());
    const qreal angle = qDegreesToRadians(pixelsOf(object["rotation"]));
    return {pixelsOf(object["x"]) + middle.x() * qCos(angle) - middle.y() * qSin(angle),
            pixelsOf(object["y"]) + middle.x() * qSin(angle) + middle.y() * qCos(angle)};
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
        for (const Element& element : root.children)
            if (element.name == u"tileset")
                m_tilesets.try_emplace(element["firstgid"].toUInt(), element, m_folder, m_allowance,
                                       m_problems);
        readLayers(root, {});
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

    void readLayers(const Element& parent, QPointF parentOffset) {
        for (const Element& layer : parent.children) {
            const bool isLayer =
                QStringList{"layer", "group", "objectgroup", "imagelayer"}.contains(layer.name);
            if (m_failed || !isLayer)
                continue;
            const QPointF offset =
                parentOffset + QPointF(pixelsOf(layer["offsetx"]), pixelsOf(layer["offsety"]));
            const std::size_t first = m_map.laid.size();
            if (layer["visible"] == u"0" || layer.name == u"imagelayer")
                m_problems.push_back(
                    {Severity::Warning,
                     layer.place,
                     layer.name == u"imagelayer" ? "tmx.picture-layer"_say : "tmx.hidden-layer"_say,
                     {layer["name"].toStdString()}});
            else if (layer.name == u"group")
                readLayers(layer, offset);
            else if (layer.name == u"objectgroup")
                readObjects(layer, offset);
            else if (!m_isInfinite)
                readCells(layer, layer.child("data"), {QPoint(), m_map.size});
            else
                for (const Element& chunk : layer.child("data").children)
                    readCells(
                        layer, chunk,
                        {QPoint(number(chunk, "x", -farthest), number(chunk, "y", -farthest)), sizeOf(chunk)});
            if (layer.name == u"layer" && !offset.isNull())
                shift(layer, first, offset);
        }
    }

    /// The tiles from `first` on go to the hexes that Tiled draws them nearest to.
    void shift(const Element& layer, std::size_t first, QPointF offset) {
        for (TiledMap::Laid& laid : std::span(m_map.laid).subspan(first))
            laid.at = m_map.cellNear(m_map.centreOf(laid.at) + offset);
        const auto isOff = [this](const TiledMap::Laid& laid) {
            return !m_isInfinite && !QRect(QPoint(), m_map.size).contains(laid.at);
        };
        const auto off = std::ranges::remove_if(m_map.laid.begin() + static_cast<std::ptrdiff_t>(first),
                                                m_map.laid.end(), isOff);
        if (!off.empty())
            m_problems.push_back(
                {Severity::Warning, layer.place, "tmx.offset"_say, {layer["name"].toStdString()}});
        m_map.laid.erase(off.begin(), off.end());
    }

    const Tileset* tilesetOf(TileId id) const {
        const auto after = m_tilesets.upper_bound(id);
        return after == m_tilesets.begin() ? nullptr : &std::prev(after)->second;
    }

    struct Template {
        Element object;
        QPointF anchor;
    };

    const Template& templateOf(const Element& object) {
        const QString name = object["template"].replace(u'\\', u'/');
        const auto [known, isNew] = m_templates.try_emplace(name);
        if (!isNew || name.isEmpty())
            return known->second;
        const QString path = QDir(m_folder).filePath(name);
        if (const auto file = externalFile(path, m_allowance); !file || file->name != u"template")
            m_problems.push_back({Severity::Warning, object.place, "tmx.template"_say, {name.toStdString()}});
        else if (known->second.object = file->child("object"); file->child("object")["gid"].toUInt() != 0)
            known->second.anchor =
                Tileset(file->child("tileset"), QFileInfo(path).absolutePath(), m_allowance, m_problems)
                    .anchor();
        return known->second;
    }

    void readObjects(const Element& layer, QPointF offset) {
        int dropped = 0;
        for (Element object : layer.children) {
            const TileId tile = object["gid"].toUInt() & withoutFlips;
            // The first attribute or child of a name counts, so the object's own stand over its template's.
            const Template& model = templateOf(object);
            std::ranges::copy(model.object.attributes, std::back_inserter(object.attributes));
            for (const char* part : {"text", "polygon", "polyline"})
                object.children.push_back(model.object.child(part));
            const QString text =
                object["name"].isEmpty() ? object.child("text").text.simplified() : object["name"];
            const Tileset* set = tilesetOf(tile);
            const QPointF anchor = tile == 0 ? model.anchor : set != nullptr ? set->anchor() : QPointF(0, 1);
            if (!text.isEmpty() && object["visible"] == u"0")
                m_problems.push_back(
                    {Severity::Warning, object.place, "tmx.hidden-object"_say, {text.toStdString()}});
            else if (!text.isEmpty())
                m_map.marks.push_back({offset + middleOf(object, anchor), text.toStdString()});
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
        } else if (encoding == u"base64" && QStringList{"", "zlib", "gzip", "zstd"}.contains(compression)) {
            const QByteArray packed = QByteArray::fromBase64(data.text.toLatin1());
            const auto bytes = compression.isEmpty()    ? packed
                               : compression == u"zstd" ? fromZstandard(packed, cells * 4)
                                                        : fromZlib(packed, cells * 4);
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
            const TileId id = number & withoutFlips;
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
            const Tileset* set = tilesetOf(id);
            tile = set != nullptr ? set->tile(id) : TiledMap::Tile{'#' + std::to_string(id)};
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
    std::map<QString, Template> m_templates;
    /// What is left for the files that the map names.
    qsizetype m_allowance = Limits{}.bytes();
    bool m_isInfinite = false;
    bool m_failed = false;
    long long m_cells = 0;
};

} // namespace

QPointF TiledMap::centreOf(QPoint cell) const {
    const qreal shift = isShifted(staggersColumns ? cell.x() : cell.y()) ? 0.5 : 0;
    const QPointF at = cell + (staggersColumns ? QPointF(0, shift) : QPointF(shift, 0));
    return firstCentre + QPointF(at.x() * step.width(), at.y() * step.height());
}

QPoint TiledMap::cellNear(QPointF pixel) const {
    QPointF from = pixel - firstCentre;
    const QSizeF pitch = staggersColumns ? step.transposed() : step;
    from = staggersColumns ? from.transposed() : from;
    const auto inLine = [&](int line) {
        const qreal shift = isShifted(line) ? 0.5 : 0;
        const int index = qRound(from.x() / pitch.width() - shift);
        return std::pair(QLineF(from, {(index + shift) * pitch.width(), line * pitch.height()}).length(),
                         QPoint(index, line));
    };
    const int above = qFloor(from.y() / pitch.height());
    const QPoint cell =
        std::ranges::min({inLine(above), inLine(above + 1)}, {}, &std::pair<qreal, QPoint>::first).second;
    return staggersColumns ? cell.transposed() : cell;
}

std::optional<TiledMap> readTiledMap(const QByteArray& bytes, const QString& folder, Problems& problems) {
    const auto root = parseTiled(bytes, problems);
    return root ? MapReader(folder, problems).read(*root) : std::nullopt;
}

} // namespace acies::files
