#include "app/editor/rule_list.h"

#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/files/scenario/systems.h"

namespace acies::editor {

using text::fromUtf8;

RuleList::RuleList(Document& document, QObject* parent)
    : QObject(parent),
      m_document(document),
      m_form(documentForm(
          document, [this](const Scenario& scenario) { return subjectIn(scenario); },
          [this](Scenario& scenario, Settings values) {
              if (m_current < 0 || m_current >= std::ssize(scenario.rules))
                  return;
              scenario.rules[m_current].name = values.text("name");
              scenario.rules[m_current].flavour = values.text("flavour");
              values.erase("name");
              values.erase("flavour");
              scenario.rules[m_current].parameters = std::move(values);
          },
          this)) {
    connect(&document, &Document::changed, this, &RuleList::refresh);
    connect(&document, &Document::opened, this, [this] { setProperty("current", -1); });
    connect(this, &RuleList::currentChanged, m_form, &forms::Form::refresh);
    connect(this, &RuleList::currentChanged, this, [this] { m_builder->show(m_current); });
}

forms::Form::Subject RuleList::subjectIn(const Scenario& scenario) const {
    if (m_current < 0 || m_current >= std::ssize(scenario.rules))
        return {};
    const RuleSetting& rule = scenario.rules[m_current];
    forms::Form::Subject subject{rule.kind,
                                 {field::text("name")},
                                 rule.parameters,
                                 {{"name", tr("Heading")}, {"flavour", tr("Flavour line, for the sheet")}}};
    subject.values.set({"name", rule.name});
    if (const RuleDeclaration* declaration = files::catalogueOf(scenario).rule(rule.kind))
        std::ranges::copy_if(declaration->parameters, std::back_inserter(subject.fields),
                             [](const Field& field) { return field.key != "clauses"; });
    subject.fields.push_back(field::text("flavour"));
    subject.values.set({"flavour", rule.flavour});
    return subject;
}

void RuleList::refresh() {
    std::vector<RuleRow> rows;
    for (const RuleSetting& rule : m_document.scenario().rules)
        rows.push_back({.kind = fromUtf8(rule.kind),
                        .title = text::ruleTitle(rule),
                        .sentence = text::ruleSentence(rule, m_document.scenario()),
                        .isOn = rule.enabled});
    m_rules->set(rows);
}

void RuleList::setEnabled(int index, bool enabled) {
    Scenario scenario = m_document.scenario();
    scenario.rules.at(index).enabled = enabled;
    m_document.edit(scenario);
}

void RuleList::remove(int index) {
    Scenario scenario = m_document.scenario();
    scenario.rules.erase(scenario.rules.begin() + index);
    setProperty("current", -1);
    m_document.edit(scenario);
}

void RuleList::search(const QString& words) {
    std::vector<KindRow> rows;
    const auto offer = [&](const KindRow& row, const QString& alsoFoundBy) {
        const auto isSame = [&row](const KindRow& other) {
            return other.title == row.title && other.summary == row.summary;
        };
        if (text::mentions(QStringList{row.kind, row.title, row.summary, row.topic, alsoFoundBy}.join(u' '),
                           words) &&
            std::ranges::none_of(rows, isSame))
            rows.push_back(row);
    };
    for (const char* topic : ruleTopics)
        for (const RuleDeclaration& kind : files::catalogueOf(m_document.scenario()).rules)
            if (kind.topic == topic)
                offer({.kind = fromUtf8(kind.id.text()),
                       .title = text::kindTitle(kind.id.text()),
                       .summary = text::kindSummary(kind.id.text()),
                       .topic = text::capitalised(text::term("topic", topic))},
                      searchWordsOf(kind));
    for (const RuleTemplate& other : m_templates)
        offer({.kind = other.key, .title = other.title, .summary = other.summary, .topic = other.topic}, {});
    std::ranges::stable_partition(rows,
                                  [&words](const KindRow& row) { return text::mentions(row.title, words); });
    m_kinds->set(rows);
}

QString RuleList::searchWordsOf(const RuleDeclaration& kind) {
    QStringList words;
    for (const Field& field : kind.parameters) {
        words << text::parameterLabel(kind.id.text(), field.key);
        if (findField(field.members(), "zone") == nullptr)
            continue;
        words << text::parameterLabel(kind.id.text(), "zone");
        if (kind.topic == "victory")
            words << tr("objective, goal");
    }
    return words.join(u' ');
}

void RuleList::gather() {
    m_templates = ruleTemplatesFor(m_document.scenario());
}

void RuleList::add(const QString& kind) {
    Scenario scenario = m_document.scenario();
    const std::size_t before = scenario.rules.size();
    if (const auto other = std::ranges::find(m_templates, kind, &RuleTemplate::key); other != m_templates.end())
        other->addTo(scenario);
    else
        scenario.rules.push_back({.kind = kind.toStdString()});
    m_document.edit(scenario);
    if (scenario.rules.size() > before)
        setProperty("current", static_cast<int>(scenario.rules.size()) - 1);
    else
        emit noticed(tr("The palette now has its units."));
}

void RuleList::keepAsPreset(const QString& name) {
    emit noticed(keepPreset(m_document.scenario(), name));
}

} // namespace acies::editor
