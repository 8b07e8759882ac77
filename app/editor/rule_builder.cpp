#include "app/editor/rule_builder.h"

#include "app/editor/clause_edits.h"
#include "app/text/special_rule_text.h"
#include "model/files/scenario/systems.h"
#include "model/house/survey.h"

namespace acies::editor {
namespace {

bool holdsConditions(const std::string& list) {
    return list != "then" && list != "else";
}

QString listOfLine(const QString& path) {
    return path.section(u'/', -2, -2);
}

/// The declaration of the part that a line of `if` or `then` states; null for a clause or an option.
const Field* declarationOf(const house::Language& language, const Settings& line, const QString& path) {
    const std::string list = listOfLine(path).toStdString();
    if (list == "clauses" || list == "options" || line.empty())
        return nullptr;
    return findField(holdsConditions(list) ? language.conditions() : language.effects(),
                     line.entries().front().key);
}

/// Its own settings are shown as they are, and not under its name.
bool isPlainRecord(const Field* part) {
    return part != nullptr && part->type == Field::Type::Record && part->recursion == nullptr;
}

} // namespace

RuleBuilder::RuleBuilder(Document& document, QObject* parent)
    : QObject(parent),
      m_document(document),
      m_form(documentForm(
          document, [this](const Scenario& scenario) { return subjectIn(scenario); },
          [this](Scenario& scenario, const Settings& values) { write(scenario, values); }, this)) {
    connect(&document, &Document::changed, this, &RuleBuilder::refresh);
}

const house::Language& RuleBuilder::language() const {
    return files::houseLanguageOf(m_document.scenario());
}

const Settings* RuleBuilder::parametersIn(const Scenario& scenario) const {
    const bool isShown = m_rule >= 0 && m_rule < std::ssize(scenario.rules) &&
                         scenario.rules[m_rule].kind == house::ruleId.text();
    return isShown ? &scenario.rules[m_rule].parameters : nullptr;
}

void RuleBuilder::show(int rule) {
    m_rule = rule;
    open({});
}

void RuleBuilder::open(const QString& path) {
    m_open = path;
    m_form->setProperty("showsAll", false);
    refresh();
    m_form->refresh();
    emit openChanged();
}

void RuleBuilder::toggle(const QString& path) {
    open(path == m_open ? QString() : path);
}

void RuleBuilder::edit(const std::function<void(Settings&)>& change) {
    Scenario scenario = m_document.scenario();
    open({});
    if (parametersIn(scenario) == nullptr)
        return;
    change(scenario.rules[m_rule].parameters);
    m_document.edit(scenario);
}

void RuleBuilder::fill(const QString& path, const QString& word) {
    const std::string list = path.section(u'/', -1).toStdString();
    const Field* part =
        findField(holdsConditions(list) ? language().conditions() : language().effects(), word.toStdString());
    const Settings added = list == "clauses"   ? Settings{{"when", word.toStdString()}}
                           : list == "options" ? Settings{{"label", std::string("…")}}
                                               : newPart(*part, m_document.scenario());
    QString line;
    edit([&](Settings& parameters) {
        changeListAt(parameters, path, [&](std::vector<Settings>& entries) {
            line = path + u'/' + QString::number(entries.size());
            entries.push_back(added);
        });
    });
    open(list == "clauses" ? QString() : line);
}

void RuleBuilder::remove(const QString& path) {
    const int index = path.section(u'/', -1).toInt();
    edit([list = path.section(u'/', 0, -2), index](Settings& parameters) {
        changeListAt(parameters, list,
                     [index](std::vector<Settings>& entries) { entries.erase(entries.begin() + index); });
    });
}

void RuleBuilder::raise(const QString& path) {
    const int index = path.section(u'/', -1).toInt();
    edit([list = path.section(u'/', 0, -2), index](Settings& parameters) {
        changeListAt(parameters, list, [index](std::vector<Settings>& entries) {
            std::swap(entries.at(index), entries.at(index - 1));
        });
    });
}

void RuleBuilder::refresh() {
    m_rows.clear();
    m_known.clear();
    if (const Settings* parameters = parametersIn(m_document.scenario())) {
        const std::vector<Settings>& clauses = parameters->records("clauses");
        for (std::size_t index = 0; index < clauses.size(); ++index)
            addClause(clauses[index], "clauses/" + QString::number(index));
        ClauseRow& blank =
            m_rows.emplace_back(ClauseRow{.path = "clauses",
                                          .lead = tr("When"),
                                          .text = clauses.empty() ? tr("a moment…") : tr("a further clause…"),
                                          .isBlank = true});
        blank.words = text::terms("", language().dialect.moments);
        blank.names = text::terms("when", language().dialect.moments);
    }
    for (ClauseRow& row : m_rows) {
        row.isOpen = row.path == m_open;
        row.canRaise = row.isOpen && !row.path.endsWith(u"/0");
    }
    m_lines->set(m_rows);
}

void RuleBuilder::addClause(const Settings& clause, const QString& path) {
    text::HouseWording wording(m_document.scenario(), clause);
    const Context context{wording, 1, house::knownIn(clause)};
    m_known[path] = context.known;
    m_rows.push_back({.path = path, .lead = tr("When"), .text = wording.head()});
    addList(clause, path, "if", context);
    addList(clause, path, "then", context);
}

void RuleBuilder::addList(const Settings& holder, const QString& path, const std::string& key,
                          Context context) {
    const QString list = path + u'/' + text::fromUtf8(key);
    QString lead = house::partNamed(key) ? QString() : text::parameterLabel(house::ruleId.text(), key);
    const std::vector<Settings>& entries = holder.records(key);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        addPart(entries[index], list + u'/' + QString::number(index), std::exchange(lead, {}), context);
        if (const auto part = house::partOf(entries[index]); part && !house::isCondition(*part))
            context.known = house::knownAfter(*part, context.known);
    }
    ClauseRow blank{.path = list,
                    .depth = context.depth,
                    .lead = lead,
                    .text = holdsConditions(key) ? tr("a condition…") : tr("an effect…"),
                    .isBlank = true};
    for (const Field& part : holdsConditions(key) ? language().conditions() : language().effects()) {
        if (house::fits(*house::partNamed(part.key), context.known)) {
            blank.words.append(text::fromUtf8(part.key));
            blank.names.append(text::partLabel(part.key));
        }
    }
    m_rows.push_back(blank);
}

void RuleBuilder::addPart(const Settings& entry, const QString& path, const QString& lead,
                          const Context& context) {
    const Field* declared = declarationOf(language(), entry, path);
    if (declared == nullptr)
        return;
    const house::Part part = *house::partOf(entry);
    m_known[path] = context.known;
    m_rows.push_back(
        {.path = path,
         .depth = context.depth,
         .lead = lead,
         .text = house::isCondition(part) ? context.wording.condition(entry) : context.wording.effect(entry)});
    const Context inside{context.wording, context.depth + 1, house::knownInside(part, context.known)};
    if (declared->type == Field::Type::Records)
        return addList(entry, path, declared->key, inside);
    const QString own = path + u'/' + text::fromUtf8(declared->key);
    const Settings& stated = entry.record(declared->key);
    for (const Field& member : declared->members())
        if (member.type == Field::Type::Records && member.isAlternatives)
            addList(stated, own, member.key, inside);
    for (std::size_t index = 0; index < stated.records("options").size(); ++index) {
        const Settings& option = stated.records("options")[index];
        m_rows.push_back({.path = own + "/options/" + QString::number(index),
                          .depth = inside.depth,
                          .text = text::fromUtf8(option.text("label"))});
        addList(option, QString(m_rows.back().path), "then", {context.wording, inside.depth + 1, inside.known});
    }
    if (part == house::Part::Choose)
        m_rows.push_back({.path = own + "/options",
                          .depth = inside.depth,
                          .text = tr("an option…"),
                          .isBlank = true,
                          .words = {"option"},
                          .names = {tr("Add an option")}});
}

/// Its lists offer only what is known at the open line.
Field RuleBuilder::fitted(Field field, const Scenario& scenario) const {
    using house::Fact;
    const house::Known known = m_known.contains(m_open) ? m_known.at(m_open) : house::Known();
    if (field.recursion != nullptr) {
        field.fields = *std::exchange(field.recursion, nullptr);
        if (field.isAlternatives)
            std::erase_if(field.fields, [known](const Field& one) {
                return !house::fits(*house::partNamed(one.key), known);
            });
    }
    for (Field& member : field.fields) {
        std::erase_if(member.choices, [&](const std::string& word) {
            return (member.vocabulary == "role" &&
                    !known.has(word == "opponent" ? Fact::Opponent : Fact::Piece)) ||
                   (member.vocabulary == "section" && word == "picked" && !known.has(Fact::Section));
        });
        if (member.key == "marked")
            member = field::word("marked", "name",
                                 house::namesSetBy(scenario, {findField(field.fields, "zone") != nullptr
                                                                  ? house::Part::MarkHex
                                                                  : house::Part::SetMarker}));
    }
    std::erase_if(field.fields, [known](const Field& member) {
        return (member.type == Field::Type::Word && member.choices.empty() &&
                (member.key == "the" || member.key == "marked")) ||
               (member.vocabulary == "spot" && !known.has(Fact::Hex));
    });
    return field;
}

forms::Form::Subject RuleBuilder::subjectIn(const Scenario& scenario) const {
    const Settings* parameters = parametersIn(scenario);
    const Settings* line = parameters == nullptr || m_open.isEmpty() ? nullptr : recordAt(*parameters, m_open);
    if (line == nullptr)
        return {};
    const Field* part = declarationOf(language(), *line, m_open);
    forms::Form::Subject subject{.kind = std::string(house::ruleId.text()),
                                 .values = isPlainRecord(part) ? line->record(part->key) : *line};
    const Fields all = part != nullptr ? (isPlainRecord(part) ? part->members() : Fields{*part})
                       : listOfLine(m_open) == u"clauses" ? language().clause()
                                                          : Fields{field::text("label")};
    for (const Field& field : all) {
        Settings probe = *line;
        probe.set({field.key, true});
        if (listOfLine(m_open) == u"clauses" && field.key != "when")
            tidyClause(probe);
        if (field.type != Field::Type::Records && probe.has(field.key))
            subject.fields.push_back(fitted(field, scenario));
    }
    return subject;
}

void RuleBuilder::write(Scenario& scenario, const Settings& values) const {
    if (parametersIn(scenario) == nullptr || m_open.isEmpty())
        return;
    changeRecordAt(scenario.rules[m_rule].parameters, m_open, [&](Settings& line) {
        const Field* part = declarationOf(language(), line, m_open);
        // A part stays until it is removed, though all of its settings are taken out.
        line = isPlainRecord(part)                 ? Settings{{part->key, values}}
               : part != nullptr && values.empty() ? newPart(*part, scenario)
                                                   : values;
        if (listOfLine(m_open) == u"clauses")
            tidyClause(line);
    });
}

} // namespace acies::editor
