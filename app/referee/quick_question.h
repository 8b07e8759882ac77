#pragma once

#include "app/forms/form.h"
#include "app/referee/referee_rows.h"
#include "app/referee/unit_palette.h"
#include "app/table/table.h"
#include "model/files/battle/quick_ruling.h"

namespace acies::referee {

/// A ruling names its base by a file. This keeps the battle in one, where a saved ruling can go on finding it.
QString keptAsBase(const Scenario& scenario);

/// A ruling with no board: the two units, their circumstances, and the table at which it is rolled.
class QuickQuestion : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    /// The action, the unit that makes it, and its target.
    Q_PROPERTY(acies::forms::Form* form MEMBER m_form CONSTANT)
    Q_PROPERTY(acies::forms::Form* actor MEMBER m_actor CONSTANT)
    Q_PROPERTY(acies::forms::Form* target MEMBER m_target CONSTANT)
    /// The blocks or counters that those two are picked from, and their armies' names.
    Q_PROPERTY(acies::ui::RowModel* actorUnits MEMBER m_actorUnits CONSTANT)
    Q_PROPERTY(acies::ui::RowModel* targetUnits MEMBER m_targetUnits CONSTANT)
    Q_PROPERTY(QStringList armies MEMBER m_armies NOTIFY changed)
    /// The index of the army that acts.
    Q_PROPERTY(int side MEMBER m_side NOTIFY changed)

public:
    static constexpr std::array roles{"by", "target"};

    /// The charts must outlive it.
    QuickQuestion(const gboh::Charts& charts, QObject* parent) : QObject(parent), m_charts(charts) {}

    /// Takes up those rules. `basedOn` is their file or id, and is empty for the rules of a game alone.
    void pose(Scenario base, const QString& basedOn);
    bool isPosed() const { return m_ruling.has_value(); }
    /// Null if the rules forbid the action, and then whyNot() says so.
    table::Table* table() const { return m_table.get(); }
    const QString& whyNot() const { return m_whyNot; }
    std::array<forms::Form*, 3> allForms() const { return {m_form, m_actor, m_target}; }
    int unitsFor(int role) const { return static_cast<int>(m_palettes.at(role).size()); }
    QByteArray fileText() const { return m_ruling->text(m_table->record().history()); }

    /// Begins the ruling again.
    Q_INVOKABLE void restart();
    /// The role is 0 for the unit that acts, and 1 for its target.
    Q_INVOKABLE void pickUnit(int role, int row);
    Q_INVOKABLE void swapSides();

signals:
    /// There is another table.
    void restarted();
    void changed();

protected:
    const Scenario& base() const { return m_base; }
    const Settings& chosen() const { return m_chosen; }
    Settings inFull() const { return withDefaults(m_chosen, m_ruling->fields()); }
    void choose(const Settings& chosen);
    int sideOf(int role, const Settings& chosen) const;

private:
    /// For the record with that key, or with none for all the other choices.
    forms::Form* formOf(const std::string& part);
    void listUnits();

    const gboh::Charts& m_charts;
    Scenario m_base{.system = {}};
    std::string m_basedOn;
    Settings m_chosen;
    std::optional<files::QuickRuling> m_ruling;
    std::unique_ptr<table::Table> m_table;
    QString m_whyNot;
    std::array<std::vector<PaletteUnit>, 2> m_palettes;
    ui::Rows<UnitRow>* m_actorUnits = new ui::Rows<UnitRow>(this);
    ui::Rows<UnitRow>* m_targetUnits = new ui::Rows<UnitRow>(this);
    QStringList m_armies{QString(), QString()};
    int m_side = 0;
    forms::Form* m_form = formOf({});
    forms::Form* m_actor = formOf("by");
    forms::Form* m_target = formOf("target");
};

} // namespace acies::referee
