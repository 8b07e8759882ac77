#include "model/files/yaml/splicer.h"

namespace acies::files::writer {
namespace {

constexpr auto nowhere = std::string::npos;

bool hasComment(std::string_view gap) {
    return gap.find('#') != nowhere;
}

bool holdsAny(const Span& span, const std::set<const Span*>& nodes) {
    return nodes.contains(&span) || std::ranges::any_of(span.children, [&](const Span::Child& child) {
               return holdsAny(*child.value, nodes);
           });
}

void unshare(Splicer& splicer, const Span::Child& owner, const std::set<const Span*>& nodes) {
    const Span& span = *owner.value;
    if (span.kind == Span::Kind::Alias) {
        if (nodes.contains(&span)) {
            Entry value = span.spelledOut();
            value.key = owner.key != nullptr ? owner.key->text : "";
            splicer.replace(owner, value);
        }
        return;
    }
    Reshaping change;
    for (std::size_t index = 0; index < span.children.size(); ++index) {
        const Span::Child& child = span.children[index];
        if (!child.isMerge())
            unshare(splicer, child, nodes);
        else if (nodes.contains(&span) || holdsAny(*child.value, nodes))
            change.removed.insert(index);
    }
    if (change.removed.empty())
        return;
    for (const Span::Child& taken : span.inherited()) {
        Entry entry = taken.value->spelledOut();
        entry.key = taken.key->text;
        change.add(*change.removed.begin(), std::move(entry));
    }
    splicer.reshape(owner, change);
}

} // namespace

bool Reshaping::empties(const Span& collection) const {
    return added.empty() && removed.size() == collection.children.size();
}

void Splicer::replace(const Span::Child& child, const Entry& value) {
    const Span& old = *child.value;
    if (old.context == Context::Flow || child.key == nullptr) {
        const bool followsSpace = std::string_view(" \n[,").find(m_source.text()[old.begin - 1]) != nowhere;
        m_splices.push_back({old.begin, old.end, (followsSpace ? "" : " ") + inlineText(value, old.context)});
        return;
    }
    const std::size_t indent = m_source.column(child.begin);
    const std::size_t end = m_source.lineEnd(old.end);
    std::string text = blockValue(value, indent, mayFoldBefore(end, indent));
    text.insert(std::min(text.find('\n'), text.size()), commentOf(child));
    const std::size_t afterColon = m_source.text().find(':', child.key->end) + 1;
    // Values that the author has lined up stay so.
    const bool isBeside = old.end > old.begin && m_source.lineStart(old.begin) < afterColon;
    m_splices.push_back({isBeside && text.starts_with(' ') ? old.begin - 1 : afterColon, end, std::move(text)});
}

std::string_view Splicer::commentOf(const Span::Child& child) const {
    const Span& value = *child.value;
    if (!value.block)
        return m_source.between(value.end, m_source.lineEnd(value.end));
    const std::string_view rest = m_source.between(child.key->end, m_source.lineEnd(child.key->end));
    const std::size_t hash = rest.find('#');
    return hash == nowhere ? std::string_view() : rest.substr(rest.find_last_not_of(" \t", hash - 1) + 1);
}

/// A folded text would swallow an indented comment below it.
bool Splicer::mayFoldBefore(std::size_t offset, std::size_t indent) const {
    const std::size_t next = m_source.text().find_first_not_of(" \t\n", offset);
    return next == nowhere || m_source.text()[next] != '#' || m_source.column(next) <= indent;
}

void Splicer::reshape(const Span::Child& owner, const Reshaping& change) {
    const Span& collection = *owner.value;
    if (change.removed.empty() && change.added.empty())
        return;
    const bool nothingStays = change.removed.size() == collection.children.size();
    if (change.empties(collection) || (nothingStays && !collection.block)) {
        Entry whole{.kind = collection.kind == Span::Kind::Map ? Entry::Kind::Map : Entry::Kind::List};
        whole.flow = !collection.children.empty();
        for (const auto& [before, arrival] : change.added)
            whole.items.push_back(arrival);
        replace(owner, whole);
    } else if (collection.block) {
        reshapeBlock(collection, change);
    } else {
        reshapeFlow(collection, change);
    }
}

void Splicer::reshapeBlock(const Span& collection, const Reshaping& change) {
    const auto& children = collection.children;
    const std::size_t indent = m_source.column(children.front().begin);
    const auto after = [&](std::size_t index) { return m_source.lineEnd(children[index].value->end) + 1; };
    // The first key of an item shares its line with the dash.
    const bool followsDash = !m_source.startsLine(children.front().begin);
    bool dashIsVacant = followsDash && change.removed.contains(0);
    for (const auto& [before, arrival] : change.added) {
        const std::size_t at = before > 0    ? after(before - 1)
                               : followsDash ? after(0)
                                             : m_source.lineStart(children.front().begin);
        const std::string text = blockChild(arrival, indent, mayFoldBefore(at, indent));
        if (dashIsVacant && before <= 1) {
            m_splices.push_back({children.front().begin, at, text.substr(indent)});
            dashIsVacant = false;
        } else {
            m_splices.push_back({at, at, (arrival.spaced && before > 0 ? "\n" : "") + text});
        }
    }
    for (const std::size_t index : change.removed)
        if (index > 0 || !followsDash || dashIsVacant)
            removeLines(collection, index, !change.removed.contains(1));
}

void Splicer::removeLines(const Span& collection, std::size_t index, bool nextFollows) {
    const std::string& text = m_source.text();
    const Span::Child& child = collection.children[index];
    const std::size_t end = m_source.lineEnd(child.value->end) + 1;
    if (!m_source.startsLine(child.begin)) {
        m_splices.push_back({child.begin, nextFollows ? text.find_first_not_of(' ', end) : end - 1});
        return;
    }
    std::size_t begin = m_source.lineStart(child.begin);
    // A section takes the blank line above it along, where two would meet.
    if (index > 0 && text[begin - 2] == '\n' && (end == text.size() || text[end] == '\n'))
        --begin;
    m_splices.push_back({begin, end});
}

void Splicer::reshapeFlow(const Span& collection, const Reshaping& change) {
    const auto& children = collection.children;
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < children.size(); ++index)
        if (!change.removed.contains(index))
            kept.push_back(index);
    const std::string newLine = ",\n" + std::string(m_source.column(children.front().begin), ' ');
    // By the end of the child that they follow, the width that its line has grown to.
    std::map<std::size_t, std::size_t> widths;
    for (const auto& [before, arrival] : change.added) {
        const std::string text = flowChild(arrival);
        const auto next = std::ranges::lower_bound(kept, before);
        if (next == kept.begin()) {
            m_splices.push_back({children[*next].begin, children[*next].begin, text + ", "});
            continue;
        }
        const Span::Child& previous = children[*std::prev(next)];
        const std::size_t at = previous.value->end;
        std::size_t& width = widths.try_emplace(at, m_source.column(at)).first->second;
        width += text.size() + 2;
        const bool hasOwnLine =
            m_source.startsLine(previous.begin) && previous.value->kind != Span::Kind::Scalar;
        const bool wraps = hasOwnLine || (width > lineWidth && collection.context == Context::Block &&
                                          collection.kind == Span::Kind::List);
        m_splices.push_back({at, at, (wraps ? newLine : ", ") + text});
        if (wraps)
            width = newLine.size() + text.size();
    }
    for (const std::size_t index : change.removed)
        removeFromFlow(collection, index, index > kept.back());
}

/// Takes one comma along, and leaves the comments between the children.
void Splicer::removeFromFlow(const Span& collection, std::size_t index, bool isTrailing) {
    const auto& children = collection.children;
    const std::size_t end = children[index].value->end;
    const std::size_t from = isTrailing ? children[index - 1].value->end : children[index].begin;
    const std::size_t to = isTrailing ? end : children[index + 1].begin;
    if (!hasComment(isTrailing ? m_source.between(from, children[index].begin) : m_source.between(end, to))) {
        m_splices.push_back({from, to});
        return;
    }
    const std::size_t next = m_source.text().find_first_not_of(" \t\n", end);
    m_splices.push_back({children[index].begin, m_source.text()[next] == ',' ? next + 1 : end});
}

std::string Splicer::result() const {
    std::vector<Splice> splices = m_splices;
    std::ranges::stable_sort(splices, {},
                             [](const Splice& splice) { return std::pair(splice.begin, splice.end); });
    std::string out;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        if (splice.begin > copied)
            out += m_source.between(copied, splice.begin);
        out += splice.text;
        copied = std::max(copied, splice.end);
    }
    return out += m_source.between(copied, m_source.text().size());
}

std::string withoutSharing(const Source& source, const std::set<const Span*>& nodes) {
    Splicer splicer(source);
    unshare(splicer, {.value = source.root()}, nodes);
    return splicer.result();
}

} // namespace acies::files::writer
