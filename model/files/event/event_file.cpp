#include "model/files/event/event_file.h"

#include "model/base/lists.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/revision.h"
#include "model/files/yaml/decoding.h"
#include "model/files/yaml/prescan.h"
#include "model/files/yaml/reading.h"
#include "model/scenario/spelling.h"

#include <QRegularExpression>

namespace acies::files {
namespace {

class EventReader {
public:
    explicit EventReader(Problems& problems) : m_reading(problems) {}

    ClubEvent read(const Node& root) {
        if (!m_reading.record(
                &root, {"format", "event", "date", "players", "battles", "play", "return-games", "rounds"}) ||
            !m_reading.format(root, eventFormat))
            return m_event;
        m_event.title = m_reading.text(root.find("event")).value_or("");
        m_event.date = m_reading.text(root.find("date")).value_or("");
        for (const Node& name : listed(root, "players", ClubEvent::mostPlayers))
            addPlayer(name);
        for (const Node& name : listed(root, "battles", ClubEvent::mostBattles))
            if (const auto battle = m_reading.text(&name))
                m_event.battles.push_back(*battle);
        if (const auto play = m_reading.word(root.find("play"), {playIds.begin(), playIds.end()}))
            m_event.play = *named<Play>(playIds, *play);
        m_event.hasReturnGames = m_reading.flag(root.find("return-games")).value_or(true);
        for (const Node& round : listed(root, "rounds", 2 * ClubEvent::mostBattles))
            addRound(round);
        return m_event;
    }

private:
    std::span<const Node> listed(const Node& map, const char* key, int most) {
        const std::span<const Node> items = Reading::items(map.find(key));
        if (std::ssize(items) <= most)
            return items;
        m_reading.error(items[most].place, "event.too-many"_say, {key, most});
        return {};
    }

    std::string nameIn(const Node* node) {
        return QString::fromStdString(m_reading.text(node).value_or("")).simplified().toStdString();
    }

    std::optional<std::string> known(const std::string& name) const {
        const auto found =
            std::ranges::find_if(m_names, [typed = QString::fromStdString(name)](const std::string& one) {
                return typed.compare(QString::fromStdString(one), Qt::CaseInsensitive) == 0;
            });
        return found == m_names.end() ? std::nullopt : std::optional(*found);
    }

    void addPlayer(const Node& node) {
        const std::string name = nameIn(&node);
        if (known(name))
            m_reading.error(node.place, "event.same-name"_say, {name});
        if (name.empty())
            return;
        m_names.push_back(name);
        m_event.players.push_back(name);
    }

    /// `seated` has those who are in this round so far.
    std::string seat(const Node& node, Words& seated) {
        const std::string typed = nameIn(&node);
        if (!known(typed)) {
            m_reading.problems.push_back({Severity::Warning, node.place, "event.has-left"_say, {typed}});
            m_names.push_back(typed);
        }
        if (holds(seated, *known(typed)))
            m_reading.error(node.place, "event.twice"_say, {typed});
        return seated.emplace_back(*known(typed));
    }

    std::span<const Node> pairIn(const Node& game, const char* key) {
        const std::span<const Node> items = Reading::items(game.find(key));
        if (items.size() == 2 && !isAbsent(items.data()) && !isAbsent(&items[1]))
            return items;
        m_reading.error(game.place, "event.not-two"_say, {key});
        return {};
    }

    std::optional<GameResult> resultOf(const Node& node, const ClubGame& game) {
        const bool isDrawn = m_reading.flag(node.find("drawn")).value_or(false);
        const std::string winner = nameIn(node.find("winner"));
        const bool hasScore = !isAbsent(node.find("score"));
        if (!isDrawn && winner.empty() && !hasScore)
            return std::nullopt;
        GameResult result;
        for (std::size_t side = 0;
             const Node& points : hasScore ? pairIn(node, "score") : std::span<const Node>())
            result.score.at(side++) = m_reading.number(&points, 0, ClubEvent::highestScore).value_or(0);
        if (known(winner) == game.players[0] || known(winner) == game.players[1])
            result.winner = known(winner) == game.players[0] ? 0 : 1;
        // The higher score need not win, since a battle may be won in other ways.
        if (isDrawn ? !winner.empty() : !result.winner)
            m_reading.error(node.place, "event.winner"_say);
        return result;
    }

    void addRound(const Node& node) {
        if (!m_reading.record(&node, {"battle", "return", "games", "bye"}))
            return;
        Round round{m_reading.text(m_reading.required(node, "battle")).value_or(""),
                    m_reading.flag(node.find("return")).value_or(false)};
        Words seated;
        for (const Node& entry : listed(node, "games", ClubEvent::mostPlayers / 2)) {
            if (!m_reading.record(&entry, {"players", "winner", "drawn", "score", "saved"}))
                continue;
            ClubGame& game = round.games.emplace_back();
            for (std::size_t side = 0; const Node& name : pairIn(entry, "players"))
                game.players.at(side++) = seat(name, seated);
            game.result = resultOf(entry, game);
            game.saved = m_reading.text(entry.find("saved")).value_or("");
        }
        if (const Node* bye = node.find("bye"); !isAbsent(bye))
            round.bye = seat(*bye, seated);
        m_event.rounds.push_back(std::move(round));
    }

    Reading m_reading;
    ClubEvent m_event;
    /// The players, and those who have left.
    Words m_names;
};

struct EventWriter {
    using Entry = writer::Entry;
    using Kind = Entry::Kind;

    static Entry names(const char* key, std::span<const std::string> words, Kind kind = Kind::Text) {
        Entry list{.key = key, .kind = Kind::List, .flow = true};
        for (const std::string& word : words)
            list.items.push_back({.kind = kind, .text = word});
        return list;
    }

    static Entry of(const ClubGame& game) {
        Entry map{.kind = Kind::Map, .items = {names("players", game.players)}, .flow = true};
        if (const std::optional<GameResult>& result = game.result) {
            map.items.push_back(result->winner ? Entry{"winner", Kind::Text, game.players.at(*result->winner)}
                                               : Entry{"drawn", Kind::Literal, "true"});
            map.items.push_back(names("score",
                                      Words{std::to_string(result->score[0]), std::to_string(result->score[1])},
                                      Kind::Literal));
        }
        if (!game.saved.empty())
            map.items.push_back({"saved", Kind::Text, game.saved});
        return map;
    }

    static Entry of(const Round& round) {
        Entry map{.kind = Kind::Map, .items = {{"battle", Kind::Text, round.battle}}};
        if (round.isReturn)
            map.items.push_back({"return", Kind::Literal, "true"});
        Entry& games =
            map.items.emplace_back(Entry{.key = "games", .kind = Kind::List, .flow = round.games.empty()});
        for (const ClubGame& game : round.games)
            games.items.push_back(of(game));
        if (!round.bye.empty())
            map.items.push_back({"bye", Kind::Text, round.bye});
        return map;
    }

    static Entry of(const ClubEvent& event) {
        Entry root{.kind = Kind::Map,
                   .items = {{"format", Kind::Literal, std::to_string(eventFormat)},
                             {"event", Kind::Text, event.title}}};
        if (!event.date.empty())
            root.items.push_back({"date", Kind::Text, event.date});
        root.items.insert(root.items.end(),
                          {names("players", event.players),
                           names("battles", event.battles),
                           {"play", Kind::Literal, playIds[indexOf(event.play)]},
                           {"return-games", Kind::Literal, event.hasReturnGames ? "true" : "false"}});
        Entry rounds{"rounds", Kind::List};
        for (const Round& round : event.rounds)
            rounds.items.push_back(of(round));
        if (!event.rounds.empty())
            root.items.push_back(rounds);
        return root;
    }
};

} // namespace

bool isEvent(const QString& path) {
    static const QRegularExpression own(QStringLiteral(R"(^["']?(event|players)["']? *:)"),
                                        QRegularExpression::CaseInsensitiveOption |
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression foreign(QStringLiteral(R"(^["']?(armies|based.on|record|system)["']? *:)"),
                                            own.patternOptions());
    Problems ignored;
    const QString text =
        QString::fromStdString(decoded(readFile(path, Limits().mebibytes, ignored).value_or("")));
    return text.contains(own) && !text.contains(foreign);
}

std::optional<ClubEvent> readEvent(const QByteArray& bytes, Problems& problems) {
    Problems found;
    const std::optional<Node> root = parseYaml(bytes, found);
    const ClubEvent event = root ? EventReader(found).read(*root) : ClubEvent();
    sortByPlace(found);
    problems.insert(problems.end(), found.begin(), found.end());
    return root && !hasErrors(found) ? std::optional(event) : std::nullopt;
}

std::optional<QByteArray> writeEvent(const ClubEvent& event, const QByteArray& original) {
    Problems problems;
    const std::optional<ClubEvent> before = original.isEmpty() ? std::nullopt : readEvent(original, problems);
    std::string text = decoded(original);
    prescan(text, {});
    const writer::Source source(text);
    if (!original.isEmpty() && (!before || source.root() == nullptr))
        return std::nullopt;
    const QByteArray bytes =
        encodedLike(before ? writer::withCommentsOf(text, writer::revised(source, EventWriter::of(*before),
                                                                          EventWriter::of(event), Board(), 1))
                           : writer::documentText(EventWriter::of(event)),
                    original);
    return readEvent(bytes, problems) == event ? std::optional(bytes) : std::nullopt;
}

} // namespace acies::files
