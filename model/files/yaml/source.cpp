#include "model/files/yaml/source.h"

#include <QString>
#include <yaml.h>

#include <map>

namespace acies::files::writer {
namespace {

bool beginsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) != 0x80;
}

/// libyaml refuses some tabs and control characters that the reader lets pass. Each is swapped for one
/// harmless character, so that counts of characters still hold.
std::string tamed(const std::string& text) {
    QString all = QString::fromStdString(text);
    for (QChar& character : all) {
        const bool isOdd = !character.isPrint() && !character.isSurrogate() && character != u'\n';
        if (character == u'\t')
            character = u' ';
        else if (isOdd || character == QChar::LineSeparator || character == QChar::ParagraphSeparator)
            character = u'_';
    }
    return all.toStdString();
}

/// The events of a text, with their marks in bytes.
class ParserEvents {
public:
    explicit ParserEvents(const std::string& text) : m_input(tamed(text)) {
        for (std::size_t offset = 0; offset < text.size(); ++offset)
            if (beginsCharacter(text[offset]))
                m_offsets.push_back(offset);
        m_offsets.push_back(text.size());
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char*>(m_input.data()),
                                     m_input.size());
    }
    ParserEvents(const ParserEvents&) = delete;
    ParserEvents& operator=(const ParserEvents&) = delete;
    ~ParserEvents() {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }

    /// Null at a fault or at the end.
    const yaml_event_t* next() {
        yaml_event_delete(&m_event);
        return yaml_parser_parse(&m_parser, &m_event) != 0 && m_event.type != YAML_NO_EVENT ? &m_event
                                                                                            : nullptr;
    }
    std::size_t offset(const yaml_mark_t& mark) const {
        return m_offsets[std::min(mark.index, m_offsets.size() - 1)];
    }

private:
    std::string m_input;
    std::vector<std::size_t> m_offsets;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
};

std::string nameOf(const yaml_char_t* anchor) {
    return anchor != nullptr ? reinterpret_cast<const char*>(anchor) : "";
}

/// Fills in what the event says of a new node, and returns the anchor that it sets or names.
std::string begin(Span& span, const yaml_event_t& event) {
    const auto& data = event.data;
    switch (event.type) {
    case YAML_MAPPING_START_EVENT:
        span.kind = Span::Kind::Map;
        span.block = data.mapping_start.style == YAML_BLOCK_MAPPING_STYLE;
        return nameOf(data.mapping_start.anchor);
    case YAML_SEQUENCE_START_EVENT:
        span.kind = Span::Kind::List;
        span.block = data.sequence_start.style == YAML_BLOCK_SEQUENCE_STYLE;
        return nameOf(data.sequence_start.anchor);
    case YAML_ALIAS_EVENT: span.kind = Span::Kind::Alias; return nameOf(data.alias.anchor);
    default:
        span.text.assign(reinterpret_cast<const char*>(data.scalar.value), data.scalar.length);
        span.plain = data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        span.block =
            data.scalar.style == YAML_LITERAL_SCALAR_STYLE || data.scalar.style == YAML_FOLDED_SCALAR_STYLE;
        return nameOf(data.scalar.anchor);
    }
}

void adopt(Span& parent, const Span& child) {
    if (parent.kind == Span::Kind::List)
        parent.children.push_back({nullptr, &child, child.begin});
    else if (parent.children.empty() || parent.children.back().value != nullptr)
        parent.children.push_back({&child, nullptr, child.begin});
    else
        parent.children.back().value = &child;
}

} // namespace

std::vector<Span::Child> Span::inherited() const {
    std::vector<const Span*> donors;
    for (const Child& child : children) {
        if (!child.isMerge())
            continue;
        const Span& merged = child.value->resolved();
        if (merged.kind == Kind::Map)
            donors.push_back(&merged);
        else
            for (const Child& each : merged.children)
                donors.push_back(&each.value->resolved());
    }
    std::vector<Child> found;
    for (const Span* donor : donors) {
        std::vector<Child> offered = donor->children;
        std::ranges::copy(donor->inherited(), std::back_inserter(offered));
        for (const Child& offer : offered) {
            const auto isSame = [&](const Child& held) { return held.key->text == offer.key->text; };
            if (offer.key != nullptr && !offer.isMerge() && std::ranges::none_of(children, isSame) &&
                std::ranges::none_of(found, isSame))
                found.push_back(offer);
        }
    }
    return found;
}

Entry Span::spelledOut() const {
    if (target != nullptr)
        return target->spelledOut();
    if (kind == Kind::Scalar && plain && text.empty())
        return {.text = "null"};
    if (kind == Kind::Scalar)
        return {.kind = plain && canBePlain(text, Context::Flow) ? Entry::Kind::Literal : Entry::Kind::Text,
                .text = text};
    Entry made{.kind = kind == Kind::Map ? Entry::Kind::Map : Entry::Kind::List, .flow = true};
    std::vector<Child> all = inherited();
    all.insert(all.end(), children.begin(), children.end());
    for (const Child& child : all)
        if (!child.isMerge())
            made.items.emplace_back(child.value->spelledOut()).key =
                child.key != nullptr ? child.key->text : "";
    return made;
}

Source::Source(std::string text) : m_text(std::move(text)), m_lines{0} {
    for (std::size_t offset = 0; offset < m_text.size(); ++offset)
        if (m_text[offset] == '\n')
            m_lines.push_back(offset + 1);
    scan();
}

void Source::scan() {
    ParserEvents events(m_text);
    std::vector<std::pair<Span*, std::string>> open;
    std::map<std::string, const Span*> anchors;
    while (const yaml_event_t* event = events.next()) {
        if (event->type == YAML_STREAM_START_EVENT || event->type == YAML_DOCUMENT_START_EVENT)
            continue;
        if (event->type == YAML_STREAM_END_EVENT)
            return;
        if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
            close(*open.back().first, events.offset(event->end_mark));
        } else {
            Span& span = m_spans.emplace_back();
            span.begin = events.offset(event->start_mark);
            span.end = events.offset(event->end_mark);
            span.context = open.empty() || open.back().first->block ? Context::Block : Context::Flow;
            open.emplace_back(&span, begin(span, *event));
            if (span.kind == Span::Kind::Map || span.kind == Span::Kind::List)
                continue;
            if (span.block)
                span.end = m_text.find_last_not_of(" \n", span.end - 1) + 1;
        }
        // An anchor counts once its node is complete, so that no alias can lead in a circle.
        const auto [done, anchor] = open.back();
        open.pop_back();
        if (done->kind != Span::Kind::Alias)
            anchors[anchor] = done;
        else if (done->target = anchors[anchor]; done->target == nullptr)
            return;
        if (open.empty()) {
            m_root = done;
            return;
        }
        adopt(*open.back().first, *done);
    }
}

void Source::close(Span& collection, std::size_t markedEnd) const {
    collection.end = collection.block ? collection.children.back().value->end : markedEnd;
    if (collection.block && collection.kind == Span::Kind::List)
        for (Span::Child& item : collection.children)
            item.begin = dashBefore(item.begin);
}

std::size_t Source::dashBefore(std::size_t offset) const {
    const std::size_t last = m_text.find_last_not_of(" \t", offset - 1);
    if (m_text[last] != '\n')
        return last;
    // The dash stands on an earlier line, perhaps above some comments.
    for (std::size_t line = lineStart(last); line > 0; line = lineStart(line - 1))
        if (const std::size_t first = m_text.find_first_not_of(" \t", line); m_text[first] == '-')
            return first;
    return 0;
}

std::size_t Source::offsetOf(Place place) const {
    std::size_t offset = m_lines[std::min<std::size_t>(place.line - 1, m_lines.size() - 1)];
    for (int column = 1; column < place.column && offset < m_text.size();)
        column += beginsCharacter(m_text[++offset]) ? 1 : 0;
    return offset;
}

std::size_t Source::lineStart(std::size_t offset) const {
    return *std::prev(std::ranges::upper_bound(m_lines, offset));
}

std::size_t Source::lineEnd(std::size_t offset) const {
    return std::min(m_text.find('\n', offset), m_text.size() - 1);
}

bool Source::startsLine(std::size_t offset) const {
    return m_text.find_first_not_of(" \t", lineStart(offset)) == offset;
}

std::string_view Source::between(std::size_t begin, std::size_t end) const {
    return std::string_view(m_text).substr(begin, end - begin);
}

} // namespace acies::files::writer
