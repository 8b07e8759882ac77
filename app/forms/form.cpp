#include "app/forms/form.h"

#include "app/forms/kept_spaces.h"
#include "app/text/problem_text.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/ancients/pieces/own_units.h"
#include "model/files/scenario/hex_text.h"
#include "model/files/scenario/systems.h"

#include <set>

namespace acies::forms {
namespace {

using text::fromUtf8;
using Type = Field::Type;

/// What an alternative holds when it has just been picked.
Value blankOf(const Field& field) {
    switch (field.type) {
    case Type::Flag: return true;
    case Type::Number:
    case Type::Limit: return field.fallback.value_or(field.least);
    case Type::Text:
    case Type::Word: return field.fallback.value_or(std::string());
    case Type::Words: return Words();
    case Type::Hexes: return Hexes();
    case Type::Record: return Settings();
    case Type::Records: break;
    }
    return std::vector<Settings>();
}

template <class Change>
void changeAt(Settings& stated, const Fields& fields, const QStringList& path, const Change& how);

/// An empty key stands for the choice between a record's alternatives.
template <class Change>
void changeRecord(Settings& record, const Field& field, const QStringList& path, const Change& how) {
    const std::string before = record.empty() ? "" : record.entries().front().key;
    std::string key = before;
    if (!field.isAlternatives || !path.front().isEmpty())
        changeAt(record, field.members(), path, how);
    else if (const std::optional<Value> picked = how(field::word("", ""), Settings{{"", before}}))
        key = std::get<std::string>(*picked);
    else
        key.clear();
    if (!field.isAlternatives || record.has(key))
        return;
    const Field* member = findField(field.members(), key);
    record = member == nullptr ? Settings() : Settings{{key, blankOf(*member)}};
}

/// Sets or erases the setting at the end of a path, and erases the records that this leaves empty.
template <class Change>
void changeAt(Settings& stated, const Fields& fields, const QStringList& path, const Change& how) {
    const Field* field = findField(fields, path.front().toStdString());
    if (field == nullptr)
        return;
    std::optional<Value> value;
    if (field->type == Type::Record) {
        Settings record = stated.record(field->key);
        changeRecord(record, *field, path.mid(1), how);
        value = record.empty() ? std::nullopt : std::optional<Value>(record);
    } else if (field->type == Type::Records) {
        std::vector<Settings> records =
            (stated.has(field->key) ? stated : withDefaults(stated, fields)).records(field->key);
        records.emplace_back();
        Settings& record = records.at(std::min<std::size_t>(path.at(1).toInt(), records.size() - 1));
        if (path.size() == 2)
            record = {};
        else
            changeRecord(record, *field, path.mid(2), how);
        std::erase(records, Settings());
        value = records.empty() ? std::nullopt : std::optional<Value>(records);
    } else {
        value = how(*field, withDefaults(stated, fields));
    }
    if (value)
        stated.set({field->key, *std::move(value)});
    else
        stated.erase(field->key);
}

int depthOf(const QString& prefix) {
    return static_cast<int>(std::min<qsizetype>(2, prefix.count(u'/')));
}

QString labelOf(const Form::Subject& subject, const Field& field) {
    const auto own = subject.labels.find(field.key);
    return own != subject.labels.end() ? own->second : text::parameterLabel(subject.kind, field.key);
}

bool showsOnMap(const Field& field) {
    const Words named{vocabulary::leader, vocabulary::zone, vocabulary::force, vocabulary::tag,
                      vocabulary::group};
    return field.type == Type::Hexes || holds(named, field.vocabulary) ||
           (field.type == Type::Words && field.vocabulary == "unit");
}

} // namespace

Form::Form(const Scenario& scenario, std::function<Subject()> read, std::function<void(const Settings&)> write,
           bool hasMap, QObject* parent)
    : QObject(parent),
      m_scenario(scenario),
      m_read(std::move(read)),
      m_write(std::move(write)),
      m_hasMap(hasMap) {
    connect(this, &Form::showsAllChanged, this, &Form::refresh);
}

void Form::showIn(QObject* view, bool isInSight) {
    m_views.removeAll(view);
    if (!isInSight)
        return;
    m_views.append(view);
    rows();
}

void Form::refresh() {
    m_isStale = true;
    m_views.removeAll(nullptr);
    if (!m_views.isEmpty())
        rows();
}

const ui::Rows<FieldRow>& Form::rows() {
    if (!std::exchange(m_isStale, false))
        return *m_rows;
    const Subject subject = m_read();
    std::vector<FieldRow> made;
    m_hasMore = false;
    addRows(subject, subject.fields, withDefaults(subject.values, subject.fields), {}, made);
    m_rows->set(made);
    emit refreshed();
    return *m_rows;
}

void Form::addMembers(const Subject& subject, const Field& field, const Settings& record, const QString& path,
                      std::vector<FieldRow>& rows) {
    if (!field.isAlternatives)
        return addRows(subject, field.members(), record, path + u'/', rows);
    FieldRow choice{.path = path + u'/', .control = QStringLiteral("word"), .depth = depthOf(path + u'/')};
    Fields stated;
    for (const Field& member : field.members()) {
        choice.words.append(fromUtf8(member.key));
        choice.names.append(labelOf(subject, member));
        if (!record.has(member.key))
            continue;
        stated.push_back(member);
        choice.chosen.append(choice.words.last());
        choice.value = choice.names.last();
    }
    rows.push_back(choice);
    addRows(subject, stated, record, path + u'/', rows);
}

void Form::addRows(const Subject& subject, const Fields& fields, const Settings& shown, const QString& prefix,
                   std::vector<FieldRow>& rows) {
    for (const Field& field : fields) {
        const QString path = prefix + fromUtf8(field.key);
        const bool isCommon =
            prefix.isEmpty() || subject.kind.empty() || field.required || &field - fields.data() < 2;
        m_hasMore = m_hasMore || !isCommon;
        if (!isCommon && !m_showsAll && !shown.has(field.key))
            continue;
        FieldRow row = rowOf(field, shown);
        row.path = path;
        row.label = labelOf(subject, field);
        row.depth = depthOf(prefix);
        row.isLacking = field.required && !shown.has(field.key) && (prefix.isEmpty() || !shown.empty());
        // A label as long as a sentence needs the whole width, and so will its answer.
        if (constexpr int longest = 60; row.control == u"line" && row.label.size() > longest)
            row.control = QStringLiteral("prose");
        row.canPick = m_hasMap && showsOnMap(field);
        rows.push_back(row);
        // A record that may hold its own like has no end, so until it is stated it shows only its first two
        // members.
        if (field.type == Type::Record && field.isAlternatives)
            addMembers(subject, field, shown.record(field.key), path, rows);
        else if (field.type == Type::Record && (field.recursion == nullptr || shown.has(field.key)))
            addMembers(subject, field, withDefaults(shown.record(field.key), field.members()), path, rows);
        else if (field.type == Type::Record)
            addRows(subject, {field.members().begin(), field.members().begin() + 2}, {}, path + u'/', rows);
        if (field.type != Type::Records)
            continue;
        const std::vector<Settings>& records = shown.records(field.key);
        for (std::size_t index = 0; index <= records.size(); ++index) {
            const QString item = path + u'/' + QString::number(index);
            const bool isNew = index == records.size();
            if (m_hasMap)
                rows.push_back({.path = item,
                                .label = isNew ? tr("To add one, fill in:")
                                               : text::filled(tr("No. %1"), {QString::number(index + 1)}),
                                .control = isNew ? "note" : "item",
                                .depth = row.depth + 1});
            if (isNew && !field.isAlternatives && (subject.kind.empty() || field.recursion != nullptr))
                addRows(subject, {field.members().front()}, {}, item + u'/', rows);
            else
                addMembers(subject, field, isNew ? Settings() : records[index], item, rows);
        }
    }
}

FieldRow Form::rowOf(const Field& field, const Settings& shown) const {
    const Scenario& scenario = m_scenario;
    const auto number = shown.limit(field.key);
    switch (field.type) {
    case Type::Flag:
        if (field.fallback)
            return {.control = "tick", .value = shown.flag(field.key) ? "yes" : ""};
        // A tick could not tell "no" from a flag that is taken over from elsewhere.
        return rowOf(field::word("it", "flag", {"yes", "no"}),
                     shown.has(field.key) ? Settings{{"it", std::string(shown.flag(field.key) ? "yes" : "no")}}
                                          : Settings());
    case Type::Number:
    case Type::Limit: {
        const bool unlimited = field.type == Type::Limit && shown.has(field.key) && !number;
        return {.control = "number",
                .value = number      ? QString::number(*number)
                         : unlimited ? tr("none")
                                     : QString(),
                .hint = text::filled(QStringLiteral("%1–%2"),
                                     {QString::number(field.least), QString::number(field.most)})};
    }
    case Type::Text: {
        const bool isProse =
            holds(Words{"background", "text", "reconstruction", "victory", "notes"}, field.key);
        return {.control = isProse ? "prose" : "line", .value = fromUtf8(shown.text(field.key))};
    }
    case Type::Hexes:
        return {
            .control = "line",
            .value =
                text::terms("", files::runsOf(shown.hexes(field.key), Board(scenario.map.board))).join(", "),
            .hint = Board(scenario.map.board).isNumbered() ? tr("1610-18, 2209") : tr("C3-C6, E7")};
    case Type::Word:
    case Type::Words: break;
    default: return {.control = "heading"};
    }
    const Words chosen = shown.has(field.key) && field.type == Type::Word ? Words{shown.text(field.key)}
                                                                          : shown.words(field.key);
    Words words = wordsOf(field, scenario, files::catalogueOf(scenario));
    // A word that names nothing any more stays on offer, so that it can be taken out.
    std::ranges::copy_if(chosen, std::back_inserter(words), [known = words](const std::string& word) {
        return std::ranges::count(known, word) == 0;
    });
    const auto namesOf = [&](const Words& some) {
        QStringList names = field.vocabulary.starts_with(vocabulary::unit)
                                ? text::unitNames(scenario, some)
                                : text::terms(field.vocabulary, some);
        for (const Army& army : scenario.armies)
            if (const auto at = std::ranges::find(some, army.id);
                at != some.end() && field.vocabulary == vocabulary::army)
                names[at - some.begin()] = fromUtf8(army.title());
        return names;
    };
    QStringList looks;
    for (const std::string& word : words)
        looks.append(
            fromUtf8(field.vocabulary == vocabulary::unit ? ancients::lookWord(scenario, word) : word));
    return {.control = field.type == Type::Word ? "word" : "words",
            .value = namesOf(chosen).join(", "),
            .words = text::terms("", words),
            .names = namesOf(words),
            .chosen = text::terms("", chosen),
            .looks = looks};
}

void Form::change(const QString& path, const Change& how) {
    Subject subject = m_read();
    changeAt(subject.values, subject.fields, path.split(u'/'), how);
    m_write(subject.values);
}

std::pair<Field, Settings> Form::lookUp(const QString& path) const {
    Subject subject = m_read();
    std::pair<Field, Settings> found;
    changeAt(subject.values, subject.fields, path.split(u'/'),
             [&found](const Field& field, const Settings& shown) {
                 found = {field, shown};
                 return std::optional<Value>();
             });
    return found;
}

Hexes Form::hexesAt(const QString& path) const {
    const auto [field, shown] = lookUp(path);
    return field.type == Type::Hexes ? shown.hexes(field.key) : Hexes();
}

void Form::setHexes(const QString& path, const Hexes& hexes) {
    change(path, [&hexes](const Field& /*field*/, const Settings& /*shown*/) {
        return hexes.empty() ? std::nullopt : std::optional<Value>(hexes);
    });
}

void Form::remove(const QString& path) {
    change(path, {});
}

void Form::type(const QString& path, const QString& text) {
    const QString typed = text.trimmed();
    change(path, [&](const Field& field, const Settings& shown) -> std::optional<Value> {
        const auto refuse = [&](const QString& why) {
            emit refused(why);
            return shown.has(field.key) ? std::optional(shown.find(field.key)->value) : std::nullopt;
        };
        if (typed.isEmpty())
            return std::nullopt;
        if (field.type == Type::Hexes) {
            Problems problems;
            const auto hexes = files::hexesFrom(typed.toStdString(), Board(m_scenario.map.board), {}, problems);
            const std::set<Hex> sorted(hexes.begin(), hexes.end());
            return problems.empty() ? Hexes(sorted.begin(), sorted.end())
                                    : refuse(text::describe(problems.front()));
        }
        if (field.type == Type::Limit && typed.compare(tr("none"), Qt::CaseInsensitive) == 0)
            return NoLimit{};
        if (field.type != Type::Number && field.type != Type::Limit)
            return withSpacesKept(QString::fromStdString(shown.text(field.key)).trimmed(), typed).toStdString();
        bool isNumber = false;
        if (const int number = typed.toInt(&isNumber);
            isNumber && number >= field.least && number <= field.most)
            return number;
        return refuse(text::filled(field.type == Type::Limit
                                       ? tr("Type a whole number from %1 to %2, or “none”.")
                                       : tr("Type a whole number from %1 to %2."),
                                   {QString::number(field.least), QString::number(field.most)}));
    });
}

void Form::step(const QString& path, int by) {
    change(path, [by](const Field& field, const Settings& shown) -> std::optional<Value> {
        const auto now = shown.limit(field.key);
        if (field.type == Type::Limit && (now ? *now + by > field.most : by > 0))
            return NoLimit{};
        return std::clamp(now.value_or(0) + by, field.least, field.most);
    });
}

void Form::tick(const QString& path, bool on) {
    change(path, [on](const Field& /*field*/, const Settings& /*shown*/) { return std::optional<Value>(on); });
}

void Form::toggle(const QString& path, const QString& word) {
    change(path,
           [picked = word.toStdString()](const Field& field, const Settings& shown) -> std::optional<Value> {
               if (const bool on = picked == "yes"; field.type == Type::Flag)
                   return shown.has(field.key) && shown.flag(field.key) == on ? std::nullopt
                                                                              : std::optional<Value>(on);
               if (field.type == Type::Word)
                   return shown.text(field.key) == picked ? std::nullopt : std::optional<Value>(picked);
               Words words = shown.words(field.key);
               if (std::erase(words, picked) == 0)
                   words.push_back(picked);
               return words.empty() && !field.fallback ? std::nullopt : std::optional<Value>(words);
           });
}

} // namespace acies::forms
