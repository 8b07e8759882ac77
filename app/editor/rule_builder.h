#pragma once

#include "app/editor/document_form.h"
#include "app/editor/editor_rows.h"
#include "app/text/house/house_wording.h"

namespace acies::editor {

/// A house rule as sentences with blanks. Each part is a line, and the one that is open has a form.
class RuleBuilder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The list of rules has one.")
    Q_PROPERTY(acies::ui::RowModel* lines MEMBER m_lines CONSTANT)
    Q_PROPERTY(acies::forms::Form* form READ form CONSTANT)

public:
    RuleBuilder(Document& document, QObject* parent);

    forms::Form* form() const { return m_form; }
    /// The index of the rule; any that is no house rule has no lines.
    void show(int rule);

    /// Opens the form of a line, or closes it if it is open.
    Q_INVOKABLE void toggle(const QString& path);
    /// Fills a blank with one of its words.
    Q_INVOKABLE void fill(const QString& path, const QString& word);
    Q_INVOKABLE void remove(const QString& path);
    /// Moves a line up within its list.
    Q_INVOKABLE void raise(const QString& path);

signals:
    void openChanged();

private:
    /// Where a list stands in its clause.
    struct Context {
        text::HouseWording& wording;
        int depth;
        house::Known known;
    };

    const Settings* parametersIn(const Scenario& scenario) const;
    const house::Language& language() const;
    void edit(const std::function<void(Settings&)>& change);
    void open(const QString& path);
    void refresh();
    void addClause(const Settings& clause, const QString& path);
    void addList(const Settings& holder, const QString& path, const std::string& key, Context context);
    void addPart(const Settings& entry, const QString& path, const QString& lead, const Context& context);
    forms::Form::Subject subjectIn(const Scenario& scenario) const;
    Field fitted(Field field, const Scenario& scenario) const;
    void write(Scenario& scenario, const Settings& values) const;

    Document& m_document;
    int m_rule = -1;
    QString m_open;
    std::vector<ClauseRow> m_rows;
    std::map<QString, house::Known> m_known;
    ui::Rows<ClauseRow>* m_lines = new ui::Rows<ClauseRow>(this);
    forms::Form* m_form;
};

} // namespace acies::editor
