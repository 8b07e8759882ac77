#pragma once

#include "app/editor/document_form.h"
#include "app/editor/editor_rows.h"
#include "app/editor/rule_builder.h"
#include "app/editor/rule_templates.h"
#include "app/editor/rule_trial_view.h"

namespace acies::editor {

/// The scenario's special rules as toggles, the form of the one that is open, and the kinds that can be added.
class RuleList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one.")
    Q_PROPERTY(acies::ui::RowModel* rules MEMBER m_rules CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* kinds MEMBER m_kinds CONSTANT)
    Q_PROPERTY(acies::forms::Form* form READ form CONSTANT)
    Q_PROPERTY(acies::editor::RuleBuilder* builder READ builder CONSTANT)
    Q_PROPERTY(acies::editor::RuleTrialView* trial READ trial CONSTANT)
    /// The rule whose form is open, or -1.
    Q_PROPERTY(int current MEMBER m_current NOTIFY currentChanged)

public:
    RuleList(Document& document, QObject* parent);

    forms::Form* form() const { return m_form; }
    RuleBuilder* builder() const { return m_builder; }
    RuleTrialView* trial() const { return m_trial; }
    Q_INVOKABLE void setEnabled(int index, bool enabled);
    Q_INVOKABLE void remove(int index);
    /// Narrows `kinds` to those that mention these words.
    Q_INVOKABLE void search(const QString& words);
    /// The `kind` of a row of `kinds`.
    Q_INVOKABLE void add(const QString& kind);
    /// Keeps the rules that are on, to be offered for any battle.
    Q_INVOKABLE void keepAsPreset(const QString& name);
    /// Looks again for the club's presets and other battles' rules.
    Q_INVOKABLE void gather();

signals:
    void currentChanged();
    void noticed(const QString& text);

private:
    void refresh();
    /// What an author may look for it by, besides its title and summary.
    static QString searchWordsOf(const RuleDeclaration& kind);
    forms::Form::Subject subjectIn(const Scenario& scenario) const;

    Document& m_document;
    std::vector<RuleTemplate> m_templates;
    int m_current = -1;
    ui::Rows<RuleRow>* m_rules = new ui::Rows<RuleRow>(this);
    ui::Rows<KindRow>* m_kinds = new ui::Rows<KindRow>(this);
    forms::Form* m_form;
    RuleBuilder* m_builder = new RuleBuilder(m_document, this);
    RuleTrialView* m_trial = new RuleTrialView(m_document, this);
};

} // namespace acies::editor
