#pragma once

#include "app/forms/field_row.h"
#include "model/scenario/field.h"
#include "model/scenario/scenario.h"

#include <QPointer>

namespace acies::forms {

/// A form made from declared fields. It has one row for each, nested records included.
class Form : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Forms come from C++.")
    Q_PROPERTY(acies::ui::RowModel* rows MEMBER m_rows CONSTANT)
    /// A record's unused fields are hidden at first, since a selector has a dozen.
    Q_PROPERTY(bool showsAll MEMBER m_showsAll NOTIFY showsAllChanged)
    Q_PROPERTY(bool hasMore MEMBER m_hasMore NOTIFY refreshed)
    /// The path of the field that is being picked on the map, if any.
    Q_PROPERTY(QString picking MEMBER m_picking NOTIFY pickingChanged)

public:
    struct Subject {
        /// The kind of rule, for its labels.
        std::string kind;
        Fields fields;
        Settings values;
        /// Labels for keys that are not parameters of a rule.
        std::map<std::string, QString> labels;
    };

    /// The scenario supplies the fields' words, and must outlive the form. With `hasMap`, some can be picked on
    /// it.
    Form(const Scenario& scenario, std::function<Subject()> read, std::function<void(const Settings&)> write,
         bool hasMap, QObject* parent);

    /// Says that the subject may have changed. The rows follow once someone looks at them.
    void refresh();
    const ui::Rows<FieldRow>& rows();
    /// A view says whether it is in sight.
    Q_INVOKABLE void showIn(QObject* view, bool isInSight);

    /// A text, a number or hexes as typed, or a word; empty to go back to the default.
    Q_INVOKABLE void type(const QString& path, const QString& text);
    /// Raises or lowers a number. Above its most, a limit becomes none.
    Q_INVOKABLE void step(const QString& path, int by);
    Q_INVOKABLE void tick(const QString& path, bool on);
    /// Adds a word to a list, or takes it out; or picks one word, or one alternative.
    Q_INVOKABLE void toggle(const QString& path, const QString& word);

    /// Takes one record out of a list.
    Q_INVOKABLE void remove(const QString& path);
    Q_INVOKABLE void pick(const QString& path) { emit wantsMap(path); }

    Field fieldAt(const QString& path) const { return lookUp(path).first; }
    Hexes hexesAt(const QString& path) const;
    void setHexes(const QString& path, const Hexes& hexes);

signals:
    void pickingChanged();
    void wantsMap(const QString& path);
    void showsAllChanged();
    void refreshed();
    void refused(const QString& why);

private:
    using Change = std::function<std::optional<Value>(const Field&, const Settings& shown)>;

    void addRows(const Subject& subject, const Fields& fields, const Settings& shown, const QString& prefix,
                 std::vector<FieldRow>& rows);
    void addMembers(const Subject& subject, const Field& field, const Settings& record, const QString& path,
                    std::vector<FieldRow>& rows);
    FieldRow rowOf(const Field& field, const Settings& shown) const;
    void change(const QString& path, const Change& how);
    /// A field, and the settings that hold it.
    std::pair<Field, Settings> lookUp(const QString& path) const;

    const Scenario& m_scenario;
    std::function<Subject()> m_read;
    std::function<void(const Settings&)> m_write;
    ui::Rows<FieldRow>* m_rows = new ui::Rows<FieldRow>(this);
    QString m_picking;
    bool m_hasMap;
    QList<QPointer<QObject>> m_views;
    bool m_isStale = true;
    bool m_showsAll = false;
    bool m_hasMore = false;
};

} // namespace acies::forms
