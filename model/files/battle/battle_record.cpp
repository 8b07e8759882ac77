#include "model/files/battle/battle_record.h"

#include "model/files/battle/charts_file.h"
#include "model/files/battle/migration.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"
#include "model/files/yaml/decoding.h"
#include "model/files/yaml/entry.h"
#include "model/files/yaml/reading.h"

#include <QFile>

namespace acies::files {
namespace {

using writer::Entry;

constexpr Limits limits{.mebibytes = 64, .nodes = 8'000'000, .keysAreWords = false};

Entry listOf(const char* key, const Words& words) {
    Entry list{.key = key, .kind = Entry::Kind::List, .optional = true};
    for (const std::string& word : words)
        list.items.push_back({.kind = Entry::Kind::Text, .text = word});
    return list;
}

Words wordsIn(const Node* node) {
    Words words;
    for (const Node& item : Reading::items(node))
        words.push_back(item.text);
    return words;
}

BattleRecord::Log historyFrom(const Scenario& scenario, PlayOptions options, const gboh::Charts& charts) {
    Events opening;
    AnyBattle start = isGboh(scenario)
                          ? AnyBattle(gboh::Battle(scenario, charts, options.depth == Depth::Strict, &opening))
                          : ancients::Battle(scenario, options, &opening);
    return BattleRecord::Log(std::move(start), std::move(opening));
}

/// How many answers a line redoes, or below 0 undoes.
int stepsIn(const Words& words) {
    if (words.empty() || words.size() > 2 || (words[0] != "undo" && words[0] != "redo"))
        return 0;
    return (words[0] == "undo" ? -1 : 1) *
           std::clamp(words.size() == 1 ? 1 : QString::fromStdString(words[1]).toInt(), 0, mostAnswers);
}

/// 0 for a line that states none.
int revisionOf(const Node& line) {
    const Node* stated = line.find("revision");
    return stated == nullptr ? 0 : std::max(1, QString::fromStdString(stated->text).toInt());
}

/// Nothing for a line that is not a label.
std::optional<BattleRecord::Label> labelOf(const Node& line) {
    const Words words = wordsIn(line.find("do"));
    if (words.empty() || words[0] != "label")
        return std::nullopt;
    BattleRecord::Label label = BattleRecord::Label().withNames({words.begin() + 1, words.end()});
    if (const std::size_t army = label.words().size() + 1; words.size() > army + 1) {
        label.computer = Side(words[army] == "2" ? 1 : 0);
        label.skill = words[army + 1];
    } else {
        label.isDealt = words.size() > army && words[army] == "dealt";
    }
    return label;
}

QByteArray headOf(const AnyBattle& start, const QByteArray& scenario) {
    const PlayOptions options = start.options();
    QByteArray head = "# A saved battle. Acies adds a line to its record for each answer.\nformat: " +
                      QByteArray::number(battleFormat) +
                      "\nplay: " + (options.depth == Depth::Strict ? "strict" : "free-table") +
                      "\ntrack-deck: " + (options.trackDeck ? "true" : "false") + "\nscenario: |\n";
    for (const QByteArray& line : scenario.trimmed().split('\n'))
        head += (line.isEmpty() ? "" : "  ") + line + '\n';
    return head + (start.gboh() != nullptr ? wholeCharts(start.gboh()->rules().start.charts) : QByteArray()) +
           "record:\n";
}

/// How much of a file is left without a last line that a crash or a full disk has cut short.
qsizetype wholeLinesOf(const QByteArray& bytes) {
    qsizetype end = bytes.size();
    // A power cut can leave zeros where the last lines were to be.
    while (end > 0 && bytes[end - 1] == '\0')
        --end;
    const qsizetype record = bytes.indexOf("\nrecord:");
    const qsizetype last = end > 1 ? bytes.lastIndexOf('\n', end - 1) + 1 : 0;
    const QByteArray line = bytes.mid(last, end - last);
    if (record < 0)
        return bytes.size();
    Problems faults;
    const auto items = parseYaml(line, faults, limits);
    const bool isWhole = items && items->items.size() == 1 && items->items.front().kind == Node::Kind::Map;
    return last > record + 1 && !isWhole && (line.startsWith("  - {") || QByteArray("  - {").startsWith(line))
               ? last
               : end;
}

Entry entryOfLine(const Node& node) {
    Entry entry{.key = node.key, .kind = Entry::Kind::Text, .text = node.text, .flow = true};
    if (node.kind >= Node::Kind::List)
        entry.kind = node.kind == Node::Kind::List ? Entry::Kind::List : Entry::Kind::Map;
    std::ranges::transform(node.items, std::back_inserter(entry.items), entryOfLine);
    return entry;
}

} // namespace

/// Replays the lines, and falls back on the kept position if that does not lead there.
class BattleRecord::Reader {
public:
    Reader(std::span<const Node> lines, BattleRecord record, Problems& problems)
        : m_lines(lines), m_record(std::move(record)), m_problems(problems) {}

    std::optional<BattleRecord> read() && {
        std::size_t first = 0;
        std::size_t kept = 0;
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            first = wordsIn(m_lines[index].find("do")) == Words{"reopen"} ? index + 1 : first;
            m_record.m_label = labelOf(m_lines[index]).value_or(m_record.m_label);
            m_record.m_labelLines += labelOf(m_lines[index]) ? 1 : 0;
            kept = m_lines[index].find("now") != nullptr ? index + 1 : kept;
        }
        kept = std::max(kept, first);
        keepUpTo(first);
        if (first > 0 && !reopen(first))
            return std::nullopt;
        std::size_t next = replay(first, kept);
        keepUpTo(kept);
        if (next < kept || (kept > first && !m_record.battle().isAt(keptPosition())))
            return std::move(*this).atKeptPosition(kept, std::min(next, kept - 1));
        next = replay(kept, m_lines.size());
        if (next < m_lines.size())
            return std::move(*this).atKeptPosition(kept, next);
        return std::move(m_record);
    }

private:
    void keepUpTo(std::size_t end) {
        for (; m_keptLines < end; ++m_keptLines) {
            if (const int revision = revisionOf(m_lines[m_keptLines]); revision > m_record.m_revision)
                m_record.m_kept =
                    migrated(m_record.m_kept, std::exchange(m_record.m_revision, revision), revision);
            if (const Node* changes = m_lines[m_keptLines].find("now"))
                for (const Node& change : changes->items)
                    m_record.m_kept[change.key] = change.text;
        }
    }

    Position keptPosition() const { return migrated(m_record.m_kept, m_record.m_revision, latestRevision); }

    /// Returns the index of the first line that is not accepted.
    std::size_t replay(std::size_t index, std::size_t end) {
        Log& history = m_record.m_history;
        for (; index < end; ++index) {
            const Words words = wordsIn(m_lines[index].find("do"));
            const std::ptrdiff_t wanted = std::ssize(history.entries()) + stepsIn(words);
            if (stepsIn(words) != 0 && wanted >= 0 && wanted <= std::ssize(history.entriesEver()))
                history.seek(wanted);
            else if (words != Words{"begin"} && !labelOf(m_lines[index]) && !accepts(words))
                break;
        }
        return index;
    }

    bool accepts(const Words& words) {
        const AnyBattle& battle = m_record.battle();
        const std::optional<Answer> answer = battle.lexicon().answerFrom(words);
        const Refusal refusal =
            answer ? m_record.m_history.answer(*answer) : Event{overrideRule, "refuse.no-such-thing"_say};
        if (refusal)
            m_reason = m_record.m_wording(*refusal, battle.scenario(), battle.board()).toStdString();
        return !refusal;
    }

    /// Begins the history anew from what the lines before `end` kept.
    bool reopen(std::size_t end) {
        auto battle = m_record.battle().at(keptPosition());
        if (!battle) {
            m_problems.push_back({Severity::Error, m_lines[end - 1].place, "battle.bad-position"_say});
            return false;
        }
        m_record.m_history = Log(*std::move(battle));
        std::vector<Words> standing;
        std::vector<Words> undone;
        for (const Node& line : m_lines.first(end)) {
            const Words words = wordsIn(line.find("do"));
            if (labelOf(line))
                continue;
            const bool undoes = stepsIn(words) < 0;
            std::vector<Words>& from = undoes ? standing : undone;
            if (stepsIn(words) == 0)
                standing.push_back(wordsIn(line.find("log")));
            for (int left = std::abs(stepsIn(words)); left > 0 && !from.empty(); --left) {
                (undoes ? undone : standing).push_back(std::move(from.back()));
                from.pop_back();
            }
        }
        m_record.m_oldLog.clear();
        for (const Words& log : standing)
            m_record.m_oldLog.insert(m_record.m_oldLog.end(), log.begin(), log.end());
        return true;
    }

    std::optional<BattleRecord> atKeptPosition(std::size_t kept, std::size_t faulty) && {
        if (kept == 0) {
            m_problems.push_back({Severity::Error, m_lines[faulty].place, "battle.bad-answer"_say, {m_reason}});
            return std::nullopt;
        }
        if (!reopen(kept))
            return std::nullopt;
        m_problems.push_back({Severity::Warning, m_lines[faulty].place, "battle.disagrees"_say, {m_reason}});
        m_record.append({"reopen"}, {});
        // The action that was half done is taken up again as far as today's rules accept it.
        for (const Node& line : m_lines.subspan(kept)) {
            const auto answer = m_record.battle().lexicon().answerFrom(wordsIn(line.find("do")));
            if (!labelOf(line) && (!answer || m_record.answer(*answer)))
                break;
        }
        return std::move(m_record);
    }

    std::span<const Node> m_lines;
    BattleRecord m_record;
    Problems& m_problems;
    std::size_t m_keptLines = 0;
    /// Why today's rules refuse the line at which the replay stopped, if they do.
    std::string m_reason;
};

BattleRecord::BattleRecord(const Scenario& scenario, PlayOptions options, const gboh::Charts& charts,
                           Wording wording)
    : BattleRecord(historyFrom(scenario, {options.depth, options.trackDeck}, charts), wording) {
    m_bytes = headOf(battle(), writeScenario(scenario));
    append({"begin"}, m_history.opening());
}

std::optional<BattleRecord> BattleRecord::read(const QByteArray& written, Wording wording, Problems& problems) {
    const QByteArray bytes = written.left(wholeLinesOf(written));
    Reading reading(problems);
    const auto tooLong = [&](qsizetype lines) {
        if (lines > mostAnswers + 1)
            reading.error({}, "limit.answers"_say, {mostAnswers});
        return lines > mostAnswers + 1;
    };
    const auto root = tooLong(bytes.count("- {do:")) ? std::nullopt : parseYaml(bytes, problems, limits);
    if (!root)
        return std::nullopt;
    const Node* record = root->find("record");
    if (bytes.size() < written.size())
        problems.push_back(
            {Severity::Warning, {static_cast<int>(bytes.count('\n')) + 1, 1}, "battle.cut-off"_say});
    if (record == nullptr || (record->kind != Node::Kind::List && !isAbsent(record))) {
        reading.error(root->place, "battle.not-one"_say);
        return std::nullopt;
    }
    if (!reading.format(*root, battleFormat) || tooLong(std::ssize(record->items)))
        return std::nullopt;
    reading.record(&*root, {"format", "play", "track-deck", "scenario", "charts", "record"});
    const auto play = reading.word(root->find("play"), {"strict", "free-table"});
    const bool tracked = reading.flag(root->find("track-deck")).value_or(false);
    const gboh::Charts charts = readCharts(reading, root->find("charts"));
    const Node* embedded = reading.required(*root, "scenario");
    for (const Node& line : record->items)
        if (revisionOf(line) > latestRevision)
            reading.error(line.place, "battle.newer"_say);
    if (hasErrors(problems))
        return std::nullopt;

    const ScenarioFile file = readBattlesScenario(QByteArray::fromStdString(embedded->text));
    for (Problem problem : file.problems) {
        problem.place = {problem.place.line + embedded->place.line, problem.place.column + 2};
        if (problem.severity == Severity::Error)
            problems.push_back(std::move(problem));
    }
    if (hasErrors(problems))
        return std::nullopt;

    const bool strict = isGboh(*file.scenario) ? play == "strict" : play != "free-table";
    const PlayOptions options{strict ? Depth::Strict : Depth::FreeTable, tracked,
                              record->items.empty() ? 1 : std::max(1, revisionOf(record->items.front()))};
    BattleRecord made(historyFrom(*file.scenario, options, charts), wording);
    made.m_bytes = QByteArray::fromStdString(decoded(bytes));
    made.m_lines = static_cast<int>(record->items.size());
    // New lines must line up with those that are there, however the file has been laid out since.
    if (!made.m_bytes.mid(made.m_bytes.lastIndexOf('\n', -2)).startsWith("\n  - {") ||
        root->items.back().key != record->key) {
        made.m_bytes = headOf(made.battle(), file.bytes);
        for (const Node& line : record->items)
            made.m_bytes += QByteArray::fromStdString(writer::blockChild(entryOfLine(line), 2));
    }
    return Reader(record->items, std::move(made), problems).read();
}

std::optional<BattleRecord> BattleRecord::open(const QString& path, Wording wording, Problems& problems) {
    const auto bytes = readFile(path, limits.mebibytes, problems);
    return bytes ? read(*bytes, wording, problems) : std::nullopt;
}

bool BattleRecord::isOne(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) &&
           decoded(file.read(qint64{Limits{}.mebibytes + 1} * 1024 * 1024)).find("\nrecord:") !=
               std::string::npos;
}

QString BattleRecord::labelIn(const QString& path) {
    Problems ignored;
    const QByteArray bytes = readFile(path, limits.mebibytes, ignored).value_or(QByteArray());
    const qsizetype at = bytes.lastIndexOf("\n  - {do: [label");
    const auto lines =
        at < 0 ? std::nullopt : parseYaml(bytes.mid(at, bytes.indexOf('\n', at + 1) - at), ignored);
    return lines && !lines->items.empty() ? labelOf(lines->items.front()).value_or(Label{}).text() : QString();
}

Words BattleRecord::Label::words() const {
    Words all{table, players[0], players[1]};
    for (const auto& names : generals)
        all.insert(all.end(), names.begin(), names.end());
    return all;
}

BattleRecord::Label BattleRecord::Label::withNames(Words names) const {
    names.resize(words().size());
    Label named = *this;
    named.table = names[0];
    named.players = {names[1], names[2]};
    named.generals = {{{names[3], names[4], names[5]}, {names[6], names[7], names[8]}}};
    return named;
}

QString BattleRecord::Label::text() const {
    QStringList names{QString::fromStdString(players[0]), QString::fromStdString(players[1])};
    names.removeAll(QString());
    QStringList parts{QString::fromStdString(table), names.join(QStringLiteral(" – "))};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

bool BattleRecord::isFull() const {
    // The rest is room for the last line, and keeps the count of nodes within its limit too.
    return m_lines > mostAnswers || m_bytes.size() > limits.bytes() / 8 * 7;
}

void BattleRecord::setLabel(const Label& label) {
    Words words = label.words();
    if (label.computer)
        words.insert(words.end(), {std::to_string(label.computer.index() + 1), label.skill});
    else if (label.isDealt)
        words.emplace_back("dealt");
    else if (label.generals == Label().generals)
        words.resize(3);
    words.insert(words.begin(), "label");
    if (!isFull() && std::exchange(m_label, label) != label)
        append(words, {});
}

Refusal BattleRecord::answerAtOnce(std::span<const Answer> answers) {
    for (const Answer& one : answers)
        if (Refusal refusal = write(one, false, &one == &answers.back()))
            return refusal;
    return std::nullopt;
}

Refusal BattleRecord::write(const Answer& answer, bool isImplied, bool mayKeepPosition) {
    if (isFull())
        return Event{overrideRule, "refuse.record-full"_say, {static_cast<int>(m_lines) - 1}};
    Refusal refusal = m_history.answer(answer, isImplied);
    if (!refusal)
        append(battle().lexicon().wordsOf(answer), m_history.entries().back().events, mayKeepPosition);
    return refusal;
}

void BattleRecord::seek(std::ptrdiff_t by) {
    const std::ptrdiff_t wanted = std::ssize(m_history.entries()) + by;
    if (by == 0 || wanted < 0 || wanted > std::ssize(m_history.entriesEver()) || isFull())
        return;
    m_history.seek(wanted);
    Words words{by < 0 ? "undo" : "redo"};
    if (std::abs(by) > 1)
        words.push_back(std::to_string(std::abs(by)));
    append(words, {});
}

void BattleRecord::append(const Words& words, const Events& events, bool mayKeepPosition) {
    Words log;
    for (const Event& event : events)
        log.push_back(m_wording(event, battle().scenario(), battle().board()).toStdString());
    Entry line{.kind = Entry::Kind::Map, .items = {listOf("do", words), listOf("log", log)}, .flow = true};
    const bool keepsPosition = mayKeepPosition && battle().prompt().atRest && words.front() != "label";
    if (m_revision < latestRevision && (keepsPosition || words.front() == "begin")) {
        m_kept = migrated(std::move(m_kept), std::exchange(m_revision, latestRevision), latestRevision);
        line.items.push_back({.key = "revision", .text = std::to_string(latestRevision)});
    }
    if (keepsPosition) {
        Entry& changes = line.items.emplace_back(Entry{.key = "now", .kind = Entry::Kind::Map});
        for (const auto& [key, value] : battle().position()) {
            const auto [kept, isNew] = m_kept.try_emplace(key, value);
            if (std::exchange(kept->second, value) != value || isNew)
                changes.items.push_back({.key = key, .kind = Entry::Kind::Text, .text = value});
        }
    }
    m_bytes += QByteArray::fromStdString(writer::blockChild(line, 2));
    ++m_lines;
    m_labelLines += words.front() == "label" ? 1 : 0;
}

} // namespace acies::files
