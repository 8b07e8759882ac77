#include "model/files/exchange/tiled_json.h"

#include "model/files/yaml/decoding.h"
#include "model/files/yaml/node.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace acies::files {
namespace {

QString commaList(const QJsonArray& numbers) {
    QString list;
    for (const QJsonValue number : numbers)
        list += (list.isEmpty() ? "" : ",") + number.toVariant().toString();
    return list;
}

Element elementOf(const QString& name, const QJsonObject& object);

std::vector<Element> elementsOf(const char* name, const QJsonValue& list) {
    std::vector<Element> made;
    for (const QJsonArray all = list.toArray(); const QJsonValue one : all)
        made.push_back(elementOf(name, one.toObject()));
    return made;
}

/// A layer's tiles are the text of its `data`, or of the chunks in that.
Element dataOf(const QJsonObject& layer) {
    const QString encoding = layer["encoding"].toString("csv");
    return {.name = "data",
            .attributes = {{"encoding", encoding}, {"compression", layer["compression"].toString()}},
            .text = layer["data"].toString(commaList(layer["data"].toArray())),
            .children = elementsOf("chunk", layer["chunks"])};
}

/// JSON has the names of XML's attributes, but keeps children in lists.
Element elementOf(const QString& name, const QJsonObject& object) {
    const QString type = object["type"].toString();
    Element made{name != u"layer" || type == u"tilelayer" ? name : type};
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        if (entry->isBool())
            made.attributes.emplace_back(entry.key(), entry->toBool() ? "1" : "0");
        else if (entry.key() == u"wangid" || (entry.key() == u"terrain" && entry->isArray()))
            made.attributes.emplace_back(entry.key(), commaList(entry->toArray()));
        else if (!entry->isArray() && !entry->isObject())
            made.attributes.emplace_back(entry.key(), entry->toVariant().toString());
    for (const auto& [key, child] :
         {std::pair("tilesets", "tileset"), std::pair("tiles", "tile"), std::pair("layers", "layer"),
          std::pair("objects", "object"), std::pair("colors", "wangcolor"), std::pair("wangtiles", "wangtile")})
        std::ranges::move(elementsOf(child, object[QLatin1String(key)]), std::back_inserter(made.children));
    for (const auto& [key, list, child] :
         {std::tuple("properties", "properties", "property"), std::tuple("wangsets", "wangsets", "wangset"),
          std::tuple("terrains", "terraintypes", "terrain")})
        if (object.contains(QLatin1String(key)))
            made.children.push_back({.name = list, .children = elementsOf(child, object[QLatin1String(key)])});
    for (const char* shape : {"polygon", "polyline"}) {
        QString points;
        for (const Element& point : elementsOf("point", object[QLatin1String(shape)]))
            points += point["x"] + u',' + point["y"] + u' ';
        if (!points.isEmpty())
            made.children.push_back({shape, {{"points", points}}});
    }
    if (object.contains(u"image"))
        made.children.push_back({"image", {{"source", made["image"]}, {"width", made["imagewidth"]}}});
    if (object.contains(u"text"))
        made.children.push_back({.name = "text", .text = object["text"]["text"].toString()});
    if (made.name == u"layer")
        made.children.push_back(dataOf(object));
    if (made.name == u"chunk")
        made.text = dataOf(object).text;
    return made;
}

} // namespace

std::optional<Element> parseTiled(const QByteArray& bytes, Problems& problems) {
    // The XML reader reports a file that is too large, or is not text.
    const QByteArray text = bytes.size() > Limits{}.bytes() || whyNotText(bytes)
                                ? QByteArray()
                                : QByteArray::fromStdString(decoded(bytes));
    if (!text.trimmed().startsWith('{'))
        return parseXml(bytes, problems);
    if (text.count('{') + text.count('[') + text.count(':') > Limits{}.nodes) {
        problems.push_back({Severity::Error, {}, "limit.nodes"_say, {Limits{}.nodes}});
        return std::nullopt;
    }
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const Place place{static_cast<int>(text.left(error.offset).count('\n')) + 1, 1};
        problems.push_back({Severity::Error, place, "tmx.json"_say, {error.errorString().toStdString()}});
        return std::nullopt;
    }
    if (root["type"].toString() == u"template")
        return Element{.name = "template",
                       .children = {elementOf("tileset", root["tileset"].toObject()),
                                    elementOf("object", root["object"].toObject())}};
    return elementOf(root.contains(u"layers") ? "map" : "tileset", root);
}

} // namespace acies::files
