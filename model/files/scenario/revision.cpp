#include "model/files/scenario/revision.h"

#include "model/files/scenario/description.h"
#include "model/files/scenario/hex_text.h"
#include "model/scenario/spelling.h"
#include <QRegularExpression>

namespace acies::files::writer {
namespace {

using Kind = Entry::Kind;

bool samePlace(const Entry& one, const Entry& another) {
    return one.place.line == another.place.line && one.place.column == another.place.column;
}

std::optional<std::size_t> indexOfKey(const Span& map, const std::string& key) {
    for (std::size_t index = 0; index < map.children.size(); ++index)
        if (normal(map.children[index].key->text) == normal(key))
            return index;
    return std::nullopt;
}

/// Hexsides and labels may be written for a whole run of hexes, whose entries then cannot be changed one by
/// one.
bool hasRunsAsKeys(const Span& map, const Entry& before) {
    return (before.key == "streams" || before.key == "ramparts" || before.key == "labels") &&
           std::ranges::count_if(before.items, [&map](const Entry& hex) {
               return indexOfKey(map, hex.key).has_value();
           }) < std::ssize(map.children);
}

class Reviser {
public:
    Reviser(const Source& source, const Board& board, bool resized)
        : m_splicer(source), m_board(board), m_resized(resized) {}

    std::string result() const { return m_splicer.result(); }

    void revise(const Span::Child& child, const Entry& before, const Entry& after, int depth) {
        if (before == after)
            return;
        const Span::Kind written = child.value->kind;
        const bool inPlace = depth > 0 && before.kind == after.kind && !child.value->children.empty();
        if (inPlace && after.isMap() && written == Span::Kind::Map && !hasRunsAsKeys(*child.value, before))
            reviseMap(child, before, after, depth);
        else if (inPlace && after.kind == Kind::Hexes && written == Span::Kind::List && after.hexes.size() > 1)
            reviseHexes(child, after);
        else if (inPlace && after.kind >= Kind::RuleList && written == Span::Kind::List)
            reviseList(child, before, after, depth);
        else
            m_splicer.replace(child, joined(after, m_board));
    }

private:
    void reviseMap(const Span::Child& owner, const Entry& before, const Entry& after, int depth) {
        const Span& map = *owner.value;
        Reshaping change;
        std::size_t next = 0;
        for (const Entry& entry : after.items) {
            const Entry* old = before.find(entry.key);
            const auto index = indexOfKey(map, entry.key);
            if (index)
                next = *index + 1;
            if (old != nullptr && *old == entry)
                continue;
            if (!index && !entry.isOmitted())
                change.add(after.kind == Kind::IdMap ? map.children.size() : next, joined(entry, m_board));
            else if (index)
                revise(map.children[*index], old != nullptr ? *old : Entry{}, entry, depth - 1);
        }
        for (const Entry& old : before.items)
            if (const auto index = indexOfKey(map, old.key); index && after.find(old.key) == nullptr)
                change.removed.insert(*index);
        m_splicer.reshape(owner, change);
    }

    /// Each run that still holds stays as the author wrote it, and so does a slip, unless the board made it
    /// one.
    void reviseHexes(const Span::Child& owner, const Entry& after) {
        std::multiset<Hex> wanted(after.hexes.begin(), after.hexes.end());
        Reshaping change;
        const auto add = [&](std::size_t before, const std::vector<Hex>& hexes) {
            for (const Entry& run : hexesEntry("", hexes, m_board).items)
                change.add(before, run);
        };
        for (std::size_t index = 0; index < owner.value->children.size(); ++index) {
            Problems unread;
            std::vector<Hex> hexes =
                hexesFrom(owner.value->children[index].value->resolved().text, m_board, {}, unread);
            if (std::erase_if(hexes, [&wanted](Hex hex) { return wanted.extract(hex).empty(); }) == 0 &&
                (unread.empty() || !m_resized))
                continue;
            change.removed.insert(index);
            add(index, hexes);
        }
        add(owner.value->children.size(), {wanted.begin(), wanted.end()});
        m_splicer.reshape(owner, change);
    }

    /// Pieces and rules remember where they were read, which tells the item that each belongs to.
    void reviseList(const Span::Child& owner, const Entry& before, const Entry& after, int depth) {
        const auto& children = owner.value->children;
        Reshaping change;
        Entry fresh = after;
        for (std::size_t index = 0; index < children.size(); ++index) {
            const Span::Child& child = children[index];
            Entries old;
            std::ranges::copy_if(before.items, std::back_inserter(old), [&](const Entry& item) {
                const std::size_t offset = m_splicer.source().offsetOf(item.place);
                return offset >= child.begin && offset < child.value->end;
            });
            if (old.empty())
                continue;
            Entries staying;
            Entry leaving{.kind = after.kind};
            for (Entry& item : std::exchange(fresh.items, {})) {
                if (!samePlace(item, old.front()))
                    fresh.items.push_back(std::move(item));
                else
                    (staying.empty() || areAlike(staying.front(), item) ? staying : leaving.items)
                        .push_back(std::move(item));
            }
            if (staying.empty())
                change.removed.insert(index);
            else
                revise(child, together(old, m_board), together(staying, m_board), depth - 1);
            for (Entry& item : joined(leaving, m_board).items)
                change.add(index + 1, std::move(item));
        }
        // A rule that `based-on` brought stays unwritten until one of its kind changes.
        const auto ofKind = [](const Entry& list, const Entry& rule) {
            Entries found;
            std::ranges::copy_if(list.items, std::back_inserter(found),
                                 [&](const Entry& one) { return one.items.front() == rule.items.front(); });
            return found;
        };
        if (after.kind == Kind::RuleList)
            std::erase_if(fresh.items,
                          [&](const Entry& rule) { return ofKind(before, rule) == ofKind(after, rule); });
        for (Entry& item : joined(fresh, m_board).items)
            change.add(children.size(), std::move(item));
        m_splicer.reshape(owner, change);
    }

    Splicer m_splicer;
    const Board& m_board;
    bool m_resized;
};

} // namespace

std::string revised(const Source& source, const Entry& before, const Entry& after, const Board& board,
                    int depth) {
    const auto shape = [](const Entry& root) {
        return root.find("map") != nullptr ? *root.find("map")->find("board") : Entry();
    };
    Reviser reviser(source, board, shape(before) != shape(after));
    reviser.revise({.value = source.root()}, before, after, depth);
    return reviser.result();
}

std::string withCommentsOf(const std::string& original, std::string text) {
    static const QRegularExpression comment(QStringLiteral("(?:^|(?<=\\s))#.*$"),
                                            QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : comment.globalMatch(QString::fromStdString(original)))
        if (const std::string found = match.captured().toStdString(); text.find(found) == std::string::npos)
            text += found + '\n';
    return text;
}

} // namespace acies::files::writer
