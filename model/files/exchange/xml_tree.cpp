#include "model/files/exchange/xml_tree.h"

#include "model/files/yaml/decoding.h"
#include "model/files/yaml/node.h"

#include <QXmlStreamReader>

namespace acies::files {

QString Element::operator[](const char* attribute) const {
    for (const auto& [key, value] : attributes)
        if (key == QLatin1String(attribute))
            return value.trimmed();
    return {};
}

const Element& Element::child(const char* wanted) const {
    static const Element none;
    const auto found = std::ranges::find(children, QLatin1String(wanted), &Element::name);
    return found == children.end() ? none : *found;
}

std::optional<Element> parseXml(const QByteArray& bytes, Problems& problems) {
    constexpr Limits limits;
    // Qt takes quadratic time over an element's attributes.
    constexpr qsizetype mostAttributes = 1000;
    const auto refuse = [&problems](Place place, Key key, Problem::Argument argument) {
        problems.push_back({Severity::Error, place, key, {std::move(argument)}});
        return std::nullopt;
    };
    if (bytes.size() > limits.bytes())
        return refuse({}, "limit.size"_say, limits.mebibytes);
    if (const std::optional<Problem> fault = whyNotText(bytes))
        return refuse(fault->place, fault->key, 0);
    const QString text = QString::fromStdString(decoded(bytes)).trimmed();
    if (text.contains(u"<!ENTITY") || text.contains(u"<!ATTLIST"))
        return refuse({}, "xml.entities"_say, 0);
    qsizetype attributes = 0;
    for (qsizetype at = 1; at < text.size(); ++at) {
        attributes = text[at] == u'<' ? 0 : attributes + (text[at - 1] == u'=' && text[at] != u'=' ? 1 : 0);
        if (attributes > mostAttributes)
            return refuse({}, "limit.nodes"_say, limits.nodes);
    }
    QXmlStreamReader xml(text);
    xml.setNamespaceProcessing(false);
    std::vector<Element> open(1);
    for (int nodes = 0; !xml.atEnd();) {
        const Place before{static_cast<int>(xml.lineNumber()),
                           static_cast<int>(std::max<qint64>(xml.columnNumber(), 1))};
        xml.readNext();
        if (xml.isStartElement()) {
            if (++nodes > limits.nodes)
                return refuse(before, "limit.nodes"_say, limits.nodes);
            if (std::ssize(open) > limits.depth)
                return refuse(before, "limit.depth"_say, limits.depth);
            open.push_back(
                {xml.qualifiedName().toString(), {}, {}, open.size() == 1 ? Place{before.line, 1} : before});
            for (const QXmlStreamAttributes all = xml.attributes(); const QXmlStreamAttribute& one : all)
                open.back().attributes.emplace_back(one.qualifiedName().toString(), one.value().toString());
        } else if (xml.isEndElement()) {
            Element done = std::move(open.back());
            open.pop_back();
            open.back().children.push_back(std::move(done));
        } else if (xml.isCharacters() && !xml.isWhitespace()) {
            open.back().text += xml.text();
        }
    }
    if (xml.hasError() || open.front().children.empty())
        return refuse(
            {static_cast<int>(xml.lineNumber()), static_cast<int>(std::max<qint64>(xml.columnNumber(), 1))},
            "xml.other"_say, xml.errorString().toStdString());
    return std::move(open.front().children.front());
}

} // namespace acies::files
