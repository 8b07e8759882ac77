#include "model/files/yaml/node.h"

#include "model/files/yaml/decoding.h"
#include "model/files/yaml/prescan.h"
#include "model/scenario/spelling.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <set>
#include <sstream>

namespace acies::files {
namespace {

/// Thrown through yaml-cpp, which has no other way to stop.
struct Refused {
    Problem problem;
};

class Builder : public YAML::EventHandler {
public:
    Builder(std::string_view text, const Limits& limits, Problems& problems)
        : m_text(text), m_limits(limits), m_problems(problems) {}

    Node root;

    Place placeOf(const YAML::Mark& mark) {
        if (mark.is_null() || mark.pos < mark.column || static_cast<std::size_t>(mark.pos) > m_text.size())
            return {};
        // Counting on from the last mark keeps one very long line from taking quadratic time.
        if (mark.line + 1 != m_last.line || mark.pos < m_lastByte) {
            m_last = {mark.line + 1, 1};
            m_lastByte = mark.pos - mark.column;
        }
        m_last.column += placeIn(m_text.substr(m_lastByte), 0, mark.pos - m_lastByte).column - 1;
        m_lastByte = mark.pos;
        return m_last;
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        open(Node::Kind::Null, mark, anchor);
        close();
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Node& scalar = open(Node::Kind::Scalar, mark, anchor);
        scalar.text = value;
        // In quotes, it is an ordinary key.
        if (value == "<<" && tag != "!")
            m_mergeKeys.emplace(scalar.place.line, scalar.place.column);
        m_bytes += std::ssize(value);
        close();
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end())
            throw Refused{{Severity::Error, placeOf(mark), "yaml.circle"_say}};
        const Anchored& original = found->second;
        // A saved battle may be long, but aliases may no more swell it than a scenario.
        m_copiedNodes += original.nodes;
        m_copiedBytes += original.bytes;
        if (m_copiedNodes > Limits{}.nodes)
            throw Refused{{Severity::Error, placeOf(mark), "limit.nodes"_say, {Limits{}.nodes}}};
        if (m_copiedBytes > 3 * Limits{}.bytes())
            throw Refused{{Severity::Error, placeOf(mark), "limit.size"_say, {Limits{}.mebibytes}}};
        count(original.nodes, original.bytes, original.depth, mark);
        Node copy = original.node;
        copy.place = placeOf(mark);
        adopt(std::move(copy));
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Node::Kind::List, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Node::Kind::Map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override {
        tidyMap(m_open.back().node);
        close();
    }

private:
    struct Anchored {
        Node node;
        int nodes = 0;
        std::ptrdiff_t bytes = 0;
        int depth = 0;
    };
    struct Open {
        Node node;
        YAML::anchor_t anchor = 0;
        int nodesBefore = 0;
        std::ptrdiff_t bytesBefore = 0;
        std::optional<Node> key;
    };

    static int depthOf(const Node& node) {
        int depth = 0;
        for (const Node& item : node.items)
            depth = std::max(depth, depthOf(item));
        return node.kind >= Node::Kind::List ? depth + 1 : 0;
    }
    void count(int nodes, std::ptrdiff_t bytes, int depth, const YAML::Mark& mark) {

        m_nodes += nodes;
        m_bytes += bytes;
        if (m_nodes > m_limits.nodes)
            throw Refused{{Severity::Error, placeOf(mark), "limit.nodes"_say, {m_limits.nodes}}};
        // Decoding may triple a text, and aliases must not multiply it further.
        if (m_bytes > 3 * m_limits.bytes())
            throw Refused{{Severity::Error, placeOf(mark), "limit.size"_say, {m_limits.mebibytes}}};
        if (std::ssize(m_open) + depth > m_limits.depth)
            throw Refused{{Severity::Error, placeOf(mark), "limit.depth"_say, {m_limits.depth}}};
    }
    Node& open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        count(1, 0, kind >= Node::Kind::List ? 1 : 0, mark);
        return m_open.emplace_back(Open{{.kind = kind, .place = placeOf(mark)}, anchor, m_nodes - 1, m_bytes})
            .node;
    }
    void close() {
        Open done = std::move(m_open.back());
        m_open.pop_back();
        if (done.anchor != YAML::NullAnchor) {
            const int nodes = m_nodes - done.nodesBefore;
            // Anchors within anchors are each kept whole, so they count again.
            m_keptNodes += nodes;
            m_keptBytes += m_bytes - done.bytesBefore;
            if (m_keptNodes > 2 * Limits{}.nodes || m_keptBytes > 6 * Limits{}.bytes())
                throw Refused{{Severity::Error, done.node.place, "limit.nodes"_say, {Limits{}.nodes}}};
            m_anchors[done.anchor] = {done.node, nodes, m_bytes - done.bytesBefore, depthOf(done.node)};
        }
        adopt(std::move(done.node));
    }
    void adopt(Node node) {
        if (m_open.empty()) {
            root = std::move(node);
            return;
        }
        Open& parent = m_open.back();
        if (parent.node.kind == Node::Kind::Map && !parent.key) {
            parent.key = std::move(node);
            return;
        }
        node.key = parent.key ? parent.key->text : "";
        node.keyPlace = parent.key ? parent.key->place : node.place;
        // yaml-cpp marks an empty value at the next token, which may be lines later.
        if (node.kind == Node::Kind::Null)
            node.place = node.keyPlace;
        parent.key.reset();
        parent.node.items.push_back(std::move(node));
    }

    /// Refuses a key that is missing or stands twice, and spells out `<<`.
    void tidyMap(Node& map) {
        std::map<std::string, int> lines;
        std::vector<Node> merged;
        for (Node& entry : std::exchange(map.items, {})) {
            if (entry.key == "<<" && m_mergeKeys.contains({entry.keyPlace.line, entry.keyPlace.column})) {
                for (Node& donor : entry.kind == Node::Kind::List ? entry.items : std::vector{entry}) {
                    if (donor.kind == Node::Kind::Map)
                        std::ranges::move(donor.items, std::back_inserter(merged));
                    else
                        m_problems.push_back({Severity::Error, donor.place, "shape.map"_say, {entry.key}});
                }
                continue;
            }
            if (entry.key.empty() && m_limits.keysAreWords) {
                m_problems.push_back({Severity::Error, entry.keyPlace, "yaml.no-key"_say});
                continue;
            }
            const auto [earlier, isNew] = lines.emplace(normal(entry.key), entry.keyPlace.line);
            if (isNew || !m_limits.keysAreWords)
                map.items.push_back(std::move(entry));
            else
                m_problems.push_back(
                    {Severity::Error, entry.keyPlace, "yaml.key-twice"_say, {entry.key, earlier->second}});
        }
        for (Node& entry : merged)
            if (lines.emplace(normal(entry.key), 0).second)
                map.items.push_back(std::move(entry));
    }

    std::string_view m_text;
    Limits m_limits;
    Problems& m_problems;
    std::vector<Open> m_open;
    std::map<YAML::anchor_t, Anchored> m_anchors;
    std::set<std::pair<int, int>> m_mergeKeys;
    int m_nodes = 0;
    int m_keptNodes = 0;
    int m_copiedNodes = 0;
    std::ptrdiff_t m_copiedBytes = 0;
    std::ptrdiff_t m_keptBytes = 0;
    std::ptrdiff_t m_bytes = 0;
    Place m_last{0, 0};
    int m_lastByte = 0;
};

Problem explained(const YAML::Exception& fault, Place place) {
    namespace message = YAML::ErrorMsg;
    if (fault.msg == message::MAP_VALUE)
        return {Severity::Error, place, "yaml.colon"_say};
    if (fault.msg == message::END_OF_MAP || fault.msg == message::END_OF_SEQ ||
        fault.msg == message::BLOCK_ENTRY)
        return {Severity::Error, place, "yaml.indent"_say};
    if (fault.msg == message::END_OF_MAP_FLOW || fault.msg == message::END_OF_SEQ_FLOW)
        return {Severity::Error, place, "yaml.comma"_say};
    if (fault.msg.starts_with(message::UNKNOWN_ANCHOR))
        return {Severity::Error, place, "yaml.anchor"_say};
    return {Severity::Error, place, "yaml.other"_say, {fault.msg}};
}

} // namespace

const Node* Node::find(std::string_view name) const {
    if (kind != Kind::Map)
        return nullptr;
    const std::string wanted = normal(name);
    const auto found =
        std::ranges::find_if(items, [&](const Node& item) { return normal(item.key) == wanted; });
    return found == items.end() ? nullptr : &*found;
}

std::optional<Node> parseYaml(const QByteArray& bytes, Problems& problems, const Limits& limits) {
    if (bytes.size() > limits.bytes()) {
        problems.push_back({Severity::Error, {}, "limit.size"_say, {limits.mebibytes}});
        return std::nullopt;
    }
    if (const std::optional<Problem> fault = whyNotText(bytes)) {
        problems.push_back(*fault);
        return std::nullopt;
    }
    std::string text = decoded(bytes);
    const Problems found = prescan(text, limits);
    problems.insert(problems.end(), found.begin(), found.end());
    if (hasErrors(found))
        return std::nullopt;
    std::istringstream stream(text);
    Builder builder(text, limits, problems);
    try {
        YAML::Parser parser(stream);
        parser.HandleNextDocument(builder);
        Node first = std::exchange(builder.root, {});
        if (parser.HandleNextDocument(builder) && builder.root.kind != Node::Kind::Null)
            throw Refused{{Severity::Error, builder.root.place, "yaml.second-document"_say}};
        return first;
    } catch (const Refused& refused) {
        problems = {refused.problem};
    } catch (const YAML::Exception& fault) {
        problems.push_back(explained(fault, builder.placeOf(fault.mark)));
    }
    return std::nullopt;
}

} // namespace acies::files
